//! `cosmic/corruption`.

use super::form;
use crate::calc::print::counted;
use crate::calc::report::Shape;
use crate::calc::{
    Calculator, Example, FigureSpec, Form, Layout, Range, Sheet, Unit, Work, Working, input, num,
    percent,
};
use crate::games::cosmic::corruption::{SPOTLESS, planet_share};
use crate::games::cosmic::{Reputation, corruption};

const LOST: Unit = Unit::Percent(2);
const MOST_POPULATION: i64 = 1_000_000_000_000;

pub static CALCULATOR: Calculator = Calculator {
    name: "cosmic/corruption",
    title: "Corruption",
    question: "How much output does my empire lose?",
    figures: &[
        FigureSpec::number("corruption", "Output lost", LOST).word("of output lost"),
        FigureSpec::number("planet_corruption", "Lost on this planet", LOST),
    ],
    examples: &[
        Example { label: "A young empire", query: "planets=17&reputation=-3" },
        Example { label: "A hated giant", query: "planets=120&reputation=-60" },
        Example {
            label: "A new colony",
            query: "planets=17&reputation=-3&population=3&max_population=12",
        },
        Example { label: "As I expand", query: "planets=17&reputation=-3&sweep=planets" },
        Example {
            label: "Reputation for 5%?",
            query: "planets=17&reputation=-3&solve=reputation&solve.figure=corruption\
                    &solve.at_most=5",
        },
    ],
    sources: &[form::MANUAL],
    assumptions: &["The game's rounding is not known, so nothing is rounded."],
    declare,
};

fn declare(form: &mut Form) -> Work {
    let planets = form::planets(form);
    let reputation = form::reputation(form, input("reputation", "Your reputation"));
    form.group("One planet", Layout::Open, "");
    let population = input("population", "Population").usual(0, 50);
    let population = form.decimal(population, Range::fraction(0, MOST_POPULATION)).to_f64();
    let most = input("max_population", "Maximum population")
        .help("Give both to see the share that this planet bears.");
    let most = form.optional(most.usual(1, 50), Range::above_zero(MOST_POPULATION));
    let planet = most.map(|most| (population, most.to_f64()));
    Work::quick(move |out| answer(out, planets, reputation, planet))
}

fn answer(out: &mut Sheet, planets: u32, reputation: Reputation, planet: Option<(f64, f64)>) {
    let lost = corruption(planets, reputation, &mut out.working);
    out.number("corruption", lost);
    let share = planet.map(|(population, most)| planet_share(population, most, &mut out.working));
    if let Some(share) = share {
        out.number("planet_corruption", lost * share);
    }
    form::warn_of_bonus(out, "reputation", reputation);
    if !out.detailed {
        return;
    }

    out.sentence = format!(
        "With {} and a reputation of {}, corruption takes {} of an empire's output.",
        counted(planets.into(), "planet"),
        num(reputation.get()),
        percent(lost)
    );
    out.note(match share {
        Some(share) => format!(
            "This planet bears {} of that, and loses {}.",
            percent(100.0 * share),
            percent(lost * share)
        ),
        None => "A planet bears all of it from three quarters of its maximum population.".into(),
    });
    let chart = out.chart("Corruption by reputation", Shape::Line, "Reputation", LOST);
    chart.series("Output lost").mark(reputation.get(), "you");
    let (from, to) = (reputation.get().min(-100.0), reputation.get().max(SPOTLESS));
    for step in 0..=25 {
        let at = Reputation::default().changed(from + (to - from) * f64::from(step) / 25.0);
        chart.point(at.get(), &[corruption(planets, at, &mut Working::silent())]);
    }
}
