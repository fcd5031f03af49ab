//! The mechanism, tested on calculators made for the purpose.

use crate::calc::evaluation::Evaluation;
use crate::calc::input::Kind;
use crate::calc::report::Shape;
use crate::calc::what_if::suggest;
use crate::calc::{
    Aim, Calculator, Choice, Column, Decimal, Drawing, Form, Game, NumberFigure, Pace, Query,
    Range, Report, Sheet, Unit, Work, input,
};
use crate::export::{self, Format, svg};

static Y: NumberFigure = NumberFigure::new("y", "Y", Unit::Plain(3));

const fn toy(name: &'static str, declare: fn(&mut Form) -> Work) -> Calculator {
    static FIGURES: [&crate::calc::FigureSpec; 1] = [Y.spec()];
    Calculator {
        name,
        title: "Toy",
        question: "",
        icon: Drawing::icon,
        figures: &FIGURES,
        examples: &[],
        sources: &[],
        assumptions: &[],
        declare,
    }
}

static TOYS: &[Game] = &[Game {
    key: "toy",
    name: "Toys",
    about: "",
    calculators: &[
        &toy("saw", saw),
        &toy("slow", slow),
        &toy("sampled", sampled),
        &toy("signed", signed),
        &toy("army", army),
        &toy("defined", defined),
    ],
    emblem: Drawing::icon,
    accent: ["", ""],
}];

/// What is missing to the next of two thresholds.
fn saw(form: &mut Form) -> Work {
    const THRESHOLDS: [i64; 2] = [700, 3000];
    let x = input("x", "X").thresholds(THRESHOLDS).goal(&Y, Aim::Less);
    let x = form.decimal(x, Range::fraction(0, 1_000_000)).to_f64();
    let next = THRESHOLDS.into_iter().map(|at| at as f64).find(|&at| at > x);
    Work::quick(move |out| out.number(&Y, next.map_or(5000.0, |next| next - x)))
}

/// So slow that the budget covers nine values.
fn slow(form: &mut Form) -> Work {
    let x = form.whole(input("x", "X"), Range::whole(0, 1_000_000));
    Work::quick(move |out| out.whole(&Y, x)).costing(100_000)
}

/// Its figure is the effort that it was allowed, of the 1,500,000 that it would take.
fn sampled(form: &mut Form) -> Work {
    form.whole(input("x", "X"), Range::whole(0, 1000));
    let task = |mut out: Sheet, pace: Pace| async move {
        out.sampled(&Y, pace.allowance().unwrap_or(1_500_000).into(), 1.0);
        out
    };
    Work::long(1_500_000, task).flexible()
}

fn signed(form: &mut Form) -> Work {
    let x = form.decimal(input("x", "X").sought_from(0.into()), Range::ANY);
    let half = Decimal::ratio(1, 2);
    let factor =
        form.decimal(input("factor", "Factor").default("1"), Range::between(half, 2.into()));
    Work::quick(move |out| out.number(&Y, (x.to_f64() * factor.to_f64()).abs()))
}

fn army(form: &mut Form) -> Work {
    let count = Column::new("Count", Kind::Number(Range::whole(0, 9))).default("1");
    let rows = form.table(input("army", "Army"), vec![Column::new("Name", Kind::Name), count]);
    form.set(input("gear", "Gear"), vec![Choice::new("axe", "Axe")]);
    let health = form.optional(input("hp", "Health").share_of(130), Range::whole(1, 130));
    Work::quick(move |out| {
        out.whole(&Y, health.map_or(0, |health| health.floor()));
        out.sentence = "They march.".into();
        let chart = out.chart("dots", "Dots", Shape::Points, "Count", Unit::WHOLE).series("Height");
        for row in &rows {
            chart.dot(row.name(0), row.whole(1) as f64, 0, 7.0);
        }
        out.table("roll", "Roll call", &["Rows"]).line().whole(rows.len() as i64);
        if rows.len() > 2 {
            out.warn("army", "Too many for the boat.".into());
        }
    })
}

/// Its title, an input and a figure are the words of its text.
fn defined(form: &mut Form) -> Work {
    let text = form.text(input("text", "Text"));
    let words: Vec<&str> = text.lines().collect();
    form.title(words[0].into());
    let x = form.whole(input(words[1], words[1]), Range::whole(0, 100));
    let double =
        NumberFigure::defined(words[2].into(), "Double".into(), Unit::WHOLE, "hits".into());
    form.figure(&double);
    Work::quick(move |out| out.whole(&double, 2 * x))
}

