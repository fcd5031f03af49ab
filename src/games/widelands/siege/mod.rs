//! An army against a garrison: duels in turn at the flag, played with dice.

mod garrison;
mod tally;

pub use garrison::Healing;
pub use tally::Tally;

use garrison::Garrison;

use super::dice::Dice;
use super::fight::Blow;
use super::fight::fight;
use super::{Rules, Soldier};

/// The most work that one siege may take, counted in blows.
pub const LONGEST: u32 = 500_000;

/// A soldier of either side.
#[derive(Clone, Copy, Debug)]
pub struct Troop {
    pub soldier: Soldier,
    /// His levels together.
    pub promotions: u32,
    /// Which of the user's rows he is from.
    pub row: usize,
    /// His place on his side, from 1.
    pub number: usize,
}

/// Neither side is empty.
pub struct Siege {
    pub rules: Rules,
    /// In the order in which they step up to the flag.
    pub army: Vec<Troop>,
    pub garrison: Vec<Troop>,
    pub healing: Healing,
    /// The percent of his full health below which an attacker retreats.
    pub retreat: u32,
    /// Seconds between two duels.
    pub pause: u32,
}

/// How one siege ended.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub attackers_lost: u32,
    pub retreated: u32,
    pub defenders_lost: u32,
    pub seconds: u32,
    /// The attackers that it took, going through the army again and again; `None` if
    /// [`Siege::most_attackers`] were too few. The other fields are those of the army alone.
    pub needed: Option<usize>,
    /// Counted in blows.
    pub work: u32,
}

/// One duel of a logged siege.
pub struct Clash {
    /// The attacker and the defender, as it starts.
    pub troops: [Troop; 2],
    pub blows: Vec<Blow>,
    pub health_left: [u32; 2],
    /// Whether the attacker, having won, is hurt enough to retreat.
    pub must_retreat: bool,
}

impl Siege {
    /// How far a siege that the army lost is played on, to learn how many it would have taken.
    /// Attackers come one at a time, so the first `n` fare just as an army of `n` would.
    pub fn most_attackers(&self) -> usize {
        (2 * self.army.len()).max(100)
    }

    /// An attacker retreats with less health than this.
    pub fn retreat_below(&self, soldier: &Soldier) -> u32 {
        (soldier.max_health * self.retreat / 100).min(soldier.health)
    }

    /// `None` if it takes more than `most_work`. The log is of the army's own duels.
    pub fn play(
        &self,
        dice: &mut Dice,
        most_work: u32,
        mut log: Option<&mut Vec<Clash>>,
    ) -> Option<Outcome> {
        let mut garrison = Garrison::new(&self.garrison, self.healing, self.rules);
        let mut so_far = Outcome::default();
        let mut army_spent = None;
        'siege: for sent in 0..self.most_attackers() {
            if sent == self.army.len() {
                (army_spent, log) = (Some(so_far), None);
            }
            let mut attacker = self.army[sent % self.army.len()];
            let retreat_below = self.retreat_below(&attacker.soldier);
            loop {
                if so_far.seconds > 0 {
                    garrison.heal(self.pause);
                    so_far.seconds += self.pause;
                }
                let defender = garrison.send_out();
                let mut pair = [attacker.soldier, defender.soldier];
                let mut blows = Vec::new();
                let allowed = most_work.saturating_sub(so_far.work);
                let logged = if log.is_some() { Some(&mut blows) } else { None };
                let seconds = fight(self.rules, &mut pair, 0, dice, allowed, logged);
                let health_left = [pair[0].health, pair[1].health];
                if health_left[0] > 0 && health_left[1] > 0 {
                    return None;
                }
                let must_retreat = health_left[0] < retreat_below;
                if let Some(log) = &mut log {
                    log.push(Clash {
                        troops: [attacker, defender],
                        blows,
                        health_left,
                        must_retreat,
                    });
                }
                so_far.seconds += seconds;
                garrison.heal(seconds);
                so_far.work += seconds + 4 + std::mem::take(&mut garrison.looks) / 3;
                garrison.take_back(health_left[1]);
                attacker.soldier.health = health_left[0];
                if health_left[0] == 0 {
                    so_far.attackers_lost += 1;
                    break;
                }
                so_far.defenders_lost += 1;
                if garrison.len() == 0 {
                    so_far.needed = Some(sent + 1);
                    break 'siege;
                } else if must_retreat {
                    so_far.retreated += 1;
                    break;
                }
            }
        }
        Some(Outcome { needed: so_far.needed, work: so_far.work, ..army_spent.unwrap_or(so_far) })
    }
}
