//! Fields of view from the starts of the queries, beside both of `bracket-pathfinding`'s.

use std::hint::black_box;
use std::path::Path;

use anyhow::{Result, ensure};
use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};
use grid_core::sight::{FieldOfView, clear_line};
use grid_core::{Map, Pos};

use super::{Leads, cases};
use crate::table::{Table, rounded};
use crate::timing::{best_of, timed};

const RADIUS: u32 = 20;

struct Opaque {
    cells: Vec<bool>,
    size: Point,
}

impl BaseMap for Opaque {
    fn is_opaque(&self, cell: usize) -> bool {
        self.cells[cell]
    }
}

impl Algorithm2D for Opaque {
    fn dimensions(&self) -> Point {
        self.size
    }
}

pub fn run(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    println!("A field of view of radius {RADIUS}: microseconds.\n");
    println!("| Map | grid-core | bracket-pathfinding | its symmetric one | Lead |\n|---|---|---|---|---|");
    let mut leads = Leads::new(folder);
    for case in cases::all(folder)? {
        let (map, eyes) = (&case.map, || case.queries.iter().map(|&(from, _)| from));
        ensure!(
            eyes().take(10).all(|eye| is_right(map, eye)),
            "{}: a view and the lines disagree",
            case.name
        );
        let cells = map.positions().map(|pos| !map.is_open(pos)).collect();
        let opaque = Opaque { cells, size: Point::new(map.width(), map.height()) };
        let time = |look: &dyn Fn(Pos)| timed(|| eyes().for_each(look)).1 / case.queries.len() as f64;
        let peer = |kind: FieldOfViewAlg| {
            time(&|eye| {
                _ = black_box(kind.field_of_view_set(Point::new(eye.x, eye.y), RADIUS as i32, &opaque))
            })
        };
        let times = best_of(|| {
            let ours = time(&|eye| _ = black_box(FieldOfView::new(map, eye, RADIUS)));
            Ok([
                ours,
                peer(FieldOfViewAlg::RecursiveShadowcasting),
                peer(FieldOfViewAlg::SymmetricShadowcasting),
            ])
        })?;
        let lead = leads.add(&case.name, times[1].min(times[2]) / times[0]);
        println!("| {} | {} | {lead:.1} |", case.name, times.map(|time| rounded(time * 1e6)).join(" | "));
    }
    println!();
    leads.report(table, "in sight", Some(2.0), None)
}

fn is_right(map: &Map, eye: Pos) -> bool {
    let view = FieldOfView::new(map, eye, RADIUS);
    let is_near = |pos: &Pos| map.is_open(*pos) && pos.distance_squared(eye) <= RADIUS.pow(2).into();
    map.positions()
        .filter(is_near)
        .all(|pos| view.contains(pos) == clear_line(eye, pos, |at| map.is_open(at)).is_some())
}
