//! Play against another snake, one step at a time.

use std::cmp::Reverse;

use super::forage::{self, Mood};
use super::room::{Flood, Prospect, Room};
use super::view::{Body, View};
use crate::{Pos, Rng};

/// A flood covers at most so many cells, which bounds the time of a decision on a large board.
const HORIZON: usize = 6000;

/// What speaks for a step. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    can_go_on: bool,
    /// The other head cannot come to the same cell.
    is_uncontested: bool,
    /// The cells that it reaches before the rival, as far as it needs them to be safe from being shut in.
    living_room: usize,
    prospect: Prospect,
    /// The steps to a meal that the rival cannot reach first.
    meal: Option<Reverse<u32>>,
    /// More ground takes it towards the next food, and hems the rival in.
    ground: usize,
}

pub(super) fn route(view: &View<'_>, rival: &Body, rng: &mut Rng) -> Vec<Pos> {
    let room = Room::new(view, &view.snake);
    let mood = Mood::of(view);
    // While another snake hunts, the game may still end without this one giving it away.
    if mood == Mood::Resigned && view.hunger > 100 * view.area() {
        return forage::resign(view, &room, rng);
    }
    let theirs = spread(&Room::between(view, rival, Some(&view.snake)));
    let mut steps: Vec<Pos> = room.first_steps().collect();
    rng.shuffle(&mut steps);
    steps.into_iter().max_by_key(|&cell| merit(view, cell, &theirs)).into_iter().collect()
}

fn merit(view: &View<'_>, cell: Pos, theirs: &Flood) -> Merit {
    let snake = view.snake_after(&[cell]);
    let ours = spread(&Room::new(view, &snake));
    let our_steps =
        |goal: Pos| if goal == cell { Some(1) } else { ours.steps_to(goal).map(|steps| steps + 1) };
    let is_ours = |goal: Pos, steps: u32| theirs.steps_to(goal).is_none_or(|rival_steps| steps < rival_steps);
    let ground = ours
        .reached
        .iter()
        .filter(|&&goal| our_steps(goal).is_some_and(|steps| is_ours(goal, steps)))
        .count();

    let to_bonus = view.bonus.and_then(|bonus| {
        our_steps(bonus.cell()).filter(|&steps| steps <= bonus.steps_left() && is_ours(bonus.cell(), steps))
    });
    let to_food = view.food.and_then(|food| {
        let beyond_the_horizon =
            || (ours.reached.len() == HORIZON).then(|| HORIZON as u32 + cell.manhattan(food));
        // A dead heat is worth running: the rival may lose a step.
        our_steps(food).or_else(beyond_the_horizon).filter(|&steps| is_ours(food, steps - 1))
    });

    let prospect = forage::prospect_after(view, &[cell], Mood::Careful);
    Merit {
        can_go_on: prospect > Prospect::Steps(snake.cells.len().min(8)),
        is_uncontested: is_ours(cell, 1),
        living_room: ground.min(snake.cells.len() + 8),
        prospect,
        meal: to_bonus.or(to_food.map(|steps| steps + 2 * HORIZON as u32)).map(Reverse),
        ground,
    }
}

fn spread(room: &Room<'_>) -> Flood {
    let mut cells = 0;
    room.flood(None, |_| {
        cells += 1;
        cells == HORIZON
    })
}
