//! A grid from text, one character a cell.

use super::Grid;
use crate::{Problem, Problems};

pub(crate) const MAX_SIDE: i32 = 4096;

/// Refuses a size before anything that large is built.
pub(crate) fn check_size(width: i64, height: i64) -> Result<(), Problem> {
    if width < 1 || height < 1 {
        return Err(Problem::error("the map is empty").with_help("draw at least one row of tiles"));
    }
    if width.max(height) > MAX_SIDE.into() {
        return Err(Problem::error(format!("the map is too large: {width} x {height}"))
            .with_help(format!("the limit is {MAX_SIDE} cells a side")));
    }
    Ok(())
}

impl<T> Grid<T> {
    /// A grid of what `cell` makes of each character of `picture`, one row a line. A short row is padded with spaces.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let heights = Grid::from_picture("012\n345", |symbol| symbol.to_digit(10))?;
    /// assert_eq!(heights[Pos::new(1, 1)], 4);
    /// let problems = Grid::from_picture("012\n3x5", |symbol| symbol.to_digit(10)).unwrap_err();
    /// assert_eq!(problems.to_string(), "line 2, column 2: unknown tile 'x'");
    /// # Ok::<(), grid_core::Problems>(())
    /// ```
    ///
    /// # Errors
    /// If `cell` gives `None`, there is no cell, or a side has more than 4096.
    pub fn from_picture(picture: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self, Problems> {
        Self::from_lines(picture.trim_start_matches('\u{feff}').lines(), cell)
    }

    pub(crate) fn from_lines<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, Problems> {
        let (width, height) =
            (rows.clone().map(|row| row.chars().count()).max().unwrap_or(0), rows.clone().count());
        check_size(width as i64, height as i64)?;
        let mut cells = Vec::with_capacity(width * height);
        for (row, line) in rows.zip(1..) {
            let mut symbols = row.chars();
            for column in 1..=width {
                let symbol = symbols.next();
                cells.push(cell(symbol.unwrap_or(' ')).ok_or_else(|| {
                    let short = || format!("this row ends early: the longest has {width} cells");
                    Problem::error(symbol.map_or_else(short, |it| format!("unknown tile {it:?}")))
                        .with_place(line, column)
                })?);
            }
        }
        Ok(Self { width: width as i32, height: height as i32, cells })
    }
}
