//! A table as people paste or save it, turned into the rows of a table input. Whatever is left
//! out or guessed gets a note. A bad cell is kept, for the form to name and the user to mend.

mod cells;
mod header;
mod heading;
mod layout;
mod line;
mod paste;
mod rows;
mod split;
mod tally;
mod totals;

use super::column::Column;
use super::file::{Import, LeftOut};
use super::rows::MOST_ROWS;
use crate::calc::link;
use crate::calc::print::roll;
use cells::Cells;
use header::Header;
pub use layout::{EXPORT_HEADER, FORMULA_STARTS};
pub use paste::{Paste, cells};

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
    let (mut lines, delimiter) = split::split(text, columns)?;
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
