//! Training's figures.

use crate::calc::{NumberFigure, Unit};

/// Recycling leaves halves.
pub const AMOUNT: Unit = Unit::Plain(1);

pub static IRON_ORE: NumberFigure = NumberFigure::new("iron_ore", "Iron ore", AMOUNT);
pub static GOLD_ORE: NumberFigure = NumberFigure::new("gold_ore", "Gold ore", AMOUNT);
pub static COAL: NumberFigure = NumberFigure::new("coal", "Coal", AMOUNT);
pub static FOOD: NumberFigure = NumberFigure::new("food", "Food", AMOUNT);
pub static WARES: NumberFigure =
    NumberFigure::new("wares", "Wares consumed", Unit::WHOLE).word("wares");
pub static STEPS: NumberFigure = NumberFigure::new("steps", "Promotions", Unit::WHOLE);
pub static SECONDS: NumberFigure =
    NumberFigure::new("seconds", "Seconds of training", Unit::Plain(1)).key();
pub static CYCLE_SECONDS: NumberFigure =
    NumberFigure::new("cycle_seconds", "Seconds with pauses", Unit::Plain(1));
pub static WIN_BEFORE: NumberFigure =
    NumberFigure::new("win_before", "Chance to win before", Unit::Chance(1)).key();
pub static WIN_AFTER: NumberFigure =
    NumberFigure::new("win_after", "Chance to win after", Unit::Chance(1)).key();
pub static HP_AFTER: NumberFigure =
    NumberFigure::new("hp_after", "Health after", Unit::WHOLE).key();
