//! From a name to the maze that the editor opens, which may be a level of a pack.

use std::io::ErrorKind;
use std::path::Path;

use grid_core::Tile;
use grid_core::format::{self, Legend};

use super::file::{OpenMaze, blank};
use crate::catalog::CatalogItem;
use crate::{Cabinet, Failure, PackSource};

/// What the editor starts with.
#[derive(Debug)]
pub(crate) enum Opening {
    Maze(Box<OpenMaze>),
    /// A pack, of which a level has yet to be chosen.
    Pack(Box<OpenPack>),
}

impl Opening {
    /// What `edit` opens for `wanted`. A bare name that is not known is a new maze in `folder`.
    pub(crate) fn find<C: Cabinet>(
        wanted: &Path,
        level: Option<u32>,
        legend: &Legend,
        folder: Option<&Path>,
    ) -> Result<Self, Failure> {
        let path = match (CatalogItem::find::<C>(wanted), folder) {
            (Ok(CatalogItem::File(path)), _) => path,
            (Ok(built_in), _) => return Self::of_item::<C>(&built_in, level),
            (Err(_), Some(folder)) => folder.join(wanted).with_extension("toml"),
            (Err(_), None) => wanted.to_owned(),
        };
        let on_disk = match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound && path != Path::new("-") => None,
            Ok(found) if found.is_file() && found.len() == 0 => Some(Vec::new()),
            _ => return Self::with_legend::<C>(&CatalogItem::File(path), level, legend),
        };
        let mut file = OpenMaze::new(blank(C::ABOUT.tiles));
        (file.origin.path, file.origin.on_disk) = (Some(path), on_disk);
        Ok(Self::Maze(Box::new(file)))
    }

    pub(super) fn of_item<C: Cabinet>(item: &CatalogItem, level: Option<u32>) -> Result<Self, Failure> {
        Self::with_legend::<C>(item, level, &Legend::new())
    }

    fn with_legend<C: Cabinet>(
        item: &CatalogItem,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<Self, Failure> {
        let pack = OpenPack { source: item.read_with::<C>(level, legend)?, item: item.clone() };
        if pack.source.is_several() {
            return Ok(Self::Pack(Box::new(pack)));
        }
        Ok(Self::Maze(Box::new(pack.open::<C>(pack.source.wanted.unwrap_or(1))?)))
    }
}

/// The levels that can be opened of one item.
#[derive(Debug)]
pub(crate) struct OpenPack {
    pub(super) source: PackSource,
    item: CatalogItem,
}

impl OpenPack {
    fn path(&self) -> Option<&Path> {
        if let CatalogItem::File(path) = &self.item { Some(path) } else { None }
    }

    /// The number that a new level would get, if one can be added.
    pub(super) fn next_number(&self) -> Option<u32> {
        let can_grow = self.path().is_some() && self.item.id().is_some() && !self.source.pack.is_one_maze();
        can_grow.then(|| self.source.pack.levels().len() as u32 + 1)
    }

    /// The level with this number. A built-in one is a copy.
    pub(super) fn open<C: Cabinet>(&self, number: u32) -> Result<OpenMaze, Failure> {
        if let Some(path) = self.path().filter(|_| Some(number) == self.next_number()) {
            return Ok(self.new_level::<C>(path));
        }
        let level = self.source.level(number)?;
        let document = level.document().map_err(|problems| self.source.refusal(problems))?;
        let bytes = self.source.source_of(level).bytes();
        let path =
            self.path().map(|path| level.file().map_or_else(|| path.to_owned(), |file| path.join(file)));
        let is_whole_file = match level.file() {
            Some(_) => format::Pack::read(bytes).ok().is_none_or(|pack| pack.is_one_maze()),
            None => self.source.pack.is_one_maze(),
        };
        let index = (!is_whole_file).then(|| level.index_in_file());
        let (document, picked) = document.with_missing_markers(C::ABOUT.tiles.contains(&Tile::Exit));
        let mut file = OpenMaze::of_file(&document, bytes, path.as_deref(), index);
        if file.is_import() {
            file.origin.guesses =
                document.guesses().iter().map(|guess| guess.message().to_owned()).chain(picked).collect();
        }
        if path.is_none() {
            file.origin.suggestion = Some(format!("My {}", file.maze.name().unwrap_or(&self.item.stem())));
        }
        Ok(file)
    }

    fn new_level<C: Cabinet>(&self, path: &Path) -> OpenMaze {
        let (mut file, levels) = (OpenMaze::new(blank(C::ABOUT.tiles)), self.source.pack.levels());
        let origin = &mut file.origin;
        match levels.last().and_then(|last| Path::new(last.file()?).file_stem()) {
            Some(last) => origin.path = Some(path.join(stem_after(&last.to_string_lossy()) + ".toml")),
            None => {
                (origin.path, origin.level) = (Some(path.to_owned()), Some(levels.len()));
                origin.on_disk = Some(self.source.whole.bytes().into());
            }
        }
        file
    }
}

/// A name that comes after `stem` in name order: its first number is raised, or it gets one.
fn stem_after(stem: &str) -> String {
    let (before, rest) = stem.split_at(stem.find(|c: char| c.is_ascii_digit()).unwrap_or(stem.len()));
    let digits = &rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())];
    match digits.parse::<u32>() {
        Ok(number) => format!("{before}{:0width$}", u64::from(number) + 1, width = digits.len()),
        Err(_) => format!("{stem}-2"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_file_is_named_to_come_last() {
        let after = ["9", "09-cellar", "level3", "end"].map(super::stem_after);
        assert_eq!(after, ["10", "10", "level4", "end-2"]);
    }
}
