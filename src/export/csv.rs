//! Tables for a spreadsheet.

use super::{LINK_TEXT, escape};
use crate::calc::print::bare;
use crate::calc::report::{Cell, Table};

/// Far more than the page shows, since a spreadsheet computes on with them.
const PLACES: u8 = 9;

/// The first line is the first table's header, as importers expect. A blank line parts the tables,
/// and the words come after them all. Every line has the same number of fields.
pub fn write(tables: &[Table], url: &str) -> String {
    let width = tables.iter().map(|table| table.headers.len()).fold(2, usize::max);
    let mut out = String::new();
    let mut record = |fields: &[String]| {
        out.push_str(&fields.join(","));
        out.push_str(&",".repeat(width.saturating_sub(fields.len().max(1))));
        out.push_str("\r\n");
    };
    for table in tables {
        record(&table.headers.iter().map(|header| escape::csv(header)).collect::<Vec<_>>());
        for line in &table.lines {
            record(&line.cells.iter().map(field).collect::<Vec<_>>());
        }
        record(&[]);
    }
    for table in tables.iter().filter(|table| !table.caption.is_empty()) {
        record(&[escape::csv(&table.title), escape::csv(&table.caption)]);
    }
    if !url.is_empty() {
        // The same link, but with nothing that looks like a formula and would be altered.
        record(&[LINK_TEXT.into(), escape::csv(&url.replace(";-", ";%2D"))]);
    }
    out
}

fn field(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) => escape::csv(text),
        Cell::Number(value, unit) => {
            bare(value * unit.scale(), PLACES) + if unit.is_percent() { "%" } else { "" }
        }
    }
}
