//! Against the clock.

use super::*;
use crate::bots::{Bot, pacman::Best};

fn racing(picture: &str, seconds: u32) -> Pacman {
    playing_by(picture, 1, rules("pacman.seconds", seconds))
}

#[test]
fn a_cleared_half_refills_and_brings_fruit_while_the_other_stays_as_it_is() {
    let mut game = racing("#o. P ..#", 60);
    until(&mut game, Right, |game| game.score() == 10);
    assert_eq!(game.dots_left_by_half(), Some([2, 1]));
    until(&mut game, Left, |game| game.score() == 70);
    assert!(game.events().contains(&Event::HalfRefilled { is_left: true }));
    assert_eq!(game.dots().map(|cell| cell.x).collect::<Vec<_>>(), [1, 2, 7]);
    assert_eq!((game.dots_left(), game.fruit()), (3, Some((Fruit::Cherry, Pos::new(4, 0)))));
    until(&mut game, Right, |game| game.events().contains(&Event::HalfRefilled { is_left: false }));
    assert_eq!(game.fruit(), Some((Fruit::Strawberry, Pos::new(4, 0))));
}

#[test]
fn the_last_dot_does_not_clear_the_level() {
    let mut game = racing("#P.#", 60);
    run(&mut game, Right, 30);
    assert_eq!((game.score(), game.dots_left(), game.phase()), (10, 1, Phase::Playing));
}

#[test]
fn the_clock_stands_still_in_a_pause_and_wins_the_game_when_it_runs_out() {
    let mut game = racing("#P.#", 2);
    assert_eq!(game.time_left(), Some(Duration::from_secs(2)), "the wait before play took none of it");
    assert_eq!(wait_for(&mut game, Phase::Over), 120);
    assert_eq!((game.events(), game.outcome()), (&[Event::TimeUp][..], Outcome::Won));
}

#[test]
fn each_2000_points_add_a_twentieth_to_the_speed_up_to_pace_ten() {
    // Speed 80 is a sub-step a tick.
    for (score, pace, sub_steps) in [(1999, 1, 100), (2000, 2, 105), (8000, 5, 120), (90_000, 10, 145)] {
        let mut game = racing(&format!("#P{}.#", " ".repeat(30)), 60);
        game.score = score;
        let events = run(&mut game, Right, 100);
        assert_eq!((game.pace(), fine_x(game.spot()) - Spot::STEPS), (Some(pace), sub_steps));
        assert_eq!(events.contains(&Event::PaceRose { pace }), pace > 1);
    }
}

#[test]
fn the_bot_clears_half_after_half_until_the_time_is_up() {
    let mut game = racing("#########\n#...P...#\n#.#####.#\n#.......#\n#########", 10);
    let (mut bot, mut refills) = (Best::new(), 0);
    while !game.is_over() {
        let events = game.tick(bot.steer(&game));
        refills += events.iter().filter(|event| matches!(event, Event::HalfRefilled { .. })).count();
    }
    assert!(refills >= 5, "{refills}");
}
