use super::pilot::{Pilot, Strategy};
use super::streets::Streets;
use super::tour::{Tour, TourSearch};
use super::view::Situation;
use super::{duel, forage};
use crate::bots::Bot;
use crate::games::snake::Snake;
use crate::{Dir, Pos, Rng};

/// The baseline: it follows one fixed tour of all cells, which is slow and cannot lose.
/// Where it finds no tour it eats when it can see a way on afterwards, and against another snake it plays as
/// [`Best`](super::Best) does.
#[derive(Debug, Clone)]
pub struct Cycle(Pilot<FixedTour>);

impl Cycle {
    /// A bot that steers the snake of `player`, counted from 0. It presses nothing in a game with no such player.
    #[must_use]
    pub fn new(player: usize) -> Self {
        Self(Pilot::new(player))
    }
}

impl Bot<Snake> for Cycle {
    fn steer(&mut self, game: &Snake) -> Option<Dir> {
        self.0.steer(game)
    }
}

#[derive(Debug, Clone)]
struct FixedTour {
    tour: Option<Tour>,
    search: TourSearch,
}

impl Strategy for FixedTour {
    fn new(view: &Situation<'_>) -> Self {
        let cells = Streets::fitting(view).and_then(|streets| streets.tour(view));
        Self { tour: cells.map(|cells| Tour::of(view.map, &cells)), search: TourSearch::default() }
    }

    fn route(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Vec<Pos> {
        if let Some(rival) = &view.rival {
            return duel::route(view, rival, rng);
        }
        if !view.is_plain {
            return forage::route(view, rng);
        }
        if self.tour.is_none() {
            self.tour = self.search.attempt(view, rng);
        }
        match &self.tour {
            Some(tour) => tour.ahead(view, view.area() as usize),
            None => forage::route(view, rng),
        }
    }
}
