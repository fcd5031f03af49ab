//! Reading a text into a formula. The first fault ends it.

mod advice;
mod arithmetic;
mod lines;
mod rows;
mod tokens;

use super::formula::{Definition, Fault, Formula, Meaning};
use crate::calc::text::quoted;
use tokens::{Line, Miss, Scope};

/// The key of the input that holds the lines.
pub const TEXT: &str = "text";

const MOST_CHARACTERS: usize = 20_000;
const MOST_DEFINITIONS: usize = 200;
const MOST_ROWS: usize = 200;
/// A longer title is cut short.
const LONGEST_TITLE: usize = 200;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A first line that is a comment; else empty. A faulty text has one too.
pub fn title(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_start();
    let first = text.lines().next().filter(|first| first.starts_with('#')).unwrap_or_default();
    tokens::printable(
        &first.trim_start_matches('#').chars().take(LONGEST_TITLE).collect::<String>(),
    )
}

pub fn read(text: &str) -> Result<Formula, Fault> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        let cause = "A formula can be 20,000 characters long at most.".into();
        return Err(Fault { line: None, cause });
    }
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let is_skipped = |line: &str| line.is_empty() || line.starts_with('#');
    let lines = text.lines().map(str::trim).enumerate();
    let mut lines = lines.filter(|(_, line)| !is_skipped(line)).peekable();
    let mut definitions: Vec<Definition> = Vec::new();
    while let Some((at, input)) = lines.next() {
        if definitions.len() == MOST_DEFINITIONS {
            return Err(Fault::at(at, "A formula can have 200 definitions at most.".into()));
        }
        let open =
            |at, input| Line { input, state: Scope { text, at, above: &definitions, depth: 0 } };
        let mut definition = lines::definition(&mut open(at, input)).map_err(|miss| miss.at(at))?;
        let is_row = |(_, line): &(usize, &str)| tokens::defined_name(line).is_none();
        while let Some(rows) = row_count(&definition.meaning)
            && let Some((at, input)) = lines.next_if(is_row)
        {
            if rows == MOST_ROWS {
                return Err(Fault::at(
                    at,
                    "A choice or a look-up can have 200 rows at most.".into(),
                ));
            }
            rows::add(&mut open(at, input), &mut definition.meaning).map_err(|miss| miss.at(at))?;
        }
        if row_count(&definition.meaning) == Some(0) {
            let (name, row) = (quoted(&definition.name), rows::example(&definition.meaning));
            return Err(Fault::at(at, format!("{name} needs rows under it, such as {row}.")));
        }
        definitions.push(definition);
    }
    if !definitions.iter().any(Definition::is_figure) {
        return Err(no_figure(definitions.last()));
    }
    Ok(Formula { definitions })
}

/// `None` for a definition that is one line.
fn row_count(meaning: &Meaning) -> Option<usize> {
    match meaning {
        Meaning::OneOf(one_of) => Some(one_of.choices.len()),
        Meaning::LookUp(_, rows) => Some(rows.len()),
        Meaning::Input(_) | Meaning::Figure(_) => None,
    }
}

fn no_figure(last: Option<&Definition>) -> Fault {
    let Some(last) = last else {
        let cause = "Write an input, such as “level = 5”, and under it a figure, such as \
                     “cost = 20 * level”.";
        return Fault { line: None, cause: cause.into() };
    };
    let figure = quoted(&format!("answer = 2 * {}", last.name));
    Fault::at(last.line, format!("There are only inputs so far. Add a figure, such as {figure}."))
}

impl Miss {
    fn at(self, line: usize) -> Fault {
        Fault::at(line, self.0.unwrap_or_else(|| advice::LINE.into()))
    }
}
