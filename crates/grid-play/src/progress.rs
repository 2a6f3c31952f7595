//! The levels that have been won, in every course and pack.

use std::collections::BTreeMap;

use grid_core::games::{Course, Setup};
use serde::{Deserialize, Serialize};

use crate::Ranking;

const GENERATED: &str = "seed ";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// The number that the level had.
    pub level: u32,
    /// Its [`maze_key`], by which it is found again when levels have been moved.
    pub maze: String,
    pub stars: Option<u8>,
    /// The most points with which it was cleared, or the fewest steps. A helped game has none.
    pub best: Option<u64>,
}

impl Win {
    /// Takes what is better in `other`, a win on the same maze.
    pub(crate) fn improve(&mut self, other: &Self, ranking: Ranking) {
        let results = other.best.into_iter().chain(self.best);
        self.best = if ranking == Ranking::Steps { results.min() } else { results.max() };
        self.stars = self.stars.max(other.stars);
    }
}

/// Tells one maze, or the generated ones of one seed, from all that play differently.
pub fn maze_key(mazes: impl Into<Course>) -> String {
    match mazes.into() {
        Course::Generated(seed) => format!("{GENERATED}{seed}"),
        mazes => format!("{:016x}", Setup::new(mazes, 0).fingerprint()),
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// By the id of their course or pack.
    #[serde(default)]
    won: BTreeMap<String, Vec<Win>>,
}

impl Progress {
    pub(crate) fn of(&self, course: &str) -> &[Win] {
        self.won.get(course).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn courses(&self) -> impl Iterator<Item = &[Win]> {
        self.won.values().map(Vec::as_slice)
    }

    pub fn enter(&mut self, course: &str, mut win: Win, ranking: Ranking) {
        let wins = self.won.entry(course.to_owned()).or_default();
        if let Some(old) = wins.iter().find(|old| (old.level, &old.maze) == (win.level, &win.maze)) {
            win.improve(old, ranking);
        }
        // There is no end of seeds, so a generated level keeps only its last.
        wins.retain(|old| old.level != win.level || old.maze != win.maze && !old.maze.starts_with(GENERATED));
        wins.insert(wins.partition_point(|old| old.level <= win.level), win);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(level: u32, maze: &str, stars: u8, best: Option<u64>) -> Win {
        Win { level, maze: maze.into(), stars: Some(stars), best }
    }

    #[test]
    fn a_level_keeps_its_best_stars_and_its_best_result() {
        for (ranking, best) in [(Ranking::Steps, 20), (Ranking::Points, 30)] {
            let mut progress = Progress::default();
            for (stars, result) in [(2, Some(30)), (3, Some(20)), (1, None)] {
                progress.enter("caves", win(1, "a", stars, result), ranking);
            }
            assert_eq!(progress.of("caves"), [win(1, "a", 3, Some(best))]);
            assert_eq!(progress.of("other"), []);
        }
    }

    #[test]
    fn a_maze_that_has_moved_keeps_its_win_and_an_old_seed_does_not() {
        let mut progress = Progress::default();
        for (level, maze) in [(2, "seed 1"), (1, "a"), (1, "b"), (2, "seed 2")] {
            progress.enter("caves", win(level, maze, 1, None), Ranking::Steps);
        }
        let kept: Vec<&str> = progress.of("caves").iter().map(|win| win.maze.as_str()).collect();
        assert_eq!(kept, ["a", "b", "seed 2"]);
    }
}
