//! Goods by quality: choosing one, pricing them, and finding the best buy.

use crate::calc::{Choice, Decimal, Form, Layout, Range, Unit, input};

pub const QUALITIES: [&str; 8] = ["Q0", "Q1", "Q2", "Q3", "Q4", "Q5", "Q6", "Q7"];
pub const MONEY: Unit = Unit::Plain(4);

/// A number for some of the qualities from Q0 to Q7.
pub type ByQuality = [Option<f64>; 8];

/// The first `count` qualities, from Q0.
pub fn qualities(count: usize) -> Vec<Choice> {
    let mut choices = Vec::new();
    for label in &QUALITIES[..count] {
        let aliases: &[&str] = if choices.is_empty() { &["none"] } else { &[] };
        choices.push(Choice::new(&label[1..], label).aliases(aliases));
    }
    choices
}

/// Of the first `count` qualities. Bare hands have no price.
pub fn weapon_prices(form: &mut Form, count: usize) -> ByQuality {
    form.group("Weapon prices", Layout::Folded, "price.");
    prices(form, "weapon", count)
}

pub fn food_prices(form: &mut Form) -> ByQuality {
    form.group("Food prices", Layout::Folded, "food.");
    prices(form, "food", QUALITIES.len())
}

fn prices(form: &mut Form, good: &str, count: usize) -> ByQuality {
    let mut prices = [None; 8];
    for (label, price) in QUALITIES[..count].iter().zip(&mut prices).skip(1) {
        let field = input(&label.to_ascii_lowercase(), &format!("Price of {label} {good}"));
        *price = form.optional(field, Range::above_zero(1_000_000)).map(Decimal::to_f64);
    }
    prices
}

/// The quality with the greatest value; of equals, the lowest.
pub fn best(values: &ByQuality) -> Option<usize> {
    let mut best = 0;
    for (quality, value) in values.iter().enumerate() {
        if *value > values[best] {
            best = quality;
        }
    }
    values[best].map(|_| best)
}

/// Goes below a table of weapons.
pub fn caption(best: Option<usize>) -> &'static str {
    match best {
        Some(_) => "Damage for the money is the damage for each 1 that you spend.",
        None => "Type weapon prices to see the damage for the money.",
    }
}

/// `a Q5 weapon`, for a sentence.
pub fn armament(quality: usize) -> String {
    if quality == 0 { "bare hands".into() } else { format!("a {} weapon", QUALITIES[quality]) }
}
