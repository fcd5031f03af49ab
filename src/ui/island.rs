//! A part of the page with state of its own, such as a table's order or the fight log's place.
//! One component serves them all, since Yew compiles its machinery anew for each component type.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use web_sys::Element;
use yew::html::Scope;
use yew::virtual_dom::VComp;
use yew::{Component, Context, Html, Properties};

use super::dom::{El, div, nothing};
use super::timing::{Timing, Turn};

/// `view` is called whenever the page or the state changes. The state starts afresh when the
/// island's key or the state's type changes.
pub fn island<S: Default + 'static>(view: impl Fn(&Local<S>) -> El + 'static) -> El {
    erased(
        Timing::default(),
        Rc::new(move |slot| {
            if !slot.state.borrow().as_ref().is_some_and(|state| state.is::<S>()) {
                slot.state.replace(Some(Box::<S>::default()));
            }
            view(&Local(slot.clone(), PhantomData))
        }),
    )
}

/// A part that may be drawn later than the page around it.
pub fn timed(timing: Timing, view: Box<dyn Fn() -> El>) -> El {
    erased(timing, Rc::new(move |_| view()))
}

fn erased(timing: Timing, view: View) -> El {
    div("island").node(VComp::new::<Island>(Rc::new(Props { timing, view }), None).into())
}

/// An island's state.
pub struct Local<S>(Rc<Slot>, PhantomData<S>);

impl<S> Clone for Local<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<S: Default + 'static> Local<S> {
    /// Reads or changes the state, without a redraw.
    pub fn with<T>(&self, action: impl FnOnce(&mut S) -> T) -> T {
        match self.0.state.borrow_mut().as_mut().and_then(|state| state.downcast_mut()) {
            Some(state) => action(state),
            None => action(&mut S::default()),
        }
    }

    /// An event handler that changes the state and redraws.
    pub fn handler<F>(&self, change: F) -> impl Fn(&web_sys::Event) + use<S, F>
    where
        F: Fn(&mut S, &web_sys::Event),
    {
        let local = self.clone();
        move |event| {
            local.with(|state| change(state, event));
            local.redraw();
        }
    }

    pub fn redraw(&self) {
        self.0.scope.send_message(());
    }

    /// Runs once the view is on the page, with the island's element.
    pub fn after_render(&self, effect: impl FnOnce(&Element) + 'static) {
        self.0.effect.set(Some(Box::new(effect)));
    }
}

type View = Rc<dyn Fn(&Rc<Slot>) -> El>;
type Effect = Box<dyn FnOnce(&Element)>;

struct Slot {
    state: RefCell<Option<Box<dyn Any>>>,
    effect: Cell<Option<Effect>>,
    scope: Scope<Island>,
}

#[derive(Properties)]
struct Props {
    timing: Timing,
    view: View,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.timing.edition.is_some() && self.timing.edition == other.timing.edition
    }
}

struct Island {
    slot: Rc<Slot>,
    root: yew::NodeRef,
    turn: Turn,
}

impl Island {
    fn wait(&mut self, ctx: &Context<Self>, turn: Turn) {
        if let Some((turns, place)) = &ctx.props().timing.turn {
            let scope = ctx.link().clone();
            turns.wait(*place, Box::new(move || scope.send_message(())));
            self.turn = turn;
        }
    }
}

impl Component for Island {
    /// Its state has changed or, if it has none, its turn has come.
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let slot =
            Slot { state: RefCell::default(), effect: Cell::default(), scope: ctx.link().clone() };
        let mut island =
            Self { slot: Rc::new(slot), root: yew::NodeRef::default(), turn: Turn::Over };
        island.wait(ctx, Turn::First);
        island
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.turn = Turn::Come;
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        if ctx.props().timing.edition.is_some() && !self.turn.is_awaited() {
            self.wait(ctx, Turn::Awaited);
        }
        !self.turn.is_awaited()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let view =
            if self.turn == Turn::First { nothing() } else { (ctx.props().view)(&self.slot) };
        view.node_ref(&self.root).into()
    }

    fn rendered(&mut self, ctx: &Context<Self>, _first: bool) {
        if let (Some(effect), Some(root)) = (self.slot.effect.take(), self.root.cast()) {
            effect(&root);
        }
        if let (Turn::Come, Some((turns, _))) = (self.turn, &ctx.props().timing.turn) {
            self.turn = Turn::Over;
            turns.pass_on();
        }
    }

    /// A timer in the state holds the state, so the two would keep each other alive.
    fn destroy(&mut self, _: &Context<Self>) {
        self.slot.state.take();
        self.slot.effect.take();
    }
}
