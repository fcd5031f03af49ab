//! Tables that are more than delimited text: Markdown, Reckoner's own exports, and those refused.

use super::header;
use super::heading::Heading;
use super::line::{Line, SAMPLE};
use crate::calc::input::column::Column;
use crate::calc::text::is_direction_control;

/// The first header of an exported report, by which it is known when it comes back.
pub const EXPORT_HEADER: &str = "Input or result";
/// What starts a formula in a spreadsheet. An export puts an apostrophe before it.
pub const FORMULA_STARTS: &str = "=+-@＝＋－＠";
const PASTE_INSTEAD: &str = "Copy the table from the page as readers see it, and paste that.";

/// Names a layout that would be misread.
pub fn check(text: &str, lines: &[Line], columns: &[Column]) -> Result<(), String> {
    let sample = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE);
    if sample().any(|line| line.starts_with("{|") || line.starts_with("^ ") && line.ends_with('^'))
    {
        return Err(format!("This is the markup of a wiki table. {PASTE_INSTEAD}"));
    } else if sample().any(|line| line.starts_with("<table") || line.starts_with("<tr")) {
        return Err(format!("This is the HTML of a table. {PASTE_INSTEAD}"));
    }
    // Words that all belong to one cell: several names of columns, or numbers after a wide gap.
    let is_header = |cell: &str| {
        let is_name = |word: &&str| columns.iter().any(|column| Heading::of(word).is(column.label));
        let known = cell.split_whitespace().filter(is_name).count();
        known > 1 && 2 * known > cell.split_whitespace().count()
    };
    let has_gap = |cell: &str| {
        cell.split("  ").skip(1).any(|part| part.trim().starts_with(|c: char| c.is_ascii_digit()))
    };
    let lines = &lines[..lines.len().min(SAMPLE)];
    let gaps = lines.iter().filter(|line| has_gap(line.first())).count();
    let is_aligned = 2 * gaps > lines.len() || lines.iter().any(|line| is_header(line.first()));
    if is_aligned && header::best(lines, columns).is_none() {
        return Err("The columns of this table are lined up with spaces, which names have too. \
                    Put a tab, a semicolon or a comma between the cells."
            .into());
    }
    Ok(())
}

/// Takes out Markdown's rule below the header, and reads its character references.
pub fn unmark(lines: &mut Vec<Line>) {
    let is_rule = |line: &Line| {
        line.filled().all(|cell| cell.contains('-') && cell.trim_matches([':', '-']).is_empty())
    };
    if !lines.iter().take(SAMPLE).any(is_rule) {
        return;
    }
    // A header moves down to its rule, since a gap parts one table from the next.
    for at in 1..lines.len() {
        if is_rule(&lines[at]) {
            lines[at - 1].number += 1;
        }
    }
    lines.retain(|line| !is_rule(line));
    for cell in lines.iter_mut().flat_map(|line| &mut line.cells) {
        if let Some(bold) = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")) {
            *cell = bold.into();
        }
        if cell.contains("&#") {
            *cell = with_characters(cell);
        }
    }
}

/// `a&#124;b` is `a|b`.
fn with_characters(cell: &str) -> String {
    let mut parts = cell.split("&#");
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let read = |(code, rest): (&str, _)| Some((char::from_u32(code.parse().ok()?)?, rest));
        match part.split_once(';').and_then(read) {
            Some((c, rest)) => text.extend([c.encode_utf8(&mut [0; 4]), rest]),
            None => text.extend(["&#", part]),
        }
    }
    text
}

pub fn is_export(lines: &[Line]) -> bool {
    lines.iter().take(3).any(|line| line.first() == EXPORT_HEADER)
}

/// Cuts an exported report down to the table of this title, or else to the one that fits.
pub fn cut_export(lines: &mut Vec<Line>, title: &str, columns: &[Column], csv: bool) {
    let is_title = |line: &Line| line.first() == title && line.filled().count() == 1;
    lines.drain(..lines.iter().position(is_title).unwrap_or(0));
    lines.drain(..header::best(lines, columns).map_or(lines.len(), |(at, _)| at));
    let gap = lines.windows(2).position(|pair| pair[0].number + 1 < pair[1].number);
    lines.truncate(gap.map_or(lines.len(), |last| last + 1));
    for cell in lines.iter_mut().flat_map(|line| &mut line.cells) {
        cell.retain(|c| !is_direction_control(c));
        if csv && cell.contains('\'') {
            *cell = unguarded(cell);
        }
    }
}

/// Without the apostrophes that keep a spreadsheet from reading a formula or a date.
fn unguarded(cell: &str) -> String {
    let cell = cell.strip_prefix('\'').unwrap_or(cell);
    let is_guard = |at: usize, c| {
        c == '\''
            && cell[at + 1..].starts_with(|c| FORMULA_STARTS.contains(c))
            && cell[..at].trim_end_matches([' ', '"']).ends_with(';')
    };
    cell.char_indices().filter(|&(at, c)| !is_guard(at, c)).map(|(_, c)| c).collect()
}
