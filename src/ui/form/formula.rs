//! An editor's formula: folded away for its readers, and beside its calculator for its author.

use std::rc::Rc;

use web_sys::{HtmlDetailsElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::calc::input::{Control, Field};
use crate::calc::what_if::compare;
use crate::calc::{Link, Message, Outline};
use crate::state::{Action, Draft, Embedding, Exposure, Part, Side};
use crate::ui::context::use_app;
use crate::ui::hooks::Results;
use crate::ui::widgets::{Fold, messages};

/// Lines past these get no number, so that a pasted book does not stall the page.
const MOST_NUMBERED: usize = 2000;

/// What can be written, and what it means.
const REMINDERS: [(&str, &str); 9] = [
    ("# A title", "The first comment is the title."),
    ("level = 5", "A plain number is an input."),
    ("cost = 20 * level ^ 2", "Any other line is a figure. The last is the answer."),
    ("tax = 5 \"Sales tax\" [%]", "A label and a unit."),
    ("men = 3 whole from 1 to 9", "An input's range."),
    ("if(level >= 10, 2, 1)", "Compare with < <= > >= == and !=."),
    ("ceil(cost / 3)", "Also floor, round, min, max, abs, sqrt, ln, log2 and atan."),
    ("sword = one of\n  Wood: 2\n  Iron: 5 default", "The reader picks a row."),
    (
        "rank = look up level\n  from 0: 1 \"Rookie\"\n  from 10: 1.5 \"Hero\"",
        "The last row reached counts.",
    ),
];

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
    ontoggle: Callback<bool>,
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

#[derive(Properties, PartialEq)]
pub struct Props {
    pub draft: Draft,
    pub results: Results,
    pub embedding: Embedding,
    pub writing: Writing,
}

#[component]
pub fn FormulaView(Props { draft, results, embedding, writing }: &Props) -> Html {
    let is_embed = use_app().host.is_embed();
    let Some(field) = formula_of(draft.outline()) else { return html! {} };
    let exposure = embedding.exposure(&field.key);
    let report = results.report.as_deref().map(|report| draft.side().of(report));
    let errors = report.map_or(&draft.outline().errors, |report| &report.errors);
    let fault = errors.iter().find(|error| error.input == field.key).cloned();
    // Only a whole answer has its notes.
    let answer = results.answered.as_deref().and_then(|report| report.answer.as_ref());
    let disclaimer = answer.and_then(|it| it.disclaimer).filter(|_| !embedding.shows_all());
    let ontoggle = writing
        .ontoggle
        .reform(|event: Event| event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <>
            <div class="formula">
                if let Some(disclaimer) = disclaimer {
                    <p class="help">{ disclaimer }</p>
                }
                if embedding.shows(Part::Inputs) && exposure != Exposure::Hidden {
                    <details open={writing.is_open} {ontoggle}>
                        <summary>{ &field.label }</summary>
                        <Lines field={field.clone()} {fault} locked={exposure == Exposure::Locked} />
                        if !is_embed {
                            { reminders() }
                        }
                    </details>
                }
            </div>
            if writing.is_author {
                <h2 class="preview-title">{ draft.title() }</h2>
            }
        </>
    }
}

fn reminders() -> Html {
    html! {
        <Fold class="reminders" summary={html! { "What can I write?" }}>
            <dl>
                for (written, meaning) in REMINDERS {
                    <dt><code>{ written }</code></dt>
                    <dd>{ meaning }</dd>
                }
            </dl>
        </Fold>
    }
}

#[derive(Properties, PartialEq)]
struct LinesProps {
    field: Field,
    fault: Option<Message>,
    locked: bool,
}

#[component]
fn Lines(&LinesProps { ref field, ref fault, locked }: &LinesProps) -> Html {
    let (key, text) = (field.key.clone(), field.text());
    let oninput = use_app().callback(move |event: InputEvent| {
        Action::Type(key.clone(), event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let faulty = fault.as_ref().and_then(|fault| fault.cell).map(|(line, _)| line);
    html! {
        <>
            <div class="lines">
                // An unseen copy under the box wraps as it does: it sizes, numbers and marks it.
                <div aria-hidden="true">
                    for (at, line) in text.split('\n').enumerate().take(MOST_NUMBERED) {
                        <div class={(faulty == Some(at)).then_some("faulty")} data-line={line.to_string()} />
                    }
                </div>
                <textarea
                    name={field.key.clone()}
                    value={text.clone()}
                    readonly={locked}
                    aria-label={field.label.clone()}
                    aria-describedby="formula-fault"
                    aria-invalid={fault.is_some().then_some("true")}
                    autocapitalize="off"
                    autocomplete="off"
                    autocorrect="off"
                    spellcheck="false"
                    {oninput}
                />
            </div>
            <div class="about" id="formula-fault">{ messages(fault.as_slice(), &[]) }</div>
        </>
    }
}
