//! Comparing the numbers of a row with the sums and means of other rows.

/// The numbers of one column of some rows.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    count: u32,
    nonzero: u32,
    sum: f64,
    first: f64,
    varies: bool,
}

/// How a number compares with a tally.
#[derive(Clone, Copy, PartialEq)]
pub enum Match {
    None,
    /// It repeats one number, or rounds a mean to a whole one.
    Slight,
    /// The sum of two equal numbers.
    Double,
    Mean,
    Sum,
}

impl Tally {
    fn add(&mut self, number: f64) {
        if self.count == 0 {
            self.first = number;
        }
        self.count += 1;
        self.nonzero += u32::from(number != 0.0);
        self.sum += number;
        self.varies |= number != self.first;
    }

    fn compare(&self, number: f64) -> Match {
        let mean = self.sum / f64::from(self.count);
        if self.nonzero > 1 && is_shown_as(self.sum, number) {
            if self.varies || self.count > 2 { Match::Sum } else { Match::Double }
        } else if !is_shown_as(mean, number) {
            Match::None
        } else if self.varies && (number == mean || number.fract() != 0.0) {
            Match::Mean
        } else {
            Match::Slight
        }
    }
}

/// Whether a spreadsheet may show `exact` as `shown`, when it has rounded what it adds as well.
fn is_shown_as(exact: f64, shown: f64) -> bool {
    let error = (exact - shown).abs();
    let is_last_place = |scale: &f64| ((shown * scale).round() - shown * scale).abs() < 1e-4;
    error <= 0.5
        && [1.0, 1e1, 1e2, 1e3, 1e4].into_iter().find(is_last_place).unwrap_or(1e5) * error <= 1.5
}

/// Adds a row to the tallies of its columns.
pub fn add(tallies: &mut [Tally], numbers: &[Option<f64>]) {
    for (tally, number) in tallies.iter_mut().zip(numbers) {
        if let Some(number) = number {
            tally.add(*number);
        }
    }
}

/// How all the numbers of a row compare with those of some rows.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// The cells of each kind of [`Match`].
    counts: [usize; 5],
}

impl Fit {
    pub fn of(numbers: &[Option<f64>], tallies: &[Tally]) -> Self {
        let mut fit = Self::default();
        for (number, tally) in numbers.iter().zip(tallies) {
            if let Some(number) = number {
                fit.counts[tally.compare(*number) as usize] += 1;
            }
        }
        fit
    }

    pub fn count(&self, kind: Match) -> usize {
        self.counts[kind as usize]
    }

    /// Those that are hard to meet by chance.
    pub fn telling(&self) -> usize {
        self.count(Match::Sum) + self.count(Match::Mean)
    }

    /// It has numbers, and every one matches.
    pub fn is_whole(&self) -> bool {
        self.count(Match::None) == 0 && self.counts != [0; 5]
    }

    /// Enough beside a label. A total may hold a count or a maximum too.
    pub fn supports_label(&self) -> bool {
        self.is_whole() || self.telling() > self.count(Match::None)
    }
}
