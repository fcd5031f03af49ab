//! Shares of an element's width and height.

use web_sys::{Element, MouseEvent};
use yew::TargetCast;

use crate::calc::print::bare;

/// Where a pointer is over the element that it points at, from 0 to 1 across and down.
pub fn pointer_share(pointer: &MouseEvent) -> (f64, f64) {
    let area = pointer.target_unchecked_into::<Element>().get_bounding_client_rect();
    let across = (f64::from(pointer.client_x()) - area.left()) / area.width();
    (across, (f64::from(pointer.client_y()) - area.top()) / area.height())
}

/// A share from 0 to 1 as a CSS length.
pub fn css_percent(share: f64) -> String {
    bare(share * 100.0, 2) + "%"
}
