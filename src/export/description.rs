//! A calculator's inputs and figures, for a terminal.

use super::text;
use crate::calc::description::{Bounds, Description, InputDescription, InputKind};
use crate::calc::{Table, num};

/// A line for each input and each figure.
pub fn description(description: &Description) -> String {
    let title = format!("{}: inputs", description.title);
    let mut inputs = Table::plain(&title, &["Key", "Input", "Default", "Takes"]);
    for input in &description.inputs {
        let idle = if input.active { "" } else { " (no effect with these inputs)" };
        let line = inputs.line().text(&input.key).text(&input.label).text(&input.default);
        line.text(&(takes(input) + idle));
        for (number, column) in (1..).zip(&input.columns) {
            let line = inputs.line().text("").text(&format!("{number}. {}", column.label));
            line.text(&column.default).text(&takes(column));
        }
    }
    let mut figures = Table::plain("Figures", &[]);
    for figure in &description.figures {
        figures.line().text(&figure.key).text(&figure.label);
    }
    text::tables(&[inputs, figures], "")
}

fn takes(input: &InputDescription) -> String {
    let choices = input.choices.iter().map(|choice| choice.key.clone());
    let values: Vec<String> = input.range.map(numbers).into_iter().chain(choices).collect();
    let kind = match input.kind {
        InputKind::Number | InputKind::Choice | InputKind::Switch => "",
        InputKind::Set | InputKind::Roster => "any of: ",
        InputKind::List => "a list of ",
        InputKind::Table => "rows of these cells:",
        InputKind::Text => "text",
        InputKind::File => "a file",
    };
    format!("{kind}{}", values.join(", "))
}

fn numbers(range: Bounds) -> String {
    let kind = if range.whole { "whole numbers" } else { "numbers" };
    let from = if range.above { "above" } else { "from" };
    let percent = if range.percent { "%" } else { "" };
    format!("{kind} {from} {} to {}{percent}", num(range.least), num(range.most))
}
