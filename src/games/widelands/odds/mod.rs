//! Exact odds. How many hits one soldier needs to kill the other does not depend on what the other
//! does, so a duel is two distributions of hits needed and a race between two chances to hit.

mod duel;
mod length;
mod matchups;
mod meter;
mod race;
mod strike;
mod tournament;
mod wounds;

pub use duel::{Duel, Odds, duel, effort};
pub use matchups::{Matchups, matchups};
pub use meter::{Meter, Refusal};
pub use tournament::{First, Tournament, Wins};
