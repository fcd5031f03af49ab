//! `widelands/training`.

mod advice;
mod costs;

use advice::Prospects;

use super::{FROM_SOURCE, SOURCES, inputs};
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Drawing, Example, Form, Layout, NumberFigure, Sheet, Unit, Work, chance, count,
    input, num,
};
use crate::games::widelands::odds::{First, Meter, Refusal};
use crate::games::widelands::training::{between, health_after};
use crate::games::widelands::tribe::Attribute::{self, Health};
use crate::games::widelands::{Levels, Rules, Tribe};

static WARES: NumberFigure =
    NumberFigure::new("wares", "Wares consumed", Unit::WHOLE).word("wares");
static STEPS: NumberFigure = NumberFigure::new("steps", "Promotions", Unit::WHOLE);
static SECONDS: NumberFigure = NumberFigure::new("seconds", "Seconds of training", Unit::Plain(1));
static CYCLE_SECONDS: NumberFigure =
    NumberFigure::new("cycle_seconds", "Seconds with pauses", Unit::Plain(1));
static WIN_BEFORE: NumberFigure =
    NumberFigure::new("win_before", "Chance to win before", Unit::Chance(1));
static WIN_AFTER: NumberFigure =
    NumberFigure::new("win_after", "Chance to win after", Unit::Chance(1));
static HP_AFTER: NumberFigure = NumberFigure::new("hp_after", "Health after", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "widelands/training",
    title: "Training",
    question: "What does training cost, and which promotion is worth it?",
    icon: Drawing::icon,
    figures: &[
        WARES.spec(),
        STEPS.spec(),
        SECONDS.spec(),
        CYCLE_SECONDS.spec(),
        WIN_BEFORE.spec(),
        WIN_AFTER.spec(),
        HP_AFTER.spec(),
    ],
    examples: &[
        Example {
            label: "What does a hero cost each tribe?",
            query: "rules=1.3&tribe=barbarians&to.attack=5&to.evade=2&to.health=3\
                    &enemy.tribe=empire&enemy.attack=2&enemy.evade=1&enemy.health=1",
        },
        Example {
            label: "Is the last promotion worth it?",
            query: "rules=1.3&tribe=empire&from.attack=3&from.evade=2&from.health=4&to.attack=4\
                    &enemy.tribe=barbarians",
        },
        Example {
            label: "A promotion that adds nothing",
            query: "rules=1.3&tribe=frisians&from.attack=4&from.defense=1&from.health=2\
                    &to.attack=5&enemy.tribe=amazons&enemy.attack=2&enemy.defense=1\
                    &enemy.evade=2&enemy.health=2",
        },
        Example {
            label: "The old wiki’s Empire evade",
            query: "rules=wiki&tribe=empire&to.evade=2&enemy.attack=0&enemy.evade=0&enemy.health=0",
        },
        Example {
            label: "What does each attack level add?",
            query: "rules=1.3&tribe=frisians&to.attack=3&to.defense=2&to.health=2\
                    &sweep=to.attack&sweep.figure=win_after",
        },
    ],
    sources: SOURCES,
    assumptions: &[
        "The wares are in the building. Walking, waiting and recruiting are not counted, so even \
         the time with the site’s pauses is a lower bound.",
        "Every ware counts as one, whether it is a loaf or a golden helmet.",
        "Chances are those of one duel between soldiers in full health.",
        FROM_SOURCE,
    ],
    declare,
};

struct Plan {
    rules: Rules,
    tribe: Tribe,
    from: Levels,
    to: Levels,
    /// Before training, if he is wounded.
    health: Option<u32>,
    enemy: Tribe,
    enemy_levels: Levels,
    first: First,
}

