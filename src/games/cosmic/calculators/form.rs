//! The inputs and sources that the calculators share.

use std::num::NonZeroU64;

use crate::calc::{Decimal, Form, Input, Range, Sheet, Source, input};
use crate::games::cosmic::corruption::SPOTLESS;
use crate::games::cosmic::{Battle, Reputation, Role, Rules};

const LARGEST: i64 = 1_000_000_000_000;
pub const SCORE: Range = Range::whole(1, LARGEST);
pub const UNITS: Range = Range::whole(0, LARGEST);
pub const REPUTATION: Range = Range::fraction(-Reputation::MOST, Reputation::MOST);

pub const MANUAL: Source =
    Source { label: "The game's manual", url: "https://cosmicsupremacy.com/wiki/manual" };
pub const RESURGENCE: Source = Source {
    label: "Cosmic Supremacy Resurgence, for the client's rules",
    url: "https://github.com/rsfutch77/Cosmic-Supremacy-Resurgence",
};
pub const BATTLE_ASSUMPTIONS: &[&str] = &[
    "Any role can gain reputation, whoever declared the war.",
    "No cap or rounding of score is known, so there is none here.",
];

/// Of a number read with [`SCORE`].
pub fn as_score(score: i64) -> NonZeroU64 {
    NonZeroU64::new(score as u64).unwrap_or(NonZeroU64::MIN)
}

/// Of a number read with [`REPUTATION`].
pub fn as_reputation(reputation: Decimal) -> Reputation {
    Reputation::new(reputation.to_f64()).unwrap_or_default()
}

pub fn score(form: &mut Form, input: Input) -> NonZeroU64 {
    as_score(form.whole(input.default("10000").usual(1000, 50_000), SCORE))
}

pub fn own_score(form: &mut Form) -> NonZeroU64 {
    score(form, input("own_score", "Your score"))
}

pub fn reputation(form: &mut Form, input: Input) -> Reputation {
    as_reputation(form.decimal(input.usual(-100, 25), REPUTATION))
}

pub fn planets(form: &mut Form) -> u32 {
    let planets = input("planets", "Your planets").usual(1, 200).worth_charting();
    form.whole(planets, Range::whole(0, 100_000)) as u32
}

pub fn warn_of_bonus(out: &mut Sheet, key: &str, reputation: Reputation) {
    if reputation.get() > SPOTLESS {
        let message =
            "Above 25 the formula turns corruption into a bonus, which no source confirms.";
        out.warn(key, message.into());
    }
}

pub fn rules(form: &mut Form) -> Rules {
    let options = [(false, "manual", "Original manual"), (true, "client", "Revived game client")];
    let client = form.pick(input("rules", "Rules").rule_set(), &options);
    let turn = input("turn", "Turn").default("120").help("Before turn 120, reputation moves less.");
    let turn = form.whole(turn.usual(0, 150).only_if(client), Range::whole(0, 1_000_000));
    let loss = input("loss_pct", "Part of a loss suffered")
        .default("100")
        .help("Measured once at 48%, probably because the target was inactive.");
    let loss = form.decimal(loss.only_if(client), Range::fraction(0, 100).percent());
    if client {
        Rules::Client { turn: turn as u32, loss_pct: loss.to_f64() }
    } else {
        Rules::Manual
    }
}

/// Your role, and who declared the war.
pub fn war(form: &mut Form, battle: &mut Battle) {
    battle.role = form.pick(
        input("role", "Your role").help("Moving onto an enemy planet is attacking."),
        &[
            (Role::Attacker, "attacker", "Attacker"),
            (Role::FollowingAlly, "following-ally", "Following an attacking ally"),
            (Role::Defender, "defender", "Defender"),
            (Role::DefendingAlly, "defending-ally", "Defending an ally"),
        ],
    );
    let sides = [(true, "me", "Me"), (false, "enemy", "The enemy")];
    battle.declared = form.pick(input("declared_by", "War declared by"), &sides);
}
