//! The price of upgrading a unit to another design.

use super::{Design, cost_rows};
use crate::calc::Working;

/// What an upgrade's price depends on, beside the two designs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpgradeTerms {
    /// The new design's prototype has been built, or it needs none.
    pub prototyped: bool,
    /// The faction owns the Nano Factory.
    pub nano_factory: bool,
}

/// The energy credits to upgrade one unit.
pub fn upgrade_credits(
    from: Design,
    to: Design,
    terms: UpgradeTerms,
    working: &mut Working,
) -> i64 {
    let rows = cost_rows(to, &mut Working::silent());
    let mut rows = working.whole("Rows of the new design", format_args!("{to}"), rows);
    if !terms.prototyped {
        let k = rows + (rows + 1) / 2;
        let formula = format_args!("k × (k + 1), where k is 1.5 × {rows} rounded up, or {k}");
        rows = working.whole("Not prototyped", formula, k * (k + 1));
    }
    let mut rise = |label, old: i64, new: i64| {
        working.whole(label, format_args!("from {old} to {new}"), (new - old).max(0))
    };
    let weapon = rise("Rise in weapon cost", from.weapon().cost, to.weapon().cost);
    let armor = rise("Rise in armor cost", from.armor().cost, to.armor().cost);
    let speed = rise("Rise in speed", from.chassis().speed, to.chassis().speed);
    let formula = format_args!("{rows} + {weapon} + {armor} + {speed}");
    let mut sum = working.whole("Sum", formula, rows + weapon + armor + speed);
    if terms.nano_factory {
        sum = working.whole("Nano Factory", format_args!("{sum} / 2, rounded down"), sum / 2);
    }
    working.whole("Credits", format_args!("{sum} × 10"), sum * 10)
}
