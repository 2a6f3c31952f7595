//! From a name to the maze that the editor opens, which may be a level of a pack.

use std::io::ErrorKind;
use std::path::Path;

use grid_core::format::{self, Format, Legend};

use super::file::{OpenMaze, blank};
use super::level::free_file_after;
use super::pack_draft::PackDraft;
use crate::catalog::CatalogItem;
use crate::{Failure, PackSource, Source, Spec};

/// What the editor starts with.
#[derive(Debug)]
pub(crate) enum Opening {
    Maze(Box<OpenMaze>),
    /// A pack, of which a level has yet to be chosen.
    Pack(Box<OpenPack>),
}

impl Opening {
    /// What `edit` opens for `wanted`. A bare name that is not known is a new maze in `folder`.
    pub(crate) fn find(
        spec: Spec,
        wanted: &Path,
        level: Option<u32>,
        legend: &Legend,
        folder: Option<&Path>,
    ) -> Result<Self, Failure> {
        CatalogItem::refuse_ambiguous(spec, wanted)?;
        let path = match (CatalogItem::find(spec, wanted), folder) {
            (Ok(CatalogItem::File(path)), _) => path,
            (Ok(built_in), _) => return Self::of_item(spec, &built_in, level, legend),
            (Err(_), Some(folder)) => folder.join(wanted).with_extension("toml"),
            (Err(_), None) => wanted.to_owned(),
        };
        let on_disk = match path.metadata() {
            Err(error)
                if error.kind() == ErrorKind::NotFound
                    && path != Path::new("-")
                    && !Source::is_code(&path) =>
            {
                None
            }
            Ok(found) if found.is_file() && found.len() == 0 => Some(Vec::new()),
            _ => return Self::of_item(spec, &CatalogItem::File(path), level, legend),
        };
        let mut file = OpenMaze::new(blank(spec.tiles, spec.schema));
        (file.origin.path, file.origin.on_disk) = (Some(path), on_disk);
        Ok(Self::Maze(Box::new(file)))
    }

    pub(super) fn of_item(
        spec: Spec,
        item: &CatalogItem,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<Self, Failure> {
        let pack = OpenPack::read(spec, item, level, legend)?;
        if pack.source.is_several() {
            return Ok(Self::Pack(Box::new(pack)));
        }
        Ok(Self::Maze(Box::new(pack.open(pack.source.wanted.unwrap_or(1))?)))
    }
}

/// The levels that can be opened of one item.
#[derive(Debug)]
pub(crate) struct OpenPack {
    pub(super) source: PackSource,
    spec: Spec,
    item: CatalogItem,
    legend: Legend,
}

impl OpenPack {
    pub(super) fn read(
        spec: Spec,
        item: &CatalogItem,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<Self, Failure> {
        Ok(Self {
            source: item.read(spec, level, legend)?,
            spec,
            item: item.clone(),
            legend: spec.legend(legend),
        })
    }

    /// Its levels to add to and move, if they are all in one TOML file of the user's.
    pub(super) fn draft(&self) -> Option<PackDraft> {
        let path = self.path().filter(|path| path.is_file())?;
        let is_toml =
            self.source.pack.levels()[0].document().ok().is_none_or(|it| it.format() == Format::Toml);
        is_toml.then(|| PackDraft::new(path.to_owned(), self.source.whole.bytes(), &self.legend))
    }

    /// Takes `file` for what its file holds.
    pub(super) fn replace(&mut self, file: Source) -> Result<(), String> {
        self.source = PackSource::of_file(file, &self.legend).map_err(|error| error.cause())?;
        Ok(())
    }

    /// A file that holds a code is edited as a copy.
    fn path(&self) -> Option<&Path> {
        match &self.item {
            CatalogItem::File(path) if self.source.whole.code.is_none() => Some(path),
            _ => None,
        }
    }

    /// The number that a new level would get, if one can be added.
    pub(super) fn next_number(&self) -> Option<u32> {
        let can_grow = self.path().is_some() && self.item.id().is_some() && !self.source.pack.is_one_maze();
        can_grow.then(|| self.source.pack.levels().len() as u32 + 1)
    }

    /// The level with this number. A built-in one is a copy.
    pub(super) fn open(&self, number: u32) -> Result<OpenMaze, Failure> {
        if let Some(path) = self.path().filter(|_| Some(number) == self.next_number()) {
            return Ok(self.new_level(path));
        }
        let level = self.source.level(number)?;
        let document = level.document().map_err(|problems| self.source.failure(problems))?;
        let bytes = self.source.source_of(level).bytes();
        let path =
            self.path().map(|path| level.file().map_or_else(|| path.to_owned(), |file| path.join(file)));
        let path = path.filter(|_| self.source.source_of(level).code.is_none());
        let is_whole_file = match level.file() {
            Some(_) => {
                format::Pack::read_with(bytes, &self.legend).ok().is_none_or(|pack| pack.is_one_maze())
            }
            None => self.source.pack.is_one_maze(),
        };
        let index = (!is_whole_file).then(|| level.index_in_file());
        let (document, picked) = self.spec.with_markers(document);
        let mut file = OpenMaze::of_file(&document, bytes, path.as_deref(), index, &self.legend);
        file.origin.is_in_folder = level.file().is_some();
        file.origin.is_unique = self.source.files.values().filter(|file| file.bytes() == bytes).count() == 1;
        if file.is_import() {
            file.origin.guesses =
                document.guesses().iter().map(|guess| guess.message().to_owned()).chain(picked).collect();
        }
        if path.is_none() {
            file.origin.suggestion = Some(format!("My {}", file.maze.name().unwrap_or(&self.item.stem())));
        }
        Ok(file)
    }

    fn new_level(&self, path: &Path) -> OpenMaze {
        let (defaults, levels) = (self.source.pack.level_defaults(), self.source.pack.levels());
        let mut file = OpenMaze::new(blank(self.spec.tiles, self.spec.schema).with_settings(&defaults));
        let origin = &mut file.origin;
        origin.legend = self.legend.clone();
        match levels.last().and_then(|last| last.file()) {
            Some(last) => {
                (origin.path, origin.is_in_folder) = (Some(free_file_after(&path.join(last))), true)
            }
            None => {
                (origin.path, origin.level) = (Some(path.to_owned()), Some(levels.len()));
                origin.on_disk = Some(self.source.whole.bytes().into());
            }
        }
        file
    }
}
