//! What a defender decides, once he has been called.

use super::Field;
use super::fighter::Task;
use super::ground::NOBODY;
use super::node::Node;
use super::walking::STEP_MS;

/// How far a defender looks for attackers.
const SIGHT: u32 = 10;
/// Between two who leave a building.
const DOOR_MS: u32 = 1000;

enum Sighting {
    Nobody,
    /// Only attackers who are in a duel, or not on his land.
    NoneToHunt,
    Nearest(usize),
}

impl Field<'_> {
    pub(super) fn defend(&mut self, who: usize) {
        let fighter = &self.fighters[who];
        let node = fighter.node;
        if fighter.stays_home {
            return self.guard_flag(who);
        }
        match if fighter.is_hurt() { Sighting::Nobody } else { self.look_around(node) } {
            Sighting::Nobody if node == Node::BUILDING => self.next(who, Task::Enter, 10),
            Sighting::Nobody if node == Node::FLAG => self.go_in(who),
            Sighting::Nobody => self.set_out(who, Node::FLAG, Task::Walk, 10),
            Sighting::NoneToHunt => {
                self.wait(who);
                self.watching.push(who);
            }
            Sighting::Nearest(_) if node == Node::BUILDING => self.queue_at_door(who),
            Sighting::Nearest(attacker) => {
                let goal = self.fighters[attacker].node;
                if node.distance(goal) <= 1 {
                    self.challenge(who, attacker);
                } else {
                    self.set_out(who, goal, Task::Decide, 30);
                }
            }
        }
    }

    fn look_around(&mut self, from: Node) -> Sighting {
        self.outcome.work += self.attacking.len() as u32 / 3;
        let (mut sighting, mut least) = (Sighting::Nobody, usize::MAX);
        let (attacking, mut at) = (&self.attacking[..], 0);
        while at < attacking.len() {
            let attacker = &self.fighters[attacking[at]];
            let distance = from.distance(attacker.node);
            // Of two as near, the game takes the one further south, then further east.
            let rank = ((distance as usize + 1) << 16) - attacker.node.index();
            if distance <= SIGHT && rank < least {
                if attacker.opponent == NOBODY && self.is_own_land(attacker.node) {
                    (sighting, least) = (Sighting::Nearest(attacking[at]), rank);
                } else if least == usize::MAX {
                    sighting = Sighting::NoneToHunt;
                }
            }
            at += 1;
        }
        sighting
    }

    #[inline(always)]
    pub(super) fn is_own_land(&self, node: Node) -> bool {
        node.distance(Node::BUILDING) <= u32::from(self.building.conquers)
    }

    fn guard_flag(&mut self, who: usize) {
        if self.fighters[who].node == Node::BUILDING {
            return self.queue_at_door(who);
        }
        match self.find_on(Node::FLAG, true) {
            Some(attacker) if self.can_be_challenged(attacker) => self.challenge(who, attacker),
            _ => self.go_in(who),
        }
    }

    fn queue_at_door(&mut self, who: usize) {
        let turn = self.door_free_at.max(self.now) + 10;
        self.door_free_at = turn + DOOR_MS - 10 * u32::from(self.door_free_at > self.now);
        self.next(who, Task::Leave, turn - self.now);
    }

    /// Nobody can keep him from the flag.
    pub(super) fn leave(&mut self, who: usize) {
        if let Some(attacker) = self.lone_enemy(who, Node::FLAG) {
            self.step(who, Node::FLAG);
            return self.challenge(who, attacker);
        }
        if self.ground.occupant(Node::FLAG) == NOBODY {
            self.make_room(who);
        }
        self.step(who, Node::FLAG);
        self.next(who, Task::Decide, STEP_MS + 40);
    }

    fn go_in(&mut self, who: usize) {
        self.make_room(who);
        self.step(who, Node::BUILDING);
        // One who was hunting looks round once more from the door.
        let task = if self.fighters[who].stays_home { Task::Enter } else { Task::Decide };
        self.next(who, task, STEP_MS + 20);
    }
}
