//! Packs in the menu, in play and in the editor, and the progress that is remembered.

use grid_arcade_tests::key::{self, ENTER, ESC};
use grid_arcade_tests::{Home, Session};

use crate::Panel;

/// A corridor with `length` steps to its exit.
fn level(name: &str, length: usize) -> String {
    let (wall, floor) = ("#".repeat(length + 3), " ".repeat(length - 1));
    format!("[[level]]\nname = '{name}'\nmap = '''\n{wall}\n#P{floor}E#\n{wall}\n'''\n")
}

fn caves() -> String {
    format!("name = 'Caves' # Mine\n{}{}{}", level("Porch", 2), level("Stairs", 3), level("Vault", 4))
}

fn win(game: &mut Session, par: u64) -> &mut Session {
    game.wait_for_figure("PAR", par).send(key::arrows(&"R".repeat(par as usize))).wait_for("YOU WIN")
}

/// What stands beside `name` in the list on the left.
fn row(game: &mut Session, name: &str) -> String {
    game.wait_for(name).screen().row_with(name).unwrap().chars().take(36).collect()
}

#[test]
fn a_friend_adds_a_pack_wins_a_level_and_goes_on_from_the_next() {
    let (maker, friend) = (Home::new(), Home::new());
    maker.write("two/1.txt", "####\n#PE#\n####");
    maker.write("two/2.txt", "#####\n#P E#\n#####");
    maker.run("maze convert two two.toml").succeeds();
    friend.command("maze add").arg(maker.path().join("two.toml")).run().succeeds();
    win(friend.start("maze").choose("Maze").choose("two"), 1).quit();

    win(friend.start("maze").wait_for("Continue").send(ENTER), 2).send(ESC).wait_for("Exit").quit();
    let mut menu = friend.start("maze");
    menu.choose("Level").wait_for("2 of 2 won").quit();
}

#[test]
fn progress_outlives_the_saved_game_and_locks_what_lies_ahead() {
    let home = Home::new();
    home.write("mazes/caves.toml", caves());
    win(&mut home.start("maze caves"), 2).quit();
    std::fs::remove_dir_all(home.path().join("maze/saves")).unwrap();
    home.start("maze caves").wait_for("Stairs").quit();
    home.start("maze caves --seed 1").wait_for("Porch").quit();

    let mut menu = home.start("maze");
    menu.choose("Maze").select("Caves").wait_for("1 of 3").send(key::RIGHT).wait_for("1 of 3 won");
    assert!(row(&mut menu, "1  Porch").contains("★ ★ ★"), "{menu:?}");
    assert!(row(&mut menu, "3  Vault").contains("locked"), "{menu:?}");
    menu.select("3  Vault")
        .send(ENTER)
        .wait_for("Win level 2")
        .select("1  Porch")
        .wait_for("your best: 2 steps");
    menu.send(ENTER).wait_for_figure("PAR", 2).quit();
}

#[test]
fn a_level_that_is_broken_or_moved_costs_no_progress() {
    let home = Home::new();
    home.write("mazes/caves.toml", caves());
    win(&mut home.start("maze caves"), 2).quit();

    home.write("mazes/caves.toml", caves().replace("#P  E#", "#P? E#"));
    home.start("maze caves").wait_for_figure("PAR", 4).send(key::RIGHT).wait_for_figure("STEPS", 1).quit();
    home.write(
        "mazes/caves.toml",
        level("New", 9) + &level("Porch", 2) + &level("Stairs", 3) + &level("Vault", 4),
    );
    // The saved game was on the third level, which is now the fourth.
    home.start("maze").wait_for("Continue").send(ENTER).wait_for("Vault").quit();
    home.start("maze caves").wait_for_figure("PAR", 9).quit();
}

