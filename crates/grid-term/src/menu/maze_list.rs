//! The mazes, packs and courses that the menu offers. Each is loaded when it is first looked at.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use grid_core::format::Legend;
use grid_core::{Dir, Maze};
use grid_play::{LevelProgress, Playlist, PlaylistKind, Progress};

use crate::Spec;
use crate::catalog::{CatalogError, CatalogItem};
use crate::draw::widgets::step_round;
use crate::message::{first_problem, shown_path};
use crate::store::Places;

/// What the menu knows of an item that can be played.
#[derive(Debug)]
pub(super) struct MenuItem {
    pub(super) playlist: Playlist,
    pub(super) progress: LevelProgress,
    /// The mazes that have been asked for, by level: generating one takes longer than a frame.
    mazes: RefCell<BTreeMap<u32, Result<Maze, String>>>,
}

impl MenuItem {
    pub(super) fn has_levels(&self) -> bool {
        self.playlist.kind != PlaylistKind::Maze
    }

    /// The first level of its list. A pack's may be one that cannot be played.
    pub(super) fn first_listed(&self) -> u32 {
        if self.playlist.kind == PlaylistKind::Pack { 1 } else { self.playlist.first_level }
    }

    /// The maze of `level`, or why it cannot be played.
    pub(super) fn maze(&self, level: u32) -> Result<Maze, String> {
        let make = || self.playlist.maze(level).map_err(first_problem);
        self.mazes.borrow_mut().entry(level).or_insert_with(make).clone()
    }

    pub(super) fn is_broken(&self, level: u32) -> bool {
        self.playlist.get(level).is_some_and(|level| level.playable().is_err())
    }

    pub(super) fn is_open(&self, level: u32) -> bool {
        level <= self.progress.open_to && !self.is_broken(level)
    }
}

#[derive(Debug)]
pub(super) struct Listed {
    pub(super) item: CatalogItem,
    /// What reaches it on the command line.
    pub(super) name: String,
    loaded: OnceCell<Result<MenuItem, CatalogError>>,
}

#[derive(Debug)]
pub(super) struct MazeList {
    pub(super) spec: Spec,
    /// The built-in ones come first.
    pub(super) items: Vec<Listed>,
    selected: usize,
    /// The level to start on, if the player has picked one.
    pub(super) picked: Option<u32>,
    /// The seed of the next game.
    pub(super) seed: u64,
    pub(super) progress: Progress,
}

impl MazeList {
    pub(super) fn load(spec: Spec, seed: u64, progress: Progress) -> Self {
        let items = CatalogItem::all(spec, Places::find().as_ref()).into_iter();
        let items = items.map(|(item, name)| Listed { item, name, loaded: OnceCell::new() }).collect();
        Self { spec, items, selected: 0, picked: None, seed, progress }
    }

    /// Selects the item with this id, if it is still there. One from outside the user's folder joins the list.
    pub(super) fn select_id(&mut self, id: &str) {
        let wanted = CatalogItem::with_id(self.spec, id);
        let is_wanted = |listed: &Listed| match (&wanted, &listed.item) {
            (Some(CatalogItem::File(wanted)), CatalogItem::File(path)) => wanted == path,
            // Release 1 remembered the user's files by name too.
            _ => listed.name == id,
        };
        match (self.items.iter().position(is_wanted), wanted) {
            (Some(index), _) => self.select(index),
            (None, Some(CatalogItem::File(path))) => {
                let name = shown_path(&path);
                self.items.push(Listed { item: CatalogItem::File(path), name, loaded: OnceCell::new() });
                self.select(self.items.len() - 1);
            }
            (None, _) => {}
        }
    }

    pub(super) fn select(&mut self, index: usize) {
        (self.selected, self.picked) = (index.min(self.items.len() - 1), None);
    }

    pub(super) fn step(&mut self, dir: Dir) {
        self.select(step_round(self.selected, self.items.len(), dir));
    }

    pub(super) const fn selected(&self) -> usize {
        self.selected
    }

    pub(super) fn item(&self) -> &CatalogItem {
        &self.items[self.selected].item
    }

    pub(super) fn menu_item(&self, index: usize) -> Result<&MenuItem, &CatalogError> {
        let Listed { item, loaded, .. } = &self.items[index];
        let load = || {
            let playlist = item.playlist(self.spec, self.seed, &Legend::new())?;
            Ok(MenuItem {
                progress: LevelProgress::of(&playlist, &self.progress),
                playlist,
                mazes: RefCell::default(),
            })
        };
        loaded.get_or_init(load).as_ref()
    }

    /// Its title or, where that would not tell it from one above it, its name.
    pub(super) fn label(&self, index: usize) -> &str {
        let Listed { item, name, .. } = &self.items[index];
        let has_title = |other: &Listed, title: &str| match other.loaded.get() {
            Some(Ok(loaded)) => loaded.playlist.title.eq_ignore_ascii_case(title),
            _ => other.name.eq_ignore_ascii_case(title),
        };
        let is_telling = |title: &str| {
            matches!(item, CatalogItem::BuiltIn(_))
                || title != item.stem() && !self.items[..index].iter().any(|other| has_title(other, title))
        };
        match self.menu_item(index) {
            Ok(loaded) if is_telling(&loaded.playlist.title) => &loaded.playlist.title,
            // Of a path there is room only for the end.
            _ => name.split_inclusive(std::path::is_separator).next_back().unwrap_or(name),
        }
    }

    pub(super) fn selected_item(&self) -> Result<&MenuItem, &CatalogError> {
        self.menu_item(self.selected)
    }

    /// The selected item, if it is a pack or a course.
    pub(super) fn with_levels(&self) -> Option<&MenuItem> {
        self.selected_item().ok().filter(|loaded| loaded.has_levels())
    }

    /// The level that Play starts on.
    pub(super) fn level(&self) -> u32 {
        let loaded = self.selected_item().ok();
        let picked = self.picked.filter(|&level| {
            self.with_levels().is_some_and(|loaded| loaded.progress.is_endless || loaded.playlist.has(level))
        });
        picked.or(loaded.map(|loaded| loaded.progress.start)).unwrap_or(1)
    }

    /// Whether that level has been won.
    pub(super) fn is_won(&self) -> bool {
        self.selected_item().is_ok_and(|item| item.progress.wins.contains_key(&self.level()))
    }

    /// Picks the open level before or after that one, round the ends.
    pub(super) fn step_level(&mut self, dir: Dir) {
        let (Some(loaded), now) = (self.with_levels(), self.level()) else { return };
        let (before, after) = (loaded.first_listed()..now, now + 1..loaded.progress.open_to + 1);
        let (mut others, is_open) = (after.chain(before), |&level: &u32| loaded.is_open(level));
        self.picked =
            if dir == Dir::Left { others.rfind(is_open) } else { others.find(is_open) }.or(self.picked);
    }
}
