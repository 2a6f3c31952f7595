//! Against the clock: each half of the maze refills when it is cleared, and the pace rises with the score.

use std::time::Duration;

use super::{Event, Fruit, Pacman};
use crate::settings::keys;
use crate::{Maze, Pos, Tile};

const TICKS_A_SECOND: u32 = 60;
const POINTS_A_PACE: u64 = 2000;
const TOP_PACE: u32 = 10;
/// What each pace after the first adds to the level's speeds.
const PERCENT_A_PACE: u32 = 5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Race {
    /// In arcade ticks.
    pub(super) ticks_left: u32,
    pace: u32,
    refills: u32,
    /// In the left half, and in the right.
    dots_left: [u32; 2],
}

impl Race {
    /// `None` for a maze that has no clock.
    pub(super) fn on(maze: &Maze) -> Option<Self> {
        let ticks_left = maze.settings().read(keys::PACMAN_SECONDS)? * TICKS_A_SECOND;
        let dots_left = [0, 1].map(|half| dots_of(maze, half).count() as u32);
        Some(Self { ticks_left, pace: 1, refills: 0, dots_left })
    }
}

/// 0 for the left half, which has the middle column, and 1 for the right.
fn half_of(maze: &Maze, cell: Pos) -> usize {
    usize::from(2 * cell.x >= maze.width())
}

fn dots_of(maze: &Maze, half: usize) -> impl Iterator<Item = Pos> {
    maze.find(Tile::Dot).chain(maze.find(Tile::Pellet)).filter(move |&cell| half_of(maze, cell) == half)
}

impl Pacman {
    /// Against the clock, the time that is left. It stands still in the pauses.
    #[must_use]
    pub fn time_left(&self) -> Option<Duration> {
        self.race.map(|race| Duration::from_secs(race.ticks_left.into()) / TICKS_A_SECOND)
    }

    /// Against the clock, how far the score has raised the speeds: from 1 to 10.
    #[must_use]
    pub fn pace(&self) -> Option<u32> {
        self.race.map(|race| race.pace)
    }

    /// Against the clock, the dots and pellets left in the left half and in the right.
    #[must_use]
    pub fn dots_left_by_half(&self) -> Option<[u32; 2]> {
        self.race.map(|race| race.dots_left)
    }

    /// The level's fruit or, against the clock, a better one at each refill after the first.
    pub(super) fn fruit_kind(&self) -> Fruit {
        Fruit::of_level(self.level.saturating_add(self.race.map_or(0, |race| race.refills.saturating_sub(1))))
    }

    /// Counts the dot that was eaten in `cell`, and refills its half if that was the last.
    pub(super) fn count_dot_for_refill(&mut self, cell: Pos) {
        let Some(race) = &mut self.race else { return };
        let (maze, half) = (&self.board.maze, half_of(&self.board.maze, cell));
        race.dots_left[half] -= 1;
        if race.dots_left[half] > 0 {
            return;
        }
        for dot in dots_of(maze, half) {
            self.dots.put_back(maze, dot);
            race.dots_left[half] += 1;
        }
        race.refills += 1;
        let nth = race.refills as usize - 1;
        // The ghosts scatter again, or the last two minutes would be one long hunt.
        self.waves = Default::default();
        self.events.push(Event::HalfRefilled { is_left: half == 0 });
        self.show_fruit(nth % 2);
    }

    /// Takes a tick off the clock. Returns whether the time is up.
    #[inline]
    pub(super) fn run_clock(&mut self) -> bool {
        let Some(race) = &mut self.race else { return false };
        race.ticks_left = race.ticks_left.saturating_sub(self.board.mode.tick_worth());
        let pace = 1 + (self.score / POINTS_A_PACE).min((TOP_PACE - 1).into()) as u32;
        if pace > race.pace {
            race.pace = pace;
            let percent = 100 + PERCENT_A_PACE * (pace - 1);
            self.level_rules.speeds = self.board.level_rules(self.level).speeds.scaled(percent);
            self.events.push(Event::PaceRose { pace });
        }
        if race.ticks_left > 0 {
            return false;
        }
        self.events.push(Event::TimeUp);
        self.end_run();
        true
    }
}
