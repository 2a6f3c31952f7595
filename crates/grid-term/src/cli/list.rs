//! `list` and `show`.

use std::path::Path;

use grid_core::{format, text};
use grid_play::{Entry, Playlist, PlaylistKind};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::convert::playable_maze;
use crate::catalog::{CatalogError, CatalogItem};
use crate::message::shown_path;
use crate::store::Places;
use crate::{Failure, PackSource, Spec};

/// A longer name is a path, and does not widen the column.
const WIDEST_NAME: usize = 32;

pub(super) fn list(spec: Spec, as_json: bool) -> Result<(), Failure> {
    let (courses, mazes): (Vec<_>, Vec<_>) = CatalogItem::all(spec, Places::find().as_ref())
        .into_iter()
        .partition(|(item, _)| matches!(item, CatalogItem::BuiltIn(Entry::Course { .. })));
    let widths = mazes.iter().map(|(_, name)| name.width());
    let column = widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);
    super::print(|out| {
        for (item, name) in &mazes {
            let loaded = item.playlist(spec, 0, &format::Legend::new());
            let (playlist, error) = (loaded.as_ref().ok(), loaded.as_ref().err());
            let maze = playlist.and_then(|playlist| playlist.get(playlist.first_level)?.maze());
            let (width, height) = maze.map(|maze| (maze.width(), maze.height())).unzip();
            let pack = playlist.filter(|playlist| playlist.kind == PlaylistKind::Pack);
            let title = pack.map(|pack| pack.title.clone()).or_else(|| Some(text::plain(maze?.name()?, 80)));
            let (levels, game) = (pack.map(Playlist::count), error.and_then(CatalogError::game));
            let fault = || Some(pack?.faults().next()?.iter().next()?.to_string());
            // Ours are known to be sound, and checking a campaign takes a while.
            let file = if let CatalogItem::File(path) = item { Some(shown_path(path)) } else { None };
            let problem = error.map(CatalogError::cause).or_else(|| file.as_ref().and_then(|_| fault()));
            if as_json {
                let row = json!({
                    "name": name, "title": title, "width": width, "height": height, "file": file,
                    "problem": problem, "levels": levels, "for": game,
                });
                writeln!(out, "{row}")?;
                continue;
            }
            let title = title.unwrap_or_default();
            let about = match (width.zip(height), levels, game, problem) {
                (_, _, Some(game), _) => format!("  for `{game}`"),
                (_, Some(count), _, problem) => {
                    let fault = problem.map(|problem| format!(", but for {problem}")).unwrap_or_default();
                    format!("{count:>4} {:6}  {title}{fault}", if count == 1 { "level" } else { "levels" })
                }
                (Some((width, height)), ..) => format!("{width:>4} x {height:<4}  {title}"),
                (.., problem) => format!("  broken: {}", problem.unwrap_or_default()),
            };
            let file = file.map(|file| format!("  ({file})")).unwrap_or_default();
            let padding = " ".repeat(column.saturating_sub(name.width()));
            writeln!(out, "{name}{padding}{}{file}", about.trim_end())?;
        }
        Ok(())
    })?;
    if !as_json {
        let names: Vec<&str> = courses.iter().map(|(_, name)| name.as_str()).collect();
        super::say(&format!("\nCourses of several mazes, which --maze takes too: {}", names.join(", ")));
    }
    Ok(())
}

pub(super) fn show(
    spec: Spec,
    maze: &Path,
    level: Option<u32>,
    legend: &format::Legend,
    as_toml: bool,
) -> Result<(), Failure> {
    let source = PackSource::find(spec, maze, level, legend)?;
    let text = match (as_toml, source.is_several()) {
        (true, true) => source.pack.to_toml().map_err(|problems| source.failure(&problems))?,
        (true, false) => format::to_toml(playable_maze(spec, source)?.1.maze()),
        (false, _) => {
            let (source, document) = source.into_maze()?;
            super::say_guesses(&source, &document);
            format::to_picture(document.maze())
        }
    };
    super::print(|out| Ok(out.write_all(text.as_bytes())?))
}
