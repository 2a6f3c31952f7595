//! The editor in the real programs.

use grid_arcade_tests::key::{self, Button, ENTER, ESC, arrows};
use grid_arcade_tests::{GAMES, Home, Session};

const HALL: &str =
    "# Mine\nmap = '''\nHHHHHH\nHP..EH\nH    H\nH    H\nHHHHHH\n'''\n\n[legend]\nH = \"wall\"\n";
/// With a wall where the cursor starts.
const HALL_WITH_PILLAR: &str = "H H  H";

fn picture(home: &Home, maze: &str) -> Vec<String> {
    let shown = home.run(&format!("maze show {maze}")).succeeds();
    shown.stdout.lines().map(str::to_owned).collect()
}

fn click_on(editor: &mut Session, text: &str) {
    let (column, row) = editor.wait_for(text).screen().find(text).unwrap();
    editor.send(Button::Left.click(column, row));
}

fn with_a_change(home: &Home) -> Session {
    home.write("hall.toml", HALL);
    let mut editor = home.start("maze edit hall.toml");
    editor.send(" ").wait_for("hall.toml *");
    editor
}

#[test]
fn a_maze_drawn_with_keys_is_saved_played_and_won() {
    let home = Home::new();
    let mut editor = home.start("pacman");
    editor.choose("Editor").wait_for("An empty board").send(ENTER).wait_for("25 x 17");
    editor.send("z7\t5\r").wait_for("7 x 5");
    editor.send("p").wait_for("Not playable yet: the maze has no dots");
    editor.send(format!("l {} 5{} .", arrows("RR"), arrows("ULLL"))).wait_for("Added 11 dots");
    editor
        .send("t")
        .wait_for("SETUP")
        .send(arrows("DDDDDDDR"))
        .wait_for("turns")
        .send(ENTER)
        .wait_for("Ready to play");
    editor.send("s").wait_for("SAVE AS").send("The Ring\r").wait_for("pacman the-ring");
    assert_eq!(picture(&home, "the-ring"), ["#######", "#P....#", "#.###.#", "#.....#", "#######"]);

    editor.send("p").wait_for("TRIAL").send(arrows("RRRRDDLLLLU")).wait_for("WIN");
    editor.send(ESC).wait_for("1,1 in 7 x 5").quit();
    assert_eq!(home.run("pacman scores --json").succeeds().stdout, "", "a trial leaves no score");
    assert_eq!(home.run("pacman sim the-ring --moves R4D2L4U --json").json()["outcome"], "won");
}

#[test]
fn a_maze_drawn_with_the_mouse_is_saved_played_and_won() {
    let home = Home::new();
    let mut editor = home.start("maze edit new.toml");
    // The way out starts just below the player.
    let (left, top) = editor.wait_for("25 x 17").screen().find("↓").map(|(x, y)| (x, y - 1)).unwrap();
    let at = |x: u16, y: u16| (left + 2 * x - 2, top + y - 1);
    let drag = |button: Button, from: (u16, u16), to: (u16, u16)| {
        button.press(from.0, from.1) + &button.drag(to.0, to.1) + &button.release(to.0, to.1)
    };
    click_on(&mut editor, "block");
    editor.send(drag(Button::Left, at(2, 1), at(23, 14))).wait_for("23,14 in");
    click_on(&mut editor, "pen");
    editor.send(drag(Button::Left, at(1, 8), at(1, 8))).wait_for("this exit is unreachable");
    editor.send(drag(Button::Right, at(2, 7), at(2, 9))).wait_for("Ready to play");
    click_on(&mut editor, "save");
    editor.wait_for("Saved to new.toml");
    let rows = picture(&home, "new.toml");
    let corner: Vec<&str> = rows[6..11].iter().map(|row| &row[..4]).collect();
    assert_eq!(corner, ["# ##", "#  #", "## #", "#  #", "# ##"]);

    click_on(&mut editor, "p play");
    editor
        .wait_for("TRIAL")
        .send(arrows(&format!("DDDDDDRDDLDDDDDD{}", "R".repeat(22))))
        .wait_for("play again");
    assert!(editor.screen().contains("38 steps"), "{}", editor.screen().text());
    editor.send(ESC).wait_for("2,9 in").quit();
}

