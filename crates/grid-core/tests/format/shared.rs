//! Mazes by other people, against answers that were computed without this crate. They lie beside the checkout.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use grid_core::format::read_scenario;
use grid_core::games::snake::Snake;
use grid_core::path::{Distances, Searcher};
use grid_core::{Game, Maze, Pos, Problems, Tile};

use crate::open;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/mazes")
}

fn records(name: &str) -> Vec<BTreeMap<String, String>> {
    let text = fs::read_to_string(folder().join(name)).unwrap();
    let mut rows = text.lines().map(|line| line.split(',').map(str::to_owned));
    let header = rows.next().unwrap();
    let records: Vec<_> = rows.map(|row| header.clone().zip(row).collect()).collect();
    assert!(!records.is_empty());
    records
}

fn cells(field: &str) -> Vec<Pos> {
    let cell = |(x, y): (&str, &str)| Pos::new(x.parse().unwrap(), y.parse().unwrap());
    let mut cells: Vec<Pos> = field.split(' ').filter_map(|pair| pair.split_once(':')).map(cell).collect();
    cells.sort();
    cells
}

#[test]
#[ignore = "reads ../shared"]
fn every_maze_gives_the_expected_values() {
    for record in records("expected.csv") {
        let file = &record["file"];
        let document = open(fs::read(folder().join(file)).unwrap());
        let maze = document.maze();
        let expect = |column: &str, found: String| {
            assert!(record[column].is_empty() || record[column] == found, "{file}: {column} is {found}");
        };
        expect("width", maze.width().to_string());
        expect("height", maze.height().to_string());
        expect("open_cells", ((maze.width() * maze.height()) as usize - maze.count(Tile::Wall)).to_string());
        for (column, tile) in [("dots", Tile::Dot), ("capsules", Tile::Pellet), ("ghosts", Tile::Ghost)] {
            expect(column, maze.count(tile).to_string());
        }
        let (start, goals) = (cells(&record["start"]), cells(&record["goal"]));
        let mut markers = (Vec::from_iter(maze.start()), Vec::from_iter(maze.goals()));
        markers.1.sort();
        let has_markers = !file.starts_with("movingai");
        assert_eq!(
            markers,
            if has_markers { (start.clone(), goals.clone()) } else { (vec![], vec![]) },
            "{file}"
        );

        let field = Distances::to(maze.map(), start);
        expect("reachable_cells", field.reached().len().to_string());
        let shortest = goals.iter().filter_map(|&goal| field.get(goal)).min();
        expect("shortest_4", shortest.map_or("none".to_owned(), |moves| moves.to_string()));
        assert!(document.check(|_| Problems::default()).is_empty(), "{file}");
        assert_eq!(&maze.to_string().parse::<Maze>().unwrap(), maze, "{file}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_query_gives_the_expected_length() {
    for lengths in records("movingai/shortest4.csv").chunk_by(|a, b| a["scenario"] == b["scenario"]) {
        let scenario = folder().join("movingai").join(&lengths[0]["scenario"]);
        let document = open(fs::read(scenario.with_extension("")).unwrap());
        let queries = read_scenario(&fs::read(&scenario).unwrap()).unwrap();
        assert_eq!(queries.len(), lengths.len());
        let mut searcher = Searcher::new(document.maze().map());
        for (query, record) in queries.iter().zip(lengths) {
            assert_eq!(query.map_size(), (document.maze().width(), document.maze().height()));
            let moves = searcher.path(query.from(), query.to()).unwrap().len() - 1;
            assert_eq!(moves.to_string(), record["shortest_4"], "{record:?}");
        }
    }
}

#[test]
#[ignore = "needs Debian's nsnake"]
fn every_level_of_nsnake_plays() {
    let folder = std::env::var_os("NSNAKE_LEVELS").unwrap_or("/usr/share/games/nsnake/levels".into());
    let files: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let document = open(&text);
        let rows: Vec<&str> =
            text.lines().skip_while(|&line| line != "start").filter(|line| line.starts_with('#')).collect();
        assert_eq!(crate::picture(&text), rows.join("\n").replace('@', "P") + "\n", "{file:?}");
        // Some of its caves do have dead ends.
        let problems = document.check(Snake::check);
        assert!(
            problems.iter().all(|it| !it.is_error() && it.message().contains("dead end")),
            "{file:?}: {problems}"
        );
    }
}
