//! What one soldier's blow does to another.

use crate::games::widelands::{Rules, Soldier};

/// A *hit* is a blow that is not evaded and does damage. A roll that does none counts as a miss.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    /// That a blow is a hit.
    pub chance: f64,
    /// The least damage of a hit; 1 if there are no hits.
    pub least: u32,
    pub most: u32,
    /// The number of rolls that do damage.
    pub rolls: u32,
    /// The percent of a roll that gets past the defense; 1 if there are no hits.
    pub kept: u32,
    rules: Rules,
    max_roll: u32,
}

impl Strike {
    pub fn new(rules: Rules, striker: &Soldier, target: &Soldier) -> Self {
        let max_roll = striker.max_attack;
        let mut strike =
            Self { chance: 0.0, least: 1, most: 1, rolls: 0, kept: 1, rules, max_roll };
        if rules.damage(max_roll, target.defense) > 0 {
            strike.kept = 100 - target.defense;
            let min_roll = striker.min_attack.max(strike.first_roll(1));
            strike.rolls = max_roll - min_roll + 1;
            strike.least = rules.damage(min_roll, target.defense);
            strike.most = rules.damage(max_roll, target.defense);
            let harmful = f64::from(strike.rolls) / f64::from(max_roll - striker.min_attack + 1);
            strike.chance = f64::from(100 - rules.evaded(target.evade)) / 100.0 * harmful;
        }
        strike
    }

    /// How many rolls do exactly this damage, which is from `least` to `most`.
    pub fn rolls_for(&self, damage: u32) -> u32 {
        let end = self.max_roll + 1;
        self.first_roll(damage + 1).min(end) - self.first_roll(damage).max(end - self.rolls)
    }

    /// The mean damage of a hit.
    pub fn mean(&self) -> f64 {
        // A roll 100 lower does exactly `kept` less.
        let mut sum = 0.0;
        for below in 0..self.rolls.min(100) {
            let repeats = f64::from((self.rolls - below).div_ceil(100));
            let highest = self.rules.damage(self.max_roll - below, 100 - self.kept);
            sum += repeats * (f64::from(highest) - f64::from(self.kept) * (repeats - 1.0) / 2.0);
        }
        sum / f64::from(self.rolls.max(1))
    }

    /// The lowest roll, in the soldier's range or not, that does this much damage.
    fn first_roll(&self, damage: u32) -> u32 {
        (100 * damage - self.rules.rounding()).div_ceil(self.kept)
    }
}
