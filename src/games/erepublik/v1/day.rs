//! The daily protocol: fight while wellness allows, then heal.

use super::soldier::{FIGHT_COST, FIT_TO_FIGHT, FULL_WELLNESS};
use super::{Quality, Rounding, Soldier};
use crate::calc::{Decimal, Working};

/// The wellness that gifts can add in a day.
pub const MOST_GIFTS: u8 = 10;
/// Our limit, not the game's: it bounds the fights of a day.
pub const MOST_PACKS: u8 = 40;
pub const PACK_GOLD: i64 = 2;
const PACK: Decimal = Decimal::whole(10);
const HEALING_A_QUALITY: i64 = 10;

/// How a day is fought. The default is the forum guide's: five fights, never below 40, Q5 hospital.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Protocol {
    /// The most fights.
    pub fights: u32,
    /// No fight may end below this wellness.
    pub floor: Decimal,
    /// Heals once, after the last fight.
    pub hospital: Quality,
    /// The wellness on offer from gifts. The game takes 10 at most.
    pub gifts: u8,
    /// The most wellness packs to use.
    pub packs: u8,
    /// Of each fight's damage.
    pub rounding: Rounding,
}

impl Default for Protocol {
    fn default() -> Self {
        let (floor, hospital) = (FIT_TO_FIGHT, Quality::ALL[5]);
        Self { fights: 5, floor, hospital, gifts: 0, packs: 0, rounding: Rounding::None }
    }
}

/// What a day came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Day {
    /// The fights fought.
    pub fights: u32,
    /// Of all of them.
    pub damage: Decimal,
    /// The wellness packs used.
    pub packs: u8,
    /// After healing.
    pub soldier: Soldier,
}

/// A line of a day's log.
#[derive(Clone, Copy)]
pub enum Event {
    /// With its number and its damage.
    Fight(u32, Decimal),
    Pack,
    Gifts,
    Hospital,
}

/// Is told of each event, with the soldier before it and after it.
type Log<'a> = &'a mut dyn FnMut(Event, &Soldier, &Soldier);

impl Protocol {
    /// Fights a day, from the soldier's first fight to the hospital. A promotion counts from the
    /// next fight. Packs and gifts are taken as soon as they fit with nothing wasted.
    pub fn day(&self, soldier: Soldier, working: &mut Working) -> Day {
        self.logged(soldier, working, &mut |_, _, _| {})
    }

    pub(crate) fn logged(&self, soldier: Soldier, working: &mut Working, log: Log) -> Day {
        let mut day = Day { fights: 0, damage: Decimal::ZERO, packs: 0, soldier };
        let mut gifts = Decimal::whole(self.gifts.min(MOST_GIFTS).into());
        while day.fights < self.fights {
            self.top_up(&mut day, &mut gifts, log);
            let before = day.soldier;
            if before.wellness < FIT_TO_FIGHT || before.wellness - FIGHT_COST < self.floor {
                break;
            }
            // The other fights differ only in what the log shows.
            let silent = &mut Working::silent();
            let damage =
                before.damage(self.rounding, if day.fights == 0 { working } else { silent });
            day.fights += 1;
            day.damage = day.damage + damage;
            day.soldier.total_damage = before.total_damage + damage;
            day.soldier.tire(FIGHT_COST);
            log(Event::Fight(day.fights, damage), &before, &day.soldier);
        }
        let Day { fights, damage, soldier: tired, .. } = day;
        let (most, left, floor) = (self.fights, tired.wellness, self.floor);
        let why = if fights == most {
            format_args!("the most that you allow")
        } else if left < FIT_TO_FIGHT {
            format_args!("{left} wellness is left, and a fight needs 40")
        } else {
            format_args!("{left} wellness is left, and a fight would end below {floor}")
        };
        working.whole("Fights", why, fights.into());
        working.decimal("Damage of the day", format_args!("the sum of the fights"), damage);
        if fights > 0 && self.hospital.get() > 0 {
            day.soldier.restore(self.healing().into());
            log(Event::Hospital, &tired, &day.soldier);
            let quality = self.hospital.get();
            let formula = format_args!("{left} + 10 × {quality}, up to 100");
            working.decimal("Hospital", formula, day.soldier.wellness);
        }
        self.top_up(&mut day, &mut gifts, log);
        day
    }

    /// The fights whose wellness the hospital, gifts and packs give back.
    pub(crate) fn fights_healed(&self) -> i64 {
        let packs = i64::from(self.packs) * PACK.floor();
        (self.healing() + i64::from(self.gifts.min(MOST_GIFTS)) + packs) / FIGHT_COST.floor()
    }

    /// No day has more fights: full wellness lasts for 7, and gifts for 1.
    pub(crate) fn most_fights(&self) -> u32 {
        self.fights.min(8 + u32::from(self.packs))
    }

    fn healing(&self) -> i64 {
        HEALING_A_QUALITY * i64::from(self.hospital.get())
    }

    /// Packs go first, since gifts can fill a smaller gap.
    fn top_up(&self, day: &mut Day, gifts: &mut Decimal, log: Log) {
        while day.packs < self.packs && day.soldier.wellness + PACK <= FULL_WELLNESS {
            let before = day.soldier;
            day.soldier.restore(PACK);
            day.packs += 1;
            log(Event::Pack, &before, &day.soldier);
        }
        if *gifts > Decimal::ZERO && day.soldier.wellness < FULL_WELLNESS {
            let before = day.soldier;
            *gifts = *gifts - day.soldier.restore(*gifts);
            log(Event::Gifts, &before, &day.soldier);
        }
    }
}
