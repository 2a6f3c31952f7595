//! Several levels in one file, or in a folder's files.

use grid_core::format::{self, Pack, rewrite_level};
use grid_core::games::{Setup, maze::Escape};
use grid_core::settings::Value;
use grid_core::{Game, Maze, Problems, Rng, Settings};

use crate::{any_maze, assert_problems, below, refusal};

const PACK: &str = "\
# My pack
name = \"Cellars\"
description = \"Bring a lamp.\"
author = \"Me\"

[legend]
H = \"wall\"

[maze]
fog = true

[[level]] # easy
name = \"Stairs\"
map = '''
HHHH
HPEH
HHHH
'''

# The long one
[[level]]
map = '''
HHHHH
HP_EH
HHHHH
'''
[level.legend]
_ = \"floor\"
[level.maze]
fog = false # lit

[[level]]
map = ['HE PH']
";
const PICTURES: [&str; 3] = ["####\n#PE#\n####\n", "#####\n#P E#\n#####\n", "#E P#\n"];

#[track_caller]
fn pack(file: impl AsRef<[u8]>) -> Pack {
    Pack::read(file.as_ref()).unwrap_or_else(|problems| panic!("{problems}"))
}

#[track_caller]
fn mazes(pack: &Pack) -> Vec<Maze> {
    let maze = |level: &format::Level| level.document().unwrap_or_else(|all| panic!("{all}")).maze().clone();
    pack.levels().iter().map(maze).collect()
}

fn pictures(pack: &Pack) -> Vec<Option<String>> {
    pack.levels().iter().map(|level| Some(format::to_picture(level.document().ok()?.maze()))).collect()
}

fn problems(pack: &Pack, index: usize) -> &Problems {
    pack.levels()[index].document().unwrap_err()
}

#[test]
fn the_top_keys_are_the_packs_and_defaults_for_its_levels() {
    let pack = pack(PACK);
    assert_eq!(pictures(&pack), PICTURES.map(|picture| Some(picture.to_owned())));
    assert_eq!((pack.name(), pack.description()), (Some("Cellars"), Some("Bring a lamp.")));
    let titles: Vec<String> = pack.levels().iter().map(format::Level::title).collect();
    assert_eq!(titles, ["Stairs", "Level 2", "Level 3"]);
    for (maze, fog) in mazes(&pack).iter().zip([true, false, true]) {
        assert_eq!((maze.author(), maze.description()), (Some("Me"), None));
        assert_eq!(maze.settings().get("maze.fog"), Some(&Value::Flag(fog)));
    }
    assert!(pack.warnings().is_empty() && !pack.is_one_maze());
}

#[test]
fn a_maze_is_a_pack_of_one_but_a_pack_is_no_maze() {
    let pack = pack("name = 'Yard'\nmap = 'PE'");
    assert!(pack.is_one_maze());
    assert_eq!((pack.name(), pictures(&pack)), (Some("Yard"), vec![Some("PE\n".to_owned())]));
    assert_problems(&refusal(PACK), &[(12, 1, "this is a pack")]);
}

