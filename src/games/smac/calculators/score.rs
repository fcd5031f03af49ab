//! `smac/score`.

use super::{DECOMPILED, GAME_LABEL, GUIDE, GUIDE_LABEL, OPEN_SMACX, THINKER, amount, mods};
use crate::calc::{
    Calculator, Drawing, Example, Form, Layout, NumberFigure, Range, Sheet, Unit, Work, Working,
    count, input, num,
};
use crate::games::smac::score::FIRST_YEAR;
use crate::games::smac::{NativeLife, ScoreRules, Share, Standing, Tables, Victory, rating, score};

const VICTORIES: [(Option<Victory>, &str, &str); 6] = [
    (None, "none", "None"),
    (Some(Victory::Conquest), "conquest", "Conquest"),
    (Some(Victory::Diplomatic), "diplomatic", "Diplomatic"),
    (Some(Victory::Economic), "economic", "Economic"),
    (Some(Victory::Transcendence), "transcendence", "Transcendence"),
    (Some(Victory::Progenitor), "progenitor", "Progenitor"),
];

static SCORE: NumberFigure = NumberFigure::new("score", "Score", Unit::Plain(2)).word("points");
static RATING: NumberFigure = NumberFigure::new("rating", "Rating", Unit::Percent(0));

pub static CALCULATOR: Calculator = Calculator {
    name: "smac/score",
    title: "Score",
    question: "What will I score, and what does delay cost?",
    icon: Drawing::icon,
    figures: &[SCORE.spec(), RATING.spec()],
    examples: &[
        Example {
            label: "Transcendence in 2380",
            query: "rules=game&citizens=240&victory=transcendence&year=2380&commerce=60&techs=84\
                    &thoughts=3&projects=14&difficulty=librarian",
        },
        Example {
            label: "Diplomatic, with allies",
            query: "rules=game&citizens=150&victory=diplomatic&pact_bases=9,7,5&other_bases=11,7,3\
                    &surrendered_bases=5,3&commerce=40&techs=55&projects=8&cooperative=yes",
        },
        Example {
            label: "Conquer now or transcend later?",
            query: "rules=game&citizens=120&victory=conquest&year=2250&techs=40&projects=6\
                    &vs.victory=transcendence&vs.year=2400&vs.techs=84",
        },
    ],
    sources: &[OPEN_SMACX, THINKER, GUIDE],
    assumptions: &[
        DECOMPILED,
        "The rating rests on fewer sources than the score. Scenario objectives are left out.",
    ],
    declare: |form| mods::declare(form, declare),
};

fn declare(form: &mut Form, tables: Tables) -> Work {
    let game = !super::by_guide(form);
    let victory = form.pick(input("victory", "Victory"), &VICTORIES);
    let year = input("year", "Mission year").default("2300").usual(FIRST_YEAR, 2600);
    let turn = (form.whole(year, Range::years(FIRST_YEAR, 9999)) - FIRST_YEAR) as u16;
    let citizens = amount(form, input("citizens", "Your citizens"), 600, 1_000_000);
    let commerce = amount(form, input("commerce", "Commerce received"), 300, 1_000_000);
    let techs = amount(form, input("techs", "Technologies"), 89, 1000);
    let (thoughts, projects) = (super::thoughts(form), super::projects(form));

    let difficulty = super::difficulty(form, "citizen", game);

    form.group("Sizes of foreign bases", Layout::Folded, "");
    let pact_bases = sizes(form, "pact_bases", "Of pact partners");
    let surrendered_bases = sizes(form, "surrendered_bases", "Of those who surrendered to you");
    let other_bases = sizes(form, "other_bases", "Of all others");

    form.group("Bonus and game settings", Layout::Folded, "");
    let bonus = input("bonus", "Victory bonus").placeholder("the game's").usual(0, 2000);
    let bonus = form.optional(bonus, Range::whole(0, 1_000_000)).map(|bonus| bonus.floor() as u32);
    let share = input("share", "Your share of it, %").default("100").only_if(game);
    let share = Share::percent(form.decimal(share, Range::fraction(0, 100).percent()));
    let settings = [
        (NativeLife::Average, "average", "Average"),
        (NativeLife::Rare, "rare", "Rare"),
        (NativeLife::Abundant, "abundant", "Abundant"),
    ];
    let native_life = form.pick(input("native_life", "Native life").only_if(game), &settings);

    let mut switch = |key, label| form.switch(input(key, label).only_if(game));
    let cooperative = switch("cooperative", "Cooperative Victory");
    let iron_man = switch("iron_man", "Iron Man");
    let rivalry = switch("rivalry", "Intense Rivalry");

    let standing = Standing {
        citizens,
        pact_bases,
        surrendered_bases,
        other_bases,
        commerce,
        techs,
        thoughts,
        projects,
        victory,
        turn,
        bonus,
        share: share.unwrap_or_default(),
        cooperative,
        native_life,
        iron_man,
    };
    Work::quick(move |out| {
        let rules = if game { ScoreRules::Game } else { ScoreRules::Guide };
        let points = score(rules, &standing, &mut out.working).total();
        out.number(&SCORE, points);
        let rating = game.then(|| rating(points as u32, difficulty, rivalry, &mut out.working));
        if let Some(rating) = rating {
            out.whole(&RATING, rating);
        }
        if out.detailed {
            explain(out, &standing, points, rating);
            show_delay(out, rules, standing);
            mods::show_differences(out, &tables);
        }
    })
}

