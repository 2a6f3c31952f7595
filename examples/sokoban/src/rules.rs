//! The rules. They need only `grid-core`.

use grid_core::games::{Checksum, Input, Outcome, Setup};
use grid_core::settings::Setting;
use grid_core::{Dir, Game, Maze, Pos, Problem, Problems, Schema, Terrain, Tile};

pub const CRATE: Tile = Tile::own('$', Terrain::Floor);
pub const GOAL: Tile = Tile::own('.', Terrain::Floor);
pub const CRATE_ON_GOAL: Tile = Tile::own('*', Terrain::Floor);
const STRENGTH: Setting =
    Setting::number("sokoban.strength", 1, 9, 1, "The crates in a row that can be pushed at once.");

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Walked { dir: Dir },
    Pushed { dir: Dir, to: Pos },
}

/// All that moves.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub player: Pos,
    /// Sorted, so that equal positions compare equal.
    pub crates: Vec<Pos>,
}

pub fn is_goal(maze: &Maze, cell: Pos) -> bool {
    matches!(maze.tile(cell), GOAL | CRATE_ON_GOAL)
}

impl Position {
    pub fn has_crate(&self, cell: Pos) -> bool {
        self.crates.binary_search(&cell).is_ok()
    }

    /// Takes a step, if that can be done.
    pub fn step(&mut self, maze: &Maze, dir: Dir) -> Option<Event> {
        let next = maze.map().step(self.player, dir)?;
        let mut event = Event::Walked { dir };
        if let Ok(pushed) = self.crates.binary_search(&next) {
            let mut beyond = maze.map().ray(next, dir).take(maze.settings().number(&STRENGTH) as usize);
            let to = beyond.find(|&cell| !self.has_crate(cell))?;
            (self.crates[pushed], event) = (to, Event::Pushed { dir, to });
            self.crates.sort();
        }
        self.player = next;
        Some(event)
    }

    pub fn crates_home(&self, maze: &Maze) -> usize {
        self.crates.iter().filter(|&&cell| is_goal(maze, cell)).count()
    }

    /// Whether a crate is in a corner that is no goal.
    pub fn is_stuck(&self, maze: &Maze) -> bool {
        let can_move =
            |cell, dir: Dir| [dir, dir.opposite()].iter().all(|&dir| maze.map().exits(cell).contains(dir));
        self.crates
            .iter()
            .any(|&cell| !(is_goal(maze, cell) || can_move(cell, Dir::Up) || can_move(cell, Dir::Left)))
    }
}

#[derive(Debug, Clone)]
pub struct Sokoban {
    maze: Maze,
    pub position: Position,
    pub heading: Dir,
    pub steps: u64,
    ticks: u64,
    event: Option<Event>,
}

impl Game for Sokoban {
    type Event = Event;
    const NAME: &'static str = "sokoban";
    const SCHEMA: Schema =
        Schema::new(&[("crate", CRATE), ("goal", GOAL), ("stored", CRATE_ON_GOAL)], &[STRENGTH]);

    fn check(maze: &Maze) -> Problems {
        let (crates, goals) = (maze.count(CRATE), maze.count(GOAL));
        let lacks = |what, fix| Problem::error(format!("the level has no {what}")).with_help(fix);
        let uneven = || Problem::error(format!("crates and goals differ in number: {crates} and {goals}"));
        let problems = [
            maze.start().is_none().then(|| lacks("start", "put a `P` where the player starts")),
            (crates == 0).then(|| lacks("crate to push", "add a crate `$` and a goal `.`")),
            (crates != goals).then(|| uneven().with_help("give each crate `$` a goal `.`")),
        ];
        problems.into_iter().flatten().collect()
    }

    /// It has no generator, and so offers one of its own levels.
    fn generate(seed: u64, _level: u32) -> Maze {
        let levels = crate::levels();
        levels[(seed % levels.len() as u64) as usize].clone()
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check::<Self>(1)?;
        let maze = setup.maze::<Self>(setup.level());
        let mut crates: Vec<Pos> = maze.find(CRATE).chain(maze.find(CRATE_ON_GOAL)).collect();
        crates.sort();
        let position = Position { player: maze.start().expect("a checked maze has a start"), crates };
        Ok(Self { maze, position, heading: Dir::Down, steps: 0, ticks: 0, event: None })
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[Event] {
        self.event = None;
        if !self.is_over() {
            let dir = input.into().get(0);
            self.event = dir.and_then(|dir| self.position.step(&self.maze, dir));
            self.heading = dir.unwrap_or(self.heading);
            self.steps += u64::from(self.event.is_some());
            self.ticks += 1;
        }
        self.events()
    }

    fn events(&self) -> &[Event] {
        self.event.as_slice()
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn player(&self) -> Pos {
        self.position.player
    }

    fn score(&self) -> u64 {
        self.position.crates_home(&self.maze) as u64
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        if self.score() == self.position.crates.len() as u64 { Outcome::Won } else { Outcome::Playing }
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        self.position
            .crates
            .iter()
            .fold(sum.add_pos(self.player()).add(self.steps), |sum, &cell| sum.add_pos(cell))
            .finish()
    }
}
