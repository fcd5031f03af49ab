//! The cheapest attacker that will do.

use std::cmp::Reverse;

use super::battle::Battle;
use super::fight::Fight;
use super::roll::Rules;
use crate::calc::Working;
use crate::games::smac::design::{Design, Reactor};
use crate::games::smac::tables::Section;

/// A design that reaches a goal.
#[derive(Clone, Copy, Debug)]
pub struct Cheapest<'a> {
    /// The attacker's, with another weapon or reactor.
    pub design: Design<'a>,
    /// Its cost.
    pub rows: i64,
    /// Its chance to kill the defender, at full health.
    pub wins: f64,
}

/// The cheapest weapon and reactor with which the attacker wins at least `goal` of its fights.
/// `None` if none will do, and for a native or a missile.
pub fn cheapest<'a>(
    rules: Rules,
    battle: &Battle<'a>,
    goal: f64,
    best_attack: i64,
    best_reactor: Reactor,
) -> Option<Cheapest<'a>> {
    cheapest_known(rules, battle, goal, (best_attack, best_reactor), &|_, _| true)
}

/// Among the parts that the player `knows`.
pub(crate) fn cheapest_known<'a>(
    rules: Rules,
    battle: &Battle<'a>,
    goal: f64,
    (best_attack, best_reactor): (i64, Reactor),
    knows: &dyn Fn(Section, usize) -> bool,
) -> Option<Cheapest<'a>> {
    if !battle.attacker.can_be_refitted() {
        return None;
    }
    let (mut battle, design) = (*battle, battle.attacker.design);
    let tables = design.tables;
    let can_build = |section, row| tables.is_available(section, row) && knows(section, row);
    battle.attacker.damage = 0;
    let mut found = Vec::new();
    for row in (0..tables.len(Section::Weapons)).filter(|&row| can_build(Section::Weapons, row)) {
        let weapon = tables.weapon(row);
        if !weapon.is_conventional() || weapon.attack > best_attack || tables.is_payload(row) {
            continue;
        }
        for reactor in (0..=best_reactor as usize).filter(|&row| can_build(Section::Reactors, row))
        {
            let design = design.with(Section::Weapons, row).with(Section::Reactors, reactor);
            battle.attacker.design = design;
            let wins = Fight::new(rules, &battle, &mut Working::silent()).odds().attacker_wins;
            if wins >= goal {
                found.push(Cheapest { design, rows: battle.attacker.rows(), wins });
            }
        }
    }
    found
        .into_iter()
        .min_by_key(|it| (it.rows, Reverse((it.design.reactor(), it.design.weapon().attack))))
}
