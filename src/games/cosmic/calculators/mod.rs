//! The calculators that present the formulas.

mod battle;
mod corruption;
mod crew;
mod form;
mod tables;
mod targets;

use crate::calc::Calculator;

/// In the order of the menu.
pub const ALL: &[&Calculator] = &[
    &battle::CALCULATOR,
    &targets::CALCULATOR,
    &crew::CALCULATOR,
    &corruption::CALCULATOR,
    &tables::CALCULATOR,
];
