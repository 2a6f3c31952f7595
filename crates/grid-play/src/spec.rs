//! A game as a value. Menus, editors, catalogs and commands need no more of it than this.

use grid_core::format::{Document, Legend, Pack};
use grid_core::replay::{Recorder, Replay, ReplayError};
use grid_core::settings::Value;
use grid_core::{Dir, Game, Maze, Pos, Problem, Problems, Schema, Settings, Tile};
use ratatui::layout::Rect;

use crate::draw::{Color, Figure, Frame, Look, Scene, Walls, board, palette};
use crate::options::GameOption;
use crate::{
    Action, Cue, Cutscene, Entry, Moment, PlayRequest, Playable, Playlist, Ranking, ReplayTimeline, Timeline,
    View,
};

/// A game fills in what is its own, and takes the rest from [`GameSpec::of`].
#[derive(Debug)]
pub struct GameSpec {
    /// Its name in replays, settings and commands.
    pub name: &'static str,
    pub title: &'static str,
    /// That title as a picture in `#` and `.`, at most six rows high.
    pub logo: &'static str,
    /// What it is, in one line.
    pub summary: &'static str,
    /// How to play, for the help screen.
    pub goal: &'static str,
    /// The same for two players, if it has room for them.
    pub goal_for_two: Option<&'static str>,
    /// What it calls a maze, with a capital.
    pub maze_noun: &'static str,
    /// The colour of its menus.
    pub accent: Color,

    pub ranking: Ranking,
    pub levels: LevelFlow,
    /// Whether the time played is on the screen, and part of the result.
    pub has_clock: bool,
    /// Whether a person's game stands still until the first key.
    pub waits_for_a_key: bool,
    /// The actions that only this game has, each with a word for it, given whether it is practice.
    pub own_actions: fn(bool) -> &'static [(Action, &'static str)],
    /// What is shown before a demo.
    pub intro: Option<Cutscene>,
    /// The maze of a demo, from a seed, where to watch a level that is not yet won would give it away.
    pub demo_maze: Option<fn(u64) -> Maze>,
    /// The tune for a new best result.
    pub record_cue: fn() -> Option<Cue>,
    /// The names that [`Playable::bot`] takes. `best` is one.
    pub bots: &'static [&'static str],
    /// Where a bot's game is cut short.
    pub tick_limit: u64,

    /// Its courses, packs and built-in mazes, in the order of the menu, which starts with the first.
    pub catalog: fn() -> Vec<Entry>,
    /// The entry that is played when none is named, and the level to start on. Without it, the first entry.
    pub default_entry: fn(&PlayRequest) -> Option<(&'static str, u32)>,
    pub options: &'static [GameOption],
    /// A maze that the options ask for in the place of the chosen one.
    pub custom_maze: fn(&PlayRequest) -> Result<Option<Playlist>, Problem>,
    /// The challenge of a date such as 20260331. It never changes, since people compare their results on it.
    pub daily: fn(u64) -> Result<Maze, Problem>,

    pub schema: Schema,
    /// The tiles that it has a use for.
    pub tiles: &'static [Tile],
    /// What the editor says of one of them, other than those that every game has.
    pub tile_help: fn(Tile) -> &'static str,
    /// Whether gaps that face each other in an import are a tunnel.
    pub has_tunnels: bool,
    pub check: fn(&Maze) -> Problems,
    /// What the author of a playable maze may not have meant, although it is no fault.
    pub notes: fn(&Maze) -> Vec<String>,
    pub generate: fn(u64, u32) -> Maze,
    /// A shortest way out, in a game that has exits.
    pub way_out: fn(&Maze) -> Result<WayOut, Problem>,
    /// Why a player would not get from a maze to the level after it in a pack.
    pub pack_warning: fn(&Maze) -> Option<&'static str>,
    /// The game that a maze is for, if that is not the one with the given name.
    pub other_game: fn(&Maze, &str) -> Option<&'static str>,

    pub walls: Walls,
    pub marker: fn(Tile) -> Option<Figure>,
    pub still: fn(&Maze) -> Scene<'_>,
    /// The maze as the menu shows it, which gives nothing away.
    pub preview: WithScene,
    /// The last moment of a replay.
    pub end_of: fn(&Replay) -> Option<Box<dyn Snapshot>>,
    pub timeline: fn(&Replay) -> Result<Box<dyn Timeline>, ReplayError>,
}

/// Calls back with the scene of a maze, which may borrow a game that is made for it.
type WithScene = fn(&Maze, Look, &mut dyn FnMut(&Scene));

/// How levels follow one another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LevelFlow {
    /// Each is a game of its own, with its own scores.
    Separate,
    /// One game runs through them all.
    Continuous,
    /// The same, and then from the first again, so that there is a level for every number.
    Repeating,
}