#[test]
fn every_way_of_typing_and_saving_it_gives_the_same_levels() {
    let expected = mazes(&pack(PACK));
    let indented: String = PACK.lines().map(|line| format!("\t{line}\n")).collect();
    let typed = [
        PACK.replace('\n', "\r\n"),
        PACK.replace('\n', "\r"),
        format!("\u{feff}{PACK}"),
        format!("```toml\n{PACK}```\n"),
        PACK.replace("[level", "[levels"),
        PACK.replace("[[level]]", "[[Level]]"),
        PACK.replace("[[level]]", "[[ \"level\" ]]"),
        PACK.replace("[[level]]", "[level]"),
        PACK.replace(" = ", "\u{a0}=\u{a0}"),
        PACK.replace("'''", "\"\"\""),
        PACK.replace("[legend]\nH = \"wall\"\n", "") + "[legend]\nH = \"wall\"\n",
        indented,
    ];
    for file in typed {
        let pack = pack(&file);
        assert!(mazes(&pack) == expected && pack.warnings().is_empty(), "{file}");
        let longer =
            Maze::new(Maze::from_picture("#P..E#").unwrap().tiles().clone(), expected[1].settings().clone());
        let saved = rewrite_level(&file, 1, longer.as_ref().unwrap()).unwrap();
        assert_eq!(mazes(&self::pack(saved)), [expected[0].clone(), longer.unwrap(), expected[2].clone()]);
    }
    let utf16: Vec<u8> = format!("\u{feff}{PACK}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(mazes(&pack(utf16)), expected);
}

#[test]
fn a_bad_level_is_named_and_costs_no_other() {
    let slips = [
        ("HP_EH", "HP?EH", 24, 3, "unknown tile `?`"),
        ("fog = false", "fog = maybe", 30, 7, "invalid TOML"),
        ("fog = false", "name = 'x'", 30, 1, "right below `[[level]]`"),
        ("[level.maze]", "[level.mase]", 29, 8, "did you mean `[level.maze]`"),
        ("[level.maze]", "[maze]", 29, 2, "write `[level.maze]`"),
        ("HHHHH\n'''", "HHHHH\n", 22, 7, "never closed"),
        ("one\n[[level]]", "one\n[[level]]\nformat = 9", 22, 10, "newer"),
    ];
    for (right, wrong, line, column, words) in slips {
        let pack = pack(PACK.replace(right, wrong) + "[[level]]\nmap = '''\nPE\n'''\n");
        let sound: Vec<bool> = pictures(&pack).iter().map(Option::is_some).collect();
        assert_eq!(sound, [true, false, true, true], "{wrong}");
        assert_problems(problems(&pack, 1), &[(line, column, words)]);
        assert!(problems(&pack, 1).to_string().starts_with(&format!("level 2, line {line}, ")));
    }
    for header in ["[[levle]]", "[[level]", "[[level 2]]", "[level2]"] {
        let pack = pack(PACK.replace("one\n[[level]]", &format!("one\n{header}")));
        assert_eq!(pictures(&pack).iter().flatten().count(), 2, "{header}");
        assert!(problems(&pack, 1).to_string().contains("`[[level]]`"), "{}", problems(&pack, 1));
    }
}

#[test]
fn a_games_problem_names_the_level_too() {
    let pack = pack(PACK.replace("HP_EH", "HPHEH"));
    let problems = pack.levels()[1].document().unwrap().check(Escape::check);
    assert_problems(&problems, &[(24, 4, "level 2, line 24")]);
}

#[test]
fn a_fault_above_the_levels_is_the_packs() {
    assert_problems(
        &Pack::read(PACK.replace("author", "autor").as_bytes()).unwrap_err(),
        &[(4, 1, "`author`")],
    );
    for header in ["[[maze]]", "[level.1]", "[level1]"] {
        let problems = Pack::read(format!("{header}\nmap = 'PE'").as_bytes()).unwrap_err();
        assert!(problems.to_string().contains("`[[level]]`"), "{problems}");
    }
}

#[test]
fn what_may_not_mean_what_it_seems_to_is_warned_of() {
    let below = pack("[[level]]\nmap = 'PE'\n[[level]]\nmap = 'EP'\n[maze]\nfog = true");
    assert_problems(below.warnings(), &[(5, 2, "applies to all")]);
    assert!(mazes(&below).iter().all(|maze| maze.settings().get("maze.fog").is_some()));
    assert_problems(pack("map = 'PE'\n[[level]]\nmap = 'EP'").warnings(), &[(1, 7, "no level uses it")]);
}

#[test]
fn a_header_inside_a_string_is_text() {
    let pack = pack("[[level]]\ndescription = '''\n[[level]]\nstarts a level'''\nmap = 'PE'");
    assert_eq!(mazes(&pack)[0].description(), Some("[[level]]\nstarts a level"));
    assert_eq!(pack.levels().len(), 1);
}

#[test]
fn levels_may_share_a_map_or_stand_in_braces() {
    let file = "map = 'P E'\n# Two\nlevel = [{ name = 'A' }, { map = 'EP', maze = { fog = true } }]\n";
    assert_eq!(pictures(&pack(file)), [Some("P E\n".to_owned()), Some("EP\n".to_owned())]);
    let new = Maze::from_picture("P.E").unwrap();
    let saved = rewrite_level(file, 0, &new).unwrap();
    assert_eq!(mazes(&pack(&saved)), [new, mazes(&pack(file))[1].clone()]);
    assert!(saved.contains("# Two"), "{saved}");
}

#[test]
fn files_are_in_the_order_of_a_file_manager() {
    let files = [("b10.txt", "#PE#"), ("c.toml", PACK), ("B2.toml", "map = 'P?E'"), ("b.csv", "1,x,y,1,1")];
    let folder = Pack::from_files(files).unwrap();
    let titles: Vec<String> = folder.levels().iter().map(format::Level::title).collect();
    assert_eq!(titles, ["b", "B2", "b10", "Stairs", "Level 5", "Level 6"]);
    assert_problems(problems(&folder, 1), &[(1, 9, "level 2, line 1")]);
    assert_eq!((folder.levels()[4].file(), folder.levels()[4].index_in_file()), (Some("c.toml"), 1));
    assert_eq!(folder.to_toml().as_ref(), Err(problems(&folder, 1)));
    assert!(Pack::from_files([("", ""); 0]).is_err());
}

#[test]
fn a_folder_becomes_one_file() {
    let folder = Pack::from_files([("yard.txt", "#P  #")]).unwrap().with_name("Mine");
    let (ready, notes) = folder.with_missing_markers(true);
    assert_eq!(notes, ["level 1: the file has no exit: using (3, 0)"]);
    let file =
        "format = 1\nname = \"Mine\"\n\n[[level]]\nname = \"yard\"\nwrap = false\nmap = '''\n#P E#\n'''\n";
    assert_eq!(ready.to_toml().unwrap(), file);
    assert_eq!(mazes(&pack(pack(PACK).to_toml().unwrap())), mazes(&pack(PACK)));
}

#[test]
fn rewriting_a_level_keeps_all_other_text() {
    let broken = PACK.replace("HPEH", "HP?H").replace("['HE PH']", "['HE PH'");
    let old = pack(&broken).levels()[1].document().unwrap().maze().clone();
    assert_eq!(rewrite_level(&broken, 1, &old).unwrap(), broken);
    let settings = old.settings().clone().with("maze.fog", true).unwrap().with("snake.goal", 3).unwrap();
    let new =
        Maze::new(Maze::from_picture("#####\n#P#E#\n#####").unwrap().tiles().clone(), settings).unwrap();
    let expected =
        broken.replace("HP_EH", "HPHEH").replace("false # lit\n", "true # lit\n\n[level.snake]\ngoal = 3\n");
    assert_eq!(rewrite_level(&broken, 1, &new).unwrap(), expected);
    assert!(rewrite_level(&broken, 0, &new).is_err() && rewrite_level(&broken, 4, &new).is_err());
}

#[test]
fn a_level_can_undo_a_default_only_with_a_value() {
    let bare = Maze::from_picture("PE").unwrap();
    let saved = rewrite_level("maze.fog = true\n[[level]]\nmap = 'PE'\n", 0, &bare).unwrap();
    assert_eq!(mazes(&pack(saved))[0].settings().get("maze.fog"), Some(&Value::Flag(false)));
    let problems = rewrite_level("maze.par = 9\n[[level]]\nmap = 'PE'\n", 0, &bare).unwrap_err();
    assert_problems(&problems, &[(2, 1, "`maze.par`")]);
}

#[test]
fn any_levels_can_be_added_and_changed() {
    let mut rng = Rng::new(15);
    for _ in 0..40 {
        let (mut file, mut expected) =
            ("[[level]]\nmap = 'PE'".to_owned(), vec![Maze::from_picture("PE").unwrap()]);
        for _ in 0..6 {
            let (index, maze) = (below(&mut rng, expected.len() + 1), any_maze(&mut rng));
            file = rewrite_level(&file, index, &maze).unwrap();
            expected.splice(index..expected.len().min(index + 1), [maze]);
            assert_eq!(mazes(&pack(&file)), expected, "{file}");
        }
        assert_eq!(mazes(&pack(pack(&file).to_toml().unwrap())), expected);
    }
}

#[test]
fn a_pack_has_limits_of_its_own() {
    let level = "[[level]]\nname = 'A'\nmap = ['###', 'P E', '###']\n";
    assert_eq!(mazes(&pack(level.repeat(10_000))).len(), 10_000);
    assert_problems(&Pack::read(level.repeat(10_001).as_bytes()).unwrap_err(), &[(1, 1, "limit")]);
}

#[test]
fn words_and_colours_make_no_difference_to_play() {
    let maze: Maze =
        "description = 'Hi'\ncolor = '#FF8800'\nfloor_color = '123'\nmap = 'PE'".parse().unwrap();
    assert_eq!((maze.wall_rgb(), maze.floor_rgb()), (Some([255, 136, 0]), Some([0x11, 0x22, 0x33])));
    let plain = Maze::new(maze.tiles().clone(), Settings::new()).unwrap();
    assert_eq!(Setup::new(maze, 1).fingerprint(), Setup::new(plain, 1).fingerprint());
    assert_problems(&refusal("color = '#ff88'\nmap = 'PE'"), &[(1, 9, "six hexadecimal")]);
    assert!(refusal("color = #ff8800\nmap = 'PE'").to_string().contains("put a colour in quotes"));
}
