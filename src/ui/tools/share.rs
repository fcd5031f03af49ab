//! Share: the report in each form that a chat or a wiki takes.

use std::rc::Rc;

use crate::calc::link::LONGEST_TO_SHARE;
use crate::calc::{Report, count};
use crate::export;
use crate::ui::dom::{El, On, control, nothing, text};
use crate::ui::form::{Pick, segmented};
use crate::ui::island::{Local, island};
use crate::ui::page::Page;
use crate::ui::report::{Copied, TABLE_FORMATS, copyable};

/// Each form's key and label, and where it goes.
const FORMS: [(&str, &str, &str); 8] = [
    ("link", "Link", "Opens this calculator with these inputs."),
    ("sentence", "Sentence", "The answer and its link, for a chat or a forum."),
    (
        "wikitext",
        "MediaWiki",
        "A static table for Fandom, Miraheze, wiki.gg or any other MediaWiki.",
    ),
    ("markdown", "Markdown", "A static table for the Widelands wiki, GitHub or a forum."),
    ("dokuwiki", "DokuWiki", "A static table for DokuWiki."),
    ("csv", "CSV", "For a spreadsheet."),
    ("frame", "Frame", "The live calculator, for any page that allows frames."),
    (
        "template",
        "Template",
        "The live calculator, for a MediaWiki that has the Reckoner template.",
    ),
];

pub fn view(page: &Rc<Page>) -> El {
    let page = page.clone();
    island(move |state| panel(&page, state))
}

fn write(form: &str, report: &Report, site: &str) -> String {
    let url = format!("{site}#/{}", report.link);
    match (form, TABLE_FORMATS.iter().find(|(key, ..)| *key == form)) {
        (_, Some((.., format))) => export::report(*format, report, site),
        ("sentence", _) => format!("{} {url}", report.sentence()),
        ("frame", _) => export::frame(report, site),
        ("template", _) => export::template(report, site),
        _ => url,
    }
}

fn panel(page: &Page, state: &Local<Copied>) -> El {
    let (form, _, purpose) = FORMS[state.with(|state| state.form.unwrap_or(0))];
    let forms =
        segmented("share-format", &FORMS.map(|(key, label, _)| Pick::new(key, label)), form)
            .label("Form")
            .on(
                On::onchange,
                state.handler(|state, event| {
                    state.form = FORMS.iter().position(|(key, ..)| *key == control(event).value());
                }),
            );
    let report = &page.form;
    let body = if form == "link" || page.progress.is_none() && report.errors.is_empty() {
        let content =
            state.with(|state| state.text(report, &|| write(form, report, &page.host.site)));
        copyable(
            "data-share",
            content,
            format!("reckoner.{}", if form == "csv" { "csv" } else { "txt" }),
        )
    } else {
        text("p", "message notice", "There is no answer to share yet.")
    };
    super::panel("Share").child(forms).child(text("p", "help", purpose)).child(body)
}

/// A warning, if the link is too long to be passed on.
pub fn too_long(report: &Report) -> El {
    if report.link.len() <= LONGEST_TO_SHARE {
        return nothing();
    }
    let warning = format!(
        "This link is {} characters long, and chats and wikis may cut it short after {}. It works \
         in this browser; to pass it on, send the file or export the table.",
        count(report.link.len() as i64),
        count(LONGEST_TO_SHARE as i64)
    );
    text("p", "message warning", &warning)
}
