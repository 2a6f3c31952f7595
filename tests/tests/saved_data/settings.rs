use grid_arcade_tests::{Color, Home, Session, key};

use crate::{home, times_said};

fn paper(game: &Session) -> Color {
    game.screen().cell(0, 23).bgcolor()
}

#[test]
fn a_setting_takes_effect_at_once_and_keeps_the_comments() {
    let home = Home::new();
    home.write("config.toml", "# mine\ntheme = 'default' # for now\n");
    let mut menu = home.start("snake");
    let dark = paper(&menu);
    menu.choose("Settings").wait_for("SETTINGS").send(key::RIGHT).wait_for("light");
    let light = paper(&menu);
    menu.quit();
    assert_ne!(light, dark);
    assert_eq!(home.read("config.toml"), "# mine\ntheme = \"light\" # for now\n");
    assert_eq!(paper(&home.start("maze")), light, "all games share it");
    assert_eq!(paper(&home.start("maze --theme default")), dark, "a flag beats it");
    assert_eq!(paper(&home.command("maze").env("NO_COLOR", "1").start()), Color::Default);
}

#[test]
fn a_key_can_be_set_in_the_least_window() {
    let home = home();
    let mut menu = home.command("maze").size(32, 12).start();
    menu.choose("Settings").wait_for("SETTINGS").choose("Keys").choose("right").wait_for("press a key");
    menu.send("e").wait_for("e l").quit();
    assert!(home.read("config.toml").contains("right = [\"e\", \"l\"]"));
    home.start("maze way.toml").send("eddde e").wait_for("PAUSED").send("pe").wait_for("3 steps");
}

#[test]
fn a_mistake_names_its_line_and_the_rest_applies() {
    let home = home();
    home.write("config.toml", "theme = light\nbell = true\n[keys]\nright = ['e'\nquit = 'z'\n");
    let mut game = home.start("maze way.toml");
    game.wait_for("line 1").send("ddd").wait_until("the bell", |screen| screen.bells() == 1);
    game.send("z").ends_with(0);
    assert_eq!([1, 2, 4].map(|line| times_said(&game, &format!("config.toml, line {line}:"))), [1, 0, 1]);
}

#[test]
fn the_menu_remembers_its_choices() {
    let home = Home::new();
    let mut menu = home.start("pacman");
    menu.send(key::RIGHT)
        .wait_for("Random maze")
        .select("Difficulty")
        .send(key::RIGHT)
        .wait_for("easy")
        .quit();
    home.start("pacman classic").quit();
    home.start("pacman").wait_for("‹ Random maze ›").wait_for("‹ easy ›");
}

#[test]
fn settings_in_utf16_are_read_and_can_be_changed() {
    let home = home();
    let text = "\u{feff}name = 'Zoë'\r\n";
    home.write("config.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    home.start("maze").choose("Settings").wait_for("Zoë").choose("Bell").quit();
    assert_eq!(home.read("config.toml").lines().collect::<Vec<_>>(), ["name = 'Zoë'", "bell = true"]);
}
