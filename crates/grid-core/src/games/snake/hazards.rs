//! What comes with the food in some games: new walls, and poison.
//!
//! Both appear only where the eight cells around them are clear. Any way through the cell can then go round it, so
//! nothing is ever sealed off, and no dead end is made.

use super::field::bears_food;
use super::{Event, Snake};
use crate::Dir::{Down, Left, Right, Up};
use crate::{Map, Maze, Pos, Tile};

/// What a snake loses by eating poison.
const POISON_POINTS: u64 = 5;
pub(super) const POISON_CELLS: usize = 2;
/// The pieces that come with one food, and how far from it they lie at most, across and down.
const POISON_A_FOOD: usize = 3;
const POISON_SPREAD: i32 = 2;
/// Nothing appears within so many steps of a head, or so many cells straight before it.
const STEPS_TO_REACT: u32 = 3;
const CLEAR_RUN: usize = 8;
/// The cells that are drawn by chance for a wall, or for one food's poison.
const DRAWS: usize = 24;

impl Snake {
    /// Adds a wall, if there is a place for one.
    pub(super) fn raise_wall(&mut self) {
        let drawn: Vec<Pos> = (0..DRAWS).filter_map(|_| self.field.draw(&mut self.rng)).collect();
        let Some(cell) = drawn.into_iter().chain(self.field.free()).find(|&cell| self.may_block(cell)) else {
            return;
        };
        let mut tiles = self.maze.tiles().clone();
        tiles[cell] = Tile::Wall;
        // Without its exit, a maze would begin to wrap.
        let settings = self.maze.settings().clone().with("wrap", self.maze.map().wraps());
        self.maze = Maze::new(tiles, settings.expect("it is a flag")).expect("it is as large as before");
        self.field.close(cell);
        self.events.push(Event::WallAppeared { cell });
    }

    /// Puts poison near `food`. The oldest makes way for it.
    pub(super) fn scatter_poison(&mut self, food: Pos) {
        let mut wanted = POISON_A_FOOD.min(self.rules.poison);
        for _ in 0..DRAWS {
            if wanted == 0 {
                return;
            }
            let mut offset = || self.rng.below(2 * POISON_SPREAD as u32 + 1) as i32 - POISON_SPREAD;
            let cell = Pos::new(food.x + offset(), food.y + offset());
            if self.may_block(cell) {
                if self.poison.len() == self.rules.poison {
                    self.field.release(self.poison.remove(0));
                }
                self.field.reserve_at(cell);
                self.poison.push(cell);
                wanted -= 1;
            }
        }
    }

    /// Has each snake whose head is on poison pay for it.
    pub(super) fn swallow_poison(&mut self) {
        for (player, snake) in self.snakes.iter_mut().enumerate() {
            let Some(index) = self.poison.iter().position(|&cell| cell == snake.head()) else { continue };
            let points = POISON_POINTS.min(snake.score);
            snake.score -= points;
            for _ in 0..POISON_CELLS {
                snake.pull_tail(&mut self.field);
            }
            let cell = self.poison.remove(index);
            self.events.push(Event::PoisonEaten { player, cell, points_lost: points as u32 });
        }
    }

    fn may_block(&self, cell: Pos) -> bool {
        let map = self.maze.map();
        let is_clear = |&near: &Pos| {
            near != cell
                && bears_food(map, near)
                && self.field.mark(near).is_none()
                && !self.poison.contains(&near)
        };
        let mut ring = [Up, Right, Down, Down, Left, Left, Up, Up].into_iter();
        self.field.is_free(cell)
            && ring.try_fold(cell, |at, dir| map.step(at, dir).filter(is_clear)).is_some()
            && !self.snakes.iter().any(|snake| {
                is_within(map, snake.head(), cell, STEPS_TO_REACT)
                    || map.ray(snake.head(), snake.heading).take(CLEAR_RUN).any(|ahead| ahead == cell)
            })
    }
}

fn is_within(map: &Map, from: Pos, to: Pos, steps: u32) -> bool {
    from == to || steps > 0 && map.neighbours(from).any(|(_, next)| is_within(map, next, to, steps - 1))
}
