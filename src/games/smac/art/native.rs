//! Planet's own life.

use super::chassis::waves;
use crate::calc::Drawing;
use crate::calc::paint::*;
use crate::games::smac::tables::Triad;

/// Mind worms, an isle of the deep, or locusts.
pub fn native(triad: Triad) -> Drawing {
    let scene = Drawing::new(64, 64);
    let worms = Drawing::default()
        .place(&worm(), 12.0, 56.0, 0.7)
        .place(&worm(), 44.0, 56.0, 0.62)
        .place(&worm(), 27.0, 56.0, 1.05);
    match triad {
        Triad::Land => scene
            .with(&worms)
            .shape(WINE, "M4 60q1-8 9-6 4-5 10-2 6-4 12 0 7-2 10 2 10-2 12 6z")
            .line(PINK, 2.0, "M14 57h.1m12-1h.1m11 1h.1m10 0h.1"),
        Triad::Sea => scene
            .place(&worms, 9.0, 2.0, 0.75)
            .shape(WINE, "M6 56q3-18 26-18t26 18z")
            .line(PINK, 3.0, "M18 49h.1m10-5h.1m7 6h.1m9-3h.1")
            .with(&waves()),
        Triad::Air => scene
            .place(&locust(), 17.0, 18.0, 0.75)
            .place(&locust(), 18.0, 51.0, 0.7)
            .place(&locust(), 42.0, 36.0, 1.1),
    }
}

/// Rearing up from the origin.
fn worm() -> Drawing {
    Drawing::default()
        .rod(PINK, 8.0, "M0 -2c9-13-9-16-5-28 2-7 9-8 14-6")
        .line(WINE, 1.2, "M-1 -9l6 1m-8-7l5-3m-10-6l6-1m-4-9l5 3")
        .disc(PINK, 11.0, -35.0, 6.5)
        .disc(WINE, 13.0, -34.5, 3.6)
        .patch(CREAM, "M11 -37.5l1.5 3 2-3zm1 6l1.5-2.5 1.5 2z")
}

fn locust() -> Drawing {
    Drawing::default()
        .shape(SKY, "M2 -2Q-14 -6-13 -17 0 -15 2 -2zq-4-10 2-16 5 8-2 16z")
        .rod(PINK, 6.0, "M-13 5q6-6 19-4")
        .line(WINE, 1.2, "M-8 -1l2 5m3-6v5")
        .disc(PINK, 9.0, 1.0, 5.5)
        .disc(GOLD, 11.0, 0.0, 2.0)
}
