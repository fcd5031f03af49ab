//! From rows to minerals and turns.

use super::Tables;
use crate::calc::Working;

/// A faction's Industry rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Industry(i8);

impl Industry {
    /// `None` outside −3 to +5, beyond which the game does not count.
    pub fn new(rating: i8) -> Option<Self> {
        (-3..=5).contains(&rating).then_some(Self(rating))
    }
}

/// The size of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MapSize {
    /// Standard, or any larger.
    #[default]
    Standard,
    /// Rows are a tenth smaller.
    Small,
    /// Rows are a fifth smaller.
    Tiny,
}

/// The game's difficulty, easiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the game's own names")]
pub enum Difficulty {
    #[default]
    Citizen,
    Specialist,
    Talent,
    Librarian,
    Thinker,
    Transcend,
}

impl Difficulty {
    pub(crate) fn waives_prototypes(self) -> bool {
        self <= Self::Specialist
    }
}

/// Who plays a faction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// Has the same rows at any difficulty.
    #[default]
    Human,
    /// Has smaller rows the harder the game.
    Computer {
        /// Of the game.
        difficulty: Difficulty,
        /// The game judges the top-ranked faction a runaway leader.
        runaway_leader: bool,
        /// A human is top-ranked, outside network play.
        human_leads: bool,
    },
}

/// The minerals in one row.
pub fn row_size(
    tables: &Tables,
    player: Player,
    map: MapSize,
    industry: Industry,
    working: &mut Working,
) -> i64 {
    let mut size = 10;
    if let Player::Computer { difficulty, runaway_leader, human_leads } = player {
        let start = [13, 12, 11, 10, 8, 7][difficulty as usize];
        let help = i64::from(runaway_leader) + i64::from(human_leads);
        let formula = format_args!("{start} by difficulty − {help} for who leads");
        size = working.whole("A computer's row", formula, start - help);
    }
    let by_map = 10 - map as i64;
    for (label, tenths) in [("Mineral multiplier", tables.mineral_multiplier()), ("Map", by_map)] {
        if tenths != 10 {
            let formula = format_args!("{size} × {tenths} / 10, rounded down");
            size = working.whole(label, formula, size * tenths / 10);
        }
    }
    let rating = i64::from(industry.0);
    if rating != 0 {
        let (sign, steps) = (if rating < 0 { "+" } else { "−" }, rating.abs());
        let formula = format_args!("{size} × (10 {sign} {steps}) / 10, rounded up");
        size = working.whole("A row with Industry", formula, divide_up(size * (10 - rating), 10));
    }
    size
}

/// The turns until `missing` minerals are in: never, without output, and never fewer than one.
pub(crate) fn turns(missing: i64, output: i64) -> Option<i64> {
    (output > 0).then(|| divide_up(missing, output).max(1))
}

pub(crate) fn divide_up(dividend: i64, divisor: i64) -> i64 {
    (dividend + divisor - 1) / divisor
}
