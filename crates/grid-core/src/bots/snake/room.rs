//! Where a snake can go, counting on the cells that tails will have left.

use super::view::{Body, Situation};
use crate::{Grid, Map, Pos};

const NEVER: u32 = u32::MAX;

/// The board as one snake finds it.
pub(super) struct Room<'a> {
    view: &'a Situation<'a>,
    snake: &'a Body,
    /// The first step at which each cell may be entered.
    clear_at: Grid<u32>,
    is_own: Grid<bool>,
}

pub(super) struct Flood {
    /// The step at which it came to each cell, or 0.
    steps: Grid<u32>,
    /// The cells that it came to, nearest first.
    pub reached: Vec<Pos>,
    /// The cell before each, on a board where a step cannot be traced back or a turn back leads somewhere new.
    came_from: Option<Grid<Pos>>,
    /// The cell at which it was stopped.
    end: Option<Pos>,
}

impl<'a> Situation<'a> {
    /// The same on `map`, going for the food that is nearest there.
    pub(super) fn on(self, map: &'a Map) -> Self {
        let mut view = Self { map, ..self };
        if view.foods.len() > 1 {
            let flood = Room::new(&view, &view.snake).flood(None, |cell| view.foods.contains(&cell));
            view.food = flood.reached.last().copied().filter(|cell| view.foods.contains(cell)).or(view.food);
        }
        view
    }
}

impl Flood {
    pub(super) fn steps_to(&self, cell: Pos) -> Option<u32> {
        Some(self.steps[cell]).filter(|&steps| steps > 0)
    }
}

/// How long a snake can keep moving, as far as a quick search can tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prospect {
    Steps(usize),
    /// It can reach a loop that is long enough for it.
    Endless,
}

impl<'a> Room<'a> {
    /// For `snake`, which is the bot's own as it is or as it might become.
    pub(super) fn new(view: &'a Situation<'a>, snake: &'a Body) -> Self {
        Self::between(view, snake, view.rival.as_ref())
    }

    pub(super) fn between(view: &'a Situation<'a>, snake: &'a Body, other: Option<&Body>) -> Self {
        let (width, height) = (view.map.width(), view.map.height());
        let mut room = Self {
            view,
            snake,
            clear_at: Grid::new(width, height, 0),
            is_own: Grid::new(width, height, false),
        };
        if let Some(other) = other {
            // It may eat, and then its tail stays.
            room.occupy(&other.cells, other.growing + view.growth);
        }
        if view.self_collision {
            room.occupy(&snake.cells, snake.growing);
            snake.cells.iter().for_each(|&cell| room.is_own[cell] = true);
        }
        // However short it is, it cannot step out and straight back.
        room.clear_at[snake.head()] = room.clear_at[snake.head()].max(3);
        room
    }

    fn occupy(&mut self, cells: &[Pos], growing: u32) {
        for (step, &cell) in (1 + growing + u32::from(self.view.tail_is_solid)..).zip(cells) {
            self.clear_at[cell] = self.clear_at[cell].max(step);
        }
    }

    /// The cells that the head can enter now.
    pub(super) fn first_steps(&self) -> impl Iterator<Item = Pos> {
        self.steps_from(self.snake.head(), 1, None)
    }

    fn steps_from(&self, cell: Pos, step: u32, before: Option<Pos>) -> impl Iterator<Item = Pos> {
        let behind = if step == 1 {
            self.snake.behind
        } else {
            before.and_then(|before| self.view.behind(before, cell))
        };
        let neighbours = self.view.map.neighbours(cell).map(|(_, next)| next);
        neighbours.filter(move |&next| self.is_clear(next, step) && Some(next) != behind)
    }

    /// Whether a step may end on `cell` at `step`. One through a portal needs both its ends.
    fn is_clear(&self, cell: Pos, step: u32) -> bool {
        self.clear_at[cell] <= step
            && self.view.map.twin(cell).is_none_or(|portal| self.clear_at[portal] <= step)
    }

    /// Whether the way to `cell` leaves the body on the portal that leads to `next`.
    fn covers_portal(&self, came_from: &Grid<Pos>, cell: Pos, step: u32, next: Pos) -> bool {
        let Some(portal) = self.view.map.twin(next).filter(|_| self.view.self_collision) else {
            return false;
        };
        let length = self.snake.cells.len() + (self.snake.growing + self.view.growth) as usize;
        let way = std::iter::successors(Some(cell), |&cell| Some(came_from[cell]));
        way.take(length.min(step as usize - 1)).any(|cell| cell == portal)
    }

