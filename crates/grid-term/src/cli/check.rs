use std::io::Write;
use std::path::{Path, PathBuf};

use grid_core::{Game, Maze, Problem, Tile};
use serde_json::{Value, json};

use crate::message::shown_path;
use crate::{Cabinet, Failure, Source};

pub(super) fn run<C: Cabinet>(files: &[PathBuf], as_json: bool) -> Result<(), Failure> {
    super::print(|out| {
        let mut are_all_playable = true;
        for file in files {
            are_all_playable &= check::<C>(file, as_json, out)?;
            out.flush()?;
        }
        if are_all_playable { Ok(()) } else { Err(Failure::Status(1)) }
    })
}

/// Reports on one file, and returns whether it can be played.
fn check<C: Cabinet>(file: &Path, as_json: bool, out: &mut dyn Write) -> Result<bool, Failure> {
    let source = match Source::find::<C>(file) {
        Ok(source) => source,
        Err(failure) => {
            let message = failure.into_message();
            super::say(&format!("error: {message}"));
            if as_json {
                let (cause, help) = message.split_once("\n  help: ").unzip();
                let problem =
                    json!({"line": 1, "column": 1, "message": cause.unwrap_or(&message), "help": help});
                writeln!(out, "{}", row(&shown_path(file), None, vec![problem], Vec::new(), 0))?;
            }
            return Ok(false);
        }
    };
    let (document, problems) = match source.parse() {
        Ok(document) => {
            let problems = document.check(C::Game::check);
            (Some(document), problems)
        }
        Err(problems) => (None, problems),
    };
    if !problems.is_empty() {
        super::say(&source.report(&problems));
    }
    let maze = document.as_ref().map(|document| (document.maze(), document.format().name()));
    if as_json {
        let listed = |is_error| {
            problems.iter().filter(|problem| problem.is_error() == is_error).map(to_json).collect()
        };
        writeln!(out, "{}", row(source.name(), maze, listed(true), listed(false), problems.unlisted()))?;
    } else if let Some((maze, _)) = maze.filter(|_| !problems.has_errors()) {
        writeln!(out, "{}: ok, {} x {}{}", source.name(), maze.width(), maze.height(), contents::<C>(maze))?;
    }
    Ok(!problems.has_errors())
}

/// `, 167 dots, 1 ghost`.
fn contents<C: Cabinet>(maze: &Maze) -> String {
    [Tile::Dot, Tile::Pellet, Tile::Ghost, Tile::Exit]
        .into_iter()
        .filter(|tile| C::ABOUT.tiles.contains(tile) && maze.count(*tile) > 0)
        .map(|tile| {
            format!(", {} {}{}", maze.count(tile), tile.name(), if maze.count(tile) == 1 { "" } else { "s" })
        })
        .collect()
}

fn to_json(problem: &Problem) -> Value {
    let (line, column) = problem.place().unwrap_or((1, 1));
    json!({"line": line, "column": column, "message": problem.message(), "help": problem.help()})
}

fn row(
    file: &str,
    read: Option<(&Maze, &str)>,
    problems: Vec<Value>,
    warnings: Vec<Value>,
    unlisted: usize,
) -> Value {
    let (maze, format) = read.unzip();
    let count = |tile| maze.map(|maze| maze.count(tile));
    json!({
        "file": file,
        "ok": problems.is_empty(),
        "format": format,
        "width": maze.map(Maze::width),
        "height": maze.map(Maze::height),
        "dots": count(Tile::Dot),
        "pellets": count(Tile::Pellet),
        "ghosts": count(Tile::Ghost),
        "problems": problems,
        "warnings": warnings,
        "unlisted": unlisted,
    })
}
