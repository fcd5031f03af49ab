//! What a static export says of a report: enough to check the answer without following the link.

use super::inputs;
use crate::calc::report::{Chart, Report, Table, Value};

/// The inputs and results in one table, then any table that was typed in, then any sweep.
pub fn tables(report: &Report) -> Vec<Table> {
    if report.answer.is_none() {
        return vec![problems(report)];
    }
    let mut table = Table::plain(&report.title, &["Input or result", "Value"]);
    add_inputs(&mut table, report);
    for figure in &report.figures {
        let line = table.line().total().text(&figure.label);
        match figure.value {
            Value::Number(value) if figure.margin.is_none() => line.number(value, figure.unit),
            _ => line.text(&figure.to_string()),
        };
    }
    table.caption(&report.in_words());

    let mut tables = vec![table];
    tables.extend(inputs::tables(&report.outline));
    tables.extend(report.sweep.as_deref().map(Chart::table));
    tables
}

/// A second scenario adds the inputs in which it differs.
pub fn add_inputs(table: &mut Table, report: &Report) {
    let inputs = inputs::values(&report.outline);
    for (label, value) in &inputs {
        table.line().text(label).text(value);
    }
    let second = report.second.as_ref().map(|second| inputs::values(&second.outline));
    for (label, value) in second.iter().flatten().filter(|input| !inputs.contains(input)) {
        table.line().text(&format!("{label}, after the change")).text(value);
    }
}

pub fn problems(report: &Report) -> Table {
    let mut table = Table::plain("No result", &["Input", "What is wrong"]);
    for error in &report.errors {
        table.line().text(&error.input).text(&error.message);
    }
    table
}

/// The page shows a line's mark as a badge; here it gets a column.
pub fn with_marks(mut table: Table) -> Table {
    if table.lines.iter().any(|line| !line.mark.is_empty()) {
        table.headers.push("Note".into());
        for line in &mut table.lines {
            line.text(line.mark);
        }
    }
    table
}
