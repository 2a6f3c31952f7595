//! What is sent to the terminal: how much, in which colours, and with which glyphs.

use std::collections::BTreeSet;

use grid_arcade_tests::{Color, Command, GAMES, Home, Screen, Session, key};

use crate::{Panel, ROOM, furnished_home, maze_file};

#[test]
#[cfg(unix)]
fn play_never_clears_the_screen_and_sends_only_what_changed() {
    let home = Home::new();
    let mut game = home.start("pacman tutorial");
    let first_frame = game.output().len();
    for score in 1..=4 {
        let before = game.output().len();
        let sent = game.send(key::UP).wait_for_figure("SCORE", score).output().len() - before;
        assert!(sent * 4 < first_frame, "{sent} bytes for a step, and {first_frame} for the whole screen");
    }
    let in_play = String::from_utf8_lossy(&game.output()[first_frame..]).into_owned();
    for clear in ["\x1b[J", "\x1b[0J", "\x1b[2J", "\x1b[3J", "\x1bc"] {
        assert!(!in_play.contains(clear), "{clear:?} was sent");
    }
}

#[test]
#[cfg(unix)]
fn nothing_is_sent_in_a_menu_or_a_pause() {
    let home = furnished_home();
    let (menu, mut paused) = (home.start("pacman"), home.start("snake endless.toml"));
    paused.send("\rp").wait_for("PAUSED");
    for mut session in [menu, paused] {
        let sent = session.output().len();
        assert_eq!(session.watch(crate::A_WHILE).output().len(), sent);
    }
}

#[test]
fn a_text_cell_is_two_columns_by_one_row() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml --ascii");
    let (column, row) = game.screen().find("@").unwrap();
    game.send(key::arrows("RD")).wait_for_figure("STEPS", 2);
    assert_eq!(game.screen().find("@"), Some((column + 2, row + 1)));
}

/// Shows `check` the menu, the pause and the help of each game, as `adjust` starts it.
fn tour(adjust: impl Fn(Command) -> Command, check: impl Fn(&Session)) {
    for game in GAMES {
        let home = Home::new();
        let mut session = adjust(home.command(game)).start();
        check(&session);
        check(session.send(key::ENTER.to_owned() + key::RIGHT + "p").wait_for("PAUSED"));
        check(session.send("?").wait_for("hjkl"));
    }
}

#[test]
fn text_sets_both_colours_or_neither_so_a_light_theme_cannot_hide_it() {
    tour(
        |command| command,
        |session| {
            for cell in session.screen().cells().filter(|cell| !cell.contents().trim().is_empty()) {
                let [fg, bg] = [cell.fgcolor(), cell.bgcolor()].map(|color| color == Color::Default);
                assert_eq!(fg, bg, "{cell:?} in {session:?}");
            }
        },
    );
}

fn colours(screen: &Screen) -> impl Iterator<Item = Color> {
    screen.cells().flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).filter(|&color| color != Color::Default)
}

#[test]
#[cfg(unix)]
fn colours_step_down_to_what_the_terminal_has() {
    for (term, expected) in [("xterm-256color", 16..=255), ("linux", 7..=15)] {
        tour(
            |command| command.env("COLORTERM", "").env("TERM", term),
            |session| {
                let index = |color| if let Color::Idx(index) = color { index } else { panic!("{color:?}") };
                let highest = colours(session.screen()).map(index).max().unwrap();
                assert!(expected.contains(&highest), "colour {highest} with TERM={term}");
            },
        );
    }
}

#[test]
fn no_color_sends_no_colour() {
    tour(
        |command| command.env("NO_COLOR", "1"),
        |session| assert_eq!(colours(session.screen()).next(), None),
    );
}

#[test]
fn ascii_sends_only_ascii() {
    tour(|command| command.arg("--ascii"), |session| assert!(session.output().is_ascii(), "{session:?}"));
}

/// The command `line` without colour, and in ASCII.
fn by_glyph(home: &Home, line: &str) -> [Session; 2] {
    [home.command(line).env("NO_COLOR", "1").start(), home.command(line).arg("--ascii").start()]
}

/// The two columns of the cell (`x`, `y`) of a maze whose top row is all wall.
fn glyphs(screen: &Screen, (x, y): (u16, u16)) -> String {
    let (column, row) = ["╭─", "+-", "██", "##"].iter().find_map(|corner| screen.find(corner)).unwrap();
    (0..2).map(|shift| format!("{:1}", screen.cell(column + 2 * x + shift, row + y).contents())).collect()
}

