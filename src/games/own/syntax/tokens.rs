//! The words of a line. Each parser here takes the spaces after its word too.

use unicode_ident::{is_xid_continue, is_xid_start};
use winnow::combinator::{opt, preceded, terminated};
use winnow::error::ParserError;
use winnow::prelude::*;
use winnow::stream::Stateful;
use winnow::token::{one_of, take_till, take_while};

use crate::calc::text::{is_direction_control, quoted};
use crate::games::own::expression::Operator;
use crate::games::own::formula::Definition;
use crate::games::own::number::Number;

const LONGEST_LABEL: usize = 100;
/// Phones and word processors curl them.
pub const QUOTES: &[char] = &['"', '“', '”', '„'];

/// What is left of a line.
pub type Line<'a> = Stateful<&'a str, Scope<'a>>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scope<'a> {
    /// All the lines, and the number of this one.
    pub text: &'a str,
    pub at: usize,
    pub above: &'a [Definition],
    /// How many brackets, calls, signs and powers are open.
    pub depth: usize,
}

/// With a cause it is a fault; without one, another parser may be tried.
#[derive(Debug)]
pub struct Miss(pub Option<String>);

pub type Parsed<T> = Result<T, Miss>;

impl ParserError<Line<'_>> for Miss {
    type Inner = Self;

    fn from_input(_: &Line) -> Self {
        Self(None)
    }

    fn is_backtrack(&self) -> bool {
        self.0.is_none()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub fn refuse<T>(cause: impl Into<String>) -> Parsed<T> {
    Err(Miss(Some(cause.into())))
}

fn spaces(line: &mut Line) -> Parsed<()> {
    take_while(0.., char::is_whitespace).void().parse_next(line)
}

/// Takes this mark, if it is next.
pub fn mark(line: &mut Line, mark: &str) -> bool {
    terminated(mark, spaces).parse_next(line).is_ok()
}

/// Takes these words, if they are next. They are no reserved words: each can be a name too.
pub fn keywords(line: &mut Line, words: &[&str]) -> bool {
    let mut ahead = *line;
    let found =
        words.iter().all(|word| name(&mut ahead).is_ok_and(|n| n.eq_ignore_ascii_case(word)));
    if found {
        *line = ahead;
    }
    found
}

pub fn operator(line: &mut Line, among: &[Operator]) -> Option<Operator> {
    let is_next = |operator: &Operator| operator.spellings().iter().any(|text| mark(line, text));
    among.iter().copied().find(is_next)
}

/// Whether nothing is left but a comment.
pub fn is_done(line: &Line) -> bool {
    line.is_empty() || line.starts_with('#')
}

pub fn name<'a>(line: &mut Line<'a>) -> Parsed<&'a str> {
    let word = (one_of(|c| c == '_' || is_xid_start(c)), take_while(0.., is_xid_continue));
    terminated(word.take(), spaces).parse_next(line)
}

/// The name of a line that starts `name =`.
pub fn defined_name(input: &str) -> Option<&str> {
    let mut line = Line { input: input.trim(), state: Scope::default() };
    name(&mut line).ok().filter(|_| mark(&mut line, "="))
}

fn digits<'a>(line: &mut Line<'a>) -> Parsed<&'a str> {
    take_while(1.., '0'..='9').parse_next(line)
}

pub fn number(line: &mut Line) -> Parsed<Number> {
    let (whole, places) = (opt(digits), opt(preceded('.', digits))).parse_next(line)?;
    if whole.or(places).is_none() {
        return Err(Miss(None));
    }
    if line.starts_with(['e', 'E', '.']) {
        return refuse(super::advice::NUMBERS);
    }
    spaces(line)?;
    Number::from_digits(whole.unwrap_or_default(), places.unwrap_or_default())
        .or_else(|_| refuse("A number here is too large to work with."))
}

/// A default, a limit, a threshold or a choice's value. `after` says where it was wanted.
pub fn plain_number(line: &mut Line, after: &str) -> Parsed<Number> {
    let sign = operator(line, Operator::SIGNS);
    match opt(number).parse_next(line)? {
        Some(number) if !number.is_in_range() => refuse(super::advice::TOO_LARGE),
        Some(number) => Ok(if sign == Some(Operator::Minus) { -number } else { number }),
        None => refuse(format!("A plain number must follow {}.", quoted(after))),
    }
}

/// `"Hit points"`, if one is next.
pub fn label(line: &mut Line) -> Parsed<Option<String>> {
    enclosed(line, QUOTES, QUOTES, "A label needs its closing quotation mark.")
}

/// `[km/h]`, if one is next.
pub fn unit(line: &mut Line) -> Parsed<Option<String>> {
    enclosed(line, &['['], &[']'], "A unit needs its closing “]”.")
}

fn enclosed(
    line: &mut Line,
    open: &[char],
    close: &[char],
    unclosed: &str,
) -> Parsed<Option<String>> {
    if opt(one_of(open)).parse_next(line)?.is_none() {
        return Ok(None);
    }
    let Some(words) = words_before(line, close)? else { return refuse(unclosed) };
    Ok(Some(words))
}

/// The author's words up to one of these marks, which is taken too.
pub fn words_before(line: &mut Line, marks: &[char]) -> Parsed<Option<String>> {
    let words = opt(terminated(take_till(0.., marks), (one_of(marks), spaces))).parse_next(line)?;
    match words.map(printable) {
        Some(words) if words.chars().count() > LONGEST_LABEL => {
            refuse("A label, a unit or a row's name can be 100 characters long at most.")
        }
        words => Ok(words),
    }
}

/// Without what would steer a terminal, or turn the words around it backwards.
pub fn printable(words: &str) -> String {
    words.replace(is_direction_control, "").replace(char::is_control, " ").trim().into()
}
