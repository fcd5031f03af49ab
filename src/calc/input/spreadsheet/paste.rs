//! What was pasted into a cell: more cells, or a whole table.

use super::cells::{Cells, settle_commas};
use super::header::{self, Header};
use super::line::{Line, SAMPLE};
use super::split::split;
use super::totals::{self, Finding};
use crate::calc::Decimal;
use crate::calc::input::column::Column;
use crate::calc::input::rows::MOST_ROWS;

#[derive(Clone, Debug, PartialEq)]
pub enum Paste {
    /// Rows of cells, to fill from the cursor.
    Cells(Vec<Vec<String>>),
    /// It has a header or a summary row, and so is a whole table.
    Table,
}

pub fn cells(text: &str, columns: &[Column]) -> Result<Paste, String> {
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    // A column of numbers may have decimal commas.
    if filled().all(is_number) && (1..=MOST_ROWS).contains(&filled().count()) {
        let column = filled().map(|line| vec![line.trim().into()]).collect();
        return Ok(Paste::Cells(settle_commas(column, false)));
    }
    // The import that follows reads all of a table, so its start is enough here.
    let start: String = text.split_inclusive('\n').take(SAMPLE).collect();
    let has_header = |lines: &[Line]| header::best(lines, columns).is_some();
    if start.len() < text.len() && split(&start, columns).is_ok_and(|read| has_header(&read.0)) {
        return Ok(Paste::Table);
    }
    let (lines, delimiter) = split(text, columns)?;
    if has_header(&lines) || has_summary(&lines, columns, delimiter) {
        return Ok(Paste::Table);
    }
    let rows = lines.into_iter().map(|line| line.cells).collect();
    Ok(Paste::Cells(settle_commas(rows, delimiter == b';')))
}

fn is_number(text: &str) -> bool {
    !text.contains('\t') && text.parse::<Decimal>().is_ok()
}

/// Of whole rows only: other cells may be meant for any column.
fn has_summary(lines: &[Line], columns: &[Column], delimiter: u8) -> bool {
    let is_row = |line: &Line| line.cells.len() >= columns.len() || !is_number(line.cell(0));
    let Ok(header) = Header::find(lines, columns, &mut Vec::new()) else { return false };
    let rows = &lines[header.end..];
    rows.first().is_some_and(is_row) && {
        let cells = Cells::new(&header, rows, None, delimiter == b';');
        totals::find(&cells, &rows.iter().collect::<Vec<_>>()).contains(&Finding::Summary)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calc::Range;
    use crate::calc::input::column::Kind;

    fn pasted(text: &str) -> String {
        let number = |label| Column::new(label, Kind::Number(Range::ANY));
        match cells(text, &[Column::new("Name", Kind::Name), number("Size"), number("Cost")]) {
            Ok(Paste::Cells(rows)) => rows.iter().map(|row| row.join(" ") + "|").collect(),
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn pasted_cells_settle_each_other_s_decimal_mark() {
        assert_eq!(pasted("Oak\t4,52\t26.100"), "Oak 4,52 26100|");
        assert_eq!(pasted("8,5\n4,250"), "8,5|4.25|");
        assert_eq!(pasted("Oak\t4.52\t26,100"), "Oak 4.52 26,100|");
    }

    #[test]
    fn rows_with_their_total_are_a_whole_table() {
        assert_eq!(pasted("Oak\t4\t10\nElm\t3\t5\nSumma\t7\t15"), "Ok(Table)");
        assert_eq!(pasted("4\t10\n3\t5\n7\t15"), "4 10|3 5|7 15|");
    }
}
