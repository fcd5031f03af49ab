//! What the page says about the last action.

use super::action::Action;
use super::scenario::Consequences;

/// A list in a notice names this many things, and counts the rest.
const MOST_NAMED: usize = 4;

/// Shown in view until the next action.
#[derive(Clone, Debug, Default)]
pub struct Notice {
    /// One or more sentences.
    pub text: String,
    /// The action did nothing, so there is nothing to undo.
    pub refused: bool,
    /// What the user may have meant instead, with its button's label.
    pub offer: Option<(&'static str, Action)>,
}

impl Notice {
    pub(super) fn refusal(why: &str) -> Self {
        Self { text: format!("{why} Nothing was changed."), refused: true, offer: None }
    }

    pub(super) fn say(&mut self, sentence: &str) {
        self.text = format!("{} {sentence}", self.text).trim().into();
    }

    /// Says `opening` and a list, unless that is empty.
    pub(super) fn list(&mut self, opening: &str, items: &[String]) {
        let mut named = items[..items.len().min(MOST_NAMED)].join("; ");
        if items.len() > MOST_NAMED {
            named += &format!("; and {} more", items.len() - MOST_NAMED);
        }
        if !items.is_empty() {
            self.say(&format!("{opening}{named}."));
        }
    }

    pub(super) fn report(&mut self, consequences: &Consequences) {
        self.list("To fit, ", &consequences.fitted);
        self.list("Kept, but without effect for now: ", &consequences.set_aside);
    }
}
