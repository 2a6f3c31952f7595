//! Each mistake in a TOML file is told with its place, its cause and its fix.

use crate::{assert_problems, refusal};

#[test]
fn one_run_finds_them_all_in_the_order_of_the_file() {
    let file = "nmae = 'A'\nmap = '''\n  #p#\n  #?#\n'''\n[pacman]\nlives = 0\nmode = turns\nghosts = ['inky', 'clide']\n";
    let expected = [
        (1, 1, "did you mean `name`?"),
        (3, 4, "did you mean `P` (player)?"),
        (4, 4, "unknown tile `?`"),
        (7, 9, "from 1 to 99"),
        (8, 8, "put text in quotes"),
        (9, 19, "did you mean `clyde`?"),
    ];
    assert_problems(&refusal(file), &expected);
}

#[test]
fn fifty_are_listed_and_the_rest_counted() {
    let problems = refusal(format!("bad = 1\nmap = '{}'\nworse = 2", ('а'..).take(70).collect::<String>()));
    assert_eq!((problems.iter().count(), problems.unlisted()), (50, 22));
}

#[test]
fn a_key_in_the_wrong_place_is_sent_home() {
    let cases = [
        ("map = 'P'\nlives = 3", 2, "`lives` belongs under `[pacman]`"),
        ("map = 'P'\n[snake]\nlives = 3", 3, "`lives` belongs under `[pacman]`"),
        ("map = 'P'\n[snake]\nlivs = 3", 3, "did you mean `lives`? It belongs under `[pacman]`"),
        ("map = 'P'\nghosts = ['inky']", 2, "under `[pacman]` or under `[maze]`"),
        ("[pacman]\nmap = 'P'", 2, "`map` belongs at the top of the file"),
        ("[legend]\nH = 'wall'\nmap = 'HPH'", 3, "`map` is below `[legend]`"),
        ("map = 'P'\n[maze]\nformat = 1", 3, "`format` belongs at the top"),
        ("map = 'P'\n[legend]\nwrap = false", 3, "`wrap` belongs at the top"),
        ("map = 'P'\npacman = 3", 2, "is a section"),
        ("map = 'P'\n[snake]\nzzzzzzzz = 1", 3, "the keys here are"),
    ];
    for (file, line, words) in cases {
        assert_problems(&refusal(file), &[(line, 1, words)]);
    }
    assert_problems(&refusal("map = 'P'\n[pakman]\nlives = 3"), &[(2, 2, "did you mean `[pacman]`?")]);
}

#[test]
fn a_value_of_the_wrong_kind_is_refused() {
    let cases = [
        ("wrap = 1", 8, "true or false"),
        ("name = true", 8, "text in quotes"),
        ("format = 0", 10, "`format = 1`"),
        ("pacman.lives = 2.5", 16, "whole number"),
        ("pacman.lives = nan", 16, "whole number"),
        ("pacman.lives = 99999999999999999999", 16, "from 1 to 99"),
        ("pacman.ghosts = []", 17, "one or more"),
        ("pacman.ghosts = [1]", 17, "one or more"),
        ("MAP = 'P'", 1, "given twice"),
    ];
    for (line, column, words) in cases {
        assert_problems(&refusal(format!("map = 'P'\n{line}")), &[(2, column, words)]);
    }
}

#[test]
fn a_newer_format_is_the_only_problem() {
    assert_problems(&refusal("portals = 2\nformat = 2\nmap = '?'"), &[(2, 10, "newer than ours")]);
}

#[test]
fn a_faulty_legend_does_not_blame_the_map() {
    let file = "map = 'H迷'\n[legend]\nH = 'wal'\n'迷' = 'dot'\nwall = '#'\n";
    let expected =
        [(3, 5, "did you mean `wall`?"), (4, 1, "not one column wide"), (5, 1, "not one character")];
    assert_problems(&refusal(file), &expected);
}

#[test]
fn broken_toml_is_never_taken_for_a_picture() {
    let cases = [
        ("map = '''\n###\n#P#\n", 1, 7, "never closed"),
        ("map =\n###\n#P#\n###\n", 1, 6, "write `map = '''`"),
        ("name = \"A\"\n###\n#P#\n###\n", 1, 1, "no `map`"),
        ("[pacman]\n###\n#P#\n###\n", 1, 1, "no `map`"),
        ("name: A\nmap = 'P'", 1, 5, "`key = value`"),
        ("name = “A”\nmap = 'P'", 1, 8, "straight quotes"),
        ("map = 'P'\n[legend]\n* = 'dot'", 3, 1, "put the character in quotes"),
        ("map = 'P'\nwrap = true\nwrap = false", 3, 1, "each key and each section once"),
        ("map = \"\"\"\n#\\#\n\"\"\"", 2, 3, "backslash"),
        ("map = \"\"\"\n##\\\n#P#\n\"\"\"", 2, 3, "joins it to the next"),
        ("map = '''\n\n'''", 1, 7, "empty"),
        ("map = ['##', 1]", 1, 14, "a list of rows"),
    ];
    for (file, line, column, words) in cases {
        assert_problems(&refusal(file), &[(line, column, words)]);
    }
}

#[test]
fn a_tab_is_named() {
    assert_problems(&refusal("map = '''\n#####\n#P\t#\n'''"), &[(3, 3, "a tab inside a row")]);
    assert_problems(
        &refusal("map = '''\n    ###\n\t#P#\n'''"),
        &[(3, 1, "indent every row in the same way")],
    );
}

#[test]
fn a_cell_is_found_behind_escapes_and_in_arrays() {
    let cases = [
        ("map = \"##\\n#?\"", 1, 13),
        ("map = \"\\u0023\\x23\\U00000023?\"", 1, 28),
        ("map = \"\"\"\\\n\\u000A  ##\r\n  \\u0023?\n\"\"\"", 3, 9),
        ("map = ['##', \"\\u0023?\"]", 1, 21),
        ("map = [\n  '##', # é\n  '#?',\n]", 3, 5),
        ("map\u{a0}=\u{a0}'''#?\n##'''", 1, 11),
    ];
    for (file, line, column) in cases {
        assert_problems(&refusal(file), &[(line, column, "unknown tile `?`")]);
    }
}

#[test]
fn messages_hold_no_control_codes_and_stay_short() {
    let long = "x".repeat(900);
    let files = [
        "map = \"#\\e\\u009b\\u202e\"".to_owned(),
        "map = 'P'\n\"\\e[2J\" = 1\ncolor = \"\\e[2J\"\n[legend]\n\"\\e\" = \"\\e[2J\"\n[\"\\e\"]".to_owned(),
        "map = 'P'\n\x1b[2J\u{202e}".to_owned(),
        "1,1,1\n1,\x1b7,1\n".to_owned(),
        format!("map = 'P'\n{long} = 1\nwrap = '{long}'\n[legend]\n{long} = 'dot'"),
    ];
    for file in files {
        for problem in refusal(file).iter().map(ToString::to_string) {
            assert_eq!(grid_core::text::plain(&problem, 300), problem);
        }
    }
}
