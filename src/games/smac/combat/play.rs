//! One fight, rolled as the game rolls it.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::combatant::Side;
use super::fight::Fight;
use super::roll::{DRAWS, Rules, dice};

/// A round of a fight that was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// Who won it.
    pub winner: Side,
    /// The attacker's and the defender's. By the manual, the one roll and the attacker's share.
    pub rolls: [i64; 2],
    /// The fight that is left, whose odds are the exact ones from here on.
    pub rest: Fight,
}

impl Fight {
    /// The attacker's and the defender's, as this fight starts.
    pub fn hit_points(&self) -> [i64; 2] {
        self.hit_points
    }

    /// The rounds of one fight. A seed gives the same ones for ever.
    pub fn play(&self, seed: u64) -> Vec<Round> {
        // Neighbouring seeds must start far apart.
        let mut generator = Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), 0);
        let [attack, defense] = dice(self.strengths);
        let (mut rest, mut rounds) = (*self, Vec::new());
        while !rest.endurance.contains(&0) {
            let (rolls, attacker_wins) = match self.rules {
                Rules::Game => {
                    let rolls =
                        [attack, defense].map(|die| i64::from(generator.next_u32()) % DRAWS % die);
                    (rolls, rolls[0] > rolls[1])
                }
                Rules::Manual => {
                    let roll = (generator.next_u64() >> 1) as i64 % (attack + defense);
                    ([roll, attack], roll < attack)
                }
            };
            let loser = usize::from(attacker_wins);
            rest.endurance[loser] -= 1;
            rest.hit_points[loser] = (rest.hit_points[loser] - rest.losses[loser]).max(0);
            let winner = if attacker_wins { Side::Attacker } else { Side::Defender };
            rounds.push(Round { winner, rolls, rest });
        }
        rounds
    }
}
