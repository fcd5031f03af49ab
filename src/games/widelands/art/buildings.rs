//! Military sites, the headquarters and a flag.

use crate::calc::Drawing;
use crate::calc::paint::*;

/// A site for this many soldiers. One with no such limit is a headquarters.
pub fn building(holds: Option<u8>) -> Drawing {
    match holds {
        Some(..=3) => hut(),
        Some(4..=7) => tower(),
        Some(_) => castle(),
        None => headquarters(),
    }
}

/// Its cloth takes the colour of the text around it, as a player's flag takes his.
pub fn flag() -> Drawing {
    Drawing::icon()
        .shape(STONE, "M8 45q1-6 8-6t8 6z")
        .shape("currentColor", "M16 8q7-4 13 0t14 0l-5 8 5 7q-8 4-14 0t-13 0z")
        .patch(SHINE, "M16 14q7-4 13 0 5 3 10 1v3q-5 2-10-1-6-4-13 0z")
        .rod(WOOD, 2.0, "M16 6v34")
        .disc(GOLD, 16.0, 5.0, 2.5)
}

/// An arched door, standing on the middle of the ground line.
fn door() -> Drawing {
    Drawing::default().shape(BARK, "M19.5 45v-7a4.5 4.5 0 0 1 9 0v7z").line(INK, 1.0, "M24 34v11")
}

fn hut() -> Drawing {
    Drawing::icon()
        .shape(WOOD, "M11 25h26v20H11z")
        .line(SHADE, 1.3, "M12 31h24M12 36h24M12 41h24")
        .shape(RED, "M24 13V4l9 3-9 3")
        .shape(GOLD, "M5 28l19-16 19 16q-19 3-38 0z")
        .patch(SHADE, "M24 12l19 16-11 1.3z")
        .with(&door())
}

fn tower() -> Drawing {
    Drawing::icon()
        .shape(STONE, "M15 22h18l2 23H13z")
        .patch(SHADE, "M15 22h18l2 23h-5l-1-19H15z")
        .shape(WOOD, "M12 15h24v8H12z")
        .shape(RED, "M9 16L24 2l15 14z")
        .patch(SHADE, "M24 2l15 14h-9z")
        .line(INK, 2.0, "M18 19v1m6-1v1m6-1v1m-6 7.5V30")
        .with(&door())
}

fn castle() -> Drawing {
    let turret = Drawing::icon()
        .shape(STONE, "M4 21h10v24H3z")
        .shape(RED, "M2 22l7-13 7 13z")
        .patch(SHADE, "M9 9l7 13h-5z")
        .line(INK, 2.0, "M9 28v3");
    Drawing::icon()
        .shape(RED, "M24 12V2l9 2.5L24 7")
        .shape(STONE, "M16 10h4v3h2v-3h4v3h2v-3h4v22H16z")
        .patch(SHADE, "M28 10h4v22h-4z")
        .line(INK, 2.0, "M24 18v3")
        .shape(STONE, "M13 26h5v3h3.5v-3h5v3H30v-3h5v19H13z")
        .with(&turret)
        .with(&turret.mirrored())
        .with(&door())
}

fn headquarters() -> Drawing {
    Drawing::icon()
        .shape(CREAM, "M5 28h38v17H5z")
        .shape(RED, "M2 30l6-13h32l6 13z")
        .shape(GOLD, "M24 11V2l9 2.5L24 7")
        .shape(CREAM, "M15 23l9-11 9 11v22H15z")
        .line(BARK, 1.5, "M16 30h16M24 14v4")
        .rod(WINE, 2.0, "M13 24l11-13 11 13")
        .disc(GOLD, 24.0, 23.5, 3.0)
        .shape(SKY, "M8 34h4v5H8zm28 0h4v5h-4z")
        .with(&door())
}
