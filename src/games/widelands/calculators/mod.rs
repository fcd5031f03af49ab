//! The calculators that present the formulas.

mod duel;
mod healing;
mod inputs;
mod log;
mod matchups;
mod own;
mod siege;
mod sources;
mod tables;
mod training;
mod wares;

use crate::calc::Calculator;

/// In the order of the menu.
pub const ALL: &[&Calculator] = &[
    &duel::CALCULATOR,
    &training::CALCULATOR,
    &healing::CALCULATOR,
    &matchups::CALCULATOR,
    &siege::CALCULATOR,
    &tables::CALCULATOR,
];
