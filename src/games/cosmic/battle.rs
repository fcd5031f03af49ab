//! The score and the reputation that a battle brings.

use std::num::NonZeroU64;

use super::Reputation;
use crate::calc::{Working, num};

/// The client gives a whole change of reputation from this turn on.
const RIPE_TURN: u32 = 120;

/// Whose account of reputation to follow. Score is the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rules {
    /// The game's manual.
    #[default]
    Manual,
    /// The game's client, as the Resurgence project read and measured it.
    Client {
        /// The turn of the battle.
        turn: u32,
        /// The percent of a loss that is suffered, held between 0 and 100.
        loss_pct: f64,
    },
}

/// Your part in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Moving onto an enemy planet is attacking too.
    #[default]
    Attacker,
    /// Joining an ally who attacks.
    FollowingAlly,
    /// Being attacked.
    Defender,
    /// Helping an ally who is attacked.
    DefendingAlly,
}

/// The condition that decided a change of reputation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The ratio is above 1, and enough was destroyed.
    Gain,
    /// The ratio is below 1, and you declared the war and attack.
    Loss,
    /// No change: nothing was destroyed.
    NothingDestroyed,
    /// No change: an earlier battle with this enemy counted.
    NotFirst,
    /// No change: the ratio is exactly 1.
    Even,
    /// No gain: less than 0.5 % of the enemy's units were destroyed.
    TooFewUnits,
    /// No loss: the enemy declared the war.
    EnemyDeclared,
    /// No loss: you defend.
    Defending,
}

impl Verdict {
    /// Completes "because".
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::Gain => "the ratio is above 1 and you destroy at least 0.5% of the enemy's units",
            Self::Loss => "you attack a smaller empire in a war that you declared",
            Self::NothingDestroyed => "you destroy nothing",
            Self::NotFirst => "only the first battle in which you destroy something counts",
            Self::Even => "the ratio is exactly 1",
            Self::TooFewUnits => "a gain needs 0.5% of the enemy's units destroyed",
            Self::EnemyDeclared => "a war that the enemy declared never costs any",
            Self::Defending => "defending never costs any",
        }
    }
}

/// A battle, from your side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Battle {
    /// Before the battle.
    pub own_score: NonZeroU64,
    /// Before the battle.
    pub enemy_score: NonZeroU64,
    /// The ship and defense units that you destroy.
    pub units: u64,
    /// Only a negative one matters.
    pub enemy_reputation: Reputation,
    /// All the enemy's ship and defense units.
    pub enemy_power: u64,
    /// Your part in it.
    pub role: Role,
    /// You declared the war.
    pub declared: bool,
    /// You have destroyed nothing of this enemy's before.
    pub first: bool,
}

/// What a battle brings, unrounded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// 1 against an empire with 80 % of your score.
    pub ratio: f64,
    /// The score gained.
    pub score: f64,
    /// The change of your reputation.
    pub reputation: f64,
    /// Why it is that.
    pub verdict: Verdict,
}

impl Battle {
    /// Your first attack in a war that you declared, destroying all that the enemy has.
    pub fn new(own_score: NonZeroU64, enemy_score: NonZeroU64, units: u64) -> Self {
        Self {
            own_score,
            enemy_score,
            units,
            enemy_reputation: Reputation::default(),
            enemy_power: units,
            role: Role::Attacker,
            declared: true,
            first: true,
        }
    }

    /// The fewest units to destroy for a gain of reputation: 0.5 % of the enemy's.
    pub fn units_for_gain(&self) -> u64 {
        self.enemy_power.div_ceil(200).max(1)
    }

    /// The score and reputation that it brings you.
    pub fn outcome(&self, rules: Rules, working: &mut Working) -> Outcome {
        let (own, enemy) = (self.own_score.get() as f64, self.enemy_score.get() as f64);
        // Each is one division of whole numbers, so that 1 and 3,000 come out exactly.
        let formula = format_args!("{} / (0.8 × {})", num(enemy), num(own));
        let ratio = working.float("Score ratio", formula, 5.0 * enemy / (4.0 * own));
        let (units, bounty) = (self.units as f64, (-self.enemy_reputation.get()).max(0.0));
        let score = working.float(
            "Score",
            format_args!("{} / 2 × {} × (1 + {} / 100)", num(units), num(ratio), num(bounty)),
            units * enemy * (100.0 + bounty) / (160.0 * own),
        );
        let verdict = self.verdict(ratio);
        if matches!(verdict, Verdict::Gain | Verdict::TooFewUnits) {
            let formula = format_args!("0.5% of {}, rounded up", num(self.enemy_power as f64));
            working.float("Units for a gain", formula, self.units_for_gain() as f64);
        }
        let reputation = match verdict {
            Verdict::Gain | Verdict::Loss => {
                working.step("Condition", format_args!("{}", verdict.reason()), format_args!(""));
                rules.change(ratio, working)
            }
            _ => working.float("Reputation", format_args!("{}", verdict.reason()), 0.0),
        };
        Outcome { ratio, score, reputation, verdict }
    }

    fn verdict(&self, ratio: f64) -> Verdict {
        if self.units == 0 {
            Verdict::NothingDestroyed
        } else if !self.first {
            Verdict::NotFirst
        } else if ratio == 1.0 {
            Verdict::Even
        } else if ratio > 1.0 {
            if self.units < self.units_for_gain() { Verdict::TooFewUnits } else { Verdict::Gain }
        } else if matches!(self.role, Role::Defender | Role::DefendingAlly) {
            Verdict::Defending
        } else if self.declared {
            Verdict::Loss
        } else {
            Verdict::EnemyDeclared
        }
    }
}

impl Rules {
    fn change(self, ratio: f64, working: &mut Working) -> f64 {
        let Self::Client { turn, loss_pct } = self else { return logarithm(ratio, working) };
        let held = ratio.clamp(0.1, 10.0);
        if held != ratio {
            working.float("Ratio for reputation", format_args!("held between 0.1 and 10"), held);
        }
        let mut change = logarithm(held, working);
        if turn < RIPE_TURN {
            let formula = format_args!("{} × {turn} / {RIPE_TURN}", num(change));
            let early = change * f64::from(turn) / f64::from(RIPE_TURN);
            change = working.float("Early turn", formula, early);
        }
        if change < 0.0 && loss_pct < 100.0 {
            let suffered = loss_pct.max(0.0);
            let formula = format_args!("{} × {}%", num(change), num(suffered));
            change = working.float("Part of the loss", formula, change * suffered / 100.0);
        }
        change
    }
}

fn logarithm(ratio: f64, working: &mut Working) -> f64 {
    working.float("Reputation", format_args!("5 × log2({})", num(ratio)), 5.0 * ratio.log2())
}
