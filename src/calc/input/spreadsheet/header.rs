//! Which of a file's columns is which of the table's.

use super::Column;
use super::lines::{Line, SAMPLE};
use crate::calc::input::Kind;
use crate::calc::print::{listed, roll};
use crate::calc::text::{quoted, slug};

pub struct Header {
    /// The position of the first line below it.
    pub end: usize,
    /// Its cells; the table's own labels, if the file has no header.
    pub cells: Vec<String>,
    /// For each of the table's columns, its place in a line.
    pub places: Vec<Option<usize>>,
}

impl Header {
    pub fn find(
        lines: &[Line],
        columns: &[Column],
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let (header, titles) = match best(lines, columns) {
            Some((at, _)) => (Self::named(&lines[at], at, columns, notes)?, at),
            None => {
                let header = Self::by_position(lines, columns, notes)?;
                let titles = header.end;
                (header, titles)
            }
        };
        notes.extend(roll(
            "Skipped above the table",
            lines[..titles].iter().map(Line::name).collect(),
        ));
        Ok(header)
    }

    fn named(
        line: &Line,
        at: usize,
        columns: &[Column],
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let places = places(line, columns);
        for (column, _) in columns.iter().zip(&places).filter(|(_, place)| place.is_none()) {
            let label = column.label;
            match column.default {
                Some("") => notes.push(format!("There is no column {label}.")),
                Some(text) => {
                    notes.push(format!("There is no column {label}: it counts as {text}."))
                }
                None => {
                    return Err(format!(
                        "The header on line {} has no column {label}. The columns are {}.",
                        line.number,
                        labels(columns)
                    ));
                }
            }
        }
        Ok(Self { end: at + 1, cells: line.cells.clone(), places })
    }

    /// The table starts at the first line with a cell that its column takes.
    fn by_position(
        lines: &[Line],
        columns: &[Column],
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        // A selection of cells may begin with an empty column.
        let is_empty = |at| lines.iter().all(|line| line.cell(at).is_empty());
        let spare = lines[0].cells.len().saturating_sub(columns.len());
        let margin = (0..spare.min(SAMPLE)).take_while(|&at| is_empty(at)).count();
        let mut header = Self { end: 0, cells: vec![String::new(); margin], places: Vec::new() };
        for column in columns {
            header.places.push(Some(header.cells.len()));
            header.cells.push(column.label.into());
        }
        let labels = labels(columns);
        header.end = (lines.iter().take(SAMPLE))
            .position(|line| header.has_value(line, columns))
            .ok_or_else(|| {
            format!("No table was found here. Give it a header with {labels}.")
        })?;
        notes.push(format!("No header was recognised, so the columns were taken as {labels}."));
        Ok(header)
    }

    /// A line's cell for one of the table's columns.
    pub fn cell<'a>(&self, line: &'a Line, column: usize) -> &'a str {
        self.places[column].map_or("", |at| line.cell(at))
    }

    /// Whether the line has a number or a choice where one belongs.
    pub fn has_value(&self, line: &Line, columns: &[Column]) -> bool {
        columns.iter().enumerate().any(|(at, column)| {
            let cell = self.cell(line, at);
            !matches!(column.kind, Kind::Name) && !cell.is_empty() && column.takes(cell)
        })
    }
}

/// The first of the lines that name the most columns, and how many. One name could be chance.
pub fn best(lines: &[Line], columns: &[Column]) -> Option<(usize, usize)> {
    let mut best = None;
    for (at, line) in lines.iter().take(SAMPLE).enumerate() {
        let known = places(line, columns).iter().flatten().count();
        if known >= columns.len().clamp(1, 2) && best.is_none_or(|(_, most)| known > most) {
            best = Some((at, known));
        }
        if known == columns.len() {
            break;
        }
    }
    best
}

/// A label wins over an alias, and an alias over the later ones.
fn places(line: &Line, columns: &[Column]) -> Vec<Option<usize>> {
    let words: Vec<String> = line.cells.iter().map(|cell| word(cell)).collect();
    let mut places = Vec::new();
    for column in columns {
        let find = |name: &str| {
            let letters = name.bytes().take_while(|&b| b != b'(').filter(u8::is_ascii_alphanumeric);
            let is_it =
                |word: &str| letters.clone().map(|b| b.to_ascii_lowercase()).eq(word.bytes());
            (0..words.len()).find(|&at| is_it(&words[at]) && !places.contains(&Some(at)))
        };
        places
            .push(find(column.label).or_else(|| column.aliases.iter().find_map(|name| find(name))));
    }
    places
}

/// Without case, spacing or a remark in brackets: `Total Damage (all time)` is `totaldamage`.
pub fn word(header: &str) -> String {
    let mut word = slug(header.split(['(', '[']).next().unwrap_or_default());
    word.retain(|c| c != '-');
    word
}

fn labels(columns: &[Column]) -> String {
    let labels: Vec<String> = columns.iter().map(|column| column.label.into()).collect();
    listed(&labels, "and")
}

/// The columns that hold something and are not the table's, by their header or their number.
pub fn ignored(header: &Header, rows: &[&Line]) -> Vec<String> {
    let mut used = Vec::new();
    for row in rows {
        used.resize(used.len().max(row.cells.len()), false);
        for (used, cell) in used.iter_mut().zip(&row.cells) {
            *used |= !cell.is_empty();
        }
    }
    let mut names = Vec::new();
    for at in (0..used.len()).filter(|&at| used[at] && !header.places.contains(&Some(at))) {
        let title = header.cells.get(at).filter(|title| !title.is_empty());
        names.push(title.map_or_else(|| format!("number {}", at + 1), |title| quoted(title)));
    }
    names
}
