//! Routes in eight directions and with costs, beside `pathfinding`'s A*.

use std::hint::black_box;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use grid_core::path::{Searcher, Trip, Walker};
use grid_core::{Map, Pos};

use super::cases::{self, Case};
use super::solvers::{Flat, Solver};
use super::{Leads, race};
use crate::table::Table;

/// The peer's straight and diagonal steps, in the ratio of ours so that the two must agree exactly.
const STRAIGHT: u64 = 13_860;
const DIAGONAL: u64 = 19_601;

pub fn diagonal(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    let leads = compare("Eight directions", folder, |case| {
        [ours(&case.map, Walker::eight_way()), peer::<true>(&case.map, |_| 1)]
    })?;
    leads.report(table, "in eight directions", Some(10.0), Some(3.0))
}

pub fn costs(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    let leads = compare("Costs 1 to 9, four directions", folder, with_costs::<false>)?;
    leads.report(table, "with costs, four directions", Some(4.0), None)?;
    let leads = compare("Costs 1 to 9, eight directions", folder, with_costs::<true>)?;
    leads.report(table, "with costs, eight directions", Some(4.0), None)
}

fn with_costs<const HAS_DIAGONALS: bool>(case: &Case) -> [Solver; 2] {
    let (map, costs) = (&case.map, Rc::new(super::terrain::at_random(&case.map)));
    let flat = Flat::new(map);
    let by_number: Vec<u8> =
        flat.numbers().map(|cell| costs.get(flat.pos(cell)).copied().unwrap_or(0)).collect();
    let walker = if HAS_DIAGONALS { Walker::eight_way() } else { Walker::four_way() };
    [
        ours(map, walker.with_costs(move |pos| Some(costs[pos].into()))),
        peer::<HAS_DIAGONALS>(map, move |cell| by_number[cell as usize].into()),
    ]
}

fn compare(title: &str, folder: Option<&Path>, solvers: impl Fn(&Case) -> [Solver; 2]) -> Result<Leads> {
    println!(
        "{title}: microseconds a query.\n\n| Map | grid-core | pathfinding A* | Lead |\n|---|---|---|---|"
    );
    let mut leads = Leads::new(folder);
    for case in cases::all(folder)? {
        let mut solvers = solvers(&case);
        let expected: Vec<_> = case.queries.iter().map(|&(from, to)| solvers[0](from, to)).collect();
        let scores = race(&mut solvers, &case.queries, &expected);
        ensure!(!scores[1].is_wrong, "{}: the costs differ", case.name);
        let lead = leads.add(&case.name, scores[1].seconds / scores[0].seconds);
        println!("| {} | {} | {} | {lead:.1} |", case.name, scores[0].label(), scores[1].label());
    }
    println!();
    Ok(leads)
}

fn ours(map: &Map, walker: Walker<impl Fn(Pos) -> Option<u32> + 'static>) -> Solver {
    let mut searcher = Searcher::new(map);
    Box::new(move |from, to| {
        let route = black_box(searcher.route(&walker, &Trip::new(from, to)))?;
        Some((route.cost().to_f64() * STRAIGHT as f64).round() as usize)
    })
}

fn peer<const HAS_DIAGONALS: bool>(map: &Map, cost: impl Fn(u32) -> u64 + 'static) -> Solver {
    let flat = Flat::new(map);
    Box::new(move |from, to| {
        let goal = flat.number(to);
        let successors = |&cell: &u32| {
            let straight = flat.neighbours(cell).map(|next| (next, cost(next) * STRAIGHT));
            let diagonal = flat.diagonals(cell).take(if HAS_DIAGONALS { 4 } else { 0 });
            straight.chain(diagonal.map(|next| (next, cost(next) * DIAGONAL)))
        };
        let estimate = |&cell: &u32| {
            let pos = flat.pos(cell);
            let (x, y) = (u64::from(pos.x.abs_diff(to.x)), u64::from(pos.y.abs_diff(to.y)));
            x.max(y) * STRAIGHT + x.min(y) * if HAS_DIAGONALS { DIAGONAL - STRAIGHT } else { STRAIGHT }
        };
        let found =
            pathfinding::prelude::astar(&flat.number(from), successors, estimate, |&cell| cell == goal);
        black_box(found).map(|(_, cost)| cost as usize)
    })
}
