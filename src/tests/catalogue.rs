//! What every calculator promises.

use std::fs;

use super::{assert_sound, calculators, examples};
use crate::calc::evaluation::Evaluation;
use crate::calc::fit::fit;
use crate::calc::input::Control;
use crate::calc::link::join_list;
use crate::calc::report::Block;
use crate::calc::{Column, Link, what_if};
use crate::{CATALOGUE, evaluate};

#[track_caller]
fn assert_states_rules(link: &str) {
    let has_rules = Evaluation::start(CATALOGUE, link).outline.field("rules").is_some();
    assert_eq!(Link::of(link).get("rules").is_some(), has_rules, "{link}");
}

#[test]
fn a_new_row_of_any_table_is_accepted() {
    for calculator in calculators() {
        for field in Evaluation::start(CATALOGUE, calculator.name).outline.fields.iter() {
            let Control::Table(columns) = &field.control else { continue };
            let row: Vec<String> = columns.iter().map(Column::starting_value).collect();
            let link = calculator.opening().set_raw(&field.key, &join_list(&row)).to_string();
            assert_eq!(Evaluation::start(CATALOGUE, &link).outline.errors, [], "{link}");
        }
    }
}

#[test]
fn every_example_has_an_answer_with_its_working() {
    for link in examples() {
        let report = evaluate(&link);
        assert_eq!(report.errors, [], "{link}");
        assert_sound(&report, &link);
        assert!(!report.working().is_empty(), "{link}");
        assert!(!report.sources().is_empty() && !report.assumptions().is_empty(), "{link}");
        assert_states_rules(&link);
        let written = Link::of(&report.link);
        for (key, _) in Link::of(&link).pairs() {
            assert!(written.get(key).is_some(), "{link}: {key} does nothing");
        }
    }
}

#[test]
fn every_link_in_a_report_opens() {
    for link in examples() {
        let mut targets = Vec::new();
        for block in &evaluate(&link).sheet.blocks {
            match block {
                Block::Actions(_, actions) => {
                    targets.extend(actions.iter().map(|a| a.link.clone()))
                }
                Block::Table(table) => {
                    targets.extend(table.lines.iter().take(2).filter_map(|l| l.link.clone()))
                }
                Block::Grid(grid) => targets.push((grid.link)(grid.rows.len() - 1, 0)),
                _ => {}
            }
        }
        for target in targets.iter().map(Link::to_string) {
            assert_eq!(Evaluation::start(CATALOGUE, &target).outline.errors, [], "{target}");
            assert_states_rules(&target);
        }
    }
}

#[test]
fn every_calculator_has_a_ready_question() {
    for calculator in calculators() {
        let asks = |(key, _): &(String, String)| {
            key.starts_with("vs.") || what_if::KEYS.contains(&key.as_str())
        };
        let examples = calculator.examples();
        assert!(
            examples.iter().any(|(_, link)| Link::of(link).pairs().iter().any(asks)),
            "{}",
            calculator.name
        );
    }
}

#[test]
fn no_key_is_declared_twice() {
    for link in examples() {
        let fields = Evaluation::start(CATALOGUE, &link).outline.fields;
        for (at, field) in fields.iter().enumerate() {
            assert!(
                fields[..at].iter().all(|other| other.key != field.key),
                "{link}: {}",
                field.key
            );
        }
    }
}

#[test]
fn without_a_query_a_calculator_opens_its_first_example() {
    for calculator in calculators() {
        assert_eq!(evaluate(calculator.name).link, evaluate(&calculator.examples()[0].1).link);
    }
}

#[test]
fn with_a_query_omitted_inputs_take_their_defaults() {
    for calculator in calculators() {
        let link = format!("{}?unknown=1", calculator.name);
        let report = evaluate(&link);
        assert_sound(&report, &link);
        assert!(report.warnings.iter().any(|warning| warning.input == "unknown"), "{link}");
        assert_eq!(evaluate(&report.link).figures(), report.figures(), "{link}");
    }
}

#[test]
fn a_pick_fits_the_other_inputs_and_says_so() {
    let before = evaluate("widelands/duel?a.tribe=frisians&a.attack=6&a.defense=2&b.hp=9000");
    let mut link = Link::of(&before.link);
    let changes =
        fit(before.calculator.unwrap(), &before.fields, link.set("rules", "wiki"), &|_| true);
    assert_eq!(changes.len(), 4, "{changes:?}");
    assert_eq!(
        link.to_string(),
        "widelands/duel?rules=wiki&a.tribe=barbarians&a.attack=5&a.defense=0&b.hp=130"
    );
}

#[test]
fn a_pick_leaves_a_bad_value_as_it_was_typed() {
    let before = evaluate("widelands/duel?a.hp=99999&b.hp=lots");
    let mut link = Link::of(&before.link);
    assert!(
        fit(before.calculator.unwrap(), &before.fields, link.set("first", "b"), &|_| true)
            .is_empty()
    );
    assert_eq!((link.raw("a.hp"), link.raw("b.hp")), ("99999", "lots"));
}

#[test]
fn every_link_in_the_docs_opens() {
    let root = env!("CARGO_MANIFEST_DIR");
    let pages = fs::read_dir(format!("{root}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for page in pages.chain([format!("{root}/README.md").into()]) {
        let text = fs::read_to_string(&page).unwrap_or_default();
        for link in
            text.split('`').filter(|code| !code.contains([' ', '\n', '…']) && code.contains('='))
        {
            let outline = Evaluation::start(CATALOGUE, link).outline;
            if outline.calculator.is_some() {
                assert_eq!(outline.errors, [], "{}: {link}", page.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}
