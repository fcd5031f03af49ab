//! Each line with the reader's numbers in it.

use std::fmt;

use super::evaluate::Value;
use super::expression::{Expression, Operator};
use super::formula::{Formula, Meaning};
use super::number::Number;
use crate::calc::Working;
use crate::calc::text::isolated;

pub fn record(formula: &Formula, values: &[Value], working: &mut Working) {
    for (definition, value) in formula.definitions.iter().zip(values) {
        let how = match &definition.meaning {
            Meaning::Input(_) => continue,
            Meaning::OneOf(one_of) => isolated(&one_of.choices[value.row].label),
            Meaning::Figure(expression) => Filled(expression, values).to_string(),
            Meaning::LookUp(subject, rows) => {
                let row = &rows[value.row];
                let mut how =
                    format!("{} is in the row from {}", Filled(subject, values), row.from);
                if !row.name.is_empty() {
                    how += &format!(" ({})", isolated(&row.name));
                }
                if row.value.plain_number().is_none() {
                    how += &format!(": {}", Filled(&row.value, values));
                }
                how
            }
        };
        let result = format_args!("{}", definition.with_unit(value.number));
        working.step(&definition.words(), format_args!("{how}"), result);
    }
}

/// An expression, written with each name's value in its place.
struct Filled<'a>(&'a Expression, &'a [Value]);

impl fmt::Display for Filled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(expression, values) = *self;
        let operand = |operand| Operand(Filled(operand, values));
        match expression {
            Expression::Number(number) => number.fmt(f),
            Expression::Name(at) => values[*at].number.fmt(f),
            Expression::Brackets(inner) => write!(f, "({})", Filled(inner, values)),
            Expression::Signed(sign, inner) => write!(f, "{sign}{}", operand(inner)),
            Expression::Chain(first, rest) => {
                operand(first).fmt(f)?;
                rest.iter()
                    .try_for_each(|(operator, next)| write!(f, " {operator} {}", operand(next)))
            }
            Expression::Call(function, arguments) => {
                f.write_str(function.name())?;
                for (at, argument) in arguments.iter().enumerate() {
                    write!(f, "{}{}", if at == 0 { "(" } else { ", " }, Filled(argument, values))?;
                }
                f.write_str(")")
            }
        }
    }
}

/// Beside an operator a negative value has brackets, since `−2 ^ 2` is not `(−2) ^ 2`.
struct Operand<'a>(Filled<'a>);

impl fmt::Display for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Filled(Expression::Name(at), values) if values[*at].number < Number::ZERO => {
                write!(f, "({})", self.0)
            }
            _ => self.0.fmt(f),
        }
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings()[0])
    }
}