#[track_caller]
fn assert_all_differ(pieces: &[String], session: &Session) {
    assert_eq!(pieces.iter().collect::<BTreeSet<_>>().len(), pieces.len(), "{pieces:?} in {session:?}");
}

#[test]
fn every_piece_of_pacman_and_each_state_of_a_ghost_has_its_own_glyph() {
    let map = "##################\n#P o  .  #G#G#G#G#\n##################";
    let home = Home::new();
    home.write("own.toml", maze_file(map, "[pacman]\nmode = 'turns'"));
    for mut game in by_glyph(&home, "pacman own.toml") {
        let mut pieces: Vec<_> =
            [0, 1, 3, 4, 6, 10, 12, 14, 16].map(|x| glyphs(game.screen(), (x, 1))).into();
        let ghost = |game: &Session| glyphs(game.screen(), (10, 1));
        game.send(key::arrows("RR")).wait_until("fright", |screen| glyphs(screen, (10, 1)) != pieces[5]);
        let frightened = ghost(&game);
        for step in [key::LEFT, key::RIGHT].iter().cycle().take(200) {
            if ghost(game.send(step).wait_for_change()) != frightened {
                break;
            }
        }
        pieces.extend([frightened, ghost(&game)]);
        assert_all_differ(&pieces, &game);
    }
}

#[test]
fn every_piece_of_snake_has_its_own_glyph() {
    let map = "############\n#..P.......#\n#..........#\n#.......P..#\n#..........#\n############";
    let home = Home::new();
    home.write("own.toml", maze_file(map, "[snake]\nlength = 3\nstep_ms = 5000\ncountdown = 0"));
    let start =
        home.run("snake sim own.toml --players 2 --seed 1 --moves . --ticks 0 --json").succeeds().json();
    let food = [0, 1].map(|axis| start["food"][axis].as_u64().unwrap() as u16).into();
    let floor = if food == (1, 4) { (2, 4) } else { (1, 4) };
    for game in by_glyph(&home, "snake own.toml --players 2 --seed 1") {
        let (wall, heads, bodies) = ((0, 1), [(3, 1), (8, 3)], [(2, 1), (9, 3)]);
        let cells = [&[wall, floor, food][..], &heads, &bodies].concat();
        assert_all_differ(&cells.iter().map(|&cell| glyphs(game.screen(), cell)).collect::<Vec<_>>(), &game);
    }
}

#[test]
fn every_piece_of_maze_has_its_own_glyph() {
    let home = Home::new();
    home.write("own.toml", maze_file("###########\n#P    E#G##\n###########", ""));
    for mut game in by_glyph(&home, "maze own.toml") {
        game.send(key::RIGHT).wait_for_figure("STEPS", 1);
        let floor = glyphs(game.screen(), (3, 1));
        game.send(key::TAB).wait_for("HELPED");
        let mut pieces: Vec<_> = [0, 1, 2, 3, 6, 8].map(|x| glyphs(game.screen(), (x, 1))).into();
        pieces.push(floor);
        assert_all_differ(&pieces, &game);
    }
}

#[test]
fn the_window_has_the_games_title_until_it_ends() {
    for (game, title) in GAMES.into_iter().zip(["Pac-Man", "Snake", "Maze"]) {
        let home = Home::new();
        home.start(game).wait_until("the title", |screen| screen.title() == title).quit();
    }
}

#[test]
fn escape_codes_in_a_mazes_name_stay_plain_text() {
    let home = Home::new();
    let codes = r"\u001b]0;new\u0007\u001b[41m\u009b2J\u202e";
    home.write("mazes/odd.toml", maze_file(ROOM, &format!("name = \"Odd{codes}\"\nauthor = \"{codes}\"")));
    let mut game = home.command("maze odd").env("NO_COLOR", "1").start();
    game.wait_for("Odd").send(key::ESC).wait_for("Exit").wait_for("Odd");
    assert_eq!((game.screen().title(), game.screen().bells()), ("Maze", 0));
    assert_eq!(colours(game.screen()).next(), None);
    assert!(!String::from_utf8_lossy(game.quit().output()).contains(['\u{9b}', '\u{202e}']));
}
