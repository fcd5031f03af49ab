//! Today's game: the damage of a hit, on the ground and in the air.
//!
//! ```
//! use reckoner::Working;
//! use reckoner::games::erepublik::today::{Battle, Bonuses, Fighter, Rank};
//!
//! // A new citizen with a Q7 weapon.
//! let recruit = Rank::new(Battle::Ground, 1).unwrap();
//! let fighter = Fighter::new(recruit, 0.into(), 7).unwrap();
//! let hit = fighter.hit(&Bonuses::default(), &mut Working::silent());
//! assert_eq!(hit.damage, 36.into());
//!
//! // Air weapons stop at Q5.
//! assert!(Fighter::new(Rank::new(Battle::Air, 1).unwrap(), 0.into(), 7).is_none());
//! ```

mod hit;
mod market;
mod rank;
mod supplies;
mod unit;

pub use hit::{Bonuses, Fighter, Hit, Percent};
pub(super) use hit::{MOST_PERCENT, MOST_STRENGTH};
pub(super) use market::Market;
pub use rank::{Battle, Rank};
pub(super) use supplies::{FOOD_ENERGY, Weapon, energy, food};
pub(super) use unit::{Effort, Member, Totals, hits_from};
