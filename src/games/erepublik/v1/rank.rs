//! The eight ranks of V1.

use crate::calc::Decimal;

/// Each with the total damage that earns it.
const RANKS: [(&str, u32); 8] = [
    ("Private", 0),
    ("Corporal", 250),
    ("Sergeant", 750),
    ("Lieutenant", 1_500),
    ("Captain", 4_500),
    ("Colonel", 9_000),
    ("General", 25_000),
    ("Field Marshal", 75_000),
];

/// A rank, from Private to Field Marshal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

impl Rank {
    /// The highest rank whose threshold this total damage has reached.
    pub fn of(total_damage: Decimal) -> Self {
        let mut rank = Self(0);
        while let Some(next) = rank.next().filter(|next| next.threshold() <= total_damage) {
            rank = next;
        }
        rank
    }

    /// `Field Marshal`.
    pub fn name(self) -> &'static str {
        RANKS[self.0].0
    }

    /// The total damage that earns it.
    pub fn threshold(self) -> Decimal {
        Decimal::whole(RANKS[self.0].1.into())
    }

    /// The rank above; a Field Marshal has none.
    pub fn next(self) -> Option<Self> {
        (self.0 + 1 < RANKS.len()).then_some(Self(self.0 + 1))
    }

    /// Its factor in tenths: 1.2 for a Private, and 0.2 more a rank.
    pub(crate) fn tenths(self) -> i32 {
        12 + 2 * self.0 as i32
    }
}
