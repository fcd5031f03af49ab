//! Tables of buildings, wares and times.

use super::{Plan, Prospects};
use crate::calc::{Sheet, Unit, Working};
use crate::games::widelands::calculators::inputs::set_levels;
use crate::games::widelands::training::between;
use crate::games::widelands::tribe::Attribute;
use crate::games::widelands::{Levels, Training, Tribe};

pub fn steps(out: &mut Sheet, cost: &Training) {
    if cost.steps == 0 {
        return;
    }
    let table =
        out.table("promotions", "The promotions", &["Promotion", "Building", "Wares", "Seconds"]);
    let (mut consumed, mut returned) = (Vec::new(), Vec::new());
    for step in &cost.promotions {
        let line = table.line().text(&step.name()).text(step.building);
        line.text(&wares(step.consumes, step.returns));
        line.number(f64::from(step.milliseconds) / 1000.0, Unit::Plain(1));
        add_up(&mut consumed, step.consumes);
        add_up(&mut returned, step.returns);
    }
    if cost.steps > 1 {
        table.caption(&format!("In all: {}.", wares(&consumed, &returned)));
    }
}

pub fn whole_table(out: &mut Sheet, tribe: &Tribe) {
    let title = format!("All {} training", tribe.noun);
    let table = out.table("levels", &title, &["Level", "Value", "Building"]).folded();
    for attribute in Attribute::ALL {
        let untrained = table.line().text(&format!("{} 0", attribute.label()));
        untrained.text(&tribe.value(attribute, 0)).text("");
        for step in tribe.promotions.iter().filter(|step| step.attribute == attribute) {
            let line = table.line().text(&step.name());
            line.text(&tribe.value(attribute, step.level)).text(step.building);
        }
    }
    table.caption(&format!("Recruiting a soldier takes {}.", wares(tribe.recruit, &[])));
}

pub fn heroes(out: &mut Sheet, plan: &Plan, prospects: &Prospects) {
    let mut link = out.link.clone();
    set_levels(&mut link, "from.", Levels::ROOKIE);
    link.query.remove("hp").set("enemy.tribe", plan.enemy.key);
    let headers = ["Tribe", "Promotions", "Wares", "Seconds", "Chance"];
    let table = out.table("heroes", "What a hero costs each tribe", &headers);
    let enemy = plan.enemy.long_name(plan.enemy_levels);
    table.caption(&format!("From a rookie. The chance is the hero’s against the {enemy}."));
    for (tribe, &win) in plan.rules.tribes().iter().zip(prospects.heroes()) {
        let cost = between(tribe, Levels::ROOKIE, tribe.hero(), &mut Working::silent());
        link.query.set("tribe", tribe.key);
        set_levels(&mut link, "to.", tribe.hero());
        let line = table.line().text(tribe.name).opens(&link).whole(cost.steps.into());
        line.whole(cost.wares.into()).number(cost.seconds, Unit::Plain(1));
        line.number(win, Unit::Chance(1)).mark_if(tribe.key == plan.tribe.key, "yours");
    }
}

fn add_up(totals: &mut Vec<(u8, &'static str)>, wares: &[(u8, &'static str)]) {
    for &(amount, name) in wares {
        match totals.iter_mut().find(|total| total.1 == name) {
            Some(total) => total.0 += amount,
            None => totals.push((amount, name)),
        }
    }
}

/// `1 Long Sword + 2 Fish or Meat; returns 1 Scrap Iron`.
fn wares(consumed: &[(u8, &str)], returned: &[(u8, &str)]) -> String {
    let mut text = String::new();
    for (opening, wares) in [("", consumed), ("; returns ", returned)] {
        for (at, (amount, name)) in wares.iter().enumerate() {
            text += &format!("{}{amount} {name}", if at == 0 { opening } else { " + " });
        }
    }
    text
}
