//! Arithmetic that writes itself down, so that a step of the working is written once.
//!
//! A [`Term`] computes as a number does. If its working records, it also keeps its text, with
//! brackets where they are needed. A silent one formats nothing and allocates nothing.

use std::fmt::Display;
use std::ops::{Add, Div, Mul, Sub};

use super::decimal::Decimal;
use super::print::{count, num};

/// What a term can hold. No operation overflows or panics.
pub trait Number: Copy + PartialOrd {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn multiplied(self, other: Self) -> Self;
    fn written(self) -> String;
}

impl Number for i64 {
    fn plus(self, other: Self) -> Self {
        self.saturating_add(other)
    }
    fn minus(self, other: Self) -> Self {
        self.saturating_sub(other)
    }
    fn multiplied(self, other: Self) -> Self {
        self.saturating_mul(other)
    }
    fn written(self) -> String {
        count(self).to_string()
    }
}

impl Number for f64 {
    fn plus(self, other: Self) -> Self {
        self + other
    }
    fn minus(self, other: Self) -> Self {
        self - other
    }
    fn multiplied(self, other: Self) -> Self {
        self * other
    }
    fn written(self) -> String {
        num(self).to_string()
    }
}

/// Each product and quotient is rounded to a billionth, so multiply before dividing.
impl Number for Decimal {
    fn plus(self, other: Self) -> Self {
        self + other
    }
    fn minus(self, other: Self) -> Self {
        self - other
    }
    fn multiplied(self, other: Self) -> Self {
        self.product(other)
    }
    fn written(self) -> String {
        self.to_string()
    }
}

/// How tightly a text holds together, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Binding {
    Remark,
    Sum,
    Product,
    Power,
    Whole,
}

#[derive(Clone, Debug)]
enum Text {
    Silent,
    /// A number that is written only if it meets a term that is.
    Operand,
    Written(String, Binding),
}

/// A value, and the arithmetic that gave it. `Working::terms` makes the first of a step.
#[derive(Clone, Debug)]
pub struct Term<T> {
    value: T,
    text: Text,
}

impl<T: Number> From<T> for Term<T> {
    fn from(value: T) -> Self {
        Self { value, text: Text::Operand }
    }
}

impl From<i64> for Term<Decimal> {
    fn from(value: i64) -> Self {
        Decimal::whole(value).into()
    }
}

impl<T: Number> Term<T> {
    pub(super) fn new(value: T, recording: bool) -> Self {
        let text =
            if recording { Text::Written(value.written(), Binding::Whole) } else { Text::Silent };
        Self { value, text }
    }

    pub fn value(&self) -> T {
        self.value
    }

    pub(super) fn text(self) -> String {
        self.within(Binding::Remark)
    }

    /// Written otherwise than as its digits: `π`, `25%`, `Q5`.
    pub fn named(self, name: impl Display) -> Self {
        self.rewritten(|value| value, Binding::Whole, |_| name.to_string())
    }

    /// `atan(…)`.
    pub fn call<U>(self, name: &str, function: impl FnOnce(T) -> U) -> Term<U> {
        self.rewritten(function, Binding::Whole, |term| format!("{name}({})", term.text()))
    }

    /// `…, rounded up`.
    pub fn then<U>(self, remark: impl Display, function: impl FnOnce(T) -> U) -> Term<U> {
        self.rewritten(function, Binding::Remark, |term| format!("{}, {remark}", term.text()))
    }

    /// The same text, for a value of another type.
    pub fn convert<U>(self, function: impl FnOnce(T) -> U) -> Term<U> {
        Term { value: function(self.value), text: self.text }
    }

    pub fn squared(self) -> Self {
        let text = |term: Self| term.within(Binding::Whole) + "²";
        self.rewritten(|value| value.multiplied(value), Binding::Power, text)
    }

    /// `…, at most 10`.
    pub fn at_most(self, most: impl Into<Self>) -> Self {
        let least = |a, b| if b < a { b } else { a };
        self.join(", at most ", most.into(), [Binding::Remark, Binding::Sum], least)
    }

    /// `…, at least 1`.
    pub fn at_least(self, least: impl Into<Self>) -> Self {
        let greatest = |a, b| if b > a { b } else { a };
        self.join(", at least ", least.into(), [Binding::Remark, Binding::Sum], greatest)
    }

    fn rewritten<U>(
        self,
        function: impl FnOnce(T) -> U,
        binding: Binding,
        write: impl FnOnce(Self) -> String,
    ) -> Term<U> {
        let value = function(self.value);
        let silent = matches!(self.text, Text::Silent);
        Term {
            value,
            text: if silent { Text::Silent } else { Text::Written(write(self), binding) },
        }
    }

    /// `needs` is how tightly the left and the right side must bind to do without brackets.
    #[inline]
    fn join(self, sign: &str, other: Self, needs: [Binding; 2], operation: fn(T, T) -> T) -> Self {
        let value = operation(self.value, other.value);
        if matches!(self.text, Text::Silent) || matches!(other.text, Text::Silent) {
            return Self { value, text: Text::Silent };
        }
        Self { value, text: self.joined_text(sign, other, needs) }
    }

