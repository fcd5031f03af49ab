//! The description of a form, for one scenario.

use super::figures::FigureSpec;
use super::input::Field;
use super::message::Message;

/// What reading a link's inputs tells, before any work is done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// The calculator's own, unless the link gives one.
    pub title: String,
    /// In the order of the form.
    pub fields: Vec<Field>,
    /// The first one that has a value is the headline.
    pub figures: Vec<FigureSpec>,
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
}

impl Outline {
    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// The input that a link states when it would otherwise state none.
    pub fn anchor(&self) -> Option<&Field> {
        let active = || self.fields.iter().filter(|field| field.active);
        active().find(|field| field.rule_set).or_else(|| active().next())
    }
}
