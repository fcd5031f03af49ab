//! The lines under `one of` and `look up`.

use super::advice;
use super::arithmetic::expression;
use super::tokens::{self, Line, Parsed, is_done, keywords, mark, plain_number, refuse};
use crate::calc::text::quoted;
use crate::calc::{Choice, Decimal};
use crate::games::own::formula::{Meaning, OneOf, Row};

const CHOICE: &str = "“Iron sword: 12”";
const THRESHOLD: &str = "“from 250: 1.4”";

pub fn example(meaning: &Meaning) -> &'static str {
    if matches!(meaning, Meaning::OneOf(_)) { CHOICE } else { THRESHOLD }
}

/// Adds this line to a choice or a look-up.
pub fn add(line: &mut Line, meaning: &mut Meaning) -> Parsed<()> {
    match meaning {
        Meaning::OneOf(one_of) => choice(line, one_of)?,
        Meaning::LookUp(_, rows) => threshold(line, rows)?,
        Meaning::Input(_) | Meaning::Figure(_) => {}
    }
    if is_done(line) { Ok(()) } else { refuse(advice::unexpected(line)) }
}

fn no_row<T>(example: &str) -> Parsed<T> {
    refuse(format!("Write a row such as {example}, or go on with “name = …”."))
}

fn choice(line: &mut Line, one_of: &mut OneOf) -> Parsed<()> {
    let Some(name) = tokens::words_before(line, &[':'])? else { return no_row(CHOICE) };
    let name = name.trim_matches(tokens::QUOTES).trim();
    let key = key(name);
    if key.is_empty() {
        return no_row(CHOICE);
    }
    if let Some(twin) = one_of.choices.iter().find(|choice| choice.key == key) {
        let (name, twin) = (quoted(name), quoted(&twin.label));
        return refuse(format!("A link could not tell {name} from {twin}: rename one."));
    }
    one_of.values.push(plain_number(line, ":")?);
    if keywords(line, &["default"]) && one_of.default.replace(one_of.choices.len()).is_some() {
        return refuse("Only one row can be the default.");
    }
    if !is_done(line) {
        return refuse("A choice's value is one plain number, and only “default” can follow it.");
    }
    one_of.choices.push(Choice::new(&key, name));
    Ok(())
}

/// A choice in a link: `iron-sword`, or `1` for `+1`.
fn key(name: &str) -> String {
    let is_numeral = name.chars().all(|c| c.is_ascii_digit() || "+-−.".contains(c));
    match name.parse::<Decimal>() {
        Ok(number) if is_numeral => number.plain(),
        _ => name.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join("-"),
    }
}

fn threshold(line: &mut Line, rows: &mut Vec<Row>) -> Parsed<()> {
    if !keywords(line, &["from"]) {
        return no_row(THRESHOLD);
    }
    let from = plain_number(line, "from")?;
    if !mark(line, ":") {
        return if line.starts_with(',') { refuse(advice::NUMBERS) } else { no_row(THRESHOLD) };
    }
    let value = expression(line)?;
    let name = tokens::label(line)?.unwrap_or_default();
    if let Some(last) = rows.last() {
        if from <= last.from {
            return refuse(format!("Rows go upwards, so this one must start above {}.", last.from));
        }
        if name.is_empty() != last.name.is_empty() {
            return refuse("Give every row of a look-up a name in quotation marks, or none.");
        }
    }
    rows.push(Row { line: line.state.at, from, value, name });
    Ok(())
}
