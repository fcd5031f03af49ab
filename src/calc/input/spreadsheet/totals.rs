//! Knowing a summary row by its numbers: the sums or means of the rows above it, or of its group.

use super::cells::Cells;
use super::header::Header;
use super::line::Line;
use super::tally::{self, Fit, Match, Tally};

/// They settle a row whose numbers might be chance, and never drop one by themselves.
const LABELS: [&str; 12] = [
    "total", "totals", "subtotal", "sum", "average", "mean", "summe", "gesamt", "totale", "totaal",
    "razem", "suma",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Row,
    /// Kept, though its numbers are those of a summary.
    Doubtful,
    /// Kept, though its label is that of a summary.
    Misnamed,
    Summary,
}

struct Row<'a> {
    line: &'a Line,
    /// By column.
    numbers: &'a [Option<f64>],
    is_labelled: bool,
}

/// What each line is.
pub fn find(cells: &Cells, lines: &[&Line]) -> Vec<Finding> {
    let (header, width) = (cells.header, cells.header.columns.len());
    let mut numbers = Vec::with_capacity(width * lines.len());
    for line in lines {
        for (at, column) in header.columns.iter().enumerate() {
            numbers.push(column.kind.range().and_then(|_| cells.number(line, at)));
        }
    }
    let row = |(&line, numbers)| Row { line, numbers, is_labelled: is_labelled(header, line) };
    let rows: Vec<Row> = lines.iter().zip(numbers.chunks(width)).map(row).collect();

    // A labelled total may stand above its rows.
    if let Some((top, below)) = rows.split_first().filter(|(top, _)| top.is_labelled) {
        let pass = Pass::over(header, below);
        let fit = Fit::of(top.numbers, &pass.all);
        if fit.telling() > 0 && fit.supports_label() {
            return [&[Finding::Summary], &pass.findings[..]].concat();
        }
    }
    Pass::over(header, &rows).findings
}

/// One reading of the rows from the top.
struct Pass {
    findings: Vec<Finding>,
    /// Of the rows kept so far, and of those since the last summary.
    all: Vec<Tally>,
    group: Vec<Tally>,
    /// Numbers alone may give away a summary amid the rows.
    subtotals: bool,
    found_unlabelled: bool,
}

impl Pass {
    /// Subtotals close every group: an unlabelled one with none at the end was chance.
    fn over(header: &Header, rows: &[Row]) -> Self {
        let pass = Self::run(header, rows, true);
        let is_open = pass.found_unlabelled && pass.findings.last() != Some(&Finding::Summary);
        if is_open { Self::run(header, rows, false) } else { pass }
    }

    fn run(header: &Header, rows: &[Row], subtotals: bool) -> Self {
        let all = vec![Tally::default(); header.columns.len()];
        let (group, findings) = (all.clone(), Vec::new());
        let mut pass = Self { findings, all, group, subtotals, found_unlabelled: false };
        let mut above = None;
        for (at, row) in rows.iter().enumerate() {
            let finding = pass.judge(header, row, above, rows.len() - 1 - at);
            if finding != Finding::Summary {
                if pass.findings.last() == Some(&Finding::Summary) {
                    pass.group.fill(Tally::default());
                }
                tally::add(&mut pass.all, row.numbers);
                tally::add(&mut pass.group, row.numbers);
                above = Some(row.line);
            }
            pass.findings.push(finding);
        }
        pass
    }

    fn judge(&mut self, header: &Header, row: &Row, above: Option<&Line>, below: usize) -> Finding {
        let fits = [Fit::of(row.numbers, &self.group), Fit::of(row.numbers, &self.all)];
        let any = |holds: &dyn Fn(&Fit) -> bool| fits.iter().any(holds);
        if row.is_labelled {
            let is_empty = header.values(row.line).next().is_none();
            return if is_empty || any(&Fit::supports_label) {
                Finding::Summary
            } else {
                Finding::Misnamed
            };
        }
        if !any(&|fit| fit.is_whole() || fit.telling() > 0) {
            return Finding::Row;
        }
        let has_gap = above.is_some_and(|above| has_gap(header, row.line, above));
        if has_gap && any(&|fit| fit.telling() > 0 && fit.supports_label()) {
            return Finding::Summary;
        }

        // A member may well be average, but an average has no weapon. In a table without names,
        // a summary has a gap for its label.
        let has_choice = || {
            let mut values = header.values(row.line);
            values.any(|(column, cell)| column.kind.range().is_none() && column.takes(cell))
        };
        let is_plain = |fit: &Fit| {
            fit.is_whole()
                && fit.telling() > 1
                && (fit.count(Match::Sum) > 0 || below < 2 && !has_choice())
        };
        let is_named = header.names().is_some();
        if is_named && (self.subtotals || below == 0) && any(&is_plain) {
            self.found_unlabelled = true;
            return Finding::Summary;
        }
        let is_second_of_two = is_named && self.findings.len() == 1;
        let ends_like_one = |fit: &Fit| {
            below == 0
                && (is_second_of_two || fit.count(Match::Mean) + fit.count(Match::Double) > 0)
        };
        let is_doubtful = |fit: &Fit| match fit.count(Match::Sum) {
            0 => fit.is_whole() && (has_gap && is_named || ends_like_one(fit)),
            sums => fit.is_whole() || sums > 1,
        };
        if any(&is_doubtful) { Finding::Doubtful } else { Finding::Row }
    }
}

/// In its name or, without one, in its first cell: `North Total`.
fn is_labelled(header: &Header, line: &Line) -> bool {
    let is_label = |word: &[u8]| {
        word.len() > 2 && LABELS.iter().any(|label| label.as_bytes().eq_ignore_ascii_case(word))
    };
    let name = header.names().map(|at| header.cell(line, at)).filter(|name| !name.is_empty());
    name.unwrap_or(line.first()).as_bytes().split(|byte| !byte.is_ascii_alphabetic()).any(is_label)
}

/// It lacks the name that the row above has or, in a table without names, any value.
fn has_gap(header: &Header, line: &Line, above: &Line) -> bool {
    let has = |line, at: usize| {
        let cell = header.cell(line, at);
        !cell.is_empty() && header.columns[at].takes(cell)
    };
    let lacks = |at| has(above, at) && !has(line, at);
    header.names().map_or_else(|| (0..header.columns.len()).any(lacks), lacks)
}
