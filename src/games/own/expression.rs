//! The right-hand side of a line.

use super::number::Number;

#[derive(Debug)]
pub enum Expression {
    Number(Number),
    /// The position of a definition above.
    Name(usize),
    Brackets(Box<Expression>),
    /// After a leading plus or minus.
    Signed(Operator, Box<Expression>),
    /// Taken from left to right. A list, so that a long sum is no deeper than a short one.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    /// With as many arguments as the function takes.
    Call(Function, Vec<Expression>),
}

impl Expression {
    /// Its value, if it is one number, signed or not.
    pub fn plain_number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Signed(sign, operand) => match **operand {
                Self::Number(number) if *sign == Operator::Minus => Some(-number),
                Self::Number(number) => Some(number),
                _ => None,
            },
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    AtMost,
    AtLeast,
    Equal,
    Unequal,
    Less,
    Greater,
    Plus,
    Minus,
    Times,
    Over,
    Power,
}

impl Operator {
    /// `<=` comes before the `<` that it starts with.
    pub const COMPARISONS: &[Self] =
        &[Self::AtMost, Self::AtLeast, Self::Equal, Self::Unequal, Self::Less, Self::Greater];
    pub const SIGNS: &[Self] = &[Self::Plus, Self::Minus];
    pub const FACTORS: &[Self] = &[Self::Times, Self::Over];

    /// The working uses the first.
    pub fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::AtMost => &["<="],
            Self::AtLeast => &[">="],
            Self::Equal => &["=="],
            Self::Unequal => &["!="],
            Self::Less => &["<"],
            Self::Greater => &[">"],
            Self::Plus => &["+"],
            Self::Minus => &["−", "-"],
            Self::Times => &["×", "*"],
            Self::Over => &["/", "÷"],
            Self::Power => &["^"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Floor,
    Ceil,
    Round,
    Abs,
    Min,
    Max,
    Sqrt,
    Ln,
    Log2,
    Atan,
    If,
}

impl Function {
    /// In the order of the variants.
    pub const ALL: [(Self, &str); 11] = [
        (Self::Floor, "floor"),
        (Self::Ceil, "ceil"),
        (Self::Round, "round"),
        (Self::Abs, "abs"),
        (Self::Min, "min"),
        (Self::Max, "max"),
        (Self::Sqrt, "sqrt"),
        (Self::Ln, "ln"),
        (Self::Log2, "log2"),
        (Self::Atan, "atan"),
        (Self::If, "if"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|found| found.0)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// What it takes, unless that is this many arguments.
    pub fn wants_other_than(self, arguments: usize) -> Option<&'static str> {
        let (fits, wanted) = match self {
            Self::Min | Self::Max => (arguments >= 2, "two or more values, with commas between"),
            Self::If => (arguments == 3, "three values: if(condition, then, otherwise)"),
            Self::Round => (arguments == 1, "one value: for tenths, write round(x * 10) / 10"),
            _ => (arguments == 1, "one value"),
        };
        (!fits).then_some(wanted)
    }
}
