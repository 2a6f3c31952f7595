//! An item of the catalog, loaded for one game.

use grid_core::format::{Document, Legend};
use grid_core::games::Setup;
use grid_core::{Game, Maze, Problems, text};
use grid_play::{Level, Levels};

use super::{CatalogItem, PackSource, Refusal, other_game};
use crate::{Cabinet, Entry, Failure, Launch};

/// More notes than this would fill the screen.
const NOTES_TOLD: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OfferKind {
    Maze,
    Course,
    Pack,
}

#[derive(Debug)]
pub(crate) struct Offer {
    pub(crate) kind: OfferKind,
    pub(crate) id: Option<String>,
    pub(crate) title: String,
    pub(crate) author: Option<String>,
    pub(crate) levels: Levels,
    /// The level that a new player starts on.
    pub(crate) first_level: u32,
    /// On what had to be guessed in reading it.
    pub(crate) notes: Vec<String>,
}

impl Offer {
    pub(crate) fn of<C: Cabinet>(item: &CatalogItem, seed: u64) -> Result<Self, Refusal> {
        match *item {
            CatalogItem::BuiltIn(Entry::Course {
                name, title, files, generator_seed, first_level, ..
            }) => {
                let listed = files.iter().map(|file| file.text.parse().map(Level::checked));
                let levels = Levels {
                    name: Some(name.into()),
                    description: None,
                    listed: listed.collect::<Result<_, Problems>>().map_err(Failure::from)?,
                    generator_seed: generator_seed.map(|of| of(seed)),
                };
                let (kind, title) = (OfferKind::Course, title.into());
                Ok(Self { kind, id: item.id(), title, author: None, levels, first_level, notes: Vec::new() })
            }
            CatalogItem::BuiltIn(Entry::Maze { level_of: Some((course, level)), .. }) => {
                let levels = Self::of::<C>(&CatalogItem::find::<C>(course.as_ref())?, seed)?.levels;
                let author =
                    levels.get(level).and_then(Level::maze).and_then(Maze::author).map(str::to_owned);
                let (kind, title) = (OfferKind::Maze, levels.title(level));
                Ok(Self { kind, id: item.id(), title, author, levels, first_level: level, notes: Vec::new() })
            }
            _ => Self::of_pack::<C>(item, &item.read::<C>(None)?),
        }
    }

    /// As [`of`](Self::of), with a legend for a file.
    pub(crate) fn with_legend<C: Cabinet>(
        item: &CatalogItem,
        seed: u64,
        legend: &Legend,
    ) -> Result<Self, Refusal> {
        match item {
            _ if legend.is_empty() => Self::of::<C>(item, seed),
            _ => Self::of_pack::<C>(item, &item.read_with::<C>(None, legend)?),
        }
    }

    /// It is refused only if none of its levels can be played.
    pub(crate) fn of_pack<C: Cabinet>(item: &CatalogItem, source: &PackSource) -> Result<Self, Refusal> {
        let (pack, picked) = crate::cli::pack_with_markers::<C>(&source.pack);
        let guesses = pack.levels().iter().filter_map(|level| level.document().ok()).map(Document::guesses);
        let guesses = guesses.chain([pack.warnings()]).flat_map(Problems::iter).map(ToString::to_string);
        let notes = guesses.take(NOTES_TOLD / 2).chain(picked).take(NOTES_TOLD).collect();
        let title = pack.name().map_or_else(|| item.stem(), |name| text::plain(name, 80));
        let level = |level: &grid_core::format::Level| {
            let title = if pack.is_one_maze() { title.clone() } else { level.title() };
            Level::unchecked(Some(title), level.document().cloned().map_err(Clone::clone))
        };
        let mut levels = Levels { listed: pack.levels().iter().map(level).collect(), ..Levels::default() };
        let first_level = match levels.playable_from::<C::Game>(1) {
            Some(number) => number,
            None => {
                let first = &pack.levels()[0];
                let problems = levels.listed[0].playable::<C::Game>().err().cloned().unwrap_or_default();
                let game = first.document().ok().map(Document::maze).and_then(other_game::of::<C::Game>);
                return Err(Refusal::Problems { source: source.source_of(first).clone(), problems, game });
            }
        };
        let kind = if pack.is_one_maze() { OfferKind::Maze } else { OfferKind::Pack };
        if kind == OfferKind::Pack {
            (levels.name, levels.description) = (item.id(), pack.description().map(str::to_owned));
        }
        Ok(Self {
            kind,
            id: item.id(),
            title,
            author: pack.author().map(str::to_owned),
            levels,
            first_level,
            notes,
        })
    }

    pub(crate) fn launch<C: Cabinet>(self, seed: u64) -> Launch {
        let Self { kind, id, title, levels, first_level, notes, .. } = self;
        let level = if kind == OfferKind::Pack { 1 } else { first_level };
        let launch = Launch {
            levels,
            notes,
            slot: id.unwrap_or_else(|| title.clone()),
            ..Launch::new(&title, Setup::new(Vec::new(), seed))
        };
        let launch = launch.at_level::<C>(level);
        if kind == OfferKind::Pack { launch } else { Launch { title, ..launch } }
    }

    /// The problems of each level that `G` cannot play.
    pub(crate) fn faults<G: Game>(&self) -> impl Iterator<Item = &Problems> {
        self.levels.listed.iter().filter_map(|level| level.playable::<G>().err())
    }
}
