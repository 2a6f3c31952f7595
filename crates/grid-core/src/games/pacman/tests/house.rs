//! Leaving the house.

use super::*;

fn dots(count: usize) -> String {
    ".".repeat(count)
}

/// The dots eaten from now until each of `ghosts` is released.
fn dots_until_released<const N: usize>(game: &mut Pacman, ghosts: [usize; N]) -> [u32; N] {
    let before = eaten(game);
    ghosts.map(|ghost| {
        until(game, Right, |game| has_left(game, ghost));
        eaten(game) - before
    })
}

#[test]
fn blinky_starts_outside_and_inky_pinky_and_clyde_sit_from_left_to_right() {
    let game = playing(&runway(".", 3));
    let seats = game.ghosts().iter().map(|ghost| (ghost.kind().name(), ghost.cell().x, ghost.cell().y));
    assert!(seats.eq([("blinky", 71, 1), ("pinky", 71, 3), ("inky", 70, 3), ("clyde", 72, 3)]));
}

#[test]
fn a_ghost_leaves_slowly_and_goes_left_or_if_reversed_inside_right() {
    for (first_dot, heading) in [(".", Left), ("o", Right)] {
        let mut game = playing(&runway(&format!("{first_dot}{}", dots(243)), 3));
        let ticks = until(&mut game, Right, |game| game.ghosts()[1].state() == GhostState::Hunting);
        assert_eq!(ticks, 32, "two cells at half a sub-step a tick");
        until(&mut game, Right, |game| game.ghosts()[1].cell().x != 71);
        assert_eq!(game.ghosts()[1].heading(), heading);
    }
}

#[test]
fn after_a_death_one_count_frees_pinky_at_7_and_inky_at_17_and_ends_at_32() {
    let mut game = playing(&runway(&dots(244), 3));
    lose_a_life(&mut game);
    assert_eq!(dots_until_released(&mut game, [1, 2, 3]), [7, 17, 32 + 60]);
}

#[test]
fn the_counts_after_a_death_go_by_place_and_not_by_name() {
    for names in [["clyde", "pinky", "inky", "blinky"], ["blinky", "clyde", "inky", "pinky"]] {
        let mut game = playing_by(&runway(&dots(244), 3), 1, rules("pacman.ghosts", names));
        lose_a_life(&mut game);
        assert_eq!(dots_until_released(&mut game, [1, 2, 3]), [7, 17, 32 + 60], "{names:?}");
    }
}

#[test]
fn a_ghost_keeps_its_own_count_through_a_death_but_not_into_a_new_level() {
    let mut game = playing(&runway(&dots(244), 3));
    until(&mut game, Right, |game| eaten(game) == 30 + 15);
    lose_a_life(&mut game);
    game.player.spot = Spot::centre(game.player().ahead(Right, 45));
    assert_eq!(dots_until_released(&mut game, [3]), [32 + 60 - 15]);

    until(&mut game, Right, |game| game.level() == 2);
    assert_eq!(dots_until_released(&mut game, [3]), [50]);
}

#[test]
fn the_shared_count_stays_in_charge_if_clyde_left_before_32() {
    let mut game = playing(&runway(&dots(244), 3));
    lose_a_life(&mut game);
    until(&mut game, None, |game| has_left(game, 3));
    game.player.spot = Spot::centre(game.board.start);
    until(&mut game, Right, |game| eaten(game) == 40);
    game.ghosts[1] = Ghost::new(&game.board.seats[1]);
    until(&mut game, Right, |game| eaten(game) == 100);
    assert!(!has_left(&game, 1), "its own limit of 0 would have freed it");
}

#[test]
fn counts_that_coincide_on_a_small_maze_all_apply() {
    // With 10 dots, 7, 17 and 32 all become 1, and Clyde's 60 becomes 2.
    let mut game = playing(&runway(&dots(10), 3));
    lose_a_life(&mut game);
    assert_eq!(dots_until_released(&mut game, [1, 2, 3]), [1, 1, 3]);
}

#[test]
fn ghosts_after_the_fourth_wait_for_thirty_more_dots_each() {
    let mut game = playing(&runway(&dots(244), 5));
    assert_eq!(dots_until_released(&mut game, [1, 2, 3, 4, 5]), [0, 30, 90, 120, 150]);
}

#[test]
fn the_first_ghost_leaves_at_once_if_it_starts_inside() {
    let game = playing(&runway(&dots(244), 3).replacen('G', " ", 1));
    assert_eq!([0, 1, 2].map(|ghost| has_left(&game, ghost)), [true, false, false]);
}

#[test]
fn after_a_death_elroy_rests_until_clyde_or_else_the_last_ghost_is_released() {
    for seats in [3, 2, 0] {
        let mut game = playing(&runway(&dots(30), seats));
        until(&mut game, Right, |game| game.ghosts()[0].elroy() == 1);
        lose_a_life(&mut game);
        assert_eq!(until(&mut game, None, |game| game.ghosts()[0].elroy() == 1), 240 * seats as u32);
    }
}

#[test]
fn each_ghost_leaves_by_the_door_of_its_own_house() {
    let mut game = playing("#########\n#G#####G#\n#-#####-#\n#       #\n#### ####\n#P.  ####\n#########");
    for (ghost, x) in [(0, 1), (1, 7)] {
        until(&mut game, None, |game| game.ghosts()[ghost].state() == GhostState::Hunting);
        assert_eq!(game.ghosts()[ghost].cell(), Pos::new(x, 3));
    }
}
