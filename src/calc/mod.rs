//! What calculators are made of. Nothing here knows a game or a browser.

pub mod art;
pub mod calculator;
pub mod decimal;
pub mod drawing;
pub mod evaluation;
pub mod fit;
pub mod input;
pub mod job;
pub mod link;
pub mod order;
pub mod paint;
pub mod print;
pub mod report;
pub mod scenario;
pub mod text;
pub mod typed;
pub mod what_if;
pub mod working;

pub use calculator::{Calculator, Example, FigureSpec, Game, Source};
pub use decimal::Decimal;
pub use drawing::Drawing;
pub use input::{Choice, Column, FileReader, Form, Import, Input, Layout, Range, Row, input};
pub use job::{Pace, Work};
pub use link::Link;
pub use print::{Unit, chance, count, num, percent};
pub use report::{Message, Report, Sheet, Table};
pub use working::Working;
