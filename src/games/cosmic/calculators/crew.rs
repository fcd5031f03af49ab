//! `cosmic/crew`.

use super::form;
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Decimal, Drawing, Example, Form, Layout, NumberFigure, Range, Sheet, Unit, Work,
    Working, input,
};
use crate::games::cosmic::crew::{HULLS, MOST_EXPERIENCE, MOST_FIREPOWER};
use crate::games::cosmic::{Crew, Firepower, Rank, Training};

const EXPERIENCE: Unit = Unit::Plain(4);
const PLACES: [(Training, &str, &str); 3] = [
    (Training::Planet, "planet", "Planet"),
    (Training::Camp, "camp", "Camp"),
    (Training::Academy, "academy", "Academy"),
];

static RANK: NumberFigure =
    NumberFigure::new("rank", "Ship's rank after the battle", Unit::WHOLE).word("of 9");
static FIREPOWER_BONUS: NumberFigure =
    NumberFigure::new("firepower_bonus", "Firepower bonus", Unit::Percent(0));
static GAIN: NumberFigure = NumberFigure::new("gain", "Gain of a member", EXPERIENCE);
static RANK_BEFORE: NumberFigure = NumberFigure::new("rank_before", "Rank before", Unit::WHOLE);
static MISSING: NumberFigure = NumberFigure::new("missing", "Missing to next rank", EXPERIENCE);
static TURNS: NumberFigure = NumberFigure::new("turns", "Turns of training", Unit::WHOLE);

pub static CALCULATOR: Calculator = Calculator {
    name: "cosmic/crew",
    title: "Crew",
    question: "What rank does my ship reach, by battle or by training?",
    icon: Drawing::icon,
    figures: &[
        RANK.spec(),
        FIREPOWER_BONUS.spec(),
        GAIN.spec(),
        RANK_BEFORE.spec(),
        MISSING.spec(),
        TURNS.spec(),
    ],
    examples: &[
        Example {
            label: "An even fight",
            query: "own_firepower=700&enemy_firepower=700&crew=6&training=camp",
        },
        Example {
            label: "A destroyer against the odds",
            query: "own_firepower=400&enemy_firepower=1500&crew=4,4,2,0,0&min_crew=3",
        },
        Example {
            label: "A battleship at the academy",
            query: "enemy_firepower=0&crew=0,0,0,0,0,0,0&min_crew=5&training=academy&to_rank=5",
        },
        Example {
            label: "What enemy for rank 4?",
            query: "crew=6,2&solve=enemy_firepower&solve.figure=rank&solve.at_least=4",
        },
    ],
    sources: &[form::MANUAL],
    assumptions: &[
        "The whole crew survives the battle, and any training comes after it.",
        "Training stops for each member at that member's own rank 2, 4 or 6.",
        "An academy trains at 0.2 a turn, like a camp: the two do not stack.",
    ],
    declare,
};

fn declare(form: &mut Form) -> Work {
    let own = input("own_firepower", "Your side's firepower").default("1000").usual(100, 5000);
    let own = form.decimal(own, Range::above_zero(MOST_FIREPOWER));
    let enemy = input("enemy_firepower", "Enemy's firepower").default("1000").usual(0, 10_000);
    let enemy = form.decimal(enemy.help("0 for no battle."), Range::fraction(0, MOST_FIREPOWER));
    let members = input("crew", "Each member's experience");
    let members = form.list(members, Range::fraction(0, MOST_EXPERIENCE));
    let mut min_crew = input("min_crew", "Hull's minimum crew").default("1").usual(1, 5);
    for (hull, least, _) in HULLS {
        min_crew = min_crew.preset(hull, &format!("min_crew={least}"));
    }
    let min_crew = form.whole(min_crew, Range::whole(1, 1000));
    if (members.len() as i64) < min_crew {
        form.warn("crew", format!("This hull needs at least {}.", counted(min_crew, "member")));
    }
    form.group("Training", Layout::Open, "");
    let training = form.pick(input("training", "Where"), &PLACES);
    let goal =
        form.optional(input("to_rank", "To rank").placeholder("the next"), Range::whole(1, 9));
    let goal = goal.and_then(|goal| Rank::new(goal.floor() as u8));

    let effort = 50 + members.len() as u32;
    let inputs = Firepower::new(own, enemy).zip(Crew::new(&members, min_crew as u32));
    Work::quick(move |out| {
        if let Some((battle, crew)) = inputs {
            answer(out, battle, crew, training, goal);
            hulls(out, battle, &members);
        }
    })
    .costing(effort)
}

