//! The root component: the state, and every way in which it changes.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::{Component, Context, Html, Properties};

use super::draft::Draft;
use super::host::{Host, Place, WRITE_INTERVAL};
use super::memory::Memory;
use super::page::{Notice, Page};
use super::runner::Runner;
use super::tools::Tool;
use super::{browser, dom, site};
use crate::calc::input::field_for_file;
use crate::calc::link::LONGEST_TO_SHARE;
use crate::calc::what_if::compare;
use crate::calc::{Calculator, Link};

/// Milliseconds by which charts and tables follow the answer. Laying out a heat map takes more than
/// a frame, and would hold back the figure that the user is watching.
const BLOCKS_DELAY: u32 = 20;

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
    RedrawBlocks,
    WriteAddress,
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
    draft: Draft,
    runner: Runner,
    memory: Memory,
    notice: Option<Rc<Notice>>,
    tool: Option<Tool>,
    /// Counts the links opened, as against edited.
    openings: u32,
    edition: u32,
    focus_heading: bool,
    next_slice: Option<Timeout>,
    next_edition: Option<Timeout>,
    next_write: Option<Timeout>,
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
        let listeners = match host.place {
            Place::Inline => Vec::new(),
            // Another tab's saved scenarios show at once.
            _ => vec![listen("hashchange", || Msg::Arrived), listen("storage", || Msg::Redraw)],
        };
        let mut app = Self {
            host: host.clone(),
            draft: Draft::default(),
            runner: Runner::start("", None),
            memory: Memory::default(),
            notice: None,
            tool: None,
            openings: 0,
            edition: 0,
            next_edition: None,
            focus_heading: false,
            next_slice: None,
            next_write: None,
            _listeners: listeners,
        };
        app.arrive(ctx, link);
        app.focus_heading = false;
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Arrived => self.arrive(ctx, &browser::address()),
            Msg::Open(link) => self.open(ctx, &link),
            Msg::Visit(calculator) => self.open(ctx, &self.memory.revisit(calculator)),
            Msg::Example(link) => self.open(ctx, &self.memory.example(&self.runner.form, link)),
            Msg::Show(link) => {
                self.draft.show(link, &self.runner.form.fields);
                self.notice = None;
                self.edited(ctx, true);
            }
            Msg::Type(changes) => self.edit(ctx, changes, false),
            Msg::Pick(changes) => self.edit(ctx, changes, true),
            Msg::Ask(link) => {
                self.draft.link = link;
                self.draft.on_pinned &= compare::second(&self.draft.link).is_some();
                self.edited(ctx, false);
            }
            Msg::File(key, text) => self.import(ctx, key, text),
            Msg::EditPinned(on_pinned) => {
                self.draft.on_pinned = on_pinned;
                self.edition += 1;
            }
            Msg::Tool(tool) => self.tool = tool,
            Msg::Work => {
                let news = self.runner.work();
                self.keep_working(ctx);
                return news;
            }
            Msg::RedrawBlocks => (self.edition, self.next_edition) = (self.edition + 1, None),
            Msg::WriteAddress => {
                self.flush_address();
                return false;
            }
            Msg::Redraw => {}
        }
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
            edition: self.edition,
        };
        site::view(&Rc::new(page)).into()
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        if std::mem::take(&mut self.focus_heading) {
            _ = dom::find(&self.host.element, "h1").map(|heading| heading.focus());
        }
    }
}

impl App {
    /// Follows the address, which needs writing only if it has no inputs yet.
    fn arrive(&mut self, ctx: &Context<Self>, link: &str) {
        self.next_write = None;
        self.load(ctx, link);
        if self.runner.form.calculator.is_some() && !Link::of(link).has_query() {
            self.host.write(&self.runner.form.link, false);
        }
    }

    fn open(&mut self, ctx: &Context<Self>, link: &Link) {
        self.flush_address();
        let elsewhere = link.calculator != self.draft.link.calculator;
        self.load(ctx, &link.to_string());
        self.host.write(&self.runner.form.link, true);
        if elsewhere && !self.host.is_embed() {
            browser::scroll_to_top();
        }
    }

    fn load(&mut self, ctx: &Context<Self>, text: &str) {
        self.runner = Runner::start(text, Some(&self.runner));
        self.keep_working(ctx);
        let form = &self.runner.form;
        let link = match (Link::parse(text), form.calculator) {
            (Ok((link, _)), Some(calculator)) if !link.has_query() => calculator.opening(),
            (Ok((link, _)), _) => link,
            (Err(_), _) => Link::new("?"),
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
        self.edited(ctx, false);
    }

    fn import(&mut self, ctx: &Context<Self>, key: String, text: Result<String, String>) {
        let form = self.runner.form.clone();
        let part = self.draft.part(&form);
        let field =
            part.field(&key).or(field_for_file(&part.fields, text.as_deref().unwrap_or("")));
        let Some(field) = field.filter(|f| !self.draft.is_fixed(&f.key)) else {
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
                self.edited(ctx, true);
            }
            Err(why) => {
                let lines = vec![why, "Nothing was changed.".into()];
                self.notice =
                    Some(Rc::new(Notice { key: field.key.clone(), lines, refused: true }));
            }
        }
    }

    /// Works out the changed draft, and brings the address along.
    fn edited(&mut self, ctx: &Context<Self>, step: bool) {
        if step {
            self.flush_address();
        }
        let form = &self.runner.form;
        let runner = Runner::start(&self.draft.link.to_string(), Some(&self.runner));
        if runner.form.calculator.is_none() {
            // The link grew past its limit. The draft goes back to the last one that did not.
            let lines = runner.form.errors.iter().map(|error| error.message.clone()).collect();
            let key = self.notice.as_ref().map(|notice| notice.key.clone()).unwrap_or_default();
            self.notice = Some(Rc::new(Notice { key, lines, refused: true }));
            self.draft.link = Link::of(&form.link);
            return;
        }
        self.runner = runner;
        self.keep_working(ctx);
        self.memory.keep(&self.draft.link, &self.runner.form);
        let link = &self.runner.form.link;
        if step || link.len() <= LONGEST_TO_SHARE && self.host.may_write_now() {
            self.next_write = None;
            self.host.write(link, step);
        } else {
            self.next_write = Some(later(ctx, WRITE_INTERVAL, Msg::WriteAddress));
        }
    }

    fn flush_address(&mut self) {
        if self.next_write.take().is_some() {
            self.host.write(&self.runner.form.link, false);
        }
    }

    fn keep_working(&mut self, ctx: &Context<Self>) {
        self.next_slice = self.runner.progress().map(|_| later(ctx, 0, Msg::Work));
        if std::mem::take(&mut self.runner.fresh) && self.next_edition.is_none() {
            self.next_edition = Some(later(ctx, BLOCKS_DELAY, Msg::RedrawBlocks));
        }
    }
}

fn later(ctx: &Context<App>, milliseconds: u32, message: Msg) -> Timeout {
    let scope = ctx.link().clone();
    browser::after(milliseconds, Box::new(move || scope.send_message(message)))
}
