//! `cosmic/targets`: rival empires, ranked.

use super::form::{self, REPUTATION, SCORE, UNITS};
use crate::calc::input::Kind;
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Column, Drawing, Example, Form, Link, NumberFigure, Pace, Row, Sheet, Table,
    TextFigure, Unit, Work, Working, input, num,
};
use crate::games::cosmic::{Battle, Rules, Verdict};

const ROWS_A_STEP: usize = 500;
const PER_UNIT: Unit = Unit::Plain(4);
const CHANGE: Unit = Unit::Signed(2);

macro_rules! galaxy {
    ($more:literal) => {
        concat!(
            "rules=manual&own_score=12000&empires=Altair%20Reach,15000,4,36000;\
             Deneb%20Syndicate,14000,-30,52000;\
             Lyra%20Freehold,9600,0,15000;Mira%20Enclave,4200,18,6000",
            $more
        )
    };
}

static BEST: TextFigure = TextFigure::new("best", "Best target");
static SCORE_PER_UNIT: NumberFigure =
    NumberFigure::new("score_per_unit", "Its score for each unit destroyed", PER_UNIT);
static REPUTATION_FIGURE: NumberFigure =
    NumberFigure::new("reputation", "Its reputation at stake", CHANGE);
static TARGETS: NumberFigure = NumberFigure::new("targets", "Targets", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "cosmic/targets",
    title: "Targets",
    question: "Which empire is worth attacking?",
    icon: Drawing::icon,
    figures: &[BEST.spec(), SCORE_PER_UNIT.spec(), REPUTATION_FIGURE.spec(), TARGETS.spec()],
    examples: &[
        Example { label: "Four neighbours", query: galaxy!("") },
        Example { label: "As I grow", query: galaxy!("&sweep=own_score&sweep.figure=reputation") },
    ],
    sources: &[form::MANUAL, form::RESURGENCE],
    assumptions: form::BATTLE_ASSUMPTIONS,
    declare,
};

fn declare(form: &mut Form) -> Work {
    let own_score = form::own_score(form);
    let columns = vec![
        Column::new("Name", Kind::Name)
            .aliases(&["empire", "player", "target", "enemy"])
            .default(""),
        Column::new("Score", Kind::Number(SCORE)).aliases(&["enemy-score", "points"]),
        Column::new("Reputation", Kind::Number(REPUTATION))
            .aliases(&["enemy-reputation", "rep"])
            .default("0"),
        Column::new("Power", Kind::Number(UNITS))
            .aliases(&["enemy-power", "physical-power", "units"])
            .default("0"),
    ];
    let empires = input("empires", "Rival empires")
        .help("Power is all their ship and defense units; leave it empty if you do not know.");
    let rows = form.table(empires, columns);
    let mut war = Battle::new(own_score, own_score, 1);
    form::war(form, &mut war);
    let rules = form::rules(form);
    Work::long(50 + rows.len() as u32, move |out, pace| answer(out, pace, rows, war, rules))
}

/// The first battle with a row's empire, in which just enough is destroyed for a gain.
fn battle(row: &Row, war: Battle) -> Battle {
    let mut battle = Battle {
        enemy_score: form::as_score(row.whole(1)),
        enemy_reputation: form::as_reputation(row.decimal(2)),
        enemy_power: row.whole(3) as u64,
        ..war
    };
    battle.units = battle.units_for_gain();
    battle
}

fn score_per_unit(battle: Battle) -> f64 {
    Battle { units: 1, ..battle }.outcome(Rules::Manual, &mut Working::silent()).score
}

async fn answer(mut out: Sheet, pace: Pace, rows: Vec<Row>, war: Battle, rules: Rules) -> Sheet {
    let mut scores = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        if at % ROWS_A_STEP == ROWS_A_STEP - 1 {
            pace.step(0.0).await;
        }
        scores.push(score_per_unit(battle(row, war)));
    }
    let mut ranking: Vec<usize> = (0..scores.len()).collect();
    ranking.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    out.whole(&TARGETS, rows.len() as i64);
    let Some(&best) = ranking.first() else {
        out.sentence = "Add rival empires: type them, paste cells or drop a CSV file.".into();
        return out;
    };
    let name = rows[best].title(0);
    let outcome = battle(&rows[best], war).outcome(rules, &mut out.working);
    let formula = format_args!("that score over the units destroyed, for {name}");
    out.working.float("Score a unit", formula, scores[best]);
    out.text(&BEST, &name);
    out.number(&SCORE_PER_UNIT, scores[best]);
    out.number(&REPUTATION_FIGURE, outcome.reputation);
    if !out.detailed {
        return out;
    }

    out.sentence = format!(
        "With a score of {}, the best of {} is {name}: {} score for each unit destroyed, and {} \
         reputation from the first battle.",
        num(war.own_score.get() as f64),
        counted(rows.len() as i64, "target"),
        PER_UNIT.show(scores[best]),
        CHANGE.show(outcome.reputation),
    );
    let headers = ["Empire", "Score a unit", "Ratio", "Reputation at stake", "Units for a gain"];
    let mut table = Table::new("targets", "Targets, best first", &headers);
    table.sortable().caption("Reputation is that of your first battle. A name opens that battle.");
    let mut link = Link::new("cosmic/battle");
    link.query.merge(&out.link.query).remove("empires");
    for (place, &at) in ranking.iter().enumerate() {
        if place % ROWS_A_STEP == ROWS_A_STEP - 1 {
            pace.step(place as f64 / rows.len() as f64).await;
        }
        add_line(&mut table, &mut link, &rows[at], war, rules);
    }
    out.show(table);
    out
}

fn add_line(table: &mut Table, link: &mut Link, row: &Row, war: Battle, rules: Rules) {
    let battle = battle(row, war);
    let outcome = battle.outcome(rules, &mut Working::silent());
    link.query.set_whole("enemy_score", row.whole(1)).set_whole("units", battle.units as i64);
    link.query.set_raw("enemy_reputation", &row.decimal(2).plain());
    match row.whole(3) {
        0 => link.query.remove("enemy_power"),
        power => link.query.set_whole("enemy_power", power),
    };

    let first = table.lines.is_empty();
    let line = table.line().text(&row.title(0)).number(score_per_unit(battle), PER_UNIT);
    line.number(outcome.ratio, PER_UNIT).number(outcome.reputation, CHANGE);
    match outcome.verdict {
        Verdict::Gain if battle.enemy_power == 0 => line.text("unknown"),
        Verdict::Gain => line.whole(battle.units as i64),
        _ => line.text("no gain"),
    };
    line.opens(link).mark_if(first, "best");
}
