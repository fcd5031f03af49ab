//! The frame around each part of a report.

use crate::ui::dom::{El, el, text};

pub fn card(title: &str, folded: bool, body: El) -> El {
    if folded {
        section(title).child(fold(title, body))
    } else {
        section(title).child(text("h2", "", title)).child(body)
    }
}

pub fn section(title: &str) -> El {
    el("section", "card block").label(title)
}

pub fn fold(title: &str, body: El) -> El {
    el("details", "").child(el("summary", "").child(text("h2", "", title))).child(body)
}
