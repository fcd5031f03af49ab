//! The root component: the state, and every way in which it changes.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::{Component, Context, Html, Properties};

use super::address::Address;
use super::draft::Draft;
use super::focus::Focus;
use super::host::{Host, Place};
use super::memory::Memory;
use super::page::{Notice, Page};
use super::runner::Runner;
use super::tools::Tool;
use super::turns::Turns;
use super::{browser, dom, site};
use crate::calc::input::field_for_file;
use crate::calc::what_if::compare;
use crate::calc::{Calculator, Link};

pub enum Msg {
    /// The address changed under the app.
    Arrived,
    /// Goes to a link, as a step in history.
    Open(Link),
    /// Goes to a calculator with its last inputs.
    Visit(&'static Calculator),
    /// Opens an example, with the user's mod if there is one.
    Example(Link),
    /// Shows other inputs of this calculator, keeping any comparison, sweep or goal.
    Show(Link),
    /// Sets inputs as typed.
    Type(Link),
    /// Sets inputs as picked, and fits the others to them.
    Pick(Link),
    /// Changes the whole link: its comparison, sweep or goal.
    Ask(Link),
    /// A file's text, or why there is none, for an input or (if empty) for whichever takes it.
    File(String, Result<String, String>),
    EditPinned(bool),
    Tool(Option<Tool>),
    Work,
    Redraw,
}

#[derive(Properties)]
pub struct Props {
    pub host: Rc<Host>,
    pub link: String,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.host, &other.host) && self.link == other.link
    }
}

pub struct App {
    host: Rc<Host>,
    address: Rc<Address>,
    draft: Draft,
    runner: Runner,
    memory: Memory,
    notice: Option<Rc<Notice>>,
    tool: Option<Tool>,
    /// Counts the links opened, as against edited.
    openings: u32,
    turns: Rc<Turns>,
    /// A first page that has its answer is drawn whole, so that it has its height from the start.
    draw_whole: bool,
    focus: Option<Focus>,
    focus_heading: bool,
    /// Where a page that Back returns to was left. It is drawn whole, to have that place.
    scroll_back: Option<f64>,
    next_slice: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { host, link } = ctx.props();
        let listen = |event, message: fn() -> Msg| {
            let scope = ctx.link().clone();
            browser::on_window(event, Box::new(move || scope.send_message(message())))
        };
        let (address, mut listeners) = (Address::new(host.place), Vec::new());
        if host.place != Place::Inline {
            listeners.extend(address.watch_keys());
            // Another tab's saved scenarios show at once.
            listeners
                .extend([listen("hashchange", || Msg::Arrived), listen("storage", || Msg::Redraw)]);
        }
        let runner = Runner::open(link, None);
        let mut app = Self {
            host: host.clone(),
            address,
            draft: Draft::default(),
            draw_whole: runner.progress().is_none(),
            runner,
            memory: Memory::default(),
            notice: None,
            tool: None,
            openings: 0,
            turns: Turns::new(host.element.clone()),
            focus: None,
            focus_heading: false,
            scroll_back: None,
            next_slice: None,
            _listeners: listeners,
        };
        app.arrived(ctx, link);
        app.focus_heading = false;
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Arrived => {
                let link = browser::address();
                self.runner = Runner::open(&link, Some(&self.runner));
                self.arrived(ctx, &link);
            }
            Msg::Open(link) => self.open(ctx, link),
            Msg::Visit(calculator) => self.open(ctx, self.memory.revisit(calculator)),
            Msg::Example(link) => self.open(ctx, self.memory.example(&self.runner.form, link)),
            Msg::Show(link) => {
                self.draft.show(link, &self.runner.form.fields);
                self.notice = None;
                self.edited(ctx, "", true);
            }
            Msg::Type(changes) => self.edit(ctx, changes, false),
            Msg::Pick(changes) => self.edit(ctx, changes, true),
            Msg::Ask(link) => {
                self.notice.take_if(|notice| notice.key.is_empty());
                self.draft.link = link;
                self.draft.on_pinned &= compare::second(&self.draft.link).is_some();
                self.edited(ctx, "", false);
            }
            Msg::File(key, text) => self.import(ctx, key, text),
            Msg::EditPinned(on_pinned) => self.draft.on_pinned = on_pinned,
            Msg::Tool(tool) => self.tool = tool,
            Msg::Work => {
                let news = self.runner.work();
                self.keep_working(ctx);
                if !news {
                    return false;
                }
            }
            Msg::Redraw => {}
        }
        self.focus = Focus::within(&self.host.element);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let page = Page {
            host: self.host.clone(),
            scope: ctx.link().clone(),
            draft: self.draft.clone(),
            form: self.runner.form.clone(),
            answer: self.runner.answer.clone(),
            stale: self.runner.stale,
            progress: self.runner.progress(),
            notice: self.notice.clone(),
            tool: self.tool,
            openings: self.openings,
            turns: (!self.draw_whole && self.scroll_back.is_none()).then(|| self.turns.clone()),
            places: Cell::new(0),
        };
        site::view(&Rc::new(page)).into()
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        self.draw_whole = false;
        if let Some(focus) = self.focus.take() {
            focus.keep();
        }
        if std::mem::take(&mut self.focus_heading) {
            _ = dom::find(&self.host.element, "h1").map(|heading| heading.focus());
        }
        if let Some(down) =
            self.scroll_back.take_if(|_| !self.runner.stale || self.runner.progress().is_none())
        {
            browser::scroll_to(down);
        }
    }
}

