//! Weapons and equipment. Each stands on the origin and points right.

use crate::calc::Drawing;
use crate::calc::paint::*;
use crate::games::smac::tables::Weapon;

const ENERGY: i64 = 1;
const COLONY: i64 = 8;
const SUPPLY: i64 = 10;
const ARTIFACT: i64 = 12;

/// A gun is drawn by its mode, and grows and changes colour with its attack.
pub fn weapon(weapon: Weapon) -> Drawing {
    let (glow, scale) = match weapon.attack {
        ..0 => return psi(),
        0 => return equipment(weapon.mode),
        1 => return rifle(),
        Weapon::PLANET_BUSTER.. => return warhead(GOLD),
        2..=3 => (RED, 0.85),
        4..=7 => (ORANGE, 0.95),
        8..=12 => (GREEN, 1.05),
        13..=19 => (SKY, 1.1),
        _ => (PINK, 1.18),
    };
    let gun = match weapon.mode {
        ENERGY => beam(glow),
        Weapon::MISSILE => launcher(glow),
        _ => cannon(glow),
    };
    Drawing::default().place(&gun, 0.0, 0.0, scale)
}

fn rifle() -> Drawing {
    Drawing::default().rod(IRON, 2.0, "M6 -5.5h11M1 -4v3").shape(SLATE, "M-6 -8.5H9v6H-2l-4 2z")
}

pub fn cannon(glow: Paint) -> Drawing {
    Drawing::default()
        .rod(IRON, 3.0, "M5 -5.5h13")
        .shape(SLATE, "M-8 0v-7l3-4H5l3 3v8z")
        .shape(glow, "M16 -9.5h5v8h-5z")
        .line(glow, 2.2, "M-4 -5.5h8")
}

pub fn beam(glow: Paint) -> Drawing {
    Drawing::default()
        .shape(STEEL, "M4 -9l15 2.5v2L4 -2z")
        .rod(glow, 1.5, "M9 -10v9m5-8v7")
        .shape(SLATE, "M-3 -11h8V0h-8a5.5 5.5 0 0 1 0-11z")
        .dot(glow, -1.5, -5.5, 2.2)
        .disc(glow, 20.0, -5.5, 2.6)
}

fn launcher(glow: Paint) -> Drawing {
    Drawing::default()
        .shape(glow, "M11 -12q6 0 8 3-2 3-8 3zm0 6q6 0 8 3-2 3-8 3z")
        .shape(SLATE, "M-8 -12h20V0H-8z")
        .line(STEEL, 1.5, "M-4 -8.5H8m-12 5H8")
}

fn psi() -> Drawing {
    Drawing::default()
        .shape(SLATE, "M-4 0l2-5h8l2 5z")
        .disc(PINK, 2.0, -8.0, 5.5)
        .dot(CREAM, 3.0, -8.5, 2.0)
        .line(PINK, 1.8, "M11 -12q3 4 0 8m4-11q5 7 0 14")
}

fn warhead(paint: Paint) -> Drawing {
    Drawing::default()
        .disc(paint, 0.0, -7.0, 8.5)
        .patch(INK, "M0 -7l-3.5-6h7zl7 0-3.5 6zl-3.5 6L-7 -7z")
}

fn equipment(mode: i64) -> Drawing {
    let kit = Drawing::default();
    match mode {
        COLONY => kit
            .shape(SKY, "M-13 0c0-23 28-23 28 0z")
            .shape(CREAM, "M-6 0v-7h5v7zm5 0v-12h5V0z")
            .disc(GREEN, 8.0, -3.5, 3.0),
        Weapon::FORMER => kit
            .rod(GOLD, 3.0, "M-3 -3l7-17 15 2")
            .shape(IRON, "M18 -22q11 0 10 11l-11-3z")
            .shape(SLATE, "M-9 0q0-7 6-7t6 7z"),
        Weapon::TRANSPORT => kit.shape(MOSS, "M-11 0v-9q0-5 5-5H8q5 0 5 5v9z").line(
            SKY,
            3.0,
            "M-5 -8h.1M1 -8h.1M7 -8h.1",
        ),
        SUPPLY => kit.shape(ORANGE, "M-11 0v-9H1v9zM1 0v-9h12v9zm-6-9v-9H7v9z").line(
            CREAM,
            1.5,
            "M-7 -4.5h4m8 0h4m-10-9h4",
        ),
        Weapon::PROBE => kit
            .rod(IRON, 1.5, "M3 -1l2-6 8-5")
            .shape(CREAM, "M4 -17l10 14Q-3 0 4 -17z")
            .disc(RED, 14.0, -13.0, 2.0),
        ARTIFACT => kit.shape(VIOLET, "M0 0l-8-11 8-13 8 13z").dot(SKY, 0.0, -11.0, 2.5),
        _ => warhead(ORANGE),
    }
}
