//! A siege's charts.

use super::setup::Setup;
use crate::calc::report::Shape;
use crate::calc::{Sheet, Unit};
use crate::games::widelands::Forecast;
use crate::games::widelands::soldier::span;

const MOST_BARS: usize = 30;
const MOST_SIZES: usize = 200;

/// Tenths of a percent only if they are earned.
fn share_unit(setup: &Setup, forecast: &Forecast) -> Unit {
    Unit::Chance(u8::from(setup.siege.building.is_none() && forecast.sieges >= 10_000))
}

pub fn by_size(out: &mut Sheet, setup: &Setup, forecast: &Forecast) {
    let (army, on_field) = (setup.siege.army.len(), setup.siege.building.is_some());
    let sure =
        forecast.sizes.0.iter().position(|(&size, score)| size >= army && score.share() > 0.999);
    let sizes = sure.map_or(forecast.sizes.0.len(), |sure| sure + 1);
    if sizes < 2 {
        return;
    }
    let shape = if on_field { Shape::Line } else { Shape::Steps };
    let title = "The chance by the size of the army";
    let chart = out.chart("by-army-size", title, shape, "Attackers", share_unit(setup, forecast));
    chart.series("Attackers win").mark(army as f64, "yours");
    if on_field {
        chart
            .caption("Other sizes than yours are played 400 times at most, and some only a dozen.");
    }
    for (&size, score) in forecast.sizes.0.iter().take(sizes).step_by(sizes.div_ceil(MOST_SIZES)) {
        chart.point(size as f64, &[score.share()]);
    }
}

pub fn losses(out: &mut Sheet, setup: &Setup, forecast: &Forecast) {
    for (id, title, counts) in [
        ("attackers-killed", "Attackers killed", &forecast.tally.attackers_lost),
        ("defenders-killed", "Defenders killed", &forecast.tally.defenders_lost),
    ] {
        let least = counts.iter().position(|&sieges| sieges > 0).unwrap_or_default();
        let most = counts.iter().rposition(|&sieges| sieges > 0).unwrap_or_default();
        let width = (most + 1 - least).div_ceil(MOST_BARS);
        let chart = out.chart(id, title, Shape::Bars, "Soldiers", share_unit(setup, forecast));
        chart.series("Share of sieges");
        for (at, counts) in counts[least..=most].chunks(width).enumerate() {
            let from = (least + at * width) as u32;
            let share = f64::from(counts.iter().sum::<u32>()) / f64::from(forecast.sieges);
            chart.bar(&span(from, from + counts.len() as u32 - 1), &[share]);
        }
    }
}
