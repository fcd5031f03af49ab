//! The document's title, which names the answer for tabs, bookmarks and history.

use gloo::utils::document;
use yew::prelude::*;

use super::evaluation::Results;
use crate::ui::context::Place;

#[hook]
pub fn use_title(place: Place, results: &Results) {
    let answered = results.answered.as_ref().filter(|_| !results.stale);
    let verdict = answered.and_then(|report| Some(report.answer.as_ref()?.verdict.to_string()));
    let calculator = answered.or(results.report.as_ref()).map(|report| report.title.clone());
    let parts: Vec<String> =
        [verdict, calculator, Some("Reckoner".into())].into_iter().flatten().collect();
    use_effect_with(parts.join(" · "), move |title| {
        if place != Place::Inline {
            document().set_title(title);
        }
    });
}
