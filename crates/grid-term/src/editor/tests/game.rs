//! As much of a game's program as the editor uses, with either style of wall.

use std::sync::LazyLock;
use std::time::Duration;

use grid_core::bots::{self, Bot};
use grid_core::games::pacman::Pacman;
use grid_core::{Game, Tile};
use grid_play::{Ending, Entry, GameSpec, Moment, Playable, View};

use crate::draw::{Figure, Scene, Sheet, Sprite, Stat, Walls, palette};
use crate::{Failure, Observation, TerminalGame};

static LETTER: LazyLock<Sprite> = LazyLock::new(|| {
    Sheet::parse("[letter]\ntext = ['?']\nascii = ['?']\npixels = '#'").sprite("letter", |_, _| {})
});

#[derive(Default)]
pub(super) struct Plain<const IS_SOLID: bool>;

impl<const IS_SOLID: bool> Playable for Plain<IS_SOLID> {
    type Game = Pacman;
    type View = Self;

    fn bot(_: &str, _: usize) -> Box<dyn Bot<Pacman>> {
        Box::new(bots::Random::new(0))
    }
}

impl<const IS_SOLID: bool> TerminalGame for Plain<IS_SOLID> {
    type Command = ();

    const EXAMPLES: &str = "";

    fn report(_: &Pacman) -> serde_json::Value {
        serde_json::Value::Null
    }

    fn observation(_: &Pacman, _: usize) -> Observation<'_> {
        unreachable!("no program plays in the editor")
    }

    fn run((): ()) -> Result<(), Failure> {
        Ok(())
    }
}

pub(super) static SOLID: GameSpec = spec::<true>();
pub(super) static OUTLINED: GameSpec = spec::<false>();

pub(super) const fn spec<const IS_SOLID: bool>() -> GameSpec {
    use Tile::*;
    GameSpec {
        title: "Plain",
        goal_for_two: Some(""),
        tiles: &[Wall, Floor, Dot, Player, Ghost, Door, Exit, Portal1, Portal2, OneWayUp, OneWayLeft],
        catalog: || Entry::mazes(grid_arcade_mazes::pacman::TURNS).collect(),
        ..GameSpec::of::<Plain<IS_SOLID>>()
    }
}

impl<const IS_SOLID: bool> View<Pacman> for Plain<IS_SOLID> {
    const WALLS: Walls = if IS_SOLID { Walls::Solid } else { Walls::Outline };

    fn marker(tile: Tile) -> Option<Figure> {
        (!matches!(tile, Tile::Wall | Tile::Floor | Tile::Door))
            .then(|| LETTER.in_color(palette::WHITE).letter(tile.symbol()))
    }

    fn scene<'a>(&'a self, game: &'a Pacman, _: Moment) -> Scene<'a> {
        Self::still(game.maze())
    }

    fn stats(&self, _: &Pacman, _: Duration) -> Vec<Stat> {
        Vec::new()
    }

    fn ending(&self, _: &Pacman) -> Ending {
        Ending::new("OVER", Vec::new())
    }
}
