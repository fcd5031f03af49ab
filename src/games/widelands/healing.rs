//! Healing, once a second up to full health.

use super::{Rules, Soldier};
use crate::calc::{Decimal, Working, count};

/// A building that heals.
#[derive(Clone, Copy, Debug)]
pub struct Building {
    pub key: &'static str,
    pub name: &'static str,
    /// The engine's points a second.
    pub heals: u16,
    /// A military site's garrison. Warehouses have none, and heal everyone at once.
    pub holds: Option<u8>,
}

impl Building {
    pub fn rate(&self, rules: Rules) -> Decimal {
        Decimal::ratio(self.heals.into(), rules.points_a_unit().into())
    }
}

/// The seconds that a soldier alone in a building needs, at `rate` points a second. `None` if the
/// rate is not above 0.
///
/// ```
/// use reckoner::games::widelands::{Soldier, healing_time};
/// use reckoner::{Decimal, Working};
///
/// let soldier = Soldier::new(1200..=1600, 3, 25, 13_000)?.wounded(4133)?;
/// assert_eq!(healing_time(soldier, Decimal::whole(130), &mut Working::silent()), Some(69));
/// # Ok::<(), String>(())
/// ```
pub fn healing_time(soldier: Soldier, rate: Decimal, working: &mut Working) -> Option<u64> {
    if rate <= Decimal::ZERO {
        return None;
    }
    let (full, now) = (i64::from(soldier.max_health), i64::from(soldier.health));
    let missing =
        working.whole("Missing", format_args!("{} − {}", count(full), count(now)), full - now);
    let seconds =
        (Decimal::whole(missing).billionths() as u128).div_ceil(rate.billionths() as u128);
    let formula = format_args!("ceil({} / {rate})", count(missing));
    Some(working.whole("Seconds", formula, seconds as i64) as u64)
}
