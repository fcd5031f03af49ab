//! One fight, played blow by blow with dice. It shares nothing with the exact odds but the rules,
//! so each checks the other.

use super::dice::Dice;
use super::rules::Rules;
use super::soldier::Soldier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// `None` if it was evaded.
    pub roll: Option<u32>,
    pub damage: u32,
    /// The target's, after the blow.
    pub health_left: u32,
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
    let mut blows = 0;
    while blows < most {
        let side = (first + blows as usize) % 2;
        let striker = soldiers[side];
        let blow = strike(rules, &striker, &mut soldiers[1 - side], dice);
        blows += 1;
        if let Some(log) = &mut log {
            log.push(blow);
        }
        if blow.health_left == 0 {
            break;
        }
    }
    blows
}

#[inline(always)]
pub fn strike(rules: Rules, striker: &Soldier, target: &mut Soldier, dice: &mut Dice) -> Blow {
    // One die decides both the evade and the roll, and a miss is a damage times 0: sieges strike
    // millions of blows, and a branch on a die cannot be predicted.
    let die = dice.roll(100 * (striker.max_attack - striker.min_attack + 1));
    let (lands, roll) = (die % 100 >= rules.evaded(target.evade), striker.min_attack + die / 100);
    let damage = rules.damage(roll, target.defense) * u32::from(lands);
    target.health = target.health.saturating_sub(damage);
    Blow { roll: if lands { Some(roll) } else { None }, damage, health_left: target.health }
}
