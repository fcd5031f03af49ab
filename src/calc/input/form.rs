//! A link being read. Each call declares an input and returns its value. A refused value is
//! recorded and gives the default, so that the rest of the form is still declared.

use super::{Choice, Column, Control, Field, FileReader, Group, Input, Layout, Range, Row, rows};
use crate::calc::print::counted;
use crate::calc::{Decimal, Link, Message, count, link, typed};

/// The most items in a list.
pub const MOST_ITEMS: usize = 1000;

pub struct Form<'a> {
    link: &'a Link,
    prefix: &'static str,
    group: Group,
    pub fields: Vec<Field>,
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
}

impl<'a> Form<'a> {
    pub fn new(link: &'a Link) -> Self {
        let (fields, errors, warnings) = Default::default();
        Self { link, prefix: "", group: Group::default(), fields, errors, warnings }
    }

    /// Starts a group of inputs, whose keys all begin with `prefix`.
    pub fn group(&mut self, title: &'static str, layout: Layout, prefix: &'static str) {
        (self.group, self.prefix) = (Group { title, layout }, prefix);
    }

    /// Refuses an input, by its whole key, for a reason that its own range cannot express.
    pub fn refuse(&mut self, key: &str, message: String) {
        self.errors.push(Message::new(key, message));
    }

    pub fn warn(&mut self, key: &str, message: String) {
        self.warnings.push(Message::new(key, message));
    }

    /// Says what the value of the input just read amounts to.
    pub fn caption(&mut self, caption: String) {
        if let Some(field) = self.fields.last_mut() {
            field.caption = caption;
        }
    }

    /// Without a default, an omitted number is 0, or as near to it as the range allows.
    pub fn decimal(&mut self, mut input: Input, range: Range) -> Decimal {
        let zero = range.nearest(Decimal::ZERO);
        if input.0.default.is_empty() {
            input.0.default = zero.plain();
        }
        self.optional(input, range).unwrap_or(zero)
    }

    pub fn whole(&mut self, input: Input, range: Range) -> i64 {
        self.decimal(input, range).floor()
    }

    /// A number whose omission means something of its own, which the placeholder names.
    pub fn optional(&mut self, input: Input, range: Range) -> Option<Decimal> {
        let mut field = self.open(input, Control::Number(range));
        let text = field.text();
        let mut value = range.read(&field.default).ok().map(|reading| reading.value);
        if field.active && field.is_given() {
            match self.number(&field.key, &text, range) {
                Ok(given) => value = Some(given),
                Err(mut message) => {
                    let typed = typed::read(&text, range.doubt()).ok().map(|read| read.value);
                    let outside = typed.filter(|&typed| !range.contains(typed));
                    field.nearest = outside.map(|typed| range.nearest(typed).plain());
                    if outside.is_some() && !field.out_of_range.is_empty() {
                        message = field.out_of_range.clone();
                    }
                    self.refuse(&field.key, message);
                }
            }
        }
        field.value = value;
        field.shown = match value {
            Some(value) => range.show(value),
            None => field.placeholder.clone(),
        };
        self.fields.push(*field);
        value
    }

    pub fn level(&mut self, input: Input, least: u8, most: u8) -> u8 {
        let range = Range::whole(least.into(), most.into());
        let level = self.whole(input, range);
        self.show_as(Control::Level(range));
        level as u8
    }

    /// The input `seed`.
    pub fn seed(&mut self) -> u64 {
        let input = super::input("seed", "Seed").help("The same seed always gives the same rolls.");
        let seed = self.whole(input, Range::whole(0, typed::LARGEST));
        self.show_as(Control::Seed);
        seed as u64
    }

    /// The position of the choice. `choices` is never empty.
    pub fn choice(&mut self, input: Input, choices: Vec<Choice>) -> usize {
        let mut field = self.open(input, Control::Words);
        let mut position = choices.iter().position(|c| c.key == field.default).unwrap_or(0);
        field.default = choices.get(position).map(|c| c.key.clone()).unwrap_or_default();
        let mut refused = false;
        if field.active && field.is_given() {
            match Choice::find(&choices, &field.text()) {
                Ok(given) => position = given,
                Err(message) => {
                    refused = true;
                    field.nearest = Some(field.default.clone());
                    self.refuse(&field.key, message);
                }
            }
        }
        field.value = (!refused).then_some(Decimal::whole(position as i64));
        field.shown = choices.get(position).map(|c| c.label.clone()).unwrap_or_default();
        field.control = Control::Choice(choices);
        self.fields.push(*field);
        position
    }

    /// A choice among fixed values, each with its key and label.
    pub fn pick<T: Copy>(&mut self, input: Input, options: &[(T, &str, &str)]) -> T {
        let mut choices = Vec::new();
        for (_, key, label) in options {
            choices.push(Choice::new(key, label));
        }
        options[self.choice(input, choices)].0
    }

