//! Symmetric shadow casting, as Albert Ford described it: each quarter of the view is scanned row by row, away from
//! the eye, between two slopes that close in at every wall.

use super::Cone;
use crate::{Dir, Grid, Map, Pos};

/// The cells in sight of one cell, with the walls that bound them.
///
/// Sight goes across the edges of a map that wraps, at most once round. It does not go through portals.
///
/// ```
/// use grid_core::{Maze, Pos, sight::FieldOfView};
///
/// let maze = Maze::from_picture("P.#E")?;
/// let view = FieldOfView::new(maze.map(), Pos::new(0, 0), 8);
/// assert!(view.contains(Pos::new(2, 0)), "the wall");
/// assert!(!view.contains(Pos::new(3, 0)), "what is behind it");
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct FieldOfView {
    cells: Vec<Pos>,
    /// Whether each cell near the eye is seen. It starts at `corner`, and may go on across the map's edges.
    window: Grid<bool>,
    corner: Pos,
    map_size: Pos,
}

impl FieldOfView {
    /// What `eye` sees within `radius` cells, from centre to centre. All but floor blocks the view.
    #[must_use]
    pub fn new(map: &Map, eye: Pos, radius: u32) -> Self {
        Self::through(map, eye, radius, |pos| map.is_open(pos))
    }

    /// As [`new`](Self::new), where `is_clear` says which cells of the map let light through: windows do, smoke does not.
    pub fn through(map: &Map, eye: Pos, radius: u32, is_clear: impl FnMut(Pos) -> bool) -> Self {
        Self::cast(map, eye, radius, is_clear, |_| true)
    }

    /// As [`through`](Self::through), with only the cells in `cone`. Such sight is not symmetric.
    ///
    /// ```
    /// use grid_core::sight::{Cone, FieldOfView};
    /// use grid_core::{Dir, Map, Pos, Terrain};
    ///
    /// let map = Map::from_fn(9, 9, |_| Terrain::Floor);
    /// let view = FieldOfView::in_cone(&map, Pos::new(4, 4), 5, Cone::new(Dir::Up, 60), |at| map.is_open(at));
    /// assert!(view.contains(Pos::new(5, 1)) && !view.contains(Pos::new(4, 5)));
    /// ```
    pub fn in_cone(map: &Map, eye: Pos, radius: u32, cone: Cone, is_clear: impl FnMut(Pos) -> bool) -> Self {
        Self::cast(map, eye, radius, is_clear, |seen| cone.contains(seen - eye))
    }

    /// `is_in_cone` gets a cell before it wraps.
    fn cast(
        map: &Map,
        eye: Pos,
        radius: u32,
        mut is_clear: impl FnMut(Pos) -> bool,
        is_in_cone: impl Fn(Pos) -> bool,
    ) -> Self {
        let map_size = Pos::new(map.width(), map.height());
        if !map.contains(eye) {
            return Self {
                cells: Vec::new(),
                window: Grid::new(0, 0, false),
                corner: Pos::default(),
                map_size,
            };
        }
        let within = |side: i32| radius.min(side as u32 - 1) as i32;
        let reach = Pos::new(within(map.width()), within(map.height()));
        let corner =
            Pos::new((eye.x - reach.x).rem_euclid(map.width()), (eye.y - reach.y).rem_euclid(map.height()));
        let window = Grid::new(map.width().min(2 * reach.x + 1), map.height().min(2 * reach.y + 1), false);
        let mut view = Self { cells: Vec::new(), window, corner, map_size };
        view.reveal(eye);
        let mut rows = Vec::new();
        for dir in Dir::ALL {
            let (deepest, widest) = if dir.is_horizontal() { (reach.x, reach.y) } else { (reach.y, reach.x) };
            rows.push(Row {
                depth: 1,
                start: Slope { across: -1, along: 1 },
                end: Slope { across: 1, along: 1 },
            });
            while let Some(row) = rows.pop() {
                if row.depth > deepest.into() {
                    continue;
                }
                let in_range = (u64::from(radius).pow(2) - row.depth.pow(2) as u64).isqrt() as i64;
                row.scan(in_range.min(widest.into()), &mut rows, |column, is_centre_lit| {
                    let seen = eye.ahead(dir, row.depth as i32).ahead(dir.clockwise(), column as i32);
                    let Some(pos) = map.cell_at(seen) else {
                        return false;
                    };
                    let is_clear = is_clear(pos);
                    if (is_centre_lit || !is_clear) && is_in_cone(seen) {
                        view.reveal(pos);
                    }
                    is_clear
                });
            }
        }
        view
    }

    /// Whether `pos` is in sight.
    #[must_use]
    pub fn contains(&self, pos: Pos) -> bool {
        let is_on_map = (0..self.map_size.x).contains(&pos.x) && (0..self.map_size.y).contains(&pos.y);
        is_on_map && self.window.get(self.in_window(pos)) == Some(&true)
    }

    /// The cells in sight, each once, in no order that is promised. An eye that is off the map has none.
    #[must_use]
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    #[inline]
    fn in_window(&self, pos: Pos) -> Pos {
        let from = |at: i32, start: i32, side: i32| if at < start { at - start + side } else { at - start };
        Pos::new(from(pos.x, self.corner.x, self.map_size.x), from(pos.y, self.corner.y, self.map_size.y))
    }

    #[inline]
    fn reveal(&mut self, pos: Pos) {
        let place = self.in_window(pos);
        if !std::mem::replace(&mut self.window[place], true) {
            self.cells.push(pos);
        }
    }
}

#[derive(Clone, Copy)]
struct Slope {
    across: i64,
    along: i64,
}

/// The lit part of the cells at one distance from the eye.
#[derive(Clone, Copy)]
struct Row {
    depth: i64,
    start: Slope,
    end: Slope,
}

impl Row {
    /// Shows `look` each cell that light touches, which says whether it is clear. Adds the lit parts of the next row.
    #[inline]
    fn scan(self, widest: i64, rows: &mut Vec<Self>, mut look: impl FnMut(i64, bool) -> bool) {
        let Self { depth, start, end } = self;
        let first = (2 * depth * start.across + start.along).div_euclid(2 * start.along);
        let last = -(end.along - 2 * depth * end.across).div_euclid(2 * end.along);
        let (first, mut lit_from) = (first.max(-widest), None);
        for column in first..last.min(widest) + 1 {
            let is_centre_lit =
                column * start.along >= depth * start.across && column * end.along <= depth * end.across;
            let edge = Slope { across: 2 * column - 1, along: 2 * depth };
            if look(column, is_centre_lit) {
                lit_from.get_or_insert(if column == first { start } else { edge });
            } else if let Some(start) = lit_from.take() {
                rows.push(Self { depth: depth + 1, start, end: edge });
            }
        }
        rows.extend(lit_from.map(|start| Self { depth: depth + 1, start, end }));
    }
}
