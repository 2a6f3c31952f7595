//! The game in turns.

use super::*;

fn in_turns(picture: &str, ghost: &str) -> Pacman {
    playing_by(picture, 1, rules("pacman.mode", "turns").with("pacman.ghosts", ghost).unwrap())
}

fn ghost_x(game: &Pacman) -> i32 {
    game.ghosts()[0].cell().x
}

/// Plays each line of `games`: moves, outcome, score, the player's cell and the ghost's.
#[cfg(feature = "formats")]
fn play_tutorial<'a>(games: impl Iterator<Item = &'a str>) {
    let file = grid_arcade_mazes::pacman::TURNS.iter().find(|file| file.name == "tutorial").unwrap();
    let tutorial: Maze = file.text.parse().unwrap();
    for line in games {
        let (moves, end) = line.split_once(',').unwrap();
        let mut game = Pacman::new(&tutorial, 0).unwrap();
        for letter in moves.chars() {
            assert!(!game.is_over(), "{line}");
            game.tick(Dir::ALL.into_iter().find(|dir| dir.letter() == letter));
        }
        let (outcome, player, ghost) = (game.outcome().name(), game.player(), game.ghosts()[0].cell());
        assert_eq!(
            format!("{outcome},{},{},{},{},{}", game.score(), player.x, player.y, ghost.x, ghost.y),
            end
        );
    }
}

#[test]
#[cfg(feature = "formats")]
fn tutorial_games_end_as_in_the_original() {
    play_tutorial(
        [
            "UUUURDRR,lost,7,4,14,4,14",
            "RRRRRUUDDR,playing,8,7,18,6,18",
            "DRRRRRDRRUUURRRRRUUUULLLLLDDLLUURRRRUL,lost,29,9,10,9,10",
            "UUUURRRLLLDDDDRRRRRRRUUULLDDDRRUUURRRDDDRRUUUUURRUUUUUUURRRUUUUULLLLDDDDDLDDLLDDDDDRRUULLL\
             LLLLDDRRUUUUULLUURRRRRRRRRDDRRDRDDLDLLDDRRRDDDDLLLLLUUULLLLLLLUULLULLULUURURRUULLLUUUUURRR\
             RDDDDDRRRUUUUULLLDDDDDLDDDDDDLLULUURURRUURRRRRRRUUUUURR,won,167,13,1,11,1",
        ]
        .into_iter(),
    );
}

#[test]
#[cfg(feature = "formats")]
#[ignore = "reads ../shared"]
fn all_tutorial_games_of_the_specification_end_as_in_the_original() {
    let games = shared_spec("tutorial-games.csv");
    assert!(games.lines().count() > 30);
    play_tutorial(games.lines().skip(1));
}

#[test]
fn a_tick_with_no_key_only_counts_and_a_step_into_a_wall_moves_the_ghost() {
    let mut game = in_turns("#P.    G#", "greedy");
    assert_eq!(game.tick_length(), None);
    run(&mut game, None, 1000);
    assert_eq!((game.ticks(), ghost_x(&game), game.is_scatter()), (1000, 7, true));
    game.tick(Left);
    assert_eq!((game.player().x, ghost_x(&game)), (1, 6));
}

#[test]
fn the_last_dot_wins_before_the_ghost_moves() {
    let mut game = in_turns("#P.G#", "greedy");
    game.tick(Right);
    assert_eq!((game.outcome(), game.score(), ghost_x(&game)), (Outcome::Won, 1, 3));
}

#[test]
fn whoever_steps_onto_the_other_the_player_loses_a_life_and_starts_again_at_once() {
    for picture in ["#P G.#", "#PG.#", "#P  G.#"] {
        let mut game = in_turns(picture, "greedy");
        until(&mut game, Right, |game| game.lives() == 2);
        assert!(matches!(game.events(), [Event::Caught { ghost: 0, .. }]));
        assert_eq!((game.phase(), game.player().x), (Phase::Playing, 1));
        until(&mut game, Right, Pacman::is_over);
        assert_eq!((game.outcome(), game.player()), (Outcome::Lost, game.catcher().unwrap().cell()));
    }
}

#[test]
fn greedy_and_astar_may_reverse_and_the_arcades_ghosts_may_not() {
    for (ghost, x) in [("greedy", 4), ("astar", 4), ("blinky", 2)] {
        let mut game = in_turns("#P  G       .#", ghost);
        game.waves.passed = 1;
        game.tick(Up);
        game.player.spot = Spot::centre(Pos::new(10, 0));
        game.tick(Up);
        assert_eq!(ghost_x(&game), x, "{ghost}");
    }
}

#[test]
fn no_wave_turns_a_ghost_round() {
    let mut game = in_turns(&format!("#P{}G.#", " ".repeat(400)), "greedy");
    run(&mut game, Up, 399);
    assert_eq!(ghost_x(&game), 3);
}

#[test]
fn a_pellet_lasts_45_turns_in_which_ghosts_go_at_half_speed() {
    let mut game = in_turns(&format!("#.Po{0}G{0}#", " ".repeat(50)), "astar");
    game.tick(Right);
    assert_eq!((game.score(), game.fright_ticks_left()), (5, 45));
    run(&mut game, Up, 5);
    let from = ghost_x(&game);
    run(&mut game, Up, 20);
    assert_eq!(from.abs_diff(ghost_x(&game)), 10);
    assert_eq!(until(&mut game, Up, |game| !game.ghosts()[0].is_frightened()), 45 - 25);
}

#[test]
fn an_eaten_ghost_scores_a_tenth_goes_home_and_comes_out_again() {
    let mut game = in_turns("#########\n#.Po G  #\n#######-#\n####### #\n#######G#\n#########", "astar");
    until(&mut game, Right, |game| game.ghosts()[0].state() == GhostState::Eyes);
    assert_eq!((game.score(), game.phase(), game.ghosts()[0].prize()), (5 + 20, Phase::Playing, None));
    until(&mut game, Up, |game| game.ghosts()[0].cell() == Pos::new(7, 4));
    until(&mut game, Up, |game| game.ghosts()[0].state() == GhostState::Hunting);
    assert_eq!(game.ghosts()[0].cell(), Pos::new(7, 1));
}

#[test]
fn an_idle_house_opens_after_30_turns() {
    let mut game = in_turns(&runway(&".".repeat(244), 3), "blinky");
    assert_eq!(until(&mut game, Up, |game| has_left(game, 2)), 30);
}

#[test]
fn fruit_needs_a_marked_cell_and_scores_a_tenth() {
    for (picture, score) in [("#P..F..#", 4 + 10), ("#P.. ..#", 4)] {
        let mut game = in_turns(picture, "greedy");
        let events = run(&mut game, Right, 5);
        assert_eq!(events.iter().any(|event| matches!(event, Event::FruitAppeared { .. })), score > 4);
        assert_eq!((game.outcome(), game.score()), (Outcome::Won, score));
    }
}
