//! A fight already fought, blow by blow, for the page to play back. The game gives all its words.

use super::table::Table;
use crate::calc::drawing::Drawing;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Left and right.
    pub fighters: [Fighter; 2],
    /// That the left one wins, at the start.
    pub chance: Option<f64>,
    pub blows: Vec<Blow>,
    /// How it ended, in a sentence.
    pub outcome: String,
    /// The game's own log, for exports.
    pub table: Table,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    pub name: String,
    pub drawing: Drawing,
    /// As the fight starts.
    pub health: u32,
    pub max_health: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blow {
    /// 0 or 1.
    pub striker: usize,
    /// `None` for a miss.
    pub damage: Option<u32>,
    /// The other fighter's, after the blow.
    pub health_left: u32,
    /// That the left one wins, after the blow.
    pub chance: Option<f64>,
    /// Terse, and plain about whose health fell.
    pub text: String,
    /// The roll and the arithmetic.
    pub detail: String,
}
