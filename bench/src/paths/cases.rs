//! The maps and their queries.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use grid_core::generate::{self, Algorithm, MazeOptions};
use grid_core::path::Distances;
use grid_core::{Map, Pos, Rng, Terrain, format};

pub struct Case {
    pub name: String,
    pub map: Map,
    /// In a random order, so that any first part of them is a fair sample.
    pub queries: Vec<(Pos, Pos)>,
}

impl Case {
    /// The fewest moves of each query in four directions, by a flood.
    pub fn moves(&self) -> Vec<Option<usize>> {
        let mut field = Distances::to(&self.map, []);
        let flood = |&(from, to): &(Pos, Pos)| {
            field.retarget([to]);
            field.get(from).map(|moves| moves as usize)
        };
        self.queries.iter().map(flood).collect()
    }
}

pub fn all(folder: Option<&Path>) -> Result<Vec<Case>> {
    folder.map_or_else(generated, read_folder)
}

fn read_folder(folder: &Path) -> Result<Vec<Case>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "scen"));
    files.sort();
    files.iter().map(|scenario| read_case(scenario).with_context(|| scenario.display().to_string())).collect()
}

fn read_case(scenario: &Path) -> Result<Case> {
    let file = scenario.with_extension("");
    let read_map = || -> Result<Map> { Ok(format::read(&fs::read(&file)?)?.maze().map().clone()) };
    let map = read_map().with_context(|| format!("its map {}", file.display()))?;
    let mut queries: Vec<_> =
        format::read_scenario(&fs::read(scenario)?)?.iter().map(|query| (query.from(), query.to())).collect();
    ensure!(!queries.is_empty(), "it has no query");
    ensure!(
        queries.iter().all(|&(from, to)| map.is_open(from) && map.is_open(to)),
        "a query is not on the floor"
    );
    Rng::new(0).shuffle(&mut queries);
    Ok(Case { name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), map, queries })
}

fn generated() -> Result<Vec<Case>> {
    const SIDE: i32 = 401;
    let maze = |side, algorithm, braid| {
        let options = MazeOptions::default().with_algorithm(algorithm).with_braid(braid);
        generate::maze(side, side, 1, &options).map(|maze| maze.map().clone())
    };
    let mut rng = Rng::new(1);
    let rocks = Map::from_fn(SIDE, SIDE, |_| if rng.chance(20) { Terrain::Wall } else { Terrain::Floor });
    let small = maze(51, Algorithm::Kruskal, 30)?;
    let halls = Map::from_fn(408, 408, |pos| small.terrain(Pos::new(pos.x / 8, pos.y / 8)));
    Ok(vec![
        with_queries("backtracker", maze(SIDE, Algorithm::Backtracker, 0)?),
        with_queries("wilson", maze(SIDE, Algorithm::Wilson, 0)?),
        with_queries("braided prim", maze(SIDE, Algorithm::Prim, 60)?),
        with_queries("small", small),
        with_queries("halls", halls),
        with_queries("rocks", rocks),
    ])
}

/// Queries between random cells of one region that holds most of the floor.
fn with_queries(name: &str, map: Map) -> Case {
    let floor: Vec<Pos> = map.positions().filter(|&pos| map.is_open(pos)).collect();
    let regions = floor.iter().map(|&pos| Distances::to(&map, [pos]).reached().collect::<Vec<_>>());
    let region =
        regions.into_iter().find(|region| region.len() * 2 > floor.len()).expect("these maps have one");
    let mut rng = Rng::new(2);
    let mut any = || region[rng.below(region.len() as u32) as usize];
    Case { name: name.to_owned(), queries: (0..100).map(|_| (any(), any())).collect(), map }
}
