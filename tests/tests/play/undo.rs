//! Taking moves back in Maze.

use grid_arcade_tests::Home;
use grid_arcade_tests::key::{BACKSPACE, ENTER, SHIFT_RIGHT, TAB, arrows};

use crate::{Panel, maze_file, recorded};

/// Going left leads into a trap. `RRRD` wins.
const TRAP: &str = "########\n# <P   #\n######E#";

fn home_with(map: &str, settings: &str) -> Home {
    let home = Home::new();
    home.write("mine.toml", maze_file(map, settings));
    home
}

#[test]
fn a_player_who_is_stuck_is_told_how_to_go_on_and_still_wins_at_par() {
    let home = home_with(TRAP, "");
    let mut game = home.start("maze mine.toml --record game.replay");
    game.send(arrows("LLL"))
        .wait_for_figure("STEPS", 2)
        .wait_for("No way out now")
        .wait_for("restart")
        .wait_for("undo");
    game.send("u")
        .wait_for_figure("STEPS", 1)
        .send("z")
        .wait_for_figure("STEPS", 0)
        .wait_for_no("No way out");
    game.send(SHIFT_RIGHT).wait_for("YOU WIN").wait_for("Perfect").quit();
    assert_eq!(
        (&recorded(&home, "maze")["steps"], &recorded(&home, "maze")["ticks"]),
        (&4.into(), &4.into())
    );
}

#[test]
fn a_catch_is_taken_back_and_a_run_is_one_undo_in_a_continued_game() {
    let home =
        home_with("#############\n#G P        #\n##########  #\n###########E#", "[maze]\nghost_speed = 1");
    let mut game = home.start("maze mine.toml");
    game.send(arrows("LL")).wait_for("GAME OVER").wait_for("undo");
    game.send(BACKSPACE).wait_for_no("GAME OVER").wait_for_figure("STEPS", 1);
    game.send(arrows("RRR")).send(SHIFT_RIGHT).wait_for_figure("STEPS", 9).quit();

    let mut game = home.start("maze");
    game.wait_for("Continue").send(ENTER).wait_for_figure("STEPS", 9);
    game.send("u").wait_for_figure("STEPS", 4).send("uuuuu").wait_for_figure("STEPS", 0).quit();
}

#[test]
fn z_offers_azerty_only_before_the_first_step_and_a_binding_wins() {
    let home = home_with(TRAP, "");
    let mut game = home.start("maze mine.toml");
    game.send("z").wait_for("AZERTY").send("y").wait_for_no("AZERTY");
    game.send(arrows("R"))
        .wait_for_figure("STEPS", 1)
        .send("z")
        .send(arrows("R"))
        .wait_for_figure("STEPS", 2);
}

#[test]
fn a_hint_on_ice_shows_order_and_direction() {
    let home = home_with("######\n#P:::#\n####:#\n#E:::#\n######", "");
    let mut game = home.start("maze mine.toml");
    game.send(TAB).wait_for("→ ↓ ←").wait_for("2↓").wait_for("3←");
    game.send(arrows("R")).wait_for("2←").wait_for_no("3←");
}
