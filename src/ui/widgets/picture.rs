//! One of our drawings.

use yew::prelude::*;

use crate::calc::Drawing;

pub fn picture(drawing: &Drawing) -> Html {
    // A drawing never holds a user's text.
    Html::from_html_unchecked(drawing.svg().into())
}
