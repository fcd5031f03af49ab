//! A report on the page: the answer, then what there is to look at, the working and the sources.

mod answer;
mod block;
mod card;
mod chart;
mod details;
mod export;
mod grid;
mod replay;
mod table;
mod versus;

pub use answer::{answer, headline};
use block::Held;
pub use block::extra;
pub use details::details;
pub use export::{Copied, TABLE_FORMATS, copy_button, copyable};
pub use table::{Paging, pager};
