//! What the page keeps about an editor's formula: whether it is in view, and its last good form.

use std::rc::Rc;

use yew::prelude::*;

use crate::calc::input::{Control, Field};
use crate::calc::what_if::compare;
use crate::calc::{Link, Outline};
use crate::state::{Draft, Embedding, Exposure, Side};
use crate::ui::context::use_app;

/// The input that holds the lines, if this is a formula's form.
pub fn formula_of(outline: &Outline) -> Option<&Field> {
    outline.fields.iter().find(|field| field.control == Control::Text)
}

fn is_unreadable(outline: &Outline) -> bool {
    formula_of(outline).is_some_and(|text| outline.errors.iter().any(|it| it.input == text.key))
}

#[derive(Clone, PartialEq)]
pub struct Writing {
    /// The user came by an example or has a fault to mend, and was not just sent a link.
    pub is_author: bool,
    /// The formula is in view, as it is at first for an author.
    pub is_open: bool,
    pub ontoggle: Callback<bool>,
}

impl Writing {
    /// With a formula that is folded away counted as hidden, so that the answer tells its fault.
    pub fn in_view(&self, draft: &Draft, embedding: &Embedding) -> Embedding {
        let mut embedding = embedding.clone();
        if let Some(formula) = formula_of(draft.outline()).filter(|_| !self.is_open) {
            embedding.expose(&formula.key, Exposure::Hidden);
        }
        embedding
    }
}

#[hook]
pub fn use_writing(draft: &Draft, openings: u32) -> Writing {
    let is_embed = use_app().host.is_embed();
    let is_author = *use_memo(openings, |_| {
        formula_of(draft.outline()).filter(|_| !is_embed).is_some_and(|formula| {
            let is_it = |link: &str| Link::of(link).query.text(&formula.key) == formula.text();
            is_unreadable(draft.outline())
                || draft.calculator.examples().iter().any(|(_, link)| is_it(link))
        })
    });
    // A choice holds until another link is opened.
    let chosen = use_state_eq(|| None);
    let is_open = chosen.filter(|&(when, _)| when == openings).map_or(is_author, |(_, open)| open);
    let ontoggle = Callback::from(move |open| chosen.set(Some((openings, open))));
    Writing { is_author, is_open, ontoggle }
}

/// While a formula cannot be read: the form of the last that could, with the present values.
#[hook]
pub fn use_last_form(draft: &Draft) -> Option<Rc<Outline>> {
    let readable = use_mut_ref(|| None);
    let (text, is_unreadable) = (formula_of(draft.outline()), is_unreadable(draft.outline()));
    use_effect_with(text.filter(|_| !is_unreadable).map(|text| text.raw.clone()), {
        let readable = readable.clone();
        move |raw| _ = raw.clone().map(|raw| readable.replace(Some(raw)))
    });
    let text = text.filter(|_| is_unreadable)?;
    let both = draft.link().query;
    let changed = compare::second(&both).filter(|_| draft.side() == Side::Changed);
    let mut query = changed.unwrap_or_else(|| compare::first(&both));
    query.set_raw(&text.key, readable.borrow().as_ref()?);
    Some(Rc::new(draft.calculator.outline(&query)))
}
