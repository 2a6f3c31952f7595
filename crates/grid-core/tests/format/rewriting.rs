//! Saving into a file keeps what its author typed.

use grid_core::format::{Legend, Pack, embed_legend, rewrite, rewrite_level, to_toml};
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

const LISTED: &str = "level = [ # list
  # first
  { name = 'a', map = ['#####','#P E#','#####'] }, # one
  { name = 'b', map = ['######','#P  E#','######'] }, # two
] # after
";

fn levels(file: &str, legend: &Legend) -> Vec<Maze> {
    let pack =
        Pack::read_with(file.as_bytes(), legend).unwrap_or_else(|problems| panic!("{problems}\n{file}"));
    let maze = |level: &grid_core::format::Level| Some(level.document().ok()?.maze().clone());
    pack.levels().iter().map(|level| maze(level).unwrap_or_else(|| panic!("{level:?}\n{file}"))).collect()
}

#[test]
fn a_level_in_braces_changes_in_its_place_and_a_new_one_joins_the_list() {
    let drawn = Maze::from_picture("#####\n#P.E#\n#####").unwrap();
    let named = drawn.with_settings(&Settings::new().with("name", "a").unwrap());
    assert_eq!(rewrite_level(LISTED, 0, &named).unwrap(), LISTED.replace("'#P E#'", "\"#P.E#\""));
    let added = "# two\n  { map = [\n    \"#####\",\n    \"#P.E#\",\n    \"#####\",\n  ] },\n";
    assert_eq!(rewrite_level(LISTED, 2, &drawn).unwrap(), LISTED.replace("# two\n", added));
}

#[test]
fn any_level_can_be_written_into_any_pack_and_no_comment_is_lost() {
    let styles = [
        LISTED,
        "# one\nlevels = [{ map = 'PE' } # two\n]\n[legend] # three\n'#' = 'dot'\no = 'wall'",
        "level = [{ # one\n name = 'a', # two\n maze.fog = true, # three\n map = 'PE', snake = { # four\n goal = 3, # five\n }, # six\n}]",
        "legend.'#' = 'dot' # one\n[[level]] # two\nmap = 'P#E'\npacman = { # three\n lives = 2 # four\n} # five",
    ];
    let mut rng = Rng::new(3);
    for original in styles.iter().cycle().take(120) {
        let (mut file, mut expected) = ((*original).to_owned(), levels(original, &Legend::new()));
        for _ in 0..3 {
            let (index, maze) = (rng.below(expected.len() as u32 + 1) as usize, any_maze(&mut rng));
            file = rewrite_level(&file, index, &maze).unwrap();
            expected.splice(index..expected.len().min(index + 1), [maze]);
            assert_eq!(levels(&file, &Legend::new()), expected, "{file}");
            for comment in original.lines().filter_map(|line| Some(&line[line.find("# ")?..])) {
                assert_eq!(file.matches(comment).count(), 1, "{comment} in\n{file}");
            }
        }
    }
}

#[test]
fn a_new_level_gets_the_settings_of_its_pack_and_does_not_repeat_them() {
    let file = "maze.par = 9\nmaze.fog = true\n[[level]]\nmap = 'PE'\n";
    let saved = rewrite_level(file, 1, &Maze::from_picture("P.E").unwrap()).unwrap();
    assert_eq!(saved, format!("{file}\n[[level]]\nmap = '''\nP.E\n'''\n"));
}

#[test]
fn a_file_with_an_embedded_legend_reads_alone_as_it_did_with_it() {
    let legend: Legend = "X=wall,.=floor,Z=dot".parse().unwrap();
    for file in [
        "# one\nmap = 'XP.X'\n[pacman]\nlives = 5",
        "map = 'XP.X' # one\r\n[Legend]\r\nX = 'dot'\r\n",
        "# one\n[[level]]\nmap = 'XP.X'\n[[level]]\nmap = 'XP'\nlegend.X = 'exit'",
        "[[level]]\nmap = 'XPH'\n[[level]] # one\nmap = 'XP'\n[legend]\nH = 'exit'",
        "level = [{ map = 'XP.X' }] # one",
        "level=[{map='XP.X'}] # one",
    ] {
        let embedded = embed_legend(file, &legend);
        assert_eq!(levels(&embedded, &Legend::new()), levels(file, &legend), "{embedded}");
        assert!(embedded.contains("# one") && !embedded.contains('Z'), "{embedded}");
        assert_eq!(embed_legend(&embedded, &legend), embedded);
    }
}

#[test]
fn a_broken_maze_file_leaves_its_comments() {
    let maze = Maze::from_picture("#P#").unwrap();
    assert_eq!(rewrite("# one\nmap = '#?#' # two", &maze), to_toml(&maze) + "# one\n# two\n");
}
