//! The mazes, packs and courses that the menu offers. Each is loaded when it is first looked at.

use std::cell::{OnceCell, RefCell};

use grid_core::{Dir, Maze};

use crate::Cabinet;
use crate::catalog::{CatalogItem, Offer, OfferKind, Standing};
use crate::draw::widgets::step_round;
use crate::message::shown_path;
use crate::store::{Places, Progress};

/// What the menu knows of an item that can be played.
#[derive(Debug)]
pub(super) struct Card {
    pub(super) offer: Offer,
    pub(super) standing: Standing,
    /// The maze that was last asked for, with its level: generating one takes longer than a frame.
    shown: RefCell<Option<(u32, Maze)>>,
}

impl Card {
    pub(super) fn has_levels(&self) -> bool {
        self.offer.kind != OfferKind::Maze
    }

    /// The first level of its list. A pack's may be one that cannot be played.
    pub(super) fn first_listed(&self) -> u32 {
        if self.offer.kind == OfferKind::Pack { 1 } else { self.offer.first_level }
    }

    /// The maze of `level`, or why it cannot be played.
    pub(super) fn maze<C: Cabinet>(&self, level: u32) -> Result<Maze, String> {
        let mut shown = self.shown.borrow_mut();
        let maze =
            match shown.take() {
                Some((number, maze)) if number == level => maze,
                _ => self.offer.levels.maze::<C::Game>(level).map_err(|problems| {
                    problems.iter().next().map(ToString::to_string).unwrap_or_default()
                })?,
            };
        Ok(shown.insert((level, maze)).1.clone())
    }

    pub(super) fn is_broken<C: Cabinet>(&self, level: u32) -> bool {
        self.offer.levels.get(level).is_some_and(|level| level.playable::<C::Game>().is_err())
    }

    pub(super) fn is_open<C: Cabinet>(&self, level: u32) -> bool {
        level <= self.standing.open_to && !self.is_broken::<C>(level)
    }
}

/// Why an item cannot be played.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) cause: String,
    /// The program that can play it.
    pub(super) game: Option<&'static str>,
}

#[derive(Debug)]
pub(super) struct Listed {
    pub(super) item: CatalogItem,
    /// What reaches it on the command line.
    pub(super) name: String,
    card: OnceCell<Result<Card, Fault>>,
}

#[derive(Debug)]
pub(super) struct MazeList {
    /// The built-in ones come first.
    pub(super) items: Vec<Listed>,
    selected: usize,
    /// The level to start on, if the player has picked one.
    pub(super) picked: Option<u32>,
    /// The seed of the next game.
    pub(super) seed: u64,
    progress: Progress,
}

impl MazeList {
    pub(super) fn load<C: Cabinet>(seed: u64, progress: Progress) -> Self {
        let items = CatalogItem::all::<C>(Places::find().as_ref()).into_iter();
        let items = items.map(|(item, name)| Listed { item, name, card: OnceCell::new() }).collect();
        Self { items, selected: 0, picked: None, seed, progress }
    }

    /// Selects the item with this id, if it is still there. One from outside the user's folder joins the list.
    pub(super) fn select_id<C: Cabinet>(&mut self, id: &str) {
        let wanted = CatalogItem::with_id::<C>(id);
        let is_wanted = |listed: &Listed| match (&wanted, &listed.item) {
            (Some(CatalogItem::File(wanted)), CatalogItem::File(path)) => wanted == path,
            // Release 1 remembered the user's files by name too.
            _ => listed.name == id,
        };
        match (self.items.iter().position(is_wanted), wanted) {
            (Some(index), _) => self.select(index),
            (None, Some(CatalogItem::File(path))) => {
                let name = shown_path(&path);
                self.items.push(Listed { item: CatalogItem::File(path), name, card: OnceCell::new() });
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

    pub(super) fn card<C: Cabinet>(&self, index: usize) -> Result<&Card, &Fault> {
        let Listed { item, card, .. } = &self.items[index];
        let load = || {
            let offer = Offer::of::<C>(item, self.seed)
                .map_err(|refusal| Fault { cause: refusal.cause(), game: refusal.game() })?;
            Ok(Card { standing: Standing::of::<C>(&offer, &self.progress), offer, shown: RefCell::default() })
        };
        card.get_or_init(load).as_ref()
    }

    /// Its title or, where that would not tell it from one above it, its name.
    pub(super) fn label<C: Cabinet>(&self, index: usize) -> &str {
        let Listed { item, name, .. } = &self.items[index];
        let has_title = |other: &Listed, title: &str| match other.card.get() {
            Some(Ok(card)) => card.offer.title.eq_ignore_ascii_case(title),
            _ => other.name.eq_ignore_ascii_case(title),
        };
        let is_telling = |title: &str| {
            matches!(item, CatalogItem::BuiltIn(_))
                || title != item.stem() && !self.items[..index].iter().any(|other| has_title(other, title))
        };
        match self.card::<C>(index) {
            Ok(card) if is_telling(&card.offer.title) => &card.offer.title,
            // Of a path there is room only for the end.
            _ => name.split_inclusive(std::path::is_separator).next_back().unwrap_or(name),
        }
    }

    /// The selected card, if it is that of a pack or a course.
    pub(super) fn with_levels<C: Cabinet>(&self) -> Option<&Card> {
        self.card::<C>(self.selected).ok().filter(|card| card.has_levels())
    }

    /// The level that Play starts on.
    pub(super) fn level<C: Cabinet>(&self) -> u32 {
        let card = self.card::<C>(self.selected).ok();
        let picked = self.picked.filter(|&level| {
            self.with_levels::<C>()
                .is_some_and(|card| card.standing.is_endless || card.offer.levels.has(level))
        });
        picked.or(card.map(|card| card.standing.start)).unwrap_or(1)
    }

    /// Picks the open level before or after that one, round the ends.
    pub(super) fn step_level<C: Cabinet>(&mut self, dir: Dir) {
        let (Some(card), now) = (self.with_levels::<C>(), self.level::<C>()) else { return };
        let (before, after) = (card.first_listed()..now, now + 1..card.standing.open_to + 1);
        let (mut others, is_open) = (after.chain(before), |&level: &u32| card.is_open::<C>(level));
        self.picked =
            if dir == Dir::Left { others.rfind(is_open) } else { others.find(is_open) }.or(self.picked);
    }
}
