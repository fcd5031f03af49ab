//! The stock tribes. Health, attack and healing are in the engine's points.

pub mod build18;
pub mod v1_3;

use super::healing::Building;
use super::training::{Promotion, Wares};
use super::tribe::{Attribute, Growth};

const FLESH: &str = "Fish or Meat";
const SMOKED: &str = "Smoked Fish or Smoked Meat";

const fn growth(base: u32, step: u32, levels: u8) -> Growth {
    Growth { base, step, levels }
}

const fn step(
    attribute: Attribute,
    level: u8,
    building: &'static str,
    milliseconds: u16,
    consumes: Wares,
) -> Promotion {
    Promotion { attribute, level, building, milliseconds, consumes, returns: &[] }
}

impl Promotion {
    const fn returning(self, returns: Wares) -> Self {
        Self { returns, ..self }
    }
}

/// A military site.
const fn site(key: &'static str, name: &'static str, heals: u16, holds: u8) -> Building {
    Building { key, name, heals, holds: Some(holds) }
}

/// A warehouse, port or headquarters.
const fn store(key: &'static str, name: &'static str, heals: u16) -> Building {
    Building { key, name, heals, holds: None }
}
