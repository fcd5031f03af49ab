//! A sum that remembers its terms.

use std::fmt::Arguments;

use crate::calc::{Working, num};

/// A might or a score, term by term.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    terms: Vec<(&'static str, f64)>,
}

impl Tally {
    /// The sum: a whole number, except by the guide's rules.
    pub fn total(&self) -> f64 {
        self.terms.iter().fold(0.0, |sum, (_, points)| sum + points)
    }

    /// Each term's name and points. Every rule set has the same terms, in the same order.
    pub fn terms(&self) -> &[(&'static str, f64)] {
        &self.terms
    }

    /// A term that comes to nothing is left out of the working.
    pub(crate) fn add(
        &mut self,
        label: &'static str,
        formula: Arguments,
        points: f64,
        working: &mut Working,
    ) {
        self.terms.push((label, points));
        if points != 0.0 {
            working.float(label, formula, points);
        }
    }

    pub(crate) fn each(
        &mut self,
        label: &'static str,
        count: u32,
        worth: u32,
        working: &mut Working,
    ) {
        let points = f64::from(count) * f64::from(worth);
        self.add(label, format_args!("{} × {worth}", num(count.into())), points, working);
    }

    pub(crate) fn close(self, label: &str, working: &mut Working) -> Self {
        working.float(label, format_args!("the sum of the terms"), self.total());
        self
    }
}
