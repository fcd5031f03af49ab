//! What a static export says of a report: enough to check the answer without following the link.

use crate::calc::report::{Block, Report, Table, Value};

/// The inputs and results in one table, then any table that was typed in, then any sweep.
pub fn tables(report: &Report) -> Vec<Table> {
    if !report.errors.is_empty() {
        return vec![problems(report)];
    }
    let mut table = Table::new(&report.title, &["Input or result", "Value"]);
    add_inputs(&mut table, report);
    for figure in report.figures() {
        let line = table.line().total().text(&figure.label);
        match figure.value {
            Value::Number(value) if figure.margin.is_none() => line.number(value, figure.unit),
            _ => line.text(&figure.to_string()),
        };
    }
    table.caption(&report.sentence());

    let mut tables = vec![table];
    tables.extend(report.input_tables());
    tables.extend(report.sweep.as_ref().and_then(Block::table));
    tables
}

/// A second scenario adds the inputs in which it differs.
pub fn add_inputs(table: &mut Table, report: &Report) {
    let inputs = report.inputs();
    for (label, value) in &inputs {
        table.line().text(label).text(value);
    }
    let second = report.second.as_deref().map(Report::inputs).unwrap_or_default();
    for (label, value) in second.iter().filter(|input| !inputs.contains(input)) {
        table.line().text(&format!("{label}, after the change")).text(value);
    }
}

pub fn problems(report: &Report) -> Table {
    let mut table = Table::new("No result", &["Input", "What is wrong"]);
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
