//! Where in a picture the maze is: not in its margin, its caption or its frame.

use std::ops::Range;

use super::pixels::Ink;
use crate::{Grid, Pos};

#[derive(Clone)]
pub(super) struct Area {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Area {
    pub fn all(inks: &Grid<Ink>) -> Self {
        Self { columns: 0..inks.width(), rows: 0..inks.height() }
    }

    /// The dark part of `room`, less any lettering that stands apart above or below it.
    pub fn of_maze(inks: &Grid<Ink>, room: Self) -> Option<Self> {
        let row = |y: i32| {
            &inks.cells()[(y * inks.width()) as usize..]
                [room.columns.start as usize..room.columns.end as usize]
        };
        let longest_dark = |y: i32| {
            let runs = row(y).chunk_by(|a, b| a == b).filter(|run| run[0] == Ink::Dark);
            (y, runs.map(<[Ink]>::len).max().unwrap_or(0))
        };
        let lines: Vec<(i32, usize)> = room.rows.clone().map(longest_dark).collect();
        let bands = || lines.chunk_by(|a, b| (a.1 > 0) == (b.1 > 0)).filter(|band| band[0].1 > 0);
        let tallest = bands().map(<[_]>::len).max()?;
        let longest = lines.iter().map(|line| line.1).max()?;
        // A corridor that runs straight through cuts a maze into bands too, but those have long walls.
        let mut kept =
            bands().filter(|band| band.len() * 3 > tallest || band.iter().any(|line| line.1 * 4 > longest));
        let first = kept.next()?;
        let rows = first[0].0..kept.next_back().unwrap_or(first).last()?.0 + 1;

        let is_dark = |ink: &Ink| *ink == Ink::Dark;
        let left = rows.clone().filter_map(|y| row(y).iter().position(is_dark)).min()?;
        let right = rows.clone().filter_map(|y| row(y).iter().rposition(is_dark)).max()?;
        Some(Self { columns: room.columns.start + left as i32..room.columns.start + right as i32 + 1, rows })
    }

    /// What lies inside, if there is an unbroken dark frame with an unbroken light margin inside it.
    pub fn inside_frame(&self, inks: &Grid<Ink>) -> Option<Self> {
        let is_dark = |x, y| inks[Pos::new(x, y)] == Ink::Dark;
        let is_open_row = |&y: &i32| !self.columns.clone().all(|x| is_dark(x, y));
        let is_open_column = |&x: &i32| !self.rows.clone().all(|y| is_dark(x, y));
        let (top, bottom) = (self.rows.clone().find(is_open_row)?, self.rows.clone().rfind(is_open_row)?);
        let (left, right) =
            (self.columns.clone().find(is_open_column)?, self.columns.clone().rfind(is_open_column)?);
        let has_margin = (left..=right).all(|x| !is_dark(x, top) && !is_dark(x, bottom))
            && (top..=bottom).all(|y| !is_dark(left, y) && !is_dark(right, y));
        (has_margin && top > self.rows.start)
            .then(|| Self { columns: left..right + 1, rows: top..bottom + 1 })
    }
}
