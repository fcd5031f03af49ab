//! `cosmic/corruption`.

use crate::calc::report::Shape;
use crate::calc::{
    Calculator, Example, FigureSpec, Form, Range, Source, Unit, Work, Working, input, num, percent,
};
use crate::games::cosmic::corruption;

pub static CALCULATOR: Calculator = Calculator {
    name: "cosmic/corruption",
    title: "Corruption",
    question: "How much output does my empire lose?",
    figures: &[FigureSpec::number("corruption", "Output lost", Unit::Percent(2))],
    examples: &[Example { label: "A young empire", query: "planets=17&reputation=-3" }],
    sources: &[Source {
        label: "The game's manual",
        url: "https://cosmicsupremacy.com/wiki/manual",
    }],
    assumptions: &[],
    declare,
};

fn declare(form: &mut Form) -> Work {
    let planets = form.whole(input("planets", "Planets"), Range::whole(0, 100_000)) as u32;
    let reputation = input("reputation", "Reputation").usual(-100, 25);
    let reputation = form.decimal(reputation, Range::fraction(-1000, 1000)).to_f64();
    Work::quick(move |out| {
        let lost = corruption(planets, reputation, &mut out.working);
        out.number("corruption", lost);
        if !out.detailed {
            return;
        }
        out.sentence = format!(
            "With {planets} planets and a reputation of {}, corruption takes {} of the output.",
            num(reputation),
            percent(lost)
        );
        let chart =
            out.chart("Corruption by reputation", Shape::Line, "Reputation", Unit::Percent(2));
        chart.series("Output lost").mark(reputation, "you");
        for x in (-100..=25).step_by(5).map(f64::from) {
            chart.point(x, &[corruption(planets, x, &mut Working::silent())]);
        }
    })
}
