use grid_arcade_tests::{GAMES, Home, key};

use crate::{Panel, ROOM, furnished_home, maze_file};

#[test]
fn each_menu_has_a_way_out() {
    for game in GAMES {
        Home::new().start(game).select("Exit").send(key::ENTER).ends_with(0);
        Home::new().start(game).send("x").ends_with(0);
    }
}

#[test]
fn each_game_starts_pauses_helps_and_goes_back() {
    for game in GAMES {
        let home = Home::new();
        let mut game = home.start(game);
        // A snake waits for a first key.
        game.send(key::ENTER.to_owned() + key::RIGHT + "p").wait_for("PAUSED");
        game.send("?").wait_for("hjkl");
        game.send(key::ESC).wait_for_no("hjkl").wait_for("PAUSED");
        game.send(key::ESC).wait_for("Exit");
        game.quit();
    }
}

#[test]
fn a_restart_in_mid_game_asks_first() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml");
    game.send(key::UP).wait_for_figure("STEPS", 1);
    game.send("r").wait_for("RESTART?");
    game.send("n").send(key::UP).wait_for_figure("STEPS", 2);
    game.send("ry").wait_for_figure("STEPS", 0);
    game.quit();
}

#[test]
fn the_menu_offers_the_mazes_in_the_users_folder() {
    let home = Home::new();
    home.write("mazes/parlour.toml", maze_file(ROOM, "name = 'parlour'"));
    let mut game = home.start("maze");
    game.choose("Maze").wait_for("parlour").choose("parlour").wait_for_figure("PAR", 4);
    game.send(key::arrows("RRDD")).wait_for("YOU WIN");
    game.quit();
}

#[test]
fn a_broken_maze_in_the_users_folder_is_listed_with_its_problem() {
    let home = Home::new();
    home.write("mazes/cellar.toml", maze_file("#####\n#P?E#\n#####", ""));
    let mut game = home.start("maze");
    game.choose("Maze").wait_for("broken").select("cellar").wait_for("unknown tile");
    // Enter does not start it, so the list is still there to move in.
    game.send(key::ENTER).choose("Level 2").wait_for_figure("STEPS", 0).wait_for("Level 2");
    game.quit();
}

#[test]
fn a_bad_maze_is_refused_before_the_terminal_is_touched() {
    let home = Home::new();
    home.write("bad.toml", maze_file("#####\n#P?.#\n#####", ""));
    for game in GAMES {
        let mut session = home.command(&format!("{game} bad.toml")).spawn();
        assert!(session.ends_with(1).screen().contains("bad.toml:3:3"), "{session:?}");
        assert!(!String::from_utf8_lossy(session.output()).contains("\x1b[?"), "a mode was set");
    }
}

#[test]
fn the_preview_does_not_give_away_a_maze_in_fog() {
    for (setting, keys) in [("[maze]\nfog = true", ""), ("", key::RIGHT)] {
        let home = Home::new();
        home.write("mazes/hidden.toml", crate::maze_file("#########\n#P     E#\n#########", setting));
        let mut menu = home.start("maze hidden --ascii");
        menu.send(key::ESC).wait_for("Exit").select("Fog").wait_for("@");
        assert_eq!(menu.screen().contains("*"), setting.is_empty(), "{menu:?}");
        menu.send(keys).wait_for_no("*").wait_for("@");
    }
}