    /// Spreads from the head, never through `avoid`, until a cell is reached of which `is_end` holds.
    pub(super) fn flood(&self, avoid: Option<Pos>, mut is_end: impl FnMut(Pos) -> bool) -> Flood {
        let mut steps = Grid::new(self.clear_at.width(), self.clear_at.height(), 0);
        let mut reached = Vec::new();
        let mut came_from = (!self.view.map.is_reversible())
            .then(|| Grid::new(steps.width(), steps.height(), Pos::default()));
        let (mut from, mut done) = (Some((self.snake.head(), 1)), 0);
        while let Some((cell, step)) = from {
            for next in self.steps_from(cell, step, came_from.as_ref().map(|cells| cells[cell])) {
                let is_covered = |came_from| self.covers_portal(came_from, cell, step, next);
                if steps[next] == 0 && Some(next) != avoid && !came_from.as_ref().is_some_and(is_covered) {
                    steps[next] = step;
                    reached.push(next);
                    if let Some(came_from) = &mut came_from {
                        came_from[next] = cell;
                    }
                    if is_end(next) {
                        return Flood { steps, reached, came_from, end: Some(next) };
                    }
                }
            }
            from = reached.get(done).map(|&cell| (cell, steps[cell] + 1));
            done += 1;
        }
        Flood { steps, reached, came_from, end: None }
    }

    /// A shortest way to the bonus if it comes in time, then one to the food. Neither includes the head.
    pub(super) fn routes_to_meals(&self) -> impl Iterator<Item = Vec<Pos>> {
        let food = self.view.food;
        let to_bonus = self.view.bonus.into_iter().filter_map(move |bonus| {
            self.route(bonus.cell(), food).filter(|route| route.len() <= bonus.steps_left() as usize)
        });
        to_bonus.chain(food.into_iter().filter_map(|food| self.route(food, None)))
    }

    /// Of the shortest ways, one that keeps to walls and bodies, which leaves the free cells in one piece more often.
    fn route(&self, goal: Pos, avoid: Option<Pos>) -> Option<Vec<Pos>> {
        let Flood { steps, came_from, end, .. } = self.flood(avoid, |cell| cell == goal);
        let back = |&cell: &Pos| {
            let step = steps[cell];
            if let Some(came_from) = &came_from {
                return (step > 1).then(|| came_from[cell]);
            }
            let neighbours = self.view.map.neighbours(cell).map(|(_, before)| before);
            let before = neighbours.filter(|&before| step > 1 && steps[before] == step - 1);
            before.min_by_key(|&before| self.exits(before, step))
        };
        let mut route: Vec<Pos> = std::iter::successors(Some(end?), back).collect();
        route.reverse();
        Some(route)
    }

    /// How many neighbours of `cell` are clear at `step`.
    pub(super) fn exits(&self, cell: Pos, step: u32) -> usize {
        self.view.map.neighbours(cell).filter(|&(_, next)| self.is_clear(next, step)).count()
    }

    /// What the snake can hope for if it keeps off `avoid`.
    pub(super) fn prospect(mut self, avoid: Option<Pos>) -> Prospect {
        // From a cell that its body has left, it can follow its own track.
        if self.flood(avoid, |cell| self.is_own[cell]).end.is_some() {
            return Prospect::Endless;
        }
        if let Some(cell) = avoid {
            self.clear_at[cell] = NEVER;
        }
        self.wind()
    }

    /// Fills the room along its edges, depth first, to gain time or to find a loop far from the body.
    fn wind(mut self) -> Prospect {
        let length = self.snake.cells.len() as u32 + self.snake.growing + u32::from(self.view.tail_is_solid);
        let shortest_loop = if self.view.self_collision { length.max(3) } else { 3 };
        let mut path = vec![self.snake.head()];
        self.is_own[self.snake.head()] = true;
        let mut longest = 0;
        while let Some(&cell) = path.last() {
            let step = path.len() as u32;
            let next = self
                .steps_from(cell, step, path.iter().rev().nth(1).copied())
                .min_by_key(|&next| (!self.is_own[next], self.exits(next, step + 1)));
            match next {
                Some(next) if self.is_own[next] => return Prospect::Endless,
                Some(next) => {
                    longest = longest.max(path.len());
                    self.clear_at[next] = step + shortest_loop;
                    self.is_own[next] = true;
                    path.push(next);
                }
                None => {
                    self.clear_at[cell] = NEVER;
                    path.pop();
                }
            }
        }
        Prospect::Steps(longest)
    }
}
