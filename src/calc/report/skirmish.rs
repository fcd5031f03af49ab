//! A fight of two armies on a field of hexagons, already fought, for the page to play back.

use super::table::Table;
use crate::calc::drawing::Drawing;

/// A hexagon: `q` steps east and `r` steps south-east of the field's middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

impl Hex {
    /// Its middle, in steps to the east and to the south.
    pub fn point(self) -> [f64; 2] {
        let (q, r) = (f64::from(self.q), f64::from(self.r));
        [q + r / 2.0, r * 0.75_f64.sqrt()]
    }
}

/// Times are milliseconds from the start. Side 0 attacks, and side 1 defends.
#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    /// The name of each side.
    pub sides: [&'static str; 2],
    /// `None` on open ground.
    pub stronghold: Option<Stronghold>,
    pub kinds: Vec<Kind>,
    pub combatants: Vec<Combatant>,
    /// In the order of their times.
    pub events: Vec<Event>,
    /// The events worth telling, each with its time.
    pub lines: Vec<(u32, String)>,
    pub duration: u32,
    /// How it ended, in a sentence.
    pub outcome: String,
    /// The game's own log, for exports.
    pub table: Table,
}

/// What the defenders hold. It stands in the middle of the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Stronghold {
    pub name: String,
    pub drawing: Drawing,
    /// Where an attacker must stand to take it.
    pub gate: Hex,
    pub gate_drawing: Drawing,
    /// How many steps from it the defenders' land reaches.
    pub land: u32,
    /// The buildings that the attackers come from.
    pub camps: Vec<Hex>,
}

/// What several combatants have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub name: String,
    pub drawing: Drawing,
    pub max_health: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Combatant {
    pub name: String,
    pub side: usize,
    /// An index of [`Skirmish::kinds`].
    pub kind: usize,
    /// At the start, when he is indoors unless the ground is open.
    pub health: u32,
    pub place: Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: u32,
    /// An index of [`Skirmish::combatants`], as every other person in an event is.
    pub who: usize,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// In a straight line. It takes him out of doors.
    Walks {
        to: Hex,
        arrives: u32,
    },
    GoesIn,
    /// He strikes first.
    Challenges {
        opponent: usize,
    },
    /// A miss has no roll and no damage. A target left with no health is dead, and the duel over.
    Strikes {
        target: usize,
        roll: Option<u32>,
        damage: u32,
        health_left: u32,
    },
    Heals {
        health: u32,
    },
    /// He gives up the attack.
    Retreats,
    TakesStronghold,
}

/// A combatant at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// As [`Hex::point`] measures. The two of a duel come to stand on one point.
    pub point: [f64; 2],
    /// None left if he is dead.
    pub health: u32,
    pub indoors: bool,
    pub retreating: bool,
    pub opponent: Option<usize>,
}

impl Skirmish {
    /// Every combatant at this time.
    pub fn poses(&self, time: u32) -> Vec<Pose> {
        let start = |combatant: &Combatant| Pose {
            point: combatant.place.point(),
            health: combatant.health,
            indoors: self.stronghold.is_some(),
            retreating: false,
            opponent: None,
        };
        let mut poses: Vec<Pose> = self.combatants.iter().map(start).collect();
        for &Event { at, who, deed } in self.events.iter().take_while(|event| event.at <= time) {
            match deed {
                Deed::Walks { to, arrives } => {
                    let done = f64::from(time.min(arrives) - at) / f64::from(arrives - at);
                    let (from, to) = (poses[who].point, to.point());
                    poses[who].point =
                        [0, 1].map(|axis| from[axis] + done * (to[axis] - from[axis]));
                    poses[who].indoors = false;
                }
                Deed::GoesIn => poses[who].indoors = true,
                Deed::Challenges { opponent } => {
                    (poses[who].opponent, poses[opponent].opponent) = (Some(opponent), Some(who));
                }
                Deed::Strikes { target, health_left, .. } => {
                    poses[target].health = health_left;
                    if health_left == 0 {
                        (poses[who].opponent, poses[target].opponent) = (None, None);
                    }
                }
                Deed::Heals { health } => poses[who].health = health,
                Deed::Retreats => poses[who].retreating = true,
                Deed::TakesStronghold => {}
            }
        }
        poses
    }
}
