//! Promotions, and what they cost.

use super::tribe::Attribute;
use super::{Levels, Tribe};
use crate::calc::{Working, num};

/// A training site waits this long after each program,
const PAUSE_MS: u32 = 6000;
/// and takes this long to hand out each ware that it returns.
const RETURN_MS: u32 = 3600;

/// Amounts of wares. Where a name offers a choice, any mix of them will do.
pub type Wares = &'static [(u8, &'static str)];

/// One level of one attribute.
#[derive(Clone, Copy, Debug)]
pub struct Promotion {
    pub attribute: Attribute,
    /// The level reached.
    pub level: u8,
    pub building: &'static str,
    /// Of the program alone.
    pub milliseconds: u16,
    pub consumes: Wares,
    pub returns: Wares,
}

impl Promotion {
    /// `Attack 3`.
    pub fn name(&self) -> String {
        format!("{} {}", self.attribute.label(), self.level)
    }
}

pub fn amount(wares: Wares) -> u32 {
    wares.iter().map(|&(amount, _)| u32::from(amount)).sum()
}

/// What it takes to train a soldier from one set of levels to another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// The number of promotions.
    pub steps: u32,
    /// The number of wares consumed.
    pub wares: u32,
    /// The sum of the programs' times.
    pub seconds: f64,
    /// With the pauses of a version 1.3 training site.
    pub(super) cycle_seconds: f64,
    pub(super) promotions: Vec<&'static Promotion>,
}

/// The promotions between two sets of levels.
///
/// ```
/// use reckoner::Working;
/// use reckoner::games::widelands::{Levels, Rules, training};
///
/// let empire = Rules::V1_3.tribe("empire").unwrap();
/// let hero = training(&empire, Levels::ROOKIE, empire.hero(), &mut Working::silent())?;
/// assert_eq!((hero.steps, hero.seconds), (10, 300.0));
/// # Ok::<(), String>(())
/// ```
///
/// # Errors
/// If the tribe does not train as far as `to`, or a level of `to` is below that of `from`.
pub fn training(
    tribe: &Tribe,
    from: Levels,
    to: Levels,
    working: &mut Working,
) -> Result<Training, String> {
    tribe.check(to)?;
    if Attribute::ALL.iter().any(|&attribute| to[attribute] < from[attribute]) {
        return Err("Training never lowers a level.".into());
    }
    Ok(between(tribe, from, to, working))
}

/// For levels that were checked.
pub(super) fn between(tribe: &Tribe, from: Levels, to: Levels, working: &mut Working) -> Training {
    let mut promotions = Vec::new();
    let (mut wares, mut program_ms, mut pause_ms) = (0, 0, 0);
    let (mut ware_terms, mut time_terms) = (Vec::new(), Vec::new());
    for step in tribe.promotions {
        if from[step.attribute] < step.level && step.level <= to[step.attribute] {
            promotions.push(step);
            wares += amount(step.consumes);
            program_ms += u32::from(step.milliseconds);
            pause_ms += PAUSE_MS + RETURN_MS * amount(step.returns);
            ware_terms.push(amount(step.consumes).to_string());
            time_terms.push(num(f64::from(step.milliseconds) / 1000.0).to_string());
        }
    }
    let (steps, seconds) = (promotions.len() as u32, f64::from(program_ms) / 1000.0);
    working.whole("Promotions", format_args!("{} − {}", to.total(), from.total()), steps.into());
    if steps > 1 {
        working.whole("Wares", format_args!("{}", ware_terms.join(" + ")), wares.into());
        working.float("Seconds", format_args!("{}", time_terms.join(" + ")), seconds);
    }
    let cycle_seconds = f64::from(program_ms + pause_ms) / 1000.0;
    Training { steps, wares, seconds, cycle_seconds, promotions }
}

/// A health promotion keeps a soldier's share of his full health, rounded down each time.
pub(super) fn health_after(tribe: &Tribe, mut health: u32, from: u8, to: u8) -> u32 {
    let full = |level| u64::from(tribe.growth[Attribute::Health as usize].at(level));
    for level in from..to {
        health = (u64::from(health) * full(level + 1) / full(level)) as u32;
    }
    health
}
