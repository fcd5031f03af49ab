//! The calculators that present the formulas.

mod market;
mod v1_form;

calculators![hit, fight, day, roster];
