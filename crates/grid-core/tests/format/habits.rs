//! Files as people write them. Those in `inputs` are our own, each of a kind that is common in public repositories.

use std::path::Path;

use grid_core::format::{self, Document, Format, Legend};
use grid_core::games::{maze::Escape, pacman::Pacman, snake::Snake};
use grid_core::path::Distances;
use grid_core::{Game, Pos, Tile};

use crate::{assert_problems, open, picture, refusal};

fn input(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format/inputs").join(name)).unwrap()
}

#[track_caller]
fn with_legend(file: impl AsRef<[u8]>, legend: &str) -> Document {
    format::read_with(file.as_ref(), &legend.parse().unwrap()).unwrap_or_else(|problems| panic!("{problems}"))
}

/// The size, the ends and the length of a shortest way, and then all that was said.
pub fn solved(document: &Document) -> (String, String) {
    let (ready, notes) = document.with_missing_markers(true);
    let maze = ready.maze();
    let (start, exit) = (maze.start().unwrap(), maze.goals().next().unwrap());
    let length =
        Distances::to(maze.map(), [exit]).get(start).map_or("none".to_owned(), |steps| steps.to_string());
    let (width, height) = (maze.width(), maze.height());
    let result = format!("{width} x {height}, {},{} to {},{}: {length}", start.x, start.y, exit.x, exit.y);
    (result, notes.join("\n") + &ready.check(Escape::check).to_string())
}

const SNAKY: &str = "9 x 7, 1,1 to 7,5: 22";
const GAPS: &str = "9 x 7, 3,0 to 3,6: 10";

#[track_caller]
fn assert_solved(document: &Document, expected: &str, words: &str, name: &str) {
    let (result, said) = solved(document);
    assert_eq!(result, expected, "{name}");
    assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{name}: {said}");
}

#[test]
fn each_kind_is_solved_and_every_guess_is_said_however_it_was_saved() {
    let cases = [
        ("spaced-se.txt", "", SNAKY, ""),
        ("spaced-f.txt", "", "9 x 7, 0,1 to 7,5: 23", "no start: using (0, 1), a gap"),
        ("spaced-dash.txt", "", GAPS, "`-` was read as floor"),
        ("gaps.txt", "", GAPS, "no exit: using (3, 6), a gap"),
        ("dash-floor.txt", "", "5 x 3, 0,0 to 4,0: 8", "`-` was read as floor"),
        ("one-is-path.txt", "1=floor,0=wall", "6 x 4, 0,0 to 5,3: 12", "no start: using (0, 0)"),
        ("plus-no-start.txt", "", "9 x 7, 1,5 to 7,5: 14", "no start: using (1, 5)"),
        ("table-no-start.py", "", "4 x 3, 1,2 to 3,0: 4", "no start: using (1, 2)"),
        ("plus-pg.txt", "", SNAKY, ""),
        ("header-hash.txt", "", "5 x 3, 0,0 to 4,2: 6", ""),
        ("header-x.txt", "", SNAKY, ""),
        ("header-star.txt", "", SNAKY, "row first"),
        ("table-start-goal.txt", "", SNAKY, "column first"),
        ("one-line.json", "", SNAKY, "no start: using (1, 1)"),
        ("chars.py", "", SNAKY, ""),
        ("underscore.txt", "", SNAKY, "no exit: using (7, 5)"),
        ("table-codes.txt", "200=player,201=exit", SNAKY, ""),
        ("object.json", "2=player,3=exit", SNAKY, ""),
        ("object.json", "2=floor,3=floor", SNAKY, "column first"),
        ("star-zero.txt", "0=floor", "9 x 5, 0,0 to 8,4: 16", "`*` was read as wall"),
    ];
    for (name, legend, expected, words) in cases {
        let text = String::from_utf8(input(name)).unwrap();
        let each_line =
            |before: &str, after: &str| text.lines().map(|line| format!("{before}{line}{after}\n")).collect();
        let saved: [String; 9] = [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{}", text.trim_end()),
            format!("\n\n{text}\n\n"),
            format!("My first maze\n{text}"),
            each_line("", " "),
            each_line("   ", ""),
            text.replace(' ', "\u{a0}"),
        ];
        saved.iter().for_each(|file| assert_solved(&with_legend(file, legend), expected, words, file));
    }
}

