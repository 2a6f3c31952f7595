//! Every ordinary way to type and save a file gives the maze of the clean one.

use grid_core::{Maze, Settings, format};

use crate::{assert_problems, open, picture, refusal};

const ROWS: [&str; 5] = ["#######", "#o.G.o#", " .#-#. ", "#..P..#", "#######"];
const CLEAN: &str = "name = \"Café – Ö\"
wrap = true
map = '''
#######
#o.G.o#
 .#-#.
#..P..#
#######
'''

[pacman]
mode = \"turns\"
lives = 5
ghosts = [\"astar\", \"pinky\"]
";

fn expected() -> Maze {
    let settings = || {
        let top = Settings::new().with("name", "Café – Ö")?.with("wrap", true)?;
        top.with("pacman.mode", "turns")?.with("pacman.lives", 5)?.with("pacman.ghosts", ["astar", "pinky"])
    };
    Maze::from_picture(&ROWS.join("\n")).unwrap().with_settings(&settings().unwrap())
}

fn with_map(map: &str) -> String {
    let (start, end) = (CLEAN.find("'''").unwrap(), CLEAN.rfind("'''").unwrap() + 3);
    format!("{}{map}{}", &CLEAN[..start], &CLEAN[end..])
}

fn rows(before: &str, after: &str) -> String {
    ROWS.map(|row| format!("{before}{row}{after}")).concat()
}

/// The file as editors on each system save it.
fn saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{windows}");
    let mut files = vec![utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    let texts = [
        text.to_owned(),
        marked.clone(),
        windows.clone(),
        text.trim_end().to_owned(),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replacen('\n', "\r\n", 3),
        text.replace('\n', "  \n"),
        text.replace(' ', "\u{a0}").replace("\u{a0}–\u{a0}", " – "),
        text.lines().map(|line| format!("    {line}\n")).collect(),
        format!("\n\n{text}\n \n\n"),
        format!("```text\n{text}```\n"),
        format!("{windows}\x1a"),
    ];
    files.extend(texts.map(String::into_bytes));
    files
}

#[test]
fn toml_is_the_same_however_it_is_saved() {
    for file in saved(CLEAN) {
        assert_eq!(open(&file).maze(), &expected(), "{:?}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn imports_are_the_same_however_they_are_saved() {
    let samples = [
        "#####\n#P E#\n#####\n",
        "1\t1\t1\t1\t1\n1\tx\t0\ty\t1\n1\t1\t1\t1\t1\n",
        "1 1 1 1 1\n1 x 0 y 1\n1 1 1 1 1\n",
        "o---o---o\n| S   G |\no---o---o\n",
    ];
    for file in samples.into_iter().flat_map(saved) {
        assert_eq!(picture(&file), "#####\n#P E#\n#####\n", "{:?}", String::from_utf8_lossy(&file));
    }
    for file in saved("%%%%%\n%P .%\n%%%%%\n") {
        assert_eq!(picture(file), "#####\n#P .#\n#####\n");
    }
    for file in saved("type octile\nheight 2\nwidth 3\nmap\n@.T\n..W\n") {
        assert_eq!(picture(file), "# #\n  #\n");
    }
}

#[test]
fn a_map_is_the_same_however_it_is_typed() {
    let maps = [
        format!("'''\n{}'''", rows("", "\n")),
        format!("'''  \n\n{}\n  '''", rows("    ", "\n")),
        format!("'''\n{}\t'''", rows("\t", "\t\n")),
        format!("'''\n{}'''", rows("\u{a0} ", "     \n")),
        format!("'''{}'''", ROWS.join("\n")),
        format!("\"\"\"\n{}\"\"\"", rows("  ", "\n")),
        format!("\"\"\"\\\n{}\"\"\"", rows("", "\n")),
        format!("\"{}\"", rows("", "\\n")),
        format!("\"{}\"", rows("", "\\r\\n").replace('#', "\\u0023")),
        format!("[\n{}]", rows("  \"", "\", # a row\n")),
        format!("[{}]", rows("'", "',").replace(". '", ".'")),
    ];
    for map in maps {
        assert_eq!(open(with_map(&map)).maze(), &expected(), "{map}");
    }
}

#[test]
fn keys_and_values_are_the_same_however_they_are_typed() {
    let changes = [
        ("map =", "MAP ="),
        ("map =", "\"map\"="),
        ("name", "Name"),
        ("[pacman]", "[ PacMan ]"),
        ("\"turns\"", "'Turns'"),
        ("astar", "AStar"),
        ("true", "True"),
        ("true", "TRUE # as in Python"),
        ("true", "\"true\""),
        ("= 5", "= \"5\""),
        ("= 5", "= 5.0"),
        ("wrap", "format = 1\nwrap"),
        ("[pacman]\nmode = \"turns\"\nlives = 5\n", "pacman.mode = \"turns\"\npacman.lives = 5\npacman."),
    ];
    for (old, new) in changes {
        assert_eq!(open(CLEAN.replace(old, new)).maze(), &expected(), "{new}");
    }
    assert_eq!(open("name = 1984\nmap = 'P'").maze().name(), Some("1984"));
}

#[test]
fn a_legend_takes_any_character_of_one_column() {
    for symbol in ['H', '█', 'é', '*', '\\', '"', '=', '1', '%', 'Ж'] {
        let file = with_map(&format!("'''\n{}'''", rows("", "\n").replace('#', &symbol.to_string())));
        assert_eq!(open(format!("{file}[Legend]\n'{symbol}' = \"Wall\"")).maze(), &expected(), "{symbol}");
    }
    assert_eq!(picture("map = '#. oO'\n[legend]\n' ' = 'dot'\n'.' = 'floor'\nO = 'no_up'"), "# .o^\n");
}

#[test]
fn any_other_encoding_is_refused_where_it_shows() {
    let unmarked: Vec<u8> = "#P#\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], _, _); 4] = [
        (b"map = 'P'\rname = 'Caf\xe9'", 2, 12),
        (b"name = '\xcb\xe0\xe1'\nmap = 'P'", 1, 9),
        (b"\xff\xfeP\0.\0\n", 1, 3),
        (&unmarked, 1, 2),
    ];
    for (file, line, column) in cases {
        assert_problems(&refusal(file), &[(line, column, "the encoding UTF-8")]);
    }
    assert!(open(b"\xff\xfeP\0.\0").guesses().is_empty());
}

#[test]
fn a_setting_that_is_not_toml_is_refused_at_its_line() {
    let picture = "#####\n#P.E#\n#####\n";
    let cases = [
        (format!("name: Yard\nlives: 5\nmap: '''\n{picture}'''"), 1, 5, "write `name = \"Yard\"`"),
        (format!("\nmap: |\n{picture}"), 2, 4, "write `map = '''`"),
        (format!("{picture}Lives: 5"), 4, 6, "write `Lives = 5`"),
        (format!("name: Yard\nmap = '''\n{picture}'''"), 1, 5, "`key = value`"),
        ("wrap = true\n1,1,1,1\n1,x,y,1\n1,1,1,1".to_owned(), 1, 6, "only a TOML file"),
    ];
    for (file, line, column, words) in cases {
        assert_problems(&refusal(file), &[(line, column, words)]);
    }
    assert_eq!(crate::picture(format!("Name: Yard\nwidth: 5\nmap:\n{picture}")), picture);
}

#[test]
fn places_count_the_characters_of_the_decoded_text() {
    for file in saved("name = 'Ö'\nmap = '''\n###\n#é#\n'''\n") {
        let (line, column) = refusal(&file).iter().next().unwrap().place().unwrap();
        let text = format::decode(&file).unwrap();
        assert_eq!(text.lines().nth(line - 1).unwrap().chars().nth(column - 1), Some('é'), "{text:?}");
    }
}

#[test]
fn what_is_no_maze_is_named() {
    assert_problems(&refusal(" \n"), &[(1, 1, "empty")]);
    assert_problems(&refusal(b"PK\x03\x04\x14\0"), &[(1, 1, "save it as CSV")]);
    assert_problems(&refusal("###\n#P#\n#\0#\n"), &[(3, 2, "not a text file")]);
    assert_problems(&refusal("\nDear diary, nothing today\n"), &[(2, 1, "it is text")]);
    assert_problems(&refusal("version 1\n0 a.map 1 1 0 0 0 0 0\n"), &[(1, 1, "a scenario, not a maze")]);
}
