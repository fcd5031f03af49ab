//! Tests that walk the whole catalogue, so that a new calculator is tested by being listed.

mod catalogue;
mod drawings;
mod links;
mod numbers;
mod what_if;

use proptest::test_runner::{Config, RngSeed};

use crate::calc::report::{Block, Cell};
use crate::{CATALOGUE, Calculator, Report};

fn calculators() -> Vec<&'static Calculator> {
    CATALOGUE.iter().flat_map(|game| game.calculators).copied().collect()
}

/// Every example's link.
fn examples() -> Vec<String> {
    calculators()
        .iter()
        .flat_map(|calculator| calculator.examples())
        .map(|(_, link)| link)
        .collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// What holds of any report: it has an answer or says why not, and all its numbers are finite.
#[track_caller]
fn assert_sound(report: &Report, link: &str) {
    assert_ne!(report.figures().is_empty(), report.errors.is_empty(), "{link}");
    assert_eq!(report.figures().is_empty(), report.sentence().is_empty(), "{link}");
    for figure in report.figures() {
        assert!(figure.value.number().is_none_or(f64::is_finite), "{link}: {}", figure.name);
    }
    for table in report.tables() {
        for line in &table.lines {
            assert_eq!(line.cells.len(), table.headers.len(), "{link}: {}", table.title);
            let finite =
                |cell: &Cell| !matches!(cell, Cell::Number(value, _) if !value.is_finite());
            assert!(line.cells.iter().all(finite), "{link}: {}", table.title);
        }
    }
    for block in report.sheet.blocks.iter().chain(&report.sweep) {
        if let Block::Chart(chart) = block {
            assert!(chart.xs.is_sorted(), "{link}: {}", chart.title);
            assert!(crate::export::svg::file(chart).ends_with("</svg>"));
        }
    }
}
