//! Play against another snake, one step at a time.

use std::cmp::Reverse;

use super::forage::{self, Mood};
use super::room::{Flood, Prospect, Room};
use super::view::{Body, Situation};
use crate::{Pos, Rng};

/// A flood covers at most so many cells, which bounds the time of a decision on a large board.
const HORIZON: usize = 6000;

/// Steps with no meal, for each cell of the board, after which it ends a game that the rival will not end.
const PATIENCE: u64 = 100;
/// Cells that even the shortest snake wants to itself.
const SPARE_ROOM: usize = 8;
/// The percentage of steps that are left to chance when nobody has eaten for a while.
const RESTLESSNESS: u32 = 25;

/// What speaks for a step. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// It can keep moving for at least its own length.
    can_go_on: bool,
    /// The other head cannot come to the same cell.
    is_uncontested: bool,
    /// Whatever the other head does now, there will be such a cell at the next step too.
    keeps_a_choice: bool,
    /// The cells that it reaches before the rival, as far as it needs them to be safe from being shut in.
    safe_cells: usize,
    prospect: Prospect,
    /// The steps to a bonus, and to the food, unless the race for it is lost.
    bonus: Option<Reverse<u32>>,
    food: Option<Reverse<u32>>,
    /// More ground takes it towards the next food, and hems the rival in.
    ground: usize,
}

pub(super) fn route(view: &Situation<'_>, rival: &Body, rng: &mut Rng) -> Vec<Pos> {
    let room = Room::new(view, &view.snake);
    let mood = Mood::of(view);
    if mood == Mood::Resigned && view.hunger > PATIENCE * view.area() {
        return forage::resign(view, &room, rng);
    }
    let theirs = spread(&Room::between(view, rival, Some(&view.snake)));
    let mut steps: Vec<Pos> = room.first_steps().collect();
    rng.shuffle(&mut steps);
    // Two heads that both shy from the food between them would circle it for ever.
    let drifts = mood > Mood::Wary && rng.chance(RESTLESSNESS);
    let worth = |&cell: &Pos| match merit(view, cell, &theirs) {
        merit if drifts => Merit { bonus: None, food: None, ground: 0, ..merit },
        merit => merit,
    };
    steps.into_iter().max_by_key(worth).into_iter().collect()
}

fn merit(view: &Situation<'_>, cell: Pos, theirs: &Flood) -> Merit {
    let snake = view.snake_after(&[cell]);
    let room = Room::new(view, &snake);
    let ours = spread(&room);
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
        // A dead heat is worth running: the rival may lose a step. So is any race against one that dawdles.
        our_steps(food)
            .or_else(beyond_the_horizon)
            .filter(|&steps| is_ours(food, steps - 1) || Mood::of(view) > Mood::Wary)
    });

    let mut rival_heads = theirs.reached.iter().take_while(|&&head| theirs.steps_to(head) == Some(1));
    let keeps_a_choice =
        rival_heads.all(|&head| room.first_steps().any(|next| next != head && !view.can_contest(head, next)));

    let prospect = forage::prospect_after(view, &[cell], Mood::Careful);
    Merit {
        can_go_on: prospect > Prospect::Steps(snake.cells.len()),
        is_uncontested: is_ours(cell, 1) && view.map.twin(cell).is_none_or(|portal| is_ours(portal, 1)),
        keeps_a_choice,
        safe_cells: ground.min(2 * snake.cells.len() + SPARE_ROOM),
        prospect,
        bonus: to_bonus.map(Reverse),
        food: to_food.map(Reverse),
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
