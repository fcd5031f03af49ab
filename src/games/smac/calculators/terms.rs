//! A might or a score, by each rule set side by side.

use crate::calc::{Sheet, Unit};
use crate::games::smac::tally::Tally;

/// A table of the terms that count by any of the rule sets, whose names follow the first header.
pub fn show(out: &mut Sheet, headers: &[&str], tallies: &[Tally]) {
    let table = out.table("terms", "Term by term", headers);
    for (at, (name, _)) in tallies[0].terms().iter().enumerate() {
        if tallies.iter().any(|tally| tally.terms()[at].1 != 0.0) {
            let line = table.line().text(name);
            for tally in tallies {
                line.number(tally.terms()[at].1, Unit::Plain(2));
            }
        }
    }
    let line = table.line().total().text("Total");
    for tally in tallies {
        line.number(tally.total(), Unit::Plain(2));
    }
}
