//! What to tell an author whose line cannot be read. Most come from spreadsheets, whose habits
//! get an answer each.

use super::tokens::{self, Line, defined_name, is_done};
use crate::calc::print::listed;
use crate::calc::text::quoted;
use crate::games::own::expression::Function;

pub const LINE: &str = "Write a line as “name = …”, or start a comment with “#”.";
pub const NUMBERS: &str = "Write a number as 12000 or 0.5, with no separator or exponent.";
pub const TOO_LARGE: &str = "An input, a range or a row cannot pass 10^15.";

/// Longer names get no suggestion, since comparing two takes the product of their lengths.
const LONGEST_COMPARED: usize = 100;

/// For a line that does not start `name =`.
pub fn no_definition(line: &str) -> String {
    match line.split_once('=') {
        Some((name, _)) if !name.trim().is_empty() => format!(
            "{} cannot be a name. Use letters, digits and “_”, with no space and no digit first.",
            quoted(name)
        ),
        None if line.contains(':') => {
            "A row belongs under “name = one of” or “name = look up …”.".into()
        }
        _ => LINE.into(),
    }
}

/// Where a number, a name or a bracket should be.
pub fn no_value(line: &Line) -> String {
    if is_done(line) {
        "The line ends too soon: a number or a name is missing.".into()
    } else if line.starts_with(['[', '{']) {
        "Only round brackets group: “(” and “)”.".into()
    } else {
        format!("A number or a name is missing before {}.", quoted(line))
    }
}

/// Where a `)` should be.
pub fn unclosed(line: &Line) -> String {
    if is_done(line) || line.starts_with(tokens::QUOTES) {
        "A bracket is still open: add “)”.".into()
    } else {
        unexpected(line)
    }
}

/// For what is left after a whole value.
pub fn unexpected(line: &Line) -> String {
    let advice = match line.chars().next() {
        Some(')') => "It closes no bracket.",
        Some(',') => NUMBERS,
        Some(';') => "Commas go between a function's values, and each name has a line of its own.",
        Some('=') => "To compare, write “==”.",
        Some('%') => "For a percentage, divide by 100. To show the sign, end the line with [%].",
        Some(c) if c == '(' || unicode_ident::is_xid_continue(c) => {
            "Put an operator such as “*” before it, or write a \"label\" or a [unit]."
        }
        _ => "The operators are + - * / ^ < <= > >= == and !=.",
    };
    format!("{} was not expected. {advice}", quoted(line))
}

/// For a name that is not defined above. `line` is what follows it.
pub fn unknown(line: &Line, name: &str) -> String {
    let mut defined = line.state.text.lines().map(defined_name);
    let below = defined.position(|other| other.is_some_and(|n| n.eq_ignore_ascii_case(name)));
    let functions: Vec<&str> = Function::ALL.iter().map(|(_, name)| *name).collect();
    let advice = if line.starts_with('(') {
        let all: Vec<String> = functions.iter().map(|name| name.to_string()).collect();
        let all = || format!("There are {}.", listed(&all, "and"));
        format!("is not a function. {}", suggestion(name, &functions).unwrap_or_else(all))
    } else if let Some(below) = below {
        format!("is defined on line {}, and a line can use only the names above it.", below + 1)
    } else {
        let names: Vec<&str> = line.state.above.iter().map(|known| known.name.as_str()).collect();
        let define = || "Give it a line of its own, above this one.".into();
        format!("is not defined. {}", suggestion(name, &names).unwrap_or_else(define))
    };
    format!("{} {advice}", quoted(name))
}

fn suggestion(typed: &str, names: &[&str]) -> Option<String> {
    let typed = typed.to_ascii_lowercase();
    let comparable = names.iter().filter(|name| name.len().max(typed.len()) <= LONGEST_COMPARED);
    let (edits, nearest) = comparable
        .map(|name| (strsim::osa_distance(&typed, &name.to_ascii_lowercase()), name))
        .min_by_key(|(edits, _)| *edits)?;
    let is_near = 3 * edits <= typed.chars().count() + 1;
    is_near.then(|| format!("Did you mean {}?", quoted(nearest)))
}
