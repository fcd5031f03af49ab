//! `smac/upgrade`.

use super::{DECOMPILED, OPEN_SMACX, RULE_FILES, THINKER, mods, onward, pickers};
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Drawing, Example, Form, Layout, NumberFigure, Sheet, Unit, Work, Working, count,
    input,
};
use crate::games::smac::cost::MOST_ROWS;
use crate::games::smac::{Design, Tables, UpgradeTerms, cost_rows, upgrade_credits};

static CREDITS: NumberFigure =
    NumberFigure::new("credits", "Cost in credits", Unit::WHOLE).word("credits");

pub static CALCULATOR: Calculator = Calculator {
    name: "smac/upgrade",
    title: "Upgrade",
    question: "What does this upgrade cost?",
    icon: Drawing::icon,
    figures: &[CREDITS.spec()],
    examples: &[
        Example {
            label: "Scout to plasma garrison",
            query: "to.armor=plasma-steel-armor&to.abilities=hypnotic-trance",
        },
        Example {
            label: "Before the prototype",
            query: "from.chassis=speeder&from.weapon=laser&to.chassis=speeder&to.weapon=chaos-gun\
                    &vs.prototyped=no",
        },
        Example {
            label: "Which reactor is cheapest?",
            query: "to.weapon=plasma-shard&to.armor=photon-wall&sweep=to.reactor",
        },
    ],
    sources: &[OPEN_SMACX, THINKER, RULE_FILES],
    assumptions: &[
        DECOMPILED,
        "Any two designs are priced, whether or not the game offers that upgrade. Industry, and \
         the old design's reactor and abilities, play no part.",
    ],
    declare: |form| mods::declare(form, declare),
};

fn declare(form: &mut Form, tables: Tables) -> Work {
    form.group("From", Layout::Card, "from.");
    let mut from = pickers::parts(form, &tables, true);
    form.group("To", Layout::Card, "to.");
    let mut to = pickers::parts(form, &tables, true);
    form.group("The new design", Layout::Open, "to.");
    to.abilities = pickers::abilities(form, &tables, true);
    form.group("The new design", Layout::Open, "");
    let prototyped = form.switch(input("prototyped", "Prototyped").default("yes"));
    let nano_factory = form.switch(input("nano_factory", "Nano Factory"));
    form.group("The old design's abilities", Layout::Folded, "from.");
    from.abilities = pickers::abilities(form, &tables, true);

    let terms = UpgradeTerms { prototyped, nano_factory };
    Work::quick(move |out| answer(out, tables.design(from), tables.design(to), terms)).costing(250)
}

fn answer(out: &mut Sheet, from: Design, to: Design, terms: UpgradeTerms) {
    let credits = upgrade_credits(from, to, terms, &mut out.working);
    out.whole(&CREDITS, credits);
    if !out.detailed {
        return;
    }
    out.sentence = format!(
        "Upgrading the {} to the {} costs {}.",
        pickers::in_words(from),
        pickers::in_words(to),
        counted(credits, "credit")
    );
    let price = |to: Design, terms| upgrade_credits(from, to, terms, &mut Working::silent());
    if !terms.prototyped {
        let later = count(price(to, UpgradeTerms { prototyped: true, ..terms }));
        out.note(format!("Once the prototype is built, it costs {later}."));
    }
    if cost_rows(to, &mut Working::silent()) > MOST_ROWS {
        let warning = "This design overflows the game's 255 rows, so the game's price will differ.";
        out.warn("to.weapon", warning.into());
    }
    pickers::check_abilities(out, "to.abilities", to);
    pickers::hint_prices(out, "to.", to, &|to| price(to, terms));
    let mut workshop = onward(&out.link, "smac/unit", &[]);
    workshop.query.set("rules", "game");
    for (label, design) in [("The old design", from), ("The new design", to)] {
        out.action(label, &pickers::with_design(&workshop, "", design));
    }
    mods::show_differences(out, to.tables);
}
