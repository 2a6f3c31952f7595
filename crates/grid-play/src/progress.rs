//! The levels that have been won in every course and pack, and the daily challenges that have been played.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use grid_core::games::{Course, Setup};
use serde::{Deserialize, Serialize};

use crate::Ranking;
use crate::draw::with_commas;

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
    /// Whether it was won as well as it can be, with no help.
    #[serde(default, rename = "perfect", skip_serializing_if = "std::ops::Not::not")]
    pub is_perfect: bool,
}

/// A daily challenge that was played to its end on its own day.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Day {
    best: Option<u64>,
}

impl Win {
    /// Takes what is better in `other`, a win on the same maze.
    pub(crate) fn improve(&mut self, other: &Self, ranking: Ranking) {
        self.best = ranking.better(self.best, other.best);
        self.stars = self.stars.max(other.stars);
        self.is_perfect |= other.is_perfect;
    }
}

/// Tells one maze, or the generated ones of one seed, from all that play differently.
pub fn maze_key(mazes: impl Into<Course>) -> String {
    match mazes.into() {
        Course::Generated(seed) => format!("{GENERATED}{seed}"),
        mazes => format!("{:016x}", Setup::new(mazes, 0).fingerprint()),
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    /// By the id of their course or pack.
    #[serde(default)]
    won: BTreeMap<String, Vec<Win>>,
    /// By date.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    daily: BTreeMap<String, Day>,
}

impl Progress {
    pub(crate) fn of(&self, course: &str) -> &[Win] {
        self.won.get(course).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn courses(&self) -> impl Iterator<Item = &[Win]> {
        self.won.values().map(Vec::as_slice)
    }

    /// Adds all that `other` holds.
    pub fn merge(&mut self, other: &Self, ranking: Ranking) {
        for (course, wins) in &other.won {
            wins.iter().for_each(|win| self.enter(course, win.clone(), ranking));
        }
        for (date, day) in &other.daily {
            let known = self.daily.entry(date.clone()).or_default();
            known.best = ranking.better(known.best, day.best);
        }
    }

    /// Only the challenge of `date`, which a helped game plays with no result.
    pub fn of_daily(date: NaiveDate, best: Option<u64>) -> Self {
        Self { daily: [(date.to_string(), Day { best })].into(), ..Self::default() }
    }

    pub(crate) fn of_win(course: String, win: Win) -> Self {
        Self { won: [(course, vec![win])].into(), ..Self::default() }
    }

    pub fn daily_best(&self, date: NaiveDate) -> Option<u64> {
        self.daily.get(&date.to_string())?.best
    }

    /// The days in a row on which the challenge was played, up to `today` or, while that is unplayed, the day before.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let is_played = |date: &NaiveDate| self.daily.contains_key(&date.to_string());
        let before = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt).take_while(is_played);
        before.count() + usize::from(is_played(&today))
    }

    /// Today's best and the streak, for a menu.
    pub fn daily_summary(&self, today: NaiveDate) -> String {
        match (self.daily_best(today), self.streak(today)) {
            (_, 0) => "new today".to_owned(),
            (None, days) => format!("streak {days}"),
            (Some(best), days) => format!("best {}, streak {days}", with_commas(best)),
        }
    }

    fn enter(&mut self, course: &str, mut win: Win, ranking: Ranking) {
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
        Win { level, maze: maze.into(), stars: Some(stars), best, is_perfect: false }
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
    fn a_streak_lasts_through_today_and_ends_at_a_missed_day() {
        let day = |day| NaiveDate::from_ymd_opt(2027, 3, 1).unwrap() + chrono::TimeDelta::days(day);
        let mut progress = Progress::default();
        for (played, result) in
            [(-4, Some(9)), (-2, None), (-1, Some(7)), (0, Some(8)), (0, Some(5)), (0, None)]
        {
            progress.merge(&Progress::of_daily(day(played), result), Ranking::Steps);
        }
        assert_eq!([-3, -1, 0, 1, 2].map(|today| progress.streak(day(today))), [1, 2, 3, 3, 0]);
        assert_eq!([-2, 0, 1].map(|date| progress.daily_best(day(date))), [None, Some(5), None]);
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
