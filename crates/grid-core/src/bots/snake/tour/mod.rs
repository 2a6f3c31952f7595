//! A tour of any board, for those that cannot be cut into blocks.

mod cover;

use super::room::Room;
use super::view::{Body, Situation};
use crate::path::Distances;
use crate::{Grid, Map, Pos, Rng};
use cover::Cover;

/// Larger boards are not searched: it would hold up the game.
const MOST_CELLS: i32 = 256 * 128;
/// Attempts to join the last loops, times the cells of the board.
const EFFORT: i32 = 400_000;
/// The same attempts, when a tour is only being bent to a route.
const ATTEMPTS_FOR_A_ROUTE: i32 = 2;

/// Looks for a tour again and again, as a search may fail only because of the way the snake lies, but ever more rarely.
#[derive(Debug, Clone, Default)]
pub(super) struct TourSearch {
    requests: u64,
}

impl TourSearch {
    pub(super) fn attempt(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Option<Tour> {
        self.requests += 1;
        // A snake that may cross itself needs no tour, and may lie on none.
        if self.requests.is_power_of_two() && view.self_collision { Tour::find(view, rng) } else { None }
    }
}

/// A loop through every cell, on which the body lies in one piece. A snake that follows it cannot lose.
#[derive(Debug, Clone)]
pub(super) struct Tour {
    next: Grid<Option<Pos>>,
}

impl Tour {
    /// The tour that visits `cells` in order.
    pub(super) fn of(map: &Map, cells: &[Pos]) -> Self {
        let mut next = Grid::new(map.width(), map.height(), None);
        for (&cell, &after) in cells.iter().zip(cells.iter().cycle().skip(1)) {
            next[cell] = Some(after);
        }
        Self { next }
    }

    /// Looks for a tour. The problem is NP-complete, so `None` does not prove that there is none.
    /// A tour is built of links that work both ways, so a board with portals or one-way cells gets none.
    fn find(view: &Situation<'_>, rng: &mut Rng) -> Option<Self> {
        let map = view.map;
        let size =
            Some(map.width() * map.height()).filter(|&size| size <= MOST_CELLS && map.is_reversible())?;
        let distances = Distances::to(map, [view.snake.head()]);
        let mut cells: Vec<Pos> = map.positions().filter(|&pos| distances.get(pos).is_some()).collect();
        // The cover is built in this order, so each search tries something new.
        let first = rng.below(cells.len() as u32);
        cells.rotate_left(first as usize);
        Self::complete(Cover::new(map, cells), &view.snake, EFFORT / size, rng)
    }

    /// The shortest way to the bonus or the food, if the tour can be bent to take it. The tour is then bent.
    pub(super) fn shortcut(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Option<Vec<Pos>> {
        let (route, tour) = Room::new(view, &view.snake).routes_to_meals().find_map(|route| {
            let links = self.next.iter().filter_map(|(cell, &next)| Some((cell, next?)));
            let cover = Cover::linked(view.map, links);
            let tour = Self::complete(cover, &view.snake_after(&route), ATTEMPTS_FOR_A_ROUTE, rng)?;
            Some((route, tour))
        })?;
        *self = tour;
        Some(route)
    }

    /// The next `steps` cells, or fewer if the food comes first.
    pub(super) fn ahead(&self, view: &Situation<'_>, steps: usize) -> Vec<Pos> {
        let after = |&cell: &Pos| if Some(cell) == view.food { None } else { self.next[cell] };
        std::iter::successors(self.next[view.snake.head()], after).take(steps).collect()
    }

    fn complete(mut cover: Cover<'_>, snake: &Body, attempts: i32, rng: &mut Rng) -> Option<Self> {
        cover.pin(&snake.cells);
        let cover = cover.into_one_loop(attempts, rng)?;
        let mut cells: Vec<Pos> = cover.walk(snake.head()).collect();
        // A snake of two cells or more has its neck on the loop, and any other may have the cell behind it there.
        if cells.get(1).copied() == snake.behind {
            cells.reverse();
        }
        Some(Self::of(cover.map(), &cells))
    }
}
