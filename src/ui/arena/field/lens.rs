//! Fits a field into its box: the place of the duels is large, and the long march to it is short.

use crate::calc::print::bare;
use crate::calc::report::skirmish::{Deed, Skirmish};

/// The least half-width and half-height, in steps, that the middle of the box is scaled for.
const CLOSEST: [f64; 2] = [3.2, 2.4];

/// A point of the box, in ten-thousandths of its width and height from its middle.
pub type Spot = [i32; 2];

pub struct Lens {
    middle: [f64; 2],
    reach: [f64; 2],
}

impl Lens {
    pub fn new(skirmish: &Skirmish) -> Self {
        let sights = sights(skirmish);
        let mean = |of: &dyn Fn(&[f64; 2]) -> f64| {
            sights.iter().map(of).sum::<f64>() / sights.len().max(1) as f64
        };
        let middle = [0, 1].map(|axis| mean(&|point| point[axis]));
        let reach = [0, 1].map(|axis| {
            let spread = mean(&|point| (point[axis] - middle[axis]).abs());
            (2.2 * spread).max(CLOSEST[axis])
        });
        Self { middle, reach }
    }

    /// Straight near the middle, and ever shorter towards the edges, which nothing passes.
    pub fn spot(&self, point: [f64; 2]) -> Spot {
        [0, 1].map(|axis| {
            let away = (point[axis] - self.middle[axis]) / self.reach[axis];
            (5000.0 * away / (1.0 + away * away).sqrt()) as i32
        })
    }

    /// Tells the style sheet how much of the box a step takes, so that it can size the soldiers.
    pub fn style(&self) -> String {
        let [across, down] = self.reach.map(|reach| bare(50.0 / reach, 2));
        format!("--across:{across}cqw;--down:{down}cqh")
    }
}

/// Where the duels are fought, and the stronghold, which counts as much as half of them.
fn sights(skirmish: &Skirmish) -> Vec<[f64; 2]> {
    let mut places: Vec<_> = skirmish.combatants.iter().map(|one| one.place).collect();
    let mut sights = Vec::new();
    for event in &skirmish.events {
        match event.deed {
            Deed::Walks { to, .. } => places[event.who] = to,
            Deed::Strikes { health_left: 0, .. } => sights.push(places[event.who].point()),
            _ => {}
        }
    }
    if skirmish.stronghold.is_some() {
        sights.resize(sights.len() * 3 / 2 + 1, [0.0; 2]);
    }
    sights
}

/// The style that puts an element on a spot.
pub fn at([x, y]: Spot) -> String {
    format!("--x:{x};--y:{y}")
}
