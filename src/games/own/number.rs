//! A formula's numbers: exact fractions while they fit, and floats after that.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul};

use crate::calc::typed::LARGEST;
use crate::calc::{Decimal, Unit};

type Fraction = Ratio<i128>;

/// The crate rounds and negates without checks, which parts below this leave room for.
const ROOM: u128 = 1 << 126;
/// Up to here, a float holds every whole number.
const WHOLE_FLOATS: f64 = (1_u64 << 53) as f64;
const MOST_PLACES: u8 = 20;

/// Always finite.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Exact(Fraction),
    Float(f64),
}

/// Why arithmetic has no result.
#[derive(Clone, Copy, Debug)]
pub enum Undefined {
    Division,
    Root(Number),
    Logarithm(Number),
    Power(Number),
    Infinite,
}

pub type Outcome = Result<Number, Undefined>;

impl Number {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(value: i64) -> Self {
        Self::Exact(Fraction::new_raw(value as i128, 1))
    }

    /// The digits before a point, and those after it.
    pub fn from_digits(whole: &str, places: &str) -> Outcome {
        let places = places.trim_end_matches('0');
        let (mut kept, mut dropped) = (0_i128, 0);
        for digit in whole.bytes().chain(places.bytes()) {
            match kept.checked_mul(10).and_then(|tens| tens.checked_add((digit - b'0').into())) {
                Some(longer) if dropped == 0 => kept = longer,
                _ => dropped += 1,
            }
        }
        let scale = 10_i128.checked_pow(places.len() as u32).filter(|_| dropped == 0);
        let rough = || kept as f64 * 10_f64.powf(f64::from(dropped) - places.len() as f64);
        Self::exact_or(scale.map(|scale| Fraction::new(kept, scale)), rough)
    }

    /// A whole float is exact again, so that `log2(8) / 10` is three tenths.
    pub fn float(value: f64) -> Outcome {
        if !value.is_finite() {
            Err(Undefined::Infinite)
        } else if value == value.trunc() && value.abs() <= WHOLE_FLOATS {
            Ok(Self::whole(value as i64))
        } else {
            Ok(Self::Float(value))
        }
    }

    fn exact_or(exact: Option<Fraction>, rough: impl FnOnce() -> f64) -> Outcome {
        let fits = |f: &Fraction| f.numer().unsigned_abs().max(f.denom().unsigned_abs()) < ROOM;
        exact.filter(fits).map_or_else(|| Self::float(rough()), |exact| Ok(Self::Exact(exact)))
    }

