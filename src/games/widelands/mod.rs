//! Widelands: soldier fights, training and healing.
//!
//! [`Rules`] has the stock [`Tribe`]s; a tribe and [`Levels`] make a [`Soldier`], or make one of
//! your own. [`duel`], [`training`] and [`healing_time`] are the formulas.

pub(crate) mod art;
mod calculators;
mod dice;
mod fight;
mod healing;
mod odds;
mod rules;
mod siege;
mod soldier;
mod soldier_file;
mod tables;
mod training;
mod tribe;

pub use healing::healing_time;
pub use odds::{Odds, duel};
pub use rules::Rules;
pub use soldier::Soldier;
pub use training::{Training, training};
pub use tribe::{Levels, Tribe};

use crate::calc::Game;

pub(crate) const GAME: Game = Game {
    key: "widelands",
    name: "Widelands",
    about: "Duels, sieges, training and healing",
    calculators: calculators::ALL,
    emblem: art::emblem,
    accent: ["#2f7d32", "#7bc67e"],
};
