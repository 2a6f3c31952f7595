//! What a player sees of the game. The rest of the autopilots know the game only through this.

use crate::games::snake::{self, Snake};
use crate::{Dir, Game, Map, Pos};

pub(super) struct Situation<'a> {
    pub map: &'a Map,
    pub snake: Body,
    pub rival: Option<Body>,
    /// The one of the `foods` that it goes for.
    pub food: Option<Pos>,
    pub foods: &'a [Pos],
    /// Whether a plan for the whole board is worth having: see [`snake::Rules::is_plain`].
    pub is_plain: bool,
    pub bonus: Option<snake::Bonus>,
    /// Whether this food finishes the board, so that nothing after it matters.
    pub is_last_food: bool,
    /// Steps since any snake ate.
    pub hunger: u64,
    pub growth: u32,
    pub self_collision: bool,
    pub tail_is_solid: bool,
}

/// A snake as it is, or as it might become.
#[derive(Clone)]
pub(super) struct Body {
    /// From tail to head.
    pub cells: Vec<Pos>,
    /// The way that it goes now, whatever it might become.
    pub heading: Dir,
    /// The cell that it cannot turn back to.
    pub behind: Option<Pos>,
    /// Steps for which the tail will stand still.
    pub growing: u32,
}

impl<'a> Situation<'a> {
    pub(super) fn new(game: &'a Snake, player: usize, hunger: u64) -> Self {
        let (map, rules) = (game.maze().map(), game.rules());
        let rival = game.snakes().iter().enumerate().find(|&(other, _)| other != player);
        Self {
            map,
            snake: Body::new(map, &game.snakes()[player]),
            rival: rival.map(|(_, rival)| Body::new(map, rival)),
            food: game.food(),
            foods: game.foods(),
            is_plain: rules.is_plain(),
            bonus: game.bonus(),
            is_last_food: game.goal() == Some(game.eaten().saturating_add(1)),
            hunger,
            growth: rules.growth() as u32,
            self_collision: rules.self_collision(),
            tail_is_solid: rules.tail_is_solid(),
        }
    }

    /// The cells of the map, walls included.
    pub(super) fn area(&self) -> u64 {
        self.map.width() as u64 * self.map.height() as u64
    }

    /// The cell that a head cannot turn back to after a step between these two.
    pub(super) fn behind(&self, from: Pos, to: Pos) -> Option<Pos> {
        if self.map.is_reversible() {
            return Some(from);
        }
        self.map.step(to, self.map.direction(from, to)?.opposite())
    }

    /// Whether a head on `head` can meet one that steps to `cell`: there, or on the portal that leads there.
    pub(super) fn can_contest(&self, head: Pos, cell: Pos) -> bool {
        let portal = self.map.twin(cell);
        self.map.neighbours(head).any(|(_, next)| next == cell || Some(next) == portal)
    }

    /// The snake when it has gone along `route`.
    pub(super) fn snake_after(&self, route: &[Pos]) -> Body {
        let mut snake = self.snake.clone();
        let mut cells_left = 0;
        for &cell in route {
            snake.behind = self.behind(snake.head(), cell);
            snake.cells.push(cell);
            if self.foods.contains(&cell) {
                snake.growing += self.growth;
            }
            match snake.growing {
                0 => cells_left += 1,
                _ => snake.growing -= 1,
            }
        }
        snake.cells.drain(..cells_left);
        snake
    }
}

impl Body {
    fn new(map: &Map, snake: &snake::Body) -> Self {
        Self {
            cells: snake.cells().rev().collect(),
            heading: snake.heading(),
            behind: map.step(snake.head(), snake.heading().opposite()),
            growing: snake.owed() as u32,
        }
    }

    pub(super) fn head(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }
}
