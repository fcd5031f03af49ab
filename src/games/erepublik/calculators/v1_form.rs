//! What the calculators of V1 share: inputs, sources, and the word that V1 is history.

use super::market::qualities;
use crate::calc::{Form, Input, Link, Range, Sheet, Source, Unit, input};
use crate::games::erepublik::v1::{
    MOST_DAMAGE, MOST_STRENGTH, Protocol, Quality, Rank, Rounding, Soldier,
};

pub const STRENGTH: Range = Range::fraction(0, MOST_STRENGTH);
pub const TOTAL_DAMAGE: Range = Range::fraction(0, MOST_DAMAGE);
pub const WELLNESS: Range = Range::fraction(0, 100);
pub const DAMAGE: Unit = Unit::Plain(2);

pub const SOURCES: &[Source] = &[
    Source { label: "“Basic Fighting”, a forum guide to V1", url: "" },
    Source {
        label: "eRepublik wiki: V1's damage formula",
        url: "https://wiki.erepublik.com/index.php/One:Damage_formula",
    },
    Source {
        label: "eRepublik wiki: V1's hospital",
        url: "https://wiki.erepublik.com/index.php/One:Hospital",
    },
];

pub const ONE_WEAPON_A_FIGHT: &str = "A fight uses up one weapon.";
pub const PROMOTION_AT_ONCE: &str =
    "A promotion counts from the next fight, even on the same day. No source settles this.";

pub fn quality(form: &mut Form, input: Input) -> Quality {
    Quality::ALL[form.choice(input, qualities(Quality::ALL.len()))]
}

pub fn soldier(form: &mut Form, wellness_help: &'static str) -> Soldier {
    let strength = input("strength", "Strength").default("1").usual(1, 30);
    let strength = form.decimal(strength, STRENGTH);
    let total = input("total_damage", "Total damage").help("Dealt since birth.");
    let total = form.decimal(total.usual(0, 80_000), TOTAL_DAMAGE);
    form.caption(Rank::of(total).name().into());
    let weapon = quality(form, input("weapon", "Weapon").help("Q0 is bare hands."));
    let wellness = input("wellness", "Wellness").default("100").help(wellness_help);
    let wellness = form.decimal(wellness.usual(40, 100), WELLNESS);
    Soldier::new(strength, total, wellness, weapon).unwrap_or_default()
}

pub fn rounding(form: &mut Form) -> Rounding {
    form.pick(
        input("rounding", "Rounding"),
        &[(Rounding::None, "none", "None"), (Rounding::Up, "up", "Each fight up")],
    )
}

pub fn protocol(form: &mut Form) -> Protocol {
    let fights = input("fights", "Fights at most").default("5").usual(0, 10);
    let fights = form.whole(fights, Range::whole(0, 1000)) as u32;
    let floor = input("floor", "Lowest wellness").default("40").usual(30, 90);
    let floor = form.decimal(floor.help("After any fight."), WELLNESS);
    let hospital = quality(form, input("hospital", "Hospital").default("5"));
    Protocol { fights, floor, hospital, rounding: rounding(form), ..Protocol::default() }
}

pub fn other(rounding: Rounding) -> Rounding {
    if rounding == Rounding::Up { Rounding::None } else { Rounding::Up }
}

/// Gives the damage by the [`other`] rounding, and points to today's game.
pub fn caveats(out: &mut Sheet, rounding: Rounding, otherwise: f64) {
    let how = match rounding {
        Rounding::None => "Two scripts of the time round each fight up, which gives",
        Rounding::Up => "The forum guide does not round, which gives",
    };
    out.note(format!(
        "The game's rounding is not known. {how} {}.",
        Unit::Plain(5).show(otherwise)
    ));
    out.note("V1 is history: today's eRepublik has another formula.".into());
    out.action("A hit in today's game", &Link::new("erepublik/hit"));
}
