//! SVG elements, placed in percent.

use std::fmt::Write;

use crate::calc::print::bare;

pub struct Svg(pub String);

impl Svg {
    /// Opens an element, with attributes that are shares of the plot.
    pub fn open(&mut self, start: &str, names: &[&str], shares: &[f64]) {
        self.0 += start;
        for (name, share) in names.iter().zip(shares) {
            _ = write!(self.0, r#" {name}="{}%""#, bare(share * 100.0, 2));
        }
    }

    pub fn line(&mut self, class: &str, ends: [f64; 4]) {
        self.open("<line", &["x1", "y1", "x2", "y2"], &ends);
        _ = write!(self.0, r#" class="{class}"/>"#);
    }

    pub fn rect(&mut self, series: usize, area: [f64; 4]) {
        self.open("<rect", &["x", "y", "width", "height"], &area);
        _ = write!(self.0, r#" class="s{series}"/>"#);
    }

    pub fn text(&mut self, x: f64, y: f64, attributes: &str, words: &str) {
        self.open("<text", &["x", "y"], &[x, y]);
        _ = write!(self.0, " {attributes}>{}</text>", escaped(words));
    }
}

pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}
