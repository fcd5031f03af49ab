//! Where the rules come from.

use crate::calc::Source;

pub const OPEN_SMACX: Source = Source {
    label: "OpenSMACX, a decompilation of Alien Crossfire 2.0",
    url: "https://github.com/b-casey/OpenSMACX",
};
pub const THINKER: Source = Source {
    label: "The Thinker mod's decompiled routines",
    url: "https://github.com/induktio/thinker",
};
pub const RULE_FILES: Source = Source {
    label: "The rule files as shipped",
    url: "https://github.com/plexish/Alpha-Centauri-Textfiles",
};
pub const GUIDE: Source = Source { label: "GameSpot's strategy guide (2001), chapter 9", url: "" };

pub const GAME_LABEL: &str = "The game (2.0)";
pub const GUIDE_LABEL: &str = "2001 strategy guide";

pub const DECOMPILED: &str = "The rules are Alien Crossfire 2.0's as decompiled, not measured in \
    play. The base game is assumed alike.";
