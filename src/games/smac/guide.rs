//! A design's cost by the 2001 strategy guide, whose formula wikis repeat.

use super::cost::{least_rows, own_points};
use super::design::Design;
use super::tables::Triad;
use crate::calc::Working;

/// The guide's price in minerals, unrounded. Halves and quarters are exact as floats.
pub fn guide_minerals(design: Design, working: &mut Working) -> f64 {
    let strength = |rating, cost| if rating > 0 { rating } else { cost };
    let weapon = strength(design.weapon().attack, design.weapon().cost);
    let armor = strength(design.armor().defense, design.armor().cost);
    let (speed, triad, reactor) =
        (design.chassis().speed, design.chassis().triad, design.reactor());

    let n = working.terms();
    let (mut w, mut a) = (weapon as f64, armor as f64);
    if w < a / 2.0 {
        w = working.show("Weapon, raised by the armor", n(a) / 2.0);
    }
    match triad {
        Triad::Land => {}
        Triad::Sea => a = working.show("Armor at sea", n(a) / 2.0),
        Triad::Air => a = working.show("Armor in the air", n(a) * 2.0),
    }
    let divisor = f64::from(2 << reactor);
    let mut cost = working.show("Formula", n(w) * (n(a) + speed as f64) * 10.0 / divisor);
    if speed == 1 {
        cost = working.show("Speed 1", n(cost) / 2.0);
    }
    if triad == Triad::Sea {
        cost = working.show("Sea discount", n(cost) / 2.0);
    } else if triad == Triad::Air && design.weapon().attack != 0 {
        cost = working.show("Air discount", n(cost) / 4.0);
    }
    let own = |row| own_points(design, design.tables.ability(row), working).value();
    let points: i64 = design.abilities().map(own).sum();
    if points != 0 {
        cost = working.show("Abilities, 25% a point", n(cost) * (n(1.0) + n(points as f64) / 4.0));
    }
    if weapon > 1 && armor > 1 {
        cost = working.show("Both weapon and armor", n(cost) + 10.0);
        if triad == Triad::Land && speed > 1 {
            cost = working.show("And fast on land", n(cost) + 10.0);
        }
    }
    let least = (least_rows(reactor, working) * 10).convert(|minerals| minerals as f64);
    if cost < least.value() && (weapon, armor, speed, reactor) != (1, 1, 1, 1) {
        cost = working.show("The reactor's minimum", least);
    }
    cost
}

/// The guide does not say how to round.
pub(crate) fn guide_rows(minerals: f64, working: &mut Working) -> i64 {
    let rows = working.terms()(minerals) / 10.0;
    working.show("Rows", rows.then("rounded up", |rows| rows.ceil() as i64))
}
