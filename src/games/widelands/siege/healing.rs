//! Whom a military site heals first.

use crate::games::widelands::soldier::Soldier;

/// Each is a soldier with his number of promotions: the most of those comes first, then the
/// greatest share of his health.
pub fn comes_before(one: (u32, &Soldier), other: (u32, &Soldier)) -> bool {
    if one.0 != other.0 {
        return one.0 > other.0;
    }
    let (one, other) = (one.1, other.1);
    u64::from(one.health) * u64::from(other.max_health)
        > u64::from(other.health) * u64::from(one.max_health)
}
