//! Two players.

use super::*;
use crate::Dir::Down;

/// The ghost sets out to the left, toward a crossing at (3, 2). Pac-Man has a corridor to himself.
const CROSSING: &str = "\
#########
### #####
#      G#
### #####
#########
#o P ...#
#########";

/// Pac-Man eats to the left until he meets the ghost, which has come round the ring.
const RING: &str = "\
#########
#......P#
#.#####.#
#.G.....#
#########";

fn for_two(picture: &str) -> Pacman {
    let mut game = Pacman::start(&Setup::new(maze(picture), 1).with_players(2)).unwrap();
    wait_for(&mut game, Phase::Playing);
    game
}

fn keys(first: impl Into<Option<Dir>>, second: impl Into<Option<Dir>>) -> Input {
    Input::from(first.into()).with(1, second.into())
}

fn way_out_of_the_crossing(picture: &str, key: Dir) -> Pos {
    let mut game = for_two(picture);
    game.tick(keys(Up, key));
    game.player.halted_rounds = u32::MAX;
    until(&mut game, None, |game| game.ghosts()[0].cell() == Pos::new(3, 2));
    until(&mut game, None, |game| game.ghosts()[0].cell() != Pos::new(3, 2));
    game.ghosts()[0].cell()
}

#[test]
fn the_second_players_key_is_held_until_the_ghost_can_take_it() {
    assert_eq!(way_out_of_the_crossing(CROSSING, Up), Pos::new(3, 1));
    assert_eq!(way_out_of_the_crossing(CROSSING, Down), Pos::new(3, 3));
}

#[test]
fn the_ghost_cannot_turn_back_or_up_from_a_no_up_tile() {
    assert_eq!(way_out_of_the_crossing(CROSSING, Right), Pos::new(2, 2));
    assert_eq!(way_out_of_the_crossing(&CROSSING.replace("#      G", "#  ^   G"), Up), Pos::new(2, 2));
}

#[test]
fn a_pellet_frightens_the_ghost_and_turns_it_round() {
    let mut game = for_two(CROSSING);
    until(&mut game, keys(Left, Left), |game| game.ghosts()[0].is_frightened());
    run(&mut game, keys(Left, Left), 14);
    assert_eq!(game.ghosts()[0].heading(), Right);
}

#[test]
fn after_a_catch_they_swap_on_a_fresh_maze_and_equal_runs_draw() {
    let mut game = for_two(RING);
    let dots = game.dots_left();
    until(&mut game, None, |game| game.events().contains(&Event::Swapped));
    let first = game.score();
    assert!(first > 0);
    assert_eq!((game.runner(), game.score_of(1), game.dots_left(), game.phase()), (1, 0, dots, Phase::Ready));
    wait_for(&mut game, Phase::Over);
    assert_eq!((game.score(), game.score_of(1), game.outcome()), (first, first, Outcome::Draw));
}

#[test]
fn the_second_run_wins_as_soon_as_it_passes_the_first_and_loses_if_it_falls_short() {
    for (first_score, outcome) in [(10, Outcome::Lost), (500, Outcome::Won)] {
        let mut game = for_two(RING);
        game.score = first_score;
        game.end_run();
        until(&mut game, None, Pacman::is_over);
        assert_eq!((game.outcome(), game.score()), (outcome, first_score));
        assert_eq!(game.score_of(1) == 20, outcome == Outcome::Lost);
    }
}

#[test]
fn the_keys_swap_with_the_parts() {
    let mut game = for_two(CROSSING);
    game.score = 500;
    game.end_run();
    until(&mut game, keys(Down, Right), |game| game.ghosts()[0].cell() == Pos::new(3, 3));
    assert_eq!(game.score_of(1), 30);
}

#[test]
fn a_cleared_maze_or_the_clock_ends_a_run_too() {
    let mut cleared = for_two("#.P#G #");
    let setup = Setup::new(maze("#P .#G #"), 1).with_players(2).with_rules(rules("pacman.seconds", 1));
    let mut timed = Pacman::start(&setup).unwrap();
    for game in [&mut cleared, &mut timed] {
        until(game, None, |game| game.runner() == 1);
        assert_eq!((game.level(), game.lives()), (1, 1));
    }
}

#[test]
fn two_need_a_ghost_and_real_time() {
    let refusal = |setup: Setup| Pacman::start(&setup.with_players(2)).unwrap_err().to_string();
    assert!(refusal(Setup::new(maze("#P.#"), 1)).contains("no ghost"));
    assert!(
        refusal(Setup::new(maze(RING), 1).with_rules(rules("pacman.mode", "turns"))).contains("in turns")
    );
}
