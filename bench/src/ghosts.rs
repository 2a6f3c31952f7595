//! A turn of a full pack of `astar` ghosts, beside one flood of their map.

use anyhow::{Context, Result, ensure};
use grid_core::games::{maze::Escape, pacman::Pacman};
use grid_core::generate::{self, MazeOptions};
use grid_core::path::Distances;
use grid_core::{Game, Maze, Pos, Settings, Tile};

use crate::table::{Table, Target, rounded};
use crate::timing::{best_of, timed};

const TURNS: usize = 40;

pub fn run(table: &mut Table) -> Result<()> {
    let maze = hunted_maze()?;
    race(table, &maze, |game: &Escape| game.ghosts().iter().map(|ghost| ghost.cell()).collect())?;
    race(table, &maze, |game: &Pacman| game.ghosts().iter().map(|ghost| ghost.cell()).collect())
}

/// The ghosts are spread from near the player to the farthest corner, so their search has to cover the whole map.
fn hunted_maze() -> Result<Maze> {
    let maze = generate::maze(512, 512, 1, &MazeOptions::default().with_braid(50))?;
    let mut tiles = maze.tiles().clone();
    let from_start = Distances::to(maze.map(), maze.start());
    let floor: Vec<Pos> = from_start.reached().rev().filter(|&pos| tiles[pos] == Tile::Floor).collect();
    floor.iter().step_by(floor.len() / Maze::MAX_GHOSTS + 1).for_each(|&pos| tiles[pos] = Tile::Ghost);
    tiles[floor[1]] = Tile::Dot;
    let rules = Settings::new().with("maze.ghost_speed", 100)?.with("pacman.mode", "turns")?;
    Ok(Maze::new(tiles, rules.with("pacman.ghosts", "astar")?)?)
}

fn race<G: Game>(table: &mut Table, maze: &Maze, ghosts: impl Fn(&G) -> Vec<Pos>) -> Result<()> {
    let mut field = Distances::to(maze.map(), []);
    let to_exit = Distances::to(maze.map(), maze.goals());
    let [turn, flood] = best_of(|| {
        let mut game = G::new(maze, 0)?;
        let mut seconds = [0.0; 2];
        for _ in 0..TURNS {
            let (before, key) = (ghosts(&game), to_exit.downhill(game.player()).context("no way out")?);
            seconds[0] += timed(|| _ = game.tick(key)).1;
            seconds[1] += timed(|| field.retarget([game.player()])).1;
            let nearer =
                before.into_iter().zip(ghosts(&game)).filter(|&(old, new)| field.get(new) < field.get(old));
            ensure!(nearer.count() == Maze::MAX_GHOSTS, "a ghost of {} left its shortest way", G::NAME);
        }
        Ok(seconds.map(|total| total / TURNS as f64))
    })?;
    let (turn_ms, flood_ms) = (rounded(turn * 1e3), rounded(flood * 1e3));
    let what = format!("64 ghosts in {} on 512 x 512 ({turn_ms} ms) and a flood ({flood_ms} ms)", G::NAME);
    table.judge(what, turn / flood, "times", Target::AtMost(2.0));
    Ok(())
}
