use std::io::Write;
use std::path::{Path, PathBuf};

use grid_core::format::Legend;
use grid_core::{Maze, Problem, Problems, Tile, text};
use serde_json::{Value, json};

use crate::catalog::{CatalogError, CatalogItem, with_flags};
use crate::message::shown_path;
use crate::{Failure, PackSource, Source, Spec};

/// Of a pack's later levels, the problems are only counted once this many have been shown.
const MOST_SHOWN: usize = 50;
const MOST_MOVES_SHOWN: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Output {
    pub(super) is_json: bool,
    /// Whether to spell out solutions, which a friend who checks a pack does not want to see.
    pub(super) has_moves: bool,
}

/// What has been found in one maze or pack.
#[derive(Default)]
struct Findings {
    errors: Vec<Value>,
    warnings: Vec<Value>,
    solutions: Vec<Value>,
    notes: Vec<String>,
    unlisted: usize,
    /// Those of the unlisted that no report has mentioned.
    passed_over: usize,
}

impl Findings {
    fn warn_of_level(&mut self, source: &Source, level: usize, cause: &str) {
        if self.errors.len() + self.warnings.len() >= MOST_SHOWN {
            self.passed_over += 1;
            return;
        }
        super::say(&format!("warning: level {level}: {cause}"));
        let file = source.name();
        self.warnings.push(
            json!({"line": 1, "column": 1, "message": cause, "help": null, "level": level, "file": file}),
        );
    }

    fn report(&mut self, source: &Source, problems: &Problems) {
        let is_first_error = problems.has_errors() && self.errors.is_empty();
        if self.errors.len() + self.warnings.len() >= MOST_SHOWN && !is_first_error {
            self.passed_over += problems.iter().count() + problems.unlisted();
        } else if !problems.is_empty() {
            super::say(&source.report(problems));
            self.unlisted += problems.unlisted();
            for problem in problems.iter() {
                let list = if problem.is_error() { &mut self.errors } else { &mut self.warnings };
                list.push(to_json(problem, source));
            }
        }
    }
}

pub(super) fn run(spec: Spec, files: &[PathBuf], legend: &Legend, output: Output) -> Result<(), Failure> {
    super::print(|out| {
        let mut are_all_playable = true;
        for file in files {
            are_all_playable &= check(spec, file, legend, output, out)?;
            out.flush()?;
        }
        if are_all_playable { Ok(()) } else { Err(Failure::Status(1)) }
    })
}

/// Reports on one maze or pack, and returns whether all of it can be played.
fn check(
    spec: Spec,
    file: &Path,
    legend: &Legend,
    Output { is_json, has_moves }: Output,
    out: &mut dyn Write,
) -> Result<bool, Failure> {
    let (mut findings, mut name) = (Findings::default(), shown_path(file));
    let read = CatalogItem::find_unambiguous(spec, file)
        .map_err(CatalogError::from)
        .and_then(|item| item.read(spec, None, legend));
    match &read {
        Ok(source) => {
            name = source.name().to_owned();
            let mut nowhere = std::io::sink();
            check_levels(spec, source, has_moves, &mut findings, if is_json { &mut nowhere } else { out })?;
        }
        Err(CatalogError::Problems { source, problems, .. }) => {
            name = source.name().to_owned();
            findings.report(source, problems);
        }
        Err(error) => {
            let message = error.cause();
            super::say(&format!("error: {message}"));
            let (cause, help) = message.split_once("\n  help: ").unzip();
            findings
                .errors
                .push(json!({"line": 1, "column": 1, "message": cause.unwrap_or(&message), "help": help}));
        }
    }
    if is_json {
        writeln!(out, "{}", row(&name, read.as_ref().ok(), &findings))?;
    }
    Ok(findings.errors.is_empty())
}

