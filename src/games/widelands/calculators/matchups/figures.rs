//! The matchups' figures.

use crate::calc::{NumberFigure, TextFigure, Unit};

pub static NEAREST: TextFigure = TextFigure::new("nearest", "Nearest to the wanted chance");
pub static BEST: TextFigure = TextFigure::new("best", "Best soldier");
pub static BEST_WIN: NumberFigure =
    NumberFigure::new("best_win", "His mean chance", Unit::Chance(2));
pub static CHANGE: NumberFigure =
    NumberFigure::new("change", "Change from stock, in points", Unit::Signed(2));
pub static SOLDIERS_WIN: NumberFigure =
    NumberFigure::new("soldiers_win", "Mean chance of the soldiers", Unit::Chance(2));
pub static MEAN_WIN: NumberFigure =
    NumberFigure::new("mean_win", "Mean chance of the first striker", Unit::Chance(2));
pub static DUELS: NumberFigure = NumberFigure::new("duels", "Duels", Unit::WHOLE);
