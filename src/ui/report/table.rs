//! A table of results: sorted by any column if it allows, and a page at a time if it is long.

use std::cmp::Ordering;
use std::ops::Range;

use super::Held;
use crate::calc::report::{Block, Cell, Line};
use crate::calc::{Table, count, order};
use crate::ui::dom::{El, button, div, el, nothing, text};
use crate::ui::island::Local;
use crate::ui::page::Page;

const PAGE: usize = 30;

#[derive(Default)]
pub struct Paging {
    /// A row on the page in view.
    pub first: usize,
    /// The column, and whether the greatest comes first.
    sort: Option<(usize, bool)>,
}

impl Paging {
    pub fn range(&self, rows: usize, page: usize) -> Range<usize> {
        let start = self.first.min(rows.saturating_sub(1)) / page * page;
        start..rows.min(start + page)
    }
}

pub fn pager(paging: &Local<Paging>, shown: Range<usize>, rows: usize, page: usize) -> El {
    if rows <= page {
        return nothing();
    }
    let mut pager = div("buttons pager");
    let turns = [
        ("«", "First page", 0),
        ("‹", "Previous page", shown.start.saturating_sub(page)),
        ("›", "Next page", shown.end),
        ("»", "Last page", rows),
    ];
    for (sign, label, first) in turns {
        pager.push(
            button("", sign)
                .label(label)
                .click(paging.handler(move |paging, _| paging.first = first)),
        );
    }
    let [from, to, of] = [shown.start + 1, shown.end, rows].map(|row| count(row as i64));
    pager.child(text("span", "quiet", &format!("Rows {from} to {to} of {of}")))
}

pub fn island(held: &Held, paging: &Local<Paging>) -> Option<El> {
    let Block::Table(table) = held.block()? else { return None };
    Some(view(&held.page, table, paging))
}

pub fn view(page: &Page, table: &Table, paging: &Local<Paging>) -> El {
    let rows = table.lines.iter().filter(|line| !line.total).count();
    let (shown, sort) = paging.with(|paging| (paging.range(rows, PAGE), paging.sort));
    let mut head = el("tr", "");
    // Each column's class, and the longest fraction in it.
    let mut columns = Vec::new();
    for (column, header) in table.headers.iter().enumerate() {
        let numeric = table.is_numeric(column);
        columns.push((if numeric { "number" } else { "" }, 0));
        let cell = el(if header.is_empty() { "td" } else { "th" }, columns[column].0);
        head.push(if table.sortable {
            let now =
                sort.filter(|(sorted, _)| *sorted == column).map(|(_, descending)| descending);
            let sort = Some((column, now.map_or(numeric, |descending| !descending)));
            let direction = if now == Some(true) { "descending" } else { "ascending" };
            let toggle = paging.handler(move |paging, _| *paging = Paging { first: 0, sort });
            cell.attr_if(now.is_some(), "aria-sort", direction)
                .child(button("sort", header).click(toggle))
        } else {
            cell.text(header)
        });
    }
    let lines = &table.lines;
    // A subtotal keeps its place, unless the rows around it move.
    let paged = rows > PAGE || sort.is_some();
    let sorted = order::by(lines.len(), &|a, b| {
        let by_total = if paged { lines[a].total.cmp(&lines[b].total) } else { Ordering::Equal };
        by_total
            .then_with(|| sort.map_or(Ordering::Equal, |sort| compare(&lines[a], &lines[b], sort)))
    });
    let mut in_view = Vec::new();
    for (position, at) in sorted.into_iter().enumerate() {
        if !paged || shown.contains(&position) || lines[at].total {
            in_view.push(&lines[at]);
            for (cell, (_, longest)) in lines[at].cells.iter().zip(&mut columns) {
                *longest = fraction_length(cell).unwrap_or(0).max(*longest);
            }
        }
    }
    let mut body = el("tbody", "");
    for line in in_view {
        let row = row(page, line, &columns);
        match line.cells.first().filter(|_| line.link.is_some()) {
            // A link moves with its row, so that neither the focus nor a click lands on another.
            Some(name) => body.push_named(&name.to_string(), row),
            None => body.push(row),
        }
    }
    let grid = el("table", if columns.len() < 3 { "narrow" } else { "" })
        .label(&table.title)
        .child(el("thead", "").child(head))
        .child(body);
    div("")
        .child(div("scroll").attr("tabindex", "0").child(grid))
        .child(pager(paging, shown, rows, PAGE))
        .child(text("p", "help", &table.caption))
}

/// Numbers come before words and blanks, whichever way they run.
fn compare(a: &Line, b: &Line, (column, descending): (usize, bool)) -> Ordering {
    let order = match (a.cells.get(column), b.cells.get(column)) {
        (Some(Cell::Number(a, _)), Some(Cell::Number(b, _))) => a.total_cmp(b),
        (Some(Cell::Text(a)), Some(Cell::Text(b))) => {
            let lower = |byte: u8| byte.to_ascii_lowercase();
            a.bytes().map(lower).cmp(b.bytes().map(lower))
        }
        (a, b) => {
            return matches!(b, Some(Cell::Number(..))).cmp(&matches!(a, Some(Cell::Number(..))));
        }
    };
    if descending { order.reverse() } else { order }
}

/// The characters from a number's decimal point on.
fn fraction_length(cell: &Cell) -> Option<usize> {
    let Cell::Number(value, unit) = cell else { return None };
    let shown = unit.show(*value).to_string();
    Some(shown.bytes().skip_while(|&byte| byte != b'.').filter(|&byte| byte != b'%').count())
}

fn row(page: &Page, line: &Line, columns: &[(&'static str, usize)]) -> El {
    let class = if line.total {
        "total"
    } else if line.mark.is_empty() {
        ""
    } else {
        "marked"
    };
    let mut row = el("tr", class);
    for (column, (cell, &(class, longest))) in line.cells.iter().zip(columns).enumerate() {
        let words = cell.to_string();
        row.push(if column > 0 {
            // Unseen digits after a shorter fraction line the points up.
            let pad = fraction_length(cell)
                .and_then(|length| ".000000".get(length..longest))
                .unwrap_or("");
            let class = match words.len() {
                _ if !class.is_empty() => class,
                ..16 => "brief",
                16..40 => "",
                _ => "wordy",
            };
            text("td", class, &words).attr_if(!pad.is_empty(), "data-pad", pad)
        } else {
            let name =
                line.link.as_ref().map_or_else(|| el("span", ""), |link| page.link("", link));
            let mark =
                if line.mark.is_empty() { nothing() } else { text("span", "tag", line.mark) };
            let tag = if words.is_empty() { "td" } else { "th" };
            el(tag, class).attr_if(tag == "th", "scope", "row").child(name.text(&words)).child(mark)
        });
    }
    row
}
