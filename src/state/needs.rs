//! The code that an action needs. The site downloads it on demand, and the action waits for it.

use super::action::Action;
use super::asking::SUGGEST;
use super::reading::READ;
use crate::CATALOGUE;
use crate::calc::evaluation::find;
use crate::calc::lazy::Code;
use crate::calc::report::Effect;
use crate::calc::{Link, what_if};

impl Action {
    /// What must be loaded before it can be taken.
    pub fn missing_code(&self) -> Vec<&'static dyn Code> {
        self.code().into_iter().filter(|code| !code.is_loaded()).collect()
    }

    pub(super) fn code(&self) -> Vec<&'static dyn Code> {
        match self {
            Self::Arrive(address) => to_open(&Link::of(address)),
            Self::Visit(calculator) => to_open(&calculator.opening()),
            Self::OpenExample(link)
            | Self::OpenSaved(link)
            | Self::Follow(Effect::Open(link) | Effect::AddRow { link, .. }) => to_open(link),
            Self::Toggle(_) => vec![&what_if::ANSWER as &dyn Code, &SUGGEST],
            Self::Paste(..) | Self::Load(..) => vec![&READ as _],
            _ => Vec::new(),
        }
    }
}

pub(super) fn to_open(link: &Link) -> Vec<&'static dyn Code> {
    let Some((_, calculator)) = find(CATALOGUE, &link.calculator) else { return Vec::new() };
    let query = if link.query.is_empty() { &calculator.opening().query } else { &link.query };
    let mut needs: Vec<&dyn Code> = vec![&calculator.declare];
    if what_if::concerns(query) {
        needs.push(&what_if::ANSWER);
    }
    needs
}
