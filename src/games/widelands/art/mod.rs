//! Widelands' things, drawn.

mod buildings;
mod gear;
mod soldiers;
mod wares;

pub use buildings::{building, flag};
pub use soldiers::{attribute, figure, soldier, token};
pub use wares::ware;

use crate::calc::paint::*;
use crate::calc::{Drawing, art};

/// A tower on a green hill.
pub fn emblem() -> Drawing {
    art::tile(SKY)
        .dot(CREAM, 37.0, 13.0, 4.5)
        .shape(GREEN, "M2 35q20-13 44-2v2q0 11-11 11H13Q2 46 2 35z")
        .patch(STONE, "M19 37h6q0 5 8 8H21q-3-4-2-8")
        .place(&building(Some(5)), 3.5, 3.0, 0.77)
}

/// A straw man to strike at.
pub fn training() -> Drawing {
    Drawing::icon()
        .rod(WOOD, 3.0, "M24 30v13M7 21h34M16 44h16")
        .shape(GOLD, "M15 17h18q3 10-1 19H16q-4-9-1-19z")
        .disc(GOLD, 24.0, 10.0, 7.0)
        .line(INK, 1.2, "M20 8l2 3m0-3l-2 3m6-3l2 3m0-3l-2 3")
        .disc(CREAM, 24.0, 26.5, 6.0)
        .dot(RED, 24.0, 26.5, 3.0)
}

/// Crossed swords.
pub fn matchups() -> Drawing {
    Drawing::icon().place(&gear::sword(STEEL).turned(45.0), 12.0, 36.0, 1.35).place(
        &gear::sword(GOLD).turned(-45.0),
        36.0,
        36.0,
        1.35,
    )
}
