//! `list` and `show`.

use std::path::Path;

use grid_core::{format, text};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::catalog::CatalogItem;
use crate::message::shown_path;
use crate::{Cabinet, Entry, Failure, Source};

pub(super) fn list<C: Cabinet>(as_json: bool) -> Result<(), Failure> {
    let (courses, mazes): (Vec<_>, Vec<_>) = CatalogItem::all::<C>()
        .into_iter()
        .partition(|item| matches!(item, CatalogItem::BuiltIn(Entry::Course { .. })));
    let column = mazes.iter().map(|item| item.name().width()).max().unwrap_or(0);
    super::print(|out| {
        for item in &mazes {
            let loaded = item.maze_or_cause::<C>();
            let (name, maze) = (item.name(), loaded.as_ref().ok());
            let title = maze.and_then(|maze| maze.name()).map(|title| text::plain(title, 80));
            let file = if let CatalogItem::File(path) = item { Some(shown_path(path)) } else { None };
            if as_json {
                let (width, height) = maze.map(|maze| (maze.width(), maze.height())).unzip();
                let problem = loaded.as_ref().err();
                let row = json!({"name": name, "title": title, "width": width, "height": height, "file": file, "problem": problem});
                writeln!(out, "{row}")?;
                continue;
            }
            let about = match &loaded {
                Ok(maze) => {
                    format!("{:>4} x {:<4}  {}", maze.width(), maze.height(), title.unwrap_or_default())
                }
                Err(problem) => format!("  broken: {problem}"),
            };
            let file = file.map(|file| format!("  ({file})")).unwrap_or_default();
            let padding = " ".repeat(column - name.width());
            writeln!(out, "{name}{padding}{}{file}", about.trim_end())?;
        }
        Ok(())
    })?;
    if !as_json {
        let names: Vec<String> = courses.iter().map(CatalogItem::name).collect();
        super::say(&format!("\nCourses of several mazes, which --maze takes too: {}", names.join(", ")));
    }
    Ok(())
}

pub(super) fn show<C: Cabinet>(maze: &Path, as_toml: bool) -> Result<(), Failure> {
    let document = Source::find::<C>(maze)?.document()?;
    let text = if as_toml { format::to_toml(document.maze()) } else { format::to_picture(document.maze()) };
    super::print(|out| Ok(out.write_all(text.as_bytes())?))
}
