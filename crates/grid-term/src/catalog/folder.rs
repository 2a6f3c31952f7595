//! The user's maze folder, and which name reaches which of its files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use grid_core::text;

use super::pack::{file_name, has_levels, is_offered, visible_entries};
use crate::message::shown_path;
use crate::store::Places;

#[derive(Debug, Default)]
pub(crate) struct UserFolder {
    /// Its files, and its folders that hold something, by name.
    pub(crate) entries: Vec<PathBuf>,
    by_file_name: BTreeMap<String, usize>,
    /// By stem in lower case. Of several with one stem, a file comes before a folder, and a PNG or JSON file last.
    by_stem: BTreeMap<String, usize>,
}

impl UserFolder {
    pub(crate) fn read(places: Option<&Places>, game: &str) -> Self {
        let Some(places) = places else { return Self::default() };
        let shared = visible_entries(&places.mazes()).unwrap_or_default();
        let mut entries: Vec<_> =
            shared.iter().filter_map(|entry| Some(places.maze(game, entry.file_name()?))).collect();
        entries.retain(|entry| is_offered(entry) && (entry.is_file() || has_levels(entry)));
        let is_export = |entry: &Path| {
            entry
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("png") || it.eq_ignore_ascii_case("json"))
        };
        let mut ranked: Vec<_> = entries.iter().zip(0..).collect();
        ranked.sort_by_cached_key(|(entry, _)| (is_export(entry), entry.is_dir()));
        let (mut by_file_name, mut by_stem) = (BTreeMap::new(), BTreeMap::new());
        for (entry, index) in ranked {
            by_file_name.insert(full_name(entry), index);
            by_stem.entry(stem(entry).to_ascii_lowercase()).or_insert(index);
        }
        Self { entries, by_file_name, by_stem }
    }

    pub(crate) fn find(&self, typed: &str) -> Option<&Path> {
        let index = self.by_file_name.get(typed).or_else(|| self.by_stem.get(&typed.to_ascii_lowercase()));
        index.map(|&index| self.entries[index].as_path())
    }

    /// The shortest name that reaches `entry`, other than those that something else takes first.
    pub(super) fn name_of(&self, entry: &Path, is_taken: impl Fn(&str) -> bool) -> String {
        let reaches_it = |name: &String| self.find(name) == Some(entry) && !is_taken(name);
        let name = [stem(entry), full_name(entry)].into_iter().find(reaches_it);
        name.map_or_else(|| shown_path(entry), |name| text::plain(&name, 300))
    }
}

/// Its name without the ending, safe to print. A folder has no ending.
pub(super) fn stem(entry: &Path) -> String {
    let stem = if entry.is_dir() { entry.file_name() } else { entry.file_stem() };
    text::plain(&stem.unwrap_or_default().to_string_lossy(), 80)
}

fn full_name(entry: &Path) -> String {
    file_name(entry) + if entry.is_dir() { "/" } else { "" }
}
