//! What surrounds a calculator: the site's header and home page, or an embed's one line.

use std::rc::Rc;

use super::app::Msg;
use super::dom::{El, div, el, nothing, text};
use super::page::Page;
use super::{calculator, tools};
use crate::CATALOGUE;
use crate::calc::evaluation::find;
use crate::calc::{Calculator, Game, Link};

const PURPOSE: &str = "Exact answers for four strategy games, with the working shown.";

pub fn view(page: &Rc<Page>) -> El {
    let found = page.form.calculator.and_then(|calculator| find(CATALOGUE, calculator.name));
    let content = match found {
        Some((_, calculator)) => calculator::view(page, calculator).key(calculator.name),
        None if page.host.is_embed() => lost(page),
        None => home(page),
    };
    let game = found.map(|(game, _)| game);
    let shell = if page.host.is_embed() {
        let title = if found.is_some() { &page.form.title } else { "Reckoner" };
        let mut link = Link::of(&page.form.link);
        let open = page.full_site("", &link.remove("lock").remove("hide").to_string());
        let bar = el("header", "bar").child(emblem(game)).child(text("h1", "", title));
        div("shell embed").child(bar.child(open.text("Open in full")))
    } else {
        div("shell").child(header(page, found))
    };
    // Inside another page, that page has the main landmark.
    let main = if page.host.place == super::Place::Inline { "div" } else { "main" };
    shell.attr("data-game", game.map_or("", |game| game.key)).child(el(main, "main").child(content))
}

fn header(page: &Page, found: Option<(&'static Game, &'static Calculator)>) -> El {
    let home = page.anchor("brand", "", Box::new(|| Msg::Open(Link::default())));
    let mut games = el("nav", "games").label("Games");
    for game in CATALOGUE {
        let here = found.is_some_and(|(current, _)| current.key == game.key);
        if let Some(first) = game.calculators.first() {
            let entry = entry(page, "", first).attr("data-game", game.key);
            let entry = entry.attr_if(here, "aria-current", "true");
            games.push(entry.child(emblem(Some(game))).child(text("span", "", game.name)));
        }
    }
    let mut header = el("header", "top").child(
        div("bar").child(home.child(emblem(None)).child(text("span", "", "Reckoner"))).child(games),
    );
    if let Some((game, current)) = found {
        let mut tabs = el("nav", "tabs").label(game.name);
        for calculator in game.calculators {
            let tab = entry(page, "", calculator).text(calculator.title);
            tabs.push(tab.attr_if(calculator.name == current.name, "aria-current", "page"));
        }
        header.push(tabs);
    }
    header
}

fn entry(page: &Page, class: &'static str, calculator: &'static Calculator) -> El {
    page.anchor(class, calculator.name, Box::new(move || Msg::Visit(calculator)))
}

fn home(page: &Rc<Page>) -> El {
    let mut games = div("catalogue");
    for game in CATALOGUE {
        let mut list = el("ul", "");
        for calculator in game.calculators {
            let entry = entry(page, "", calculator)
                .child(text("span", "", calculator.question))
                .child(text("b", "", calculator.title));
            list.push(el("li", "").child(entry));
        }
        let name = div("").child(text("h2", "", game.name)).child(text("p", "quiet", game.about));
        let head = div("game-head").child(emblem(Some(game))).child(name);
        games.push(el("section", "card game").attr("data-game", game.key).child(head).child(list));
    }
    div("home")
        .child(if page.draft.link.calculator.is_empty() { nothing() } else { lost(page) })
        .child(text("h1", "", PURPOSE).attr("tabindex", "-1"))
        .child(text(
            "p",
            "lead",
            "Every answer has a link that you can paste into a chat or a wiki.",
        ))
        .child(games)
        .child(tools::saved::on_home(page))
        .child(text(
            "p",
            "quiet",
            "Reckoner is a fan project, and not affiliated with the games' makers.",
        ))
}

fn lost(page: &Page) -> El {
    let why = page.form.errors.first().map_or("", |error| &error.message);
    text("p", "message error", why).attr("role", "alert")
}

/// A game's emblem, or Reckoner's own.
fn emblem(game: Option<&Game>) -> El {
    let path = match game.map(|game| game.key) {
        Some("widelands") => "M12 3l8 3v6c0 4-3 7.5-8 9.5C7 19.5 4 16 4 12V6zM12 7v10M8.5 11h7",
        Some("smac") => "M12 5a7 7 0 100 14 7 7 0 000-14zM5 11c-5 5 1 6 8 3s12-8 4-7",
        Some("erepublik") => "M5 9l7-5 7 5M5 14.5l7-5 7 5M5 20l7-5 7 5",
        Some("cosmic") => "M11 4l2 7 7 2-7 2-2 7-2-7-7-2 7-2zM19 3v4M17 5h4",
        _ => "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
    };
    let svg = format!(r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#);
    el("span", "emblem").markup(&svg)
}