    pub fn switch(&mut self, input: Input) -> bool {
        let position = self.choice(input, Choice::switch());
        self.show_as(Control::Switch);
        position == 1
    }

    /// The positions of the choices named, ascending, each once.
    pub fn set(&mut self, input: Input, choices: Vec<Choice>) -> Vec<usize> {
        let mut field = self.open(input, Control::Words);
        let mut named = vec![false; choices.len()];
        let mut refusal = None;
        for (_, item) in self.items(&field) {
            match Choice::find(&choices, &item) {
                Ok(position) => named[position] = true,
                Err(message) => refusal = refusal.or(Some(message)),
            }
        }
        let positions: Vec<usize> = (0..choices.len()).filter(|&at| named[at]).collect();
        let join = |part: fn(&Choice) -> &String, between: &str| {
            let parts: Vec<String> =
                positions.iter().map(|&at| part(&choices[at]).clone()).collect();
            parts.join(between)
        };
        if let Some(message) = refusal {
            field.nearest = Some(join(|choice| &choice.key, ","));
            self.refuse(&field.key, message);
        }
        field.shown = join(|choice| &choice.label, ", ");
        field.control = Control::Set(choices);
        self.fields.push(*field);
        positions
    }

    pub fn list(&mut self, input: Input, range: Range) -> Vec<Decimal> {
        let mut field = self.open(input, Control::List(range));
        let mut values = Vec::new();
        let mut shown = Vec::new();
        for (position, item) in self.items(&field) {
            match self.number(&field.key, &item, range) {
                Ok(value) => {
                    values.push(value);
                    shown.push(value.plain());
                }
                Err(why) => {
                    let message = format!("Item {}: {why}", position + 1);
                    self.errors.push(Message::new(&field.key, message).at(position, 0));
                }
            }
        }
        field.shown = shown.join(", ");
        self.fields.push(*field);
        values
    }

    /// The rows that have anything in them. A row with a refused cell is an error, and left out.
    pub fn table(&mut self, input: Input, columns: Vec<Column>) -> Vec<Row> {
        let mut field = self.open(input, Control::Words);
        let raw = if field.active { field.raw.as_str() } else { "" };
        let rows = rows::read(self, &field.key, raw, &columns);
        if !rows.is_empty() {
            field.shown = counted(rows.len() as i64, "row");
        }
        field.control = Control::Table(columns);
        self.fields.push(*field);
        rows
    }

    /// A list of words, for the calculator to make sense of. Without items, it is its default.
    pub fn words(&mut self, input: Input) -> Vec<String> {
        let mut field = self.open(input, Control::Words);
        // Several may be typed into one item's field, which writes its commas encoded.
        let listed =
            Field { raw: field.raw.replace("%2C", ",").replace("%2c", ","), ..*field.clone() };
        let mut words = Vec::new();
        for (_, item) in self.items(&listed) {
            words.push(item.trim().to_string());
        }
        if words.is_empty() && !field.default.is_empty() {
            words.push(field.default.clone());
        }
        field.shown = if words.is_empty() { field.placeholder.clone() } else { words.join(", ") };
        self.fields.push(*field);
        words
    }

    /// A place to drop a game's file. Returns the raw value that its reader left under this
    /// input's key, if any: check it, then say what it holds with [`Self::caption`].
    pub fn file(&mut self, input: Input, reader: &'static FileReader) -> &'a str {
        let field = self.open(input, Control::File(reader));
        let raw = if field.active && field.is_given() { self.link.raw(&field.key) } else { "" };
        self.fields.push(*field);
        raw
    }

    fn open(&self, input: Input, control: Control) -> Box<Field> {
        let mut field = input.0;
        field.key.insert_str(0, self.prefix);
        field.raw = self.link.raw(&field.key).into();
        field.group = self.group;
        field.control = control;
        field
    }

    fn show_as(&mut self, control: Control) {
        if let Some(field) = self.fields.last_mut() {
            field.control = control;
        }
    }

    fn number(&mut self, key: &str, text: &str, range: Range) -> Result<Decimal, String> {
        let reading = range.read(text)?;
        if reading.doubtful {
            self.warn(key, Range::read_as(text, reading.value));
        }
        Ok(reading.value)
    }

    /// A list's items that are not blank, with their positions.
    fn items(&mut self, field: &Field) -> Vec<(usize, String)> {
        if !field.active {
            return Vec::new();
        }
        if field.raw.split(',').count() > MOST_ITEMS {
            let most = count(MOST_ITEMS as i64);
            self.refuse(&field.key, format!("A list can have {most} items at most."));
            return Vec::new();
        }
        let items = link::split_list(&field.raw).into_iter().enumerate();
        items.filter(|(_, item)| !item.trim().is_empty()).collect()
    }
}
