//! `erepublik/fight`.

use super::market::{self, ByQuality, QUALITIES};
use super::v1_form::{self, DAMAGE};
use crate::calc::print::counted;
use crate::calc::{
    Calculator, Decimal, Drawing, Example, Form, NumberFigure, Sheet, TextFigure, Unit, Work,
    Working, percent,
};
use crate::games::erepublik::v1::{FIT_TO_FIGHT, Quality, Rank, Rounding, Soldier};

static DAMAGE_FIGURE: NumberFigure =
    NumberFigure::new("damage", "Damage of a fight", Unit::Plain(5)).word("damage");
static RANK: TextFigure = TextFigure::new("rank", "Rank");
static FIGHTS_TO_PROMOTION: NumberFigure =
    NumberFigure::new("fights_to_promotion", "Such fights to the next rank", Unit::WHOLE);
static BEST_WEAPON: TextFigure = TextFigure::new("best_weapon", "Best weapon for the money");

pub static CALCULATOR: Calculator = Calculator {
    name: "erepublik/fight",
    title: "Fight (V1)",
    question: "How much damage did a fight deal in V1?",
    icon: Drawing::icon,
    figures: &[DAMAGE_FIGURE.spec(), RANK.spec(), FIGHTS_TO_PROMOTION.spec(), BEST_WEAPON.spec()],
    examples: &[
        Example { label: "A Sergeant", query: "strength=8&weapon=1&total_damage=750" },
        Example { label: "Bare hands or Q1?", query: "strength=8&total_damage=750&vs.weapon=1" },
        Example {
            label: "Best for the money",
            query: "strength=8&weapon=1&total_damage=750&price.q1=4&price.q2=9&price.q3=15\
                    &price.q4=24&price.q5=35",
        },
        Example { label: "Nearly a Captain", query: "strength=12&weapon=3&total_damage=4100" },
        Example {
            label: "What wellness is worth",
            query: "strength=8&weapon=1&total_damage=750&sweep=wellness",
        },
    ],
    sources: v1_form::SOURCES,
    assumptions: &[v1_form::ONE_WEAPON_A_FIGHT],
    declare,
};

fn declare(form: &mut Form) -> Work {
    let soldier = v1_form::soldier(form, "Before the fight.");
    let rounding = v1_form::rounding(form);
    let prices = market::weapon_prices(form, Quality::ALL.len());
    Work::quick(move |out| answer(out, soldier, rounding, &prices))
}

fn damage_of(soldier: Soldier, rounding: Rounding) -> f64 {
    soldier.damage(rounding, &mut Working::silent()).to_f64()
}

fn answer(out: &mut Sheet, soldier: Soldier, rounding: Rounding, prices: &ByQuality) {
    let damage = soldier.damage(rounding, &mut out.working);
    let rank = soldier.rank().name();
    out.number(&DAMAGE_FIGURE, damage.to_f64());
    out.text(&RANK, rank);
    let promotion = soldier.promotion();
    let fights = promotion.and_then(|(_, missing)| missing.div_ceil(damage));
    if let Some(fights) = fights {
        out.whole(&FIGHTS_TO_PROMOTION, fights);
    }
    let mut values = [None; 8];
    for (at, weapon) in Quality::ALL.into_iter().enumerate() {
        values[at] = prices[at].map(|price| damage_of(soldier.armed(weapon), rounding) / price);
    }
    if let Some(best) = market::best(&values) {
        out.text(&BEST_WEAPON, QUALITIES[best]);
    }
    if soldier.wellness() < FIT_TO_FIGHT {
        out.warn("wellness", "A fight needs 40 wellness. This is only the formula's value.".into());
    }
    if !out.detailed {
        return;
    }

    out.sentence = format!(
        "In eRepublik V1, a {rank} with strength {}, {} wellness and {} deals {damage} damage in \
         a fight.",
        soldier.strength(),
        soldier.wellness(),
        market::armament(soldier.weapon().get().into()),
    );
    if let (Some((next, missing)), Some(fights)) = (promotion, fights) {
        let gain = f64::from(next.tenths()) / f64::from(soldier.rank().tenths()) - 1.0;
        out.note(format!(
            "{} is {missing} damage away, or {} like this one, and adds {} to every fight.",
            next.name(),
            counted(fights, "fight"),
            percent(100.0 * gain),
        ));
    }
    let otherwise = damage_of(soldier, v1_form::other(rounding));
    v1_form::caveats(out, rounding, otherwise);
    weapons(out, soldier, rounding, prices, &values);
    ranks(out, soldier, rounding);
}

fn weapons(
    out: &mut Sheet,
    soldier: Soldier,
    rounding: Rounding,
    prices: &ByQuality,
    values: &ByQuality,
) {
    let best = market::best(values);
    let headers = ["Weapon", "Factor", "Damage", "Price", "Damage for the money"];
    let table =
        out.table("weapons", "With each weapon", &headers[..if best.is_some() { 5 } else { 3 }]);
    table.caption(market::caption(best));
    for (at, weapon) in Quality::ALL.into_iter().enumerate() {
        let line = table.line().text(QUALITIES[at]);
        line.number(f64::from(weapon.tenths()) / 10.0, DAMAGE);
        line.number(damage_of(soldier.armed(weapon), rounding), DAMAGE);
        line.mark_if(weapon == soldier.weapon(), "yours").mark_if(best == Some(at), "best");
        if best.is_some() {
            line.maybe(prices[at], market::MONEY).maybe(values[at], DAMAGE);
        }
    }
}

fn ranks(out: &mut Sheet, soldier: Soldier, rounding: Rounding) {
    let table =
        out.table("ranks", "At each rank", &["Rank", "Total damage", "Factor", "Damage"]).folded();
    let mut next = Some(Rank::of(Decimal::ZERO));
    while let Some(rank) = next {
        let line = table.line().text(rank.name()).whole(rank.threshold().floor());
        line.number(f64::from(rank.tenths()) / 10.0, DAMAGE);
        line.number(damage_of(soldier.ranked(rank), rounding), DAMAGE);
        line.mark_if(rank == soldier.rank(), "yours");
        next = rank.next();
    }
}
