//! Turns a strategy's routes into keys, and starts afresh when the game is not where it was left.

use super::view::Situation;
use crate::games::snake::Snake;
use crate::{Dir, Game, Map, Pos, Rng};

/// A way to play one board.
pub(super) trait Strategy {
    fn new(view: &Situation<'_>) -> Self;

    /// The next cells to go through. A route ends at the food or before it.
    fn route(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Vec<Pos>;
}

#[derive(Debug, Clone)]
pub(super) struct Pilot<S> {
    player: usize,
    rng: Rng,
    flight: Option<Flight<S>>,
}

/// What is remembered while the game goes as planned.
#[derive(Debug, Clone)]
struct Flight<S> {
    strategy: S,
    map: Map,
    expected: ExpectedState,
    route: std::vec::IntoIter<Pos>,
    eaten: u32,
    last_meal: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct ExpectedState {
    level: u32,
    tick: u64,
    head: Pos,
}

impl<S: Strategy> Pilot<S> {
    pub(super) fn new(player: usize) -> Self {
        // The players' draws differ, so that two bots do not mirror each other into a draw.
        Self { player, rng: Rng::with_stream(player as u64, u64::MAX / 4), flight: None }
    }

    pub(super) fn steer(&mut self, game: &Snake) -> Option<Dir> {
        let snake = game.snakes().get(self.player).filter(|_| !game.is_over())?;
        let map = game.maze().map();
        let now = ExpectedState { level: game.level(), tick: game.ticks(), head: snake.head() };

        self.flight.take_if(|flight| flight.expected != now || !flight.map.is_same(map));
        let flight = self.flight.get_or_insert_with(|| Flight {
            strategy: S::new(&Situation::new(game, self.player, 0)),
            map: map.clone(),
            expected: now,
            route: Vec::new().into_iter(),
            eaten: game.eaten(),
            last_meal: now.tick,
        });
        if flight.eaten != game.eaten() {
            (flight.eaten, flight.last_meal) = (game.eaten(), now.tick);
            flight.route = Vec::new().into_iter();
        }
        if flight.route.len() == 0 {
            let hunger = now.tick - flight.last_meal;
            let mut route_on = |map: &Map| {
                flight.strategy.route(&Situation::new(game, self.player, hunger).on(map), &mut self.rng)
            };
            // Poison is a wall, unless the only way on leads over it.
            let round_poison = (!game.poison().is_empty())
                .then(|| route_on(&map.with_walls(|cell| game.poison().contains(&cell))))
                .filter(|route| !route.is_empty());
            flight.route = round_poison.unwrap_or_else(|| route_on(map)).into_iter();
        }

        // With no route it goes straight on.
        let next = flight.route.next().or_else(|| map.step(now.head, snake.heading()))?;
        flight.expected = ExpectedState { tick: now.tick + 1, head: next, ..now };
        let mut ways = map.neighbours(now.head).filter(|&(dir, _)| dir != snake.heading().opposite());
        ways.find(|&(_, cell)| cell == next).map(|(dir, _)| dir)
    }
}
