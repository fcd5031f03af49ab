//! Fights already fought, blow by blow, for the page to play back.

use super::Table;
use crate::calc::Unit;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub title: &'static str,
    /// One duel, or the duels of a siege.
    pub bouts: Vec<Bout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    /// Left and right.
    pub fighters: [Fighter; 2],
    pub blows: Vec<Blow>,
    /// How it ended, in a sentence.
    pub outcome: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    pub name: String,
    /// As the bout starts.
    pub health: u32,
    pub max_health: u32,
    /// In percent.
    pub defense: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// 0 or 1.
    pub striker: usize,
    /// `None` if it was evaded.
    pub hit: Option<Hit>,
    /// The other fighter's, after the blow.
    pub health_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub roll: u32,
    pub damage: u32,
}

impl Replay {
    pub fn table(&self) -> Table {
        let headers = ["Blow", "Striker", "Result", "Roll", "Defense", "Damage", "Health left"];
        let mut table = Table::new(self.title, &headers);
        for bout in &self.bouts {
            for (at, blow) in bout.blows.iter().enumerate() {
                let line = table.line().whole(at as i64 + 1);
                line.text(&bout.fighters[blow.striker].name);
                match blow.hit {
                    Some(hit) => line
                        .text("hit")
                        .whole(hit.roll.into())
                        .number(bout.fighters[1 - blow.striker].defense.into(), Unit::Percent(0))
                        .whole(hit.damage.into()),
                    None => line.text("evaded").text("").text("").text(""),
                };
                line.whole(blow.health_left.into());
            }
        }
        let outcomes: Vec<String> = self.bouts.iter().map(|bout| bout.outcome.clone()).collect();
        table.caption(&outcomes.join(" "));
        table
    }
}
