//! The rolls of a seed. A seed in a link must replay the same fight for ever, so nothing here may
//! change, and nothing depends on how a library turns bits into a range.

use rand_core::RngCore;
use rand_pcg::Pcg32;

#[derive(Clone)]
pub struct Dice(Pcg32);

impl Dice {
    /// Each `sample` of a seed has rolls of its own, whatever the others used.
    pub fn new(seed: u64, sample: u32) -> Self {
        Self(Pcg32::new(scramble(scramble(seed).wrapping_add(sample.into())), 0))
    }

    /// One of `0..sides`, all exactly as likely: Lemire's multiply and reject.
    #[inline(always)]
    pub fn roll(&mut self, sides: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(sides);
            let low = product as u32;
            if low >= sides || low >= sides.wrapping_neg() % sides {
                return (product >> 32) as u32;
            }
        }
    }
}

/// SplitMix64's output function, so that neighbouring seeds start far apart.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_rolls_the_same_for_ever() {
        let rolls = |mut dice: Dice| [0; 6].map(|_| dice.roll(1000));
        assert_eq!(rolls(Dice::new(0, 0)), [570, 954, 967, 238, 496, 442]);
        assert_eq!(rolls(Dice::new(10_u64.pow(15), 3)), [601, 408, 154, 684, 694, 998]);
    }
}
