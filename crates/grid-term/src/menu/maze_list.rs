//! The mazes and courses that the menu offers. Each is loaded when it is first looked at.

use std::cell::OnceCell;

use grid_core::{Game, Maze, text};

use crate::catalog::CatalogItem;
use crate::{Cabinet, Entry};

/// What the menu shows of an item.
#[derive(Debug)]
pub(super) struct Card {
    pub(super) title: String,
    /// What it is or, if it cannot be played, why.
    pub(super) caption: String,
    pub(super) maze: Option<Maze>,
}

impl Card {
    pub(super) const fn is_broken(&self) -> bool {
        self.maze.is_none()
    }
}

#[derive(Debug)]
pub(super) struct MazeList {
    items: Vec<(CatalogItem, OnceCell<Card>)>,
    pub(super) selected: usize,
    /// The seed of the next game.
    pub(super) seed: u64,
}

impl MazeList {
    /// With the item called `selected` in hand, if there is one.
    pub(super) fn load<C: Cabinet>(selected: Option<&str>, seed: u64) -> Self {
        let items: Vec<_> = CatalogItem::all::<C>().into_iter().map(|item| (item, OnceCell::new())).collect();
        let mut list = Self { items, selected: 0, seed };
        list.select(selected.unwrap_or_default());
        list
    }

    pub(super) fn select(&mut self, name: &str) {
        self.selected = self.items.iter().position(|(item, _)| item.name() == name).unwrap_or(0);
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }

    pub(super) fn item(&self) -> &CatalogItem {
        &self.items[self.selected].0
    }

    pub(super) fn card<C: Cabinet>(&self, index: usize) -> &Card {
        let (item, card) = &self.items[index];
        card.get_or_init(|| {
            describe::<C>(item, self.seed).unwrap_or_else(|caption| Card {
                title: item.name(),
                caption,
                maze: None,
            })
        })
    }
}

fn describe<C: Cabinet>(item: &CatalogItem, seed: u64) -> Result<Card, String> {
    if let CatalogItem::BuiltIn(Entry::Course { title, about, .. }) = item {
        let launch = item.launch::<C>(seed).map_err(crate::Failure::into_message)?;
        let game = C::Game::start(&launch.setup).map_err(|e| e.to_string())?;
        let caption = about.replace("{seed}", &seed.to_string());
        return Ok(Card { title: (*title).to_owned(), caption, maze: Some(game.maze().clone()) });
    }
    let maze = item.maze_or_cause::<C>()?;
    let author = maze.author().map(|author| format!(", by {}", text::plain(author, 40))).unwrap_or_default();
    Ok(Card {
        title: item.title_of(&maze),
        caption: format!("{} x {}{author}", maze.width(), maze.height()),
        maze: Some(maze),
    })
}
