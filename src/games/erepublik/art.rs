//! eRepublik's things, drawn. The insignia are our own scheme, not the game's.

use super::today::{self, Battle};
use super::v1;
use crate::calc::paint::*;
use crate::calc::{Drawing, art};

const PATCH: &str = "M8 6l16-4 16 4v22q0 12-16 18Q8 40 8 28z";
const STAR: &str = "M0 -7l2.2 4.3 4.8.7-3.5 3.3.8 4.7L0 3.8-4.3 6l.8-4.7L-7 -2l4.8-.7z";

/// A soldier under a star.
pub fn emblem() -> Drawing {
    art::tile(RED).place(&soldier(SKIN), 3.5, 4.5, 0.85)
}

/// One of today's ranks: its title as marks, and its stars below them. An aircraft rank has wings.
pub fn rank(rank: today::Rank) -> Drawing {
    if rank.legend() > 0 {
        let medal = Drawing::icon().disc(GOLD, 24.0, 23.0, 14.0);
        return medal.with(&art::laurel()).numeral(INK, 24.0, 28.5, 15.0, rank.legend());
    }
    let in_the_air = today::Rank::new(Battle::Air, rank.number()) == Some(rank);
    let grades = if in_the_air { 6 } else { 4 };
    // The first rank is a title by itself.
    let title = insignia((rank.number() + grades - 2) / grades);
    let stars = rank.number().saturating_sub(2) % grades;
    let mut insignia = if in_the_air { wings().place(&title, 4.8, 1.0, 0.8) } else { title };
    for star in 0..stars {
        let x = 24.0 + 9.0 * (f32::from(star) - f32::from(stars - 1) / 2.0);
        insignia = insignia.place(&Drawing::default().shape(CREAM, STAR), x, 42.5, 0.78);
    }
    insignia
}

/// With the marks that today's rank of the same name has.
pub fn v1_rank(rank: v1::Rank) -> Drawing {
    insignia(match rank.name() {
        "Private" => 1,
        "Corporal" => 2,
        "Sergeant" => 3,
        "Lieutenant" => 4,
        "Captain" => 5,
        "Colonel" => 9,
        "General" => 10,
        _ => 11,
    })
}

/// Three titles share a colour and a mark, and wear it once, twice and three times.
fn insignia(title: u8) -> Drawing {
    let Some(above) = title.checked_sub(1) else {
        return Drawing::icon().shape(MOSS, PATCH).disc(STONE, 24.0, 22.0, 4.0);
    };
    let (cloth, metal, mark) = match above / 3 {
        0 => (MOSS, GOLD, "M-11 1L0 -5 11 1v5L0 0l-11 6z"),
        1 => (BLUE, CREAM, "M-10 -3h20v6h-20z"),
        2 => (TEAL, GOLD, "M-10 0L0 -5 10 0 0 5z"),
        3 => (RED, GOLD, STAR),
        4 => (VIOLET, GOLD, "M0 5Q-10 5-12 -4q8 1 12 4 4-3 12-4Q10 5 0 5z"),
        _ => (SLATE, GOLD, "M-9 5l-1-9 5.5 4L0 -6l4.5 6L10 -4 9 5z"),
    };
    let (mark, count) = (Drawing::default().shape(metal, mark), above % 3 + 1);
    let (scale, gap) = [(1.15, 0.0), (1.05, 13.0), (0.9, 9.5)][usize::from(count - 1)];
    let patch = Drawing::icon().shape(cloth, PATCH).patch(SHADE, "M24 2l16 4v22q0 12-16 18z");
    (0..count).fold(patch, |patch, at| {
        patch.place(&mark, 24.0, 21.0 + gap * (f32::from(at) - f32::from(count - 1) / 2.0), scale)
    })
}

fn wings() -> Drawing {
    let wing = Drawing::icon().shape(STEEL, "M14 10L1 7q0 7 4 8-2 5 3 7-1 6 6 7z");
    wing.mirrored().with(&wing)
}

/// Bare hands at quality 0, heavier arms up to 7 with a pip for each, and a bazooka above that.
pub fn weapon(quality: u8) -> Drawing {
    let arm = match quality {
        0 => return fist(),
        1..=2 => pistol(),
        3..=4 => rifle(),
        5..=7 => tank(),
        _ => return bazooka(),
    };
    (0..quality).fold(arm, |arm, pip| {
        arm.disc(GOLD, 24.0 + 6.3 * (f32::from(pip) - f32::from(quality - 1) / 2.0), 43.0, 2.8)
    })
}

