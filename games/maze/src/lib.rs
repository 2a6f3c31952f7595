//! The Maze game for any front end: its facts, options, look and sound.
//!
//! **This library is internal.** Its API may change in any release; `grid-core` has the rules.

mod art;
mod hint;
mod playing;
mod sounds;
mod sprites;
#[cfg(feature = "terminal")]
pub mod terminal;
mod view;
mod way_out;

use grid_arcade_mazes::BuiltIn;
use grid_arcade_mazes::maze::{CAMPAIGN, HUNTED, LEVELS};
use grid_core::games::maze::{Difficulty, Escape, generate_puzzle};
use grid_core::{Dir, Game, Maze, Problem, Settings, Tile, games};
use grid_play::draw::palette;
use grid_play::options::{GameOption, MenuRow};
use grid_play::{Action, Entry, GameSpec, LevelFlow, Ranking};

const FIRST_GENERATED: u32 = LEVELS.len() as u32 + 1;
/// Unless a seed is given, a level is the same maze for everybody, so that results can be compared.
const SHARED_SEED: u64 = 0;

/// Another seed than that, since wins are told apart by it.
const PUZZLE_SEED: u64 = 1 << 48;
const FIRST_DAILY_PUZZLE: u64 = 20_270_301;

const LOGO: &str = "\
##...##..######..########.########
###.###.##....##.....###..##......
#######.##....##...###....######..
##.#.##.########..###.....##......
##...##.##....##.###......##......
##...##.##....##.########.########";

const FOG: MenuRow = MenuRow::new("fog", "Fog", "off", "See only what is in sight or remembered");

/// The types that tick Maze.
#[derive(Debug)]
pub struct MazeGame;

/// Maze as a value.
pub static SPEC: GameSpec = GameSpec {
    title: "Maze",
    logo: LOGO,
    summary: "Mazes in the terminal: find the way out, or generate, solve and convert them",
    goal: "Reach the star in as few steps as you can.\nUndo is free: only the steps that stand count.",
    accent: palette::CYAN,
    ranking: Ranking::Steps,
    levels: LevelFlow::Separate,
    has_clock: true,
    own_actions: |_| &[(Action::Undo, "undo"), (Action::Run(Dir::Right), "run"), (Action::Hint, "hint")],
    demo_maze: Some(|seed| generate_puzzle(seed, Difficulty::Medium)),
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
        GameOption::DAILY,
        GameOption::switch("fog", "maze.fog", "true", "Show only what is in sight or remembered")
            .in_menu(&FOG, &[("on", "on", "")]),
    ],
    daily,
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
    notes: way_out::needless_locks,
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
            generator: None,
            first_level: FIRST_GENERATED,
        },
        Entry::random("Random maze", "Seed {seed}: growing mazes, new to all", FIRST_GENERATED),
    ];
    let puzzles = Entry::Course {
        name: "puzzles",
        title: "Puzzles",
        about: "Ice, keys, arrows and portals, without end",
        files: &[],
        generator_seed: Some(|_| PUZZLE_SEED),
        generator: Some(puzzle_level),
        first_level: 1,
    };
    let classics = LEVELS.iter().zip(1..).map(level);
    let others = classics.chain(courses).chain([puzzles]).chain(Entry::mazes(HUNTED));
    [Entry::pack(CAMPAIGN)].into_iter().chain(others).collect()
}

/// Three easy ones and four medium ones, and then two hard ones to each medium one.
fn puzzle_level(seed: u64, level: u32) -> Maze {
    let difficulty = match level {
        ..=3 => Difficulty::Easy,
        _ if level <= 7 || level % 3 == 1 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    let name = Settings::new().with("name", format!("Puzzle {level}, {}", difficulty.name()));
    generate_puzzle(seed + u64::from(level), difficulty).with_settings(&name.expect("a name is any text"))
}

fn daily(date: u64) -> Result<Maze, Problem> {
    if date < FIRST_DAILY_PUZZLE {
        return Ok(Escape::generate(date, 4).with_settings(&Settings::new().with("maze.fog", true)?));
    }
    Ok(generate_puzzle(date, if date.is_multiple_of(2) { Difficulty::Hard } else { Difficulty::Medium }))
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
