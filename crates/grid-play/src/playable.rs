//! What a game supplies so that a round of it can be played and shown.

use std::time::Duration;

use grid_core::{Dir, Game, Maze, Tile};

use crate::Action;
use crate::draw::{Figure, Look, Scene, Stat, Walls};

/// How a game is played by a person.
pub trait Playable: Sized + 'static {
    type Game: Game;
    type View: View<Self::Game>;

    /// Whether the time played is on the screen, and part of the result.
    const HAS_CLOCK: bool = false;
    /// Whether each level is a game of its own, with its own scores. Otherwise one game runs through them all.
    const IS_ONE_LEVEL_A_GAME: bool = false;

    /// The sound of an event, if it has one.
    fn cue(event: <Self::Game as Game>::Event) -> Option<Cue>;

    /// The actions that only this game has, each with a word for it.
    fn own_actions(_is_practice: bool) -> &'static [(Action, &'static str)] {
        &[]
    }

    /// The steps that [`Action::Run`] stands for, in a game that has running.
    fn running_steps(_game: &Self::Game, _dir: Dir) -> Option<Vec<Dir>> {
        None
    }

    /// The way that `player` is going, in a game whose turns are queued. Otherwise the last key counts.
    fn queues_turns_from(_game: &Self::Game, _player: usize) -> Option<Dir> {
        None
    }

    /// The seconds to count down before a level starts.
    fn countdown(_game: &Self::Game) -> u32 {
        0
    }
}

/// How a game looks. A value lasts for one game, and holds its effects.
pub trait View<G: Game>: Default {
    const WALLS: Walls;

    /// What `tile` looks like before play, in a preview or the editor.
    fn marker(tile: Tile) -> Option<Figure>;

    /// `maze` as it looks before play.
    fn still(maze: &Maze) -> Scene<'_> {
        Scene::new(maze, Self::WALLS, |cell| Self::marker(maze.tile(cell)).into())
    }

    fn scene<'a>(&'a self, game: &'a G, look: Look) -> Scene<'a>;

    /// The figures of the panel, the most important first.
    fn stats(&self, game: &G, played: Duration) -> Vec<Stat>;

    fn ending(&self, game: &G) -> Ending;

    /// Starts the effects of the last tick's events.
    fn observe(&mut self, _game: &G) {}

    /// Shows the hint or the overlay that the player has asked for.
    fn reveal(&mut self, _game: &G) {}
}

/// What to say of a game that is over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    /// A word or two, in capitals.
    pub title: &'static str,
    /// The cause, and the result.
    pub lines: Vec<String>,
}

/// A moment that can be heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cue {
    pub name: &'static str,
    /// Whether it is worth the terminal's bell.
    pub is_major: bool,
}

impl Cue {
    pub const fn minor(name: &'static str) -> Self {
        Self { name, is_major: false }
    }

    pub const fn major(name: &'static str) -> Self {
        Self { name, is_major: true }
    }
}
