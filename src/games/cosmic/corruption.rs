//! The output that a large or ill-famed empire loses.

use std::f64::consts::FRAC_PI_2;

use crate::calc::{Working, num};

/// The percent of output lost.
pub fn corruption(planets: u32, reputation: f64, working: &mut Working) -> f64 {
    let size = (0.025 * f64::from(planets)).atan() / FRAC_PI_2;
    let size = working.float("Size", format_args!("atan(0.025 × {planets}) / (π / 2)"), size);
    let fame = working.float(
        "Reputation",
        format_args!("1 − 1.5 ^ (({} − 25) / 25)", num(reputation)),
        1.0 - 1.5_f64.powf((reputation - 25.0) / 25.0),
    );
    working.float(
        "Corruption",
        format_args!("100 × {} × {}", num(size), num(fame)),
        100.0 * size * fame,
    )
}
