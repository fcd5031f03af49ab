//! What training comes to in ore, coal, food and other raw wares.

use std::ops::Add;

use super::levels::Levels;
use super::promotion::{Promotion, Wares};
use super::tables::recipes::{FOOD, RECYCLING};
use super::training::training;
use super::tribe::Tribe;
use crate::calc::Working;

/// A barracks takes these, and they are not wares.
const PEOPLE: [&str; 2] = ["Recruit", "Carrier"];

/// What is counted beside the promotions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counting {
    /// The barracks' wares.
    pub recruit: bool,
    /// What a recycling center makes of the scrap that training returns, and the coal that it burns.
    pub recycle: bool,
}

/// Raw wares. What mines and farms consume is left out, and recycling leaves halves.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Supplies {
    /// Iron ore.
    pub iron_ore: f64,
    /// Gold ore, or the Amazons' gold dust.
    pub gold_ore: f64,
    /// That of the smelting too.
    pub coal: f64,
    /// By the piece.
    pub food: f64,
    /// The rest, by their names in the game.
    pub others: Vec<(&'static str, f64)>,
    /// What the workshops make, each before its parts: how many, and of what each.
    pub(super) made: Vec<(&'static str, f64, Wares)>,
    /// The scrap that is recycled: how much, the coal for two, and what two give.
    pub(super) recycled: Vec<(&'static str, f64, u8, Wares)>,
}

impl Supplies {
    pub(super) fn ore(&self) -> f64 {
        self.iron_ore + self.gold_ore
    }
}

/// The raw wares that go into the promotions between two sets of levels.
///
/// ```
/// use reckoner::Working;
/// use reckoner::games::widelands::{Counting, Levels, Rules, supplies};
///
/// let tribe = Rules::V1_3.tribe("barbarians").unwrap();
/// let counting = Counting { recruit: true, recycle: false };
/// let hero = supplies(&tribe, Levels::ROOKIE, tribe.hero(), counting, &mut Working::silent())?;
/// assert_eq!([hero.iron_ore, hero.gold_ore, hero.coal, hero.food], [16.0, 4.0, 32.0, 24.0]);
/// # Ok::<(), String>(())
/// ```
///
/// # Errors
/// As for [`training`], and for a tribe of Build 18, whose recipes are not known.
pub fn supplies(
    tribe: &Tribe,
    from: Levels,
    to: Levels,
    counting: Counting,
    working: &mut Working,
) -> Result<Supplies, String> {
    let promotions = training(tribe, from, to, &mut Working::silent())?.promotions;
    raw_wares(tribe, &promotions, counting, working)
        .ok_or_else(|| "The recipes of Build 18 are not known.".into())
}

/// `None` if the tribe's recipes are not known.
pub(super) fn raw_wares(
    tribe: &Tribe,
    promotions: &[&Promotion],
    counting: Counting,
    working: &mut Working,
) -> Option<Supplies> {
    if tribe.recipes.is_empty() {
        return None;
    }
    let (mut supplies, mut needs, mut scrap) =
        (Supplies::default(), Stock::default(), Stock::default());
    if counting.recruit {
        needs.add(1.0, tribe.recruit);
    }
    for step in promotions {
        needs.add(1.0, step.consumes);
        scrap.add(1.0, step.returns);
    }
    for &(name, coal, gives) in RECYCLING.iter().filter(|_| counting.recycle) {
        let amount = scrap.take(&[name]).iter().sum::<f64>();
        if amount > 0.0 {
            needs.add(amount / 2.0 * f64::from(coal), &[(1, "Coal")]);
            needs.add(-amount / 2.0, gives);
            supplies.recycled.push((name, amount, coal, gives));
        }
    }
    for &(name, parts) in tribe.recipes {
        let amount = needs.take(&[name]).iter().sum::<f64>();
        if amount != 0.0 {
            needs.add(amount, parts);
            supplies.made.push((name, amount, parts));
        }
    }
    needs.take(&PEOPLE);
    let mut total = |label: &str, names: &[&str]| {
        let n = working.terms();
        working.show(label, needs.take(names).into_iter().map(n).reduce(Add::add).unwrap_or(n(0.0)))
    };
    supplies.iron_ore = total("Iron ore", &["Iron Ore"]);
    supplies.gold_ore = total("Gold ore", &["Gold Ore", "Gold Dust"]);
    supplies.coal = total("Coal", &["Coal"]);
    supplies.food = total("Food", FOOD);
    while let Some(&(name, _)) = needs.0.first() {
        supplies.others.push((name, needs.take(&[name]).iter().sum()));
    }
    supplies.others.retain(|&(_, amount)| amount != 0.0);
    Some(supplies)
}

/// Amounts of wares, each kept apart so that the working can show what they add up from.
#[derive(Default)]
struct Stock(Vec<(&'static str, f64)>);

impl Stock {
    fn add(&mut self, times: f64, wares: Wares) {
        let wares = wares.iter().filter(|_| times != 0.0);
        self.0.extend(wares.map(|&(amount, name)| (name, times * f64::from(amount))));
    }

    /// Removes the wares of these names. A choice, `Fish or Meat`, goes by its last.
    fn take(&mut self, names: &[&str]) -> Vec<f64> {
        let is_named =
            |name: &str| name.rsplit(" or ").next().is_some_and(|last| names.contains(&last));
        self.0.extract_if(.., |(name, _)| is_named(name)).map(|(_, amount)| amount).collect()
    }
}
