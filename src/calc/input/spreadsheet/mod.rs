//! A table as people paste or save it, turned into the rows of a table input. Whatever is left
//! out or guessed gets a note. A bad cell is kept, for the form to name and the user to mend.

mod cells;
mod header;
mod heading;
mod layout;
mod line;
mod rows;
mod split;
mod tally;
mod totals;

use super::column::Column;
use super::file::{Import, LeftOut};
use super::rows::MOST_ROWS;
use crate::calc::print::roll;
use crate::calc::{Decimal, link};
use cells::Cells;
use header::Header;
pub use layout::{EXPORT_HEADER, FORMULA_STARTS};
use line::{Line, SAMPLE};

/// Leaves room in a link for the other inputs.
const LONGEST_TABLE: usize = link::LONGEST - 10_000;
/// So many lines can be put back one by one. The others are named in a note.
const MOST_LEFT_OUT: usize = 20;

/// `title` is the table's, as an export writes it.
pub(super) fn read(
    key: &str,
    title: &str,
    columns: &[Column],
    text: &str,
) -> Result<Import, String> {
    let mut import = Import::default();
    let (mut lines, delimiter) = read_lines(text, columns)?;
    let is_export = layout::is_export(&lines);
    if is_export {
        layout::cut_export(&mut lines, title, columns, delimiter != b'|');
    }
    let header = Header::find(&lines, columns, &mut import.notes)?;
    let mark = (is_export && matches!(delimiter, b',' | b'|')).then_some('.');
    let mut cells = Cells::new(&header, &lines[header.end..], mark, delimiter == b';');
    let selection = if is_export && lines.len() > 1 {
        rows::Selection { rows: lines[1..].iter().collect(), left_out: Vec::new() }
    } else {
        rows::select(&lines, &cells, delimiter, &mut import.notes)?
    };
    if selection.rows.len() > MOST_ROWS {
        return Err(split::too_many_rows());
    }

    let mut table = String::with_capacity(text.len());
    for row in selection.rows {
        cells.write(row, &mut table);
        table.push(';');
    }
    table.pop();
    if table.len() > LONGEST_TABLE {
        return Err("This table is too long for a link: split it, or shorten its names.".into());
    }
    import.changes.set_raw(key, &table);
    import.notes.extend(cells.note().filter(|_| !is_export));
    for (line, taken_for) in selection.left_out.iter().take(MOST_LEFT_OUT) {
        let mut row = String::new();
        cells.write(line, &mut row);
        import
            .left_out
            .push(LeftOut { why: format!("Left out as {taken_for}: {}.", line.name()), row });
    }
    let others = selection.left_out.iter().skip(MOST_LEFT_OUT).map(|(line, _)| line.name());
    import.notes.extend(roll("Also left out", others.collect()));
    Ok(import)
}

/// Also returns the delimiter.
fn read_lines(text: &str, columns: &[Column]) -> Result<(Vec<Line>, u8), String> {
    let (mut lines, delimiter) = split::split(text, columns)?;
    layout::check(text, &lines, columns)?;
    if delimiter == b'|' {
        layout::unmark(&mut lines);
    }
    Ok((lines, delimiter))
}

/// What was pasted into a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Paste {
    /// Rows of cells, to fill from the cursor.
    Cells(Vec<Vec<String>>),
    /// It has a header, and so is a whole table.
    Table,
}

pub fn cells(text: &str, columns: &[Column]) -> Result<Paste, String> {
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    let is_number = |line: &str| !line.contains('\t') && line.parse::<Decimal>().is_ok();
    // A column of numbers may have decimal commas.
    if filled().all(is_number) && (1..=MOST_ROWS).contains(&filled().count()) {
        return Ok(Paste::Cells(filled().map(|line| vec![line.trim().into()]).collect()));
    }
    // A table with a header is read whole by the import that follows.
    let start: String = text.split_inclusive('\n').take(SAMPLE).collect();
    let has_header = |lines: &[Line]| header::best(lines, columns).is_some();
    if start.len() < text.len() && read_lines(&start, columns).is_ok_and(|read| has_header(&read.0))
    {
        return Ok(Paste::Table);
    }
    let (lines, _) = read_lines(text, columns)?;
    if has_header(&lines) {
        return Ok(Paste::Table);
    }
    Ok(Paste::Cells(lines.into_iter().map(|line| line.cells).collect()))
}
