//! `widelands/matchups`.

mod roster;
mod views;

use std::sync::Arc;

use roster::Entry;

use super::own::{self, Tribes};
use super::{FROM_SOURCE, SOURCES, inputs};
use crate::calc::{
    Calculator, Drawing, Example, Form, NumberFigure, Range, Sheet, TextFigure, Unit, Work, chance,
    count, input,
};
use crate::games::widelands::odds::{First, Meter, Refusal, Tournament, Wins};
use crate::games::widelands::tribe::Attribute;
use crate::games::widelands::{Rules, Soldier, Tribe};

const MOST_WANTED: usize = 20;

static NEAREST: TextFigure = TextFigure::new("nearest", "Nearest to the wanted chance");
static BEST: TextFigure = TextFigure::new("best", "Best soldier");
static BEST_WIN: NumberFigure = NumberFigure::new("best_win", "His mean chance", Unit::Chance(2));
static CHANGE: NumberFigure =
    NumberFigure::new("change", "Change from stock, in points", Unit::Signed(2));
static SOLDIERS_WIN: NumberFigure =
    NumberFigure::new("soldiers_win", "Mean chance of the soldiers", Unit::Chance(2));
static MEAN_WIN: NumberFigure =
    NumberFigure::new("mean_win", "Mean chance of the first striker", Unit::Chance(2));
static DUELS: NumberFigure = NumberFigure::new("duels", "Duels", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "widelands/matchups",
    title: "Matchups",
    question: "Which soldier beats which?",
    icon: Drawing::icon,
    figures: &[
        NEAREST.spec(),
        BEST.spec(),
        BEST_WIN.spec(),
        CHANGE.spec(),
        SOLDIERS_WIN.spec(),
        MEAN_WIN.spec(),
        DUELS.spec(),
    ],
    examples: &[
        Example { label: "The heroes", query: "rules=1.3&soldiers=heroes&first=both" },
        Example { label: "The rookies", query: "rules=1.3&soldiers=rookies&first=both" },
        Example { label: "All 444 soldiers", query: "rules=1.3&soldiers=all" },
        Example {
            label: "Which levels give 80, 50 or 20%?",
            query: "rules=1.3&soldiers=empire&against=barbarians-3-0-2-2&first=both\
                    &wanted=80,50,20",
        },
        Example {
            label: "If Barbarians evaded a point more",
            query: "rules=1.3&soldiers=heroes&first=both&own.base=barbarians&own.evade=26",
        },
        Example {
            label: "What increase makes a fair hero?",
            query: "rules=1.3&soldiers=own-hero&against=frisians-hero&first=both&own.base=empire\
                    &own.attack_step=1000&sweep=own.attack_step&sweep.from=700&sweep.to=1400\
                    &sweep.figure=soldiers_win",
        },
    ],
    sources: SOURCES,
    assumptions: &[
        "Every duel is between soldiers in full health, and to the death.",
        "A mean counts every opponent once, however rare he is in a real game.",
        FROM_SOURCE,
    ],
    declare,
};

struct Matchups {
    rules: Rules,
    tribes: Tribes,
    rows: Vec<Entry>,
    columns: Vec<Entry>,
    first: First,
    wanted: Vec<f64>,
}

fn declare(form: &mut Form) -> Work {
    let rules = inputs::rules(form);
    let tribes = Tribes::read(form, rules);
    let mut soldiers = input("soldiers", "Soldiers").default("heroes").help(
        "Each a whole tribe (empire), empire-hero, empire-rookie, or attack, \
         defense, evade and health levels (empire-4-0-2-1).",
    );
    let mut against = input("against", "Against").placeholder("the same");
    against = against.preset("The same", "against=");
    for (label, key) in [("Heroes", "heroes"), ("Rookies", "rookies"), ("All", "all")] {
        soldiers = soldiers.preset(label, &format!("soldiers={key}"));
        against = against.preset(label, &format!("against={key}"));
    }
    let rows = roster::read(form, "soldiers", soldiers, &tribes);
    let mut columns = roster::read(form, "against", against, &tribes);
    if columns.is_empty() {
        columns.clone_from(&rows);
    }
    let first = form.pick(
        input("first", "First strike"),
        &[
            (First::Row, "soldiers", "Soldiers"),
            (First::Column, "against", "Opponents"),
            (First::Either, "both", "Average"),
        ],
    );
    let wanted = input("wanted", "Wanted chances").help("Finds the soldiers that come nearest.");
    let wanted = form.list(wanted, Range::fraction(0, 100).percent());
    if wanted.len() > MOST_WANTED {
        form.refuse("wanted", format!("Give {MOST_WANTED} chances at most."));
    }
    let wanted = wanted.iter().map(|percent| percent.to_f64() / 100.0).collect();
    tribes.show(form);
    let effort =
        400 + (rows.len() + columns.len()).min(120) * 100 + rows.len() * columns.len() / 12;
    let matchups = Arc::new(Matchups { rules, tribes, rows, columns, first, wanted });
    Work::long(effort as u32, |mut out, pace| async move {
        if let Err(refusal) = answer(&mut out, &matchups, &mut Meter::new(pace)).await {
            out.refuse("soldiers", refusal.into());
        }
        out
    })
}

