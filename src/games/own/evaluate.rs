//! Working a formula out, line by line.

use super::expression::{Expression, Function, Operator};
use super::formula::{Definition, Fault, Formula, Meaning, Row};
use super::number::{Number, Outcome};
use crate::calc::text::quoted;

/// What a definition comes to.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub number: Number,
    /// Of a choice or a look-up: the position of the row that gave the number.
    pub row: usize,
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self { number, row: 0 }
    }
}

impl Formula {
    /// `values` has one for each definition. Those of the inputs are read, and the others set.
    pub fn evaluate(&self, values: &mut [Value]) -> Result<(), Fault> {
        for (at, definition) in self.definitions.iter().enumerate() {
            let value = match &definition.meaning {
                Meaning::Input(_) | Meaning::OneOf(_) => continue,
                Meaning::Figure(expression) => {
                    definition.number(definition.line, expression, values)?.into()
                }
                Meaning::LookUp(subject, rows) => definition.look_up(subject, rows, values)?,
            };
            if !value.number.is_in_range() {
                let cause = "passes 10^15, the most that a figure can be";
                return Err(definition.fault(definition.line, cause));
            }
            values[at] = value;
        }
        Ok(())
    }
}

impl Definition {
    fn number(&self, line: usize, of: &Expression, values: &[Value]) -> Result<Number, Fault> {
        of.evaluate(values).map_err(|undefined| self.fault(line, &undefined.to_string()))
    }

    fn look_up(
        &self,
        subject: &Expression,
        rows: &[Row],
        values: &[Value],
    ) -> Result<Value, Fault> {
        let sought = self.number(self.line, subject, values)?;
        let Some(row) = rows.iter().rposition(|row| row.from <= sought) else {
            let cause = format!("looks up {sought}, but its first row is from {}", rows[0].from);
            return Err(self.fault(self.line, &cause));
        };
        Ok(Value { number: self.number(rows[row].line, &rows[row].value, values)?, row })
    }

    fn fault(&self, line: usize, cause: &str) -> Fault {
        Fault::at(line, format!("With these inputs, {} {cause}.", quoted(&self.name)))
    }
}

impl Expression {
    pub fn evaluate(&self, values: &[Value]) -> Outcome {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(at) => Ok(values[*at].number),
            Self::Brackets(inner) => inner.evaluate(values),
            Self::Signed(sign, operand) => sign.apply(Number::ZERO, operand.evaluate(values)?),
            Self::Chain(first, rest) => {
                rest.iter().try_fold(first.evaluate(values)?, |left, (operator, right)| {
                    operator.apply(left, right.evaluate(values)?)
                })
            }
            Self::Call(function, arguments) => function.apply(arguments, values),
        }
    }
}

impl Operator {
    fn apply(self, left: Number, right: Number) -> Outcome {
        let truth = |holds: bool| Ok(Number::whole(holds.into()));
        match self {
            Self::AtMost => truth(left <= right),
            Self::AtLeast => truth(left >= right),
            Self::Equal => truth(left == right),
            Self::Unequal => truth(left != right),
            Self::Less => truth(left < right),
            Self::Greater => truth(left > right),
            Self::Plus => left.plus(right),
            Self::Minus => left.plus(-right),
            Self::Times => left.times(right),
            Self::Over => left.over(right),
            Self::Power => left.power(right),
        }
    }
}

impl Function {
    fn apply(self, arguments: &[Expression], values: &[Value]) -> Outcome {
        let first = arguments[0].evaluate(values)?;
        match self {
            Self::Floor => first.floor(),
            Self::Ceil => first.ceil(),
            Self::Round => first.round(),
            Self::Abs => Ok(first.abs()),
            Self::Min | Self::Max => arguments[1..].iter().try_fold(first, |best, argument| {
                let other = argument.evaluate(values)?;
                Ok(if (other < best) == (self == Self::Min) { other } else { best })
            }),
            Self::Sqrt => first.sqrt(),
            Self::Ln => first.logarithm(f64::ln),
            Self::Log2 => first.logarithm(f64::log2),
            Self::Atan => Number::float(first.to_f64().atan()),
            Self::If => arguments[if first == Number::ZERO { 2 } else { 1 }].evaluate(values),
        }
    }
}