fn declare(form: &mut Form) -> Work {
    let rules = inputs::rules(form);
    let tribes = rules.tribes();
    let tribe = inputs::tribe(form, &tribes);
    form.group("From", Layout::Card, "from.");
    let from = inputs::levels(form, &tribe, Levels::ROOKIE, Levels::ROOKIE);
    form.group("To", Layout::Card, "to.");
    let to = inputs::levels(form, &tribe, from, from);
    form.group("Opponent", Layout::Folded, "enemy.");
    let enemy = input("tribe", "Opponent’s tribe").default(tribe.key);
    let enemy = tribes[form.choice(enemy, inputs::tribe_choices(&tribes))];
    let enemy_levels = inputs::levels(form, &enemy, Levels::ROOKIE, enemy.hero());
    // Outside a card, a plain "Attack" would not say whose it is.
    for attribute in Attribute::ALL {
        if let Some(field) = form.field_mut(&form.key(attribute.key())) {
            field.label = format!("Opponent’s {}", attribute.key());
        }
    }
    form.group("Opponent", Layout::Folded, "");
    let first = form.pick(
        input("first", "First strike"),
        &[
            (First::Either, "both", "Average of both"),
            (First::Row, "me", "Mine"),
            (First::Column, "enemy", "The opponent’s"),
        ],
    );
    form.group("A wounded soldier", Layout::Folded, "");
    let soldier = inputs::wounded(form, tribe.trained(from), "");
    let health = (soldier.health < soldier.max_health).then_some(soldier.health);
    let plan = Plan { rules, tribe, from, to, health, enemy, enemy_levels, first };
    Work::long(600, |mut out, pace| async move {
        if let Err(refusal) = answer(&mut out, &plan, &mut Meter::new(pace)).await {
            out.refuse("enemy.tribe", refusal.into());
        }
        out
    })
}

async fn answer(out: &mut Sheet, plan: &Plan, meter: &mut Meter) -> Result<(), Refusal> {
    let Plan { rules, ref tribe, from, to, .. } = *plan;
    let cost = between(tribe, from, to, &mut out.working);
    out.whole(&WARES, cost.wares.into());
    out.whole(&STEPS, cost.steps.into());
    out.number(&SECONDS, cost.seconds);
    if rules.knows_training_pause() {
        out.number(&CYCLE_SECONDS, cost.cycle_seconds);
    }
    if let Some(health) = plan.health {
        out.whole(&HP_AFTER, health_after(tribe, health, from[Health], to[Health]).into());
    }
    let levels = if out.detailed { tribe.all_levels() } else { vec![from, to] };
    let prospects = Prospects::new(plan, levels, out.detailed, meter).await?;
    let (before, after) = (prospects.win(from), prospects.win(to));
    out.number(&WIN_BEFORE, before);
    out.number(&WIN_AFTER, after);
    if !out.detailed {
        return Ok(());
    }

    let (soldier, enemy) = (tribe.long_name(from), plan.enemy.long_name(plan.enemy_levels));
    out.sentence = if cost.steps == 0 {
        format!("With no training, the {soldier} beats the {enemy} {} of the time.", chance(before))
    } else {
        let change = if advice::adds_nothing(before, after) {
            format!("stays at {}", chance(before))
        } else {
            format!("goes from {} to {}", chance(before), chance(after))
        };
        format!(
            "From {soldier} to {} takes {}, {} wares and {} seconds in {}. His chance against \
             the {enemy} {change}.",
            tribe.long_name(to),
            counted(cost.steps.into(), "promotion"),
            count(cost.wares.into()),
            num(cost.seconds),
            rules.name()
        )
    };
    if !rules.knows_training_pause() {
        out.assume("How long a Build 18 training site pauses between programs is not known.");
    }
    let is_whole_way = from == Levels::ROOKIE && to == tribe.hero();
    if is_whole_way {
        costs::heroes(out, plan, &prospects);
    }
    costs::steps(out, &cost);
    advice::next_promotions(out, plan, &prospects);
    advice::best_soldiers(out, plan, &prospects);
    advice::wasted_promotions(out, plan, &prospects);
    if !is_whole_way {
        costs::heroes(out, plan, &prospects);
    }
    costs::whole_table(out, tribe);
    let mut duel = inputs::duel_link(&out.link, [(tribe, to), (&plan.enemy, plan.enemy_levels)]);
    if plan.first == First::Column {
        duel.query.set("first", "b");
    }
    out.action("Watch the trained soldier fight", &duel);
    Ok(())
}
