//! Cells into a link, with their numbers in a form that cannot be read two ways.

use std::borrow::Cow;

use super::header::Header;
use super::line::Line;
use crate::calc::input::choice::Choice;
use crate::calc::input::column::Kind;
use crate::calc::link;
use crate::calc::print::bare;
use crate::calc::text::quoted;
use crate::calc::typed::{self, Doubt, Reading};

/// The decimal marks that some cells prove.
#[derive(Clone, Copy, Default)]
struct Evidence {
    point: bool,
    comma: bool,
    /// A cell such as `8,125` proves nothing.
    doubtful_comma: bool,
}

impl Evidence {
    /// `4,52` and `1.234.567` both prove a comma. `1,234` proves nothing, except as a whole number.
    fn add(&mut self, cell: &str, whole: bool) {
        let Some(at) = cell.bytes().rposition(|byte| byte == b'.' || byte == b',') else { return };
        if self.point && is_plain(cell) {
            return;
        }
        let Some(reading) = number(cell, Doubt::Mark('.')) else { return };
        let last = cell.as_bytes()[at];
        // `1.234k` is whole either way.
        if reading.doubtful && !(whole && cell.ends_with(|c: char| c.is_ascii_digit())) {
            self.doubtful_comma |= last == b',';
            return;
        }
        let groups = reading.doubtful || cell.as_bytes()[..at].contains(&last);
        if (last == b'.') != groups { self.point = true } else { self.comma = true }
    }

    fn mark(self) -> Option<char> {
        (self.point != self.comma).then_some(if self.point { '.' } else { ',' })
    }

    /// Where the cells prove nothing, semicolons between them go with decimal commas.
    fn mark_between(self, semicolons: bool) -> Option<char> {
        self.mark().or((semicolons && self.doubtful_comma && !self.point).then_some(','))
    }
}

/// For cells whose columns are not known. If they have decimal commas, those that the form would
/// read the English way are written out.
pub fn settle_commas(mut rows: Vec<Vec<String>>, semicolons: bool) -> Vec<Vec<String>> {
    let mut evidence = Evidence::default();
    for cell in rows.iter().flatten() {
        evidence.add(cell, false);
    }
    if evidence.mark_between(semicolons) == Some(',') {
        for cell in rows.iter_mut().flatten() {
            if let Some(reading) = number(cell, Doubt::Mark(',')).filter(|read| read.doubtful) {
                *cell = reading.value.plain() + if reading.percent { "%" } else { "" };
            }
        }
    }
    rows
}

/// `900`, `-4` or `4.52`: one reading, and nothing to encode. A large table is mostly such cells.
fn is_plain(cell: &str) -> bool {
    let digits = cell.as_bytes().strip_prefix(b"-").unwrap_or(cell.as_bytes());
    let whole = digits.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(digits[whole..], [] | [b'.', b'0'..=b'9'] | [b'.', b'0'..=b'9', b'0'..=b'9'])
}

/// As in a field, and a spreadsheet's `(20)` is −20.
fn number(cell: &str, doubt: Doubt) -> Option<Reading> {
    match cell.as_bytes() {
        [b'(', .., b')'] => typed::read(&["-", &cell[1..cell.len() - 1]].concat(), doubt).ok(),
        _ => typed::read(cell, doubt).ok(),
    }
}

/// Reads the cells below a header.
pub struct Cells<'a> {
    pub header: &'a Header<'a>,
    /// For each column, what to make of `1,234`, if anything settles that.
    doubts: Vec<Option<Doubt>>,
    /// The first number that was settled so, for a note.
    settled: Option<String>,
    /// The choices that were found by name, each with its column and its key: a search is slow.
    named: Vec<(usize, &'a str, &'a str)>,
}

