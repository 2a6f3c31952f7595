//! The pieces of open ground in a map.

use std::cmp::Reverse;

use crate::path::Distances;
use crate::{Grid, Map, Pos};

/// The first cell of the largest region, in reading order, and its size.
pub(super) fn largest_region(map: &Map) -> Option<(Pos, usize)> {
    regions(map).min_by_key(|&(_, size)| Reverse(size))
}

/// Each piece of open ground, as its first cell in reading order and its size.
pub(super) fn regions(map: &Map) -> impl Iterator<Item = (Pos, usize)> {
    let mut field = Distances::unflooded(map);
    let mut seen = Grid::new(map.width(), map.height(), false);
    map.positions().filter_map(move |cell| {
        if !map.is_open(cell) || seen[cell] {
            return None;
        }
        field.retarget([cell]);
        field.reached().for_each(|reached| seen[reached] = true);
        Some((cell, field.reached().len()))
    })
}
