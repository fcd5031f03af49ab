//! A formula's figures, and which of them stand in view.

use super::evaluate::Value;
use super::formula::{Definition, Formula, Meaning, Row};
use super::working;
use crate::calc::print::listed;
use crate::calc::text::isolated;
use crate::calc::{FigureSpec, Form, NumberFigure, Sheet, TextFigure, Unit};

const MOST_INPUTS_NAMED: usize = 6;
const MOST_KEY_FIGURES: usize = 4;
/// How many digits a figure shows at least.
const DIGITS: u8 = 4;

/// How a definition shows in the report.
pub struct Figure {
    /// Its position in the formula.
    at: usize,
    number: NumberFigure,
    /// For a look-up whose rows have names. It stands in view in place of the number.
    row_name: Option<TextFigure>,
}

/// The answer first, then the others as they are written.
pub fn figures(formula: &Formula) -> Vec<Figure> {
    let definitions = formula.definitions.iter().enumerate();
    let mut figures: Vec<Figure> = definitions
        .filter(|(_, definition)| definition.is_figure())
        .map(|(at, definition)| Figure {
            at,
            number: number_figure(definition, DIGITS),
            row_name: named_rows(definition).map(|_| {
                TextFigure::defined(
                    format!("{}.name", definition.name),
                    isolated(&definition.words()),
                )
            }),
        })
        .collect();
    let answer = figures.pop();
    answer.into_iter().chain(figures).collect()
}

fn named_rows(definition: &Definition) -> Option<&[Row]> {
    match &definition.meaning {
        Meaning::LookUp(_, rows) if !rows[0].name.is_empty() => Some(rows),
        _ => None,
    }
}

fn number_figure(definition: &Definition, places: u8) -> NumberFigure {
    let (unit, word) = match definition.unit.as_str() {
        "%" => (Unit::Percent(places), String::new()),
        word => (Unit::Plain(places), isolated(word)),
    };
    let mut label = definition.heading();
    if named_rows(definition).is_some() {
        label += ", as a number";
    }
    NumberFigure::defined(definition.name.clone(), label, unit, word)
}

impl Figure {
    pub fn declare(&self, form: &mut Form) {
        if let Some(row_name) = &self.row_name {
            form.figure(row_name);
        }
        form.figure(&self.number);
    }

    fn in_view(&self) -> &FigureSpec {
        self.row_name.as_deref().unwrap_or(&self.number)
    }
}

pub fn answer(out: &mut Sheet, formula: &Formula, figures: &[Figure], values: &[Value]) {
    for figure in figures {
        let (definition, value) = (&formula.definitions[figure.at], values[figure.at]);
        let places = value.number.places_for(DIGITS);
        out.number(&number_figure(definition, places), value.number.to_f64());
        if let (Some(row_name), Some(rows)) = (&figure.row_name, named_rows(definition)) {
            out.text(row_name, &rows[value.row].name);
        }
    }
    let (true, [answer, others @ ..]) = (out.detailed, figures) else { return };
    working::record(formula, values, &mut out.working);

    // To label a figure is to say that it matters.
    let is_labelled = |figure: &Figure| !formula.definitions[figure.at].label.is_empty();
    let any_labelled = figures.iter().any(is_labelled);
    let keys = others.iter().rev().filter(|figure| is_labelled(figure) || !any_labelled);
    for figure in keys.take(MOST_KEY_FIGURES) {
        out.key_figure(figure.in_view(), true);
    }

    let before = format!("{}:", isolated(&formula.definitions[answer.at].words()));
    let verdict = out.verdict(&before, answer.in_view(), &answer.in_view().word).to_string();
    out.sentence = match &inputs_in_words(formula, values)[..] {
        inputs if inputs.is_empty() || inputs.len() > MOST_INPUTS_NAMED => format!("{verdict}."),
        inputs => format!("{verdict}, with {}.", listed(inputs, "and")),
    };
    out.disclaim("This formula is its author's, not Reckoner's.");
}

fn inputs_in_words(formula: &Formula, values: &[Value]) -> Vec<String> {
    let in_words = |(definition, value): (&Definition, &Value)| {
        let value = match &definition.meaning {
            Meaning::Input(_) => definition.with_unit(value.number),
            Meaning::OneOf(one_of) => isolated(&one_of.choices[value.row].label),
            Meaning::Figure(_) | Meaning::LookUp(..) => return None,
        };
        Some(format!("{} {value}", isolated(&definition.words())))
    };
    formula.definitions.iter().zip(values).filter_map(in_words).collect()
}
