//! What a game shows of itself.

use std::sync::Arc;

use super::ghost::Senses;
use super::{Fruit, Ghost, Mode, Pacman, Phase, play};
use crate::chase::Chaser;
use crate::movement::Spot;
use crate::{Dir, Pos, Tile};

impl Pacman {
    /// What Pac-Man has eaten so far.
    #[must_use]
    pub const fn eaten(&self) -> super::Eaten {
        self.eaten
    }

    /// How time passes on this level's maze.
    #[must_use]
    pub fn mode(&self) -> Mode {
        self.board.mode
    }

    /// What the game is doing.
    #[must_use]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The ticks spent in this phase. In a pause it runs from 0 to one short of [`Phase::length`].
    #[must_use]
    pub const fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    /// The lives left, the one in play included. A life goes at the moment of the catch.
    #[must_use]
    pub const fn lives(&self) -> u32 {
        self.lives
    }

    /// The player's exact place.
    #[must_use]
    pub const fn spot(&self) -> Spot {
        self.player.spot
    }

    /// The way that the player faces.
    #[must_use]
    pub const fn heading(&self) -> Dir {
        self.player.heading
    }

    /// The last key of this life, which in arcade mode counts as held.
    #[must_use]
    pub const fn wanted(&self) -> Option<Dir> {
        self.player.wanted
    }

    /// The ghosts: first those that start outside a house, then by distance from the door.
    #[must_use]
    pub fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    /// The ghost that caught the player, until the next life starts.
    #[must_use]
    pub fn catcher(&self) -> Option<&Ghost> {
        self.ghosts.get(self.catcher?)
    }

    /// [`Tile::Dot`] or [`Tile::Pellet`], if one is left in `cell`.
    #[must_use]
    #[inline]
    pub fn dot_at(&self, cell: Pos) -> Option<Tile> {
        self.dots.at(&self.board.maze, cell)
    }

    /// The cells that still hold a dot or a pellet, in reading order.
    pub fn dots(&self) -> impl Iterator<Item = Pos> + '_ {
        self.board.maze.map().positions().filter(|&cell| self.dot_at(cell).is_some())
    }

    /// The dots and pellets left in this level.
    #[must_use]
    pub const fn dots_left(&self) -> u32 {
        self.dots.left
    }

    /// The dots and pellets that this level began with.
    #[must_use]
    pub fn dots_at_start(&self) -> u32 {
        self.board.dots
    }

    /// The fruit on offer, and its cell.
    #[must_use]
    pub fn fruit(&self) -> Option<(Fruit, Pos)> {
        self.fruit.map(|(cell, _)| (self.fruit_kind(), cell))
    }

    /// Whether it is time for the ghosts to scatter. Elroy, and chasers with no corner, hunt on.
    #[must_use]
    pub const fn is_scatter(&self) -> bool {
        self.waves.is_scatter()
    }

    /// The ticks of play, or the turns, until the last pellet wears off. 0 with none in effect.
    #[must_use]
    pub fn fright_ticks_left(&self) -> u32 {
        self.fright.ticks_left.div_ceil(self.board.mode.tick_worth())
    }

    /// Whether frightened ghosts show white at this moment, as they do on and off before the fright ends.
    #[must_use]
    pub fn is_flashing(&self) -> bool {
        self.fright.is_white(&self.level_rules)
    }

    /// The cell that the ghost at `index` makes for, which may lie off the maze. `None` while it waits or flees.
    #[must_use]
    pub fn ghost_target(&self, index: usize) -> Option<Pos> {
        self.ghosts.get(index)?.target(&self.senses(index))
    }

    /// The next cells of the ghost at `index`, at most `cells` of them, if all else stood still.
    #[must_use]
    pub fn ghost_route(&self, index: usize, cells: usize) -> Vec<Pos> {
        let Some(mut ghost) = self.ghosts.get(index).cloned() else { return Vec::new() };
        let (mut senses, mut rng) = (self.senses(index), self.ghost_rng.clone());
        senses.leader = senses.leader.filter(|_| self.board.leader != Some(index));
        let mut route = Vec::new();
        while route.len() < cells && (!ghost.spot.is_centre() || ghost.turn(&senses, &mut rng)) {
            let from = ghost.cell();
            ghost.advance(&self.board, index);
            route.extend(Some(ghost.cell()).filter(|&cell| cell != from));
        }
        route
    }

    /// Has the ghost at `index` hunt by `chaser`, on every level that has such a ghost.
    ///
    /// In arcade mode no ghost stands still: one whose chaser picks no exit steers for its target.
    ///
    /// ```
    /// use grid_core::chase::{Chaser, View};
    /// use grid_core::games::pacman::Pacman;
    /// use grid_core::{Game, Maze, Pos};
    ///
    /// #[derive(Debug)]
    /// struct Guard(Pos);
    ///
    /// impl Chaser for Guard {
    ///     fn target(&self, _: &View) -> Pos {
    ///         self.0
    ///     }
    /// }
    ///
    /// let mut game = Pacman::new(&Maze::from_picture("#P..o..G#")?, 1)?;
    /// game.set_chaser(0, Guard(Pos::new(4, 0)));
    /// assert_eq!(game.ghost_target(0), Some(Pos::new(4, 0)));
    /// # Ok::<(), grid_core::Problems>(())
    /// ```
    pub fn set_chaser(&mut self, index: usize, chaser: impl Chaser + 'static) {
        Arc::make_mut(&mut self.chasers).insert(index, Arc::new(chaser));
    }

    fn senses(&self, index: usize) -> Senses<'_> {
        let senses =
            play::senses(&self.board, &self.chasers, &self.player, &self.ghosts, self.is_scatter(), index);
        senses.steered_in(self.duel)
    }
}
