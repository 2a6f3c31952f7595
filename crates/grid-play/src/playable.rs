//! What a game supplies so that a round of it can be played and shown.

use std::time::Duration;

use grid_core::bots::{Bot, Strength};
use grid_core::games::Input;
use grid_core::{Dir, Game, Maze, Tile};

use crate::Cue;
use crate::draw::{CellLook, Figure, Look, Scene, Stat, Walls, with_commas};

/// What is needed to tick a game. All else is in its [`GameSpec`](crate::GameSpec).
pub trait Playable: Sized + 'static {
    type Game: Game;
    type View: View<Self::Game>;

    /// The bot called `name`, one of [`GameSpec::bots`](crate::GameSpec::bots), to play as `player`.
    fn bot(name: &str, player: usize) -> Box<dyn Bot<Self::Game>>;

    /// The second player of a game against the bot.
    fn rival(_strength: Strength) -> Box<dyn Bot<Self::Game>> {
        Self::bot("best", 1)
    }

    /// The steps taken, which rank a game under [`Ranking::Steps`](crate::Ranking::Steps).
    fn steps(game: &Self::Game) -> u64 {
        game.ticks()
    }

    /// From one to three, for a win in a game that gives stars.
    fn stars(_game: &Self::Game) -> Option<u8> {
        None
    }

    /// Whether `game` is won as well as it can be.
    fn is_perfect(_game: &Self::Game) -> bool {
        false
    }

    /// What is special about the rules of `game`, a short sentence for each thing.
    fn special_rules(_game: &Self::Game) -> Vec<String> {
        Vec::new()
    }

    /// The points of `player`, in a game for two.
    fn points(game: &Self::Game, _player: usize) -> u64 {
        game.score()
    }

    /// The sounds of the tick that `game` has just played.
    fn cues(_game: &Self::Game) -> Vec<Cue> {
        Vec::new()
    }

    /// The sound that goes round for as long as `game` runs as it is.
    fn background(_game: &Self::Game) -> Option<Cue> {
        None
    }

    /// The steps that [`Action::Run`](crate::Action::Run) stands for, in a game that has running.
    fn running_steps(_game: &Self::Game, _dir: Dir) -> Option<Vec<Dir>> {
        None
    }

    /// The way that `player` is going, in a game whose turns are queued. Otherwise the last key counts.
    fn queues_turns_from(_game: &Self::Game, _player: usize) -> Option<Dir> {
        None
    }

    /// The seconds to count down before a level starts. A player who has just steered `is_ready`.
    fn countdown(_game: &Self::Game, _is_ready: bool) -> u32 {
        0
    }

    /// What is shown between the level before and the one that `game` has just come to.
    fn intermission(_game: &Self::Game) -> Option<Cutscene> {
        None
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

    /// `maze` as the menu shows it, which gives nothing away.
    fn preview(maze: &Maze) -> Scene<'_> {
        Self::still(maze)
    }

    /// A moment of play to show in its place, where the maze alone would not look like the game.
    fn pose(_maze: &Maze) -> Option<G> {
        None
    }

    fn scene<'a>(&'a self, game: &'a G, moment: Moment) -> Scene<'a>;

    /// How long things go on moving after the last tick, where the form can show that.
    fn motion_length(&self, _game: &G) -> Duration {
        Duration::ZERO
    }

    /// The figures of the panel, the most important first.
    fn stats(&self, game: &G, played: Duration) -> Vec<Stat>;

    fn ending(&self, game: &G) -> Ending;

    /// What there is to see on the board of `game`.
    fn legend(_game: &G) -> Vec<LegendRow> {
        Vec::new()
    }

    /// Whether the game can no longer be won, although it is not over.
    fn is_stuck(&self) -> bool {
        false
    }

    /// Takes up a game that has come to where it is other than by a tick: it is new, continued or taken back.
    fn jump_to(&mut self, _game: &G) {}

    /// Starts the effects of the last tick's events.
    fn observe(&mut self, _game: &G) {}

    /// Shows the hint or the overlay that the player has asked for.
    fn reveal(&mut self, _game: &G) {}
}

/// A cell as it looks, and what that is.
pub type LegendRow = (CellLook, &'static str);

/// When and how a scene is drawn.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub look: Look,
    /// The time since the last tick, or `None` to have everything where that tick put it.
    pub since_tick: Option<Duration>,
    /// The turns that the next tick will take.
    pub turns: Input,
}

impl Moment {
    pub fn still(look: Look) -> Self {
        Self { look, since_tick: None, turns: Input::default() }
    }

    /// How much is done, from 0 to 1, of a move that takes `length`.
    pub fn progress(self, length: Duration) -> f32 {
        self.since_tick.map_or(1.0, |since| since.div_duration_f32(length).min(1.0))
    }
}

/// A short film, which takes no ticks of the game.
#[derive(Debug, Clone, Copy)]
pub struct Cutscene {
    pub length: Duration,
    /// Its scene at so many seconds.
    pub scene: fn(f32) -> Scene<'static>,
    pub cue: fn() -> Cue,
}

/// What to say of a game that is over.
#[derive(Debug, Clone)]
pub struct Ending {
    /// A word or two, in capitals.
    pub title: &'static str,
    /// The cause, and the result.
    pub lines: Vec<String>,
    /// What was eaten on the way.
    pub eaten: Option<String>,
    /// Medals, which take the place of the first line where pictures can be shown.
    pub awards: Vec<Figure>,
}

impl Ending {
    pub const fn new(title: &'static str, lines: Vec<String>) -> Self {
        Self { title, lines, eaten: None, awards: Vec::new() }
    }

    /// With how many of each thing were eaten, and its name for one and for several.
    pub fn with_eaten(self, counts: &[(u32, &str, &str)]) -> Self {
        let words = |&(count, one, several): &(u32, &str, &str)| {
            format!("{} {}", with_commas(count.into()), if count == 1 { one } else { several })
        };
        let eaten: Vec<String> = counts.iter().filter(|thing| thing.0 > 0).map(words).collect();
        Self { eaten: (!eaten.is_empty()).then(|| format!("Ate {}", eaten.join(", "))), ..self }
    }
}
