//! Cells into a link, with their numbers in a form that cannot be read two ways.

use super::Column;
use super::header::Header;
use super::lines::Line;
use crate::calc::print::bare;
use crate::calc::text::quoted;
use crate::calc::typed::{self, Doubt, Reading};
use crate::calc::{Range, link};

/// The decimal marks that some cells prove.
#[derive(Clone, Copy, Default)]
struct Evidence {
    point: bool,
    comma: bool,
}

impl Evidence {
    /// `4,52` and `1.234.567` both prove a comma. `1,234` proves nothing, except as a whole number.
    fn add(&mut self, cell: &str, range: Range) {
        let Some(at) = cell.rfind(['.', ',']) else { return };
        let Some(reading) = number(cell, Doubt::Mark('.')) else { return };
        // `1.234k` is whole either way.
        if reading.doubtful && !(range.whole && cell.ends_with(|c: char| c.is_ascii_digit())) {
            return;
        }
        let last = cell.as_bytes()[at];
        let groups = reading.doubtful || cell.as_bytes()[..at].contains(&last);
        if (last == b'.') != groups { self.point = true } else { self.comma = true }
    }

    fn mark(self) -> Option<char> {
        (self.point != self.comma).then_some(if self.point { '.' } else { ',' })
    }
}

/// As in a field, and a spreadsheet's `(20)` is −20.
fn number(cell: &str, doubt: Doubt) -> Option<Reading> {
    match cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(size) => typed::read(&["-", size].concat(), doubt).ok(),
        None => typed::read(cell, doubt).ok(),
    }
}

/// For each column, what to make of `1,234`: its own cells decide, then the file's.
fn doubts(rows: &[&Line], header: &Header, columns: &[Column]) -> Vec<Option<Doubt>> {
    let (mut file, mut doubts) = (Evidence::default(), Vec::new());
    for (at, column) in columns.iter().enumerate() {
        let mut own = Evidence::default();
        if let Some(range) = column.kind.range() {
            for row in rows {
                own.add(header.cell(row, at), range);
            }
        }
        file = Evidence { point: file.point | own.point, comma: file.comma | own.comma };
        let whole = column.kind.range().is_some_and(|range| range.whole);
        doubts.push(if whole { Some(Doubt::Grouping) } else { own.mark().map(Doubt::Mark) });
    }
    for doubt in &mut doubts {
        *doubt = doubt.or(file.mark().map(Doubt::Mark));
    }
    doubts
}

/// The table's raw value. A doubt that nothing settles stays as typed, and the form warns of it.
pub fn write(
    rows: &[&Line],
    header: &Header,
    columns: &[Column],
    notes: &mut Vec<String>,
) -> String {
    let doubts = doubts(rows, header, columns);
    let (mut table, mut settled) = (String::new(), None);
    for row in rows {
        for (at, column) in columns.iter().enumerate() {
            let cell = header.cell(row, at);
            let is_plain = cell.bytes().all(|byte| byte.is_ascii_digit());
            let reading = column
                .kind
                .range()
                .filter(|_| !is_plain)
                .and_then(|_| number(cell, doubts[at].unwrap_or(Doubt::Mark('.'))))
                .filter(|reading| !reading.percent && (doubts[at].is_some() || !reading.doubtful));
            match reading {
                Some(reading) => {
                    table.push_str(&reading.value.plain());
                    settled = settled.or(reading.doubtful.then_some((cell, reading.value)));
                }
                None => table.push_str(&link::encode(cell)),
            }
            table.push(if at + 1 < columns.len() { ',' } else { ';' });
        }
    }
    table.pop();
    if let Some((cell, value)) = settled {
        let (cell, value) = (quoted(cell), bare(value.to_f64(), 6));
        notes.push(format!("Going by the other cells, a number like {cell} was read as {value}."));
    }
    table
}
