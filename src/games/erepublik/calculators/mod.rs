//! The calculators that present the formulas.

mod day;
mod fight;
mod goods;
mod hit;
mod promotions;
mod roster;
mod tables;
mod today_form;
mod unit;
mod v1_form;

use crate::calc::Calculator;

/// In the order of the menu: today's game, then its history.
pub const ALL: &[&Calculator] = &[
    &hit::CALCULATOR,
    &unit::CALCULATOR,
    &tables::CALCULATOR,
    &fight::CALCULATOR,
    &day::CALCULATOR,
    &roster::CALCULATOR,
];
