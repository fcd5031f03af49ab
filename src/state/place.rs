//! Fields and the cells of tables, seen alike: each is a place that holds one value.

use super::lists::RosterItem;
use super::rows::Rows;
use crate::calc::input::{Control, Field, Kind, Measure};
use crate::calc::{Choice, Column, Range, link, typed};

/// Where a value is kept: an input and, in a table, a row and column.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub key: String,
    pub cell: Option<(usize, usize)>,
}

/// What a place takes, as the other inputs stand.
#[derive(Clone, Copy)]
pub enum Takes<'a> {
    Number(Range),
    /// With the word that stands for its top, if it has one.
    Level(Range, &'a str),
    Choice(&'a [Choice]),
    Set(&'a [Choice]),
    Roster(&'a Control),
    Anything,
}

pub struct Place<'a> {
    pub field: &'a Field,
    pub slot: Slot,
    pub raw: String,
    pub default: &'a str,
    pub measure: Measure,
    pub takes: Takes<'a>,
}

impl<'a> Place<'a> {
    /// An input as a whole.
    pub fn of(field: &'a Field) -> Self {
        let takes = match &field.control {
            Control::Number(range) => Takes::Number(*range),
            Control::Level(range) => Takes::Level(*range, ""),
            Control::Choice(choices) => Takes::Choice(choices),
            Control::Set(choices) => Takes::Set(choices),
            roster @ Control::Roster { .. } => Takes::Roster(roster),
            _ => Takes::Anything,
        };
        let slot = Slot { key: field.key.clone(), cell: None };
        let (raw, default, measure) = (field.raw.clone(), &*field.default, field.measure);
        Self { field, slot, raw, default, measure, takes }
    }

    /// A table's cells, row by row.
    pub fn cells(field: &'a Field, columns: &'a [Column]) -> Vec<Self> {
        let rows = Rows::of(&field.raw);
        let place = |cell: (usize, usize)| {
            let column = &columns[cell.1];
            let limit = field.cell_limits.get(&cell).copied();
            let takes = match &column.kind {
                Kind::Number(range) | Kind::NumberOr(range, ..) => Takes::Number(
                    limit.map_or(*range, |most| Range::whole(range.least().floor(), most)),
                ),
                Kind::Level(word) => {
                    limit.map_or(Takes::Anything, |most| Takes::Level(Range::whole(0, most), word))
                }
                Kind::Choice(choices) => Takes::Choice(choices),
                Kind::Name => Takes::Anything,
            };
            let slot = Slot { key: field.key.clone(), cell: Some(cell) };
            let (raw, default) = (rows.raw(cell).into(), column.default.unwrap_or_default());
            Self { field, slot, raw, default, measure: column.measure, takes }
        };
        let cells = (0..rows.count()).flat_map(|row| (0..columns.len()).map(move |at| (row, at)));
        cells.map(place).collect()
    }

    /// Whether two places describe one thing: they are in one group, or in one row.
    pub fn is_beside(&self, other: &Self) -> bool {
        match (self.slot.cell, other.slot.cell) {
            (None, None) => self.field.group == other.field.group,
            (Some((row, _)), Some((other_row, _))) => {
                row == other_row && self.slot.key == other.slot.key
            }
            _ => false,
        }
    }

    /// Whether this raw value would be its highest level.
    pub fn is_top(&self, raw: &str) -> bool {
        let Takes::Level(range, word) = self.takes else { return false };
        let text = link::decode(raw);
        let text = if text.trim().is_empty() { self.default } else { text.trim() };
        text.eq_ignore_ascii_case(word) || range.read(text).is_ok_and(|it| it.value == range.most())
    }

    /// How large the choice that it holds is, if its choices have sizes.
    pub fn size(&self) -> Option<i64> {
        let Takes::Choice(choices) = self.takes else { return None };
        size(&choices[Choice::find(choices, &link::decode(&self.raw)).ok()?])
    }

    /// The raw value nearest to `raw` that it takes. What it cannot read stays, for its message.
    pub fn nearest(&self, raw: &str, wanted_size: Option<i64>) -> String {
        let text = link::decode(raw);
        match self.takes {
            _ if text.trim().is_empty() => raw.into(),
            Takes::Number(range) | Takes::Level(range, _) => {
                match typed::read(&text, range.doubt()) {
                    // A share of the whole fits any whole.
                    Ok(read) if read.percent && !range.percent => raw.into(),
                    Ok(read) if !range.contains(read.value) => range.nearest(read.value).plain(),
                    _ => raw.into(),
                }
            }
            Takes::Choice(choices) if Choice::find(choices, &text).is_err() => {
                let distance = |choice: &Choice| Some(size(choice)?.abs_diff(wanted_size?));
                let sized = choices.iter().filter(|choice| distance(choice).is_some());
                let nearest = sized.min_by_key(|choice| distance(choice));
                link::encode(nearest.map_or(self.default, |choice| &choice.key))
            }
            Takes::Set(choices) => {
                keep_items(raw, |item| Choice::find(choices, item).is_ok().then(|| item.into()))
            }
            Takes::Roster(control @ Control::Roster { kinds, .. }) => {
                keep_items(raw, |item| match RosterItem::read(control, item) {
                    RosterItem::Named(_) => Some(item.into()),
                    RosterItem::Levelled(kind, levels) => {
                        Some(RosterItem::write(&kinds[kind], &levels))
                    }
                    RosterItem::Other => None,
                })
            }
            _ => raw.into(),
        }
    }
}

fn size(choice: &Choice) -> Option<i64> {
    choice.size.or_else(|| choice.key.parse().ok())
}

/// The list of the items that fit, which is `raw` itself if all of them do.
fn keep_items(raw: &str, fitted: impl Fn(&str) -> Option<String>) -> String {
    let mut items = link::split_list(raw);
    items.retain(|item| !item.trim().is_empty());
    let kept: Vec<String> = items.iter().filter_map(|item| fitted(item)).collect();
    if kept == items { raw.into() } else { link::join_list(&kept) }
}