fn evaluate(link: &str) -> Report {
    Evaluation::start(TOYS, link).finish()
}

#[test]
fn a_goal_on_a_sawtooth_is_found_at_its_first_tooth() {
    assert_eq!(evaluate("saw?solve=x&solve.at_most=10").number("solved"), Some(690.0));
}

#[test]
fn only_a_full_search_calls_a_miss_the_nearest() {
    let message = &evaluate("saw?solve=x&solve.at_most=0").errors[0].message;
    assert!(message.ends_with("The nearest of those tried is 699.999, with 0.001."), "{message}");
}

#[test]
fn a_sweep_has_both_sides_of_each_threshold() {
    let chart = evaluate("saw?sweep=x&sweep.to=1000000").sweep.unwrap();
    assert!([699.999, 700.0, 2999.999, 3000.0].iter().all(|x| chart.xs.contains(x)));
}

#[test]
fn a_sweep_marks_each_scenario() {
    let marks = |query| evaluate(&format!("saw?sweep=x&{query}")).sweep.unwrap().marks.clone();
    assert_eq!(marks("x=8&vs.x=2000"), [(8.0, "pinned".into()), (2000.0, "changed".into())]);
    assert_eq!(marks("x=8&vs.x=8"), [(8.0, "now".into())]);
}

#[test]
fn a_search_out_of_work_gives_its_best_value_and_says_so() {
    let report = evaluate("slow?solve=x&solve.at_least=300");
    let solved = report.number("solved").unwrap();
    assert!((301.0..350.0).contains(&solved), "{solved}");
    assert!(report.solution.as_ref().unwrap().approximate && report.sentence().contains("about"));
    assert!(export::sentence(&report).contains("budget of work"));
}

#[test]
fn a_sweep_out_of_work_has_fewer_values_and_says_so() {
    let report = evaluate("slow?sweep=x");
    assert!(report.warnings[0].message.contains("budget of work"));
    assert!((2..10).contains(&report.sweep.unwrap().xs.len()));
}

#[test]
fn sampled_work_gives_way_instead_of_being_refused() {
    assert_eq!(evaluate("sampled?x=1").number("y"), Some(1_500_000.0));
    assert_eq!(evaluate("sampled?x=1&vs.x=2").number("vs.y"), Some(765_000.0));
    let asked = evaluate("sampled?x=1&vs.x=2&sweep=x&solve=x&solve.at_least=1");
    assert!(asked.sentence().contains("fewer samples"), "{:?}", asked.errors);
    let chart = asked.sweep.unwrap();
    assert!(chart.xs.len() > 10 && chart.caption.contains("fewer samples"), "{chart:?}");
}

#[test]
fn a_goal_is_sought_from_where_the_input_says_and_within_its_range() {
    assert_eq!(evaluate("signed?solve=x&solve.at_least=3").number("solved"), Some(3.0));
    assert_eq!(evaluate("signed?x=9&solve=factor&solve.at_least=1").number("solved"), Some(0.5));
    assert!(evaluate("signed?factor=0.4").errors[0].message.ends_with("from 0.5 to 2."));
}

#[test]
fn a_suggested_goal_goes_the_way_that_the_input_declares() {
    let goal = suggest::goal(TOYS[0].calculators[0], &Query::parse("x=300"), None);
    assert_eq!(goal.to_string(), "solve=x&solve.figure=y&solve.at_most=300");
}

#[test]
fn a_comparison_and_its_export_list_every_change() {
    let changes = |query: &str| {
        let report = evaluate(&format!("army?army=Ann,2;Bo;Cy,3&gear=axe&hp=5&{query}"));
        let exported = export::report(Format::Text, &report, "");
        let lines =
            report.comparison.as_ref().unwrap().lines.iter().filter(|line| line.mark == "input");
        let listed =
            lines.map(|line| line.cells[..3].iter().map(ToString::to_string).collect::<Vec<_>>());
        let listed: Vec<Vec<String>> = listed.collect();
        assert!(
            listed.iter().all(|line| exported.contains(&format!("{}, after the change", line[0])))
        );
        listed
    };
    assert_eq!(changes("vs.army=Ann,2;Bo,4;Cy,3"), [["Army, row 2, Count", "1", "4"]]);
    assert_eq!(changes("vs.army=Ann,2;Cy,3"), [["Army, row 2", "Bo, 1", "none"]]);
    assert_eq!(changes("vs.gear=&vs.hp="), [["Gear", "Axe", "none"], ["Health", "5", "none"]]);
    assert!(changes("vs.army=Ann,2;Bo,1;Cy,3").is_empty());
}

