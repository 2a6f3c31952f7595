//! Checks, lives, levels and the end of a game.

use super::*;
use crate::games::Course;

fn messages(picture: &str) -> Vec<(bool, String)> {
    Pacman::check(&maze(picture)).iter().map(|found| (found.is_error(), found.message().to_owned())).collect()
}

#[test]
fn a_maze_needs_a_start_and_dots_within_reach() {
    for (picture, is_error, words) in [
        ("#..#", true, "no start"),
        ("#P #", true, "no dots"),
        ("#P.#.#", true, "dot is unreachable"),
        ("#P.#o#", true, "pellet is unreachable"),
        ("#P.#-G#", true, "no way out"),
        ("#P.#G#", false, "walled in"),
        ("#P.#F#", false, "fruit is unreachable"),
    ] {
        let found = messages(picture);
        assert!(
            found.len() == 1 && found[0].0 == is_error && found[0].1.contains(words),
            "{picture}: {found:?}"
        );
        assert_eq!(Pacman::new(&maze(picture), 1).is_err(), is_error);
    }
    assert_eq!(messages("#Po# #"), []);
    assert!(Pacman::start(&Setup::new(maze("#P.P#"), 1).with_players(2)).is_err());
}

#[test]
fn a_death_and_a_win_have_their_pauses() {
    let mut game = Pacman::new(&maze("#P  G.#"), 1).unwrap();
    assert_eq!(wait_for(&mut game, Phase::Playing), 120);
    wait_for(&mut game, Phase::Caught);
    assert_eq!(
        [Phase::Dying, Phase::Ready, Phase::Playing].map(|next| wait_for(&mut game, next)),
        [60, 150, 120]
    );

    let mut game = playing("#.P#");
    wait_for(&mut game, Phase::Cleared);
    assert_eq!([Phase::Flashing, Phase::Ready].map(|next| wait_for(&mut game, next)), [120, 96]);
    assert_eq!((game.level(), game.dots_left(), game.dot_at(Pos::new(1, 0))), (2, 1, Some(Tile::Dot)));
}

#[test]
fn a_death_resets_the_actors_and_the_waves_but_not_the_dots() {
    let mut game = playing(&runway(&".".repeat(244), 3));
    until(&mut game, Right, |game| !game.is_scatter());
    let dots_left = game.dots_left();
    lose_a_life(&mut game);
    assert_eq!((game.dots_left(), game.lives(), game.is_scatter()), (dots_left, 2, true));
    assert_eq!((game.player(), game.heading(), game.wanted()), (game.board.start, Left, None));
    assert!(game.ghosts().iter().zip(&game.board.seats).all(|(ghost, seat)| ghost.cell() == seat.cell));
}

#[test]
fn the_last_life_ends_the_game_which_then_stays_as_it_is() {
    let mut game = playing_by("#P  G.#", 1, rules("pacman.lives", 2));
    let catches =
        run(&mut game, None, 2000).into_iter().filter(|event| matches!(event, Event::Caught { .. }));
    assert_eq!((catches.count(), game.outcome(), game.lives()), (2, Outcome::Lost, 0));
    let checksum = game.checksum();
    assert_eq!((run(&mut game, Right, 10), game.checksum()), (vec![], checksum));
}

#[test]
fn there_is_one_extra_life_at_10000_points() {
    let mut game = playing(&format!("#{}P#", ".".repeat(2100)));
    until(&mut game, None, |game| game.lives() == 4);
    assert_eq!((game.score(), game.events().last()), (10_000, Some(&Event::ExtraLife)));
    wait_for(&mut game, Phase::Cleared);
    assert_eq!((game.score(), game.lives()), (21_000, 4));
}

#[test]
fn levels_follow_the_course_and_the_set_number_of_them_wins() {
    let setup =
        Setup::new(vec![maze("#.P#"), maze("#..P#")], 1).with_level(2).with_rules(rules("pacman.levels", 3));
    let mut game = Pacman::start(&setup).unwrap();
    wait_for(&mut game, Phase::Over);
    assert_eq!((game.outcome(), game.level(), game.score()), (Outcome::Won, 4, 20 + 10 + 20));
}

#[test]
fn a_generated_course_starts_on_the_maze_of_its_seed_and_moves_on() {
    let on_level = |level| Pacman::start(&Setup::new(Course::Generated(5), 1).with_level(level)).unwrap();
    assert_eq!(on_level(1).maze().tiles(), crate::generate::pacman(5).tiles());
    assert_ne!(on_level(2).maze().tiles(), on_level(1).maze().tiles());
    assert_ne!(on_level(2).maze().tiles(), crate::generate::pacman(6).tiles());
}
