//! A message points at the mistake, and at nothing else.

use std::path::Path;

use grid_arcade_tests::{Home, Value};

fn check(game: &str, file: &str, flags: &str) -> Value {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/faults").join(file);
    Home::new().command(&format!("{game} check --json {flags}")).arg(path).run().json()
}

fn check_map(game: &str, map: &str) -> Value {
    let file = format!("map = \"\"\"\n{map}\n\"\"\"");
    Home::new().command(&format!("{game} check --json -")).stdin(file).run().json()
}

/// Each problem or warning as its line, its cause and its fix.
fn findings(report: &Value) -> Vec<String> {
    let all = ["problems", "warnings"].into_iter().flat_map(|list| report[list].as_array().unwrap());
    all.map(|it| {
        format!("{}: {} / {}", it["line"], it["message"].as_str().unwrap(), it["help"].as_str().unwrap_or(""))
    })
    .collect()
}

#[test]
fn each_file_gets_one_message_that_names_its_cause() {
    let cases = [
        ("pacman", "long-row.toml", "34: this row has 29 cells, and most others have 28"),
        ("pacman", "short-row.toml", "10: this row is one cell shorter"),
        ("pacman", "curly-quotes.toml", "10: this line has curly quotes"),
        ("pacman", "rich-text.toml", "1: this is rich text"),
        ("snake", "dead-end.toml", "8: food can land in this dead end"),
        ("maze", "cell-sides.csv", "1: this is a list of each cell's walls"),
        ("maze", "side-bits.csv", "1: this is a list of each cell's walls"),
        ("snake", "settings-snake.txt", "1: this is a list of settings with no board"),
    ];
    for (game, file, start) in cases {
        let found = findings(&check(game, file, ""));
        assert!(
            found.len() == 1 && found[0].starts_with(start) && !found[0].contains("--legend"),
            "{file}: {found:?}"
        );
    }
}

#[test]
fn an_unknown_tile_is_answered_with_the_tiles_of_this_game() {
    let found = findings(&check("maze", "k-for-key.toml", ""));
    assert!(
        found[0].contains("did you mean `r` (key-red)") && found[1].contains("did you mean `R` (lock-red)"),
        "{found:?}"
    );
    assert!(
        found[0].contains("`r n b y` (key), `R N B Y` (lock)") && !found[0].contains("pellet"),
        "{found:?}"
    );
    assert!(!findings(&check("pacman", "k-for-key.toml", ""))[0].contains("key"));

    assert!(findings(&check_map("maze", "#PgNE#"))[0].contains("did you mean `n` (key-green)"));
    assert!(findings(&check_map("pacman", "#P.g#"))[0].contains("did you mean `G` (ghost)"));
    assert!(findings(&check_map("maze", "#E#\n#^#\n#P#"))[0].contains("did you mean `A` (one-way-up)"));
}

#[test]
fn the_legend_that_is_offered_can_work() {
    assert!(findings(&check("pacman", "dots-are-blank.txt", ""))[0].ends_with("'x=wall,*=?,8=?,.=?,o=?'"));
    let report = check("pacman", "dots-are-blank.txt", "--legend x=wall,*=dot,8=pellet,.=floor,o=floor");
    assert_eq!((&report["dots"], &report["pellets"]), (&7.into(), &2.into()));
}

#[test]
fn what_is_needless_or_missing_is_said() {
    let notes = |game, map| check_map(game, map)["notes"].to_string();
    assert!(notes("maze", "#rP E#\n##R###").contains("does not need the red key"));
    assert!(notes("maze", "#rP RE#\n##R####").contains("does not need the red lock at"));
    assert_eq!(notes("maze", "#rP RE#"), "[]");
    assert!(notes("pacman", "#P..#").contains("no ghost"));
}

#[test]
fn the_moves_of_a_solution_are_given_only_when_asked_for() {
    let home = Home::new();
    home.write("key.toml", "map = '#rP RE#'");
    assert!(!home.run("maze check key.toml").succeeds().prints("Par 5").stdout.contains("LRRRR"));
    home.run("maze check key.toml --solution").prints("Par 5: LRRRR");
    assert_eq!(home.run("maze check key.toml --json").json()["solutions"][0]["moves"], "LRRRR");
}
