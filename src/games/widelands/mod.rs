//! Widelands: soldier fights, training and healing.

use crate::calc::Game;

pub(crate) const GAME: Game = Game {
    key: "widelands",
    name: "Widelands",
    about: "Soldier fights, training and healing",
    calculators: &[],
};