async fn answer(out: &mut Sheet, it: &Arc<Matchups>, meter: &mut Meter) -> Result<(), Refusal> {
    let width = it.columns.len();
    let Wins { rows: wins, first_striker } = it.wins(&it.rows, false, meter).await?;
    let means: Vec<f64> = wins.chunks(width).map(mean).collect();
    let mut ranked: Vec<usize> = (0..means.len()).collect();
    ranked.sort_by(|&a, &b| means[b].total_cmp(&means[a]));
    out.text(&BEST, &it.name(it.rows[ranked[0]]));
    out.number(&BEST_WIN, means[ranked[0]]);
    out.number(&SOLDIERS_WIN, mean(&means));
    out.number(&MEAN_WIN, first_striker);
    out.whole(&DUELS, wins.len() as i64);
    if let Some(&wanted) = it.wanted.first() {
        out.text(&NEAREST, &it.name(it.rows[nearest(&means, wanted)[0]]));
    }

    // The rows that the own tribe bears on: its own, or every row if it is only an opponent.
    let has_own_row = it.rows.iter().any(|&row| it.is_own(row));
    let has_own_column = it.columns.iter().any(|&column| it.is_own(column));
    let (mut changed, mut changes) = (Vec::new(), Vec::new());
    for (&row, wins) in it.rows.iter().zip(wins.chunks(width)) {
        if it.is_own(row) || has_own_column && !has_own_row {
            changed.push(row);
            changes.extend_from_slice(wins);
        }
    }
    if !changed.is_empty() {
        let stock = it.wins(&changed, true, meter).await?.rows;
        for (change, stock) in changes.iter_mut().zip(stock) {
            *change = 100.0 * (*change - stock);
        }
        out.number(&CHANGE, mean(&changes));
    }
    if !out.detailed {
        return Ok(());
    }

    let (height, duels) = (count(it.rows.len() as i64), count(wins.len() as i64));
    let product = format_args!("{height} × {}", count(width as i64));
    out.working.whole("Duels", product, wins.len() as i64);
    out.working.step(
        "Mean chance",
        format_args!("{} / {duels}", Unit::Plain(4).show(mean(&means) * wins.len() as f64)),
        format_args!("{}", chance(mean(&means))),
    );
    views::sentence(out, it, &means, &ranked);
    views::nearest(out, it, &means);
    views::chances(out, it, wins);
    views::changes(out, it, changed, changes);
    views::ranking(out, it, &means, &ranked);
    Ok(())
}

impl Matchups {
    fn tribe(&self, entry: Entry) -> &Tribe {
        &self.tribes.all[entry.tribe]
    }

    fn is_own(&self, entry: Entry) -> bool {
        self.tribe(entry).key == own::KEY
    }

    fn name(&self, entry: Entry) -> String {
        self.tribe(entry).short_name(entry.levels)
    }

    /// With `as_stock`, the own tribe's soldiers are those of the tribe that it is based on.
    async fn wins(
        &self,
        rows: &[Entry],
        as_stock: bool,
        meter: &mut Meter,
    ) -> Result<Wins, Refusal> {
        let (rows, columns) =
            (self.soldiers(rows, as_stock), self.soldiers(&self.columns, as_stock));
        Tournament::new(self.rules, &rows, &columns, meter).await?.wins(self.first, meter).await
    }

    fn soldiers(&self, entries: &[Entry], as_stock: bool) -> Vec<Soldier> {
        let mut soldiers = Vec::new();
        for &entry in entries {
            let (mut tribe, mut levels) = (self.tribe(entry), entry.levels);
            if as_stock && self.is_own(entry) {
                let is_hero = levels == tribe.hero() && levels.total() > 0;
                tribe = &self.tribes.base;
                for attribute in Attribute::ALL {
                    if is_hero || levels[attribute] > tribe.hero()[attribute] {
                        levels[attribute] = tribe.hero()[attribute];
                    }
                }
            }
            soldiers.push(tribe.trained(levels));
        }
        soldiers
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The rows, from the one whose mean is nearest to `wanted`.
fn nearest(means: &[f64], wanted: f64) -> Vec<usize> {
    let mut rows: Vec<usize> = (0..means.len()).collect();
    rows.sort_by(|&a, &b| (means[a] - wanted).abs().total_cmp(&(means[b] - wanted).abs()));
    rows
}