#[test]
fn an_unfinished_maze_is_saved_and_opened_again() {
    let home = Home::new();
    home.start("pacman edit draft").send(" s").wait_for("Saved, unfinished").quit();
    home.run("pacman check draft").exits(1).says("no dots");
    home.start("pacman edit draft").send(key::RIGHT).wait_for("the maze has no dots").quit();
    assert!(picture(&home, "mazes/draft.toml")[2].starts_with("# # "));
}

#[test]
fn every_game_edits_a_copy_of_a_built_in_maze_and_a_generated_one() {
    for game in GAMES {
        let home = Home::new();
        let listed = home.run(&format!("{game} list --json")).json_lines();
        let name = listed.iter().find(|maze| maze["levels"].is_null()).unwrap()["name"].as_str().unwrap();
        let mut editor = home.start(&format!("{game} edit {name}"));
        editor.send("s").wait_for("SAVE AS").send(format!("{name}\r")).wait_for("is built in");
        editor.send(key::ctrl('u') + "copy\r").wait_for("Saved.");
        editor
            .send(format!("n{}{ENTER}", key::DOWN))
            .wait_for("Untitled")
            .send("s")
            .wait_for("SAVE AS")
            .send("made\r")
            .wait_for(" made`");
        editor.quit();
        assert_eq!(
            home.run(&format!("{game} show copy")).stdout,
            home.run(&format!("{game} show {name}")).stdout
        );
        home.run(&format!("{game} check made")).succeeds();
    }
}

#[test]
fn leaving_asks_first() {
    let home = Home::new();
    let mut editor = with_a_change(&home);
    editor.send("q").wait_for("SAVE FIRST?").send("k").wait_for_no("SAVE FIRST?");
    editor.send(ESC).wait_for("SAVE FIRST?").send("!").ends_with(0);
    assert_eq!(home.read("hall.toml"), HALL);
    assert!(!home.path().join("recovery").exists());

    with_a_change(&home).send("p").wait_for("TRIAL").send("q").wait_for("SAVE FIRST?").send("s").ends_with(0);
    assert_eq!(home.read("hall.toml"), HALL.replacen("H    H", HALL_WITH_PILLAR, 1));
}

#[test]
fn a_file_that_changed_meanwhile_is_asked_about() {
    let home = Home::new();
    let mut editor = with_a_change(&home);
    let theirs = format!("name = 'Theirs'\n{HALL}");
    home.write("hall.toml", &theirs);
    editor.send("s").wait_for("HAS CHANGED").send("l").wait_for("Theirs");
    assert_eq!(home.read("hall.toml"), theirs);
    editor.send("us").wait_for("HAS CHANGED").send("o").wait_for("Saved").quit();
    assert!(home.read("hall.toml").contains(HALL_WITH_PILLAR));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let home = Home::new();
    let mut editor = home.start("snake edit missing/board.toml");
    editor.send(" qs").wait_for("NOT SAVED").wait_for("cannot write missing/board.toml");
    editor.send("a").wait_for("SAVE AS").send("./board.toml\r").ends_with(0);
    assert!(picture(&home, "board.toml")[2].starts_with("# # "));
}

#[test]
fn an_import_is_saved_as_a_copy() {
    let (home, table) = (Home::new(), "1,1,1,1\n1,x,y,1\n1,0,0,1\n1,1,1,1\n");
    home.write("old.txt", table);
    let mut editor = home.start("maze edit old.txt");
    editor.wait_for("Imported").send(" s./old.txt\r").wait_for("NOT SAVED");
    editor.send("a\r").wait_for("`maze old` plays it").quit();
    assert_eq!(home.read("old.txt"), table);
    assert_eq!(picture(&home, "mazes/old.toml"), ["####", "#PE#", "# ##", "####"]);
}

#[test]
fn an_unreadable_file_is_reported_before_the_terminal_is_taken() {
    let home = Home::new();
    home.write("bad.toml", "map = '''\n#P?#\n'''\n");
    let mut editor = home.command("pacman edit bad.toml").spawn();
    editor.ends_with(1);
    assert!(editor.screen().contains("bad.toml:2:3"), "{}", editor.screen().text());
    assert!(!String::from_utf8_lossy(editor.output()).contains("\x1b[?1049h"));
}

