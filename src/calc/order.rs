//! The one sort. Each use of the standard sort on another type adds kilobytes to the wasm.

use std::cmp::Ordering;

/// The positions `0..len` in order; ties keep theirs.
#[inline(never)]
pub fn by(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..len).collect();
    positions.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    positions
}

/// The positions of `values`, greatest first; ties keep their order.
pub fn descending(values: &[f64]) -> Vec<usize> {
    by(values.len(), &|a, b| values[b].total_cmp(&values[a]))
}
