//! How the player and hunting ghosts move and meet.

use super::*;

const CORNER: &str = "\
#######
#.....#
#.###.#
#....P#
#######";

#[test]
fn the_player_starts_left_and_stops_in_the_middle_of_the_last_cell() {
    let mut game = playing("#   P.#");
    run(&mut game, None, 100);
    assert_eq!((game.spot(), game.heading()), (Spot::centre(Pos::new(1, 0)), Left));
}

#[test]
fn a_dot_halts_the_player_for_one_tick_and_a_pellet_for_three() {
    for (symbol, ticks) in [(" ", 80), (".", 90)] {
        let mut game = playing(&format!("#.{}P#", symbol.repeat(20)));
        until(&mut game, None, |game| game.player().x == 15);
        assert_eq!(until(&mut game, None, |game| game.player().x == 5), ticks);
    }
    // Level 17 has no fright to change the speed, which there is five cells in 32 ticks.
    let mut game = playing_by(&format!("#.{}P#", "o".repeat(20)), 17, Settings::new());
    until(&mut game, None, |game| game.player().x == 15);
    assert_eq!(until(&mut game, None, |game| game.player().x == 5), 64 + 30);
}

#[test]
fn an_early_key_waits_for_its_junction_and_never_stops_the_player() {
    let (mut pressed, mut unpressed) = (playing(CORNER), playing(CORNER));
    for game in [&mut pressed, &mut unpressed] {
        until(game, None, |game| game.player().x == 4);
    }
    pressed.tick(Up);
    unpressed.tick(None);
    let to_corner = |game: &mut Pacman| until(game, None, |game| game.player().x == 1);
    assert_eq!(to_corner(&mut pressed), to_corner(&mut unpressed));
    run(&mut pressed, None, 60);
    assert_eq!(pressed.spot(), Spot::centre(Pos::new(1, 1)));
}

#[test]
fn a_key_pressed_during_the_wait_counts() {
    let mut game = Pacman::new(&maze(CORNER), 1).unwrap();
    game.tick(Up);
    until(&mut game, None, |game| game.player() != Pos::new(5, 3));
    assert_eq!(game.player(), Pos::new(5, 2));
}

#[test]
fn the_player_reverses_anywhere() {
    let mut game = playing("#.  P #");
    run(&mut game, Left, 3);
    run(&mut game, Right, 1);
    assert_eq!((game.spot().offset(), game.heading()), ((-2, 0), Right));
}

#[test]
fn an_early_turn_cuts_the_corner() {
    let picture = "#.###\n# ###\n# ###\n#  P#\n#####";
    let mut early = playing(picture);
    let early_ticks = until(&mut early, Up, |game| game.player().y == 1);
    let mut late = playing(picture);
    let late_ticks = until(&mut late, None, |game| game.spot() == Spot::centre(Pos::new(1, 3)))
        + until(&mut late, Up, |game| game.player().y == 1);
    assert_eq!((late_ticks - early_ticks, early.spot().offset().0), (3, 0));
}

#[test]
fn a_door_is_a_wall_to_the_player() {
    let mut game = playing("#######\n#.P- G#\n#######");
    run(&mut game, Right, 1);
    assert_eq!(game.heading(), Left);
}

#[test]
fn a_head_on_meeting_is_a_catch_at_any_gap_and_speed() {
    let mut swaps = 0;
    for (gap, level, delay) in
        (1..12).flat_map(|gap| (1..6).flat_map(move |l| (0..8).map(move |d| (gap, l, d))))
    {
        let mut game = playing_by(&format!("#P{}G.#", " ".repeat(gap)), level, Settings::new());
        run(&mut game, None, delay);
        until(&mut game, Right, |game| game.phase() != Phase::Playing);
        assert_eq!((game.phase(), game.lives()), (Phase::Caught, 2));
        let passed_by = game.player().x - game.catcher().unwrap().cell().x;
        assert!(passed_by == 0 || passed_by == 1);
        swaps += passed_by;
    }
    assert!(swaps > 0, "some of these meetings are swaps");
}

#[test]
fn the_player_and_ghosts_wrap_in_one_ordinary_step() {
    let mut game = playing("#####\n P  .\n#####");
    assert_eq!(until(&mut game, None, |game| game.player().x == 4), 13);

    let mut game = playing("##########\n G        \n#### #####\n#P.  #####\n##########");
    until(&mut game, None, |game| game.ghosts()[0].cell().x == 0);
    until(&mut game, None, |game| game.ghosts()[0].cell().x != 0);
    assert_eq!(game.ghosts()[0].cell(), Pos::new(9, 1));
}

#[test]
fn tunnels_are_slow_for_five_cells_or_up_to_a_junction() {
    let slow = |picture: &str| {
        let game = playing(picture);
        (0..game.maze().width()).filter(|&x| game.board.slow[Pos::new(x, 1)]).collect::<Vec<_>>()
    };
    assert_eq!(slow("############\n  P         \n##.#########\n############"), [0, 1, 7, 8, 9, 10, 11]);
    assert_eq!(slow("############\n  P   ~     \n##.#########\n############"), [6]);
    assert_eq!(slow("############\n# P         \n##.#########\n############"), [0; 0]);
}

