//! What is heard of the game.

use grid_core::games::snake::{Event, Snake};
use grid_play::Cue;

grid_play::sounds! {
    include_str!("../sounds.toml");
    food, bonus, bonus_eaten, bonus_gone, wall, poison, crash, time_up, win, record
}

pub fn of_event(event: Event, game: &Snake) -> Option<Cue> {
    Some(match event {
        Event::FoodEaten { .. } => SOUNDS.food.up_the_scale(game.eaten().saturating_sub(1) % 5),
        Event::BonusAppeared { .. } => SOUNDS.bonus,
        Event::BonusEaten { .. } => SOUNDS.bonus_eaten,
        Event::BonusGone { .. } => SOUNDS.bonus_gone,
        Event::Died { .. } => SOUNDS.crash,
        Event::WallAppeared { .. } => SOUNDS.wall,
        Event::PoisonEaten { .. } => SOUNDS.poison,
        Event::TimeUp { .. } => SOUNDS.time_up,
        Event::BoardFinished { .. } => SOUNDS.win,
        _ => return None,
    })
}