fn fist() -> Drawing {
    Drawing::icon()
        .shape(SKIN, "M15 38q-7-7-6-14V13q4-6 8-1 3-7 8-2 4-5 7 1 6-3 7 3v13q-1 7-6 11z")
        .line(INK, 1.3, "M17 12v8m8-10v10m7-9v10M9 22h15q4 6-5 7")
        .shape(MOSS, "M13 37h22v8H13z")
}

fn pistol() -> Drawing {
    Drawing::icon()
        .line(IRON, 2.0, "M20 25h7q2 0 2-6")
        .shape(WOOD, "M11 17h11l-4 18H7z")
        .shape(IRON, "M8 9h30V7h3v2h2v10H7z")
        .line(SHINE, 1.8, "M20 12.5h19")
        .line(INK, 1.2, "M12 12v4m3-4v4")
}

fn rifle() -> Drawing {
    let rifle = Drawing::default()
        .rod(IRON, 1.8, "M30 -1h15v-2")
        .shape(SLATE, "M22 2h5q0 6 3 9l-5 2q-3-5-3-11zm-8 0h4l-2 8h-4z")
        .shape(WOOD, "M0 -2h13v5L1 8zm27-2h10v6H27z")
        .shape(IRON, "M12 -4h16v7H12z");
    Drawing::icon().place(&rifle.turned(-18.0), 2.0, 26.0, 0.98)
}

fn tank() -> Drawing {
    Drawing::icon()
        .rod(IRON, 2.2, "M28 13l16-2")
        .shape(MOSS, "M12 20l2-11h13l5 11zM4 28l4-9h30l6 9z")
        .line(SHINE, 1.5, "M17 12h8")
        .shape(SLATE, "M9 26h30a5 5 0 0 1 0 10H9a5 5 0 0 1 0-10z")
        .line(STEEL, 4.5, "M10 31h.1m6.9 0h.1m6.9 0h.1m6.9 0h.1m6.9 0h.1")
}

fn bazooka() -> Drawing {
    let tube = Drawing::default()
        .rod(SLATE, 2.5, "M17 3v8m9-8v6M22 -4v-4")
        .shape(MOSS, "M0 -6l6 2h27v8H6L0 6z")
        .shape(RED, "M33 -3q5-7 15 3-10 10-15 3z");
    Drawing::icon().place(&tube.turned(-28.0), 5.0, 34.0, 0.95)
}

pub fn aircraft() -> Drawing {
    let half = Drawing::icon().shape(IRON, "M22 15L3 30v5l19-4zm0 20l-8 7v3l10-2z");
    half.mirrored()
        .with(&half)
        .shape(STEEL, "M24 2q5 8 4.5 22L26 43h-4l-2.5-19Q19 10 24 2z")
        .shape(BLUE, "M24 11q4 10 0 10t0-10z")
        .line(RED, 3.0, "M11 29h.1M37 29h.1")
}

pub fn food() -> Drawing {
    Drawing::icon()
        .shape(TAN, "M5 35Q1 13 24 12t19 23q-19 6-38 0z")
        .patch(SHADE, "M5 31q19 6 38 0v4q-19 6-38 0z")
        .line(CREAM, 2.8, "M13 25l4-7m5 7l4-8m5 8l3-6")
}

pub fn hit() -> Drawing {
    art::burst()
}

pub fn soldiers() -> Drawing {
    Drawing::icon()
        .place(&soldier(TAN), -2.0, 4.0, 0.6)
        .place(&soldier(WOOD), 21.0, 4.0, 0.6)
        .place(&soldier(SKIN), 6.0, 11.0, 0.75)
}

fn soldier(skin: Paint) -> Drawing {
    Drawing::icon()
        .shape(MOSS, "M7 45q0-13 17-13t17 13z")
        .disc(skin, 24.0, 23.0, 12.0)
        .line(INK, 2.4, "M19.5 25v1.5m9-1.5v1.5")
        .line(INK, 1.3, "M21.5 30q2.5 2 5 0")
        .shape(MOSS, "M10 19Q10 4 24 4t14 15l2 3q-16-3-32 0z")
        .patch(GOLD, "M24 7l1.5 3.2 3.5.5-2.5 2.4.6 3.4-3.1-1.6-3.1 1.6.6-3.4-2.5-2.4 3.5-.5z")
}
