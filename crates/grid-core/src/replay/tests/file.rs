use super::*;
use crate::Maze;
use crate::games::Course;

fn read(text: &str) -> Result<Replay, ReplayError> {
    Replay::read(text.as_bytes())
}

/// The file with `from` replaced and its digest made good, as another program might write it.
fn rewritten(replay: &Replay, from: &str, to: &str) -> Result<Replay, ReplayError> {
    let text = replay.to_string();
    assert!(text.contains(from), "{from} is not in\n{text}");
    let body = text[..text.rfind("[end]").unwrap()].replacen(from, to, 1);
    read(&(body.clone() + &crate::replay::file::ending(body.as_bytes())))
}

#[test]
fn a_replay_reads_back_equal_with_any_line_ends_and_a_bom() {
    let settings = Settings::new().with("name", "a \"b\" \\ '''\r\n[end]\n\x1b[2J \u{1f40d}").unwrap();
    let odd = Maze::from_picture("     \n  P o\n  ~^ \n     ").unwrap().with_settings(&settings);
    let rules =
        Settings::new().with("pacman.ghosts", ["astar", "inky"]).unwrap().with("wrap", false).unwrap();
    let setups = [
        Setup::new(vec![odd.clone(), odd], 1).with_level(2).with_rules(rules),
        Setup::new(Course::Generated(u64::MAX), 0).with_players(2),
    ];
    let fresh = setups.map(|setup| Recorder::<Snake>::start(&setup).unwrap().replay());
    for replay in fresh.into_iter().chain([recorded(3000).with_played_ms(u64::MAX).with_helped(true)]) {
        let text = replay.to_string();
        assert!(!text.contains('\x1b'));
        assert_eq!(read(&text).as_ref(), Ok(&replay));
        assert_eq!(read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), Ok(replay));
    }
}

#[test]
fn a_file_cut_at_any_byte_says_so() {
    let text = recorded(300).to_string();
    for text in [text.replace('\n', "\r\n"), text] {
        for length in 0..text.trim_end().len() {
            let error = read(&text[..length]).unwrap_err();
            assert!(error.to_string().contains("cut off") && !error.is_newer(), "at {length}: {error}");
        }
    }
}

#[test]
fn blank_space_at_the_end_does_not_matter() {
    let text = recorded(300).to_string();
    for ending in ["", "\n\n", "\r\n  \r\n"] {
        assert_eq!(read(&format!("{}{ending}", text.trim_end())).unwrap(), recorded(300), "{ending:?}");
    }
}

#[test]
fn a_change_to_any_byte_is_refused() {
    let bytes = recorded(300).to_string().into_bytes();
    for (place, flip) in (0..bytes.len()).flat_map(|place| [(place, 0x01), (place, 0x80)]) {
        let mut changed = bytes.clone();
        changed[place] ^= flip;
        let is_version = bytes[..place].ends_with(b"rules_version = ");
        assert!(
            Replay::read(&changed)
                .is_err_and(|error| is_version || matches!(error, ReplayError::Damaged { .. })),
            "byte {place}"
        );
    }
    let edited = recorded(0).to_string().replace("score = 0", "score = 9");
    assert!(read(&edited).unwrap_err().to_string().contains("edited"));
}

#[test]
fn a_newer_file_is_told_from_a_damaged_one() {
    let generated = Recorder::<Snake>::start(&Setup::new(Course::Generated(1), 0)).unwrap().replay();
    for (result, unknown) in [
        (read("# anything\nformat = 99\n\0"), "format 99"),
        (rewritten(&generated, "rules_version = 2", "rules_version = 7"), "rules version 7"),
        (rewritten(&generated, "\nversion = 1", "\nversion = 2"), "generator version 2"),
        (rewritten(&generated, "[rules]", "[rules]\n\"snake.wings\" = 2"), "the setting `snake.wings`"),
        (rewritten(&generated, "[rules]", "[rules]\ncolor = \"teal\""), "the setting `color = teal`"),
    ] {
        let error = result.unwrap_err();
        assert!(error.is_newer() && error.to_string().ends_with(unknown), "{error}");
    }
}

