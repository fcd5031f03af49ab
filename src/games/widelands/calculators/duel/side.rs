//! One soldier's card.

use crate::calc::{Choice, Form, Input, Range, Working, count, input};
use crate::games::widelands::calculators::{inputs, own};
use crate::games::widelands::soldier::MOST_POINTS;
use crate::games::widelands::tribe::Attribute;
use crate::games::widelands::{Levels, Soldier, Tribe};

pub struct Duelist {
    /// `None` for a custom soldier.
    pub trained: Option<(Tribe, Levels)>,
    pub soldier: Soldier,
}

impl Duelist {
    /// `max_attack_key` is that input's key with the card's prefix.
    pub fn read(form: &mut Form, tribes: &[Tribe], max_attack_key: &str) -> Self {
        let mut choices = inputs::tribe_choices(tribes);
        choices.push(Choice::new("custom", "Custom"));
        let tribe = tribes.get(form.choice(input("tribe", "Tribe"), choices));
        let mut trained = None;
        match tribe {
            Some(tribe) => {
                let levels = inputs::levels(form, tribe, Levels::ROOKIE, Levels::ROOKIE);
                trained = Some((*tribe, levels));
            }
            None => {
                for attribute in Attribute::ALL {
                    form.level(input(attribute.key(), attribute.label()).only_if(false), 0, 0);
                }
            }
        }
        let mut soldier = custom(form, &tribes[0].trained(Levels::ROOKIE), tribe.is_none());
        if soldier.max_attack < soldier.min_attack {
            let lowest = count(soldier.min_attack.into());
            form.refuse(max_attack_key, format!("Give at least the lowest attack, {lowest}."));
        }
        if let Some((tribe, levels)) = &trained {
            soldier = tribe.trained(*levels);
        }
        soldier.max_attack = soldier.max_attack.max(soldier.min_attack);
        Self { trained, soldier: inputs::wounded(form, soldier, "") }
    }

    pub fn short_name(&self) -> String {
        self.trained.map_or("Custom soldier".into(), |(tribe, levels)| tribe.short_name(levels))
    }

    /// With all that a reader needs to set him up again.
    pub fn long_name(&self) -> String {
        let value = |attribute| self.soldier.value(attribute);
        let name = match &self.trained {
            Some((tribe, levels)) => tribe.long_name(*levels),
            None => format!(
                "soldier ({} attack, {} defense, {} evade, {} health)",
                value(Attribute::Attack),
                value(Attribute::Defense),
                value(Attribute::Evade),
                value(Attribute::Health)
            ),
        };
        if self.is_wounded() {
            format!("{name} at {} health", count(self.soldier.health.into()))
        } else {
            name
        }
    }

    pub fn is_own(&self) -> bool {
        self.trained.is_some_and(|(tribe, _)| tribe.key == own::KEY)
    }

    pub fn is_wounded(&self) -> bool {
        self.soldier.health < self.soldier.max_health
    }

    /// Records what his levels come to.
    pub fn work_out(&self, name: &str, working: &mut Working) {
        let Some((tribe, levels)) = &self.trained else { return };
        for attribute in Attribute::ALL {
            if levels[attribute] > 0 {
                let label = format!("{name}’s {}", attribute.key());
                tribe.work_out(&label, attribute, levels[attribute], working);
            }
        }
    }
}

fn custom(form: &mut Form, default: &Soldier, active: bool) -> Soldier {
    let mut read = |input: Input, default: u32, range: Range| {
        let input = input.default_whole(default.into()).only_if(active);
        let input = if range.percent { input } else { input.usual(1, 4 * i64::from(default)) };
        form.whole(input, range) as u32
    };
    let points = |least| Range::whole(least, MOST_POINTS.into());
    let percent = Range::whole(0, 100).percent();
    let max_health = read(input("max_hp", "Full health"), default.max_health, points(1));
    Soldier {
        min_attack: read(input("min_attack", "Lowest attack"), default.min_attack, points(0)),
        max_attack: read(input("max_attack", "Highest attack"), default.max_attack, points(0)),
        defense: read(input("defense_pct", "Defense"), default.defense, percent),
        evade: read(input("evade_pct", "Evade"), default.evade, percent),
        max_health,
        health: max_health,
    }
}
