//! The three games, for the screens that do not know their types.

use grid_core::replay::Replay;
use grid_play::{GameSpec, Playable};

use crate::context::{Context, Screen};
use crate::play::{self, Play, Start};
use crate::watch::Watch;

type Opened = Result<Box<dyn Screen>, String>;

pub(crate) struct Game {
    pub(crate) spec: &'static GameSpec,
    pub(crate) start: Start,
    /// Goes on with the save that has this key.
    pub(crate) resume: fn(&'static GameSpec, &str, &mut Context) -> Opened,
    /// Verifies a replay, which a player with this name claims, and plays it.
    pub(crate) watch: fn(&'static GameSpec, Replay, Option<String>, &Context) -> Opened,
}

pub(crate) static GAMES: [Game; 3] = [
    Game::of::<grid_arcade_pacman::PacmanGame>(&grid_arcade_pacman::SPEC),
    Game::of::<grid_arcade_snake::SnakeGame>(&grid_arcade_snake::SPEC),
    Game::of::<grid_arcade_maze::MazeGame>(&grid_arcade_maze::SPEC),
];

impl Game {
    const fn of<P: Playable>(spec: &'static GameSpec) -> Self {
        Self {
            spec,
            start: play::start::<P>,
            resume: |spec, key, context| Ok(Box::new(Play::<P>::resume(spec, key, context)?)),
            watch: |spec, replay, player, context| {
                Ok(Box::new(Watch::new::<P>(spec, replay, player, context)?))
            },
        }
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self, String> {
        GAMES
            .iter()
            .find(|game| game.spec.name == name)
            .ok_or_else(|| format!("this page has no game called {name}"))
    }
}
