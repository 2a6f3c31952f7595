//! How well the three `best` bots play, over a run of seeds.

use anyhow::Result;
use grid_arcade_mazes as mazes;
use grid_core::bots::{self, Bot};
use grid_core::games::{Outcome, maze::Escape, pacman::Pacman, snake::Snake};
use grid_core::{Game, Maze, Settings, generate};

use crate::table::{Table, Target, rounded};
use crate::timing::timed;

/// Far more than any of these games takes, so that a bot that goes round in circles is seen and not waited for.
const MOST_TICKS: u64 = 2_000_000;

pub fn run(table: &mut Table) -> Result<()> {
    pacman(table)?;
    snake(table)?;
    maze(table)
}

fn pacman(table: &mut Table) -> Result<()> {
    let classic: Maze = mazes::pacman::ARCADE[0].text.parse()?;
    let one_level = classic.with_settings(&Settings::new().with("pacman.levels", 1)?);
    let (games, _) = play::<Pacman, _>(&one_level, 100, MOST_TICKS, bots::pacman::Best::new)?;
    table.judge("Pac-Man, level 1 cleared", wins(&games), "of 100 games", Target::AtLeast(95.0));
    let (games, seconds) = play::<Pacman, _>(&classic, 20, 100_000, bots::pacman::Best::new)?;
    let what = "Pac-Man, 20 games of at most 100,000 ticks";
    table.judge(format!("{what}: mean"), mean(&games, Pacman::score), "points", Target::AtLeast(100_000.0));
    table.judge(format!("{what}: time"), seconds, "s", Target::AtMost(300.0));
    Ok(())
}

fn snake(table: &mut Table) -> Result<()> {
    const GAMES: u64 = 200;
    let rules = Settings::new().with("snake.length", 1)?.with("snake.tail_is_solid", true)?;
    for (side, most_mean) in [(10, 999.0), (30, 47_000.0)] {
        let board = generate::empty_board(side, side, true)?.with_settings(&rules);
        let (games, seconds) = play::<Snake, _>(&board, GAMES, MOST_TICKS, || bots::snake::Best::new(0))?;
        let what = format!("Snake on {side} x {side}, {GAMES} games in {} s", rounded(seconds));
        table.judge(format!("{what}: won"), wins(&games), "games", Target::AtLeast(GAMES as f64));
        table.judge(format!("{what}: mean"), mean(&games, Snake::ticks), "ticks", Target::AtMost(most_mean));
    }
    Ok(())
}

fn maze(table: &mut Table) -> Result<()> {
    for built_in in mazes::maze::LEVELS.iter().chain(mazes::maze::HUNTED) {
        let (games, _) = play::<Escape, _>(&built_in.text.parse()?, 10, MOST_TICKS, bots::maze::Best::new)?;
        let par = Target::AtLeast(Escape::PAR_SCORE as f64);
        table.judge(
            format!("Maze {}: mean score", built_in.name),
            mean(&games, Escape::score),
            "points",
            par,
        );
    }
    Ok(())
}

/// The ends of the games with the seeds from 0, and the seconds that they took.
fn play<G: Game, B: Bot<G>>(
    maze: &Maze,
    games: u64,
    most_ticks: u64,
    new_bot: impl Fn() -> B,
) -> Result<(Vec<G>, f64)> {
    let play_one = |seed| {
        let (mut game, mut bot) = (G::new(maze, seed)?, new_bot());
        while !game.is_over() && game.ticks() < most_ticks {
            game.tick(bot.steer(&game));
        }
        Ok(game)
    };
    let (ends, seconds) = timed(|| (0..games).map(play_one).collect::<Result<_>>());
    Ok((ends?, seconds))
}

fn wins<G: Game>(games: &[G]) -> f64 {
    games.iter().filter(|game| game.outcome() == Outcome::Won).count() as f64
}

fn mean<G>(games: &[G], figure: impl Fn(&G) -> u64) -> f64 {
    games.iter().map(figure).sum::<u64>() as f64 / games.len() as f64
}
