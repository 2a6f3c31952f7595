//! A beam search that runs on ahead of the game. Each step of the game costs it one more layer, however far it sees.

use std::cmp::Reverse;

use super::line::{Ending, Line};
use crate::chase::Kind;
use crate::games::pacman::Pacman;
use crate::path::Distances;
use crate::{Dir, Game};

/// The ticks that it may play for one tick of the game, with four ghosts on a maze of the usual size.
const TICK_BUDGET: u64 = 6000;
/// The lines that it keeps in such a game, and in the most costly.
const WIDEST: u64 = 100;
const NARROWEST: u64 = 4;
/// The steps that it looks ahead whatever the cost.
const FEWEST_STEPS: u32 = 6;
/// What a line loses for each better one in the same situation.
const RIVAL: i64 = 1000;

#[derive(Debug, Clone)]
pub(super) struct Beam {
    /// Lines of equally many steps, the best first.
    #[expect(clippy::vec_box, reason = "they are large, and are sorted often")]
    lines: Vec<Box<Line>>,
    steps: u32,
    /// The dots left when the search began.
    dots_left: u32,
    /// How many ordinary ticks one tick of this game costs.
    tick_cost: u64,
}

impl Beam {
    pub(super) fn new(root: &Pacman) -> Self {
        let cells = root.maze().tiles().cells().len() as u64;
        // A clone copies a bit for each cell, and a ghost on the shortest path may search them all.
        let searches = root.ghosts().iter().any(|ghost| ghost.kind() == Kind::AStar);
        let tick_cost = 1 + root.ghosts().len() as u64 / 8 + cells / if searches { 500 } else { 50_000 };
        Self { lines: vec![Box::new(Line::new(root))], steps: 0, dots_left: root.dots_left(), tick_cost }
    }

    /// Looks further ahead while the budget lasts. `to_dots` leads to dots that are out of sight.
    pub(super) fn think(&mut self, to_dots: Option<&Distances>) {
        let mut spent = 0;
        while self.steps < FEWEST_STEPS || (self.steps < Line::MOST_STEPS && spent < TICK_BUDGET) {
            spent += self.deepen(to_dots.is_some()) * self.tick_cost;
            self.thin_out(to_dots);
        }
    }

    /// Whether even the best line eats nothing, as far as the search can see.
    pub(super) fn finds_no_dot(&self, root: &Pacman) -> bool {
        let best = &self.lines[0];
        best.ending.is_none() && best.game.dots_left() == root.dots_left()
    }

    /// Whether every line ends in a catch.
    pub(super) fn is_doomed(&self) -> bool {
        self.lines[0].ending == Some(Ending::Caught)
    }

    /// After [`Self::think`]: settles on the best line's first step, and forgets the lines that begin otherwise.
    pub(super) fn take_first_key(&mut self) -> Dir {
        self.steps -= 1;
        let key = self.lines[0].first_key();
        self.lines.retain(|line| line.first_key() == key);
        self.lines.iter_mut().for_each(|line| line.drop_first_key());
        key
    }

    /// Returns the ticks played, with a few more for each clone.
    fn deepen(&mut self, is_hungry: bool) -> u64 {
        const CLONE_TICKS: u64 = 4;
        let mut ticks = 0;
        for line in std::mem::take(&mut self.lines) {
            let choices = line.choices();
            for (key, mut line) in choices.iter().zip(std::iter::repeat_n(line, choices.len())) {
                ticks += line.extend(key, self.steps, is_hungry) + CLONE_TICKS;
                self.lines.push(line);
            }
        }
        self.steps += 1;
        ticks
    }

    /// Keeps the best lines, but spread over the maze: those in one place tend to die together.
    fn thin_out(&mut self, to_dots: Option<&Distances>) {
        let hunger = to_dots.map(|field| (field, self.dots_left));
        let mut ranked: Vec<_> =
            self.lines.drain(..).map(|line| (line.situation(), Reverse(line.worth(hunger)), line)).collect();
        ranked.sort_by_key(|&(situation, worth, _)| (situation, worth));
        for alike in ranked.chunk_by_mut(|one, other| one.0 == other.0) {
            for (rivals, (_, worth, _)) in (0..).zip(alike) {
                worth.0 -= rivals * RIVAL;
            }
        }
        ranked.sort_by_key(|&(_, worth, _)| worth);
        let width = (WIDEST / self.tick_cost).max(NARROWEST) as usize;
        self.lines.extend(ranked.into_iter().take(width).map(|(_, _, line)| line));
    }
}
