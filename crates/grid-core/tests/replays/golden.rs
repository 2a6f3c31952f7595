//! Replays that a release recorded, which every later one must still play as they were. They are never rewritten:
//! a new rule gets a new file in `stored/`.

use std::collections::BTreeSet;
use std::time::Duration;

use grid_core::games::maze::Sight;

use super::*;

/// The files are compiled in, as WebAssembly has none.
macro_rules! stored {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!($name, ".toml")))),*] };
}

/// Verifies a replay, and shows `visit` the game after each tick.
fn play<G: Game>((name, text): (&str, &str), mut visit: impl FnMut(&G)) -> G {
    let replay = Replay::read(text.as_bytes()).unwrap_or_else(|error| panic!("{name}: {error}"));
    let mut playback = Playback::<G>::new(&replay).unwrap();
    while playback.step().is_some() {
        visit(playback.game());
    }
    replay.verify().unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Each of `rules` must be part of an event, an outcome or a `state` that the replays pass through.
fn assert_still_play<G: Game>(files: &[(&str, &str)], state: impl Fn(&G) -> Vec<String>, rules: &str) {
    let mut seen = BTreeSet::new();
    for &file in files {
        let end = play(file, |game: &G| {
            if !game.events().is_empty() {
                seen.extend(game.events().iter().map(|event| format!("{event:?}")).chain(state(game)));
            }
        });
        seen.insert(format!("{:?}", end.outcome()));
    }
    let missed: Vec<_> = rules.split(", ").filter(|rule| !seen.iter().any(|it| it.contains(rule))).collect();
    assert!(missed.is_empty(), "no replay shows {missed:?}");
}

#[test]
fn stored_games_of_pacman_still_play() {
    let files = stored![
        "pacman",
        "stored/pacman-arcade",
        "stored/pacman-chasers",
        "stored/pacman-generated-easy",
        "stored/pacman-hard",
        "stored/pacman-late",
        "stored/pacman-turns-house",
        "stored/pacman-turns-pursuit",
        "stored/pacman-turns-tutorial",
    ];
    let state = |game: &Pacman| {
        let ghosts = game.ghosts().iter().map(|it| format!("{} elroy {}", it.kind().name(), it.elroy()));
        ghosts.chain([format!("{:?} flashing {}", game.mode(), game.is_flashing())]).collect()
    };
    let rules = "DotEaten, PelletEaten, points: 200, points: 400, points: 800, points: 1600, GhostReleased, \
        GhostRevived, FruitEaten, ExtraLife, Caught, LevelCleared, LevelStarted, Won, Lost, Turns, flashing true, \
        elroy 1, elroy 2, pinky, inky, clyde, greedy, astar, random";
    assert_still_play(&files, state, rules);
}

#[test]
fn stored_games_of_snake_still_play() {
    let files = stored![
        "snake",
        "stored/snake-campaign",
        "stored/snake-crossing",
        "stored/snake-full",
        "stored/snake-garden",
        "stored/snake-generated",
        "stored/snake-open",
        "stored/snake-solid-tail",
        "stored/snake-two",
        "stored/snake-two-head-on",
        "stored/snake-wraparound",
    ];
    let rules = "FoodEaten { player: 0, FoodEaten { player: 1, BonusEaten, BonusGone, BoardFinished, BoardStarted, \
        Wall, Itself, OtherSnake, HeadOn, Won, Lost, Draw";
    assert_still_play::<Snake>(&files, |_| Vec::new(), rules);
}

#[test]
fn stored_games_in_the_modes_still_play() {
    let files = stored![
        "stored/snake-foods",
        "stored/snake-walls",
        "stored/snake-poison",
        "stored/snake-sprint",
        "stored/snake-daily"
    ];
    let foods = |game: &Snake| vec![format!("{} foods", game.foods().len())];
    assert_still_play(&files, foods, "5 foods, WallAppeared, PoisonEaten, TimeUp");
    let files = stored!["stored/pacman-clock", "stored/pacman-two", "stored/pacman-daily"];
    assert_still_play::<Pacman>(
        &files,
        |_| Vec::new(),
        "is_left: true, is_left: false, PaceRose, TimeUp, Swapped",
    );
    assert_still_play::<Escape>(&stored!["stored/maze-daily"], |_| Vec::new(), "Won");
}

#[test]
fn stored_games_of_maze_still_play() {
    let files = stored![
        "maze",
        "stored/maze-caught",
        "stored/maze-chasers",
        "stored/maze-crypt",
        "stored/maze-fog",
        "stored/maze-generated",
        "stored/maze-hunted-loops",
    ];
    let state = |game: &Escape| game.ghosts().iter().map(|ghost| ghost.kind().name().to_owned()).collect();
    let rules =
        "Stepped, Bumped, Escaped, Caught, Won, Lost, blinky, pinky, inky, clyde, greedy, astar, random";
    assert_still_play(&files, state, rules);
}

#[test]
fn stored_games_with_passages_and_puzzles_still_play() {
    let files = stored![
        "stored/maze-all-tiles",
        "stored/maze-ice-and-locks",
        "stored/maze-ice-in-fog",
        "stored/maze-slide-caught"
    ];
    let slide = |game: &Escape| vec![format!("slid {}", game.last_path().len() > 3)];
    assert_still_play(&files, slide, "Teleported, KeyTaken, GemTaken, slid true, Caught, Escaped");
    let files = stored!["stored/pacman-portals", "stored/pacman-one-way", "stored/pacman-one-way-turns"];
    assert_still_play::<Pacman>(&files, |_| Vec::new(), "GhostEaten, GhostRevived");
    let files = stored!["stored/snake-portals", "stored/snake-one-way"];
    assert_still_play::<Snake>(&files, |_| Vec::new(), "FoodEaten, Won, Lost");
}

#[test]
fn under_the_first_rules_a_ghost_is_still_passed_at_a_portal() {
    let [maze, turns, real_time] = stored![
        "stored/maze-portal-passed",
        "stored/pacman-portal-passed-turns",
        "stored/pacman-portal-passed"
    ];
    assert_eq!(play(maze, |_: &Escape| {}).outcome(), grid_core::games::Outcome::Won);
    for file in [turns, real_time] {
        let end = play(file, |_: &Pacman| {});
        assert_eq!((end.lives(), end.dots_left()), (3, 0));
    }
}

#[test]
fn a_replay_is_the_same_in_utf16() {
    let [(_, text)] = stored!["maze"];
    let bytes: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Replay::read(&bytes).unwrap(), Replay::read(text.as_bytes()).unwrap());
}

#[test]
fn fog_and_stars_are_as_they_were_though_no_checksum_holds_them() {
    let [file] = stored!["stored/maze-fog"];
    let (mut visible, mut remembered) = (0, 0);
    let end = play(file, |game: &Escape| {
        let count = |sight| game.maze().map().positions().filter(|&cell| game.sight(cell) == sight).count();
        visible += count(Sight::Visible);
        remembered += count(Sight::Remembered);
    });
    assert_eq!((visible, remembered, end.stars()), (4146, 21990, Some(2)));
}

#[test]
fn a_snakes_speed_is_as_it_was_though_no_checksum_holds_it() {
    let played_ms =
        stored!["stored/snake-campaign", "stored/snake-garden", "stored/snake-crossing"].map(|file| {
            let mut played = Duration::ZERO;
            play(file, |game: &Snake| played += game.tick_length().unwrap());
            played.as_millis()
        });
    assert_eq!(played_ms, [527_633, 100_348, 19_811]);
}