fn answer(out: &mut Sheet, battle: Firepower, crew: Crew, training: Training, goal: Option<Rank>) {
    let before = crew.rank(&mut Working::silent()).get();
    let gain = battle.gain(&mut out.working);
    let crew = crew.after(battle);
    let rank = crew.rank(&mut out.working);
    let bonus = rank.firepower_bonus();
    out.working.step(
        "Firepower bonus",
        format_args!("{} × 10%", rank.get()),
        format_args!("{bonus}%"),
    );
    out.whole(&RANK, rank.get().into());
    out.whole(&FIREPOWER_BONUS, bonus.into());
    out.number(&GAIN, gain);
    out.whole(&RANK_BEFORE, before.into());
    if let Some(next) = rank.next() {
        out.number(&MISSING, crew.missing(next).to_f64());
    }
    let goal = goal.or(rank.next());
    let turns = goal.and_then(|goal| crew.turns(goal, training));
    if let Some(turns) = turns {
        out.whole(&TURNS, turns);
    }
    if !out.detailed {
        return;
    }

    let change = if rank.get() > before {
        format!("rises from rank {before} to")
    } else {
        "is at rank".into()
    };
    let ship = format!("ship {change} {}, with {bonus}% more firepower", rank.get());
    out.sentence = if gain > 0.0 {
        format!("Each crew member gains {} experience, and the {ship}.", EXPERIENCE.show(gain))
    } else {
        format!("The {ship}.")
    };
    if let Some(goal) = goal.filter(|&goal| goal > rank) {
        let way = match turns {
            Some(turns) => format!("{} of training", counted(turns, "turn")),
            None => format!("more than training up to rank {} gives", training.terms().1.get()),
        };
        let lacks = EXPERIENCE.show(crew.missing(goal).to_f64());
        out.sentence +=
            &format!(" Rank {} needs {lacks} more experience in all: {way}.", goal.get());
    }
    ranks(out, &crew, rank);
}

fn ranks(out: &mut Sheet, crew: &Crew, present: Rank) {
    let headers = ["Rank", "Experience", "Missing", "Planet", "Camp", "Academy"];
    let table = out.table("ranks", "The way to each rank", &headers);
    table.caption(
        "Missing is for the whole crew. The last three columns are turns of training, and empty \
         where it stops short.",
    );
    let mut next = Some(present);
    while let Some(rank) = next {
        let line = table.line().text(&rank.get().to_string()).whole(rank.experience());
        line.number(crew.missing(rank).to_f64(), Unit::Plain(2)).mark_if(rank == present, "yours");
        for (training, ..) in PLACES {
            line.maybe(crew.turns(rank, training).map(|turns| turns as f64), Unit::WHOLE);
        }
        next = rank.next();
    }
}

fn hulls(out: &mut Sheet, battle: Firepower, members: &[Decimal]) {
    if !out.detailed {
        return;
    }
    let table =
        out.table("hulls", "This crew in each hull", &["Hull", "Least crew", "Most crew", "Rank"]);
    table.folded().caption("The rank is left out where this crew does not fit.");
    for (hull, least, most) in HULLS {
        let fits = (usize::from(least)..=most.into()).contains(&members.len());
        let crew = Crew::new(members, least.into()).filter(|_| fits);
        let rank = crew.map(|crew| crew.after(battle).rank(&mut Working::silent()).get().into());
        table.line().text(hull).whole(least.into()).whole(most.into()).maybe(rank, Unit::WHOLE);
    }
}
