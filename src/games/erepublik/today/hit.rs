//! The damage of a hit, and its bonuses.

use super::{Battle, Rank, Weapon};
use crate::calc::{Decimal, Working};

pub const MOST_STRENGTH: i64 = 10_000_000;
pub const MOST_PERCENT: i64 = 200;
/// Of Elite, of a natural enemy, and of each Legend rank.
const TENTH: Decimal = Decimal::whole(10);

/// A bonus from 0 to 200 percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Percent(Decimal);

impl Percent {
    /// `None` outside that range.
    pub fn new(percent: Decimal) -> Option<Self> {
        (Decimal::ZERO..=MOST_PERCENT.into()).contains(&percent).then_some(Self(percent))
    }
}

/// What multiplies a hit. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bonuses {
    /// Above level 100.
    pub elite: bool,
    /// Gives a Legend's bonus, on the ground.
    pub own_country: bool,
    /// A damage booster.
    pub booster: Percent,
    /// A protector vehicle.
    pub protector: Percent,
    /// Adds to influence alone.
    pub natural_enemy: bool,
}

/// A citizen in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub(crate) rank: Rank,
    pub(crate) strength: Decimal,
    pub(crate) weapon: Weapon,
}

/// One hit, unrounded: the game's rounding is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Before any bonus.
    pub base: Decimal,
    /// With every bonus but natural enemy.
    pub damage: Decimal,
    /// With every bonus.
    pub influence: Decimal,
}

impl Fighter {
    /// The rank says which kind of battle it is. `None` if that has no weapon of this quality, or
    /// if strength is negative or past 10,000,000.
    pub fn new(rank: Rank, strength: Decimal, weapon: u8) -> Option<Self> {
        let weapon = *Weapon::all(rank.battle).get(usize::from(weapon))?;
        let possible = (Decimal::ZERO..=MOST_STRENGTH.into()).contains(&strength);
        let strength = if rank.battle == Battle::Air { Decimal::ZERO } else { strength };
        possible.then_some(Self { rank, strength, weapon })
    }

    /// The bonuses multiply.
    pub fn hit(&self, bonuses: &Bonuses, working: &mut Working) -> Hit {
        let (strength, rank, firepower) =
            (self.strength, self.rank.number(), self.weapon.firepower);
        let factors = 10 * (5 + i64::from(rank)) * (100 + i64::from(firepower));
        let base = working.decimal(
            "Hit",
            format_args!(
                "10 × (1 + {strength} / 400) × (1 + {rank} / 5) × (1 + {firepower} / 100)"
            ),
            (Decimal::whole(400) + strength).times(factors, 400 * 5 * 100),
        );
        let tenths = |applies: bool, count: u8| TENTH.times((u8::from(applies) * count).into(), 1);
        let mut damage = base;
        for (label, percent) in [
            ("Elite", tenths(bonuses.elite, 1)),
            ("Legend", tenths(bonuses.own_country, self.rank.legend())),
            ("Booster", bonuses.booster.0),
            ("Protector", bonuses.protector.0),
        ] {
            damage = raised(damage, label, percent, working);
        }
        let influence = raised(damage, "Natural enemy", tenths(bonuses.natural_enemy, 1), working);
        Hit { base, damage, influence }
    }

    /// The same citizen with another rank or weapon.
    pub(crate) fn with(self, rank: Rank, weapon: Weapon) -> Self {
        Self { rank, weapon, ..self }
    }
}

impl Hit {
    /// A tenth of the damage.
    pub fn rank_points(&self) -> Decimal {
        self.damage.times(1, 10)
    }

    /// The hits that earn so many rank points.
    pub(crate) fn needed_for(&self, points: u64) -> i64 {
        Decimal::whole(10 * points as i64).div_ceil(self.damage).unwrap_or_default()
    }

    /// If no bonus counted toward rank points.
    pub(crate) fn bare(self) -> Self {
        Self { damage: self.base, influence: self.base, ..self }
    }
}

fn raised(damage: Decimal, label: &str, percent: Decimal, working: &mut Working) -> Decimal {
    if percent == Decimal::ZERO {
        return damage;
    }
    let hundred = Decimal::whole(100);
    let raised = damage.times((hundred + percent).billionths() as i64, hundred.billionths() as u64);
    working.decimal(label, format_args!("{damage} × (1 + {percent} / 100)"), raised)
}
