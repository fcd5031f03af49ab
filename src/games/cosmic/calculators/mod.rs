//! The calculators that present the formulas.

mod form;

calculators![battle, targets, crew, corruption];
