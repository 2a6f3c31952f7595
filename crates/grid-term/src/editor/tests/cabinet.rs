//! As much of a game's program as the editor uses, with either style of wall.

use std::sync::LazyLock;
use std::time::Duration;

use grid_core::bots::{self, Bot};
use grid_core::games::pacman::Pacman;
use grid_core::{Game, Tile};
use grid_play::{Ending, Moment, Playable};

use crate::draw::{Figure, Scene, Sheet, Sprite, Stat, Walls, palette};
use crate::{About, Cabinet, Entry, Failure, Launch, LaunchRequest, MenuOption, Observation, Ranking, View};

static LETTER: LazyLock<Sprite> = LazyLock::new(|| {
    Sheet::parse("[letter]\ntext = ['?']\nascii = ['?']\npixels = '#'").sprite("letter", |_, _| {})
});

#[derive(Default)]
pub(super) struct Plain<const IS_SOLID: bool>;

impl<const IS_SOLID: bool> Playable for Plain<IS_SOLID> {
    type Game = Pacman;
    type View = Self;
}

impl<const IS_SOLID: bool> Cabinet for Plain<IS_SOLID> {
    type Flags = ();
    type Command = ();

    const ABOUT: About = About {
        title: "Plain",
        logo: "#",
        summary: "",
        examples: "",
        version: "",
        goal: "",
        maze_noun: "Maze",
        accent: palette::YELLOW,
        bots: &[],
        tick_limit: 0,
        tiles: &[
            Tile::Wall,
            Tile::Floor,
            Tile::Dot,
            Tile::Player,
            Tile::Ghost,
            Tile::Door,
            Tile::Exit,
            Tile::Portal1,
            Tile::Portal2,
            Tile::OneWayUp,
            Tile::OneWayLeft,
        ],
        ranking: Ranking::Points,
    };

    fn catalog() -> Vec<Entry> {
        Entry::mazes(grid_arcade_mazes::pacman::TURNS).collect()
    }

    fn options() -> Vec<MenuOption<()>> {
        Vec::new()
    }

    fn launch((): &(), request: LaunchRequest) -> Result<Launch, Failure> {
        request.or_entry::<Self>("tutorial")
    }

    fn bot(_: &str, _: usize) -> Box<dyn Bot<Pacman>> {
        Box::new(bots::Random::new(0))
    }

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
        Ending { title: "OVER", lines: Vec::new(), awards: Vec::new() }
    }
}
