//! A maker's loop: change the file, and see it.

use grid_arcade_tests::Home;
use grid_arcade_tests::key::{ENTER, ESC, arrows};

use crate::{Panel, maze_file};

const PACK: &str = "\
# My pack
name = 'Caves'
ending = 'Mind your head.'

# The short one
[[level]]
name = 'One'
map = '#PE#'

# The long one
[[level]]
name = 'Two'
map = '#P E#' # Still easy
";

#[test]
fn a_restart_plays_the_changed_file_and_a_broken_one_keeps_the_last_good_maze() {
    let home = Home::new();
    home.write("hall.toml", maze_file("#P  E#", ""));
    let mut game = home.start("maze hall.toml");
    game.send(arrows("R")).wait_for_figure("STEPS", 1);
    home.write("hall.toml", maze_file("#P    E#", ""));
    game.wait_for("hall.toml has changed").wait_for_figure("PAR", 3);
    game.send("r").wait_for_figure("PAR", 5).wait_for_no("has changed");

    home.write("hall.toml", maze_file("#P     E#", ""));
    game.wait_for("has changed");
    home.write("hall.toml", maze_file("#P ? E#", ""));
    game.wait_for("hall.toml is broken").wait_for("line 2").send("r").wait_for_figure("PAR", 6);

    // As an editor saves: beside it, and then over it.
    std::fs::rename(home.write("new", maze_file("#PE#", "")), home.path().join("hall.toml")).unwrap();
    game.wait_for("has changed").send("r").wait_for_figure("PAR", 1).quit();
}

#[test]
fn the_editor_follows_its_file_and_plays_from_the_cursor() {
    let home = Home::new();
    home.write("hall.toml", maze_file("#####\n#P  #\n#  E#\n#####", ""));
    let mut editor = home.start("maze edit hall.toml");
    home.write("hall.toml", maze_file("#######\n#P    #\n#    E#\n#######", ""));
    editor.wait_for("new version").wait_for("7 x 4");
    editor.send("j").wait_for_figure("PAR", 3).send(ESC).wait_for("7 x 4");
    home.write("hall.toml", maze_file("#?#", ""));
    editor.wait_for("The file is broken").quit();
}

#[test]
fn a_pack_is_reordered_with_its_comments_and_its_wins() {
    let home = Home::new();
    home.write("mazes/caves.toml", PACK);
    home.start("maze caves").wait_for("1 of 2").send(arrows("R")).wait_for("YOU WIN").quit();

    let mut editor = home.start("maze edit caves");
    editor
        .wait_for("1  One")
        .send("]")
        .wait_for("2  One")
        .send("d")
        .wait_for("3  One")
        .send("u")
        .wait_for_no("3  One");
    editor.send("q").wait_for("SAVE FIRST?").send("k").wait_for_no("SAVE FIRST?");
    assert_eq!(home.read("mazes/caves.toml"), PACK);
    editor.send("s").wait_for("Saved").quit();
    let blocks: Vec<&str> = PACK.trim_end().split("\n\n").collect();
    assert_eq!(home.read("mazes/caves.toml"), [blocks[0], blocks[2], blocks[1]].join("\n\n") + "\n");

    let mut menu = home.start("maze");
    menu.choose("Maze").select("Caves").send(arrows("R")).wait_for("1 of 2 won");
    assert!(menu.screen().row_with("2  One").unwrap().contains("par ★ ★ ★"), "{menu:?}");
}

#[test]
fn a_lone_maze_gets_a_second_level_and_a_title() {
    let home = Home::new();
    home.write("hall.toml", "# Mine\nmap = '#PE#'\n");
    let mut editor = home.start("maze edit hall.toml");
    editor.send("k").wait_for("A new level").send("i").wait_for("2  Level 2");
    editor.send("t").wait_for("THE PACK").send("Quiet halls\r").wait_for("EDITOR: Quiet halls");
    editor.send(ENTER).wait_for("SAVE FIRST?").send("s").wait_for("Level 2: hall").quit();
    home.run("maze check hall.toml").succeeds().prints("ok, 2 levels");
    assert!(home.read("hall.toml").contains("# Mine"));
}

#[test]
fn the_last_win_of_a_pack_brings_totals_and_closing_words() {
    let home = Home::new();
    home.write("mazes/caves.toml", PACK);
    let mut game = home.start("maze caves");
    game.send(arrows("R")).wait_for("next level").send(ENTER).wait_for("2 of 2").send(arrows("RLRR"));
    game.wait_for("Caves: the end")
        .wait_for("2 of 2 won, 5 of 6 stars, 1 at par, 5 steps")
        .wait_for("Mind your head.");
    game.send(ENTER).wait_for("Settings").quit();
}

#[test]
fn quitting_twice_keeps_both_a_changed_level_and_a_changed_pack() {
    let home = Home::new();
    home.write("mazes/caves.toml", PACK);
    let mut editor = home.start("maze edit caves --level 1");
    editor.wait_for("Level 1: One").send(" ").wait_for("One *").send("n").wait_for("2  Two");
    editor.send("d").wait_for("3  Two").send("q").wait_for("SAVE FIRST?").send("q").ends_with(0);
    assert_eq!(home.path().join("recovery").read_dir().unwrap().count(), 2);
}

#[test]
fn discarding_changes_to_a_pack_whose_file_is_gone_lists_the_saved_levels() {
    let home = Home::new();
    let file = home.write("caves.toml", PACK);
    let mut editor = home.start("maze edit caves.toml");
    editor.wait_for("2  Two").send(arrows("D")).send("d").wait_for("3  Two");
    std::fs::remove_file(file).unwrap();
    editor.send(ENTER).wait_for("SAVE FIRST?").send("!").wait_for("The file is broken").wait_for_no("3  Two");
    editor.quit();
}

#[test]
fn a_file_with_a_code_is_edited_as_a_copy() {
    let home = Home::new();
    home.write("hall.toml", "name = 'Hall'\nmap = '#P E#'\n");
    let code = home.run("maze share hall.toml").succeeds().stdout;
    home.write("hall.code", &code);
    home.start("maze edit hall.code")
        .wait_for("Hall")
        .send("s")
        .wait_for("SAVE AS")
        .send(ENTER)
        .wait_for("Saved")
        .quit();
    assert_eq!(home.read("hall.code"), code);
    assert!(home.read("mazes/my-hall.toml").contains("#P E#"));
}
