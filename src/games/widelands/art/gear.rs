//! Weapons, upright with the grip at the origin, and shields, centred on it.

use crate::calc::Drawing;
use crate::calc::paint::*;

pub fn axe(metal: Paint, double: bool) -> Drawing {
    let haft = Drawing::icon().rod(WOOD, 2.0, "M0 13v-41");
    let bit = Drawing::new(0, 0).shape(metal, "M1 -24q5 0 8-5 6 9 0 18-3-6-8-6z").line(
        SHINE,
        1.5,
        "M9 -25q2 5 0 10",
    );
    let axe = if double { haft.place(&bit.mirrored(), 0.0, -7.0, 0.7) } else { haft };
    axe.with(&bit).shape(SLATE, "M-2 -25h4v9h-4z")
}

pub fn spear(metal: Paint, tassel: Paint) -> Drawing {
    Drawing::icon()
        .rod(WOOD, 1.8, "M0 17v-38")
        .shape(tassel, "M0 -21q6 1 7 8-5-1-7-5z")
        .shape(metal, "M0 -36q7 10 0 16-7-6 0-16z")
        .patch(SHADE, "M0 -36q7 10 0 16z")
}

pub fn trident(metal: Paint) -> Drawing {
    Drawing::icon()
        .rod(NAVY, 1.8, "M0 17v-36")
        .rod(metal, 1.8, "M0 -16v-15M-6 -28v3q0 5 6 5t6-5v-3")
        .shape(metal, "M0 -36l2.5 6h-5zM-6.5 -33l3 6h-5zm13 0l2 6h-5z")
}

pub fn sword(metal: Paint) -> Drawing {
    Drawing::icon()
        .shape(metal, "M-3 -5v-21l3-6 3 6v21z")
        .patch(SHADE, "M0 -5v-27l3 6v21z")
        .rod(BARK, 2.0, "M0 -4v9")
        .rod(GOLD, 1.8, "M-5 -5H5M0 6v.1")
}

pub fn hammer(metal: Paint) -> Drawing {
    Drawing::icon()
        .rod(WOOD, 2.0, "M0 10v-28")
        .shape(metal, "M-3 -25l-3 2v6l3 2h11v-10z")
        .patch(SHADE, "M4 -25h4v10H4z")
        .shape(SLATE, "M-2 -26h4v12h-4z")
}

pub fn round_shield(paint: Paint, metal: Paint) -> Drawing {
    Drawing::icon()
        .disc(metal, 0.0, 0.0, 9.5)
        .disc(paint, 0.0, 0.0, 7.0)
        .patch(SHINE, "M0 0v-6.5A6.5 6.5 0 0 1 6.5 0zv6.5A6.5 6.5 0 0 1-6.5 0z")
        .disc(metal, 0.0, 0.0, 2.5)
}

pub fn tall_shield(paint: Paint, metal: Paint) -> Drawing {
    Drawing::icon()
        .shape(paint, "M-7 -10q7-3 14 0v20q-7 3-14 0z")
        .line(GOLD, 1.3, "M0 -8V8M-4 -6l8 12M4 -6L-4 6")
        .disc(metal, 0.0, 0.0, 2.8)
}

pub fn shell_shield(paint: Paint, metal: Paint) -> Drawing {
    Drawing::icon()
        .shape(paint, "M-3 8Q-12 1-9 -4q1-4 5-3 4-5 8 0 4-1 5 3Q12 1 3 8z")
        .line(SHADE, 1.3, "M0 7V-7M-1 7l-5-10M1 7L6 -3")
        .shape(metal, "M-4 6.5h8V10h-8z")
}

pub fn leaf_shield(paint: Paint, metal: Paint) -> Drawing {
    Drawing::icon()
        .shape(paint, "M0 -12Q13 0 0 13-13 0 0 -12z")
        .line(CREAM, 1.3, "M-3 -4l3-3 3 3M-3 5l3 3 3-3")
        .disc(metal, 0.0, 0.5, 2.0)
}

pub fn kite_shield(paint: Paint, metal: Paint) -> Drawing {
    Drawing::icon()
        .shape(metal, "M-8 -8l8-2 8 2Q9 6 0 11-9 6-8 -8z")
        .shape(paint, "M0 -10l8 2Q9 6 0 11z")
}