fn check_levels(
    spec: Spec,
    source: &PackSource,
    has_moves: bool,
    findings: &mut Findings,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (name, levels) = (source.name(), source.pack.levels());
    findings.report(&source.whole, source.pack.warnings());
    for note in source.notes.iter().take(MOST_SHOWN) {
        super::say(&format!("note: {note}"));
        findings.notes.push(note.clone());
    }
    let mut broken = 0;
    for (level, number) in levels.iter().zip(1..) {
        let ready = level.document().map(|document| spec.with_markers(document));
        let document = ready.as_ref().map(|(document, _)| document);
        let problems =
            document.map_or_else(|&problems| problems.clone(), |document| document.check(spec.check));
        let of_game = document.ok().filter(|_| !problems.has_errors()).map(|it| (spec.notes)(it.maze()));
        let notes = ready.iter().flat_map(|(_, notes)| notes).chain(of_game.iter().flatten());
        for note in notes.take(MOST_SHOWN.saturating_sub(findings.notes.len())) {
            out.flush()?;
            let note = if source.is_several() { format!("level {number}: {note}") } else { note.clone() };
            super::say(&format!("note: {name}: {note}"));
            findings.notes.push(note);
        }
        if !problems.is_empty() {
            out.flush()?;
            findings.report(source.source_of(level), &problems);
        }
        let Some(document) = document.ok().filter(|_| !problems.has_errors()) else {
            broken += 1;
            continue;
        };
        let which = match source.is_several() {
            true => format!("{name}, level {number} ({})", text::plain(&level.title(), 40)),
            false => name.to_owned(),
        };
        let maze = document.maze();
        if let Some(cause) = (spec.pack_warning)(maze).filter(|_| number < levels.len()) {
            out.flush()?;
            findings.warn_of_level(source.source_of(level), number, cause);
        }
        writeln!(out, "{which}: ok, {} x {}{}", maze.width(), maze.height(), contents(spec, maze))?;
        if let Some(way) = maze.is_puzzle().then(|| (spec.way_out)(maze).ok()).flatten() {
            let moves: String = way.moves.iter().map(|dir| dir.letter()).collect();
            let shown = has_moves.then(|| format!(": {}", text::plain(&moves, MOST_MOVES_SHOWN)));
            writeln!(out, "  {}{}", way.summary, shown.unwrap_or_default())?;
            findings.solutions.push(json!({"level": number, "length": moves.len(), "moves": moves}));
        }
    }
    out.flush()?;
    if findings.passed_over > 0 {
        super::say(&format!("... and {} more problems in {name}", findings.passed_over));
    }
    match (source.is_several(), broken, levels.len()) {
        (false, ..) => {}
        (true, 0, count) => writeln!(out, "{name}: ok, {count} level{}", if count == 1 { "" } else { "s" })?,
        (true, _, count) => super::say(&format!("{name}: {broken} of {count} levels cannot be played")),
    }
    Ok(())
}

/// `, 167 dots, 1 ghost`.
fn contents(spec: Spec, maze: &Maze) -> String {
    [Tile::Dot, Tile::Pellet, Tile::Gem, Tile::Ghost, Tile::Exit]
        .into_iter()
        .chain(spec.schema.tiles().filter(|tile| matches!(tile, Tile::Own(_))))
        .filter(|tile| spec.tiles.contains(tile) && maze.count(*tile) > 0)
        .map(|tile| {
            match (tile, maze.count(tile)) {
                // Only ours are known to take an `s`.
                (Tile::Own(_), count @ 2..) => format!(", {count} of {}", spec.schema.name(tile)),
                (_, count) => {
                    format!(", {count} {}{}", spec.schema.name(tile), if count == 1 { "" } else { "s" })
                }
            }
        })
        .collect()
}

fn to_json(problem: &Problem, source: &Source) -> Value {
    let (line, column) = problem.place().unwrap_or((1, 1));
    let mut json = json!({"line": line, "column": column, "message": problem.message(), "help": with_flags(problem).help()});
    if let Some(level) = problem.level() {
        (json["level"], json["file"]) = (level.into(), source.name().into());
    }
    json
}

/// The size and the counts of a pack are those of its first level.
fn row(file: &str, source: Option<&PackSource>, findings: &Findings) -> Value {
    let first = source.and_then(|source| source.pack.levels()[0].document().ok());
    let (maze, format) = first.map(|document| (document.maze(), document.format().name())).unzip();
    let count = |tile| maze.map(|maze| maze.count(tile));
    json!({
        "file": file,
        "ok": findings.errors.is_empty(),
        "format": format,
        "width": maze.map(Maze::width),
        "height": maze.map(Maze::height),
        "dots": count(Tile::Dot),
        "pellets": count(Tile::Pellet),
        "ghosts": count(Tile::Ghost),
        "problems": findings.errors,
        "warnings": findings.warnings,
        "solutions": findings.solutions,
        "notes": findings.notes,
        "unlisted": findings.unlisted + findings.passed_over,
        "levels": source.filter(|source| source.is_several()).map(|source| source.pack.levels().len()),
    })
}