/// Blinky comes from the right to a junction whose upper exit is nearer to both the player and his corner.
fn exit_taken(junction: char) -> Dir {
    let mut game = playing(&format!("#########\n###P.####\n#### ####\n#...{junction} G##\n#########"));
    until(&mut game, None, |game| game.ghosts()[0].cell().x == 4);
    until(&mut game, None, |game| game.ghosts()[0].cell() != Pos::new(4, 3));
    game.ghosts()[0].heading()
}

#[test]
fn a_hunting_ghost_does_not_turn_up_on_a_no_up_tile() {
    assert_eq!([exit_taken(' '), exit_taken('^')], [Up, Left]);
}

#[test]
fn with_no_other_way_a_ghost_goes_up_and_in_a_dead_end_turns_back() {
    let game = playing("######\n# ##P#\n#^ G.#\n######");
    let route: Vec<_> = game.ghost_route(0, 5).into_iter().map(<(i32, i32)>::from).collect();
    assert_eq!(route, [(2, 2), (1, 2), (1, 1), (1, 2), (2, 2)]);
}

#[test]
fn a_ghost_plans_one_cell_ahead() {
    let mut game = playing("#######\n#P    #\n#.# ###\n#.#  G#\n#.# ###\n#     #\n#######");
    game.waves.passed = 1;
    until(&mut game, None, |game| game.ghosts()[0].spot() == Spot::centre(Pos::new(4, 3)));
    run(&mut game, None, 2);
    game.player.spot = Spot::centre(Pos::new(1, 5));
    until(&mut game, None, |game| game.ghosts()[0].cell().y != 3);
    assert_eq!(game.ghosts()[0].heading(), Up, "toward where the player was");
}

#[test]
fn a_new_wave_reverses_a_ghost_at_its_next_centre() {
    let mut game = playing(&runway(".", 0));
    until(&mut game, None, |game| !game.is_scatter());
    assert_eq!(game.ghosts()[0].heading(), Left);
    let next_centre = fine_x(game.ghosts()[0].spot()).div_euclid(8) * 8;
    until(&mut game, None, |game| game.ghosts()[0].heading() == Right);
    assert_eq!(fine_x(game.ghosts()[0].spot()), next_centre + 1);
}

#[test]
fn elroy_hunts_while_the_others_scatter() {
    let mut game = playing(&runway(&".".repeat(30), 0));
    assert_eq!(game.ghost_target(0), Some(Pos::new(game.maze().width() - 3, -4)));
    until(&mut game, Right, |game| game.ghosts()[0].elroy() == 1);
    assert!(game.is_scatter());
    assert_eq!(game.ghost_target(0), Some(game.player()));
}

#[test]
fn only_the_first_blinky_is_elroy_and_inky_goes_by_him() {
    let mut game = playing_by("#G G G  P.#", 1, rules("pacman.ghosts", ["inky", "blinky", "blinky"]));
    assert_eq!(game.ghosts().iter().map(Ghost::elroy).collect::<Vec<_>>(), [0, 2, 0]);
    game.waves.passed = 1;
    assert_eq!(game.ghost_target(0), Some(Pos::new(2 * 6 - 3, 0)));
}

#[test]
fn the_predicted_route_is_the_one_taken_while_the_player_stands_still() {
    let picture =
        "#########\n#   G   #\n# ## ## #\n#       #\n# ##### #\n#.      #\n###### ##\n#P     ##\n#########";
    for kind in crate::chase::Kind::ALL {
        let mut game = playing_by(picture, 1, rules("pacman.ghosts", kind.name()));
        run(&mut game, None, 5);
        let route = game.ghost_route(0, 12);
        assert_eq!(route.len(), 12);
        for cell in route {
            let from = game.ghosts()[0].cell();
            until(&mut game, None, |game| game.ghosts()[0].cell() != from);
            assert_eq!(game.ghosts()[0].cell(), cell, "{kind:?}");
        }
    }
}

#[test]
fn a_chaser_of_ones_own_steers_on_every_level_but_never_into_a_wall() {
    #[derive(Debug)]
    struct Climber;
    impl Chaser for Climber {
        fn choose(&self, _: &crate::chase::View, _: &mut Rng) -> Option<Dir> {
            Some(Up)
        }
    }
    let mut game =
        playing_by("##########\n###### ###\n#.P      G#\n###########", 1, rules("pacman.ghosts", "astar"));
    assert!(!game.ghost_route(0, 4).contains(&Pos::new(6, 1)));
    game.set_chaser(0, Climber);
    until(&mut game, None, |game| game.level() == 2);
    assert_eq!(game.ghost_route(0, 4), [(8, 2), (7, 2), (6, 2), (6, 1)].map(Pos::from));
}
