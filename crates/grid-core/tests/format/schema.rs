//! A game's own tiles and settings, in maze files, packs and replays.

use grid_core::format::{self, Legend, Pack};
use grid_core::settings::Setting;
use grid_core::{Grid, Maze, Pos, Schema, Settings, Terrain, Tile};

const CRATE: Tile = Tile::own('x', Terrain::Wall);
/// In the place of our dot.
const MINE: Tile = Tile::own('.', Terrain::Floor);
const FUSE: Setting = Setting::number("bomber.fuse", 1, 99, 6, "Ticks until a bomb goes off.");
const SCHEMA: Schema = Schema::new(&[("crate", CRATE), ("mine", MINE)], &[FUSE]);
const FILE: &str = "# Mine\nmap = '''\nP.xX\n'''\n\n[legend]\nX = 'crate'\n\n[bomber]\nfuse = 9\n";

fn read(file: &str) -> Result<Maze, String> {
    let document = format::read_with(file.as_bytes(), &Legend::for_schema(SCHEMA));
    document.map(|document| document.maze().clone()).map_err(|problems| problems.to_string())
}

#[test]
fn they_are_read_printed_and_rewritten() {
    let maze = read(FILE).unwrap();
    assert_eq!(maze.tiles().rows().next().unwrap(), [Tile::Player, MINE, CRATE, CRATE]);
    assert_eq!((maze.count(CRATE), maze.count(Tile::Dot), maze.settings().number(&FUSE)), (2, 0, 9));
    assert!(maze.map().is_open(Pos::new(1, 0)) && !maze.map().is_open(Pos::new(2, 0)));
    assert_eq!(read(&maze.to_string()).unwrap(), maze);

    let mut tiles = maze.tiles().clone();
    tiles[Pos::new(2, 0)] = MINE;
    let changed = Maze::new(tiles, maze.settings().clone().with("bomber.fuse", 3).unwrap()).unwrap();
    assert_eq!(format::rewrite(FILE, &changed), FILE.replace("P.xX", "P..X").replace('9', "3"));
    assert_eq!(read("#####\n#P.x#\n#####").unwrap().count(MINE), 1, "a bare picture");
}

#[test]
fn a_pack_hands_them_down_to_its_levels() {
    let file = "[bomber]\nfuse = 2\n[[level]]\nmap = 'Px'\n[[level]]\nmap = 'P.'\n[level.bomber]\nfuse = 4\n";
    let fuses = |file: &str| {
        let pack = Pack::read_with(file.as_bytes(), &Legend::for_schema(SCHEMA)).unwrap();
        Vec::from_iter(
            pack.levels().iter().map(|level| level.document().unwrap().maze().settings().number(&FUSE)),
        )
    };
    assert_eq!(fuses(file), [2, 4]);
    assert_eq!(fuses(&format::reorder_levels(file, &[1, 0], SCHEMA).unwrap()), [4, 2]);
    assert_eq!(fuses(&format::rewrite_level(file, 2, &read(FILE).unwrap()).unwrap()), [2, 4, 9]);
}

#[test]
fn mistakes_are_told_in_the_games_own_words() {
    for (right, wrong, told) in [
        ("fuse = 9", "fuze = 9", "line 10, column 1: unknown key `fuze` (did you mean `fuse`?)"),
        ("fuse = 9", "fuse = 0", "line 10, column 8: `bomber.fuse` is out of range"),
        ("'crate'", "'crat'", "line 7, column 5: unknown tile `crat` (did you mean `crate`?"),
        ("'crate'", "'dot'", "unknown tile `dot`"),
        ("P.xX", "P.?X", "(crate), `.` (mine)"),
    ] {
        let problem = read(&FILE.replace(right, wrong)).unwrap_err();
        assert!(problem.contains(told), "{problem}");
    }
}

#[test]
fn a_tile_is_never_stored_as_another() {
    assert!(Maze::new(Grid::new(1, 1, Tile::Dot), Settings::new().with_schema(SCHEMA)).is_err());
    assert!(serde_json::to_string(&Maze::from_picture_with("P.", SCHEMA).unwrap()).is_err());
    let setup = grid_core::games::Setup::new(Maze::from_picture_with("P.E", SCHEMA).unwrap(), 0);
    assert!(grid_core::replay::Recorder::<grid_core::games::maze::Escape>::start(&setup).is_err());
}

#[test]
fn a_hole_behind_a_crate_or_beside_the_second_player_is_a_warning() {
    for row in ["#Px", "#P#P"] {
        let file = format!("map = '''\n######\n{row}\n######\n'''");
        let document = format::read_with(file.as_bytes(), &Legend::for_schema(SCHEMA)).unwrap();
        let problems = document.check(|_| Default::default());
        assert!(problems.iter().count() == 1 && !problems.has_errors(), "{row}: {problems}");
    }
}

#[test]
#[should_panic(expected = "that section")]
fn a_setting_cannot_take_a_key_of_ours() {
    const LENGTH: &[Setting] = &[Setting::number("snake.length", 1, 9, 2, "")];
    let _ = Schema::new(&[], LENGTH);
}

#[test]
fn flags_and_choices_have_their_defaults_until_a_file_sets_them() {
    const CHAINS: Setting = Setting::flag("bomber.chains", true, "");
    const PACE: Setting = Setting::choice("bomber.pace", &["slow", "fast"], "");
    let values = |file: &str| {
        let document =
            format::read_with(file.as_bytes(), &Legend::for_schema(Schema::new(&[], &[CHAINS, PACE])))
                .unwrap();
        (document.maze().settings().flag(&CHAINS), document.maze().settings().choice(&PACE))
    };
    assert_eq!(values("map = 'P'"), (true, "slow".into()));
    assert_eq!(values("map = 'P'\n[bomber]\nchains = false\npace = 'fast'"), (false, "fast".into()));
}

#[test]
fn a_picture_may_start_with_a_byte_order_mark() {
    assert_eq!(Maze::from_picture("\u{feff}#P#"), Maze::from_picture("#P#"));
}
