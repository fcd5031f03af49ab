//! The calculators that present the formulas.

mod duel;
mod healing;
mod inputs;
mod matchups;
mod own;
mod siege;
mod training;

use crate::calc::{Calculator, Source};

/// In the order of the menu.
pub const ALL: &[&Calculator] = &[
    &duel::CALCULATOR,
    &training::CALCULATOR,
    &healing::CALCULATOR,
    &matchups::CALCULATOR,
    &siege::CALCULATOR,
];

const ENGINE: Source = Source {
    label: "The game’s source and tribe files, version 1.3.1",
    url: "https://github.com/widelands/widelands",
};
const BUILD_18: Source = Source {
    label: "The tribe files shortly before Build 18 (commit 7d15e295)",
    url: "https://github.com/gunchleoc/widelands",
};
const WIKI: Source = Source {
    label: "The wiki page “SoldierLevels”, revision 10",
    url: "https://widelands.org/wiki/history/SoldierLevels/changeset/10",
};
const SOURCES: &[Source] = &[ENGINE, BUILD_18, WIKI];

const FROM_SOURCE: &str =
    "The rules were read from the game’s source. Nothing was measured in a running game.";
