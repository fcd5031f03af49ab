//! The price of hurrying production.

use super::production::divide_up;
use crate::calc::Working;

/// What a base is building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A unit.
    Unit,
    /// A base facility.
    Facility,
    /// A secret project.
    Project,
}

/// A base's production, about to be hurried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hurry {
    /// What is being built.
    pub item: Item,
    /// Its cost in minerals.
    pub cost: u16,
    /// The minerals in the box.
    pub accumulated: u16,
    /// The faction's [`row_size`](super::row_size).
    pub row_size: u16,
    /// The Voice of Planet exists.
    pub voice_of_planet: bool,
    /// The faction's `HURRY` percentage: 100 for most.
    pub percent: u16,
}

impl Hurry {
    pub(crate) fn missing(&self) -> i64 {
        self.cost.saturating_sub(self.accumulated).into()
    }

    /// The energy credits for all the missing minerals.
    pub fn credits(&self, working: &mut Working) -> i64 {
        let (cost, accumulated) = (i64::from(self.cost), i64::from(self.accumulated));
        let formula = format_args!("{cost} − {accumulated}");
        let m = working.whole("Minerals missing", formula, self.missing());
        let mut price = if self.item == Item::Unit {
            let formula = format_args!("2 × {m} + {m}² / 20, rounded down");
            working.whole("Price", formula, 2 * m + m * m / 20)
        } else {
            let rate = if self.item == Item::Project { 4 } else { 2 };
            working.whole("Price", format_args!("{rate} × {m}"), rate * m)
        };
        let four_rows = 4 * i64::from(self.row_size);
        for (label, doubles) in [
            ("Under 10 minerals in the box", accumulated < 10),
            ("A project under 4 rows", self.item == Item::Project && accumulated < four_rows),
            ("Voice of Planet", self.voice_of_planet),
        ] {
            if doubles {
                price = working.whole(label, format_args!("{price} × 2"), price * 2);
            }
        }
        let percent = i64::from(self.percent);
        if percent != 100 {
            let formula = format_args!("{price} × {percent} / 100, rounded down");
            price = working.whole("The faction's rate", formula, price * percent / 100);
        }
        price
    }

    /// The least payment that finishes the item, if the base makes `made` minerals itself.
    pub fn least_credits(&self, made: u32, working: &mut Working) -> i64 {
        let (missing, made) = (self.missing(), i64::from(made));
        let formula = format_args!("{missing} − {made} that the base makes");
        let bought = working.whole("Minerals to buy", formula, (missing - made).max(0));
        if bought == 0 {
            return 0;
        }
        let price = self.credits(&mut Working::silent());
        let formula = format_args!("{bought} × {price} / {missing}, rounded up");
        working.whole("Least payment", formula, divide_up(bought * price, missing))
    }
}
