//! `smac/hurry`.

use super::{DECOMPILED, OPEN_SMACX, THINKER, amount, mods};
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Drawing, Example, Form, Layout, NumberFigure, Range, Sheet, Unit, Work, Working,
    count, input,
};
use crate::games::smac::production::turns;
use crate::games::smac::{Hurry, Item, Player, Tables, row_size};

const MOST_MINERALS: i64 = 60_000;
/// How far the table of payments looks ahead.
const MOST_TURNS: i64 = 10;

static CREDITS_NEXT_TURN: NumberFigure =
    NumberFigure::new("credits_next_turn", "Least to finish next turn", Unit::WHOLE)
        .word("credits");
static CREDITS: NumberFigure = NumberFigure::new("credits", "Full price in credits", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "smac/hurry",
    title: "Hurry",
    question: "How little can I pay to finish next turn?",
    icon: Drawing::icon,
    figures: &[CREDITS_NEXT_TURN.spec(), CREDITS.spec()],
    examples: &[
        Example { label: "A facility", query: "kind=facility&cost=80&accumulated=24&output=9" },
        Example { label: "A unit, just begun", query: "kind=unit&cost=70&accumulated=6&output=8" },
        Example {
            label: "When does a project get cheap?",
            query: "kind=project&cost=200&accumulated=30&output=14&sweep=accumulated",
        },
    ],
    sources: &[OPEN_SMACX, THINKER],
    assumptions: &[
        DECOMPILED,
        "The doublings of the price rest on fewer sources than the rest.",
        "The base's output stays the same from turn to turn. Industry and the map only set the \
         size of a project's first 4 rows.",
    ],
    declare: |form| mods::declare(form, declare),
};

fn declare(form: &mut Form, tables: Tables) -> Work {
    let kinds = [
        (Item::Unit, "unit", "Unit"),
        (Item::Facility, "facility", "Facility"),
        (Item::Project, "project", "Secret project"),
    ];
    let item = form.pick(input("kind", "Building"), &kinds);
    let cost = input("cost", "Cost in minerals").help("As the base shows it.");
    let cost = amount(form, cost, 600, MOST_MINERALS) as u16;
    let accumulated = input("accumulated", "Minerals in the box");
    let accumulated = amount(form, accumulated, cost.max(10).into(), MOST_MINERALS) as u16;
    let output = super::output(form, "After support.");
    let voice_of_planet = form.switch(input("voice_of_planet", "Voice of Planet built"));

    form.group("Faction and map", Layout::Folded, "");
    let percent = input("hurry_pct", "Faction's hurry cost, %").default("100").usual(50, 150);
    let percent = form.whole(percent, Range::whole(0, 1000).percent()) as u16;
    let industry = super::industry(form);

    let map = super::map(form);

    Work::quick(move |out| {
        let silent = &mut Working::silent();
        let working = if item == Item::Project { &mut out.working } else { silent };
        let row_size = row_size(&tables, Player::Human, map, industry, working) as u16;
        answer(out, Hurry { item, cost, accumulated, row_size, voice_of_planet, percent }, output);
        if out.detailed {
            mods::show_differences(out, &tables);
        }
    })
}

fn answer(out: &mut Sheet, hurry: Hurry, output: u32) {
    let credits = hurry.credits(&mut out.working);
    let least = hurry.least_credits(output, &mut out.working);
    out.whole(&CREDITS, credits);
    out.whole(&CREDITS_NEXT_TURN, least);
    if !out.detailed {
        return;
    }
    let missing = hurry.missing();
    let item = ["unit", "facility", "secret project"][hurry.item as usize];
    let full = format!(
        "Hurrying a {item} with {} missing costs {}",
        counted(missing, "mineral"),
        counted(credits, "credit")
    );
    out.sentence = if least == credits {
        format!("{full}.")
    } else {
        format!(
            "{full}, but at {output} a turn, paying {} finishes it next turn too.",
            count(least)
        )
    };

    let Some(unaided) = turns(missing, output.into()).filter(|&turns| turns > 1) else { return };
    let silent = &mut Working::silent();
    let later = Hurry { accumulated: hurry.accumulated + output as u16, ..hurry };
    let later = later.least_credits(output, silent);
    // Waiting past a doubling, or down a unit's curve, beats paying early.
    if later < hurry.least_credits(2 * output, silent) {
        let later = counted(later, "credit");
        out.note(format!("If two turns will do, waiting beats paying now: {later} next turn."));
    }
    let table = out.table("payments", "Pay part of it now", &["Finished in", "Least payment"]);
    for turns in (1..unaided.min(MOST_TURNS)).chain([unaided]) {
        let credits = hurry.least_credits(turns as u32 * output, silent);
        table.line().text(&counted(turns, "turn")).whole(credits);
    }
}
