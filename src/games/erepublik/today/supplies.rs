//! What hits use up: weapons, and energy from food.

use super::Battle;

pub const ENERGY_A_HIT: u8 = 10;
/// By quality, from Q0 to Q7.
pub const FOOD_ENERGY: [u8; 8] = [0, 2, 4, 6, 8, 10, 12, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub firepower: u8,
    /// The hits that it lasts; 0 for bare hands.
    pub uses: u8,
}

/// By quality.
const WEAPONS: [Weapon; 8] = [
    Weapon { firepower: 0, uses: 0 },
    Weapon { firepower: 20, uses: 1 },
    Weapon { firepower: 40, uses: 2 },
    Weapon { firepower: 60, uses: 3 },
    Weapon { firepower: 80, uses: 4 },
    Weapon { firepower: 100, uses: 5 },
    Weapon { firepower: 120, uses: 6 },
    Weapon { firepower: 200, uses: 10 },
];

impl Weapon {
    /// By quality, from bare hands up.
    pub fn all(battle: Battle) -> &'static [Self] {
        match battle {
            Battle::Ground => &WEAPONS,
            Battle::Air => &WEAPONS[..=5],
        }
    }

    /// The weapons that so many hits take, a part-used one included.
    pub fn needed(self, hits: u32) -> u32 {
        if self.uses == 0 { 0 } else { hits.div_ceil(self.uses.into()) }
    }
}
