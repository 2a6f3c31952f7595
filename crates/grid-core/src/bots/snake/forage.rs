//! Play with no tour: eat when there is a way on afterwards, and otherwise wait for one.

use super::room::{Prospect, Room};
use super::view::Situation;
use crate::{Pos, Rng};

/// What the snake will risk. Waiting can go on for ever, so it risks more the longer it has not eaten.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mood {
    /// It keeps room for the next food too, which may come right in its way.
    Wary,
    Careful,
    /// It eats even if that is the end of it.
    Starving,
    /// The food is out of reach, so it ends the game.
    Resigned,
}

impl Mood {
    pub(super) fn of(view: &Situation<'_>) -> Self {
        // A lap of its own track is the time in which a snake can take a new shape.
        let lap = view.snake.cells.len() as u64 + u64::from(view.snake.growing);
        let crossing = (view.map.width() + view.map.height()) as u64;
        match view.hunger / (lap + crossing) {
            0..2 => Self::Wary,
            2..20 => Self::Careful,
            // The way to the food through a maze can be as long as the maze is large.
            _ if view.hunger < 30 * (lap + crossing) + view.area() => Self::Starving,
            _ => Self::Resigned,
        }
    }
}

pub(super) fn route(view: &Situation<'_>, rng: &mut Rng) -> Vec<Pos> {
    let room = Room::new(view, &view.snake);
    let mood = Mood::of(view);
    let mut risky_meal = None;
    for route in room.routes_to_meals() {
        let is_food = route.last().copied() == view.food;
        if is_food && mood >= Mood::Starving || prospect_after(view, &route, mood) == Prospect::Endless {
            return route;
        }
        risky_meal = is_food.then_some(route);
    }
    if mood == Mood::Resigned {
        return resign(view, &room, rng);
    }

    let mut steps: Vec<Pos> = room.first_steps().collect();
    rng.shuffle(&mut steps);
    // Keeping to the edges gathers the free cells, and chance keeps it out of a rut.
    if rng.chance(90) {
        steps.sort_by_key(|&cell| room.exits(cell, 1));
    }
    let mut longest = None;
    for cell in steps {
        match prospect_after(view, &[cell], Mood::Careful) {
            Prospect::Endless => return vec![cell],
            prospect => longest = longest.max(Some((prospect, cell))),
        }
    }
    risky_meal.unwrap_or_else(|| longest.map(|(_, cell)| cell).into_iter().collect())
}

/// What the snake can hope for when it has gone along `route`.
pub(super) fn prospect_after(view: &Situation<'_>, route: &[Pos], mood: Mood) -> Prospect {
    let mut snake = view.snake_after(route);
    if !view.foods.contains(&snake.head()) {
        let fasting = Room::new(view, &snake).prospect(view.food);
        if fasting == Prospect::Endless {
            return fasting;
        }
        // The only way on may lead over the food.
        snake.growing += view.growth;
        return fasting.max(Room::new(view, &snake).prospect(None));
    }
    if view.is_last_food {
        return Prospect::Endless;
    }
    if mood == Mood::Wary {
        snake.growing += view.growth;
    }
    Room::new(view, &snake).prospect(None)
}

/// Wanders, and runs into a body if one is at hand. An empty route goes straight on, into a wall.
pub(super) fn resign(view: &Situation<'_>, room: &Room<'_>, rng: &mut Rng) -> Vec<Pos> {
    let around = view.map.neighbours(view.snake.head()).map(|(_, cell)| cell);
    let onward: Vec<Pos> = around.filter(|&cell| Some(cell) != view.snake.behind).collect();
    let fatal = onward.iter().find(|&&cell| room.first_steps().all(|safe| safe != cell));
    // What looks fatal may be a tail that moves on, so chance has a say even then.
    let turn = if rng.chance(25) { rng.pick(&onward) } else { None };
    turn.or(fatal).copied().into_iter().collect()
}
