//! What lies on each cell, and the cells where food may go. Every change takes constant time.

use crate::{Grid, Map, Pos, Rng};

/// The part of a snake that entered a cell last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) player: u8,
    pub(super) serial: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cell {
    /// A wall, floor that no snake can reach, or floor that never [bears food](bears_food).
    Closed,
    Free,
    /// Holds food, the bonus or poison.
    Reserved,
    Snake {
        player: u8,
        serial: u32,
    },
}

#[derive(Debug, Clone)]
pub(super) struct Field {
    map: Map,
    cells: Grid<Cell>,
    free: CellSet,
    /// Only where food keeps apart from the snakes.
    apart: Option<Apart>,
}

/// The free cells that touch no snake.
#[derive(Debug, Clone)]
struct Apart {
    cells: CellSet,
    /// For each cell, how many of the nine around and on it hold a snake.
    touches: Grid<u8>,
    wraps: bool,
}

/// Food would hide a portal or a one-way cell, and on a portal it could be eaten only from the twin's side.
#[inline]
pub(super) fn bears_food(map: &Map, pos: Pos) -> bool {
    map.is_reversible() || map.twin(pos).is_none() && map.one_way(pos).is_none()
}

impl Field {
    /// An empty field, whose free cells are those that are `reachable`.
    pub(super) fn new(map: &Map, food_apart: bool, reachable: impl Fn(Pos) -> bool) -> Self {
        let (width, height) = (map.width(), map.height());
        let cells =
            Grid::from_fn(width, height, |pos| if reachable(pos) { Cell::Free } else { Cell::Closed });
        let mut free = CellSet::new(width, height);
        cells.iter().filter(|(_, cell)| **cell == Cell::Free).for_each(|(pos, _)| free.set(pos, true));
        let apart = food_apart.then(|| Apart {
            cells: free.clone(),
            touches: Grid::new(width, height, 0),
            wraps: map.wraps(),
        });
        Self { map: map.clone(), cells, free, apart }
    }

    #[inline]
    pub(super) fn mark(&self, pos: Pos) -> Option<Mark> {
        match *self.cells.get(pos)? {
            Cell::Snake { player, serial } => Some(Mark { player, serial }),
            _ => None,
        }
    }

    pub(super) fn free_cells(&self) -> usize {
        self.free.members.len()
    }

    #[inline]
    pub(super) fn enter(&mut self, pos: Pos, Mark { player, serial }: Mark) {
        self.set(pos, Cell::Snake { player, serial });
    }

    /// Frees `pos`, unless a later part of the snake crosses it.
    #[inline]
    pub(super) fn leave(&mut self, pos: Pos, mark: Mark) {
        if self.mark(pos) == Some(mark) {
            self.release(pos);
        }
    }

    /// Takes a free cell by chance, for food: one apart from the snakes, if that is the rule and one is left.
    pub(super) fn reserve(&mut self, rng: &mut Rng) -> Option<Pos> {
        let apart = self.apart.as_ref().map(|apart| &apart.cells).filter(|cells| !cells.members.is_empty());
        let &(x, y) = rng.pick(&apart.unwrap_or(&self.free).members)?;
        let pos = Pos::new(x.into(), y.into());
        self.set(pos, Cell::Reserved);
        Some(pos)
    }

    pub(super) fn reserve_at(&mut self, pos: Pos) {
        self.set(pos, Cell::Reserved);
    }

    /// For a new wall.
    pub(super) fn close(&mut self, pos: Pos) {
        self.set(pos, Cell::Closed);
    }

    pub(super) fn is_free(&self, pos: Pos) -> bool {
        self.cells.get(pos) == Some(&Cell::Free)
    }

    pub(super) fn free(&self) -> impl Iterator<Item = Pos> {
        self.free.members.iter().map(|&(x, y)| Pos::new(x.into(), y.into()))
    }

    /// A free cell by chance, which stays free.
    pub(super) fn draw(&self, rng: &mut Rng) -> Option<Pos> {
        rng.pick(&self.free.members).map(|&(x, y)| Pos::new(x.into(), y.into()))
    }

    #[inline]
    pub(super) fn release(&mut self, pos: Pos) {
        self.set(pos, if bears_food(&self.map, pos) { Cell::Free } else { Cell::Closed });
    }

    #[inline]
    fn set(&mut self, pos: Pos, cell: Cell) {
        let before = std::mem::replace(&mut self.cells[pos], cell);
        self.free.set(pos, cell == Cell::Free);
        if let Some(apart) = &mut self.apart {
            let snakes = |cell| i8::from(matches!(cell, Cell::Snake { .. }));
            apart.update(&self.cells, pos, snakes(cell) - snakes(before));
        }
    }
}

impl Apart {
    /// Follows a change at `pos`, where a snake came (1), went (-1) or neither.
    fn update(&mut self, cells: &Grid<Cell>, pos: Pos, change: i8) {
        for y in pos.y - 1..=pos.y + 1 {
            for x in pos.x - 1..=pos.x + 1 {
                let near = match self.wraps {
                    true => Pos::new(x.rem_euclid(cells.width()), y.rem_euclid(cells.height())),
                    false => Pos::new(x, y),
                };
                if let Some(touches) = self.touches.get_mut(near) {
                    *touches = touches.wrapping_add_signed(change);
                    self.cells.set(near, *touches == 0 && cells[near] == Cell::Free);
                }
            }
        }
    }
}

/// A set of cells that can be drawn from by index. The order of `members` decides where food falls, so it is a rule.
#[derive(Debug, Clone)]
struct CellSet {
    members: Vec<(u16, u16)>,
    slots: Grid<u32>,
}

impl CellSet {
    const ABSENT: u32 = u32::MAX;

    fn new(width: i32, height: i32) -> Self {
        Self { members: Vec::new(), slots: Grid::new(width, height, Self::ABSENT) }
    }

    #[inline]
    fn set(&mut self, pos: Pos, is_member: bool) {
        let slot = self.slots[pos];
        if is_member && slot == Self::ABSENT {
            self.slots[pos] = self.members.len() as u32;
            self.members.push((pos.x as u16, pos.y as u16));
        } else if !is_member && slot != Self::ABSENT {
            self.members.swap_remove(slot as usize);
            self.slots[pos] = Self::ABSENT;
            if let Some(&(x, y)) = self.members.get(slot as usize) {
                self.slots[Pos::new(x.into(), y.into())] = slot;
            }
        }
    }
}
