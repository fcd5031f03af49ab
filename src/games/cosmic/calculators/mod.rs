//! The calculators that present the formulas.

pub mod battle;
pub mod corruption;
pub mod crew;
mod form;
pub mod targets;
