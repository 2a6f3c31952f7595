//! Where in its file each cell was written.

use std::ops::RangeInclusive;

use crate::{Pos, Problem};

/// A line and a column in characters, both from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Self = Self::new(1, 1);

    pub const fn new(line: usize, column: usize) -> Self {
        Self { line: line as u32, column: column as u32 }
    }

    /// The place of the byte at `offset`.
    pub fn of(text: &str, offset: usize) -> Self {
        Self::START.after(super::clip(text, offset))
    }

    /// The place that follows `text`, if that starts here.
    pub fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((_, last)) => {
                Self::new(self.line as usize + count(text.as_bytes(), b'\n'), 1 + last.chars().count())
            }
            None => self.right(text.chars().count()),
        }
    }

    pub const fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns as u32, ..self }
    }

    pub fn mark(self, problem: Problem) -> Problem {
        problem.with_place(self.line as usize, self.column as usize)
    }
}

/// Cells of one row that are evenly spaced on one line.
#[derive(Debug, Clone, Copy)]
struct Run {
    x: u32,
    place: Place,
    stride: u32,
}

/// The places of the cells of one row.
#[derive(Debug, Clone)]
pub(super) struct RowPlaces {
    runs: Vec<Run>,
    /// How many cells the file has. Any others are padding.
    typed: u32,
}

impl RowPlaces {
    pub const fn new() -> Self {
        Self { runs: Vec::new(), typed: 0 }
    }

    /// A row of one character a cell.
    pub fn even(place: Place, typed: usize) -> Self {
        Self::spaced(place, typed, 1)
    }

    /// A row with a cell in each `stride` columns.
    pub fn spaced(place: Place, typed: usize, stride: usize) -> Self {
        Self { runs: vec![Run { x: 0, place, stride: stride as u32 }], typed: typed as u32 }
    }

    /// Notes the place of the next cell.
    #[inline]
    pub fn push(&mut self, place: Place) {
        let x = self.typed;
        self.typed += 1;
        if let Some(run) = self.runs.last_mut().filter(|run| run.place.line == place.line) {
            if x == run.x + 1 {
                run.stride = place.column - run.place.column;
            }
            if run.at(x) == place {
                return;
            }
        }
        self.runs.push(Run { x, place, stride: 1 });
    }

    pub const fn len(&self) -> usize {
        self.typed as usize
    }

    /// Padding lies just after the row's end.
    pub fn at(&self, x: usize) -> Option<Place> {
        let x = self.typed.min(x as u32);
        let run = self.runs[..self.runs.partition_point(|run| run.x <= x)].last()?;
        Some(if x == self.typed && x > 0 { run.at(x - 1).right(1) } else { run.at(x) })
    }
}

impl Run {
    fn at(&self, x: u32) -> Place {
        Place {
            column: self.place.column.saturating_add((x - self.x).saturating_mul(self.stride)),
            ..self.place
        }
    }
}

/// The places of a whole map. A maze that has no file has none.
#[derive(Debug, Clone, Default)]
pub(super) struct Places(pub Vec<RowPlaces>);

impl Places {
    /// Whether `cell` was added to fill a short row.
    pub fn is_padding(&self, cell: Pos) -> bool {
        self.0.get(cell.y as usize).is_some_and(|row| cell.x as usize >= row.len())
    }

    /// How many cells the file has in each row.
    pub fn row_lengths(&self) -> Vec<i32> {
        self.0.iter().map(|row| row.typed as i32).collect()
    }

    /// The lines from the first cell's to the last's.
    pub fn lines(&self) -> RangeInclusive<u32> {
        let line = |run: Option<&Run>| run.map_or(0, |run| run.place.line);
        let runs = || self.0.iter().flat_map(|row| &row.runs);
        line(runs().next())..=line(runs().next_back())
    }

    /// Gives `problem` the place of its cell, or else of the map's start.
    pub fn locate(&self, problem: Problem) -> Problem {
        if problem.place().is_some() || self.0.is_empty() {
            return problem;
        }
        let cell = problem.cell().unwrap_or_default();
        let place = self.0.get(cell.y as usize).and_then(|row| row.at(cell.x as usize));
        place.or_else(|| self.0.iter().find_map(|row| row.at(0))).unwrap_or(Place::START).mark(problem)
    }
}

/// In pieces whose sum fits a byte, which the compiler turns into vector code.
pub(super) fn count(bytes: &[u8], wanted: u8) -> usize {
    let in_piece = |piece: &[u8]| piece.iter().fold(0_u8, |sum, &byte| sum + u8::from(byte == wanted));
    bytes.chunks(128).map(|piece| usize::from(in_piece(piece))).sum()
}
