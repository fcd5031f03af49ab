//! One table of a report, in a wiki's markup or as CSV.

use std::rc::Rc;

use yew::prelude::*;

use crate::calc::Report;
use crate::calc::report::Block;
use crate::calc::text::slug;
use crate::export::{self, Format};
use crate::ui::context::use_app;
use crate::ui::widgets::{Copyable, Pick, Segments};

pub const TABLE_FORMATS: [(&str, &str, Format); 4] = [
    ("wikitext", "MediaWiki", Format::Wikitext),
    ("markdown", "Markdown", Format::Markdown),
    ("dokuwiki", "DokuWiki", Format::DokuWiki),
    ("csv", "CSV", Format::Csv),
];

pub fn file_name(title: &str, format: Option<Format>) -> String {
    format!("{}.{}", slug(title), if format == Some(Format::Csv) { "csv" } else { "txt" })
}

/// The report that a block belongs to; `None` while it is stale, and so must not be exported.
pub type Exportable = Option<Rc<Report>>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub block: Block,
    pub exportable: Exportable,
}

#[component]
pub fn Export(Props { block, exportable }: &Props) -> Html {
    let (site, chosen) = (use_app().host.site.clone(), use_state(|| None::<usize>));
    let format = chosen.map(|at| TABLE_FORMATS[at]);
    let text = use_memo((*chosen, block.clone(), exportable.clone()), |(_, block, exportable)| {
        Some(AttrValue::from(export::table(format?.2, exportable.as_ref()?, &block.table(), &site)))
    });
    let toggle = {
        let chosen = chosen.clone();
        move |_| chosen.set(chosen.xor(Some(0)))
    };
    let onpick =
        move |picked: String| chosen.set(TABLE_FORMATS.iter().position(|it| it.0 == picked));
    html! {
        <>
            <button type="button" class="quiet export" aria-expanded={format.is_some().to_string()} onclick={toggle}>
                { "Export" }
            </button>
            if let Some((key, _, format)) = format {
                <div class="panel">
                    <Segments
                        name={format!("format-{}", block.id())}
                        label="Format"
                        picks={TABLE_FORMATS.map(|(key, label, _)| Pick::new(key, label)).to_vec()}
                        chosen={key}
                        {onpick}
                    />
                    if let Some(text) = &*text {
                        <Copyable {text} file={file_name(block.title(), Some(format))} />
                    } else {
                        <p class="help">{ "This is not the answer to the present inputs, so it cannot be exported." }</p>
                    }
                </div>
            }
        </>
    }
}
