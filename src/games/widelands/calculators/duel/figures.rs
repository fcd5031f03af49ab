//! The duel's figures.

use crate::calc::{NumberFigure, Unit};

pub static A_WIN: NumberFigure = NumberFigure::new("a.win", "Chance that A wins", Unit::Chance(3));
pub static B_WIN: NumberFigure = NumberFigure::new("b.win", "Chance that B wins", Unit::Chance(3));
pub static BLOWS: NumberFigure =
    NumberFigure::new("blows", "Blows, on average", Unit::Plain(1)).key();
pub static FIRST_STRIKE: NumberFigure =
    NumberFigure::new("first_strike", "Worth of the first strike", Unit::Chance(2));
pub static A_HP_LEFT: NumberFigure =
    NumberFigure::new("a.hp_left", "A’s health if he wins", Unit::WHOLE);
pub static B_HP_LEFT: NumberFigure =
    NumberFigure::new("b.hp_left", "B’s health if he wins", Unit::WHOLE);
pub static A_MIN_DAMAGE: NumberFigure =
    NumberFigure::new("a.min_damage", "A’s least damage", Unit::WHOLE);
pub static A_MAX_DAMAGE: NumberFigure =
    NumberFigure::new("a.max_damage", "A’s most damage", Unit::WHOLE);
pub static B_MIN_DAMAGE: NumberFigure =
    NumberFigure::new("b.min_damage", "B’s least damage", Unit::WHOLE);
pub static B_MAX_DAMAGE: NumberFigure =
    NumberFigure::new("b.max_damage", "B’s most damage", Unit::WHOLE);

/// For each side.
pub static WIN: [&NumberFigure; 2] = [&A_WIN, &B_WIN];
pub static HP_LEFT: [&NumberFigure; 2] = [&A_HP_LEFT, &B_HP_LEFT];
pub static DAMAGE: [[&NumberFigure; 2]; 2] =
    [[&A_MIN_DAMAGE, &A_MAX_DAMAGE], [&B_MIN_DAMAGE, &B_MAX_DAMAGE]];
