//! Saving into a file keeps what its author typed.

use grid_core::format::{rewrite, to_toml};
use grid_core::{Maze, Pos, Rng, Settings, Tile};

use crate::{any_maze, open};

const FILE: &str = "# About
Name = 'Yard'  # its title
MAP = '''
    HHHH
    .P.
    H##H
    '''

[Legend]
H = \"wall\" # hedge

[PacMan]
# Few
LIVES = 0x2 # enough
ghosts = [
  'inky', # first
  # second
  'pinky',
]
";

fn painted(file: &str, cell: (i32, i32), tile: Tile) -> String {
    let old = open(file).maze().clone();
    let mut tiles = old.tiles().clone();
    tiles[Pos::from(cell)] = tile;
    rewrite(file, &Maze::new(tiles, old.settings().clone()).unwrap())
}

fn with_settings(file: &str, change: impl FnOnce(&mut Settings)) -> String {
    let old = open(file).maze().clone();
    let mut settings = old.settings().clone();
    change(&mut settings);
    rewrite(file, &Maze::new(old.tiles().clone(), settings).unwrap())
}

fn styles() -> Vec<String> {
    vec![
        FILE.to_owned(),
        format!("\u{feff}{}", FILE.replace('\n', "\r\n")),
        FILE.replace('\n', "\r"),
        FILE.replace("'''", "\"\"\""),
        "# one\nmap = [ # two\n  '#P', # three\n  \"#.\" # four\n] # five".to_owned(),
        "wrap\u{a0}= True # one\nmap = \"#\\n\\u0050\"\npacman = { lives = 2, ghosts = ['inky'] } # two".to_owned(),
        "map = '''\n_\"'\\\n'''\nsnake.length = 3 # one\nlegend = { _ = 'floor', ' ' = 'dot', '#' = 'exit', \"'\" = 'wall', '\"' = 'door', '\\' = 'slow', o = 'dot' }".to_owned(),
    ]
}

#[test]
fn an_unchanged_maze_changes_no_byte() {
    for file in styles() {
        assert_eq!(rewrite(&file, open(&file).maze()), file);
    }
}

#[test]
fn a_stroke_changes_its_row_alone_in_the_files_own_characters() {
    for file in &styles()[..4] {
        assert_eq!(painted(file, (1, 0), Tile::Dot), file.replace("HHHH", "H.HH"));
        assert_eq!(painted(file, (3, 1), Tile::Wall), file.replace(".P.", ".P.H"));
        assert_eq!(painted(file, (0, 2), Tile::Ghost), file.replace("H##H", "G##H"));
    }
}

#[test]
fn the_legend_gains_an_entry_only_for_a_tile_with_no_character() {
    let file = "map = '''\n#P#\n'''\n[legend]\no = 'dot'\nG = 'dot'\n";
    assert_eq!(painted(file, (0, 0), Tile::Pellet), file.replace("#P#", "_P#") + "_ = \"pellet\"\n");
}

#[test]
fn a_blank_edge_turns_the_map_into_an_array() {
    assert_eq!(
        painted("map = '''\n#P#\n''' # here\n", (0, 0), Tile::Floor),
        "map = [\n  \" P#\",\n] # here\n"
    );
}

#[test]
fn settings_change_in_place_and_keep_their_comments() {
    let set = |key: &str, value: &str| with_settings(FILE, |settings| settings.set(key, value).unwrap());
    assert_eq!(set("name", "Lawn"), FILE.replace("'Yard'", "\"Lawn\""));
    assert_eq!(set("author", "Me"), FILE.replace("MAP", "author = \"Me\"\nMAP"));
    assert_eq!(set("pacman.mode", "turns"), format!("{FILE}mode = \"turns\"\n"));
    assert_eq!(set("snake.heading", "up"), format!("{FILE}\n[snake]\nheading = \"up\"\n"));
    assert_eq!(
        with_settings(FILE, |settings| settings.unset("pacman.lives")),
        FILE.replace("LIVES = 0x2 ", "")
    );
}

#[test]
fn any_maze_can_be_written_into_any_file_and_no_comment_is_lost() {
    let mut rng = Rng::new(2);
    for original in styles().iter().cycle().take(280) {
        let mut file = original.clone();
        for _ in 0..2 {
            let maze = any_maze(&mut rng);
            file = rewrite(&file, &maze);
            assert_eq!(open(&file).maze(), &maze, "{file}");
            for comment in original.split(['\r', '\n']).filter_map(|line| Some(&line[line.find("# ")?..])) {
                assert!(file.contains(comment), "{comment} is lost from\n{file}");
            }
        }
    }
}

#[test]
fn a_text_that_is_no_maze_file_is_replaced() {
    let maze = Maze::from_picture("#P#").unwrap();
    for text in ["", "map = ", "###"] {
        assert_eq!(rewrite(text, &maze), to_toml(&maze));
    }
}
