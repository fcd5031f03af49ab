//! Which of the lines below the header are rows.

use super::Column;
use super::header::{self, Header};
use super::lines::Line;
use crate::calc::Decimal;
use crate::calc::input::Kind;
use crate::calc::print::roll;

/// Labels of a row that sums up others, wherever it is.
const TOTALS: &str = "total totals subtotal grandtotal";
/// These could be names, so they count only at the end.
const SUMMARIES: &str = "sum average mean summe gesamt totale totaal razem suma";
/// So many lines at the end may be totals and footnotes.
const MOST_FOOTERS: usize = 10;

pub fn select<'a>(
    lines: &'a [Line],
    header: &Header,
    columns: &[Column],
    delimiter: u8,
    notes: &mut Vec<String>,
) -> Result<Vec<&'a Line>, String> {
    let (mut rows, mut skipped, mut totals) = (Vec::new(), Vec::new(), Vec::new());
    for line in &lines[header.end..] {
        let unrelated = (0..columns.len()).all(|at| header.cell(line, at).is_empty());
        // A comment, the fence of a chat's code block, or units below the header.
        let remark = line.first().starts_with(['#', '`']) || rows.is_empty() && is_wordy(line);
        if unrelated || line.cells == header.cells || remark && !header.has_value(line, columns) {
            skipped.push(line.name());
        } else if is_labelled(line, TOTALS) {
            totals.push(line.name());
        } else {
            rows.push(line);
        }
    }
    for _ in 0..MOST_FOOTERS {
        let [above @ .., last] = &rows[..] else { break };
        if above.is_empty() {
            break;
        } else if is_summary(last, above, header, columns) {
            totals.push(last.name());
        } else if is_footnote(last, above, header, columns) {
            skipped.push(last.name());
        } else {
            break;
        }
        rows.pop();
    }
    if rows.is_empty() {
        return Err("This table has a header, but no rows.".into());
    }

    let mut broken = Vec::new();
    for row in &rows {
        // Its cells may all have moved, and would be misread.
        if delimiter == b',' && row.cells.iter().skip(header.cells.len()).any(|c| !c.is_empty()) {
            return Err(format!(
                "There are more cells than columns on {}. Put quotation marks around a cell that \
                 has a comma in it.",
                row.name()
            ));
        }
        if row.is_broken {
            broken.push(row.name());
        }
    }
    notes.extend(roll("Left out as totals", totals));
    notes.extend(roll("Skipped as remarks or repeated headers", skipped));
    notes.extend(roll("Columns ignored", header::ignored(header, &rows)));
    notes.extend(roll("Read as one row, since a quoted cell has a line break", broken));
    note_blanks(&rows, header, columns, notes);
    Ok(rows)
}

/// The form takes these without a word, so a gap in the file would pass unseen.
fn note_blanks(rows: &[&Line], header: &Header, columns: &[Column], notes: &mut Vec<String>) {
    for (at, column) in columns.iter().enumerate() {
        let Some(default) = column.default.filter(|text| !text.is_empty()) else { continue };
        let blank = rows.iter().filter(|row| header.cell(row, at).is_empty());
        if header.places[at].is_some() {
            let what = format!("{} is empty, and counts as {default}", column.label);
            notes.extend(roll(&what, blank.map(|row| row.name()).collect()));
        }
    }
}

fn is_labelled(line: &Line, labels: &str) -> bool {
    let word = header::word(line.first());
    labels.split(' ').any(|label| label == word)
}

/// Several cells, and no digit in any.
fn is_wordy(line: &Line) -> bool {
    line.filled().count() > 2 && !line.filled().any(|cell| cell.bytes().any(|b| b.is_ascii_digit()))
}

/// It says that it is one, or it has no name and a number that is the sum of those above.
fn is_summary(line: &Line, above: &[&Line], header: &Header, columns: &[Column]) -> bool {
    if is_labelled(line, SUMMARIES) {
        return true;
    }
    let Some(name) = columns.iter().position(|column| matches!(column.kind, Kind::Name)) else {
        return false;
    };
    let nameless = |line: &Line| header.cell(line, name).is_empty();
    let number = |line: &Line, at| header.cell(line, at).parse().unwrap_or(Decimal::ZERO);
    let is_sum = |at| {
        let sum: Decimal = above.iter().map(|row| number(row, at)).sum();
        sum != Decimal::ZERO && sum == number(line, at)
    };
    above.len() > 1 && nameless(line) && !nameless(above[0]) && (0..columns.len()).any(is_sum)
}

/// Lone words below a gap. Straight below the rows, they are more likely an unfinished row.
fn is_footnote(line: &Line, above: &[&Line], header: &Header, columns: &[Column]) -> bool {
    let is_remark = |line: &Line| line.filled().count() == 1 && !header.has_value(line, columns);
    let mut below = line;
    for line in above.iter().rev().take(MOST_FOOTERS) {
        if !is_remark(below) || line.number + 1 < below.number {
            return is_remark(below);
        }
        below = line;
    }
    false
}