    fn fraction(self) -> Option<Fraction> {
        match self {
            Self::Exact(fraction) => Some(fraction),
            Self::Float(_) => None,
        }
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(fraction) => *fraction.numer() as f64 / *fraction.denom() as f64,
            Self::Float(value) => value,
        }
    }

    /// To the nearest billionth; `None` past 10^15.
    pub fn to_decimal(self) -> Option<Decimal> {
        let billionths = self.times(Self::whole(Decimal::SCALE as i64)).and_then(Self::round);
        Some(Decimal::from_billionths(match billionths.ok().filter(|_| self.is_in_range())? {
            Self::Exact(whole) => *whole.numer(),
            Self::Float(whole) => whole as i128,
        }))
    }

    /// Whether an input or a figure can be this large.
    pub fn is_in_range(self) -> bool {
        self.abs() <= Self::whole(LARGEST)
    }

    pub fn is_whole(self) -> bool {
        self.fraction().map_or_else(|| self.to_f64().fract() == 0.0, |exact| exact.is_integer())
    }

    pub fn plus(self, other: Self) -> Outcome {
        let exact = || self.fraction()?.checked_add(&other.fraction()?);
        Self::exact_or(exact(), || self.to_f64() + other.to_f64())
    }

    pub fn times(self, other: Self) -> Outcome {
        let exact = || self.fraction()?.checked_mul(&other.fraction()?);
        Self::exact_or(exact(), || self.to_f64() * other.to_f64())
    }

    pub fn over(self, divisor: Self) -> Outcome {
        if divisor == Self::ZERO {
            return Err(Undefined::Division);
        }
        let exact = || self.fraction()?.checked_mul(&divisor.fraction()?.recip());
        Self::exact_or(exact(), || self.to_f64() / divisor.to_f64())
    }

    pub fn power(self, exponent: Self) -> Outcome {
        if self == Self::ZERO && exponent < Self::ZERO {
            return Err(Undefined::Division);
        }
        if self < Self::ZERO && !exponent.is_whole() {
            return Err(Undefined::Power(self));
        }
        let whole = exponent.fraction().filter(Fraction::is_integer).map(|whole| *whole.numer());
        let exact = || {
            let (base, whole) = (self.abs().fraction()?, whole?);
            let base = if whole < 0 { base.recip() } else { base };
            let times = u32::try_from(whole.unsigned_abs()).ok()?;
            let (numer, denom) = base.into_raw();
            Some(Fraction::new_raw(numer.checked_pow(times)?, denom.checked_pow(times)?))
        };
        let size = Self::exact_or(exact(), || self.abs().to_f64().powf(exponent.to_f64()))?;
        Ok(if self < Self::ZERO && whole.is_some_and(|whole| whole % 2 != 0) {
            -size
        } else {
            size
        })
    }

    /// The root of a square is exact: `sqrt(1.21)` is 1.1.
    pub fn sqrt(self) -> Outcome {
        if self < Self::ZERO {
            return Err(Undefined::Root(self));
        }
        let root = |square: i128| Some(square.isqrt()).filter(|root| root * root == square);
        let exact = || {
            let (numer, denom) = self.fraction()?.into_raw();
            Some(Fraction::new_raw(root(numer)?, root(denom)?))
        };
        Self::exact_or(exact(), || self.to_f64().sqrt())
    }

    pub fn logarithm(self, of_float: fn(f64) -> f64) -> Outcome {
        if self <= Self::ZERO {
            return Err(Undefined::Logarithm(self));
        }
        Self::float(of_float(self.to_f64()))
    }

    pub fn floor(self) -> Outcome {
        Self::exact_or(self.fraction().map(|exact| exact.floor()), || self.to_f64().floor())
    }

    pub fn ceil(self) -> Outcome {
        (-self).floor().map(Neg::neg)
    }

    /// Halves go away from zero.
    pub fn round(self) -> Outcome {
        Self::exact_or(self.fraction().map(|exact| exact.round()), || self.to_f64().round())
    }

    pub fn abs(self) -> Self {
        if self < Self::ZERO { -self } else { self }
    }

    /// The decimal places that show this many of its digits, and never fewer than two.
    pub fn places_for(self, digits: u8) -> u8 {
        let size = self.abs().to_f64();
        let shows_them =
            |places: &u8| size * 10_f64.powi(i32::from(places + 1) - i32::from(digits)) >= 1.0;
        (2..MOST_PLACES).find(shows_them).unwrap_or(MOST_PLACES)
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact(fraction) => Self::Exact(-fraction),
            Self::Float(value) => Self::Float(-value),
        }
    }
}

impl From<Decimal> for Number {
    fn from(value: Decimal) -> Self {
        Self::Exact(Fraction::new(value.billionths(), Decimal::SCALE))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Exact(own), Self::Exact(other)) => Some(own.cmp(other)),
            _ => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }
}

/// In full if it ends within nine places, and else to seven digits.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction().filter(|exact| Decimal::SCALE % exact.denom() == 0) {
            Some(exact) if self.is_in_range() => {
                Decimal::from_billionths(exact.numer() * (Decimal::SCALE / exact.denom())).fmt(f)
            }
            _ => Unit::Plain(self.places_for(7)).show(self.to_f64()).fmt(f),
        }
    }
}

impl fmt::Display for Undefined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Division => f.write_str("divides by zero"),
            Self::Root(of) => write!(f, "takes the root of {of}, which is below 0"),
            Self::Logarithm(of) => write!(f, "takes the logarithm of {of}, which is not above 0"),
            Self::Power(of) => {
                write!(f, "raises {of}, which is below 0, to a power with a fraction")
            }
            Self::Infinite => f.write_str("grows too large to work out"),
        }
    }
}
