//! A prepared map, beside the peers that prepare little or nothing and beside a contraction hierarchy.

use std::path::Path;

use anyhow::{Result, ensure};
use fast_paths::InputGraph;
use grid_core::path::PreparedMap;
use grid_core::{Grid, Map};

use super::solvers::{SOLVERS, Solver, moves};
use super::{Leads, cases, race};
use crate::table::{Table, rounded};
use crate::timing::timed;

/// Preparing is for maps of at least this many cells.
pub const LARGE: i32 = 100_000;

pub fn run(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    println!("A prepared map: microseconds a query, and milliseconds to prepare.\n");
    println!("| Map | grid-core | fast_paths | the fastest other peer | Preparing | fast_paths |");
    println!("|{}", "---|".repeat(6));
    let [mut over_others, mut over_hierarchy, mut in_preparing] = [(); 3].map(|()| Leads::new(folder));
    for case in cases::all(folder)?.iter().filter(|case| case.map.width() * case.map.height() >= LARGE) {
        let (mut prepared, our_seconds) = timed(|| PreparedMap::new(&case.map));
        let (hierarchy, their_seconds) = hierarchy(&case.map);
        let mut solvers = vec![Box::new(move |from, to| prepared.path(from, to).map(moves)), hierarchy];
        solvers.extend(SOLVERS[1..].iter().map(|(_, set_up)| set_up(&case.map)));
        let scores = race(&mut solvers, &case.queries, &case.moves());
        ensure!(!scores[0].is_wrong && !scores[1].is_wrong, "{}: a prepared path is not shortest", case.name);
        let right = scores[2..].iter().filter(|score| !score.is_wrong);
        let fastest = right.map(|score| score.seconds).fold(f64::INFINITY, f64::min);
        over_others.add(&case.name, fastest / scores[0].seconds);
        over_hierarchy.add(&case.name, scores[1].seconds / scores[0].seconds);
        in_preparing.add(&case.name, their_seconds / our_seconds);
        let figures = [fastest * 1e6, our_seconds * 1e3, their_seconds * 1e3].map(rounded).join(" | ");
        println!("| {} | {} | {} | {figures} |", case.name, scores[0].label(), scores[1].label());
    }
    println!();
    over_others.report(table, "of a prepared map", Some(100.0), None)?;
    over_hierarchy.report(table, "over fast_paths", None, Some(1.0))?;
    in_preparing.report(table, "over fast_paths in preparing", Some(10.0), None)
}

/// `fast_paths` on the floor cells, and the seconds that it takes to prepare.
fn hierarchy(map: &Map) -> (Solver, f64) {
    let (mut numbers, mut input) = (Grid::new(map.width(), map.height(), 0), InputGraph::new());
    let floor = || map.positions().filter(|&pos| !map.exits(pos).is_empty());
    floor().enumerate().for_each(|(number, pos)| numbers[pos] = number);
    for pos in floor() {
        map.neighbours(pos).for_each(|(_, next)| _ = input.add_edge(numbers[pos], numbers[next], 1));
    }
    input.freeze();
    let (graph, seconds) = timed(|| fast_paths::prepare(&input));
    let mut calculator = fast_paths::create_calculator(&graph);
    let solver = move |from, to| {
        calculator.calc_path(&graph, numbers[from], numbers[to]).map(|path| path.get_nodes().len() - 1)
    };
    (Box::new(solver), seconds)
}
