//! What the game charges for a design, in rows of minerals.

use super::Design;
use super::tables::{Ability, Section, Tables, Triad, Weapon};
use crate::calc::Working;

/// The game keeps a design's rows in one byte.
pub(crate) const MOST_ROWS: i64 = 255;

/// A design's cost in rows. Above 255 the game's own figure wraps around, and this one does not.
pub fn cost_rows(design: Design, working: &mut Working) -> i64 {
    let weapon = design.weapon();
    if design.chassis().missile && weapon.attack >= Weapon::PLANET_BUSTER {
        let formula = format_args!("the weapon's cost, whatever else the missile has");
        return working.whole("Planet Buster", formula, weapon.cost);
    }
    let body = body(design, working);
    if design.blueprint.abilities == 0 {
        return body;
    }
    let points = ability_points(design, working);
    let formula = format_args!("{body} × (4 + {points}) / 4, to the nearest row");
    working.whole("With abilities", formula, nearest(body * (4 + points), 4))
}

/// Halves go upward.
fn nearest(dividend: i64, divisor: i64) -> i64 {
    (dividend + divisor / 2) / divisor
}

/// The rows before abilities. Every figure here is a part's cost, and not its strength.
fn body(design: Design, working: &mut Working) -> i64 {
    let (weapon, triad, reactor) = (design.weapon(), design.chassis().triad, design.reactor());
    let (mut w, mut a, mut c) = (weapon.cost, design.armor().cost, design.chassis().cost);
    let mixed = w > 1 && a > 1;
    let formula = format_args!("weapon {w}, armor {a}, chassis {c}, reactor {reactor}");
    working.step("Costs of the parts", formula, format_args!(""));

    if triad == Triad::Sea {
        a = working.whole("Armor at sea", format_args!("{a} / 2, rounded down"), a / 2);
        c = working.whole("Chassis at sea", format_args!("{c} + {reactor}"), c + reactor);
    } else if triad == Triad::Air {
        let twice = 2 * reactor;
        if a > 1 {
            a = working.whole("Armor in the air", format_args!("{a} × 2 × {reactor}"), a * twice);
        }
        c = working.whole("Chassis in the air", format_args!("{c} + 2 × {reactor}"), c + twice);
    }
    if w <= a / 2 {
        let formula = format_args!("{a} / 2, rounded down, + 1");
        w = working.whole("Weapon, raised by the armor", formula, a / 2 + 1);
    }
    if w == 1 && a == 1 && c == 1 && reactor == 1 {
        return working.whole("Scout", format_args!("every part is 1"), 1);
    }

    let divisor = 2 << reactor;
    let formula = format_args!("{w} × ({a} + {c}) / {divisor}, to the nearest row");
    let mut rows = working.whole("Rows", formula, nearest(w * (a + c), divisor));
    if c == 1 {
        let formula = format_args!("{rows} / 2, rounded down, + 1");
        rows = working.whole("Infantry discount", formula, rows / 2 + 1);
    }
    if mixed {
        rows = working.whole("Both weapon and armor", format_args!("{rows} + 1"), rows + 1);
        if triad == Triad::Land && c > 1 {
            rows = working.whole("And fast on land", format_args!("{rows} + 1"), rows + 1);
        }
    }
    if triad == Triad::Sea && weapon.mode != Weapon::PROBE {
        rows =
            working.whole("Sea discount", format_args!("{rows} / 2, rounded up"), (rows + 1) / 2);
    } else if triad == Triad::Air {
        let by = if weapon.mode <= Weapon::MISSILE { 4 } else { 2 };
        rows =
            working.whole("Air discount", format_args!("{rows} / {by}, rounded down"), rows / by);
    }
    let least = least_rows(reactor);
    if rows < least {
        let formula = format_args!("1.5 × {reactor}, rounded up");
        rows = working.whole("The reactor's minimum", formula, least);
    }
    rows
}

pub(crate) fn least_rows(reactor: i64) -> i64 {
    2 * reactor - reactor / 2
}

/// Each point adds a quarter.
fn ability_points(design: Design, working: &mut Working) -> i64 {
    let mut points = 0;
    let mut on_land = 0;
    for row in design.abilities() {
        let (ability, name) =
            (design.tables.ability(row), design.tables.name(Section::Abilities, row));
        let (own, rule) = own_points(design, ability);
        let second = if points != 0 { " + 1 for following a paid ability" } else { "" };
        let formula = format_args!("{points} points so far + {own}{rule}{second}");
        points = working.whole(name, formula, points + own + i64::from(points != 0));
        let dearer = design.chassis().triad == Triad::Land && ability.has(Ability::DEARER_ON_LAND);
        on_land += i64::from(dearer);
    }
    if on_land > 0 {
        let formula = format_args!("{points} + {on_land}");
        points = working.whole("Dearer on land", formula, points + on_land);
    }
    points
}

/// With the rule that gives them, in words.
pub(crate) fn own_points(design: Design, ability: Ability) -> (i64, &'static str) {
    let (w, a, c) = (design.weapon().cost, design.armor().cost, design.chassis().cost);
    match ability.code {
        // An armor that costs 0 crashes the game; the decompilation counts no points.
        -1 => (w.checked_div(a).unwrap_or(0).min(2), " (weapon / armor, at most 2)"),
        -2 => (w - 1, " (weapon − 1)"),
        -3 => (a - 1, " (armor − 1)"),
        -4 => (c - 1, " (chassis − 1)"),
        -5 => (w + a - 2, " (weapon + armor − 2)"),
        -6 => (w + c - 2, " (weapon + chassis − 2)"),
        -7 => (a + c - 2, " (armor + chassis − 2)"),
        code => (code.max(0), ""),
    }
}

/// The rows that a design's prototype costs on top of [`cost_rows`].
pub fn prototype_rows(design: Design, working: &mut Working) -> i64 {
    let mut plain = design;
    plain.blueprint.abilities = 0;
    let rows = cost_rows(plain, &mut Working::silent());
    let percent = design.tables.prototype_percent(design.chassis().triad);
    let formula = format_args!("{percent}% of the {rows} without abilities, to the nearest row");
    working.whole("Prototype surcharge", formula, nearest(rows * percent, 100))
}

/// A predefined unit's cost in rows.
pub(crate) fn predefined_rows(
    tables: &Tables,
    row: usize,
    brood_pit: bool,
    working: &mut Working,
) -> i64 {
    let unit = tables.predefined(row);
    let design = tables.design(unit.blueprint);
    let rows = match unit.fixed_rows {
        Some(rows) => working.whole("Rows", format_args!("fixed in the rule file"), rows),
        None => cost_rows(design, working),
    };
    if brood_pit && design.weapon().attack < 0 {
        return working.whole(
            "Brood Pit",
            format_args!("{rows} × 3 / 4, rounded down"),
            rows * 3 / 4,
        );
    }
    rows
}
