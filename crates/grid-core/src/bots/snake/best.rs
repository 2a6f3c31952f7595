use super::pilot::{Pilot, Strategy};
use super::streets::Streets;
use super::tour::{Tour, TourSearch};
use super::view::Situation;
use super::{duel, forage};
use crate::bots::Bot;
use crate::games::snake::Snake;
use crate::{Dir, Map, Pos, Rng};

/// The strongest autopilot. Alone on a board with a tour of all its cells, it takes short ways to the food, but only
/// those that leave it on such a tour, and so it cannot lose. Elsewhere, and with several foods, new walls, poison or a clock, it eats when it can see a way on afterwards.
/// Against another snake it races for the food and keeps clear of the other's head.
///
/// ```
/// use grid_core::bots::{Bot, snake::Best};
/// use grid_core::games::{Outcome, snake::Snake};
/// use grid_core::{Game, Maze};
///
/// let maze = Maze::from_picture("########\n#...P..#\n#......#\n#......#\n########")?;
/// let mut game = Snake::new(&maze, 7)?;
/// let mut bot = Best::new(0);
/// while !game.is_over() {
///     game.tick(bot.steer(&game));
/// }
/// assert_eq!((game.outcome(), game.snake().length()), (Outcome::Won, 18));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Best(Pilot<Shortcuts>);

impl Best {
    /// A bot that steers the snake of `player`, counted from 0. It presses nothing in a game with no such player.
    #[must_use]
    pub fn new(player: usize) -> Self {
        Self(Pilot::new(player))
    }
}

impl Bot<Snake> for Best {
    fn steer(&mut self, game: &Snake) -> Option<Dir> {
        self.0.steer(game)
    }
}

/// Steps along a tour between two attempts at a shortcut.
const STEPS_BETWEEN_SHORTCUTS: usize = 6;
/// On a wrapping board it keeps off the streets until it covers one part in so many.
const ROAMING_SHARE: u64 = 5;

/// Keeps to the streets where it can, else to a tour that it bends towards the food, and else forages.
#[derive(Debug, Clone)]
struct Shortcuts {
    streets: Option<Streets>,
    tour: Option<Tour>,
    search: TourSearch,
    has_tunnels: bool,
}

impl Strategy for Shortcuts {
    fn new(view: &Situation<'_>) -> Self {
        let needs_a_tour = view.rival.is_none() && view.self_collision && view.is_plain;
        let streets = if needs_a_tour { Streets::fitting(view) } else { None };
        Self { streets, tour: None, search: TourSearch::default(), has_tunnels: has_tunnels(view.map) }
    }

    fn route(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Vec<Pos> {
        if let Some(rival) = &view.rival {
            return duel::route(view, rival, rng);
        }
        if !view.self_collision || !view.is_plain {
            return forage::route(view, rng);
        }
        // The streets do not cross a wrapping edge, which is worth more than they are while the snake is short.
        let roams = self.has_tunnels && (view.snake.cells.len() as u64) < view.area() / ROAMING_SHARE;
        let is_assured = || self.streets.as_ref().is_some_and(|streets| streets.assure_a_win(view));
        if self.tour.is_none() && (roams || !is_assured()) {
            self.tour = self.search.attempt(view, rng);
        }
        let beat_the_tour = |streets: &&Streets| self.tour.is_none() || !roams && streets.can_fill(view);
        let streets = self.streets.as_ref().filter(beat_the_tour);
        if let Some(route) = streets.and_then(|streets| streets.route(view)) {
            self.tour = None;
            return route;
        }
        match &mut self.tour {
            Some(tour) => {
                tour.shortcut(view, rng).unwrap_or_else(|| tour.ahead(view, STEPS_BETWEEN_SHORTCUTS))
            }
            None => forage::route(view, rng),
        }
    }
}

/// Whether any step crosses an edge. A map with a wall all round may be set to wrap, and yet has no such step.
fn has_tunnels(map: &Map) -> bool {
    let leads_left = |y| map.step(Pos::new(0, y), Dir::Left).is_some();
    let leads_up = |x| map.step(Pos::new(x, 0), Dir::Up).is_some();
    (0..map.height()).any(leads_left) || (0..map.width()).any(leads_up)
}
