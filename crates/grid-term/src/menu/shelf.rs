//! The mazes and courses that the menu offers. Each is loaded when it is first looked at.

use std::cell::OnceCell;

use grid_core::{Game, Maze, text};

use crate::catalog::Offer;
use crate::{Cabinet, Entry};

/// What the menu shows of an offer.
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
pub(super) struct Shelf {
    offers: Vec<(Offer, OnceCell<Card>)>,
    pub(super) selected: usize,
    /// The seed of the next game.
    pub(super) seed: u64,
}

impl Shelf {
    /// With the offer called `selected` in hand, if there is one.
    pub(super) fn stock<C: Cabinet>(selected: Option<&str>, seed: u64) -> Self {
        let offers: Vec<_> = Offer::all::<C>().into_iter().map(|offer| (offer, OnceCell::new())).collect();
        let mut shelf = Self { offers, selected: 0, seed };
        selected.into_iter().for_each(|name| shelf.select(name));
        shelf
    }

    pub(super) fn select(&mut self, name: &str) {
        self.selected = self.offers.iter().position(|(offer, _)| offer.name() == name).unwrap_or(0);
    }

    pub(super) fn len(&self) -> usize {
        self.offers.len()
    }

    pub(super) fn offer(&self) -> &Offer {
        &self.offers[self.selected].0
    }

    pub(super) fn card<C: Cabinet>(&self, index: usize) -> &Card {
        let (offer, card) = &self.offers[index];
        card.get_or_init(|| {
            describe::<C>(offer, self.seed).unwrap_or_else(|caption| Card {
                title: offer.name(),
                caption,
                maze: None,
            })
        })
    }
}

fn describe<C: Cabinet>(offer: &Offer, seed: u64) -> Result<Card, String> {
    if let Offer::BuiltIn(Entry::Course { title, about, setup, .. }) = offer {
        let game =
            C::Game::start(&setup(seed).map_err(crate::Failure::into_message)?).map_err(|e| e.to_string())?;
        let caption = about.replace("{seed}", &seed.to_string());
        return Ok(Card { title: (*title).to_owned(), caption, maze: Some(game.maze().clone()) });
    }
    let maze = offer.maze_or_cause::<C>()?;
    let author = maze.author().map(|author| format!(", by {}", text::plain(author, 40))).unwrap_or_default();
    Ok(Card {
        title: offer.title_of(&maze),
        caption: format!("{} x {}{author}", maze.width(), maze.height()),
        maze: Some(maze),
    })
}