#[test]
fn a_warning_goes_into_every_export_but_a_stray_key_does_not() {
    let report = evaluate("army?army=A;B;C&colour=red&sweep=hp");
    let mut exports = vec![
        export::sentence(&report),
        export::template(&report, ""),
        export::template(&evaluate("army?army=A;B;C&show=roll"), ""),
        svg::file(report.sweep.as_ref().unwrap(), &report),
    ];
    for format in [Format::Text, Format::Wikitext, Format::Markdown, Format::DokuWiki, Format::Csv]
    {
        exports.push(export::report(format, &report, ""));
        exports.push(export::titled_table(format, &report, "roll", "").unwrap());
    }
    for text in exports {
        assert!(
            text.contains("“Army”: Too many for the boat.") && !text.contains("colour"),
            "{text}"
        );
    }
}

#[test]
fn an_answer_is_exported_though_its_goal_is_out_of_reach() {
    let report = evaluate("army?hp=5&solve=hp&solve.at_least=999");
    assert_eq!(report.errors[0].input, "solve");
    for text in [export::sentence(&report), export::report(Format::Markdown, &report, "")] {
        assert!(text.contains("They march. Not answered: No value of “Health”"), "{text}");
    }
}

#[test]
fn an_export_has_the_tables_that_show_names() {
    let titles = |show: &str| {
        let text =
            export::report(Format::Wikitext, &evaluate(&format!("army?hp=5&show={show}")), "");
        text.lines()
            .filter_map(|line| Some(line.strip_prefix("|+ ")?.to_string()))
            .collect::<Vec<_>>()
    };
    assert_eq!(titles("roll"), ["Roll call"]);
    assert_eq!(titles("answer,dots"), ["Toys: Toy", "Dots"]);
    assert_eq!(titles("working"), ["Toys: Toy"]);
}

#[test]
fn a_number_can_be_a_share_of_its_whole() {
    let health = |text: &str| evaluate(&format!("army?hp={text}")).number("y");
    assert_eq!(
        ["50%", "0.1%", "100%25", "101%", "0%"].map(health),
        [Some(65.0), Some(1.0), Some(130.0), None, None]
    );
}

#[test]
fn dots_are_drawn_with_their_names_as_text() {
    let report = evaluate("army?army=<b>,9;Ann,2");
    let crate::calc::report::Block::Chart(chart) = &report.blocks()[0] else { panic!() };
    let file = svg::file(chart, &report);
    assert!(file.contains(">Ann</text>") && file.contains(">&lt;b&gt;</text>"), "{file}");
    assert_eq!(chart.table().headers, ["Name", "Count", "Height"]);
}

#[test]
fn a_name_cannot_turn_the_rest_of_a_line_round() {
    let report = evaluate("army?army=%E2%80%AEevil,2;שלום,3");
    let text = export::report(Format::Text, &report, "https://example.org/");
    assert!(text.contains("\u{2068}שלום\u{2069}") && !text.contains('\u{202e}'), "{text}");
}

#[test]
fn a_title_an_input_and_a_figure_can_come_from_the_link() {
    let report = evaluate(
        "defined?text=Mine%0Aforce%0ATwice&force=4&solve=force&solve.figure=twice&solve.at_least=15",
    );
    assert_eq!((&*report.title, &*report.verdict()), ("Mine", "8 hits"));
    assert_eq!((report.number("Twice"), report.number("solved")), (Some(8.0), Some(8.0)));
    let call = export::template(&evaluate("defined?text=Mine%0Aforce%0ATwice&force=4"), "");
    assert!(call.starts_with(
        "{{Reckoner\n|link=defined?force=4\n|formula=\nMine\nforce\nTwice\n|table=\n"
    ));
}
