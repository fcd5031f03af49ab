//! Inputs that several calculators have, and links to a duel.

use crate::calc::{Choice, Form, Link, Range, input};
use crate::games::widelands::healing::Building;
use crate::games::widelands::tribe::Attribute;
use crate::games::widelands::{Levels, Rules, Soldier, Tribe};

const RULES: [(Rules, &str, &str); 3] = [
    (Rules::V1_3, "1.3", "Version 1.1 to 1.3"),
    (Rules::Build18, "build18", "Build 18"),
    (Rules::Wiki, "wiki", "Old wiki page"),
];

pub fn rules(form: &mut Form) -> Rules {
    form.pick(input("rules", "Rules").rule_set(), &RULES)
}

pub fn tribe_choices(tribes: &[Tribe]) -> Vec<Choice> {
    tribes.iter().map(|tribe| Choice::new(tribe.key, tribe.name)).collect()
}

pub fn tribe(form: &mut Form, tribes: &[Tribe]) -> Tribe {
    tribes[form.choice(input("tribe", "Tribe"), tribe_choices(tribes))]
}

/// One level, from `least` to the tribe's highest, captioned with its value.
pub fn level(form: &mut Form, tribe: &Tribe, attribute: Attribute, least: u8, default: u8) -> u8 {
    let (what, most) = (attribute.key(), tribe.hero()[attribute]);
    let refusal = match least {
        0 => tribe.limit(attribute),
        _ => format!("Give a level from {least} to {most}: training never lowers {what}."),
    };
    let level = input(what, attribute.label()).default_whole(default.into()).out_of_range(refusal);
    let level = form.level(level, least, most);
    form.caption(tribe.value(attribute, level));
    level
}

pub fn levels(form: &mut Form, tribe: &Tribe, least: Levels, default: Levels) -> Levels {
    let mut levels = least;
    for attribute in Attribute::ALL {
        levels[attribute] = level(form, tribe, attribute, least[attribute], default[attribute]);
    }
    levels
}

/// The input `hp`. An empty `default` stands for full health.
pub fn wounded(form: &mut Form, soldier: Soldier, default: &str) -> Soldier {
    let hp = input("hp", "Current health").default(default).placeholder("full");
    let hp = hp.out_of_range(soldier.health_limit());
    let health = form.optional(hp, Range::whole(1, soldier.max_health.into()));
    Soldier { health: health.map_or(soldier.max_health, |hp| hp.floor() as u32), ..soldier }
}

/// A building, with its healing rate beside it.
pub fn building_choice(building: &Building, rules: Rules) -> Choice {
    Choice::new(building.key, building.name).detail(format!("{} a second", building.rate(rules)))
}

/// Writes levels into a link, leaving out those that are 0.
pub fn set_levels(link: &mut Link, prefix: &str, levels: Levels) {
    for attribute in Attribute::ALL {
        let key = format!("{prefix}{}", attribute.key());
        match levels[attribute] {
            0 => link.query.remove(&key),
            level => link.query.set_whole(&key, level.into()),
        };
    }
}

/// The duel of two soldiers, under the rules and with the own tribe of `inputs`.
pub fn duel_link(inputs: &Link, sides: [(&Tribe, Levels); 2]) -> Link {
    let mut link = inputs.clone();
    link.calculator = super::duel::CALCULATOR.name.into();
    link.query.retain(|key| key == "rules" || key.starts_with("own."));
    for (prefix, (tribe, levels)) in ["a.", "b."].into_iter().zip(sides) {
        link.query.set(&format!("{prefix}tribe"), tribe.key);
        set_levels(&mut link, prefix, levels);
    }
    link
}
