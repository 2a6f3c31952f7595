//! How Snake is steered, and what is heard of it.

use std::time::Duration;

use grid_core::bots::{self, Bot, Strength};
use grid_core::games::snake::{Body, Snake};
use grid_core::{Dir, Game};
use grid_play::{Cue, Playable};

use crate::SnakeGame;
use crate::sounds;
use crate::view::SnakeView;

/// A snake that starts nearer than this to a wall gets a countdown.
const TIME_TO_REACT: Duration = Duration::from_secs(1);

impl Playable for SnakeGame {
    type Game = Snake;
    type View = SnakeView;

    fn points(game: &Snake, player: usize) -> u64 {
        game.snakes()[player].score()
    }

    fn bot(name: &str, player: usize) -> Box<dyn Bot<Snake>> {
        match name {
            "cycle" => Box::new(bots::snake::Cycle::new(player)),
            _ => Box::new(bots::snake::Best::new(player)),
        }
    }

    fn rival(strength: Strength) -> Box<dyn Bot<Snake>> {
        Box::new(bots::snake::Rival::new(1, strength))
    }

    fn special_rules(game: &Snake) -> Vec<String> {
        let (rules, goal) = (game.rules(), game.goal().unwrap_or(0));
        let seconds = rules.time_limit().unwrap_or_default().as_secs();
        let plural = |is_one: bool| if is_one { "" } else { "s" };
        let special_rules = [
            (goal > 0, format!("The goal of this board is {goal} food{}.", plural(goal == 1))),
            (seconds > 0, format!("You have {seconds} second{}.", plural(seconds == 1))),
            (rules.foods() > 1, format!("There are {} foods at once.", rules.foods())),
            (rules.has_walls(), "Each food that is eaten raises a wall.".into()),
            (rules.has_poison(), "Poison lies round the food.".into()),
            (crate::empty_board::wraps(game.maze()), "An open edge leads to the opposite one.".into()),
            (!rules.self_collision(), "A snake can cross itself.".into()),
        ];
        special_rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1).collect()
    }

    fn cues(game: &Snake) -> Vec<Cue> {
        game.events().iter().filter_map(|&event| sounds::of_event(event, game)).collect()
    }

    fn queues_turns_from(game: &Snake, player: usize) -> Option<Dir> {
        game.snakes().get(player).map(Body::heading)
    }

    fn countdown(game: &Snake, is_ready: bool) -> u32 {
        let (map, heading) = (game.maze().map(), game.snake().heading());
        let steps = TIME_TO_REACT.div_duration_f32(game.tick_length().unwrap_or(TIME_TO_REACT)) as usize;
        let is_cramped = (0..steps).try_fold(game.player(), |at, _| map.step(at, heading)).is_none();
        let is_left_to_us = game.maze().settings().get("snake.countdown").is_none();
        if is_left_to_us && !is_ready && (is_cramped || game.snakes().len() > 1) {
            2
        } else {
            game.countdown()
        }
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Maze;
    use grid_core::games::Outcome;
    use grid_play::draw::Look;
    use grid_play::{Action, NoBots, PlayRequest, Round, State};

    use super::*;

    #[test]
    fn two_people_each_steer_their_own_snake_until_one_crashes() {
        let maze: Maze = grid_core::generate::empty_board(12, 12, true).unwrap();
        let launch = PlayRequest { players: Some(2), ..PlayRequest::of_maze(&crate::SPEC, "", maze, 1) }
            .resolve()
            .unwrap();
        let mut round = Round::<SnakeGame>::new(launch, NoBots).unwrap();
        round.begin(Duration::ZERO);
        assert!(matches!(round.state(), State::Countdown { seconds: 2, .. }));
        let headings =
            |round: &Round<SnakeGame>| [0, 1].map(|player| round.game().snakes()[player].heading());
        let [first, second] = headings(&round);
        let turns = [first.clockwise(), second.counter_clockwise()];
        round.act(0, Action::Steer(turns[0]), Duration::ZERO);
        round.act(1, Action::Steer(turns[1]), Duration::ZERO);
        while let Some(now) = round.next_wake(Duration::ZERO) {
            round.advance(now);
        }
        assert_eq!(headings(&round), turns);
        assert_ne!(round.game().outcome(), Outcome::Playing);
        assert_eq!(round.scene(Look::default(), None).focus, round.game().player());
        assert_eq!(round.take_cues().last().map(|cue| cue.sound.name), Some("crash"));
    }

    #[test]
    fn the_head_glides_into_its_cell_and_faces_a_turn_as_soon_as_it_is_pressed() {
        let maze: Maze = grid_core::generate::empty_board(30, 12, true).unwrap();
        let launch = PlayRequest::of_maze(&crate::SPEC, "", maze, 1).resolve().unwrap();
        let mut round = Round::<SnakeGame>::new(launch, NoBots).unwrap();
        round.act(0, Action::Pause, Duration::ZERO);
        let step = round.game().tick_length().unwrap();
        round.advance(step);
        let head =
            |round: &Round<SnakeGame>, now| *round.scene(Look::default(), Some(now)).actors.last().unwrap();
        let (heading, (dx, dy)) = (round.game().snake().heading(), round.game().snake().heading().delta());
        for (now, behind) in [(step, 1.0), (step * 3 / 2, 0.5), (step * 2, 0.0)] {
            assert_eq!(head(&round, now).offset, (-behind * dx as f32, -behind * dy as f32));
        }
        round.act(0, Action::Steer(heading.clockwise()), step);
        assert_eq!(head(&round, step).figure.frame, heading.clockwise() as usize);
    }
}
