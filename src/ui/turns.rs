//! What stands below the answer is drawn after it, a few parts at a time, from the top. A heat map
//! alone takes a frame to lay out, and would hold back the figure that the user is watching.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;

use super::browser;
use super::focus::Focus;

/// Milliseconds before the first turn: enough for the answer to be painted.
const HEAD_START: u32 = 20;
/// Milliseconds of drawing before a pause. Laying it out takes about three times as long again.
const SLICE: f64 = 4.0;

pub struct Turns {
    /// Has `data-drawing` while any part waits.
    app: Element,
    waiting: RefCell<Vec<Waiting>>,
    next: RefCell<Option<Timeout>>,
    pause_at: Cell<f64>,
    focus: Cell<Option<Focus>>,
}

struct Waiting {
    /// From the top of the page.
    place: u32,
    draw: Box<dyn FnOnce()>,
}

impl Turns {
    pub fn new(app: Element) -> Rc<Self> {
        let (waiting, next, pause_at, focus) = Default::default();
        Rc::new(Self { app, waiting, next, pause_at, focus })
    }

    pub fn wait(self: &Rc<Self>, place: u32, draw: Box<dyn FnOnce()>) {
        if self.next.borrow().is_none() {
            _ = self.app.set_attribute("data-drawing", "");
            self.resume_in(HEAD_START);
        }
        self.waiting.borrow_mut().push(Waiting { place, draw });
    }

    /// For a part to call once it is drawn.
    pub fn pass_on(&self) {
        if let Some(focus) = self.focus.take() {
            focus.keep();
        }
        if browser::now() < self.pause_at.get() {
            self.take();
        }
    }

    fn resume_in(self: &Rc<Self>, milliseconds: u32) {
        let turns = Rc::downgrade(self);
        let resume = move || _ = turns.upgrade().inspect(Self::resume);
        self.next.replace(Some(browser::after(milliseconds, Box::new(resume))));
    }

    fn resume(self: &Rc<Self>) {
        if self.waiting.borrow().is_empty() {
            self.next.take();
            _ = self.app.remove_attribute("data-drawing");
        } else {
            self.resume_in(0);
            self.pause_at.set(browser::now() + SLICE);
            self.take();
        }
    }

    fn take(&self) {
        let mut waiting = self.waiting.borrow_mut();
        let Some(top) = (0..waiting.len()).min_by_key(|&at| waiting[at].place) else { return };
        let Waiting { draw, .. } = waiting.swap_remove(top);
        drop(waiting);
        self.focus.set(Focus::within(&self.app));
        draw();
    }
}
