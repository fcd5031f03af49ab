//! The drawings tell apart what they should, and the picture for chat previews is made of them.

use std::collections::BTreeSet;

use expect_test::expect_file;

use crate::calc::{Drawing, art};
use crate::games::erepublik::today::{Battle, Rank};
use crate::games::smac::{Design, Edition, Reactor, Tables};
use crate::games::widelands::{Levels, Rules, Tribe};
use crate::games::{cosmic, erepublik, smac, widelands};

/// No two are alike, and a page under a strict content policy can show each, any number of times.
#[track_caller]
fn assert_distinct(drawings: impl IntoIterator<Item = Drawing>) {
    let mut seen = BTreeSet::new();
    for (at, drawing) in drawings.into_iter().enumerate() {
        let svg = drawing.svg();
        assert!(!drawing.is_empty(), "drawing {at} is empty");
        assert!(["style", " id=", "href", "NaN"].iter().all(|bad| !svg.contains(bad)), "{svg}");
        assert!(seen.insert(svg), "drawing {at} is like an earlier one");
    }
}

fn tribe(key: &str) -> Tribe {
    Rules::V1_3.tribe(key).unwrap()
}

#[test]
fn every_tribe_and_level_has_its_own_soldier() {
    let tribes = ["barbarians", "empire", "atlanteans", "frisians", "amazons"].map(tribe);
    assert_distinct(tribes.iter().flat_map(|tribe| {
        tribe.all_levels().into_iter().map(|levels| widelands::art::soldier(Some(tribe), levels))
    }));
    let tribes = tribes.iter().map(Some).chain([None]);
    assert_distinct(tribes.map(|tribe| widelands::art::token(tribe, Levels::ROOKIE)));
}

#[test]
fn a_ware_is_known_by_a_word_of_its_name() {
    use widelands::art::ware;
    let names = "iron gold coal food log wool fur silk granite balsa ironwood liana rubber unheard";
    assert_distinct(names.split(' ').map(ware));
    assert_eq!(ware("Iron Ore"), ware("iron_ore"));
    assert_eq!(ware("Spider Silk"), ware("silk"));
    assert_eq!(ware("<script>"), ware("unheard"));
}

#[test]
fn a_unit_shows_each_of_its_parts() {
    let tables = Tables::original(Edition::Crossfire);
    let design = |chassis, weapon, armor| Design::new(&tables, chassis, weapon, armor).unwrap();
    let chassis = "Infantry Speeder Hovertank Foil Cruiser Needlejet Copter Gravship Missile";
    let mut designs: Vec<_> =
        chassis.split(' ').map(|on| design(on, "Laser", "No Armor")).collect();
    let weapons = ["Chaos Gun", "Fusion Laser", "Missile Launcher", "Psi Attack", "Colony Module"];
    designs.extend(weapons.map(|weapon| design("Infantry", weapon, "No Armor")));
    designs.push(design("Infantry", "Laser", "Photon Wall"));
    designs.push(design("Infantry", "Psi Attack", "Psi Defense"));
    designs.push(designs[0].with_reactor(Reactor::Fusion));
    assert_distinct(designs.into_iter().map(smac::art::unit));
}

#[test]
fn every_rank_has_its_own_insignia() {
    let ranks = |battle| (1..).map_while(move |number| Rank::new(battle, number));
    assert_distinct(ranks(Battle::Ground).chain(ranks(Battle::Air)).map(erepublik::art::rank));
    let private = erepublik::v1::Rank::of(crate::Decimal::ZERO);
    let ranks = std::iter::successors(Some(private), |rank| rank.next());
    assert_distinct(ranks.map(erepublik::art::v1_rank));
    assert_distinct((0..).map_while(cosmic::Rank::new).map(cosmic::art::crew));
}

/// `scripts/preview` renews the file, and makes `static/preview.png` of it.
#[test]
fn the_preview_shows_the_present_drawings() {
    let hero = |key| widelands::art::figure(Some(&tribe(key)), tribe(key).hero());
    let veteran = widelands::art::figure(Some(&tribe("atlanteans")), Levels::new(4, 2, 2, 0));
    let scene = Drawing::new(1200, 630)
        .patch("#fbf7ec", "M0 0h1200v630H0z")
        .patch("#e3eed3", "M0 420q600-50 1200 0v210H0z")
        .patch("#fff", "M0 490h1200v140H0z")
        .place(&art::emblem(), 60.0, 96.0, 2.2)
        .line("#e8823a", 22.0, "M900 66h230")
        .line("#3b78dc", 22.0, "M640 66h330")
        .place(&hero("barbarians"), 580.0, 130.0, 4.9)
        .place(&veteran.mirrored(), 880.0, 130.0, 4.9)
        .place(&art::burst(), 848.0, 100.0, 1.5);
    let games = [
        (widelands::art::emblem(), 60.0, "Widelands"),
        (smac::art::emblem(), 300.0, "Alpha Centauri"),
        (erepublik::art::emblem(), 590.0, "eRepublik"),
        (cosmic::art::emblem(), 820.0, "Cosmic Supremacy"),
    ];
    let scene =
        games.iter().fold(scene, |scene, (emblem, x, _)| scene.place(emblem, *x, 526.0, 1.4));
    let text = |x: f32, y: u32, size: u32, weight: u32, words: &str| {
        format!("<text x='{x}' y='{y}' font-size='{size}' font-weight='{weight}'>{words}</text>\n")
    };
    let mut words = text(184.0, 175, 74, 800, "Reckoner");
    words += &text(62.0, 278, 40, 500, "Who wins, what it costs,");
    words += &text(62.0, 332, 40, 500, "and the working.");
    words.extend(games.iter().map(|(_, x, name)| text(x + 78.0, 569, 26, 600, name)));
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='1200' height='630' fill='#2b2533' \
         font-family='Inter,sans-serif'>\n{}\n{words}</svg>\n",
        scene.svg()
    );
    expect_file!["../../docs/preview.svg"].assert_eq(&svg);
}
