//! One ghost: its state, and how it picks and takes its steps.

use std::sync::Arc;

use super::Mode;
use super::board::{Board, is_in_house};
use super::level::Speeds;
use crate::chase::{Chaser, Frightened, Kind, View};
use crate::games::Checksum;
use crate::games::house::Seat;
use crate::movement::{Progress, Spot, Stride};
use crate::{Dir, Dirs, Pos, Rng, Tile};

/// The place of the ghost that a player steers. It never waits in the house.
pub(super) const STEERED: usize = 0;

/// How the steered ghost picks its exits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Steering {
    #[default]
    NoKey,
    Held(Dir),
    /// In a bot's forecast, which cannot know the keys: straight at Pac-Man.
    Guessed,
}

/// What a ghost is about. In any state but [`Eyes`](Self::Eyes) it may also be frightened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum GhostState {
    /// On its seat in the house.
    Waiting,
    /// On its way out of the house.
    Leaving,
    /// At large.
    Hunting,
    /// Eaten and harmless, on its way home.
    Eyes,
}

/// A ghost of a [`Pacman`](super::Pacman) game.
#[derive(Debug, Clone)]
pub struct Ghost {
    kind: Kind,
    pub(super) spot: Spot,
    pub(super) heading: Dir,
    pub(super) state: GhostState,
    pub(super) frightened: bool,
    pub(super) must_reverse: bool,
    pub(super) elroy: u8,
    pub(super) prize: Option<u32>,
    /// The dots that it has waited for in this level.
    pub(super) dots_counted: u32,
    pub(super) stride: Stride,
    /// Its cell before this round.
    pub(super) came_from: Pos,
    /// The portal that it stepped onto in this round.
    pub(super) portal: Option<Pos>,
    /// The exit from the next centre. `None` until it has taken a step at large.
    plan: Option<Dir>,
    /// The steps of its eyes, found at the first centre that they reach.
    way_home: Option<Arc<[Dir]>>,
    /// The steps taken on the way home, or on the way out.
    steps_taken: usize,
}

/// What a ghost goes by when it picks an exit.
pub(super) struct Senses<'a> {
    pub(super) board: &'a Board,
    pub(super) index: usize,
    pub(super) chaser: &'a dyn Chaser,
    pub(super) player: Pos,
    pub(super) player_heading: Dir,
    pub(super) leader: Option<Pos>,
    pub(super) scatter: bool,
    /// Only for the ghost that a player steers.
    pub(super) steering: Option<Steering>,
}

/// The exits that a ghost's rules leave: not back, and not up from a no-up tile, while there is another.
pub(super) fn lawful_exits(board: &Board, cell: Pos, heading: Dir, is_frightened: bool) -> Dirs {
    let without =
        |exits: Dirs, dir| Some(exits.without(dir)).filter(|rest| !rest.is_empty()).unwrap_or(exits);
    let onward = without(board.maze.map().exits(cell), heading.opposite());
    if board.maze.tile(cell) == Tile::NoUp && !is_frightened { without(onward, Dir::Up) } else { onward }
}

impl Ghost {
    /// How the maze has it hunt. It keeps its kind under [`set_chaser`](super::Pacman::set_chaser).
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Its exact place.
    #[must_use]
    pub const fn spot(&self) -> Spot {
        self.spot
    }

    /// Its cell.
    #[must_use]
    pub const fn cell(&self) -> Pos {
        self.spot.cell()
    }

    /// The way that it goes.
    #[must_use]
    pub const fn heading(&self) -> Dir {
        self.heading
    }

    /// What it is about.
    #[must_use]
    pub const fn state(&self) -> GhostState {
        self.state
    }

    /// Whether the player can eat it. [`Pacman::is_flashing`](super::Pacman::is_flashing) tells white from blue.
    #[must_use]
    pub const fn is_frightened(&self) -> bool {
        self.frightened
    }

    /// Its stage as Cruise Elroy, 1 or 2, and otherwise 0.
    #[must_use]
    pub const fn elroy(&self) -> u8 {
        self.elroy
    }

    /// The points to show in its place, while play is frozen because it was just eaten.
    #[must_use]
    pub const fn prize(&self) -> Option<u32> {
        self.prize
    }

    pub(super) fn new(seat: &Seat) -> Self {
        Self {
            kind: seat.kind,
            spot: Spot::centre(seat.cell),
            heading: if is_in_house(seat) { Dir::Up } else { Dir::Left },
            state: if is_in_house(seat) { GhostState::Waiting } else { GhostState::Hunting },
            frightened: false,
            must_reverse: false,
            elroy: 0,
            prize: None,
            dots_counted: 0,
            stride: Stride::default(),
            came_from: seat.cell,
            portal: None,
            plan: None,
            way_home: None,
            steps_taken: 0,
        }
    }

    pub(super) fn enter(&mut self, state: GhostState) {
        (self.state, self.plan, self.way_home, self.steps_taken) = (state, None, None, 0);
    }

    #[inline]
    pub(super) fn speed(&self, board: &Board, speeds: &Speeds) -> u32 {
        match self.state {
            GhostState::Eyes => speeds.eyes,
            GhostState::Waiting | GhostState::Leaving => speeds.house,
            GhostState::Hunting if board.slow[self.cell()] => speeds.tunnel,
            GhostState::Hunting if self.frightened => speeds.frightened,
            GhostState::Hunting => speeds.ghost[usize::from(self.elroy)],
        }
    }

    /// Whether these are eyes at the end of their way.
    pub(super) fn is_home(&self) -> bool {
        self.way_home.as_ref().is_some_and(|steps| self.steps_taken == steps.len()) && self.spot.is_centre()
    }

