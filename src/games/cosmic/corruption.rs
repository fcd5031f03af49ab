//! The output that a large or ill-famed empire loses.

use std::f64::consts::FRAC_PI_2;

use super::Reputation;
use crate::calc::{Working, num, percent};

/// The reputation at which there is no corruption.
pub(super) const SPOTLESS: f64 = 25.0;

/// The percent of output lost. Above a reputation of 25 it is negative, which no source confirms.
pub fn corruption(planets: u32, reputation: Reputation, working: &mut Working) -> f64 {
    let size = (0.025 * f64::from(planets)).atan() / FRAC_PI_2;
    let size = working.float("Size", format_args!("atan(0.025 × {planets}) / (π / 2)"), size);
    let infamy = working.float(
        "Infamy",
        format_args!("1 − 1.5 ^ (({} − 25) / 25)", num(reputation.get())),
        1.0 - 1.5_f64.powf((reputation.get() - SPOTLESS) / 25.0),
    );
    let lost = 100.0 * size * infamy;
    let formula = format_args!("100% × {} × {}", num(size), num(infamy));
    working.step("Corruption", formula, format_args!("{}", percent(lost)));
    lost
}

/// The part of its empire's corruption that a planet bears. `most` is above 0.
pub(super) fn planet_share(population: f64, most: f64, working: &mut Working) -> f64 {
    working.float(
        "The planet's share",
        format_args!("4 / 3 × {} / {}, up to 1", num(population), num(most)),
        (4.0 * population / (3.0 * most)).min(1.0),
    )
}