#[test]
fn a_wall_in_doubt_comes_with_the_legend_for_the_reverse() {
    assert_problems(&refusal(input("one-is-path.txt")), &[(1, 1, "the legend `0=wall,1=floor`")]);
    assert_eq!(
        with_legend(input("one-is-path.txt"), "1=path").maze(),
        with_legend(input("one-is-path.txt"), "0=wall").maze()
    );
    assert!(open(input("one-line.json")).guesses().is_empty());
}

#[test]
fn unknown_symbols_get_one_error_with_a_legend_to_complete() {
    let cases = [
        ("table-codes.txt", 3, 3, "add the legend `200=?,201=?`"),
        ("object.json", 6, 8, "add the legend `2=?,3=?`"),
        ("star-zero.txt", 1, 1, "add the legend `*=wall,0=?`"),
        ("pac-x.txt", 2, 2, "add the legend `X=?`"),
        ("pac-digits.js", 3, 8, "add the legend `3=?,2=?,4=?`"),
    ];
    for (name, line, column, words) in cases {
        assert_problems(&refusal(input(name)), &[(line, column, words)]);
    }
    for (name, legend) in [("pac-x.txt", "X=pellet"), ("pac-digits.js", "2=dot, 3=pellet, 4=ghost, 0=player")]
    {
        let document = with_legend(input(name), legend);
        assert!(document.check(Pacman::check).is_empty(), "{name}");
        assert_eq!(document.maze().count(Tile::Pellet), 2);
    }
}

#[test]
fn a_refusal_names_what_it_found() {
    let files = [
        (input("room.tmx"), "a Tiled map"),
        (input("cells.json"), "JSON that lists the walls of each cell"),
        (input("hex.txt"), "hexadecimal"),
        (input("myman.txt"), "MyMan"),
        (b"\xff\xd8\xff\xe0".to_vec(), "JPEG"),
        (b"<svg></svg>".to_vec(), "SVG"),
        (b"{\"name\": \"mine\", \"size\": 5}".to_vec(), "it is JSON"),
        (b"import random\n\nmap = make(5, 5)\nprint(map)".to_vec(), "it is a program"),
        (b"name: Yard\nwalls: many".to_vec(), "a list of settings"),
        (b"Name: Yard\nWalls: many".to_vec(), "YAML"),
        (b"Dear reader,\nthere is nothing here.".to_vec(), "it is text"),
        (
            (0..40).map(|node| format!("{} {}\n", node / 2, node * 7 % 41)).collect::<String>().into(),
            "list of numbers",
        ),
    ];
    for (file, words) in files {
        let problems = refusal(file);
        assert_problems(&problems, &[(1, 1, words)]);
        assert!(!problems.to_string().contains("invalid TOML"));
    }
}

#[test]
fn a_file_that_is_not_utf8_is_refused_with_the_way_to_save_it() {
    for name in ["stray-byte.toml", "cyrillic-1251.toml"] {
        assert!(refusal(input(name)).to_string().contains("Save As and the encoding UTF-8"), "{name}");
    }
}

#[test]
fn an_nsnake_level_keeps_its_name_and_start() {
    let document = open(input("yard.nsnake"));
    let maze = document.maze();
    assert_eq!((maze.width(), maze.height(), maze.start()), (10, 5, Some(Pos::new(3, 2))));
    assert_eq!(
        (document.format(), maze.name(), maze.author()),
        (Format::Nsnake, Some("Small yard"), Some("Grid Arcade"))
    );
    assert!(document.check(Snake::check).is_empty());
    assert_problems(&refusal("name=A\nstart\n#@#"), &[(2, 1, "no `end`")]);
}

