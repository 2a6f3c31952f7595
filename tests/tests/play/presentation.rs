//! What comes before and after play, and that none of it hides the board.

use grid_arcade_tests::{Home, Screen, key};

use crate::{Panel, furnished_home, maze_file};

#[test]
fn a_demo_opens_with_the_roll_call_and_any_key_skips_it() {
    let home = Home::new();
    let mut demo = home.start("pacman");
    demo.choose("Watch a demo").wait_for("MEET THE GHOSTS").wait_for("BLINKY");
    demo.send("z").wait_for_no("MEET THE GHOSTS").wait_for("READY!").quit();
}

/// The characters of `--ascii` that are wall.
fn walls(screen: &Screen) -> usize {
    screen.text().matches('#').count()
}

#[test]
fn neither_the_result_nor_a_notice_covers_the_board() {
    let home = Home::new();
    home.write("tall.toml", maze_file(&format!("#####\n#PE #\n{}#####", "#   #\n".repeat(19)), ""));
    home.write("config.toml", "bell = 'loud'");
    let mut game = home.start("maze tall.toml --ascii");
    let all = 2 * (2 * 5 + 2 * 20);
    assert_eq!(walls(game.wait_for("`bell` is true or false").screen()), all);
    assert_eq!(walls(game.send(key::RIGHT).wait_for("YOU WIN").screen()), all);
}

#[test]
fn a_win_is_celebrated_for_a_moment() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml --form text");
    game.send(key::arrows("RRDD")).wait_for("YOU WIN").wait_for("+").wait_for_no("+");
}

#[test]
fn a_maze_that_is_a_little_too_tall_scrolls_rather_than_shrink() {
    let home = Home::new();
    let rows = format!("#{}#\n", ".".repeat(26)).repeat(28);
    home.write(
        "tall.toml",
        maze_file(&format!("{0}\n{rows}#P{1}#\n{0}", "#".repeat(28), ".".repeat(25)), ""),
    );
    let mut game = home.command("pacman tall.toml").size(120, 30).start();
    assert!(game.wait_for_figure("SCORE", 0).screen().contains("▘ ▘ ▘"), "{game:?}");
}

#[test]
fn the_form_that_is_asked_for_is_kept_where_another_would_fit() {
    let home = Home::new();
    assert!(home.command("pacman classic --form text").size(50, 14).start().screen().contains("· · ·"));
    assert!(home.command("pacman classic --form pixels").size(50, 14).start().screen().contains("▘ ▘ ▘"));
}
