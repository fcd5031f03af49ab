//! A definition: its name, what it means, and the details after that.

use winnow::combinator::opt;
use winnow::prelude::*;

use super::arithmetic::expression;
use super::tokens::{self, Line, Parsed, is_done, keywords, mark, plain_number, refuse};
use super::{TEXT, advice};
use crate::calc::keys::EMBED_KEYS;
use crate::calc::text::quoted;
use crate::calc::{Range, what_if};
use crate::games::own::expression::Function;
use crate::games::own::formula::{Definition, Input, Meaning, OneOf};
use crate::games::own::number::Number;

/// What may follow an expression, each once and in any order.
#[derive(Default)]
struct Details {
    label: Option<String>,
    unit: Option<String>,
    from: Option<Number>,
    to: Option<Number>,
    whole: bool,
}

/// A choice or a look-up still lacks its rows.
pub fn definition(line: &mut Line) -> Parsed<Definition> {
    let name = new_name(line)?;
    let start = line.input;
    let meaning = if keywords(line, &["one", "of"]) {
        Meaning::OneOf(OneOf::default())
    } else if keywords(line, &["look", "up"]) {
        Meaning::LookUp(expression(line)?, Vec::new())
    } else {
        Meaning::Figure(expression(line)?)
    };
    let written = &start[..start.len() - line.len()];
    let details = details(line)?;
    let default = if let Meaning::Figure(figure) = &meaning { figure.plain_number() } else { None };
    let meaning = match default {
        Some(default) => Meaning::Input(input(default, written, &details)?),
        None if details.whole || details.from.or(details.to).is_some() => {
            return refuse(
                "Only an input that is a plain number has a range. To hold a figure within one, \
                 use min, max or round.",
            );
        }
        None => meaning,
    };
    let (label, unit) = (details.label.unwrap_or_default(), details.unit.unwrap_or_default());
    Ok(Definition { line: line.state.at, name: name.into(), label, unit, meaning })
}

fn new_name<'a>(line: &mut Line<'a>) -> Parsed<&'a str> {
    let whole_line = line.input;
    let Some(name) = opt(tokens::name).parse_next(line)?.filter(|_| mark(line, "=")) else {
        return refuse(advice::no_definition(whole_line));
    };
    let key = name.to_ascii_lowercase();
    let mut link_keys =
        [TEXT, what_if::SWEEP, what_if::SOLVE, what_if::SOLVED, "vs"].iter().chain(&EMBED_KEYS);
    let twin = line.state.above.iter().find(|known| known.name.eq_ignore_ascii_case(name));
    let taken = if let Some(twin) = twin {
        format!("is already defined on line {}", twin.line + 1)
    } else if Function::named(name).is_some() {
        "is a function".into()
    } else if link_keys.any(|known| *known == key) {
        "is a word that links use".into()
    } else {
        return Ok(name);
    };
    refuse(format!("{} {taken}: choose another name.", quoted(name)))
}

fn details(line: &mut Line) -> Parsed<Details> {
    let mut details = Details::default();
    while !is_done(line) {
        let (what, is_repeated) = if let Some(label) = tokens::label(line)? {
            ("label", details.label.replace(label).is_some())
        } else if let Some(unit) = tokens::unit(line)? {
            ("unit", details.unit.replace(unit).is_some())
        } else if keywords(line, &["from"]) {
            ("“from”", details.from.replace(plain_number(line, "from")?).is_some())
        } else if keywords(line, &["to"]) {
            ("“to”", details.to.replace(plain_number(line, "to")?).is_some())
        } else if keywords(line, &["whole"]) {
            ("“whole”", std::mem::replace(&mut details.whole, true))
        } else {
            return refuse(advice::unexpected(line));
        };
        if is_repeated {
            return refuse(format!("A line can have only one {what}."));
        }
    }
    Ok(details)
}

fn input(default: Number, written: &str, details: &Details) -> Parsed<Input> {
    let Some(rounded) = default.to_decimal() else { return refuse(advice::TOO_LARGE) };
    let least = details.from.and_then(Number::to_decimal).unwrap_or(Range::ANY.least());
    let most = details.to.and_then(Number::to_decimal).unwrap_or(Range::ANY.most());
    if least > most {
        return refuse(format!(
            "A range goes upwards: write “from {} to {}”.",
            most.plain(),
            least.plain()
        ));
    }
    let mut range = match details.whole {
        false => Range::between(least, most),
        true if least.is_whole() && most.is_whole() => Range::whole(least.floor(), most.floor()),
        true => return refuse("The range of a whole number needs whole ends."),
    };
    if details.whole && !default.is_whole() {
        return refuse(format!("{default} has a fraction: round it, or leave “whole” out."));
    }
    if !range.contains(rounded) {
        return refuse(format!("{default} is outside its own range: give {}.", range.describe()));
    }
    if details.unit.as_deref() == Some("%") {
        range = range.percent();
    }
    // A default of more than nine places is shown as its author wrote it.
    let is_short = Number::from(rounded) == default;
    let typed = if is_short { rounded.plain() } else { written.replace(char::is_whitespace, "") };
    Ok(Input { default, typed, range, has_start: details.from.is_some() })
}
