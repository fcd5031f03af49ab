//! The calculators that present the formulas.

mod day;
mod fight;
mod hit;
mod market;
mod roster;
mod v1_form;

use crate::calc::Calculator;

/// In the order of the menu.
pub const ALL: &[&Calculator] =
    &[&hit::CALCULATOR, &fight::CALCULATOR, &day::CALCULATOR, &roster::CALCULATOR];
