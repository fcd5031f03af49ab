//! A heat map: a table of numbers while it is small, a canvas beyond that. A cell opens its link.

use std::rc::{Rc, Weak};

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, Event, HtmlCanvasElement, ImageData};

use super::Held;
use crate::calc::Unit;
use crate::calc::report::{Block, Grid};
use crate::ui::browser;
use crate::ui::dom::{El, On, button, control, div, el, find, key_of, pointer_share, text};
use crate::ui::island::Local;

const MOST_NUMBERS: usize = 700;
/// Blue and orange, which most colour-blind readers tell apart. Laid thinly over either theme.
const HIGH: [u8; 3] = [37, 116, 235];
const LOW: [u8; 3] = [234, 108, 22];

#[derive(Default)]
pub struct State {
    /// A cell, counted row by row.
    cursor: Option<usize>,
    moved_by_key: bool,
    painted: Weak<Vec<f64>>,
}

/// From a value to a colour.
#[derive(Clone, Copy)]
struct Heat {
    middle: f64,
    reach: f64,
    /// Whether there are values on both sides of the middle.
    two_way: bool,
}

impl Heat {
    fn of(grid: &Grid) -> Self {
        let least = grid.values.iter().copied().fold(f64::MAX, f64::min);
        let most = grid.values.iter().copied().fold(f64::MIN, f64::max);
        if let Unit::Chance(_) = grid.unit {
            // Close odds still show, without a hair's breadth looking like a rout.
            Self { middle: 0.5, reach: (most - 0.5).max(0.5 - least).max(0.08), two_way: true }
        } else if least < 0.0 || matches!(grid.unit, Unit::Signed(_)) {
            Self { middle: 0.0, reach: most.max(-least), two_way: true }
        } else {
            Self { middle: least, reach: most - least, two_way: false }
        }
    }

    fn rgba(self, value: f64) -> [u8; 4] {
        let share = (value - self.middle) / self.reach;
        let [r, g, b] = if self.two_way && share > 0.0 { HIGH } else { LOW };
        // Prices crowd at the low end, and the root spreads them.
        let strength = if self.two_way { share.abs() } else { share.sqrt() };
        [r, g, b, (strength * 255.0) as u8]
    }
}

pub fn view(held: &Held, state: &Local<State>) -> Option<El> {
    let Block::Grid(grid) = held.block()? else { return None };
    let (width, last) = (grid.columns.len(), grid.values.len().checked_sub(1)?);
    let current = grid.current.map(|(row, column)| row * width + column);
    let cursor = state.with(|state| state.cursor).or(current).unwrap_or(0).min(last);
    let (page, link) = (held.page.clone(), grid.link.clone());
    let open = Rc::new(move |cell: usize| {
        let link = link(cell / width, cell % width);
        match page.way_to(&link) {
            Some(how) => page.send(how(link)),
            None => browser::open_tab(&page.host.url(&link.to_string())),
        }
    });
    let enter = open.clone();
    let keys = state.handler(move |state, event| {
        // A key can come before the last one's redraw.
        let cursor = state.cursor.unwrap_or(cursor).min(last);
        let moved = match key_of(event).as_str() {
            "ArrowLeft" => cursor.checked_sub(1),
            "ArrowUp" => cursor.checked_sub(width),
            "ArrowRight" => Some(cursor + 1),
            "ArrowDown" => Some(cursor + width),
            "Enter" => {
                enter(cursor);
                None
            }
            _ => return,
        };
        event.prevent_default();
        state.cursor = moved.filter(|&cell| cell <= last).or(Some(cursor));
        state.moved_by_key = true;
    });
    let map = if last < MOST_NUMBERS {
        if state.with(|state| std::mem::take(&mut state.moved_by_key)) {
            state.after_render(|root| _ = find(root, "[tabindex='0']").map(|cell| cell.focus()));
        }
        let click = state.handler(move |state, event| {
            state.cursor = control(event).get_attribute("value").and_then(|cell| cell.parse().ok());
            if let Some(cell) = state.cursor {
                open(cell);
            }
        });
        div("scroll").child(numbers(grid, cursor, current).click(click).on(On::onkeydown, keys))
    } else {
        picture(grid, cursor, state, open).on(On::onkeydown, keys)
    };
    Some(div("heat").child(map).child(text("p", "help", &grid.caption)))
}

