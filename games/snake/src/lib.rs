//! Snake for any front end: its facts, options, look and sound.
//!
//! **This library is internal.** Its API may change in any release; `grid-core` has the rules.

mod art;
mod empty_board;
mod options;
mod playing;
mod sounds;
#[cfg(feature = "terminal")]
pub mod terminal;
mod view;

use grid_arcade_mazes::snake::{CAMPAIGN, CLASSIC, DEFAULT, PASSAGES};
use grid_core::{Maze, Problem, Settings, Tile, games, generate};
use grid_play::draw::palette;
use grid_play::{Entry, GameSpec};

const LOGO: &str = "\
.#######.##...##..######..##...##.########
##.......###..##.##....##.##..##..##......
.######..####.##.##....##.#####...######..
......##.##.####.########.##.##...##......
......##.##..###.##....##.##..##..##......
#######..##...##.##....##.##...##.########";

/// The types that tick Snake.
#[derive(Debug)]
pub struct SnakeGame;

/// Snake as a value.
pub static SPEC: GameSpec = GameSpec {
    title: "Snake",
    logo: LOGO,
    summary: "Snake in the terminal: eat, grow, and do not run into anything",
    goal: "Eat to grow, and keep off the walls and yourself.",
    goal_for_two: Some("Make the other snake crash, and do not crash yourself.\nThree wins take the match."),
    maze_noun: "Board",
    accent: palette::GREEN,
    waits_for_a_key: true,
    bots: &["best", "cycle"],
    record_cue: || Some(sounds::SOUNDS.record),
    catalog,
    default_entry: |request| request.level.map(|_| ("campaign", 1)),
    options: options::ALL,
    custom_maze: empty_board::of_request,
    daily,
    tiles: {
        use Tile::*;
        &[
            Wall,
            Floor,
            Player,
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
    pack_warning,
    other_game: games::other_game,
    ..GameSpec::of::<SnakeGame>()
};

fn catalog() -> Vec<Entry> {
    let courses = [
        Entry::course("campaign", "Campaign", "Board after board, each with a goal", CAMPAIGN),
        Entry::random("Random board", "Seed {seed}: a new board at every goal", 1),
    ];
    Entry::mazes(DEFAULT)
        .chain(courses)
        .chain(Entry::mazes(CLASSIC))
        .chain(Entry::mazes(CAMPAIGN))
        .chain(Entry::mazes(PASSAGES))
        .collect()
}

/// Ninety seconds on a generated board, with one of three twists.
fn daily(date: u64) -> Result<Maze, Problem> {
    let rules = Settings::new().with("snake.seconds", 90)?.with("snake.step_ms", 115)?;
    let rules = match date % 3 {
        0 => rules.with("snake.foods", 5),
        1 => rules.with("snake.foods", 2)?.with("snake.walls", true),
        _ => rules.with("snake.foods", 2)?.with("snake.poison", 9),
    };
    Ok(generate::snake(30, 22, date)?.with_settings(&rules?))
}

fn pack_warning(board: &Maze) -> Option<&'static str> {
    let has_goal = board.settings().get("snake.goal").is_some();
    (!has_goal).then_some("only filling this board leads to the next: set `goal` under [snake]")
}
