//! Wares and promotions in words and tables, for training and the reference.

use crate::calc::report::Line;
use crate::calc::{Table, Unit, Working};
use crate::games::widelands::levels::Attribute;
use crate::games::widelands::promotion::Promotion;
use crate::games::widelands::supplies::raw_wares;
use crate::games::widelands::{Counting, Supplies, Tribe, art};

/// The headers of [`add_raw`]'s cells.
pub const RAW: [&str; 4] = ["Iron ore", "Gold ore", "Coal", "Food"];

/// `1 Long Sword + 2 Fish or Meat`.
pub fn in_words(wares: &[(u8, &str)]) -> String {
    let wares: Vec<String> =
        wares.iter().map(|(amount, name)| format!("{amount} {name}")).collect();
    wares.join(" + ")
}

/// `1 Long Sword; returns 1 Scrap Iron`.
pub fn exchanged(consumed: &[(u8, &str)], returned: &[(u8, &str)]) -> String {
    match returned {
        [] => in_words(consumed),
        _ => format!("{}; returns {}", in_words(consumed), in_words(returned)),
    }
}

/// Adds nothing if the recipes are not known.
pub fn add_raw(line: &mut Line, supplies: Option<Supplies>) {
    for amount in supplies.into_iter().flat_map(|it| [it.iron_ore, it.gold_ore, it.coal, it.food]) {
        line.number(amount, Unit::Plain(1));
    }
}

pub fn promotions(
    id: &str,
    title: &str,
    tribe: &Tribe,
    steps: &[&Promotion],
    counting: Counting,
) -> Table {
    let raw = if tribe.recipes.is_empty() { &[] } else { &RAW[..] };
    let mut table =
        Table::new(id, title, &[&["Promotion", "Building", "Wares", "Seconds"], raw].concat());
    let counting = Counting { recruit: false, ..counting };
    for &step in steps {
        let line = table.line().text(&step.name()).icon(art::attribute(step.attribute));
        line.text(step.building).text(&exchanged(step.consumes, step.returns));
        line.number(f64::from(step.milliseconds) / 1000.0, Unit::Plain(1));
        add_raw(line, raw_wares(tribe, &[step], counting, &mut Working::silent()));
    }
    table
}

/// Every level of a tribe, with its value and where it is trained.
pub fn levels(id: &str, title: &str, tribe: &Tribe) -> Table {
    let mut table = Table::new(id, title, &["Level", "Value", "Building"]);
    for attribute in Attribute::ALL {
        for level in 0..=tribe.hero()[attribute] {
            let step =
                tribe.promotions.iter().find(|it| (it.attribute, it.level) == (attribute, level));
            let line = table.line().text(&format!("{} {level}", attribute.label()));
            line.text(&tribe.value(attribute, level)).text(step.map_or("", |step| step.building));
        }
    }
    table.caption(&format!("Recruiting a soldier takes {}.", in_words(tribe.recruit)));
    table
}
