//! Day after day of the daily protocol.

use super::{Day, Protocol, Quality, Soldier};
use crate::calc::{Decimal, Working};

const TRAINING_COST: Decimal = Decimal::whole(1);

/// What happens between one day's healing and the next day's first fight.
#[derive(Clone, Copy)]
pub struct Routine {
    /// Work costs its quality in wellness.
    pub company: Quality,
    /// The wellness that the night gives back.
    pub food: Decimal,
    /// The strength that a day's training adds. With none, the soldier does not train.
    pub training: Decimal,
}

/// Its days never end. The first starts at its first fight.
#[derive(Clone, Copy)]
pub struct Career {
    pub soldier: Soldier,
    pub protocol: Protocol,
    pub routine: Routine,
}

impl Career {
    pub fn next_day(&mut self) -> Day {
        let day = self.protocol.day(self.soldier, &mut Working::silent());
        let Routine { company, food, training } = self.routine;
        self.soldier = day.soldier;
        self.soldier.tire(Decimal::whole(company.get().into()));
        self.soldier.restore(food);
        if training > Decimal::ZERO {
            self.soldier.tire(TRAINING_COST);
            self.soldier.strength = self.soldier.strength + training;
        }
        day
    }
}
