//! A design in a form and in a link.

use crate::calc::{Choice, Form, Link, Sheet, count, input};
use crate::games::smac::design::{Blueprint, rating};
use crate::games::smac::tables::Section;
use crate::games::smac::{Design, Tables};

/// Each section that a design draws on, with its input's key and label.
const SLOTS: [(Section, &str, &str); 5] = [
    (Section::Chassis, "chassis", "Chassis"),
    (Section::Weapons, "weapon", "Weapon"),
    (Section::Armor, "armor", "Armor"),
    (Section::Reactors, "reactor", "Reactor"),
    (Section::Abilities, "abilities", "Abilities"),
];

/// A design's chassis, weapon, armor and reactor.
pub fn parts(form: &mut Form, tables: &Tables, active: bool) -> Blueprint {
    let mut blueprint = Blueprint::default();
    for &(section, key, label) in &SLOTS[..4] {
        let mut choices = tables.choices(section);
        for (row, choice) in choices.iter_mut().enumerate() {
            describe(choice, tables, section, row);
        }
        let row = form.choice(input(key, label).only_if(active), choices);
        blueprint = blueprint.with(section, row);
    }
    blueprint
}

fn describe(choice: &mut Choice, tables: &Tables, section: Section, row: usize) {
    const REACTORS: [&str; 4] = ["fission", "fusion", "quantum", "singularity"];
    match section {
        Section::Chassis => {
            let chassis = tables.chassis(row);
            choice.detail = format!("{}, speed {}", chassis.triad.name(), chassis.speed);
        }
        Section::Weapons => match tables.weapon(row).attack {
            0 => choice.detail = "equipment".into(),
            attack => choice.detail = format!("attack {}", rating(attack)),
        },
        Section::Armor => choice.detail = format!("defense {}", rating(tables.armor(row).defense)),
        _ => choice.aliases = &REACTORS[row..=row],
    }
}

/// A design's abilities, as bits.
pub fn abilities(form: &mut Form, tables: &Tables, active: bool) -> u32 {
    let (section, key, label) = SLOTS[4];
    let rows = form.set(input(key, label).only_if(active), tables.choices(section));
    rows.iter().fold(0, |bits, row| bits | 1 << row)
}

/// The row of a predefined unit, unless the design is the player's own.
pub fn predefined(form: &mut Form, tables: &Tables, active: bool) -> Option<usize> {
    let mut choices = tables.choices(Section::Units);
    choices.insert(0, Choice::new("custom", "Your own design"));
    form.choice(input("unit", "Unit").only_if(active), choices).checked_sub(1)
}

/// `link` with this design under `prefix`.
pub fn with_design(link: &Link, prefix: &str, design: Design) -> Link {
    let mut link = link.clone();
    link.query.remove("unit").remove("brood_pit");
    for (section, key, _) in SLOTS {
        let mut keys = Vec::new();
        for row in 0..design.tables.len(section) {
            if design.blueprint.has(section, row) {
                keys.push(design.tables.key(section, row));
            }
        }
        let key = format!("{prefix}{key}");
        if keys.is_empty() {
            link.query.remove(&key)
        } else {
            link.query.set_raw(&key, &keys.join(","))
        };
    }
    link
}

/// Puts beside each part in the pickers the price with that part.
pub fn hint_prices(out: &mut Sheet, prefix: &str, design: Design, price: &dyn Fn(Design) -> i64) {
    for (section, key, _) in SLOTS {
        let key = format!("{prefix}{key}");
        for row in 0..design.tables.len(section) {
            let hint = match section {
                Section::Abilities if design.bars(row).is_some() => "not allowed".into(),
                _ => format!("costs {}", count(price(design.with(section, row)))),
            };
            out.hint(&key, &design.tables.key(section, row), hint);
        }
    }
}

/// Warns of abilities that the workshop would not give this design.
pub fn check_abilities(out: &mut Sheet, key: &str, design: Design) {
    for row in design.abilities() {
        if let Some(why) = design.bars(row) {
            let name = design.tables.name(Section::Abilities, row);
            out.warn(key, format!("The game would not allow {name} here: it is {why}."));
        }
    }
    if design.blueprint.abilities.count_ones() > 2 {
        let warning = "The game allows one ability, or two after Neural Grafting.";
        out.warn(key, warning.into());
    }
}

/// `4-3-2 Speeder (Particle Impactor, Plasma Steel Armor, Drop Pods)`.
pub fn in_words(design: Design) -> String {
    let Design { tables, blueprint } = design;
    let mut parts = format!(
        "{}, {}",
        tables.name(Section::Weapons, blueprint.weapon),
        tables.name(Section::Armor, blueprint.armor)
    );
    for name in tables.ability_names(blueprint.abilities) {
        parts = format!("{parts}, {name}");
    }
    format!("{design} {} ({parts})", tables.name(Section::Chassis, blueprint.chassis))
}
