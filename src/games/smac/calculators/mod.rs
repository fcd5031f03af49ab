//! The calculators that present the formulas, and what they have in common.

mod hurry;
mod might;
mod mods;
mod pickers;
mod score;
mod unit;
mod upgrade;
mod workshop;

use super::{Difficulty, Industry, MapSize, Tally};
use crate::calc::{Calculator, Form, Input, Link, Range, Sheet, Source, Unit, input};

/// In the order of the menu.
pub const ALL: &[&Calculator] = &[
    &unit::CALCULATOR,
    &upgrade::CALCULATOR,
    &hurry::CALCULATOR,
    &might::CALCULATOR,
    &score::CALCULATOR,
];

const OPEN_SMACX: Source = Source {
    label: "OpenSMACX, a decompilation of Alien Crossfire 2.0",
    url: "https://github.com/b-casey/OpenSMACX",
};
const THINKER: Source = Source {
    label: "The Thinker mod's decompiled routines",
    url: "https://github.com/induktio/thinker",
};
const RULE_FILES: Source = Source {
    label: "The rule files as shipped",
    url: "https://github.com/plexish/Alpha-Centauri-Textfiles",
};
const GUIDE: Source = Source { label: "GameSpot's strategy guide (2001), chapter 9", url: "" };

const GAME_LABEL: &str = "The game (2.0)";
const GUIDE_LABEL: &str = "2001 strategy guide";

const DECOMPILED: &str = "The game's rules are those of Alien Crossfire 2.0 as decompiled. \
    Nothing was measured in a running game, and the base game is assumed to be alike.";

/// True for the guide's rules.
fn by_guide(form: &mut Form) -> bool {
    let rules = [(false, "game", GAME_LABEL), (true, "guide", GUIDE_LABEL)];
    form.pick(input("rules", "Rules").rule_set(), &rules)
}

/// A count from 0, with the greatest that is usual.
fn amount(form: &mut Form, input: Input, usual: i64, most: i64) -> u32 {
    form.whole(input.usual(0, usual), Range::whole(0, most)) as u32
}

fn thoughts(form: &mut Form) -> u32 {
    amount(form, input("thoughts", "Transcendent Thoughts"), 50, 100_000)
}

fn projects(form: &mut Form) -> u32 {
    amount(form, input("projects", "Secret projects"), 37, 1000)
}

fn output(form: &mut Form, help: &'static str) -> u32 {
    amount(form, input("output", "Minerals a turn").help(help), 60, 100_000)
}

fn industry(form: &mut Form) -> Industry {
    let rating = form.whole(input("industry", "Industry"), Range::whole(-3, 5));
    Industry::new(rating as i8).unwrap_or_default()
}

fn map(form: &mut Form) -> MapSize {
    let sizes = [
        (MapSize::Standard, "standard", "Standard or larger"),
        (MapSize::Small, "small", "Small"),
        (MapSize::Tiny, "tiny", "Tiny"),
    ];
    form.pick(input("map", "Map size"), &sizes)
}

fn difficulty(form: &mut Form, default: &str, active: bool) -> Difficulty {
    let levels = [
        (Difficulty::Citizen, "citizen", "Citizen"),
        (Difficulty::Specialist, "specialist", "Specialist"),
        (Difficulty::Talent, "talent", "Talent"),
        (Difficulty::Librarian, "librarian", "Librarian"),
        (Difficulty::Thinker, "thinker", "Thinker"),
        (Difficulty::Transcend, "transcend", "Transcend"),
    ];
    form.pick(input("difficulty", "Difficulty").default(default).only_if(active), &levels)
}

/// A link to another calculator with the same tables, and these inputs too.
fn onward(from: &Link, calculator: &str, keys: &[&str]) -> Link {
    from.to(calculator, |key| keys.contains(&key) || mods::KEYS.contains(&key))
}

/// A table of the terms that count by any of the rule sets, whose names follow the first header.
fn show_terms(out: &mut Sheet, headers: &[&str], tallies: &[Tally]) {
    let table = out.table("terms", "Term by term", headers);
    for (at, (name, _)) in tallies[0].terms().iter().enumerate() {
        if tallies.iter().any(|tally| tally.terms()[at].1 != 0.0) {
            let line = table.line().text(name);
            for tally in tallies {
                line.number(tally.terms()[at].1, Unit::Plain(2));
            }
        }
    }
    let line = table.line().total().text("Total");
    for tally in tallies {
        line.number(tally.total(), Unit::Plain(2));
    }
}