fn numbers(grid: &Grid, cursor: usize, current: Option<usize>) -> El {
    let heat = Heat::of(grid);
    let mut head = el("tr", "").child(text("th", "", grid.corner));
    for name in &grid.columns {
        let class = if name.len() > 6 && grid.columns.len() > 5 { "turned" } else { "" };
        head.push(el("th", "").attr("scope", "col").child(text("span", class, name)));
    }
    let mut body = el("tbody", "");
    for (row, name) in grid.rows.iter().enumerate() {
        let mut line = el("tr", "").child(text("th", "", name).attr("scope", "row"));
        for column in 0..grid.columns.len() {
            let (at, value) = (row * grid.columns.len() + column, grid.value(row, column));
            let [r, g, b, a] = heat.rgba(value);
            let cell = button("", &grid.unit.show(value).to_string())
                .attr("value", &at.to_string())
                .attr("tabindex", if at == cursor { "0" } else { "-1" })
                .attr_if(current == Some(at), "aria-current", "true")
                .style(&format!("background:rgb({r} {g} {b}/{}%)", a / 5));
            line.push(el("td", "").child(cell));
        }
        body.push(line);
    }
    el("table", "").label(&grid.title).child(el("thead", "").child(head)).child(body)
}

fn picture(grid: &Grid, cursor: usize, state: &Local<State>, open: Rc<dyn Fn(usize)>) -> El {
    let (width, height) = (grid.columns.len(), grid.rows.len());
    let values = Rc::downgrade(&grid.values);
    if !state.with(|state| std::mem::replace(&mut state.painted, values.clone())).ptr_eq(&values) {
        let grid = grid.clone();
        state.after_render(move |root| _ = paint(root, &grid));
    }
    let cell_at = move |event: &Event| {
        let (x, y) = pointer_share(event);
        let place = |share: f64, of: usize| ((share * of as f64) as usize).min(of - 1);
        place(y, height) * width + place(x, width)
    };
    let (row, column) = (cursor / width, cursor % width);
    let value = grid.unit.show(grid.value(row, column));
    let canvas = el("canvas", "")
        .attr("width", &width.to_string())
        .attr("height", &height.to_string())
        .attr("tabindex", "0")
        .attr("role", "img")
        .label(&format!("{}. Arrow keys move, Enter opens a cell.", grid.title))
        .on(
            On::onpointermove,
            state.handler(move |state, event| state.cursor = Some(cell_at(event))),
        )
        .click(move |event| open(cell_at(event)));
    let share = |at: usize, of: usize| crate::ui::dom::css_percent((at as f64 + 0.5) / of as f64);
    let ring =
        div("ring").style(&format!("left:{};top:{}", share(column, width), share(row, height)));
    let name = |names: &[String], at: usize| names.get(at).cloned().unwrap_or_default();
    let reading =
        format!("{} against {}: {value}", name(&grid.rows, row), name(&grid.columns, column));
    let key = div("legend key").child(text("span", "", "Higher")).child(text("span", "", "Lower"));
    div("").child(key).child(text("p", "reading", &reading).attr("aria-live", "polite")).child(
        div("framed")
            .child(bands(&grid.columns))
            .child(bands(&grid.rows))
            .child(div("picture").child(canvas).child(ring)),
    )
}

/// Labels an axis by the runs of names that begin with the same word.
fn bands(names: &[String]) -> El {
    let first_word = |name: &str| name.find(' ').unwrap_or(name.len());
    let mut bands = div("bands").attr("aria-hidden", "true");
    for run in names.chunk_by(|a, b| a[..first_word(a)] == b[..first_word(b)]) {
        bands.push(
            text("span", "", &run[0][..first_word(&run[0])]).style(&format!("flex:{}", run.len())),
        );
    }
    bands
}

fn paint(root: &Element, grid: &Grid) -> Option<()> {
    let canvas: HtmlCanvasElement = find(root, "canvas")?.unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let heat = Heat::of(grid);
    let mut pixels = vec![[0; 4]; grid.values.len()];
    for (pixel, &value) in pixels.iter_mut().zip(grid.values.iter()) {
        *pixel = heat.rgba(value);
    }
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), canvas.width());
    context.put_image_data(&image.ok()?, 0.0, 0.0).ok()
}
