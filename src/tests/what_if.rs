//! Compare, sweep and solve.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{assert_sound, calculating, examples, inputs, seeded};
use crate::calc::input::{Control, Field};
use crate::calc::print::bare;
use crate::calc::report::{Chart, Shape};
use crate::calc::what_if::{can_vary, compare, suggest};
use crate::calc::{Choice, Link, Message, Query, Report};
use crate::{Value, evaluate};

/// The value some steps from an input's present one, as a link holds it.
fn step(field: &Field, by: i64) -> Option<String> {
    let among = |choices: &[Choice]| {
        let at = field.value?.floor() + by;
        Some(choices.get(usize::try_from(at).ok()?)?.key.clone())
    };
    match &field.control {
        Control::Number(range) | Control::Level(range) => {
            let value = field.value.unwrap_or(range.least());
            let next = value + range.grain().times(by, 1);
            range.contains(next).then(|| next.plain())
        }
        Control::Choice(choices) => among(choices),
        _ => among(&Choice::switch()),
    }
}

fn with(link: &Link, query: &str) -> Report {
    let link = format!("{link}&{query}");
    let report = evaluate(&link);
    assert_sound(&report, &link);
    report
}

fn chart(report: &Report) -> &Chart {
    let Some(chart) = &report.sweep else { panic!("no sweep: {:?}", report.errors) };
    chart
}

/// Whether the link's suggested goal is solved, with a figure beyond the present one.
fn suggests_progress(link: &Link) -> bool {
    let first = evaluate(&link.to_string());
    let goal = suggest::goal(first.calculator.unwrap(), &link.query, None);
    let Some(solution) = with(link, &goal.to_string()).solution else { return false };
    let solved = evaluate(&link.with(&solution.key, &solution.value).to_string());
    let name = goal.text("solve.figure");
    let sign = if goal.get("solve.at_least").is_some() { 1.0 } else { -1.0 };
    let signed = |report: &Report| report.number(&name).map(|value| sign * value);
    signed(&solved) > signed(&first)
}

#[test]
fn a_suggested_goal_is_not_met_yet_and_can_be() {
    for calculator in calculating() {
        let links: Vec<Link> = calculator.examples().iter().map(|(_, link)| inputs(link)).collect();
        // An example may be at its best already, and slow work is not tried beforehand.
        assert!(links.iter().any(suggests_progress), "{}", calculator.name);
    }
}

#[test]
fn every_calculator_opens_on_a_sweep_and_a_goal_that_have_answers() {
    for calculator in calculating() {
        let link = inputs(&calculator.examples()[0].1);
        let sweep = suggest::sweep(calculator, &link.query).expect(calculator.name);
        let goal = suggest::goal(calculator, &link.query, None);
        let report = with(&link, &format!("sweep={sweep}&{goal}"));
        // Sampling is too slow to try a goal beforehand, so there it may be the nearest miss.
        let is_sampled = report.figures.iter().any(|figure| figure.margin.is_some());
        let is_a_miss = |error: &Message| is_sampled && error.message.contains("The nearest");
        assert!(report.errors.iter().all(is_a_miss), "{link}&{goal}: {:?}", report.errors);
    }
}

