use std::collections::BTreeSet;

use super::*;

fn starts(maze: &Maze) -> impl Iterator<Item = Snake> + '_ {
    (0..60).map(|seed| Snake::new(maze, seed).unwrap())
}

#[test]
fn the_body_lies_behind_the_head_and_what_has_no_room_uncoils() {
    let mut game = game("#.P.......F#", "length=4");
    assert_eq!(cells(game.snake()), [(2, 0), (1, 0)]);
    assert_eq!((game.snake().length(), game.snake().owed()), (4, 2));
    play(&mut game, "...");
    assert_eq!(cells(game.snake()), [(5, 0), (4, 0), (3, 0), (2, 0)]);
}

#[test]
fn a_long_body_wraps_but_never_blocks_its_own_first_step() {
    let mut game = game(".P... ....F", "length=9");
    assert_eq!(cells(game.snake()), [(1, 0), (0, 0), (4, 0), (3, 0)]);
    play(&mut game, ".");
    assert!(!game.is_over());
}

#[test]
fn the_starting_length_leaves_a_cell_for_food() {
    let lengths = |picture| game(picture, "length=9").snakes().iter().map(Body::length).collect::<Vec<_>>();
    assert_eq!(lengths("P. .."), [3]);
    assert_eq!(lengths("#P.#....#"), [1]);
    assert_eq!(lengths("P.. ..P"), [2, 2]);
}

#[test]
fn auto_is_right_unless_that_run_is_short() {
    let heading = |picture| game(picture, "wrap=false").snake().heading();
    assert_eq!(heading("......P..."), Dir::Right);
    assert_eq!(heading("......P.."), Dir::Left);
    assert_eq!(heading("..P.."), Dir::Right);
    assert_eq!(heading(".P. ... ..."), Dir::Down);
}

#[test]
fn sideways_is_left_or_right_by_chance_but_not_into_a_wall() {
    let headings = |picture| -> BTreeSet<Dir> {
        starts(&board(picture, "heading=sideways")).map(|game| game.snake().heading()).collect()
    };
    assert_eq!(headings("#..P..#"), [Dir::Left, Dir::Right].into());
    assert_eq!(headings("#....P#"), [Dir::Left].into());
}

#[test]
fn with_no_p_the_start_varies_within_the_largest_region_and_is_safe() {
    for heading in ["auto", "sideways", "up", "left"] {
        let maze = board("..#.... ..#.... ..#....", &format!("wrap=false heading={heading}"));
        let heads: BTreeSet<Pos> = starts(&maze).map(|game| game.player()).collect();
        assert!(heads.len() > 1 && heads.iter().all(|head| head.x > 2), "{heading}: {heads:?}");
        for mut game in starts(&maze) {
            play(&mut game, ".");
            assert!(!game.is_over(), "{heading}");
        }
    }
}

#[test]
fn the_one_safe_start_among_many_is_found() {
    let maze = board(&format!("{} .{}", ".".repeat(500), "#".repeat(499)), "wrap=false heading=up");
    assert!(starts(&maze).all(|game| game.player() == Pos::new(0, 1)));
}

#[test]
fn a_board_with_no_room_is_refused() {
    for picture in ["###", "#P#..", "#.#.#"] {
        let problems = Snake::new(&board(picture, "wrap=false"), 0).unwrap_err();
        assert!(problems.to_string().contains("no room for a snake and its food"), "{picture}: {problems}");
    }
    let for_two = |picture| Snake::start(&Setup::new(board(picture, ""), 0).with_players(2)).unwrap_err();
    assert!(for_two("#P.#").to_string().contains("no room for two snakes"));
    assert!(for_two("#P...#P#").to_string().contains("cell (6, 0): this snake is walled in"));
}

#[test]
fn facing_a_wall_is_a_warning() {
    let problems = Snake::check(&board("#..P#", "heading=right"));
    assert!(!problems.has_errors() && problems.to_string().contains("facing a wall"), "{problems}");
    assert!(!Snake::check(&board("#..P#", "")).to_string().contains("facing a wall"));
}

#[test]
fn an_empty_board_has_the_free_cells_asked_for() {
    for (walled, size) in [(true, (7, 6)), (false, (5, 4))] {
        let maze = generate::empty_board(5, 4, walled).unwrap();
        assert_eq!((maze.width(), maze.height()), size);
        assert_eq!(maze.map().positions().filter(|&pos| maze.map().is_open(pos)).count(), 20);
    }
    for (width, height) in [(1, 1), (0, 9), (-3, 4), (4095, 4), (i32::MAX, i32::MAX)] {
        assert!(generate::empty_board(width, height, true).is_err(), "{width} x {height}");
    }
}
