//! Cosmic Supremacy: score, reputation, crew rank and corruption.

mod calculators;
mod corruption;

pub use corruption::corruption;

use crate::calc::Game;

pub(crate) const GAME: Game = Game {
    key: "cosmic",
    name: "Cosmic Supremacy",
    about: "Score, reputation and crew rank",
    calculators: &[&calculators::corruption::CALCULATOR],
};
