//! A map that is prepared with costs, beside `hierarchical_pathfinding`, whose routes need not be cheapest.
//!
//! The peer is timed with chunks of 8, its default, 16 and 32, and the fastest counts. Both build the whole route.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use grid_core::path::{PreparedMap, Route, Searcher, Trip, Walker};
use grid_core::{Grid, Map, Pos, Rng};
use hierarchical_pathfinding::prelude::{ManhattanNeighborhood, PathCache, PathCacheConfig};

use super::prepared::LARGE;
use super::solvers::Solver;
use super::{Leads, cases, race};
use crate::table::{Table, Target, rounded};
use crate::timing::timed;

const QUERIES: usize = 30;

pub fn run(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    println!("Prepared with costs: microseconds a query, and milliseconds to prepare.\n");
    println!(
        "| Map | Costs | grid-core | unprepared | the peer | dearer by | Preparing | Eight directions | unprepared | Preparing |"
    );
    println!("|{}", "---|".repeat(10));
    let (cases, mut slowest) = (cases::all(folder)?, 0.0_f64);
    for (pattern, make) in [("in patches", in_patches as fn(&Map) -> Grid<u8>), ("at random", at_random)] {
        let [mut over_peer, mut over_plain, mut in_eight] = [(); 3].map(|()| Leads::new(folder));
        for case in cases.iter().filter(|case| case.map.width() * case.map.height() >= LARGE) {
            let (costs, queries) =
                (Rc::new(make(&case.map)), &case.queries[..QUERIES.min(case.queries.len())]);
            print!("| {} | {pattern} ", case.name);
            for is_four_way in [true, false] {
                let (mut solvers, seconds) = ours(&case.map, is_four_way, Rc::clone(&costs));
                let answers =
                    |solver: &mut Solver| Vec::from_iter(queries.iter().map(|&(from, to)| solver(from, to)));
                let expected = answers(&mut solvers[1]);
                solvers.extend(
                    [8, 16, 32].iter().filter(|_| is_four_way).map(|&chunk| peer(&case.map, &costs, chunk)),
                );
                let scores = race(&mut solvers, queries, &expected);
                ensure!(!scores[0].is_wrong, "{}: a prepared route is not cheapest", case.name);
                print!("| {} | {} ", scores[0].label(), scores[1].label());
                (if is_four_way { &mut over_plain } else { &mut in_eight })
                    .add(&case.name, scores[1].seconds / scores[0].seconds);
                if let Some(best) =
                    (2..scores.len()).min_by(|&a, &b| scores[a].seconds.total_cmp(&scores[b].seconds))
                {
                    let sum = |costs: &[Option<usize>]| costs.iter().flatten().sum::<usize>() as f64;
                    let dearer = 100.0 * (sum(&answers(&mut solvers[best])) / sum(&expected) - 1.0);
                    over_peer.add(&case.name, scores[best].seconds / scores[0].seconds);
                    print!("| {} | {dearer:.1}% ", rounded(scores[best].seconds * 1e6));
                }
                print!("| {} ", rounded(seconds * 1e3));
                if (case.map.width(), case.map.height()) == (512, 512) {
                    slowest = slowest.max(seconds);
                }
            }
            println!("|");
        }
        over_peer.report(table, &format!("over hierarchical_pathfinding, {pattern}"), Some(1.0), None)?;
        over_plain.report(table, &format!("over no preparation, {pattern}"), None, None)?;
        in_eight.report(table, &format!("over no preparation in eight directions, {pattern}"), None, None)?;
    }
    println!();
    if slowest > 0.0 {
        table.judge("Preparing 512 x 512 with costs, at worst", slowest, "s", Target::AtMost(1.0));
    }
    Ok(())
}

pub fn at_random(map: &Map) -> Grid<u8> {
    let mut rng = Rng::new(3);
    Grid::from_fn(map.width(), map.height(), |_| rng.range(1..=9) as u8)
}

/// Plain that costs 1, with round patches of grass, forest, hills and swamp over about half of it.
fn in_patches(map: &Map) -> Grid<u8> {
    let (mut costs, mut rng) = (Grid::new(map.width(), map.height(), 1), Rng::new(4));
    for _ in 0..map.width() * map.height() / 1000 {
        let (centre, radius) =
            (Pos::new(rng.range(0..map.width()), rng.range(0..map.height())), rng.range(4..=24));
        let cost = [2, 3, 5, 9][rng.below(4) as usize];
        let square = Grid::new(2 * radius + 1, 2 * radius + 1, ())
            .positions()
            .map(|at| centre + at - Pos::new(radius, radius));
        for pos in square
            .filter(|pos| pos.distance_squared(centre) <= (radius * radius) as u64 && map.contains(*pos))
        {
            costs[pos] = cost;
        }
    }
    costs
}

/// Prepared and unprepared, and the seconds that preparing takes.
fn ours(map: &Map, is_four_way: bool, costs: Rc<Grid<u8>>) -> (Vec<Solver>, f64) {
    let walker = if is_four_way { Walker::four_way() } else { Walker::eight_way() };
    let walker = walker.with_costs(move |pos| Some(costs[pos].into()));
    let ((mut prepared, seconds), mut searcher) =
        (timed(|| PreparedMap::for_walker(map, &walker)), Searcher::new(map));
    let thousandths = |route: Route| (route.cost().to_f64() * 1000.0).round() as usize;
    let solvers: [Solver; 2] = [
        Box::new(move |from, to| prepared.route(from, to).map(thousandths)),
        Box::new(move |from, to| searcher.route(&walker, &Trip::new(from, to)).map(thousandths)),
    ];
    (solvers.into(), seconds)
}

fn peer(map: &Map, costs: &Grid<u8>, chunk: usize) -> Solver {
    let size = (map.width() as usize, map.height() as usize);
    let cells: Vec<i8> =
        costs.iter().map(|(pos, &cost)| if map.is_open(pos) { cost as i8 } else { -1 }).collect();
    let cost = move |(x, y): (usize, usize)| isize::from(cells[y * size.0 + x]);
    let cache = PathCache::new(
        size,
        &cost,
        ManhattanNeighborhood::new(size.0, size.1),
        PathCacheConfig::with_chunk_size(chunk),
    );
    Box::new(move |from, to| {
        let point = |pos: Pos| (pos.x as usize, pos.y as usize);
        Some(cache.find_path(point(from), point(to), &cost)?.map(|cell| 1000 * cost(cell) as usize).sum())
    })
}
