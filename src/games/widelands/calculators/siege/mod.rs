//! `widelands/siege`.

mod army;
mod views;

use army::Army;

use super::own::Tribes;
use super::{FROM_SOURCE, SOURCES, inputs};
use crate::calc::{
    Calculator, Choice, Decimal, Drawing, Example, Form, Layout, NumberFigure, Pace, Range, Sheet,
    Unit, Work, count, input,
};
use crate::games::widelands::Rules;
use crate::games::widelands::dice::Dice;
use crate::games::widelands::healing::Building;
use crate::games::widelands::siege::{self, Healing, Siege, Tally};
use crate::games::widelands::soldier::MOST_POINTS;

/// Work is counted in blows, so that a link gives the same figures on every machine.
const MOST_WORK: u32 = 100_000_000;
const WORK_A_PAUSE: u32 = 200_000;
const WORK_A_MICROSECOND: u32 = 80;

static FALLS: NumberFigure =
    NumberFigure::new("falls", "Chance that the attackers win", Unit::Chance(3));
static NEEDED: NumberFigure = NumberFigure::new("needed", "Attackers needed", Unit::WHOLE);
static ATTACKERS_LOST: NumberFigure =
    NumberFigure::new("attackers_lost", "Attackers killed", Unit::Plain(3));
static DEFENDERS_LOST: NumberFigure =
    NumberFigure::new("defenders_lost", "Defenders killed", Unit::Plain(3));
static RETREATED: NumberFigure =
    NumberFigure::new("retreated", "Attackers who retreat", Unit::Plain(3));
static SECONDS: NumberFigure = NumberFigure::new("seconds", "Seconds it lasts", Unit::Plain(2));
static SIEGES: NumberFigure = NumberFigure::new("sieges", "Sieges played", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "widelands/siege",
    title: "Siege",
    question: "Will my army take that building?",
    icon: Drawing::icon,
    figures: &[
        FALLS.spec(),
        NEEDED.spec(),
        ATTACKERS_LOST.spec(),
        DEFENDERS_LOST.spec(),
        RETREATED.spec(),
        SECONDS.spec(),
        SIEGES.spec(),
    ],
    examples: &[
        Example {
            label: "Heroes storm a tower",
            query: "rules=1.3&attackers=5,barbarians,5,0,2,3\
                    &defenders=3,empire,4,0,2,4;2,empire,2,0,1,2&building=tower",
        },
        Example {
            label: "How many rookies is a hero worth?",
            query: "rules=1.3&attackers=10,barbarians,0,0,0,0&defenders=1,barbarians,5,0,2,3\
                    &building=none&wanted=50",
        },
        Example {
            label: "12 heroes against 12",
            query: "rules=1.3&attackers=12,empire,4,0,2,4&defenders=12,barbarians,5,0,2,3\
                    &building=citadel",
        },
        Example {
            label: "Barrier or tower?",
            query: "rules=1.3&attackers=11,empire,2,0,2,2&defenders=5,barbarians,5,0,2,3\
                    &building=barrier&vs.building=tower",
        },
        Example {
            label: "What healing makes a citadel safe?",
            query: "rules=1.3&attackers=60,empire,2,0,1,2&defenders=12,barbarians,5,0,2,3\
                    &building=citadel&samples=500&solve=rate&solve.figure=falls&solve.at_most=0.01",
        },
    ],
    sources: SOURCES,
    assumptions: &[
        "The map is left out: walking, fights in the field, several duels at once, reinforcements.",
        "Attackers step up one at a time, in the order listed, and strike first. A winner fights \
         on unless he retreats, and one who retreats does not come back.",
        "For each duel the defender with the most health comes out, and if he wins he goes back \
         in. A headquarters or port is taken to choose as a military site does.",
        "More attackers means more of the same: the list again from its top.",
        FROM_SOURCE,
    ],
    declare,
};

struct Setup {
    siege: Siege,
    attackers: Army,
    defenders: Army,
    building: Option<Building>,
    rate: Decimal,
    wanted: f64,
    samples: u32,
    seed: u64,
}