#[test]
fn descriptions_are_shown_before_play() {
    let home = Home::new();
    let pack = caves().replace("# Mine", "\ndescription = 'Bring a lamp.'");
    home.write(
        "mazes/caves.toml",
        pack.replace("'Stairs'", "'Stairs'\ndescription = \"Mind\\e[2J the step.\""),
    );
    let mut game = home.start("maze");
    game.choose("Maze").select("Caves").wait_for("Bring a lamp.").send(ENTER).wait_for("enter begin");
    win(game.wait_for("Bring a lamp."), 2).send(ENTER).wait_for("Mind?[2J the step.");
    game.send(ENTER).wait_for_no("the step").wait_for_figure("STEPS", 0).quit();
}

#[test]
fn pacman_offers_the_board_that_was_lost_again_and_goes_on_from_it() {
    let home = Home::new();
    let rules = "[pacman]\nmode = 'turns'\nlevels = 2\nlives = 1\nghosts = ['greedy']";
    home.write("mazes/two.toml", format!("{rules}\n[[level]]\nmap = '#P.#'\n[[level]]\nmap = '#P..G.#'\n"));
    let mut game = home.start("pacman two");
    game.send(key::RIGHT).wait_for_figure("LEVEL", 2).send(key::arrows("RR")).wait_for("retry level");
    game.send(ENTER).wait_for_no("GAME OVER").wait_for_figure("SCORE", 0).wait_for_figure("LEVEL", 2).quit();
    home.start("pacman two").wait_for_figure("LEVEL", 2).quit();
}

#[test]
fn snake_remembers_a_board_that_was_cleared_in_mid_game() {
    let home = Home::new();
    let rules = "[snake]\nlength = 1\nheading = 'right'\ngoal = 1\nstep_ms = 20\ncountdown = 0";
    let levels = "[[level]]\nmap = '#P...#'\n[[level]]\nname = 'Dead end'\nmap = '#....P#'";
    home.write("mazes/two.toml", format!("{rules}\n{levels}\n"));
    home.start("snake two").send("\r").wait_for("retry level").wait_for("start over").quit();
    home.start("snake").choose("Board").select("two").wait_for("Level 2 of 2").quit();
}

#[test]
fn files_with_one_name_are_each_chosen_and_remembered() {
    let home = Home::new();
    home.write("mazes/level1.toml", "map = '#P   E#'");
    home.write("mazes/level1.txt", "#######\n#P  E##\n#######");
    for (name, par) in [("level1.txt", 3), ("level1.toml", 4)] {
        home.start("maze").choose("Maze").choose(name).wait_for_figure("PAR", par).quit();
        home.start("maze").send(ENTER).wait_for_figure("PAR", par).quit();
    }
}

#[test]
fn the_editor_changes_one_level_of_a_pack_and_adds_another() {
    let home = Home::new();
    home.write("caves.toml", caves());
    let mut editor = home.start("maze edit caves.toml");
    editor.wait_for("A new level").send(key::DOWN).send(key::DOWN).send(ENTER).wait_for("Level 3: Vault");
    editor.send(key::UP).send(" s").wait_for("Saved");
    let walled = home.read("caves.toml");
    let changed: Vec<_> =
        walled.lines().zip(caves().lines()).filter(|(new, old)| new != old).map(|it| it.0).collect();
    assert_eq!(changed, ["#P#  E#"]);

    editor
        .send("n")
        .wait_for("A new level")
        .choose("A new level")
        .wait_for("25 x 17")
        .send("s")
        .wait_for("Saved")
        .quit();
    assert!(home.read("caves.toml").starts_with(&walled));
    home.run("maze solve caves.toml --level 4").succeeds().prints("36 moves");
}

#[test]
fn unsaved_work_on_a_level_goes_back_into_its_pack() {
    let home = Home::new();
    home.write("caves.toml", caves());
    home.start("maze edit caves.toml --level 3")
        .wait_for("Vault")
        .send(key::UP)
        .send(" ")
        .wait_for("Vault *")
        .send("qq")
        .wait_for_exit();
    home.start("maze edit").wait_for("Recover it").send("rs").wait_for("Saved").quit();
    assert_eq!(home.read("caves.toml"), caves().replace("#P   E#", "#P#  E#"));
}
