//! One fight, played blow by blow with dice. It shares nothing with the exact odds but the rules,
//! so each checks the other.

use super::dice::Dice;
use super::{Rules, Soldier};
use crate::calc::report::{Blow, Fighter, Hit};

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

/// A soldier as a log shows him.
pub fn fighter(name: String, soldier: &Soldier) -> Fighter {
    let Soldier { health, max_health, defense, .. } = *soldier;
    Fighter { name, health, max_health, defense }
}