/// How a maze is won.
#[derive(Debug, Clone)]
pub struct WayOut {
    /// Every cell on the way, both ends included.
    pub cells: Vec<Pos>,
    pub moves: Vec<Dir>,
    /// What the editor says of it, such as "Par 43".
    pub summary: String,
    /// Why it may not be a shortest win.
    pub warning: Option<String>,
    /// What marks a cell of it, given the way on from there.
    pub arrow: fn(Dir) -> Figure,
}

/// A game that stands still, to be looked at.
pub trait Snapshot {
    fn scene(&self, look: Look) -> Scene<'_>;
}

impl<G: Game, V: View<G>> Snapshot for (V, G) {
    fn scene(&self, look: Look) -> Scene<'_> {
        self.0.scene(&self.1, Moment::still(look))
    }
}

impl GameSpec {
    /// What follows from the types of `P`, and the plainest choice for all else.
    pub const fn of<P: Playable>() -> Self {
        Self {
            name: P::Game::NAME,
            title: P::Game::NAME,
            logo: "",
            summary: "",
            goal: "",
            goal_for_two: None,
            maze_noun: "Maze",
            accent: palette::YELLOW,
            ranking: Ranking::Points,
            levels: LevelFlow::Continuous,
            has_clock: false,
            waits_for_a_key: false,
            own_actions: |_| &[],
            intro: None,
            demo_maze: None,
            record_cue: || None,
            bots: &["best"],
            tick_limit: grid_core::replay::Moves::MAX_TICKS,
            catalog: Vec::new,
            default_entry: |_| None,
            options: &[],
            custom_maze: |_| Ok(None),
            daily: |date| Ok(P::Game::generate(date, 1)),
            schema: P::Game::SCHEMA,
            tiles: &[Tile::Wall, Tile::Floor, Tile::Player],
            tile_help: |tile| P::Game::SCHEMA.name(tile),
            has_tunnels: false,
            check: P::Game::check,
            notes: |_| Vec::new(),
            generate: P::Game::generate,
            way_out: |_| Err(Problem::error("this game has no exit to find a way to")),
            pack_warning: |_| None,
            other_game: |_, _| None,
            walls: P::View::WALLS,
            marker: P::View::marker,
            still: P::View::still,
            preview: |maze, look, draw| match P::View::pose(maze) {
                Some(game) => draw(&P::View::default().scene(&game, Moment::still(look))),
                None => draw(&P::View::preview(maze)),
            },
            end_of: |replay| {
                Some(Box::new((P::View::default(), Recorder::<P::Game>::resume(replay).ok()?.game().clone())))
            },
            timeline: |replay| Ok(Box::new(ReplayTimeline::<P>::new(replay)?)),
        }
    }

    /// Draws all of `maze` in `room`, as it is shown before it is chosen.
    pub fn draw_preview(&self, maze: &Maze, room: Rect, look: Look, frame: &mut Frame) {
        (self.preview)(maze, look, &mut |scene| board::preview(scene, room, look, frame));
    }

    /// What its files are read with, beyond the symbols that `given` names.
    pub fn legend(&self, given: &Legend) -> Legend {
        given.clone().for_tiles(self.tiles).with_schema(self.schema)
    }

    /// The maze in a file of its own.
    pub fn read_maze(&self, text: &str) -> Result<Maze, Problems> {
        Ok(grid_core::format::read_with(text.as_bytes(), &self.legend(&Legend::new()))?.maze().clone())
    }

    pub fn entry(&self, name: &str) -> Option<Entry> {
        (self.catalog)().into_iter().find(|entry| entry.name().eq_ignore_ascii_case(name))
    }

    /// The setting called `name` in this game's section.
    pub(crate) fn own_setting<'a>(&self, settings: &'a Settings, name: &str) -> Option<&'a Value> {
        settings.get(&format!("{}.{name}", self.name))
    }

    pub fn has_daily(&self) -> bool {
        self.options.iter().any(|option| option.flag == GameOption::DAILY.flag)
    }

    /// Whether any game can take back its moves, and not only one for practice.
    pub fn has_undo(&self) -> bool {
        (self.own_actions)(false).iter().any(|&(action, _)| action == Action::Undo)
    }

    pub fn needs_exit(&self) -> bool {
        self.tiles.contains(&Tile::Exit)
    }

    /// The maze as this game plays it, with a note for each marker that had to be picked.
    pub fn with_markers(&self, document: &Document) -> (Document, Vec<String>) {
        let tunnelled = self.has_tunnels.then(|| document.with_tunnels());
        tunnelled.as_ref().unwrap_or(document).with_missing_markers(self.needs_exit())
    }

    /// The same for each level.
    pub fn pack_with_markers(&self, pack: &Pack) -> (Pack, Vec<String>) {
        let tunnelled = self.has_tunnels.then(|| pack.with_tunnels());
        tunnelled.as_ref().unwrap_or(pack).with_missing_markers(self.needs_exit())
    }
}
