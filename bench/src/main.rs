//! Measures `grid-core` beside its peers and against its targets, and checks every answer that it times.

mod bots;
mod chase;
mod ghosts;
mod paths;
mod puzzles;
mod scale;
#[cfg(target_os = "linux")]
mod sound;
mod table;
mod ticks;
mod timing;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use table::Table;

const USAGE: &str = "\
usage: cargo run --release --manifest-path bench/Cargo.toml [-- [ROW]... [FOLDER]]

  FOLDER  Moving AI maps for paths and sight: each NAME.map that has a NAME.map.scen. Without it, generated maps.
  ROW     with none, all but `sound` and those that take minutes:";

struct Row {
    name: &'static str,
    about: &'static str,
    run: fn(&mut Table, Option<&Path>) -> Result<()>,
}

const ROWS: &[Row] = &[
    Row { name: "paths", about: "shortest paths beside other crates", run: paths::run },
    Row { name: "diagonal", about: "routes in eight directions", run: paths::routes::diagonal },
    Row { name: "costs", about: "routes over random costs (minutes)", run: paths::routes::costs },
    Row { name: "prepared", about: "a prepared map (minutes)", run: paths::prepared::run },
    Row { name: "terrain", about: "a prepared map with costs (minutes)", run: paths::terrain::run },
    Row {
        name: "range",
        about: "a movement range on a large map and a small one",
        run: |table, _| scale::range(table),
    },
    Row { name: "sight", about: "fields of view", run: paths::sight::run },
    Row {
        name: "change",
        about: "setting a cell on a large map and a small one",
        run: |table, _| scale::change(table),
    },
    Row { name: "pacman", about: "arcade ticks a second", run: |table, _| ticks::pacman(table) },
    Row {
        name: "snake",
        about: "a tick of a long snake and a short one",
        run: |table, _| ticks::snake(table),
    },
    Row { name: "allocations", about: "in ordinary ticks", run: |table, _| ticks::allocations(table) },
    Row { name: "ghosts", about: "64 `astar` ghosts beside one flood", run: |table, _| ghosts::run(table) },
    Row { name: "chase", about: "a hunted maze at ten times the area", run: |table, _| chase::run(table) },
    Row { name: "scale", about: "ten times the area", run: |table, _| scale::tenfold(table) },
    Row { name: "limit", about: "the largest maze", run: |table, _| scale::limit(table) },
    #[cfg(target_os = "linux")]
    Row {
        name: "sound",
        about: "its delay and its cost (needs pulseaudio)",
        run: |table, _| sound::run(table),
    },
    Row { name: "puzzles", about: "600 generated puzzles (minutes)", run: |table, _| puzzles::run(table) },
    Row { name: "bots", about: "how well the `best` bots play (minutes)", run: |table, _| bots::run(table) },
];

fn usage() -> String {
    ROWS.iter().fold(USAGE.to_owned(), |text, row| format!("{text}\n    {:12} {}", row.name, row.about))
}

fn main() -> Result<()> {
    let (mut rows, mut folder) = (Vec::new(), None);
    for argument in std::env::args_os().skip(1).map(PathBuf::from) {
        if let Some(row) = ROWS.iter().find(|row| argument == Path::new(row.name)) {
            rows.push(row);
        } else if matches!(argument.to_str(), Some("-h" | "--help")) {
            println!("{}", usage());
            return Ok(());
        } else if argument.is_dir() && folder.is_none() {
            folder = Some(argument);
        } else {
            bail!("`{}` is neither a row nor the one folder\n{}", argument.display(), usage());
        }
    }
    if rows.is_empty() {
        rows.extend(ROWS.iter().filter(|row| row.name != "sound" && !row.about.ends_with("(minutes)")));
    }
    let mut table = Table::default();
    for row in rows {
        (row.run)(&mut table, folder.as_deref())?;
    }
    print!("{table}");
    Ok(())
}
