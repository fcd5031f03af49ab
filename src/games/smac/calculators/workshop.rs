//! What the workshop shows beside a design's price.

use std::sync::Arc;

use super::pickers::with_design;
use crate::calc::report::Grid;
use crate::calc::{Sheet, Table, Unit, Working, count};
use crate::games::smac::cost::predefined_rows;
use crate::games::smac::design::rating;
use crate::games::smac::tables::Section;
use crate::games::smac::{Design, Tables};

/// A design's price in minerals.
type Price<'a> = &'a dyn Fn(Design) -> i64;

/// The better parts that, each on its own, would not raise the price.
pub fn show_bargains(out: &mut Sheet, design: Design, price: Price) {
    let (tables, present) = (design.tables, price(design));
    let mut table =
        Table::new("bargains", "Free or cheaper", &["Part", "Design", "Minerals", "Needs"]);
    for section in [Section::Weapons, Section::Armor, Section::Reactors, Section::Abilities] {
        for row in 0..tables.len(section) {
            let changed = design.with(section, row);
            let minerals = price(changed);
            if minerals <= present && is_better(design, section, row) {
                let line = table.line().text(tables.name(section, row));
                line.text(&format!("{changed}")).whole(minerals).text(tables.needs(section, row));

                line.opens(&with_design(&out.link, "", changed));
            }
        }
    }
    if table.lines.is_empty() {
        out.note("No better part comes free with this design.".into());
    } else {
        table.caption(&format!(
            "Each is one change to your design, which costs {}.",
            count(present)
        ));
        out.show(table);
    }
}

/// Psi, equipment and missiles do other jobs, and are neither better nor worse.
fn is_better(design: Design, section: Section, row: usize) -> bool {
    let Design { tables, blueprint } = design;
    let better = match section {
        Section::Weapons => {
            let (old, new) = (design.weapon(), tables.weapon(row));
            let comparable = old.is_conventional() && new.is_conventional();
            comparable
                && new.attack > old.attack
                && !design.chassis().missile
                && !tables.is_payload(row)
        }
        Section::Armor => (1..tables.armor(row).defense).contains(&design.armor().defense),
        Section::Reactors => row > blueprint.reactor,
        _ => {
            let has_room = blueprint.abilities.count_ones() < 2;
            has_room && !blueprint.has(section, row) && design.bars(row).is_none()
        }
    };
    better && tables.is_available(section, row)
}

pub fn show_grid(out: &mut Sheet, design: Design, price: Price) {
    let Design { tables, blueprint } = design;
    let (mut rows, mut columns, mut values) = (Vec::new(), Vec::new(), Vec::new());
    for armor in 0..tables.len(Section::Armor) {
        // Columns are many, so a name is added only to tell equal ratings apart.
        let mut label = rating(tables.armor(armor).defense);
        if columns.contains(&label) {
            let word = tables.name(Section::Armor, armor).split(' ').next().unwrap_or_default();
            label = format!("{label} {word}");
        }
        columns.push(label);
    }
    for weapon in 0..tables.len(Section::Weapons) {
        let attack = rating(tables.weapon(weapon).attack);
        rows.push(format!("{} ({attack})", tables.name(Section::Weapons, weapon)));
        for armor in 0..columns.len() {
            let cell = design.with(Section::Weapons, weapon).with(Section::Armor, armor);
            values.push(price(cell) as f64);
        }
    }
    let weapons = tables.choices(Section::Weapons);
    let armors = tables.choices(Section::Armor);
    let link = with_design(&out.link, "", design);
    let mut caption = format!(
        "Minerals for your own design: {}, {}",
        tables.name(Section::Chassis, blueprint.chassis),
        tables.name(Section::Reactors, blueprint.reactor)
    );
    for name in tables.ability_names(blueprint.abilities) {
        caption = format!("{caption}, {name}");
    }
    caption.push('.');
    out.show(Grid {
        id: "weapons-and-armor".into(),
        lead: false,
        title: "Every weapon and armor".into(),
        caption,
        corner: "Weapon \\ Armor",
        rows,
        columns,
        values,
        unit: Unit::WHOLE,
        current: Some((blueprint.weapon, blueprint.armor)),
        link: Arc::new(move |weapon, armor| {
            let mut link = link.clone();
            link.query.set("weapon", &weapons[weapon].key).set("armor", &armors[armor].key);
            link
        }),
    });
}

pub fn show_predefined(
    out: &mut Sheet,
    tables: &Tables,
    chosen: Option<usize>,
    brood_pit: bool,
    row_size: i64,
) {
    let mut table = Table::new(
        "predefined",
        "Predefined units",
        &["Unit", "Design", "Minerals", "Price", "Needs"],
    );
    let kept = ["rules", "industry", "output", "map", "player", "runaway_leader", "human_leads"];
    let mut link = super::onward(&out.link, "smac/unit", &kept);
    if let (Some(difficulty), "computer") =
        (out.link.query.get("difficulty"), &*link.query.text("player"))
    {
        link.query.set_raw("difficulty", difficulty);
    }
    for row in 0..tables.len(Section::Units) {
        let (unit, key) = (tables.predefined(row), tables.key(Section::Units, row));
        let minerals = row_size * predefined_rows(tables, row, brood_pit, &mut Working::silent());
        out.hint("unit", &key, format!("costs {}", count(minerals)));
        let line = table.line().text(tables.name(Section::Units, row));
        line.text(&format!("{}", tables.design(unit.blueprint))).whole(minerals);
        line.text(if unit.fixed_rows.is_some() { "fixed" } else { "by formula" });
        line.text(tables.needs(Section::Units, row));
        line.mark_if(chosen == Some(row), "yours").opens(&link.with("unit", &key));
    }
    table.folded();
    out.show(table);
}
