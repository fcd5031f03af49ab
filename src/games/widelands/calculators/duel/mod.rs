//! `widelands/duel`.

mod side;
mod views;

use side::Duelist;

use super::own::Tribes;
use super::{FROM_SOURCE, SOURCES, inputs};
use crate::calc::{
    Calculator, Choice, Drawing, Example, Form, Layout, NumberFigure, Sheet, Unit, Work, Working,
    input,
};
use crate::games::widelands::odds::{self, Duel, Meter, Refusal};
use crate::games::widelands::{Rules, Soldier};

static A_WIN: NumberFigure = NumberFigure::new("a.win", "Chance that A wins", Unit::Chance(3));
static B_WIN: NumberFigure = NumberFigure::new("b.win", "Chance that B wins", Unit::Chance(3));
static BLOWS: NumberFigure = NumberFigure::new("blows", "Blows, on average", Unit::Plain(1));
static FIRST_STRIKE: NumberFigure =
    NumberFigure::new("first_strike", "Worth of the first strike", Unit::Chance(2));
static A_HP_LEFT: NumberFigure =
    NumberFigure::new("a.hp_left", "A’s health if he wins", Unit::WHOLE);
static B_HP_LEFT: NumberFigure =
    NumberFigure::new("b.hp_left", "B’s health if he wins", Unit::WHOLE);
static A_MIN_DAMAGE: NumberFigure =
    NumberFigure::new("a.min_damage", "A’s least damage", Unit::WHOLE);
static A_MAX_DAMAGE: NumberFigure =
    NumberFigure::new("a.max_damage", "A’s most damage", Unit::WHOLE);
static B_MIN_DAMAGE: NumberFigure =
    NumberFigure::new("b.min_damage", "B’s least damage", Unit::WHOLE);
static B_MAX_DAMAGE: NumberFigure =
    NumberFigure::new("b.max_damage", "B’s most damage", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "widelands/duel",
    title: "Duel",
    question: "Who wins when two soldiers fight?",
    icon: Drawing::icon,
    figures: &[
        A_WIN.spec(),
        B_WIN.spec(),
        BLOWS.spec(),
        FIRST_STRIKE.spec(),
        A_HP_LEFT.spec(),
        B_HP_LEFT.spec(),
        A_MIN_DAMAGE.spec(),
        A_MAX_DAMAGE.spec(),
        B_MIN_DAMAGE.spec(),
        B_MAX_DAMAGE.spec(),
    ],
    examples: &[
        Example {
            label: "Barbarian against Atlantean",
            query: "rules=1.3&a.tribe=barbarians&a.attack=2&a.evade=1&a.health=3\
                    &b.tribe=atlanteans&b.attack=2&b.defense=1&b.evade=1",
        },
        Example {
            label: "The old wiki’s example",
            query: "rules=wiki&a.tribe=barbarians&a.attack=2&a.evade=1&a.health=3\
                    &b.tribe=atlanteans&b.attack=2&b.defense=1&b.evade=1",
        },
        Example {
            label: "What is the first blow worth?",
            query: "rules=1.3&a.tribe=frisians&a.attack=6&a.defense=2&a.health=2\
                    &b.tribe=frisians&b.attack=6&b.defense=2&b.health=2",
        },
        Example {
            label: "A wounded hero",
            query: "rules=1.3&a.tribe=empire&a.attack=4&a.evade=2&a.health=4&a.hp=3000\
                    &b.tribe=barbarians",
        },
        Example {
            label: "What attack level gives 50%?",
            query: "rules=1.3&a.tribe=empire&a.evade=2&a.health=2&b.tribe=frisians&b.attack=3\
                    &b.defense=1&b.health=1&solve=a.attack&solve.figure=a.win&solve.at_least=0.5",
        },
    ],
    sources: SOURCES,
    assumptions: &[
        "The soldiers take turns, one blow a second, until one is dead. Nobody heals or retreats.",
        FROM_SOURCE,
    ],
    declare,
};

struct Setup {
    rules: Rules,
    first: usize,
    sides: [Duelist; 2],
    seed: u64,
}

impl Setup {
    fn soldiers(&self) -> [Soldier; 2] {
        [self.sides[0].soldier, self.sides[1].soldier]
    }
}

fn declare(form: &mut Form) -> Work {
    let rules = inputs::rules(form);
    let first = input("first", "First strike").help(
        "The attacker strikes first at a building’s flag; a defender who meets him in the field \
         strikes first.",
    );
    let first = form.choice(first, vec![Choice::new("a", "A"), Choice::new("b", "B")]);
    let tribes = Tribes::read(form, rules);
    form.group("Soldier A", Layout::Card, "a.");
    let a = Duelist::read(form, &tribes.all, "a.max_attack");
    form.group("Soldier B", Layout::Card, "b.");
    let b = Duelist::read(form, &tribes.all, "b.max_attack");
    form.group("Fight log", Layout::Folded, "");
    let setup = Setup { rules, first, sides: [a, b], seed: form.seed() };
    if tribes.has_own && !setup.sides.iter().any(Duelist::is_own) {
        form.warn("own.base", "To use this tribe, choose “Your own” for a soldier.".into());
    }
    tribes.show(form);
    Work::long(odds::effort(rules, &setup.soldiers()), |mut out, pace| async move {
        if let Err(refusal) = answer(&mut out, &setup, &mut Meter::new(pace)).await {
            out.refuse("b.tribe", refusal.into());
        }
        out
    })
}

async fn answer(out: &mut Sheet, setup: &Setup, meter: &mut Meter) -> Result<(), Refusal> {
    let (first, soldiers) = (setup.first, setup.soldiers());
    let mut duel = Duel::new(setup.rules, soldiers, meter).await?;
    if out.detailed {
        setup.sides[0].work_out("A", &mut out.working);
        setup.sides[1].work_out("B", &mut out.working);
    }
    let odds = duel.odds(first, meter, &mut out.working);
    meter.rest().await?;
    let reversed = duel.odds(1 - first, meter, &mut Working::silent());
    out.number(&BLOWS, odds.blows);
    out.number(&FIRST_STRIKE, (odds.win[first] - reversed.win[first]).max(0.0));
    let sides = [
        [&A_WIN, &A_MIN_DAMAGE, &A_MAX_DAMAGE, &A_HP_LEFT],
        [&B_WIN, &B_MIN_DAMAGE, &B_MAX_DAMAGE, &B_HP_LEFT],
    ];
    for (side, [win, min_damage, max_damage, hp_left]) in sides.into_iter().enumerate() {
        let damage = |roll| setup.rules.damage(roll, soldiers[1 - side].defense).into();
        out.number(win, odds.win[side]);
        out.number(min_damage, damage(soldiers[side].min_attack));
        out.number(max_damage, damage(soldiers[side].max_attack));
        if let Some(health) = odds.health_left[side] {
            out.number(hp_left, health);
        }
    }
    if !out.detailed {
        return Ok(());
    }
    views::words(out, setup, &odds, &reversed);
    views::versus(out, setup, &duel);
    views::swap(out, setup);
    views::replay(out, setup);
    views::length(out, setup, &duel, &odds, meter).await?;
    views::health_left(out, setup, &mut duel, &odds, meter).await?;
    views::damage(out, setup, &duel);
    Ok(())
}
