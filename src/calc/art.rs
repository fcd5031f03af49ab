//! Drawings that belong to no one game.

use super::Drawing;
use super::paint::*;

/// Reckoner's own: a tally of five.
pub fn emblem() -> Drawing {
    tile(NAVY).line(CREAM, 3.5, "M13.5 14v20m7-20v20m7-20v20m7-20v20").rod(GOLD, 3.5, "M9 30l30-12")
}

/// The ground of an emblem.
pub fn tile(paint: Paint) -> Drawing {
    Drawing::icon().shape(paint, "M13 2h22q11 0 11 11v22q0 11-11 11H13Q2 46 2 35V13Q2 2 13 2z")
}

/// An editor's own formula: a slate with a function on it.
pub fn formula() -> Drawing {
    tile(SLATE).line(CREAM, 3.0, "M25 12q-6-2-7 5l-2 14q-1 7-7 5m4-15h10").line(
        GOLD,
        3.0,
        "M27 24q3 0 5 5t6 5m0-10L26 34",
    )
}

/// A page of tables.
pub fn tables() -> Drawing {
    Drawing::icon()
        .shape(CREAM, "M5 17h38v21q0 3-3 3H8q-3 0-3-3z")
        .patch(GOLD, "M18 25h12v8H18z")
        .shape(BLUE, "M5 17v-7q0-3 3-3h32q3 0 3 3v7z")
        .line(INK, 1.5, "M5 25h38M5 33h38M18 17v24m12-24v24")
}

pub fn hourglass() -> Drawing {
    Drawing::icon()
        .shape(SKY, "M13 8h22q0 11-8 16 8 5 8 16H13q0-11 8-16-8-5-8-16z")
        .patch(ORANGE, "M17 15h14q-2 5-7 8-5-3-7-8m-2 25q2-6 9-8 7 2 9 8")
        .line(ORANGE, 1.2, "M24 23v10")
        .rod(WOOD, 3.0, "M11 6h26M11 42h26")
}

pub fn heart() -> Drawing {
    Drawing::icon()
        .shape(RED, "M24 43C9 32 4 25 4 17 4 5 20 2 24 14 28 2 44 5 44 17c0 8-5 15-20 26z")
        .patch(SHADE, "M24 43c15-11 20-18 20-26q0-5-4-8 3 16-16 34")
        .line(SHINE, 3.0, "M10 18q0-5 5-6")
}

pub fn star() -> Drawing {
    Drawing::icon()
        .shape(GOLD, "M24 3l6.5 13.5 14.5 2-10.5 10.5L37 43.5 24 36.5l-13 7L13.5 29 3 18.5l14.5-2z")
        .patch(SHADE, "M24 25l21-6.5L34.5 29 37 43.5zv11.5l-13 7z")
}

/// A blow as it lands.
pub fn burst() -> Drawing {
    Drawing::icon()
        .shape(
            ORANGE,
            "M24 2l5 11 12-6-4 12 9 6-11 5 4 13-12-6-6 9-4-11-13 3 7-11-9-8 12-2-2-11 8 5z",
        )
        .patch(GOLD, "M24 12l3 7 7-4-3 7 6 3-7 2 2 7-6-4-4 6-2-7-7 1 4-5-5-5h7l-1-6 4 3z")
        .dot(CREAM, 24.0, 24.0, 3.5)
}

/// A wreath, open in the middle for what it honours.
pub fn laurel() -> Drawing {
    let branch = Drawing::icon().rod(MOSS, 1.0, "M27 44C9 40 5 26 11 13").shape(
        GREEN,
        "M11 15Q8 7 16 4q1 7-5 11zM9 23q-8-3-5-11 6 3 5 11zm1 8q-8 0-8-9 7 2 8 9zm5 7q-8 3-11-6 7-1 11 6zm7 5q-7 5-13-2 7-3 13 2z",
    );
    branch.mirrored().with(&branch)
}

pub fn coin() -> Drawing {
    Drawing::icon().disc(ORANGE, 25.5, 25.0, 18.0).disc(GOLD, 22.5, 23.0, 18.0).line(
        SHADE,
        1.5,
        "M22.5 9.5a13.5 13.5 0 1 0 .1 0",
    )
}
