//! The tribes of Build 18. Its display names are not known, so these are its internal ones.

use super::entries::{FLESH, SMOKED, growth, site, step, store};
use crate::games::widelands::building::Size::{Big, Medium, Small};
use crate::games::widelands::levels::Attribute::{Attack, Defense, Evade, Health};
use crate::games::widelands::tribe::Tribe;

#[rustfmt::skip]
pub static TRIBES: &[Tribe] = &[
    Tribe {
        key: "barbarians", name: "Barbarians", noun: "Barbarian",
        growth: [growth(1200, 700, 5), growth(3, 4, 0), growth(25, 15, 2), growth(13_000, 2800, 3)],
        attack_spread: 400,
        recruit: &[(1, "Axe"), (1, "Carrier")],
        promotions: &[
            step(Attack, 1, "Trainingscamp", 30_000, &[(1, "Sharpaxe"), (1, FLESH), (1, "Pittabread")]),
            step(Attack, 2, "Trainingscamp", 30_000, &[(1, "Broadaxe"), (1, FLESH), (1, "Pittabread")]),
            step(Attack, 3, "Trainingscamp", 30_000, &[(1, "Bronzeaxe"), (1, FLESH), (1, "Pittabread")]),
            step(Attack, 4, "Trainingscamp", 30_000, &[(1, "Battleaxe"), (2, FLESH), (1, "Pittabread")]),
            step(Attack, 5, "Trainingscamp", 30_000, &[(1, "Warriorsaxe"), (1, FLESH), (2, "Pittabread")]),
            step(Evade, 1, "Battlearena", 30_000, &[(1, "Pittabread"), (1, FLESH), (1, "Strongbeer")]),
            step(Evade, 2, "Battlearena", 30_000, &[(2, "Pittabread"), (1, FLESH), (1, "Strongbeer")]),
            step(Health, 1, "Trainingscamp", 30_000, &[(1, "Helm"), (1, "Fish, Meat or Pittabread")]),
            step(Health, 2, "Trainingscamp", 30_000, &[(1, "Mask"), (1, FLESH), (1, "Pittabread")]),
            step(Health, 3, "Trainingscamp", 30_000, &[(1, "Warhelmet"), (2, FLESH), (1, "Pittabread")]),
        ],
        buildings: &[
            site("sentry", "Sentry", 80, 2, 6, Small),
            site("stronghold", "Stronghold", 110, 3, 7, Medium),
            site("barrier", "Barrier", 130, 5, 8, Medium),
            site("donjon", "Donjon", 150, 5, 8, Medium),
            site("fortress", "Fortress", 170, 8, 11, Big),
            site("citadel", "Citadel", 220, 12, 12, Big),
            store("headquarters", "Headquarters", 220, 9),
        ],
        recipes: &[],
    },
    Tribe {
        key: "empire", name: "Empire", noun: "Empire",
        growth: [growth(1300, 800, 4), growth(5, 5, 0), growth(30, 16, 2), growth(13_000, 2100, 4)],
        attack_spread: 200,
        recruit: &[(1, "Helm"), (1, "Wood Lance"), (1, "Carrier")],
        promotions: &[
            step(Attack, 1, "Trainingscamp", 30_000, &[(1, "Lance"), (1, "Bread"), (1, FLESH)]),
            step(Attack, 2, "Trainingscamp", 30_000, &[(1, "Advanced Lance"), (1, "Bread"), (1, FLESH)]),
            step(Attack, 3, "Trainingscamp", 30_000, &[(1, "Heavy Lance"), (1, "Bread"), (2, FLESH)]),
            step(Attack, 4, "Trainingscamp", 30_000, &[(1, "War Lance"), (2, "Bread"), (1, FLESH)]),
            step(Evade, 1, "Arena or Colosseum", 30_000, &[(2, "Bread"), (1, FLESH)]),
            step(Evade, 2, "Colosseum", 30_000, &[(2, "Bread"), (2, FLESH)]),
            step(Health, 1, "Trainingscamp", 30_000, &[(1, "Helm"), (1, "Bread, Fish or Meat")]),
            step(Health, 2, "Trainingscamp", 30_000, &[(1, "Armour"), (1, "Bread"), (1, FLESH)]),
            step(Health, 3, "Trainingscamp", 30_000, &[(1, "Chain Armour"), (2, "Bread"), (2, FLESH)]),
            step(Health, 4, "Trainingscamp", 30_000, &[(1, "Plate Armour"), (2, "Bread"), (2, FLESH)]),
        ],
        buildings: &[
            site("barracks", "Barracks", 60, 1, 6, Small),
            site("sentry", "Sentry", 80, 2, 6, Small),
            site("outpost", "Outpost", 100, 3, 7, Medium),
            site("barrier", "Barrier", 130, 5, 8, Medium),
            site("tower", "Tower", 150, 5, 9, Medium),
            site("fortress", "Fortress", 170, 8, 11, Big),
            site("castle", "Castle", 220, 12, 12, Big),
            store("headquarters", "Headquarters", 220, 9),
            store("warehouse", "Warehouse", 170, 0),
        ],
        recipes: &[],
    },
    Tribe {
        key: "atlanteans", name: "Atlanteans", noun: "Atlantean",
        growth: [growth(1200, 800, 4), growth(6, 8, 2), growth(30, 17, 2), growth(13_500, 4000, 1)],
        attack_spread: 400,
        recruit: &[(1, "Tabard"), (1, "Light Trident"), (1, "Carrier")],
        promotions: &[
            step(Attack, 1, "Dungeon", 30_000, &[(1, "Bread"), (1, SMOKED), (1, "Long Trident")]),
            step(Attack, 2, "Dungeon", 30_000, &[(1, "Bread"), (1, SMOKED), (1, "Steel Trident")]),
            step(Attack, 3, "Dungeon", 30_000, &[(1, "Bread"), (1, SMOKED), (1, "Double Trident")]),
            step(Attack, 4, "Dungeon", 30_000, &[(1, "Bread"), (1, SMOKED), (1, "Heavy Double Trident")]),
            step(Defense, 1, "Labyrinth", 30_000, &[(1, "Bread"), (1, SMOKED), (1, "Steel Shield")]),
            step(Defense, 2, "Labyrinth", 30_000, &[(1, "Bread"), (1, SMOKED), (1, "Advanced Shield")]),
            step(Evade, 1, "Labyrinth", 30_000, &[(1, "Bread"), (2, SMOKED)]),
            step(Evade, 2, "Labyrinth", 30_000, &[(2, "Bread"), (2, SMOKED)]),
            step(Health, 1, "Labyrinth", 30_000, &[(2, SMOKED), (1, "Golden Tabard")]),
        ],
        buildings: &[
            site("guardhouse", "Guardhouse", 75, 2, 6, Small),
            site("small-tower", "Small Tower", 100, 3, 5, Small),
            site("tower", "Tower", 120, 4, 9, Medium),
            site("guardhall", "Guardhall", 140, 7, 7, Medium),
            site("high-tower", "High Tower", 170, 5, 9, Medium),
            site("castle", "Castle", 200, 12, 12, Big),
            store("headquarters", "Headquarters", 220, 9),
        ],
        recipes: &[],
    },
];