#[test]
fn one_maze_is_the_same_in_any_language() {
    let files = [
        "map = [[1,1,1,1,1],\n  [1,'S',0,'E',1],  # here\n  [1,1,1,1,1]]",
        "int[][] maze = {\n {1,1,1,1,1}, // top\n {1,'S',0,'E',1},\n {1,1,1,1,1}\n};",
        "[[1. 1. 1. 1. 1.]\n [1. x 0. y 1.]\n [1. 1. 1. 1. 1.]]",
        "{\"start\":[1,1],\"end\":[1,3],\"grid\":[[true,true,true,true,true],[true,false,false,false,true],[true,true,true,true,true]]}",
        "{\n\"grid\": [\n[\n1,\n1,\n1,\n1,\n1\n],\n[\n1,\n\"x\",\n0,\n\"y\",\n1\n],\n[\n1,\n1,\n1,\n1,\n1\n]\n]\n}",
        "const map = [\n  '#####',\n  '#S E#',\n  '#####',\n];\nexport default map;",
        "[\"\\u2588\\u2588\\u2588\\u2588\\u2588\", \"\\u2588S E\\u2588\", \"\\u2588\\u2588\\u2588\\u2588\\u2588\"]",
        "maze = [list(\"#####\"), list(\"#S E#\"), list(\"#####\")]",
        "[{\"row\": \"*****\"}, {\"row\": \"*S E*\"}, {\"row\": \"*****\"}]",
        "\"\"\"Finds the way.\"\"\"\nMAZE = \"\"\"\n#####\n#S E#\n#####\n\"\"\"\ndef solve(): pass",
        "[#, #, #, #, #]\n[#, S, 0, E, #]\n[#, #, #, #, #]",
        "3\t5\t\t\t\n#\t#\t#\t#\t#\n#\tS\t\tE\t#\n#\t#\t#\t#\t#",
        ",X,X,X,X,X,\n,X,S,,E,X,\n,X,X,X,X,X,",
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,x,0,y,1\n2,1,1,1,1,1",
        "5x3* o12\n*****\n*S E*\n*****",
        "3 5\n11111\n1s0e1\n11111",
        "% % % % %\n% P   E %\n% % % % %",
        "rows: 3\ncolumns: 5\nxxxxx\nxs ex\nxxxxx\nS is the start",
        "5 3\n2 2\n4 2\n#####\n#   #\n#####",
    ];
    for file in files {
        let document = with_legend(file, if file.starts_with("[#") { "0=floor" } else { "" });
        assert_eq!(format::to_picture(document.maze()), "#####\n#P E#\n#####\n", "{file}");
    }
}

#[test]
fn no_row_is_lost_for_its_symbols() {
    let ringed = with_legend("4 4 4 4 4\n4 2 1 0 4\n4 0 1 3 4\n4 4 4 4 4", "4=wall,2=start,3=goal,0=wall");
    assert_eq!(format::to_picture(ringed.maze()), "#####\n#P ##\n## E#\n#####\n");
    assert_eq!(picture("11111\n1...1\n1.1.1\n11111"), "#####\n#...#\n#.#.#\n#####\n");
    assert_eq!(picture("0000000\n0   0 0\n0 0   0\n0000000"), "#######\n#   # #\n# #   #\n#######\n");
    assert_eq!(picture("SFFFFW\nWWWFFW\nFFFFFG"), "P    #\n###  #\n     E\n");
    assert_eq!(picture("S X _ X\n_ _ _ _\n_ X G X"), "P# #\n    \n #E#\n");
    assert_eq!(
        format::to_picture(with_legend("3 4\nGOOX\nXXOX\nSOOX", "O=floor").maze()),
        "E  #\n## #\nP  #\n"
    );
}

#[test]
fn what_does_not_add_up_is_said() {
    let cases = [
        ("9 9\n#####\n#S E#\n#####", "not its size, 5 x 3"),
        ("3 5\n0 0\n9 9\n#####\n#   #\n#####", "were not used"),
        ("a = [[1,1,1],[1,x,y]]\nb = [[1,1,1],[1,y,x]]", "several blocks"),
        ("#####\n#P*E#\n#####", "`*` as gem"),
    ];
    for (file, words) in cases {
        assert!(open(file).guesses().to_string().contains(words), "{file}");
    }
}

#[test]
fn gaps_beat_a_conventional_start_only_where_an_exit_is_needed() {
    let table = open("1,0,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,0,1");
    assert_solved(&table, "5 x 4, 1,0 to 3,3: 5", "a gap", "table");
    let (ready, notes) = table.with_missing_markers(false);
    assert_eq!((ready.maze().start(), notes.len()), (Some(Pos::new(1, 2)), 1));
    assert_solved(&open("+  +--+\n|     |\n+--+  +"), "5 x 3, 1,0 to 3,2: 4", "a gap", "posts");
    assert_solved(&open("#####\n#S\n#####\n#####"), "5 x 4, 1,1 to 4,1: 3", "a gap", "stripped");
    assert!(!solved(&open("#####\n#\n# ###\n#\n#####")).1.contains("a gap"));
    assert_solved(&open("_  ______\n| |   | |\n|___|__ |"), "9 x 5, 1,0 to 7,4: 14", "a gap", "underscores");
}

