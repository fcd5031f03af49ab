//! Expressions, from the operators that bind loosest down to numbers and names.

use winnow::combinator::opt;
use winnow::prelude::*;

use super::advice;
use super::tokens::{Line, Parsed, mark, name, number, operator, refuse};
use crate::games::own::expression::{Expression, Function, Operator};

/// It also bounds the recursion of everything that walks an expression.
const DEEPEST: usize = 50;

type Part = fn(&mut Line) -> Parsed<Expression>;

pub fn expression(line: &mut Line) -> Parsed<Expression> {
    let left = sum(line)?;
    let Some(comparison) = operator(line, Operator::COMPARISONS) else { return Ok(left) };
    if comparison == Operator::Less && line.starts_with('>') {
        return refuse("For “is not equal”, write “!=”.");
    }
    let right = sum(line)?;
    if operator(line, Operator::COMPARISONS).is_some() {
        return refuse("Comparisons do not chain. For both at once, write (a < b) * (b < c).");
    }
    Ok(Expression::Chain(left.into(), vec![(comparison, right)]))
}

fn sum(line: &mut Line) -> Parsed<Expression> {
    chain(line, Operator::SIGNS, product)
}

fn product(line: &mut Line) -> Parsed<Expression> {
    chain(line, Operator::FACTORS, signed)
}

fn chain(line: &mut Line, operators: &[Operator], operand: Part) -> Parsed<Expression> {
    let first = operand(line)?;
    let mut rest = Vec::new();
    while let Some(operator) = operator(line, operators) {
        rest.push((operator, operand(line)?));
    }
    Ok(if rest.is_empty() { first } else { Expression::Chain(first.into(), rest) })
}

fn signed(line: &mut Line) -> Parsed<Expression> {
    match operator(line, Operator::SIGNS) {
        Some(sign) => Ok(Expression::Signed(sign, nested(line, signed)?.into())),
        None => power(line),
    }
}

fn power(line: &mut Line) -> Parsed<Expression> {
    let base = value(line)?;
    match operator(line, &[Operator::Power]) {
        Some(power) => Ok(Expression::Chain(base.into(), vec![(power, nested(line, signed)?)])),
        None => Ok(base),
    }
}

fn value(line: &mut Line) -> Parsed<Expression> {
    if mark(line, "(") {
        let inner = nested(line, expression)?;
        close(line)?;
        return Ok(Expression::Brackets(inner.into()));
    }
    if let Some(number) = opt(number).parse_next(line)? {
        return Ok(Expression::Number(number));
    }
    let Some(name) = opt(name).parse_next(line)? else { return refuse(advice::no_value(line)) };
    if let Some(function) = Function::named(name) {
        return call(line, function);
    }
    match line.state.above.iter().position(|known| known.name.eq_ignore_ascii_case(name)) {
        Some(at) => Ok(Expression::Name(at)),
        None => refuse(advice::unknown(line, name)),
    }
}

fn call(line: &mut Line, function: Function) -> Parsed<Expression> {
    let name = function.name();
    if !mark(line, "(") {
        return refuse(format!("“{name}” is a function, and needs brackets: {name}(…)."));
    }
    let mut arguments = vec![nested(line, expression)?];
    while mark(line, ",") {
        arguments.push(nested(line, expression)?);
    }
    close(line)?;
    match function.wants_other_than(arguments.len()) {
        Some(wanted) => refuse(format!("“{name}” takes {wanted}.")),
        None => Ok(Expression::Call(function, arguments)),
    }
}

fn close(line: &mut Line) -> Parsed<()> {
    if mark(line, ")") { Ok(()) } else { refuse(advice::unclosed(line)) }
}

fn nested(line: &mut Line, part: Part) -> Parsed<Expression> {
    if line.state.depth == DEEPEST {
        return refuse(
            "Brackets, calls, signs and powers can nest 50 deep at most. Give a part of this a \
             line of its own.",
        );
    }
    line.state.depth += 1;
    let inner = part(line);
    line.state.depth -= 1;
    inner
}