fn declare(form: &mut Form) -> Work {
    let rules = inputs::rules(form);
    let tribes = Tribes::read(form, rules);
    let attackers =
        input("attackers", "Attackers").help("A level may be “max”. HP is the health left.");
    let attackers = Army::read(form, "attackers", attackers, &tribes.all, 1000);
    let defenders =
        Army::read(form, "defenders", input("defenders", "Defenders"), &tribes.all, 200);
    let owner = defenders.rows.first().map_or(&tribes.all[0], |(_, tribe, _)| tribe);
    let building = building(form, rules, owner.buildings, defenders.troops.len());
    let wanted = input("wanted", "Wanted chance").default("90");
    let wanted = form.decimal(wanted, Range::above_zero(100).percent()).to_f64() / 100.0;

    form.group("Healing, retreat and pause", Layout::Folded, "");
    let rate = input("rate", "Health healed a second").placeholder("the building’s");
    let rate = rate.usual(0, (1000 / rules.points_a_unit()).into());
    // The game's rates are whole; the wiki's are hundredths of them.
    let most = MOST_POINTS.into();
    let rates = if rules == Rules::Wiki { Range::fraction(0, most) } else { Range::whole(0, most) };
    let rate = form.optional(rate, rates).or(building.map(|building| building.rate(rules)));
    let rate = rate.unwrap_or_default();
    let retreat = input("retreat", "Attackers retreat below").help("Of their full health.");
    let retreat = retreat.default_whole(building.map_or(0, |_| rules.retreat().into()));
    let retreat = form.whole(retreat, Range::whole(0, 100).percent()) as u32;
    let pause = input("pause", "Seconds between duels").usual(0, 60);
    let pause = pause.help("It depends on the map. The defenders heal meanwhile.");
    let pause = form.whole(pause, Range::whole(0, 3600)) as u32;

    form.group("Sampling", Layout::Folded, "");
    let samples = input("samples", "Sieges to play").default("10000").usual(100, 10_000);
    let samples = form.whole(samples, Range::whole(100, 1_000_000)) as u32;
    let seed = form.seed();
    tribes.show(form);

    let everyone = building.is_some_and(|building| building.holds.is_none());
    let healing = Healing { rate: rate.times(1000, 1).floor() as u64, everyone };
    let (army, garrison) = (attackers.troops.clone(), defenders.troops.clone());
    let siege = Siege { rules, army, garrison, healing, retreat, pause };
    let effort = if form.refusals() == 0 { effort(&siege, samples) } else { 0 };
    let setup = Setup { siege, attackers, defenders, building, rate, wanted, samples, seed };
    Work::long(effort, |out, pace| sample(out, setup, pace))
}

fn building(form: &mut Form, rules: Rules, all: &[Building], defenders: usize) -> Option<Building> {
    let (mut choices, mut buildings) = (vec![Choice::new("none", "None")], vec![None]);
    // A plain warehouse has no garrison to fight for it.
    for building in all.iter().filter(|building| building.key != "warehouse") {
        choices.push(inputs::building_choice(building, rules));
        buildings.push(Some(*building));
    }
    let building = input("building", "Building").help("Of the first defender’s tribe.");
    let building = buildings[form.choice(building, choices)]?;
    if let Some(holds) = building.holds.filter(|&holds| usize::from(holds) < defenders) {
        let message = format!("In the game it holds {holds}, but all {defenders} fight here.");
        form.warn("building", message);
    }
    Some(building)
}

/// From a few trial sieges: no formula tells how long one lasts.
fn effort(siege: &Siege, samples: u32) -> u32 {
    const TRIALS: u32 = 4;
    const LONGEST_TRIAL: u32 = 20_000;
    let mut work = 0;
    for trial in 0..TRIALS {
        let outcome = siege.play(&mut Dice::new(0, trial), LONGEST_TRIAL, None);
        work += outcome.map_or(siege::LONGEST, |outcome| outcome.work);
    }
    300 + (work / TRIALS).saturating_mul(samples).min(MOST_WORK) / WORK_A_MICROSECOND
}

async fn sample(mut out: Sheet, setup: Setup, pace: Pace) -> Sheet {
    let mut tally = Tally::new(&setup.siege);
    let (mut work, mut paused_at) = (0, 0);
    while tally.sieges < setup.samples && work < MOST_WORK {
        let mut dice = Dice::new(setup.seed, tally.sieges);
        let Some(outcome) = setup.siege.play(&mut dice, siege::LONGEST, None) else {
            let message = "One siege ran past the limit of 500,000 blows: these soldiers can \
                           hardly hurt each other. Lower an evade, a defense or the health.";
            out.refuse("defenders", message.into());
            return out;
        };
        tally.add(&outcome);
        work += outcome.work;
        if work - paused_at > WORK_A_PAUSE {
            paused_at = work;
            pace.preview(&out, &|draft| answer(draft, &setup, &tally));
            let done = f64::from(tally.sieges) / f64::from(setup.samples);
            pace.step(done.max(f64::from(work) / f64::from(MOST_WORK))).await;
        }
    }
    if tally.sieges < setup.samples {
        let played = count(tally.sieges.into());
        let message =
            format!("Stopped after {played} sieges, at the limit of about a second’s work.");
        out.warn("samples", message);
    }
    answer(&mut out, &setup, &tally);
    out
}

fn answer(out: &mut Sheet, setup: &Setup, tally: &Tally) {
    let falls = tally.share(tally.fallen()[setup.siege.army.len()]);
    out.sampled(&FALLS, falls, tally.margin(falls));
    let needed = tally.fewest_for(setup.wanted);
    for (figure, estimate) in [
        (&NEEDED, needed),
        (&ATTACKERS_LOST, Some(tally.mean(&tally.attackers_lost))),
        (&DEFENDERS_LOST, Some(tally.mean(&tally.defenders_lost))),
        (&RETREATED, Some(tally.mean(&tally.retreated))),
        (&SECONDS, Some(tally.mean_seconds())),
    ] {
        if let Some((value, margin)) = estimate {
            out.sampled(figure, value, margin);
        }
    }
    out.whole(&SIEGES, tally.sieges.into());
    if !out.detailed {
        return;
    }
    views::words(out, setup, tally);
    views::working(out, setup, tally);
    views::by_size(out, setup, tally);
    views::replay(out, setup);
    views::losses(out, tally);
}