#[test]
fn every_suitable_input_compares_sweeps_and_solves() {
    for calculator in calculating() {
        let link = inputs(&calculator.examples()[0].1);
        let first = evaluate(&link.to_string());
        let (name, value) =
            first.figures().iter().find_map(|f| Some((&f.name, f.value.number()?))).unwrap();
        for field in first.outline.fields.iter().filter(|field| can_vary(field)) {
            let key = &field.key;
            let other = step(field, 1).or(step(field, -1)).unwrap();
            let alone = evaluate(&link.with(key, &other).to_string());
            let compared = with(&link, &format!("vs.{key}={other}"));
            assert_eq!(compared.figure(&format!("vs.{name}")), alone.figure(name), "{link}: {key}");

            let swept = with(&link, &format!("sweep={key}"));
            let chart = chart(&swept);
            assert!(chart.xs.len() >= 2, "{link}: {key}");
            for (x, _) in &chart.marks {
                let at = chart.xs.iter().position(|other| other == x).unwrap();
                let present = step(field, 0).map(|text| link.with(key, &text).to_string());
                assert_eq!(
                    chart.series[0].values[at],
                    evaluate(&present.unwrap()).number(name),
                    "{link}: {key}"
                );
            }

            // The present value meets this goal, so there is an answer.
            let solved =
                with(&link, &format!("solve={key}&solve.at_least={}", bare(value - 1e-6, 7)));
            let out_of_budget = solved.errors.iter().any(|error| error.message.contains("budget"));
            assert!(
                solved.figure("solved").is_some()
                    || out_of_budget
                    || field.value.is_none()
                    || value == 0.0,
                "{link}: {key}: {:?}",
                solved.errors
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_solved_value_meets_its_goal_and_the_one_below_does_not(
        example in select(examples()), input: Index, figure: Index, share in 0.3..1.0_f64, at_least: bool,
    ) {
        let link = inputs(&example);
        let first = evaluate(&link.to_string());
        let fields: Vec<&Field> = first.outline.fields.iter().filter(|field| can_vary(field)).collect();
        let figures: Vec<_> = first.figures().iter().filter_map(|f| Some((&f.name, f.value.number()?))).collect();
        prop_assume!(!fields.is_empty() && !figures.is_empty() && !example.contains("soldiers=all"));
        let (key, (name, value)) = (&input.get(&fields).key, *figure.get(&figures));
        let goal = bare(value * share, 5);
        let bound = if at_least { "at_least" } else { "at_most" };
        let report = with(&link, &format!("solve={key}&solve.figure={name}&solve.{bound}={goal}"));
        let Some(solution) = &report.solution else {
            prop_assert_eq!(&report.errors[0].input, "solve");
            return Ok(());
        };
        let goal: f64 = goal.parse().unwrap();
        let meets = |report: &Report| {
            let excess = report.number(name).map(|value| if at_least { value - goal } else { goal - value });
            excess.is_some_and(|excess| excess >= -goal.abs() * 1e-12)
        };
        let applied = evaluate(&link.with(key, &solution.value).to_string());
        prop_assert!(meets(&applied));
        let field = applied.outline.field(key).unwrap();
        if let Some(below) = step(field, -1).filter(|_| field.value != field.sought_from) {
            prop_assert!(!meets(&evaluate(&link.with(key, &below).to_string())));
        }
    }
}

#[test]
fn a_rank_threshold_is_swept_as_a_step() {
    let report = evaluate("erepublik/fight?strength=8&sweep=total_damage&sweep.to=100000");
    let (xs, damage) = (&chart(&report).xs, &chart(&report).series[0].values);
    let steps: Vec<_> = (1..xs.len()).filter(|&at| damage[at] != damage[at - 1]).collect();
    assert!(steps.iter().all(|&at| xs[at] - xs[at - 1] < 0.002));
    let thresholds: Vec<f64> = steps.iter().map(|&at| xs[at]).collect();
    assert_eq!(thresholds, [250.0, 750.0, 1500.0, 4500.0, 9000.0, 25000.0, 75000.0]);
}

#[test]
fn rule_sets_are_swept_as_bars_and_a_comparison_draws_both() {
    let report = evaluate("widelands/duel?a.tribe=frisians&vs.a.tribe=empire&sweep=rules");
    let chart = chart(&report);
    assert_eq!((chart.shape, chart.names.len()), (Shape::Bars, 3));
    let drawn = |series: usize| chart.series[series].values.iter().flatten().count();
    assert_eq!((drawn(0), drawn(1)), (1, 3));
    assert!(chart.caption.contains("no result"));
}

#[test]
fn only_a_full_search_claims_the_least() {
    let full = evaluate("widelands/duel?b.attack=2&solve=a.attack&solve.at_least=50%25").sentence();
    assert!(full.contains("The least") && !full.contains("bisection"), "{full}");
    let wide =
        evaluate("cosmic/battle?units=2000&solve=enemy_score&solve.at_least=2000").sentence();
    assert!(!wide.contains("The least") && wide.contains("bisection"), "{wide}");
}

#[test]
fn a_goal_out_of_reach_says_how_near_one_gets() {
    let report =
        evaluate("erepublik/fight?strength=8&total_damage=750&solve=weapon&solve.at_least=1000");
    assert!(
        report.errors[0].message.ends_with("The nearest is Q5, with 89.6."),
        "{:?}",
        report.errors
    );
}

#[test]
fn a_choice_of_words_is_solved_as_its_key() {
    let report = evaluate("smac/unit?solve=weapon&solve.figure=rows&solve.at_least=3");
    assert_eq!(report.figure("solved"), Some(&Value::Text("chaos-gun".into())));
}

#[test]
fn a_bad_question_is_an_error_on_its_key() {
    for (query, key) in [
        ("vs.weapon=9", "vs.weapon"),
        ("sweep=colour", "sweep"),
        ("sweep=strength&sweep.figure=rank", "sweep.figure"),
        ("sweep=strength&sweep.from=9&sweep.to=3", "sweep.to"),
        ("solve=strength", "solve"),
        ("solve=strength&solve.at_most=much", "solve.at_most"),
    ] {
        assert_eq!(with(&Link::of("erepublik/fight?strength=8"), query).errors[0].input, key);
    }
}

#[test]
fn swapping_a_comparison_twice_changes_nothing() {
    let link = Query::parse("strength=8&vs.strength=&vs.weapon=5");
    let anchor = &evaluate("erepublik/fight").outline.fields[0];
    let swap = |link: &Query| {
        compare::pair(&compare::second(link).unwrap(), &compare::first(link), anchor)
    };
    let figures = |link: &Query| {
        ["damage", "vs.damage"]
            .map(|name| evaluate(&format!("erepublik/fight?{link}")).number(name).unwrap())
    };
    let [first, second] = figures(&link);
    assert_eq!(figures(&swap(&link)), [second, first]);
    assert_eq!(figures(&swap(&swap(&link))), [first, second]);
}
