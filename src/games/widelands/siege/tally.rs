//! Many sieges, and the estimates that they give. Each comes with half the width of its 95 %
//! confidence interval.

use super::{Outcome, Siege};

/// Standard deviations either side that hold 95 %.
const Z: f64 = 1.959_964;

#[derive(Clone, Default)]
pub struct Tally {
    pub sieges: u32,
    /// How many sieges ended with each number of attackers dead,
    pub attackers_lost: Vec<u32>,
    /// of defenders dead,
    pub defenders_lost: Vec<u32>,
    /// and of attackers retreated.
    pub retreated: Vec<u32>,
    /// How many buildings fell to the attacker of each number.
    needed: Vec<u32>,
    /// The sum of the times, and of their squares.
    seconds: [f64; 2],
}

impl Tally {
    pub fn new(siege: &Siege) -> Self {
        Self {
            attackers_lost: vec![0; siege.army.len() + 1],
            defenders_lost: vec![0; siege.garrison.len() + 1],
            retreated: vec![0; siege.army.len() + 1],
            needed: vec![0; siege.most_attackers() + 1],
            ..Self::default()
        }
    }

    pub fn add(&mut self, outcome: &Outcome) {
        self.sieges += 1;
        self.attackers_lost[outcome.attackers_lost as usize] += 1;
        self.defenders_lost[outcome.defenders_lost as usize] += 1;
        self.retreated[outcome.retreated as usize] += 1;
        if let Some(needed) = outcome.needed {
            self.needed[needed] += 1;
        }
        let seconds = f64::from(outcome.seconds);
        self.seconds = [self.seconds[0] + seconds, self.seconds[1] + seconds * seconds];
    }

    pub fn share(&self, sieges: u32) -> f64 {
        f64::from(sieges) / f64::from(self.sieges)
    }

    /// For each number of attackers from 0, how many buildings fell to that many or fewer.
    pub fn fallen(&self) -> Vec<u32> {
        let mut fallen = self.needed.clone();
        for at in 1..fallen.len() {
            fallen[at] += fallen[at - 1];
        }
        fallen
    }

    /// Of a chance: the longer arm of Wilson's interval, which does not vanish at 0 or 1.
    pub fn margin(&self, chance: f64) -> f64 {
        let weight = Z * Z / f64::from(self.sieges);
        let spread = (weight * chance * (1.0 - chance) + weight * weight / 4.0).sqrt();
        (spread + weight * (0.5 - chance).abs()) / (1.0 + weight)
    }

    /// The fewest attackers that take the building with this chance, if any were enough.
    pub fn fewest_for(&self, chance: f64) -> Option<(f64, f64)> {
        let fallen = self.fallen();
        let fewest = |chance: f64| fallen.iter().position(|&n| n > 0 && self.share(n) >= chance);
        let (estimate, margin) = (fewest(chance)?, self.margin(chance));
        let least = fewest(chance - margin).unwrap_or(estimate);
        let most = fewest(chance + margin).unwrap_or(fallen.len());
        Some((estimate as f64, (estimate - least).max(most - estimate) as f64))
    }

    /// The mean of one of the counts.
    pub fn mean(&self, counts: &[u32]) -> (f64, f64) {
        let mut sums = [0.0; 2];
        for (value, &count) in counts.iter().enumerate() {
            let sum = value as f64 * f64::from(count);
            sums = [sums[0] + sum, sums[1] + sum * value as f64];
        }
        self.mean_of(sums)
    }

    pub fn mean_seconds(&self) -> (f64, f64) {
        self.mean_of(self.seconds)
    }

    fn mean_of(&self, [sum, squares]: [f64; 2]) -> (f64, f64) {
        let sieges = f64::from(self.sieges);
        let variance = (squares - sum * sum / sieges).max(0.0) / (sieges - 1.0).max(1.0);
        (sum / sieges, Z * (variance / sieges).sqrt())
    }
}
