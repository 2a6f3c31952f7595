//! A whole game of a hunted maze, at the usual size and at ten times the area.

use anyhow::{Context, Result, ensure};
use grid_core::bots::{Bot, maze::Best};
use grid_core::games::{Outcome, maze::Escape};
use grid_core::generate::{self, MazeOptions};
use grid_core::path::Distances;
use grid_core::{Game, Maze, Settings, Tile};

use crate::scale::{TENFOLD_SIDE, USUAL_SIDE};
use crate::table::{Table, Target, rounded};
use crate::timing::{best_of, timed};

/// Several, because the length of the way out varies widely.
const SEEDS: u64 = 4;

pub fn run(table: &mut Table) -> Result<()> {
    for (kind, braid) in [("with no loop", 0), ("with loops", 50)] {
        let mazes = |side| (0..SEEDS).map(|seed| hunted(side, seed, braid)).collect::<Result<Vec<_>>>();
        let (usual, large) = (mazes(USUAL_SIDE)?, mazes(TENFOLD_SIDE)?);
        let seconds = |mazes: &[Maze]| {
            let (played, seconds) = timed(|| mazes.iter().try_for_each(escape));
            played.map(|()| seconds / SEEDS as f64)
        };
        let [usual, large] = best_of(|| Ok([seconds(&usual)?, seconds(&large)?]))?;
        let what = format!("The `best` bot in a hunted maze {kind}, at ten times the area");
        table.judge(what, large / usual, &format!("times {} ms", rounded(usual * 1e3)), Target::AtMost(15.0));
    }
    Ok(())
}

/// A ghost on the start, and the player a tenth of the way out.
fn hunted(side: i32, seed: u64, braid: u32) -> Result<Maze> {
    let maze = generate::maze(side, side, seed, &MazeOptions::default().with_braid(braid))?;
    let way = Distances::to(maze.map(), maze.goals()).route_from(maze.start().context("no start")?);
    let (way, mut tiles) = (way.context("no way out")?, maze.tiles().clone());
    (tiles[way[0]], tiles[way[way.len() / 10]]) = (Tile::Ghost, Tile::Player);
    Ok(Maze::new(tiles, Settings::new())?)
}

fn escape(maze: &Maze) -> Result<()> {
    let (mut game, mut bot) = (Escape::new(maze, 0)?, Best::new());
    while let Some(dir) = bot.steer(&game) {
        game.tick(dir);
    }
    ensure!(
        game.outcome() == Outcome::Won && Some(game.steps()) == game.par(),
        "the bot missed the shortest way"
    );
    Ok(())
}