impl<'a> Cells<'a> {
    /// A column's own cells decide its decimal mark, then the file's, and then the file's kind:
    /// `known` is its mark if it has one, and `semicolons` go with decimal commas.
    pub fn new(header: &'a Header, rows: &[Line], known: Option<char>, semicolons: bool) -> Self {
        let mut cells = Self { header, doubts: Vec::new(), settled: None, named: Vec::new() };
        let mut file = Evidence::default();
        for (at, column) in header.columns.iter().enumerate() {
            let range = column.kind.range();
            let whole = range.is_some_and(|range| range.whole) && header.endings[at].is_empty();
            let mut own = Evidence::default();
            for row in rows.iter().filter(|_| range.is_some()) {
                own.add(header.cell(row, at), whole);
            }
            file.point |= own.point;
            file.comma |= own.comma;
            file.doubtful_comma |= own.doubtful_comma;
            cells.doubts.push(if whole {
                Some(Doubt::Grouping)
            } else {
                own.mark().map(Doubt::Mark)
            });
        }
        for doubt in &mut cells.doubts {
            *doubt = doubt.or(file.mark_between(semicolons).or(known).map(Doubt::Mark));
        }
        cells
    }

    /// With the ending that its header gives it, unless it has one of its own.
    fn text<'l>(&self, line: &'l Line, at: usize) -> Cow<'l, str> {
        let (cell, ending) = (self.header.cell(line, at), self.header.endings[at]);
        if ending.is_empty() {
            return cell.into();
        }
        let digits = cell.strip_suffix(')').unwrap_or(cell);
        if !digits.ends_with(|c: char| c.is_ascii_digit()) {
            return cell.into();
        }
        [digits, ending, &cell[digits.len()..]].concat().into()
    }

    fn reading(&self, text: &str, at: usize) -> Option<Reading> {
        number(text, self.doubts[at].unwrap_or(Doubt::Mark('.')))
    }

    /// As it stands in the file, before any scale.
    pub fn number(&self, line: &Line, at: usize) -> Option<f64> {
        let cell = Some(self.header.cell(line, at)).filter(|cell| !cell.is_empty())?;
        Some(self.reading(cell, at)?.value.to_f64())
    }

    /// Adds a row to a raw table. A doubt that nothing settles stays, and the form warns of it.
    pub fn write(&mut self, line: &'a Line, table: &mut String) {
        for (at, column) in self.header.columns.iter().enumerate() {
            if at > 0 {
                table.push(',');
            }
            let text = self.text(line, at);
            if is_plain(&text) {
                table.push_str(&text);
                continue;
            }
            let reading = column.kind.range().and_then(|_| self.reading(&text, at));
            let is_sure =
                |read: &Reading| !read.percent && (self.doubts[at].is_some() || !read.doubtful);
            if let Some(reading) = reading.filter(is_sure) {
                table.push_str(&reading.value.plain());
                if reading.doubtful && self.settled.is_none() {
                    let (cell, value) = (quoted(&text), bare(reading.value.to_f64(), 6));
                    self.settled = Some(format!("{cell} was read as {value}"));
                }
            } else if let Kind::Choice(choices) = &column.kind {
                table.push_str(&link::encode(self.key(choices, at, self.header.cell(line, at))));
            } else {
                table.push_str(&link::encode(&text));
            }
        }
    }

    /// The key of the choice that a cell names, or else the cell.
    fn key(&mut self, choices: &'a [Choice], at: usize, cell: &'a str) -> &'a str {
        const MOST_NAMED: usize = 500;
        if let Some((.., key)) = self.named.iter().find(|known| (known.0, known.1) == (at, cell)) {
            return key;
        } else if self.named.len() == MOST_NAMED {
            return cell;
        }
        let key = Choice::find(choices, cell).map_or(cell, |found| &choices[found].key);
        self.named.push((at, cell, key));
        key
    }

    pub fn note(&self) -> Option<String> {
        Some(format!("Going by the rest of the file, a number like {}.", self.settled.as_ref()?))
    }
}
