//! An element's attributes in the form that `html!` gives them: a static list of names beside the
//! values. Yew compares those by position, and any other form by hashing each name.

use std::cell::RefCell;

use yew::virtual_dom::{self, AttributeOrProperty};

pub struct Attributes {
    names: &'static Names,
    values: Vec<Option<AttributeOrProperty>>,
}

impl Attributes {
    pub fn new(class: &'static str) -> Self {
        thread_local! {
            static CLASS: &'static Names = Names::leak(vec!["class"]);
        }
        let class = (!class.is_empty()).then_some(AttributeOrProperty::Static(class));
        Self { names: CLASS.with(|names| *names), values: vec![class] }
    }

    /// Each name once. One without a value still holds its position.
    pub fn add(&mut self, name: &'static str, value: Option<AttributeOrProperty>) {
        self.names = self.names.with(name);
        self.values.push(value);
    }
}

impl From<Attributes> for virtual_dom::Attributes {
    fn from(Attributes { names, values }: Attributes) -> Self {
        Self::Dynamic { keys: names.list, values: values.into() }
    }
}

/// Made once and never freed. The views' source holds every list, so they are few.
struct Names {
    list: &'static [&'static str],
    /// The lists that have one more name at the end.
    longer: RefCell<Vec<&'static Self>>,
}

impl Names {
    fn leak(list: Vec<&'static str>) -> &'static Self {
        Box::leak(Box::new(Self { list: list.leak(), longer: RefCell::default() }))
    }

    fn with(&self, name: &'static str) -> &'static Self {
        let mut longer = self.longer.borrow_mut();
        if let Some(known) = longer.iter().find(|known| known.list[self.list.len()] == name) {
            return known;
        }
        debug_assert!(!self.list.contains(&name), "{name} is set twice");
        longer.push_mut(Self::leak([self.list, &[name]].concat()))
    }
}
