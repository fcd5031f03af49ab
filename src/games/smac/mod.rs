//! Alpha Centauri: unit cost, might and score.

use crate::calc::Game;

pub(crate) const GAME: Game = Game {
    key: "smac",
    name: "Alpha Centauri",
    about: "Unit cost, might and score",
    calculators: &[],
};
