//! The Maze game for any front end: its facts, options, look and sound.
//!
//! **This library is internal.** Its API may change in any release; `grid-core` has the rules.

mod art;
mod playing;
mod sounds;
#[cfg(feature = "terminal")]
pub mod terminal;
mod view;
mod way_out;

use grid_arcade_mazes::BuiltIn;
use grid_arcade_mazes::maze::{CAMPAIGN, HUNTED, LEVELS};
use grid_core::games::maze::Escape;
use grid_core::{Dir, Game, Settings, Tile, games};
use grid_play::draw::palette;
use grid_play::options::{GameOption, MenuRow};
use grid_play::{Action, Entry, GameSpec, LevelFlow, Ranking};

const FIRST_GENERATED: u32 = LEVELS.len() as u32 + 1;
/// Unless a seed is given, a level is the same maze for everybody, so that results can be compared.
const SHARED_SEED: u64 = 0;

const LOGO: &str = "\
##...##..######..########.########
###.###.##....##.....###..##......
#######.##....##...###....######..
##.#.##.########..###.....##......
##...##.##....##.###......##......
##...##.##....##.########.########";

const MODE: MenuRow =
    MenuRow::new("mode", "Mode", "classic", "Today's challenge is the same maze for everybody");
const FOG: MenuRow = MenuRow::new("fog", "Fog", "off", "See only what is in sight or remembered");

/// The types that tick Maze.
#[derive(Debug)]
pub struct MazeGame;

/// Maze as a value.
pub static SPEC: GameSpec = GameSpec {
    title: "Maze",
    logo: LOGO,
    summary: "Mazes in the terminal: find the way out, or generate, solve and convert them",
    goal: "Reach the star in as few steps as you can.\nGhosts, where there are any, move when you do.",
    accent: palette::CYAN,
    ranking: Ranking::Steps,
    levels: LevelFlow::Separate,
    has_clock: true,
    own_actions: |_| &[(Action::Run(Dir::Right), "run"), (Action::Hint, "hint")],
    record_cue: || Some(sounds::SOUNDS.record),
    catalog,
    default_entry: |request| {
        let is_random = request.is_seed_given && request.level >= Some(FIRST_GENERATED);
        Some((if is_random { "random" } else { "endless" }, 1))
    },
    options: &[
        GameOption::level(
            "1, 2 and 3 are the classic levels. Later ones are generated, and grow. With a pack, its level",
        ),
        GameOption::daily(&MODE),
        GameOption::switch("fog", "maze.fog", "true", "Show only what is in sight or remembered")
            .in_menu(&FOG, &[("on", "on", "")]),
    ],
    // Without the fog, everybody would make par.
    daily: |date| Ok(Escape::generate(date, 4).with_settings(&Settings::new().with("maze.fog", true)?)),
    tiles: {
        use Tile::*;
        &[
            Wall,
            Floor,
            Player,
            Exit,
            Ghost,
            Door,
            KeyRed,
            KeyGreen,
            KeyBlue,
            KeyYellow,
            LockRed,
            LockGreen,
            LockBlue,
            LockYellow,
            Gem,
            Ice,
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
    way_out: way_out::find,
    other_game: games::other_game,
    ..GameSpec::of::<MazeGame>()
};

fn catalog() -> Vec<Entry> {
    let level = |(file, level): (&BuiltIn, u32)| Entry::Maze {
        name: file.name,
        text: file.text,
        level_of: Some(("endless", level)),
    };
    let courses = [
        Entry::Course {
            name: "endless",
            title: "Endless",
            about: "Level 4 and on: each is larger",
            files: LEVELS,
            generator_seed: Some(|_| SHARED_SEED),
            first_level: FIRST_GENERATED,
        },
        Entry::random("Random maze", "Seed {seed}: growing mazes, new to all", FIRST_GENERATED),
    ];
    let classics = LEVELS.iter().zip(1..).map(level);
    [Entry::pack(CAMPAIGN)].into_iter().chain(classics).chain(courses).chain(Entry::mazes(HUNTED)).collect()
}

fn tile_help(tile: Tile) -> &'static str {
    match tile {
        Tile::Exit => "Exit: the way out",
        Tile::Ghost => "Ghost: where a hunter starts",
        Tile::Door => "Door: only ghosts pass",
        Tile::Gem => "Gem: the exit opens when all are taken",
        Tile::Ice => "Ice: the player slides on until stopped",
        _ if tile.key().is_some() => "Key: opens the locks of its colour. 7 again for another colour",
        _ if tile.lock().is_some() => "Lock: a wall until its key is held. 8 again for another colour",
        _ => tile.name(),
    }
}
