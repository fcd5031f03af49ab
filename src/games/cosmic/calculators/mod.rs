//! The calculators that present the formulas.

pub mod corruption;