    fn joined_text(self, sign: &str, other: Self, [left, right]: [Binding; 2]) -> Text {
        let text = [&self.within(left), sign, &other.within(right)].concat();
        Text::Written(text, if left == Binding::Whole { Binding::Power } else { left })
    }

    fn within(self, needed: Binding) -> String {
        let (text, binding) = match self.text {
            Text::Written(text, binding) => (text, binding),
            Text::Silent | Text::Operand => (self.value.written(), Binding::Whole),
        };
        // −2² would be read as −4.
        let signed = needed == Binding::Whole && text.starts_with('−');
        if binding < needed || signed { format!("({text})") } else { text }
    }

    fn quotient(self, divisor: Self, operation: fn(T, T) -> T) -> Self {
        self.join(" / ", divisor, [Binding::Product, Binding::Power], operation)
    }
}

impl Term<f64> {
    pub fn pow(self, exponent: impl Into<Self>) -> Self {
        self.join(" ^ ", exponent.into(), [Binding::Whole; 2], f64::powf)
    }
}

/// Whole numbers have no `/`: a step says how it rounds. The divisor is above 0.
impl Term<i64> {
    pub fn div_down(self, divisor: impl Into<Self>) -> Self {
        self.quotient(divisor.into(), |a, b| a.div_euclid(b.max(1))).then("rounded down", |q| q)
    }

    pub fn div_up(self, divisor: impl Into<Self>) -> Self {
        let up = |a: i64, b: i64| a.saturating_add(b.max(1) - 1).div_euclid(b.max(1));
        self.quotient(divisor.into(), up).then("rounded up", |q| q)
    }

    /// Halves go upward.
    pub fn div_nearest(self, divisor: impl Into<Self>) -> Self {
        let nearest = |a: i64, b: i64| a.saturating_add(b / 2).div_euclid(b.max(1));
        self.quotient(divisor.into(), nearest).then("rounded", |q| q)
    }

    /// As C divides.
    pub fn div_toward_zero(self, divisor: impl Into<Self>) -> Self {
        self.quotient(divisor.into(), |a, b| a / b.max(1)).then("without the fraction", |q| q)
    }
}

impl<T: Number, R: Into<Self>> Add<R> for Term<T> {
    type Output = Self;
    fn add(self, other: R) -> Self {
        self.join(" + ", other.into(), [Binding::Sum, Binding::Sum], T::plus)
    }
}

impl<T: Number, R: Into<Self>> Sub<R> for Term<T> {
    type Output = Self;
    fn sub(self, other: R) -> Self {
        self.join(" − ", other.into(), [Binding::Sum, Binding::Product], T::minus)
    }
}

impl<T: Number, R: Into<Self>> Mul<R> for Term<T> {
    type Output = Self;
    fn mul(self, other: R) -> Self {
        self.join(" × ", other.into(), [Binding::Product, Binding::Power], T::multiplied)
    }
}

impl<R: Into<Self>> Div<R> for Term<f64> {
    type Output = Self;
    fn div(self, other: R) -> Self {
        self.quotient(other.into(), f64::div)
    }
}

impl<R: Into<Self>> Div<R> for Term<Decimal> {
    type Output = Self;
    fn div(self, other: R) -> Self {
        self.quotient(other.into(), Decimal::quotient)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn n<T: Number>(value: T) -> Term<T> {
        Term::new(value, true)
    }

    #[track_caller]
    fn is<T: Number + std::fmt::Debug>(term: Term<T>, text: &str, value: T) {
        assert_eq!((term.value(), term.text()), (value, text.into()));
    }

    #[test]
    fn brackets_stand_where_they_are_needed() {
        is((n(2) + 3) * 4 - (n(5) - 1), "(2 + 3) × 4 − (5 − 1)", 16);
        is(n(12.0) / (n(2.0) * 3.0) + 1000.0, "12 / (2 × 3) + 1,000", 1002.0);
        is(n(-2.0).pow(n(1.0) + 1.0), "(−2) ^ (1 + 1)", 4.0);
        is(n(7).squared().div_down(20) + 1, "(7² / 20, rounded down) + 1", 3);
        is((n(9.0) + 7.0).call("sqrt", f64::sqrt).at_most(3.0), "sqrt(9 + 7), at most 3", 3.0);
    }

    #[test]
    fn whole_numbers_round_as_the_step_says() {
        let quotients = |a: i64| {
            [n(a).div_down(2), n(a).div_up(2), n(a).div_nearest(2), n(a).div_toward_zero(2)]
                .map(|term| term.value())
        };
        assert_eq!((quotients(7), quotients(-7)), ([3, 4, 4, 3], [-4, -3, -3, -3]));
    }

    #[test]
    fn decimals_stay_exact() {
        is(n(Decimal::ratio(11, 10)) * 100 / 8, "1.1 × 100 / 8", Decimal::ratio(1375, 100));
    }

    #[test]
    fn a_silent_term_has_its_value_and_no_text() {
        let term = (Term::new(2, false) + 3).div_up(2).named("x");
        assert!(matches!(term, Term { value: 3, text: Text::Silent }));
    }
}