impl App {
    fn open(&mut self, ctx: &Context<Self>, link: Link) {
        let elsewhere = link.calculator != self.draft.link.calculator;
        self.runner = Runner::open(&link.to_string(), Some(&self.runner));
        self.address.step(&self.runner.form.link);
        self.opened(ctx, link);
        if elsewhere && !self.host.is_embed() {
            self.scroll_back = None;
            browser::scroll_to(0.0);
        }
    }

    /// Follows the address, which needs writing only if it has no inputs yet.
    fn arrived(&mut self, ctx: &Context<Self>, text: &str) {
        self.address.arrive(text);
        let elsewhere =
            self.runner.form.calculator.is_none_or(|it| it.name != self.draft.link.calculator);
        self.scroll_back = browser::noted_scroll().filter(|_| elsewhere && !self.host.is_embed());
        let link = Link::parse(text).map_or_else(|_| Link::new("?"), |(link, _)| link);
        if self.runner.form.calculator.is_some() && !link.has_query() {
            self.address.replace(&self.runner.form.link);
        }
        self.opened(ctx, link);
    }

    /// Brings all else in line with the link that the runner has started on.
    fn opened(&mut self, ctx: &Context<Self>, link: Link) {
        self.keep_working(ctx);
        let form = &self.runner.form;
        let link = match form.calculator {
            Some(calculator) if !link.has_query() => calculator.opening(),
            _ => link,
        };
        if link.calculator != self.draft.link.calculator {
            self.tool = None;
            self.focus_heading = !self.host.is_embed();
        }
        if self.host.place != Place::Inline {
            let between = if form.title.is_empty() { "" } else { " · " };
            browser::set_title(&format!("{}{between}Reckoner", form.title));
        }
        if form.calculator.is_some() {
            self.memory.keep(&link, form);
        }
        self.draft = Draft { link, on_pinned: false, embedded: self.host.is_embed() };
        self.notice = None;
        self.openings += 1;
    }

    fn edit(&mut self, ctx: &Context<Self>, changes: Link, kindly: bool) {
        let Some((key, _)) = changes.pairs().first() else { return };
        let fitted = self.draft.edit(&changes, kindly, &self.runner.form);
        self.notice = Notice::of(key, Vec::new(), &fitted);
        self.edited(ctx, key, false);
    }

    fn import(&mut self, ctx: &Context<Self>, key: String, text: Result<String, String>) {
        let form = self.runner.form.clone();
        let part = self.draft.part(&form);
        let taker = || field_for_file(&part.fields, text.as_deref().unwrap_or(""));
        let Some(field) = part.field(&key).or_else(taker).filter(|f| !self.draft.is_fixed(&f.key))
        else {
            return;
        };
        match text.and_then(|text| field.import(&text, &self.draft.scenario())) {
            Ok(mut import) => {
                let fitted = self.draft.edit(&import.changes, true, &form);
                if import.notes.is_empty() {
                    import.notes.push("Read without remarks.".into());
                }
                self.notice = Notice::of(&field.key, import.notes, &fitted);
                // A file replaces what was there, so Back undoes it.
                self.edited(ctx, &field.key, true);
            }
            Err(why) => self.notice = Notice::refusal(&field.key, why),
        }
    }

    /// Works out the draft after a change to `key`, or to no one input, and brings the address along.
    fn edited(&mut self, ctx: &Context<Self>, key: &str, step: bool) {
        let runner = Runner::edit(&self.draft.link.to_string(), &self.runner);
        if let (None, [error]) = (runner.form.calculator, &runner.form.errors[..]) {
            // The link grew past its limit. The draft goes back to the last one that did not.
            self.notice = Notice::refusal(key, error.message.clone());
            self.draft.link = Link::of(&self.runner.form.link);
            return;
        }
        self.runner = runner;
        self.keep_working(ctx);
        self.memory.keep(&self.draft.link, &self.runner.form);
        let link = &self.runner.form.link;
        if step { self.address.step(link) } else { self.address.follow(link) }
    }

    fn keep_working(&mut self, ctx: &Context<Self>) {
        self.next_slice = self.runner.progress().map(|_| {
            let scope = ctx.link().clone();
            browser::after(0, Box::new(move || scope.send_message(Msg::Work)))
        });
    }
}
