//! Our own pictures, as SVG: flat colours inside a dark outline, which reads on light and on dark.

use std::fmt::{self, Write};
use std::sync::Arc;

use super::paint::{INK, Paint};

/// A picture, painted from back to front.
///
/// It is made only of numbers and of text compiled into the program, so it cannot hold what a user
/// typed, and a page may insert [`Drawing::svg`] as it is. It has no ids and no styles, which would
/// clash with a host page or break its content policy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    width: u16,
    height: u16,
    shapes: Arc<String>,
    /// Kept apart, so that they can stand still and stay readable while the figure turns and moves.
    badges: Arc<String>,
}

impl Drawing {
    /// An empty picture with this view box.
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// An empty picture of the usual size, 48 by 48.
    pub fn icon() -> Self {
        Self::new(48, 48)
    }

    /// Whether nothing is drawn.
    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// The width and height of the view box.
    pub fn size(&self) -> (u16, u16) {
        (self.width, self.height)
    }

    /// A filled path with an outline.
    pub fn shape(self, paint: Paint, path: &'static str) -> Self {
        self.add(format_args!(r#"<path fill="{paint}" d="{path}"/>"#))
    }

    /// A filled path without an outline: a shadow, a shine or a marking.
    pub fn patch(self, paint: Paint, path: &'static str) -> Self {
        self.add(format_args!(r#"<path fill="{paint}" stroke="none" d="{path}"/>"#))
    }

    /// A stroked path.
    pub fn line(self, paint: Paint, width: f32, path: &'static str) -> Self {
        self.add(format_args!(r#"<path stroke="{paint}" stroke-width="{width}" d="{path}"/>"#))
    }

    /// A stroked path with an outline: a shaft, a limb or a rope.
    pub fn rod(self, paint: Paint, width: f32, path: &'static str) -> Self {
        self.line(INK, width + 3.0, path).line(paint, width, path)
    }

    /// A circle with an outline.
    pub fn disc(self, paint: Paint, x: f32, y: f32, radius: f32) -> Self {
        self.add(format_args!(r#"<circle fill="{paint}" cx="{x}" cy="{y}" r="{radius}"/>"#))
    }

    /// A circle without an outline.
    pub fn dot(self, paint: Paint, x: f32, y: f32, radius: f32) -> Self {
        self.add(format_args!(
            r#"<circle fill="{paint}" stroke="none" cx="{x}" cy="{y}" r="{radius}"/>"#
        ))
    }

    /// A number of this height, centred on `x` and standing on `y`.
    pub fn numeral(self, paint: Paint, x: f32, y: f32, size: f32, number: u8) -> Self {
        self.add(format_args!(
            "<text fill=\"{paint}\" stroke=\"none\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" \
             font-family=\"system-ui,sans-serif\" font-weight=\"600\" text-anchor=\"middle\">{number}</text>"
        ))
    }

    /// Another picture, as it is.
    pub fn with(self, part: &Self) -> Self {
        self.add(format_args!("{}{}", part.shapes, part.badges))
    }

    /// Another picture, scaled, with its origin at `x`, `y`.
    pub fn place(self, part: &Self, x: f32, y: f32, scale: f32) -> Self {
        self.transformed(part, format_args!("translate({x} {y})scale({scale})"))
    }

    /// This picture turned clockwise about its origin.
    pub fn turned(&self, degrees: f32) -> Self {
        Self::new(self.width, self.height).transformed(self, format_args!("rotate({degrees})"))
    }

    /// This picture with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let Self { width, height, .. } = *self;
        Self::new(width, height).transformed(self, format_args!("matrix(-1 0 0 1 {width} 0)"))
    }

    /// The same with these badges in front.
    pub fn badged(self, badges: Self) -> Self {
        Self { badges: badges.shapes, ..self }
    }

    /// The figure and its badges, each as a picture of the same size.
    pub fn layers(&self) -> [Self; 2] {
        [&self.shapes, &self.badges]
            .map(|shapes| Self { shapes: shapes.clone(), ..Self::new(self.width, self.height) })
    }

    /// A complete `<svg>` element, hidden from screen readers: the words beside it say the same.
    pub fn svg(&self) -> String {
        let Self { width, height, shapes, badges } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"drawing\" aria-hidden=\"true\" \
             viewBox=\"0 0 {width} {height}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"1.5\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">{shapes}{badges}</svg>"
        )
    }

    fn transformed(self, part: &Self, transform: fmt::Arguments) -> Self {
        self.add(format_args!(r#"<g transform="{transform}">{}{}</g>"#, part.shapes, part.badges))
    }

    fn add(mut self, element: fmt::Arguments) -> Self {
        // Writing to a string cannot fail.
        _ = Arc::make_mut(&mut self.shapes).write_fmt(element);
        self
    }
}
