//! eRepublik: damage, ranks and weapons.

use crate::calc::Game;

pub(crate) const GAME: Game = Game {
    key: "erepublik",
    name: "eRepublik",
    about: "Damage, ranks and weapons",
    calculators: &[],
};
