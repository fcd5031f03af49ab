//! A design's cost by the 2001 strategy guide, whose formula wikis repeat.

use super::Design;
use super::cost::{least_rows, own_points};
use super::tables::Triad;
use crate::calc::{Working, num};

/// The guide's price in minerals, unrounded. Halves and quarters are exact as floats.
pub fn guide_minerals(design: Design, working: &mut Working) -> f64 {
    let strength = |rating, cost| if rating > 0 { rating } else { cost };
    let weapon = strength(design.weapon().attack, design.weapon().cost);
    let armor = strength(design.armor().defense, design.armor().cost);
    let (speed, triad, reactor) =
        (design.chassis().speed, design.chassis().triad, design.reactor());

    let (mut w, mut a) = (weapon as f64, armor as f64);
    if w < a / 2.0 {
        w = times("Weapon, raised by the armor", a, 0.5, working);
    }
    match triad {
        Triad::Land => {}
        Triad::Sea => a = times("Armor at sea", a, 0.5, working),
        Triad::Air => a = times("Armor in the air", a, 2.0, working),
    }
    let divisor = 2_i64 << reactor;
    let formula = format_args!("{} × ({} + {speed}) × 10 / {divisor}", num(w), num(a));
    let mut cost =
        working.float("Formula", formula, w * (a + speed as f64) * 10.0 / divisor as f64);
    if speed == 1 {
        cost = times("Speed 1", cost, 0.5, working);
    }
    if triad == Triad::Sea {
        cost = times("Sea discount", cost, 0.5, working);
    } else if triad == Triad::Air && design.weapon().attack != 0 {
        cost = times("Air discount", cost, 0.25, working);
    }
    let mut points = 0;
    for row in design.abilities() {
        points += own_points(design, design.tables.ability(row)).0;
    }
    if points != 0 {
        cost = times("Abilities, 25% a point", cost, 1.0 + points as f64 / 4.0, working);
    }
    if weapon > 1 && armor > 1 {
        cost = plus_ten("Both weapon and armor", cost, working);
        if triad == Triad::Land && speed > 1 {
            cost = plus_ten("And fast on land", cost, working);
        }
    }
    let least = (10 * least_rows(reactor)) as f64;
    if cost < least && (weapon, armor, speed, reactor) != (1, 1, 1, 1) {
        let formula = format_args!("1.5 × {reactor}, rounded up, × 10");
        cost = working.float("The reactor's minimum", formula, least);
    }
    cost
}

/// The guide does not say how to round.
pub(crate) fn guide_rows(minerals: f64, working: &mut Working) -> i64 {
    let formula = format_args!("{} / 10, rounded up", num(minerals));
    working.whole("Rows", formula, (minerals / 10.0).ceil() as i64)
}

fn times(label: &str, value: f64, factor: f64, working: &mut Working) -> f64 {
    working.float(label, format_args!("{} × {}", num(value), num(factor)), value * factor)
}

fn plus_ten(label: &str, value: f64, working: &mut Working) -> f64 {
    working.float(label, format_args!("{} + 10", num(value)), value + 10.0)
}
