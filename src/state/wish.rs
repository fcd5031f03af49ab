//! What the user gave for a place, kept while other inputs make it impossible.

use std::collections::HashMap;

use super::place::{Place, Slot, Takes};
use crate::calc::input::Measure;
use crate::calc::{Decimal, link, typed};

/// A value with what it meant when it was given.
#[derive(Clone, Debug)]
pub struct Wish {
    pub raw: String,
    pub measure: Measure,
    /// It was a level of a hero, and stays the highest.
    pub top: bool,
    size: Option<i64>,
    /// It was refused as it was typed, so it is the user's to mend.
    refused: bool,
}

/// By place and kind: a rank in the air is another thing than one on the ground.
pub type Wishes = HashMap<(Slot, &'static str), Wish>;

impl Wish {
    pub fn of(place: &Place, top: bool) -> Self {
        // An input without effect is not read, so nothing was refused.
        let refused = place.field.active && place.nearest(&place.raw, None) != place.raw;
        Self { raw: place.raw.clone(), measure: place.measure, top, size: place.size(), refused }
    }

    /// The raw value that comes nearest to this wish in a place as it now is.
    pub fn granted(&self, place: &Place) -> String {
        match place.takes {
            _ if self.refused => self.raw.clone(),
            Takes::Level(range, _) if self.top && !place.is_top(&self.raw) => range.most().plain(),
            _ => place.nearest(&self.converted(place), self.size),
        }
    }

    /// In the place's unit: 4,000 points of health are 40 of the old wiki's.
    fn converted(&self, place: &Place) -> String {
        let (from, to) = (self.measure.unit, place.measure.unit);
        let Takes::Number(range) = place.takes else { return self.raw.clone() };
        match typed::read(&link::decode(&self.raw), range.doubt()) {
            Ok(read) if from != to && !read.percent => {
                let value = read.value.times(from.into(), to.into());
                let rounded = || Decimal::whole((value + Decimal::ratio(1, 2)).floor());
                (if range.whole { rounded() } else { value }).plain()
            }
            _ => self.raw.clone(),
        }
    }

    /// Whether the place holds just this, so that there is nothing to come back to.
    pub fn is_met(&self, place: &Place) -> bool {
        place.field.active && place.raw == self.raw && place.measure == self.measure
    }
}

/// Notes what these places hold, but for those that have a wish or are being changed.
pub fn remember(wishes: &mut Wishes, places: &[Place], is_changed: &dyn Fn(&Slot) -> bool) {
    let key = |place: &Place| (place.slot.clone(), place.measure.kind);
    for neighbours in places.chunk_by(Place::is_beside) {
        let is_level = |place: &&Place| matches!(place.takes, Takes::Level(..));
        let levels: Vec<&Place> =
            neighbours.iter().filter(is_level).filter(|place| place.field.active).collect();
        // One who only reaches the top because his levels were cut down is no hero.
        let is_hero = levels.len() > 1
            && levels.iter().all(|level| {
                let wish = wishes.get(&key(level));
                level.is_top(&level.raw) && wish.is_none_or(|wish| wish.top)
            });
        let is_retrained = levels.iter().any(|level| is_changed(&level.slot));
        for place in neighbours {
            if is_changed(&place.slot) {
                wishes.remove(&key(place));
            } else if let Some(wish) = wishes.get_mut(&key(place)) {
                if wish.top && is_retrained {
                    wish.top = false;
                    if wish.granted(place) != place.raw {
                        *wish = Wish::of(place, false);
                    }
                }
            } else if is_level(&place) || !place.raw.is_empty() {
                let top = is_hero && !is_retrained && is_level(&place);
                wishes.insert(key(place), Wish::of(place, top));
            }
        }
    }
}
