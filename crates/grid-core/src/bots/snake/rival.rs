use super::pilot::{Pilot, Strategy};
use super::room::Room;
use super::view::Situation;
use super::{Best, forage};
use crate::bots::{Bot, Strength};
use crate::games::snake::Snake;
use crate::{Dir, Pos, Rng};

/// An opponent for a person, of a chosen [`Strength`]. The strongest is [`Best`].
#[derive(Debug, Clone)]
pub struct Rival(Player);

#[derive(Debug, Clone)]
enum Player {
    Easy(Pilot<Greedy>),
    Normal(Pilot<Forager>),
    Hard(Box<Best>),
}

impl Rival {
    /// A bot that steers the snake of `player`, counted from 0. It presses nothing in a game with no such player.
    #[must_use]
    pub fn new(player: usize, strength: Strength) -> Self {
        Self(match strength {
            Strength::Easy => Player::Easy(Pilot::new(player)),
            Strength::Normal => Player::Normal(Pilot::new(player)),
            Strength::Hard => Player::Hard(Box::new(Best::new(player))),
        })
    }
}

impl Bot<Snake> for Rival {
    fn steer(&mut self, game: &Snake) -> Option<Dir> {
        match &mut self.0 {
            Player::Easy(pilot) => pilot.steer(game),
            Player::Normal(pilot) => pilot.steer(game),
            Player::Hard(best) => best.steer(game),
        }
    }
}

/// The steps that it takes to notice new food.
const EASY_DELAY: u64 = 6;
const NORMAL_DELAY: u64 = 2;
/// The percentage of steps on which the easy one goes straight on while it can.
const DAWDLING: u32 = 35;
/// It looks away on one step in so many for each cell that it has grown, so that it does not crash at once.
const EASY_LAPSES: u32 = 300;
const NORMAL_LAPSES: u32 = 2500;
const UNGROWN: usize = 4;

fn looks_away(view: &Situation<'_>, lapses: u32, rng: &mut Rng) -> bool {
    (rng.below(lapses) as usize) < view.snake.cells.len().saturating_sub(UNGROWN)
        || forage::Mood::of(view) == forage::Mood::Resigned
}

/// The safe steps that keep clear of the other head or, if there are none, all the safe steps.
fn shy_steps(view: &Situation<'_>) -> Vec<Pos> {
    let safe: Vec<Pos> = Room::new(view, &view.snake).first_steps().collect();
    let is_contested =
        |cell: Pos| view.rival.as_ref().is_some_and(|rival| view.can_contest(rival.head(), cell));
    let shy: Vec<Pos> = safe.iter().copied().filter(|&cell| !is_contested(cell)).collect();
    if shy.is_empty() { safe } else { shy }
}

fn straight_on(view: &Situation<'_>) -> Option<Pos> {
    view.map.step(view.snake.head(), view.snake.heading)
}

/// Makes for the food as the crow flies, and looks one step ahead.
#[derive(Debug, Clone)]
struct Greedy;

impl Strategy for Greedy {
    fn new(_: &Situation<'_>) -> Self {
        Self
    }

    fn route(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Vec<Pos> {
        if looks_away(view, EASY_LAPSES, rng) {
            return Vec::new();
        }
        let mut steps = shy_steps(view);
        rng.shuffle(&mut steps);
        let dawdles = view.hunger < EASY_DELAY || rng.chance(DAWDLING);
        let ahead = straight_on(view).filter(|cell| dawdles && steps.contains(cell));
        let nearest = steps.into_iter().min_by_key(|&cell| view.food.map(|food| cell.manhattan(food)));
        ahead.or(nearest).into_iter().collect()
    }
}

/// Keeps out of its own way, and takes the other snake for one that stands still.
#[derive(Debug, Clone)]
struct Forager;

impl Strategy for Forager {
    fn new(_: &Situation<'_>) -> Self {
        Self
    }

    fn route(&mut self, view: &Situation<'_>, rng: &mut Rng) -> Vec<Pos> {
        if looks_away(view, NORMAL_LAPSES, rng) {
            return Vec::new();
        }
        let steps = shy_steps(view);
        let ahead = straight_on(view).filter(|_| view.hunger < NORMAL_DELAY);
        let planned = forage::route(view, rng).first().copied();
        let shy = ahead.into_iter().chain(planned).find(|cell| steps.contains(cell));
        shy.or_else(|| rng.pick(&steps).copied()).into_iter().collect()
    }
}
