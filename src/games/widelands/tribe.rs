//! A tribe, and the soldier that each set of levels makes of its recruit.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Soldier;
use super::healing::Building;
use super::training::{Promotion, Wares};
use crate::calc::print::listed;
use crate::calc::{Working, count};

/// What a soldier trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Attack,
    Defense,
    Evade,
    Health,
}

impl Attribute {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Defense, Self::Evade, Self::Health];

    pub fn key(self) -> &'static str {
        ["attack", "defense", "evade", "health"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Attack", "Defense", "Evade", "Health"][self as usize]
    }
}

/// A soldier's four levels. They display as `2/0/1/3`: attack, defense, evade, health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Levels(pub(super) [u8; 4]);

impl Levels {
    /// Untrained.
    pub const ROOKIE: Self = Self([0; 4]);

    /// Whether a tribe trains this far is for [`Tribe::soldier`] to say.
    pub const fn new(attack: u8, defense: u8, evade: u8, health: u8) -> Self {
        Self([attack, defense, evade, health])
    }

    /// The number of promotions.
    pub(super) fn total(self) -> u32 {
        let [attack, defense, evade, health] = self.0;
        u32::from(attack) + u32::from(defense) + u32::from(evade) + u32::from(health)
    }

    pub(super) fn with(mut self, attribute: Attribute, level: u8) -> Self {
        self[attribute] = level;
        self
    }
}

#[doc(hidden)]
impl Index<Attribute> for Levels {
    type Output = u8;
    fn index(&self, attribute: Attribute) -> &u8 {
        &self.0[attribute as usize]
    }
}

#[doc(hidden)]
impl IndexMut<Attribute> for Levels {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u8 {
        &mut self.0[attribute as usize]
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [attack, defense, evade, health] = self.0;
        write!(f, "{attack}/{defense}/{evade}/{health}")
    }
}

/// An attribute's value is `base + level × step`, up to `levels`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub base: u32,
    pub step: u32,
    pub levels: u8,
}

impl Growth {
    pub fn at(self, level: u8) -> u32 {
        self.base + u32::from(level) * self.step
    }
}

/// A tribe's soldiers, training and buildings. Get one from [`Rules::tribe`](super::Rules::tribe).
#[derive(Clone, Copy, Debug)]
pub struct Tribe {
    pub(super) key: &'static str,
    pub(super) name: &'static str,
    /// One of its soldiers: `Barbarian`.
    pub(super) noun: &'static str,
    /// In the order of [`Attribute::ALL`]. Attack's is that of the lowest roll.
    pub(super) growth: [Growth; 4],
    /// How far the highest roll lies above the lowest.
    pub(super) attack_spread: u32,
    pub(super) recruit: Wares,
    pub(super) promotions: &'static [Promotion],
    pub(super) buildings: &'static [Building],
}

impl Tribe {
    /// The levels of a fully trained soldier.
    pub fn hero(&self) -> Levels {
        let [attack, defense, evade, health] = &self.growth;
        Levels::new(attack.levels, defense.levels, evade.levels, health.levels)
    }

    /// A soldier of these levels, in full health.
    ///
    /// # Errors
    /// If the tribe does not train that far.
    pub fn soldier(&self, levels: Levels) -> Result<Soldier, String> {
        self.check(levels)?;
        Ok(self.trained(levels))
    }

    /// Every set of levels that the tribe trains, from the rookie's to the hero's.
    pub fn all_levels(&self) -> Vec<Levels> {
        let mut all = vec![Levels::ROOKIE];
        for attribute in Attribute::ALL {
            for levels in std::mem::take(&mut all) {
                for level in 0..=self.hero()[attribute] {
                    all.push(levels.with(attribute, level));
                }
            }
        }
        all
    }

    pub(super) fn check(&self, levels: Levels) -> Result<(), String> {
        for attribute in Attribute::ALL {
            if levels[attribute] > self.hero()[attribute] {
                return Err(self.limit(attribute));
            }
        }
        Ok(())
    }

    /// How far the tribe trains an attribute, as a sentence.
    pub(super) fn limit(&self, attribute: Attribute) -> String {
        let (noun, what) = (self.noun, attribute.key());
        match self.hero()[attribute] {
            0 => format!("{noun} soldiers do not train {what}: give 0."),
            most => format!("{noun} soldiers train {what} to level {most} at most."),
        }
    }

    /// For levels that were checked.
    pub(super) fn trained(&self, levels: Levels) -> Soldier {
        let value = |attribute| self.growth[attribute as usize].at(levels[attribute]);
        Soldier {
            min_attack: value(Attribute::Attack),
            max_attack: value(Attribute::Attack) + self.attack_spread,
            defense: value(Attribute::Defense),
            evade: value(Attribute::Evade),
            max_health: value(Attribute::Health),
            health: value(Attribute::Health),
        }
    }

    /// An attribute's value at a level, in words: `2,900–3,300` or `41%`.
    pub(super) fn value(&self, attribute: Attribute, level: u8) -> String {
        self.trained(Levels::ROOKIE.with(attribute, level)).value(attribute)
    }

    /// Records how a level comes to its value.
    pub(super) fn work_out(&self, label: &str, what: Attribute, level: u8, working: &mut Working) {
        let step = count(self.growth[what as usize].step.into());
        let (base, value) = (self.value(what, 0), self.value(what, level));
        working.step(label, format_args!("{base} + {level} × {step}"), format_args!("{value}"));
    }

    /// `Barbarian hero`, `Barbarian 2/0/1/3`. A list of soldiers reads it back.
    pub(super) fn short_name(&self, levels: Levels) -> String {
        match self.title(levels) {
            Some(title) => format!("{} {title}", self.noun),
            None => format!("{} {levels}", self.noun),
        }
    }

    /// `Barbarian hero`, `Barbarian (attack 2 and health 3)`: for a reader who has no key.
    pub(super) fn long_name(&self, levels: Levels) -> String {
        if self.title(levels).is_some() {
            return self.short_name(levels);
        }
        let mut trained = Vec::new();
        for attribute in Attribute::ALL {
            if levels[attribute] > 0 {
                trained.push(format!("{} {}", attribute.key(), levels[attribute]));
            }
        }
        format!("{} soldier ({})", self.noun, listed(&trained, "and"))
    }

    fn title(&self, levels: Levels) -> Option<&'static str> {
        if levels == Levels::ROOKIE {
            Some("rookie")
        } else {
            (levels == self.hero()).then_some("hero")
        }
    }
}
