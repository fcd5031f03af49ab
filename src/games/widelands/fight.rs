//! One fight, played blow by blow with dice. It shares nothing with the exact odds but the rules,
//! so each checks the other.

use super::dice::Dice;
use super::{Rules, Soldier};
use crate::calc::{Table, Unit};

pub const LOG_HEADERS: [&str; 7] =
    ["Blow", "Striker", "Result", "Roll", "Defense", "Damage", "Health left"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// 0 or 1.
    pub striker: usize,
    /// `None` if it was evaded.
    pub hit: Option<Hit>,
    /// The other soldier's, after the blow.
    pub health_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub roll: u32,
    pub damage: u32,
}

/// Fights until one soldier has no health, or for `most` blows. Returns the blows struck.
pub fn fight(
    rules: Rules,
    soldiers: &mut [Soldier; 2],
    first: usize,
    dice: &mut Dice,
    most: u32,
    mut log: Option<&mut Vec<Blow>>,
) -> u32 {
    let evaded = [rules.evaded(soldiers[0].evade), rules.evaded(soldiers[1].evade)];
    let mut blows = 0;
    while blows < most {
        let striker = (first + blows as usize) % 2;
        let Soldier { min_attack, max_attack, .. } = soldiers[striker];
        let target = &mut soldiers[1 - striker];
        blows += 1;
        // One die decides both the evade and the roll, and a miss is a damage times 0: sieges
        // strike millions of blows, and a branch on a die cannot be predicted.
        let die = dice.roll(100 * (max_attack - min_attack + 1));
        let (lands, roll) = (die % 100 >= evaded[1 - striker], min_attack + die / 100);
        let damage = rules.damage(roll, target.defense) * u32::from(lands);
        target.health = target.health.saturating_sub(damage);
        if let Some(log) = &mut log {
            let hit = lands.then_some(Hit { roll, damage });
            log.push(Blow { striker, hit, health_left: target.health });
        }
        if target.health == 0 {
            break;
        }
    }
    blows
}

/// Adds a fight to a table with [`LOG_HEADERS`].
pub fn log(table: &mut Table, names: [&str; 2], soldiers: [&Soldier; 2], blows: &[Blow]) {
    for (at, blow) in blows.iter().enumerate() {
        let line = table.line().whole(at as i64 + 1).text(names[blow.striker]);
        match blow.hit {
            Some(hit) => line
                .text("hit")
                .whole(hit.roll.into())
                .number(soldiers[1 - blow.striker].defense.into(), Unit::Percent(0))
                .whole(hit.damage.into()),
            None => line.text("evaded").text("").text("").text(""),
        };
        line.whole(blow.health_left.into());
    }
}
