//! A product without rounding on the way, so that rounding a fight up is exact. It also takes one
//! division where decimals take twelve, and a roster fights a million times.

use crate::calc::{Decimal, Working};

/// `digits / scale`.
#[derive(Clone, Copy)]
pub struct Factor {
    digits: i128,
    scale: i128,
}

impl Factor {
    pub const TWO: Self = Self { digits: 2, scale: 1 };

    pub fn tenths(tenths: i64) -> Self {
        Self { digits: tenths.into(), scale: 10 }
    }

    pub fn to_f64(self) -> f64 {
        self.digits as f64 / self.scale as f64
    }

    fn decimal(self) -> Decimal {
        Decimal::from_billionths(self.digits * Decimal::SCALE / self.scale)
    }
}

impl From<Decimal> for Factor {
    fn from(value: Decimal) -> Self {
        Self { digits: value.billionths(), scale: Decimal::SCALE }
    }
}

/// Of a fight's factors, which are not negative and keep it far within 128 bits.
#[derive(Clone, Copy)]
pub struct Product(Factor);

impl Product {
    /// Multiplies, and records that as a step.
    pub fn of(label: &str, factors: &[Factor], working: &mut Working) -> Self {
        let mut product = Factor { digits: 1, scale: 1 };
        for factor in factors {
            product.digits *= factor.digits;
            product.scale *= factor.scale;
        }
        if working.is_recording() {
            let texts: Vec<String> = factors.iter().map(|f| f.decimal().to_string()).collect();
            working.given(label, format_args!("{}", texts.join(" × ")), Self(product).nearest());
        }
        Self(product)
    }

    /// To the nearest billionth.
    pub fn nearest(self) -> Decimal {
        let Factor { digits, scale } = self.0;
        Decimal::from_billionths((digits * Decimal::SCALE + scale / 2) / scale)
    }

    pub fn rounded_up(self) -> Decimal {
        let Factor { digits, scale } = self.0;
        Decimal::whole(((digits + scale - 1) / scale) as i64)
    }
}
