//! A chart, with its values under the pointer or the arrow keys, and its numbers as a table.

use super::{Held, table};
use crate::calc::report::{Block, Chart};
use crate::calc::text::slug;
use crate::export::svg::{self, Plot};
use crate::ui::browser;
use crate::ui::dom::{El, On, button, css_percent, div, el, key_of, nothing, pointer_share, text};
use crate::ui::island::Local;

#[derive(Default)]
pub struct State {
    cursor: Option<usize>,
    numbers: bool,
}

pub fn view(held: &Held, state: &Local<State>) -> Option<El> {
    let Block::Chart(chart) = held.block()? else { return None };
    let plot = Plot::new(chart);
    let last = chart.xs.len().checked_sub(1)?;
    let (cursor, numbers) =
        state.with(|state| (state.cursor.map(|at| at.min(last)), state.numbers));
    let marked =
        chart.marks.first().and_then(|(x, _)| chart.xs.iter().position(|other| other == x));
    let resting = cursor.or(marked).unwrap_or(0);

    let across = plot.across;
    let places: Vec<f64> = chart.xs.iter().map(|&x| plot.place(x)).collect();
    let line = cursor.map_or_else(nothing, |at| {
        let side = if across { "top" } else { "left" };
        div("cursor").style(&format!("{side}:{}", css_percent(places[at])))
    });
    let point = state.handler(move |state, event| {
        let (x, y) = pointer_share(event);
        let distance = |at: &usize| (places[*at] - if across { y } else { x }).abs();
        state.cursor = (0..=last).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    });
    let step = state.handler(move |state, event| {
        let resting = state.cursor.unwrap_or(resting).min(last);
        state.cursor = Some(match key_of(event).as_str() {
            "ArrowLeft" | "ArrowUp" => resting.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => last.min(resting + 1),
            "Home" => 0,
            "End" => last,
            _ => return,
        });
        event.prevent_default();
    });
    let reading = reading(chart, resting);
    let area = div("area")
        .attr("tabindex", "0")
        .attr("role", "slider")
        .label(&chart.title)
        .attr("aria-valuemin", "0")
        .attr("aria-valuemax", &last.to_string())
        .attr("aria-valuenow", &resting.to_string())
        .attr("aria-valuetext", &reading)
        .on(On::onpointermove, point)
        .on(On::onkeydown, step)
        .child(div("").markup(&plot.drawing()))
        .child(line);

    let mut legend = div("legend");
    for series in &chart.series {
        legend.push(text("span", "", &series.name));
    }
    let toggle = button("plain", "Numbers").state("aria-expanded", numbers);
    let saved = held.clone();
    let save = button("plain", "Save as SVG").click(move |_| {
        if let Some(Block::Chart(chart)) = saved.block() {
            browser::download(&(slug(&chart.title) + ".svg"), &svg::file(chart));
        }
    });
    let view = div("chart")
        .child(legend)
        .child(div(if across { "plot across" } else { "plot" }).child(area))
        .child(if across { nothing() } else { text("p", "axis", &chart.x_label) })
        .child(el("p", "reading").text(if cursor.is_some() { &reading } else { "" }))
        .child(text("p", "help", &chart.caption))
        .child(
            div("buttons under")
                .child(toggle.click(state.handler(|state, _| state.numbers ^= true)))
                .child(save),
        )
        .child(if numbers { held.island(numbers_view) } else { nothing() });
    Some(view)
}

fn numbers_view(held: &Held, paging: &Local<table::Paging>) -> Option<El> {
    // The caption stands above already.
    Some(table::view(&held.page, held.block()?.table()?.caption(""), paging))
}

fn reading(chart: &Chart, at: usize) -> String {
    let mut reading = format!("{}: {}", chart.x_label, chart.x_text(at));
    for series in &chart.series {
        let value =
            series.values[at].map_or("none".into(), |value| chart.unit.show(value).to_string());
        reading += &format!(" · {}: {value}", series.name);
    }
    reading
}