#[test]
fn a_sound_digest_over_unsound_content_gets_the_cause() {
    for (from, to, cause) in [
        ("ticks = 300", "ticks = 301", "player 1 has 300 moves for 301 ticks"),
        ("moves = '''", "moves = '''R99999999999", "20 million ticks"),
        ("checksums = '''", "checksums = '''0 ", "a checksum for each 256 ticks"),
        ("checksums = '''", "checksums = '''z", "`z` is no checksum"),
        ("seed = \"", "seed = \"-", "is no seed"),
        ("first_level = 1", "first_level = 0", "out of range"),
        ("score = ", "score = x", "line 9"),
        ("rows = [\n'.", "rows = [\n'?", "maze 1: line 1, column 1: unknown tile"),
        ("rows = [", "rows = ['#',", "row 2 has 12 cells, but the first has 1"),
        ("[rules]", &format!("extra = [{}]\n[rules]", "1,".repeat(500_000)), "too many words and signs"),
        ("[rules]", "[generator]\nversion = 1\nseed = '1'\n[rules]", "either mazes or a generator"),
        ("[[player]]", "[[player]]\nmoves = ''\n[[player]]\nmoves = ''\n[[player]]", "3 players"),
    ] {
        let error = rewritten(&recorded(300), from, to).unwrap_err();
        assert!(error.to_string().contains(cause) && !error.is_newer(), "{to}: {error}");
    }
}

#[test]
fn no_generator_came_before_the_first() {
    let generated = Recorder::<Snake>::start(&Setup::new(Course::Generated(1), 0)).unwrap().replay();
    let error = rewritten(&generated, "\nversion = 1", "\nversion = 0").unwrap_err();
    assert!(error.to_string().contains("no generator version 0") && !error.is_newer(), "{error}");
}

#[test]
fn a_replay_given_as_a_maze_is_named_for_what_it_is() {
    let problems = recorded(300).to_string().parse::<Maze>().unwrap_err();
    let said: Vec<_> = problems.iter().map(|problem| (problem.message(), problem.help())).collect();
    assert_eq!(said, [("this is a replay, not a maze", Some("`snake replay FILE` plays it"))]);
}

#[test]
fn other_files_are_refused() {
    assert!(read("format = 1\nmap = 'P.'\n").unwrap_err().to_string().contains("not a replay"));
    assert!(
        Replay::read(&vec![0; Replay::MAX_FILE_BYTES + 1]).unwrap_err().to_string().contains("too large")
    );
}

/// A game on `count` boards that differ in their names.
fn on_a_pack(count: usize, width: i32, height: i32) -> Replay {
    let board = generate::empty_board(width, height, true).unwrap();
    let named =
        |level| board.with_settings(&Settings::new().with("name", format!("\n[[maze]]\n{level}")).unwrap());
    Recorder::<Snake>::start(&Setup::new((0..count).map(named).collect::<Vec<_>>(), 0)).unwrap().replay()
}

#[test]
fn a_long_pack_reads_back_and_a_fault_in_any_part_has_its_line() {
    let replay = on_a_pack(2500, 6, 31);
    let text = replay.to_string();
    assert!(read(&text) == Ok(replay.clone()) && read(&text.replace('\n', "\r\n")) == Ok(replay.clone()));
    for place in ["seed = ", "]\\u000A7\"", "]\\u000A1500\"", "]\\u000A2499\"", "[[player]]"] {
        let line = text[..text.find(place).unwrap() + 1].lines().count();
        let error = rewritten(&replay, place, &format!("{place} ?")).unwrap_err().to_string();
        assert!(error.contains(&format!("line {line}:")), "{place}: {error}");
    }
}

#[test]
#[ignore = "it writes and reads 90 MB, which is slow"]
fn the_longest_game_on_the_largest_pack_reads_back() {
    let mut replay = on_a_pack(10_000, 70, 70);
    let moves: Moves = "UL".repeat(Moves::MAX_TICKS as usize / 2).parse().unwrap();
    (replay.setup, replay.moves) = (replay.setup.with_players(2), vec![moves; 2]);
    replay.checks = vec![0; (Moves::MAX_TICKS / CHECK_EVERY) as usize];
    assert!(read(&replay.to_string()) == Ok(replay));
}

#[test]
fn a_file_has_the_newest_format_and_the_rules_of_its_game() {
    for version in [1, 2] {
        let replay =
            Recorder::<Snake>::start(&endless_setup(5).with_rules_version(version)).unwrap().replay();
        let text = replay.to_string();
        assert!(text.starts_with(&format!("format = 3\ngame = \"snake\"\nrules_version = {version}\n")));
        assert_eq!(read(&text), Ok(replay));
    }
}
