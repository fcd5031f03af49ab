//! Links are strict; the form is kind. After a pick, other inputs are fitted to it.

use super::input::Field;
use super::scenario::Scenario;
use super::{Calculator, Link};

/// A change can pass down a chain of inputs: rules, tribe, health level, health.
const LONGEST_CHAIN: usize = 200;

/// Fits the inputs of `after` that `before` accepted and that may change, and says what changed.
pub fn fit(
    calculator: &'static Calculator,
    before: &[Field],
    after: &mut Link,
    may_change: &dyn Fn(&str) -> bool,
) -> Vec<String> {
    let mut changes = Vec::new();
    let was_accepted = |field: &Field| {
        may_change(&field.key)
            && before
                .iter()
                .any(|old| old.key == field.key && old.raw == field.raw && old.nearest.is_none())
    };
    let mut fields = Scenario::read(calculator, after, false).report.fields;
    for _ in 0..LONGEST_CHAIN {
        // One at a time: the first refusal may be the cause of the others.
        let Some(at) = fields.iter().position(|f| f.nearest.is_some() && was_accepted(f)) else {
            break;
        };
        let key = fields[at].key.clone();
        after.set_raw(&key, fields[at].nearest.as_deref().unwrap_or_default());
        fields = Scenario::read(calculator, after, false).report.fields;
        if let Some(field) = fields.iter().find(|field| field.key == key) {
            let value = if field.shown.is_empty() { "none" } else { &field.shown };
            changes.push(format!("{} is now {value}", field.title()));
        }
    }
    changes
}
