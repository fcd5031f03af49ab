//! The calculators that present the formulas.

pub mod day;
pub mod fight;
pub mod hit;
mod market;
pub mod roster;
mod v1_form;