#[test]
fn a_legend_is_read_as_it_is_typed() {
    let expected = [(",", Tile::Dot), ("=", Tile::Wall), (" ", Tile::Floor), ("-1", Tile::NoUp)];
    let expected =
        expected.into_iter().fold(Legend::new(), |legend, (symbol, tile)| legend.with(symbol, tile));
    assert_eq!(",=dot,==Wall, space = path, -1=no_up,".parse(), Ok(expected));
    let slips = [
        ("1", "pairs such as"),
        ("1=wal", "did you mean `wall`"),
        ("1=?", "the tiles are"),
        ("1=dot,1=wall", "two"),
        ("1,2=wall", "pairs"),
    ];
    for (typed, words) in slips {
        assert!(typed.parse::<Legend>().unwrap_err().to_string().contains(words), "{typed}");
    }
}

#[test]
fn a_legend_serves_every_format_but_a_files_own_wins() {
    let cases = [
        ("map = 'XH'\n[legend]\nH = 'wall'", "o#\n"),
        ("%%%\n%X%", "###\n#o#\n"),
        ("type octile\nheight 1\nwidth 2\nmap\nX@", "o#\n"),
        ("+---+---+\n| X | S |\n+---+---+", "#####\n#o#P#\n#####\n"),
        ("start\n#@X\nend", "#Po\n"),
    ];
    for (file, expected) in cases {
        assert_eq!(format::to_picture(with_legend(file, "X=pellet,H=dot").maze()), expected);
    }
}

const WINDING: [&str; 7] =
    ["#########", "#S  #   #", "### # # #", "#   # # #", "# ### # #", "#     #E#", "#########"];

/// Each row of [`WINDING`] with `1` and `0` for its walls and floor, and `between` its cells.
fn winding_digits(between: &str) -> Vec<String> {
    let cell = |c: char| c.to_string().replace('#', "1").replace(' ', "0");
    WINDING.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between)).collect()
}

#[test]
fn no_row_is_lost_to_what_shares_its_line() {
    let (spaced, commas) = (winding_digits(" "), winding_digits(", "));
    let with_notes = |notes: [&str; 7]| -> String {
        WINDING.iter().zip(notes).map(|(row, note)| format!("{row}{note}\n")).collect()
    };
    let files = [
        format!("maze = [{}];", spaced.join(";\n        ")),
        format!("maze = [{}];", spaced.join("; ")),
        format!("maze = [{}]", spaced.join("\n")),
        format!("int maze[63] = {{{}}};", commas.join(",\n  ")),
        format!(r#"{{"width": 9, "data": [{}]}}"#, commas.join(", ")),
        format!(r#"{{"layers": [{{"data": [{}], "tilewidth": 21, "width": 9}}]}}"#, commas.join(",")),
        format!("maze = []\nmaze.append([{}])", commas.join("])\nmaze.append([")),
        format!("String m = \"{}\";", WINDING.join("\\n\" +\n  \"")),
        with_notes(["  top row", "", "", "", "", "", ""]),
        with_notes(["", " <- start here", "", "", "", "", "   the last"]),
        format!("Maze one\n---------\n{}\n=====", WINDING.join("\n")),
        format!("Start: 1 1\nEnd: 5 7\n{}", spaced.join("\n")),
    ];
    for file in files {
        assert_solved(&open(&file), SNAKY, "", &file);
    }
}

#[test]
fn two_spaces_are_one_cell_among_wide_characters() {
    for floor in ["  ", "⬜"] {
        let file =
            WINDING.join("\n").replace(' ', floor).replace('#', "🧱").replace('S', "🐭").replace('E', " E");
        assert_solved(&with_legend(&file, "🧱=wall,🐭=player,⬜=floor"), SNAKY, "", &file);
    }
}

#[test]
fn words_or_code_between_rows_are_named_for_what_they_are() {
    let two = format!("Level 1\n{0}\nLevel 2\n{0}", WINDING.join("\n"));
    assert_problems(&refusal(two), &[(9, 1, "a line of words stands between the rows")]);
    let rows = winding_digits(",").into_iter().enumerate().map(|(y, row)| format!("m[{y}] = [{row}];\n"));
    assert_problems(&refusal(rows.collect::<String>()), &[(1, 1, "a program that has no one array")]);
}
