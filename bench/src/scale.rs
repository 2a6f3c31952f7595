//! How time and memory grow with the maze. Memory is the peak of the bytes allocated.

use anyhow::{Context, Result, ensure};
use grid_core::games::maze::Escape;
use grid_core::generate::{self, Algorithm, MazeOptions};
use grid_core::path::MovementRange;
use grid_core::path::{Distances, Searcher, Trip, Walker};
use grid_core::{Game, Grid, Map, Maze, Pos, Settings, Terrain, Tile, format};

use crate::table::{Table, Target, rounded};
use crate::timing::{best_of, timed};

pub const USUAL_SIDE: i32 = 401;
pub const TENFOLD_SIDE: i32 = 1269;

pub fn tenfold(table: &mut Table) -> Result<()> {
    for &algorithm in Algorithm::ALL {
        let options = MazeOptions::default().with_algorithm(algorithm);
        // Several seeds, because the length of Wilson's first walks varies widely.
        let work = |side| {
            (0..3).try_for_each(|seed| {
                check_and_solve(&format::to_toml(&generate::maze(side, side, seed, &options)?))
            })
        };
        let [usual, usual_bytes, large, large_bytes] = best_of(|| {
            let (usual, large) = (cost(|| work(USUAL_SIDE))?, cost(|| work(TENFOLD_SIDE))?);
            Ok([usual[0], usual[1], large[0], large[1]])
        })?;
        let what = format!("Generate, check and solve at ten times the area, {}", algorithm.name());
        let time = format!("times {} ms", rounded(usual / 3.0 * 1e3));
        table.judge(format!("{what}: time"), large / usual, &time, Target::AtMost(15.0));
        let memory = format!("times {} MB", rounded(usual_bytes / 1e6));
        table.judge(format!("{what}: memory"), large_bytes / usual_bytes, &memory, Target::AtMost(12.0));
    }
    Ok(())
}

/// The slowest kind of maze, which is narrow, and the one that takes most memory, which is open and has a ghost house.
pub fn limit(table: &mut Table) -> Result<()> {
    let side = Maze::MAX_SIDE;
    let narrow = generate::maze(side, side, 1, &MazeOptions::default().with_algorithm(Algorithm::Prim))?;
    let mut hall = Grid::new(side, side, Tile::Floor);
    for (x, y, tile) in [(0, 0, Tile::Ghost), (1, 0, Tile::Door), (0, 1, Tile::Wall), (9, 9, Tile::Player)] {
        hall[Pos::new(x, y)] = tile;
    }
    hall[Pos::new(side - 1, side - 1)] = Tile::Exit;
    for (kind, maze) in [("corridors", narrow), ("an open hall", Maze::new(hall, Settings::new())?)] {
        let file = format::to_toml(&maze);
        let [seconds, bytes] = best_of(|| cost(|| check_and_solve(&file)))?;
        let what = format!("Read, check and solve {side} x {side}, {kind}");
        table.judge(format!("{what}: time"), seconds, "s", Target::AtMost(3.0));
        table.judge(
            format!("{what}: memory"),
            (bytes + file.len() as f64) / 1e6,
            "MB",
            Target::AtMost(400.0),
        );
    }
    Ok(())
}

/// The seconds and the peak bytes of `work`.
fn cost(work: impl FnOnce() -> Result<()>) -> Result<[f64; 2]> {
    let mut outcome = (Ok(()), 0.0);
    let memory = allocation_counter::measure(|| outcome = timed(work));
    outcome.0.map(|()| [outcome.1, memory.bytes_max as f64])
}

fn check_and_solve(file: &str) -> Result<()> {
    let document = format::read(file.as_bytes())?;
    let (maze, problems) = (document.maze(), document.check(Escape::check));
    ensure!(!problems.has_errors(), problems);
    let start = maze.start().context("no start")?;
    let route = Distances::to(maze.map(), maze.goals()).route_from(start).context("no way out")?;
    let is_walk = route.windows(2).all(|step| maze.map().direction(step[0], step[1]).is_some());
    ensure!(
        is_walk && route.last().is_some_and(|&end| maze.tile(end) == Tile::Exit),
        "the route is no way out"
    );
    Ok(())
}

/// Setting one cell of a searcher's map, which has answered a route and so has all its tables.
pub fn change(table: &mut Table) -> Result<()> {
    const CHANGES: i32 = 100_000;
    let mut searchers = [64, 4096].map(|side| Searcher::new(&Map::from_fn(side, side, |_| Terrain::Floor)));
    let [small, large] = best_of(|| {
        Ok(searchers.each_mut().map(|searcher| {
            searcher.route(&Walker::eight_way(), &Trip::new(Pos::new(0, 0), Pos::new(1, 1)));
            let change = |count: i32| {
                let terrain = if count % 2 == 0 { Terrain::Wall } else { Terrain::Floor };
                searcher.set(Pos::new(count / 2 % 61, count / 2 % 59), terrain);
            };
            timed(|| (0..CHANGES).for_each(change)).1
        }))
    })?;
    table.note("Setting a cell on 4096 x 4096", large * 1e9 / f64::from(CHANGES), "ns");
    table.judge("The same, beside 64 x 64", large / small, "times the cost", Target::AtMost(2.0));
    Ok(())
}

pub fn range(table: &mut Table) -> Result<()> {
    const TIMES: i32 = 2000;
    let maps = [64, 4096].map(|side| Map::from_fn(side, side, |_| Terrain::Floor));
    let ranges = |map: &Map| {
        // Far apart, so that the large map is not in the processor's cache.
        let start =
            |time: i32| Pos::new(10 + time * 997 % (map.width() - 20), 10 + time * 613 % (map.height() - 20));
        let cells = |time| MovementRange::new(map, &Walker::four_way(), start(time), 10).cells().len();
        let (are_right, seconds) = timed(|| (0..TIMES).all(|time| cells(time) == 221));
        ensure!(are_right, "a range of 10 has 221 cells");
        Ok(seconds)
    };
    let [small, large] = best_of(|| Ok([ranges(&maps[0])?, ranges(&maps[1])?]))?;
    table.note("A movement range of 10 on 4096 x 4096", large / f64::from(TIMES) * 1e6, "us");
    table.judge("The same, beside 64 x 64", large / small, "times", Target::AtMost(2.0));
    Ok(())
}
