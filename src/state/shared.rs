//! What one tab of a game knows, the next uses: tribes, an own tribe, a mod, known technologies.

use std::rc::Rc;

use super::draft::Draft;
use super::place::{Place, Takes};
use super::wish::Wish;
use crate::calc::input::{Control, Field, Shared};
use crate::calc::{Calculator, Choice, Outline, link};

/// The latest value of each thing that is shared, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    facts: Vec<Fact>,
    /// Counts what has been learnt, so that a tab takes only what is new to it.
    pub clock: u32,
}

#[derive(Clone, Debug)]
struct Fact {
    game: &'static str,
    /// The tab that it was learnt from.
    source: &'static Calculator,
    name: String,
    is_kit: bool,
    wish: Wish,
    learnt_at: u32,
}

impl Fact {
    fn is_about(&self, draft: &Draft, sharer: &Sharer) -> bool {
        self.game == draft.game.key && self.name == sharer.name
    }
}

/// An input that is shared. In a table it is the first row's cell, and those like it.
struct Sharer<'a> {
    name: &'a str,
    is_kit: bool,
    places: Vec<Place<'a>>,
}

impl Sharer<'_> {
    fn raw(&self) -> &str {
        &self.places[0].raw
    }
}

fn sharers(outline: &Outline) -> Vec<Sharer<'_>> {
    fn sharer<'a>(shared: Shared, field: &'a Field, places: Vec<Place<'a>>) -> Sharer<'a> {
        match shared {
            Shared::Kit => Sharer { name: &field.key, is_kit: true, places },
            Shared::As(name) => Sharer { name, is_kit: false, places },
        }
    }
    let mut sharers = Vec::new();
    for field in &outline.fields {
        sharers.extend(field.shared.map(|shared| sharer(shared, field, vec![Place::of(field)])));
        let Control::Table(columns) = &field.control else { continue };
        for (at, column) in columns.iter().enumerate() {
            let Some(shared) = column.shared else { continue };
            let mut cells = Place::cells(field, columns);
            cells.retain(|place| place.slot.cell.is_some_and(|(_, column)| column == at));
            let Some(first) = cells.first().map(|place| place.raw.clone()) else { continue };
            cells.retain(|place| place.raw == first);
            sharers.push(sharer(shared, field, cells));
        }
    }
    sharers
}

/// The shared inputs of `draft` that were otherwise `before` or, without that, are set.
fn changed<'a>(before: Option<&Draft>, draft: &'a Draft) -> Vec<Sharer<'a>> {
    let old = before.map(|before| sharers(before.outline())).unwrap_or_default();
    let mut new = sharers(draft.outline());
    new.retain(|new| {
        new.raw() != old.iter().find(|old| old.name == new.name).map_or("", Sharer::raw)
    });
    new
}

fn has_kit(draft: &Draft) -> bool {
    draft.outline().fields.iter().any(|field| field.shared == Some(Shared::Kit) && field.is_given())
}

impl Knowledge {
    /// Learns what the user has changed.
    pub fn learn_edit(&mut self, before: &Draft, draft: &Draft) {
        for sharer in changed(Some(before), draft) {
            self.learn(draft, &sharer);
        }
    }

    /// After Undo or Redo. To decline another tab's value here does not take it from that tab.
    pub fn learn_undo(&mut self, before: &Draft, draft: &Draft) {
        for sharer in changed(Some(before), draft) {
            let fact = self.facts.iter().find(|fact| fact.is_about(draft, &sharer));
            if fact.is_none_or(|fact| fact.source == draft.calculator) {
                self.learn(draft, &sharer);
            }
        }
    }

    /// Learns what a link sets anew, and forgets nothing that it is silent on. A kit comes whole.
    pub fn learn_link(&mut self, before: Option<&Draft>, draft: &Draft) {
        let (kit, mut news): (Vec<_>, _) =
            changed(before, draft).into_iter().partition(|sharer| sharer.is_kit);
        news.retain(|sharer| !sharer.raw().is_empty());
        if !kit.is_empty() && has_kit(draft) {
            news.extend(sharers(draft.outline()).into_iter().filter(|sharer| sharer.is_kit));
        }
        for sharer in news {
            self.learn(draft, &sharer);
        }
    }

    fn learn(&mut self, draft: &Draft, sharer: &Sharer) {
        let Sharer { name, is_kit, ref places } = *sharer;
        let mut wish = Wish::of(&places[0], false);
        // Another calculator may have another default.
        if wish.raw.is_empty() && !is_kit {
            wish.raw = link::encode(places[0].default);
        }
        self.clock += 1;
        self.facts.retain(|fact| !fact.is_about(draft, sharer));
        let (game, source, learnt_at) = (draft.game.key, draft.calculator, self.clock);
        self.facts.push(Fact { game, source, name: name.into(), is_kit, wish, learnt_at });
    }

    /// Gives a draft what was learnt after `since`. Returns what that changed.
    pub fn teach(&self, draft: &mut Draft, since: u32) -> Vec<String> {
        let news = || self.facts.iter().filter(|fact| fact.learnt_at > since);
        // The kit is one thing, whose values may fit only together.
        let mut changed = give(draft, &news().filter(|fact| fact.is_kit).collect::<Vec<_>>());
        for fact in news().filter(|fact| !fact.is_kit) {
            changed.extend(give(draft, &[fact]));
        }
        changed
    }

    /// Gives a draft the user's mod or own tribe, unless it is about one of its own.
    pub fn equip(&self, draft: &mut Draft) -> Vec<String> {
        if has_kit(draft) {
            return Vec::new();
        }
        give(draft, &self.facts.iter().filter(|fact| fact.is_kit).collect::<Vec<_>>())
    }
}

fn give(draft: &mut Draft, facts: &[&Fact]) -> Vec<String> {
    let mut wishes = Vec::new();
    for sharer in sharers(draft.outline()) {
        let fact = facts.iter().find(|fact| fact.is_about(draft, &sharer));
        let Some(Fact { wish, .. }) = fact else { continue };
        // A custom soldier is no tribe that another tab could take.
        let is_foreign = |choices| Choice::find(choices, &link::decode(&wish.raw)).is_err();
        if sharer.is_kit || !matches!(sharer.places[0].takes, Takes::Choice(all) if is_foreign(all))
        {
            wishes.extend(sharer.places.into_iter().map(|place| (place.slot, wish.clone())));
        }
    }
    if wishes.is_empty() {
        return Vec::new();
    }
    // Both sides of a comparison take it, or it would become a difference between them.
    let mut said = Rc::make_mut(&mut draft.pinned).adopt(wishes.clone());
    if let Some(changed) = &mut draft.changed {
        let mut more = Rc::make_mut(changed).adopt(wishes);
        more.retain(|change| !said.contains(change));
        said.extend(more);
    }
    said
}
