//! Two cards facing each other over a bar of their odds.

use crate::calc::chance;
use crate::calc::report::Side;
use crate::ui::dom::{El, css_percent, div, el, text};

pub fn view(sides: &[Side; 2]) -> El {
    let mut cards = div("cards");
    let mut bar = div("split").attr("aria-hidden", "true");
    for side in sides {
        let mut facts = el("dl", "");
        for (label, value) in &side.facts {
            facts.push(div("").child(text("dt", "", label)).child(text("dd", "", value)));
        }
        let odds = text("b", "odds", &chance(side.chance).to_string());
        cards.push(
            div("").child(div("who").child(text("b", "", &side.name)).child(odds)).child(facts),
        );
        bar.push(div("").style(&format!("width:{}", css_percent(side.chance))));
    }
    div("versus").child(bar).child(cards)
}
