//! Builds Yew's nodes by calls. `html!` expands in place, so that every element in the source
//! carries its own copy of this code in the wasm.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent};
use yew::Html;
pub use yew::virtual_dom::ListenerKind as On;
use yew::virtual_dom::{AttributeOrProperty, Key, Listener, VList, VTag, VText};

use super::attributes::Attributes;

pub struct El(Box<Parts>);

struct Parts {
    tag: VTag,
    attributes: Attributes,
    children: Vec<Html>,
}

#[inline(never)]
pub fn el(tag: &'static str, class: &'static str) -> El {
    El(Box::new(Parts {
        tag: VTag::new(tag),
        attributes: Attributes::new(class),
        children: Vec::new(),
    }))
}

pub fn div(class: &'static str) -> El {
    el("div", class)
}

/// An element that holds only text.
#[inline(never)]
pub fn text(tag: &'static str, class: &'static str, text: &str) -> El {
    el(tag, class).text(text)
}

#[inline(never)]
pub fn button(class: &'static str, label: &str) -> El {
    text("button", class, label).attr("type", "button")
}

/// Holds a place, so that what follows keeps its elements and the focus.
pub fn nothing() -> El {
    el("template", "")
}

impl El {
    #[inline(never)]
    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.attr_if(true, name, value)
    }

    #[inline(never)]
    pub fn attr_if(mut self, wanted: bool, name: &'static str, value: &str) -> Self {
        let value = wanted.then(|| AttributeOrProperty::Attribute(Rc::<str>::from(value).into()));
        self.0.attributes.add(name, value);
        self
    }

    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr_if(on, name, "")
    }

    /// An ARIA state.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    /// Set as a property, which a content policy allows where it forbids the attribute.
    pub fn style(self, style: &str) -> Self {
        self.property("style", style.into())
    }

    pub fn selected(self, selected: bool) -> Self {
        self.property("selected", selected.into())
    }

    fn property(mut self, name: &'static str, value: JsValue) -> Self {
        self.0.attributes.add(name, Some(AttributeOrProperty::Property(value)));
        self
    }

    #[inline(never)]
    pub fn value(mut self, value: &str) -> Self {
        self.0.tag.set_value(yew::AttrValue::from(Rc::<str>::from(value)));
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.0.tag.set_checked(checked);
        self
    }

    /// A node with another key is replaced rather than patched.
    pub fn key(mut self, key: &str) -> Self {
        self.0.tag.key = Some(key.into());
        self
    }

    pub fn node_ref(mut self, node_ref: &yew::NodeRef) -> Self {
        self.0.tag.node_ref = node_ref.clone();
        self
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        self.node(VText::new(Rc::<str>::from(text)).into())
    }

    /// Markup that the product wrote, with any user's text in it already escaped.
    pub fn markup(self, markup: &str) -> Self {
        self.node(Html::from_html_unchecked(Rc::<str>::from(markup).into()))
    }

    #[inline(never)]
    pub fn child(mut self, child: Self) -> Self {
        self.push(child);
        self
    }

    #[inline(never)]
    pub fn push(&mut self, mut child: Self) {
        // Without keys Yew pairs lists from their ends, and a new last child would shift the focus.
        if child.0.tag.key.is_none() {
            child.0.tag.key = Some(position_key(self.0.children.len()));
        }
        self.0.children.push(child.into());
    }

    /// Adds a child that keeps its elements and state wherever it moves. Names may repeat.
    pub fn push_named(&mut self, name: &str, child: Self) {
        let mut key = format!("{name} ");
        while self.0.children.iter().any(|other| other.key().is_some_and(|other| **other == key)) {
            key.push('+');
        }
        self.push(child.key(&key));
    }

    #[inline(never)]
    pub fn node(mut self, child: Html) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn on(self, kind: On, handler: impl Fn(&Event) + 'static) -> Self {
        self.listen(kind, Box::new(handler))
    }

    pub fn click(self, handler: impl Fn(&Event) + 'static) -> Self {
        self.on(On::onclick, handler)
    }

    #[inline(never)]
    fn listen(mut self, kind: On, handler: Box<dyn Fn(&Event)>) -> Self {
        self.0.tag.add_listener(Rc::new(Handler(kind, handler)));
        self
    }
}

impl From<El> for Html {
    #[inline(never)]
    fn from(el: El) -> Self {
        let Parts { mut tag, attributes, mut children } = *el.0;
        tag.attributes = attributes.into();
        if let Some(slot) = tag.children_mut() {
            // Most elements hold one text, which needs no list.
            *slot = match children[..] {
                [Html::VText(_)] => children.remove(0),
                _ => VList::with_children(children, None).into(),
            };
        }
        tag.into()
    }
}

fn position_key(position: usize) -> Key {
    thread_local! {
        static KEYS: RefCell<Vec<Key>> = const { RefCell::new(Vec::new()) };
    }
    KEYS.with_borrow_mut(|keys| {
        while keys.len() <= position {
            keys.push(keys.len().to_string().into());
        }
        keys[position].clone()
    })
}

struct Handler(On, Box<dyn Fn(&Event)>);

impl Listener for Handler {
    fn kind(&self) -> On {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        (self.1)(&event);
    }

    fn passive(&self) -> bool {
        false
    }
}

/// The control that an event came from. Selects, text areas and buttons have a `value` too.
pub fn control(event: &Event) -> HtmlInputElement {
    JsValue::from(event.target()).unchecked_into()
}

pub fn find(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn key_of(event: &Event) -> String {
    event.unchecked_ref::<KeyboardEvent>().key()
}

/// Where a pointer is over the element it points at, from 0 to 1 across and down.
pub fn pointer_share(event: &Event) -> (f64, f64) {
    let area = control(event).get_bounding_client_rect();
    let pointer: &MouseEvent = event.unchecked_ref();
    let across = (f64::from(pointer.client_x()) - area.left()) / area.width();
    (across, (f64::from(pointer.client_y()) - area.top()) / area.height())
}

/// A share from 0 to 1 as a CSS length.
pub fn css_percent(share: f64) -> String {
    crate::calc::print::bare(share * 100.0, 2) + "%"
}
