//! A product without rounding on the way, so that rounding a fight up is exact. It also takes one
//! division where decimals take twelve, and a roster fights a million times.

use crate::calc::{Decimal, Working};

/// Ten to the power of each number of places that a fight's product can have.
const SCALES: [i128; 21] = {
    let (mut scales, mut places) = ([1; 21], 1);
    while places < scales.len() {
        scales[places] = 10 * scales[places - 1];
        places += 1;
    }
    scales
};
const BILLIONTHS: usize = Decimal::PLACES as usize;

/// `digits / 10^places`.
#[derive(Clone, Copy)]
pub struct Factor {
    digits: i128,
    places: usize,
}

impl Factor {
    pub const TWO: Self = Self { digits: 2, places: 0 };

    pub fn tenths(tenths: i64) -> Self {
        Self { digits: tenths.into(), places: 1 }
    }

    pub fn to_f64(self) -> f64 {
        self.decimal().to_f64()
    }

    /// To the nearest billionth.
    pub fn decimal(self) -> Decimal {
        Decimal::from_billionths(match self.places.checked_sub(BILLIONTHS) {
            Some(extra) => (self.digits + SCALES[extra] / 2) / SCALES[extra],
            None => self.digits * SCALES[BILLIONTHS - self.places],
        })
    }

    pub fn rounded_up(self) -> Decimal {
        let scale = SCALES[self.places];
        Decimal::whole(((self.digits + scale - 1) / scale) as i64)
    }

    /// Multiplies, and records that as a step. A fight's factors are not negative, and keep far
    /// within 128 bits.
    pub fn product(label: &str, factors: &[Self], working: &mut Working) -> Self {
        let mut product = Self { digits: 1, places: 0 };
        for factor in factors {
            product.digits *= factor.digits;
            product.places += factor.places;
        }
        if working.is_recording() {
            let texts: Vec<String> = factors.iter().map(|f| f.decimal().to_string()).collect();
            working.given(label, format_args!("{}", texts.join(" × ")), product.decimal());
        }
        product
    }
}

impl From<Decimal> for Factor {
    fn from(value: Decimal) -> Self {
        Self { digits: value.billionths(), places: BILLIONTHS }
    }
}