    /// At the centre of a cell: turns to its exit, and returns whether it has one.
    pub(super) fn turn(&mut self, senses: &Senses, rng: &mut Rng) -> bool {
        let (board, cell) = (senses.board, self.cell());
        let exit = match self.state {
            GhostState::Waiting => None,
            GhostState::Hunting => match senses.steering {
                Some(steering) => self.follow(steering, senses),
                None => self.hunt(senses, rng),
            },
            GhostState::Leaving => board.home(senses.index).way_out.get(self.steps_taken).copied(),
            GhostState::Eyes => {
                let steps = self.way_home.get_or_insert_with(|| board.way_home(senses.index, cell).into());
                steps.get(self.steps_taken).copied()
            }
        };
        if let Some(exit) = exit {
            self.heading = exit;
            self.steps_taken += usize::from(self.state != GhostState::Hunting);
        }
        exit.is_some()
    }

    /// Goes on by a sub-step, or in turns by a cell. Returns whether it left its cell.
    #[inline(always)]
    pub(super) fn advance(&mut self, board: &Board, index: usize) -> bool {
        let has_left = match board.mode {
            Mode::Arcade => self.spot.step(&board.open, self.heading) == Progress::Crossed,
            Mode::Turns => {
                let next = board.open.step(self.cell(), self.heading);
                self.spot = next.map_or(self.spot, Spot::centre);
                next.is_some()
            }
        };
        if self.state == GhostState::Leaving
            && self.spot.is_centre()
            && self.steps_taken == board.home(index).way_out.len()
        {
            self.enter(GhostState::Hunting);
            self.heading = if std::mem::take(&mut self.must_reverse) { Dir::Right } else { Dir::Left };
        }
        has_left
    }

    /// The cell that it makes for, if it is neither waiting nor fleeing.
    pub(super) fn target(&self, senses: &Senses) -> Option<Pos> {
        match self.state {
            GhostState::Waiting => None,
            GhostState::Hunting if self.frightened || senses.steering.is_some() => None,
            GhostState::Hunting => Some(senses.chaser.target(&self.view(senses))),
            _ => Some(senses.board.doorstep(senses.board.home(senses.index))),
        }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        super::add_place(sum, self.spot, self.heading);
        sum.add(self.state as u8).add(self.frightened).add(self.must_reverse).add(self.dots_counted);
    }

    /// The held key if the rules allow it, or else straight on, or else the first way that they do allow.
    fn follow(&mut self, steering: Steering, senses: &Senses) -> Option<Dir> {
        let (map, cell, back) = (senses.board.maze.map(), self.cell(), self.heading.opposite());
        if std::mem::take(&mut self.must_reverse) && map.exits(cell).contains(back) {
            return Some(back);
        }
        let exits = lawful_exits(senses.board, cell, self.heading, self.frightened);
        let distance = |&dir: &Dir| map.step_or_stay(cell, dir).manhattan(senses.player);
        let wanted = match steering {
            Steering::NoKey => None,
            Steering::Held(key) => Some(key),
            Steering::Guessed if self.frightened => exits.iter().max_by_key(distance),
            Steering::Guessed => exits.iter().min_by_key(distance),
        };
        wanted.into_iter().chain([self.heading]).chain(exits.iter()).find(|&dir| exits.contains(dir))
    }

    fn hunt(&mut self, senses: &Senses, rng: &mut Rng) -> Option<Dir> {
        let (map, cell) = (senses.board.maze.map(), self.cell());
        let plans_ahead = senses.board.mode == Mode::Arcade;
        let exit = match self.plan {
            // A one-way cell or a portal may leave no way back.
            Some(_)
                if std::mem::take(&mut self.must_reverse)
                    && map.exits(cell).contains(self.heading.opposite()) =>
            {
                self.heading.opposite()
            }
            Some(planned) if plans_ahead => planned,
            Some(_) => self.choose(senses, cell, Some(self.heading), rng)?,
            None if plans_ahead && map.exits(cell).contains(self.heading) => self.heading,
            None => self.choose(senses, cell, None, rng)?,
        };
        self.plan = if plans_ahead {
            self.choose(senses, map.step(cell, exit)?, Some(exit), rng)
        } else {
            Some(exit)
        };
        Some(exit)
    }

    /// The way out of `junction` for this ghost, which comes to it going `heading`.
    fn choose(&self, senses: &Senses, junction: Pos, heading: Option<Dir>, rng: &mut Rng) -> Option<Dir> {
        let is_arcade = senses.board.mode == Mode::Arcade;
        let mut view = self.view(senses).with_junction(junction);
        if let Some(heading) = heading {
            view = view.with_heading(heading);
            if is_arcade {
                view = view.with_ban(heading.opposite());
            }
        }
        if self.frightened {
            return Frightened.choose(&view, rng);
        }
        if senses.board.maze.tile(junction) == Tile::NoUp && !view.onward().without(Dir::Up).is_empty() {
            view = view.with_ban(Dir::Up);
        }
        let choice = senses.chaser.choose(&view, rng).filter(|&dir| view.exits().contains(dir));
        // Only in turns may a ghost stand still.
        choice.or_else(|| is_arcade.then(|| view.toward(senses.chaser.target(&view)))?)
    }

    #[inline]
    fn view<'a>(&self, senses: &Senses<'a>) -> View<'a> {
        View::new(senses.board.maze.map(), self.cell(), senses.player)
            .never_stopping()
            .with_player_heading(senses.player_heading)
            .with_leader(senses.leader.unwrap_or(self.cell()))
            .with_scatter(senses.scatter && self.elroy == 0)
            .with_scent(&senses.board.scent_of_player)
    }
}