fn sizes(form: &mut Form, key: &str, label: &str) -> Vec<u8> {
    let mut sizes = Vec::new();
    for size in form.list(input(key, label), Range::whole(0, 255)) {
        sizes.push(size.floor() as u8);
    }
    sizes
}

/// Only the game's rules have a rating.
fn explain(out: &mut Sheet, standing: &Standing, points: f64, rating: Option<i64>) {
    let end = match standing.victory {
        Some(victory) => {
            let year = FIRST_YEAR + i64::from(standing.turn);
            format!("{} victory in {year}", VICTORIES[victory as usize + 1].2)
        }
        None => "Without a victory, this faction".into(),
    };
    out.sentence = match rating {
        Some(rating) => format!("{end} scores {}, a rating of {}%.", num(points), count(rating)),
        None => format!("{end} scores {} by the 2001 guide.", num(points)),
    };
    let silent = &mut Working::silent();
    let tallies =
        [score(ScoreRules::Game, standing, silent), score(ScoreRules::Guide, standing, silent)];
    let (other, whose) = match rating {
        Some(_) => (tallies[1].total(), "The 2001 guide's sum gives"),
        None => (tallies[0].total(), "The game itself gives"),
    };
    if other != points {
        out.note(format!("{whose} {}.", num(other)));
    }
    if rating.is_none() && standing.victory.is_some() && standing.bonus.is_none() {
        out.assume("The guide gives no amount for the victory bonus, so the game's is used.");
    }
    if let (Some(victory), Some(_)) = (standing.victory, rating) {
        out.assume(sharing(victory));
    }
    super::show_terms(out, &["Term", GAME_LABEL, GUIDE_LABEL], &tallies);
}

/// How the game shares a bonus, which the inputs `bonus` and `share` stand in for.
fn sharing(victory: Victory) -> &'static str {
    match victory {
        Victory::Conquest => {
            "Your share of a conquest is the part of the world's population that is yours or has \
             surrendered to you. Type it if it is not 100%."
        }
        Victory::Diplomatic | Victory::Economic => {
            "You are the winner. Under Cooperative Victory, a pact partner's bonus is 600 less the \
             turn, and at least 100."
        }
        Victory::Transcendence => {
            "Pact partners share a transcendence by population, the builder's counting twice. Type \
             your share if it is not 100%."
        }
        Victory::Progenitor => "A Progenitor victory is not shared.",
    }
}

fn show_delay(out: &mut Sheet, rules: ScoreRules, mut standing: Standing) {
    let now = standing.turn;
    let mut link = out.link.clone();
    link.query.remove("bonus");
    standing.bonus = None;
    let mut at = |victory, turn| {
        (standing.victory, standing.turn) = (Some(victory), turn);
        score(rules, &standing, &mut Working::silent()).total()
    };
    let headers = ["Victory", "Now", "+1 turn", "+10 turns", "Falls until"];
    let table = out.table("delay", "What delay costs", &headers);
    table.caption("The score with the game's own bonus, if nothing else changes.");
    for (victory, key, name) in VICTORIES {
        let Some(victory) = victory else { continue };
        let points = at(victory, now);
        let line = table.line().text(name).number(points, Unit::Plain(2));
        for delay in [1, 10] {
            line.number(at(victory, now + delay) - points, Unit::Signed(2));
        }
        line.text(&format!("{}", victory.floor_year()));
        line.opens(&link.with("victory", key));
    }
}
