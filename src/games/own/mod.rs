//! Calculators that editors write themselves, in the language of `docs/formulas.md`.
//!
//! `syntax` reads a text into a `Formula`, `evaluate` works it out in `Number`s, `working` words
//! each step, and `calculator` and `answer` present it like any other.

mod answer;
mod calculator;
mod evaluate;
mod examples;
mod expression;
mod formula;
mod number;
mod syntax;
mod working;

use crate::calc::{Game, art};

pub(crate) const GAME: Game = Game {
    key: "own",
    name: "Any game",
    about: "A few lines of your own, as a calculator like the others",
    calculators: &[&calculator::CALCULATOR],
    emblem: art::formula,
    accent: ["#3b5b7a", "#9dbfe0"],
};
