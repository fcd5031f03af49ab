//! One of a few named things.

use crate::calc::print::listed;
use crate::calc::query::Query;
use crate::calc::text::{quoted, slug};
use crate::calc::typed::{self, Doubt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// As in links. Permanent once released.
    pub key: String,
    /// As on the page; accepted in links too.
    pub label: String,
    /// Shown beside the label in a picker: `attack 4`.
    pub detail: String,
    /// Other words accepted for it.
    pub aliases: &'static [&'static str],
    /// What else picking it sets.
    pub brings: Query,
    /// A heading in a long picker.
    pub group: &'static str,
    /// When a choice is no longer offered, the one nearest in size stands in for it.
    pub size: Option<i64>,
}

impl Choice {
    pub fn new(key: &str, label: &str) -> Self {
        let (detail, aliases, brings, group, size) = Default::default();
        Self { key: key.into(), label: label.into(), detail, aliases, brings, group, size }
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub fn brings(self, brings: Query) -> Self {
        Self { brings, ..self }
    }

    pub fn group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    pub fn size(self, size: i64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// `no`, then `yes`.
    pub fn switch() -> Vec<Self> {
        vec![
            Self::new("no", "No").aliases(&["false", "0", "off"]),
            Self::new("yes", "Yes").aliases(&["true", "1", "on"]),
        ]
    }

    /// The position of the choice that `text` names. A key wins over another choice's label.
    pub fn find(choices: &[Self], text: &str) -> Result<usize, String> {
        let text = text.trim();
        let position = |matches: &dyn Fn(&Self) -> bool| choices.iter().position(matches);
        position(&|choice| choice.key.eq_ignore_ascii_case(text))
            .or_else(|| position(&|choice| choice.label.eq_ignore_ascii_case(text)))
            .or_else(|| match typed::read(text, Doubt::Mark('.')) {
                // As a slug, -1 would pass for 1.
                Ok(reading) => {
                    let number = reading.value.plain();
                    position(&|choice| choice.key == number || choice.aliases.contains(&&*number))
                }
                Err(_) => {
                    let words = slug(text);
                    position(&|choice| {
                        !words.is_empty()
                            && (choice.key == words
                                || choice.aliases.contains(&&*words)
                                || slug(&choice.label) == words)
                    })
                }
            })
            .ok_or_else(|| refusal(choices, text))
    }
}

fn refusal(choices: &[Choice], text: &str) -> String {
    let mut keys: Vec<String> = choices.iter().map(|choice| choice.key.clone()).collect();
    if keys.len() > 30 {
        keys.drain(3..keys.len() - 2);
        keys[3] = "…".into();
    }
    format!("{} is not a choice here: give {}.", quoted(text), listed(&keys, "or"))
}
