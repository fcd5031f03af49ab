//! What every calculator can do: compare, chart, reach a goal, save and share.

mod compare;
mod embed_builder;
mod embed_preview;
mod goal;
mod question;
mod saved;
mod saved_row;
mod share;
mod sweep;
mod toolbar;

pub use toolbar::{SavedScenarios, Tools};