#[cfg(unix)]
#[test]
fn work_that_was_cut_short_is_offered_at_the_next_start() {
    let endings: [fn(&mut Session) -> &mut Session; 3] = [
        |editor| editor.signal(grid_arcade_tests::Signal::TERM),
        |editor| editor.send("p").wait_for("TRIAL").send(key::ctrl('c')),
        Session::hang_up,
    ];
    for end in endings {
        let home = Home::new();
        end(&mut with_a_change(&home)).wait_for_exit();
        assert_eq!(home.read("hall.toml"), HALL);
        home.start("maze edit").wait_for("UNSAVED WORK").send("l").wait_for("An empty board").quit();

        let mut menu = home.start("maze");
        menu.wait_for("work to recover").choose("Editor").wait_for("UNSAVED WORK");
        menu.send("r").wait_for("Recovered").send("s").wait_for("Saved");
        menu.send(ESC).wait_for("Exit").wait_for_no("work to recover").quit();
        assert_eq!(home.read("hall.toml"), HALL.replacen("H    H", HALL_WITH_PILLAR, 1));
    }
}

#[test]
fn an_idle_editor_sends_nothing() {
    let home = Home::new();
    let mut editor = with_a_change(&home);
    let sent = editor.watch(std::time::Duration::from_millis(200)).output().len();
    assert_eq!(editor.watch(std::time::Duration::from_millis(600)).output().len(), sent);
}

#[test]
fn par_and_the_obstacle_follow_each_stroke() {
    let home = Home::new();
    home.write("lane.toml", "map = '''\n########\n########\n#P    E#\n########\n'''\n");
    let mut editor = home.start("maze edit lane.toml");
    editor.send("d").wait_for("Par 5").send(format!("0 {} ", arrows("R"))).wait_for("Par 3");
    editor.send(format!("8{} ", arrows("R"))).wait_for("the red lock has no key");
    editor.send(format!("7{} ", arrows("R"))).wait_for("the red key is behind the red lock");
}

#[test]
fn an_import_opens_with_the_ends_that_play_would_pick() {
    let home = Home::new();
    home.write("gaps.txt", "# ###\n#   #\n### #\n");
    let mut editor = home.start("maze edit gaps.txt");
    editor.wait_for("Imported: the file has no start").send("p").wait_for("STEPS").quit();
}

#[test]
fn a_file_that_was_opened_with_a_legend_keeps_its_comments_and_gains_that_legend() {
    let home = Home::new();
    let (plain, _) = HALL.split_once("\n[legend]").unwrap();
    home.write("hall.toml", plain);
    home.start("maze edit hall.toml --legend H=wall").send(" s").wait_for("Saved").quit();
    assert_eq!(home.read("hall.toml"), HALL.replacen("H    H", HALL_WITH_PILLAR, 1));
}

#[test]
fn a_new_level_has_the_settings_at_the_top_of_its_pack() {
    let (home, pack) =
        (Home::new(), "author = 'Me'\n[maze]\nfog = true\npar = 50\n[[level]]\nmap = '#PE#'\n");
    home.write("pack.toml", pack);
    let mut editor = home.start("maze edit pack.toml");
    editor.choose("A new level").send("t").wait_for("SETUP").wait_for("Me").send(ENTER).wait_for_no("SETUP");
    editor.send(" s").wait_for("Saved").quit();
    let saved = home.read("pack.toml");
    let added = saved.strip_prefix(pack).unwrap();
    assert!(added.starts_with("\n[[level]]\nmap = ") && added.matches('=').count() == 1, "{added}");
}

#[test]
fn a_level_that_has_moved_in_its_pack_is_overwritten_there() {
    let (home, first) = (Home::new(), "[[level]]\nmap = '#PE#'\n");
    let pack = format!("[[level]]\n{}", HALL.replace("[legend]", "[level.legend]"));
    home.write("pack.toml", &pack);
    let mut editor = home.start("maze edit pack.toml --level 1");
    home.write("pack.toml", format!("{first}{pack}"));
    editor.send(" s").wait_for("HAS CHANGED").send("o").wait_for("Saved").wait_for("Level 2").quit();
    assert_eq!(home.read("pack.toml"), format!("{first}{}", pack.replacen("H    H", HALL_WITH_PILLAR, 1)));
}
