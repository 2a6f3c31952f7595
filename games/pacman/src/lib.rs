//! Pac-Man for any front end: its facts, options, look and sound.
//!
//! **This library is internal.** Its API may change in any release; `grid-core` has the rules.

mod art;
mod cutscenes;
mod ghosts;
mod modes;
mod options;
mod playing;
mod practice;
mod sounds;
mod sprites;
#[cfg(feature = "terminal")]
pub mod terminal;
mod view;

use grid_arcade_mazes::pacman::{ARCADE, PASSAGES, TURNS};
use grid_core::{Settings, Tile, games, generate};
use grid_play::draw::palette;
use grid_play::{Action, Entry, GameSpec, LevelFlow};

const LOGO: &str = "\
######...######...######......##...##..######..##...##
##...##.##....##.##...........###.###.##....##.###..##
##...##.##....##.##.......###.#######.##....##.####.##
######..########.##...........##.#.##.########.##.####
##......##....##.##...........##...##.##....##.##..###
##......##....##..######......##...##.##....##.##...##";

/// The types that tick Pac-Man.
#[derive(Debug)]
pub struct PacmanGame;

/// Pac-Man as a value.
pub static SPEC: GameSpec = GameSpec {
    title: "Pac-Man",
    logo: LOGO,
    summary: "Pac-Man in the terminal: eat every dot, and keep away from the ghosts",
    goal: "Eat every dot. A big pellet lets you eat ghosts.\nPress a turn early: it is taken at the corner.",
    goal_for_two: Some(
        "One is Pac-Man and one steers a ghost; then you swap.\nThe higher score wins, and three wins take the match.",
    ),
    accent: palette::YELLOW,
    levels: LevelFlow::Repeating,
    // An hour of play.
    tick_limit: 216_000,
    own_actions: |is_practice| if is_practice { &[(Action::Overlay, "targets")] } else { &[] },
    intro: Some(cutscenes::ROLL_CALL),
    record_cue: || Some(sounds::SOUNDS.record),
    catalog,
    options: options::ALL,
    daily: |date| Ok(generate::pacman(date).with_settings(&Settings::new().with("pacman.seconds", 180)?)),
    tiles: {
        use Tile::*;
        &[
            Wall,
            Floor,
            Dot,
            Pellet,
            Player,
            Ghost,
            Door,
            Fruit,
            Slow,
            NoUp,
            Portal1,
            Portal2,
            Portal3,
            Portal4,
            OneWayRight,
            OneWayDown,
            OneWayLeft,
            OneWayUp,
        ]
    },
    tile_help,
    has_tunnels: true,
    notes: |maze| {
        let note = "there is no ghost, so nothing can catch the player: a `G` is one";
        Vec::from_iter((maze.count(Tile::Ghost) == 0).then(|| note.to_owned()))
    },
    other_game: games::other_game,
    ..GameSpec::of::<PacmanGame>()
};

fn catalog() -> Vec<Entry> {
    let courses = [
        Entry::course("arcade", "Arcade", "Eight mazes, faster at every level", ARCADE),
        Entry::random("Random maze", "Seed {seed}: a new maze at every level", 1),
    ];
    courses
        .into_iter()
        .chain(Entry::mazes(ARCADE))
        .chain(Entry::mazes(TURNS))
        .chain(Entry::mazes(PASSAGES))
        .collect()
}

fn tile_help(tile: Tile) -> &'static str {
    match tile {
        Tile::Dot => "Dot: to be eaten. The . key fills all the corridors",
        Tile::Pellet => "Pellet: frightens the ghosts",
        Tile::Ghost => "Ghost: where one starts, in the open or behind a door",
        Tile::Door => "Door: only ghosts pass",
        Tile::Fruit => "Fruit: where it appears",
        Tile::Slow => "Slow: ghosts crawl here, as in a tunnel",
        Tile::NoUp => "No-up: a hunting ghost may not turn up here",
        _ => tile.name(),
    }
}
