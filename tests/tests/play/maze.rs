use grid_arcade_tests::{Home, key};

use crate::{Panel, figure, maze_file};

/// The arrow keys of a shortest way through `maze`.
fn way_out(home: &Home, maze: &str) -> String {
    let solved = home.run(&format!("maze solve {maze} --json")).succeeds().json();
    key::arrows(solved["moves"].as_str().unwrap())
}

#[test]
fn from_the_menu_through_the_classic_levels_to_a_generated_one() {
    let home = Home::new();
    let mut game = home.start("maze");
    game.send(key::RIGHT).wait_for("‹ Level 1 ›");
    for level in 1..=3 {
        game.send(key::ENTER).wait_for_figure("STEPS", 0).wait_for(&format!("Level {level}"));
        game.send(way_out(&home, &format!("level{level}"))).wait_for("YOU WIN").wait_for("Perfect");
    }
    game.send(key::ENTER).wait_for_figure("STEPS", 0).wait_for("Level 4");
    game.quit();
}

#[test]
fn enter_leads_into_the_campaign_and_a_win_to_its_next_level() {
    let home = Home::new();
    let mut game = home.start("maze");
    game.wait_for("‹ Campaign ›").send(key::ENTER).wait_for("Latchkey");
    game.send(way_out(&home, "campaign --level 1")).wait_for("Perfect").quit();
    home.start("maze campaign").wait_for("Nesting Dolls").quit();
    let par = |maze: &str| home.run(&format!("maze sim {maze} --moves . --json")).json()["par"].clone();
    assert_eq!(par(""), par("level1"), "`sim` keeps its default");
}

#[test]
fn a_table_such_as_maze1_txt_plays_as_it_is() {
    let home = Home::new();
    home.write("Maze1.txt", "1\t1\t1\t1\t1\r\n1\t0\t0\t0\t1\r\n1\tx\t1\ty\t1\r\n1\t1\t1\t1\t1\r\n");
    let mut game = home.start("maze --maze Maze1.txt");
    game.wait_for_figure("PAR", 4);
    // The first key meets a wall, and is no step.
    game.send(key::arrows("RURRD")).wait_for("YOU WIN").wait_for_figure("STEPS", 4);
    game.send(key::ENTER).wait_for_no("YOU WIN").wait_for_figure("STEPS", 0);
    game.quit();
}

#[test]
fn a_players_own_hunted_maze_is_lost_and_then_won() {
    let home = Home::new();
    home.write("own.toml", maze_file("#########\n#E P   G#\n#########", "[maze]\nghost_speed = 100"));
    let mut game = home.start("maze own.toml");
    game.send(key::arrows("RR")).wait_for("GAME OVER").wait_for("Caught by");
    game.send(key::ENTER).wait_for_no("GAME OVER");
    game.send(key::arrows("LL")).wait_for("YOU WIN");
    game.quit();
}

/// A bend, a junction after 6 steps, and the exit round two more corners.
const BENDS: &str = "\
#########
#P   ####
#### #E##
#### # ##
##     ##
#########";

#[test]
fn fog_hides_the_exit_until_it_is_in_sight() {
    let home = Home::new();
    home.write("own.toml", maze_file(BENDS, ""));
    home.start("maze own.toml --ascii").wait_for("*").quit();
    let mut game = home.start("maze own.toml --ascii --fog");
    game.send(key::arrows("RRR")).wait_for_figure("STEPS", 3);
    assert!(!game.screen().contains("*"), "{game:?}");
    game.send(key::arrows("DDDRR")).wait_for("*");
    game.quit();
}

#[test]
fn tab_shows_the_next_steps_and_marks_the_game_as_helped() {
    let home = Home::new();
    home.write("own.toml", maze_file(BENDS, ""));
    let mut game = home.start("maze own.toml --ascii");
    assert!(!game.screen().contains("HELPED"), "{game:?}");
    game.send(key::TAB).wait_for("HELPED").wait_for("@ > > v");
    assert_eq!(figure(game.screen(), "STEPS"), Some(0));
    game.quit();
}

#[test]
fn shift_with_an_arrow_runs_to_the_next_junction() {
    let home = Home::new();
    home.write("own.toml", maze_file(BENDS, ""));
    let mut game = home.start("maze own.toml");
    game.send(key::SHIFT_RIGHT).wait_for_figure("STEPS", 6);
    game.send(key::SHIFT_RIGHT).wait_for("YOU WIN").wait_for_figure("STEPS", 10);
    game.quit();
}

#[test]
fn the_camera_follows_the_player_through_a_large_maze() {
    let home = Home::new();
    home.write("large.toml", home.run("maze generate --size 101x101 --seed 1 --braid").succeeds().stdout);
    let keys = way_out(&home, "large.toml");
    let steps: Vec<&[u8]> = keys.as_bytes().chunks(key::UP.len()).collect();
    let mut game = home.start("maze large.toml --ascii");
    let mut taken = 0;
    for some in steps[..steps.len() - 1].chunks(25) {
        taken += some.len() as u64;
        game.send(some.concat()).wait_for_figure("STEPS", taken);
        assert!(game.screen().rows().iter().any(|row| row.chars().take(58).any(|c| c == '@')), "{game:?}");
    }
    game.send(steps[steps.len() - 1]).wait_for("YOU WIN").quit();
}
