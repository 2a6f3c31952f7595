//! The daily challenge: one generated game for everybody on a date, and the line that a player pastes to friends.

use std::cmp::Reverse;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use grid_core::games::Outcome;
use grid_core::{Game, Problem, Settings};

use crate::draw::minutes_and_seconds;
use crate::{GameSpec, Playable, Playlist, Ranking, Round};

pub(crate) fn parse_date(text: &str, today: NaiveDate) -> Result<NaiveDate, &'static str> {
    if text.eq_ignore_ascii_case("today") {
        return Ok(today);
    }
    let date = text.parse().ok().filter(|date: &NaiveDate| (2000..=9999).contains(&date.year()));
    date.ok_or("write the year, the month and the day, such as 2026-03-31")
}

/// The date as a number, such as 20260331.
pub(crate) fn seed(date: NaiveDate) -> u64 {
    (date.year_ce().1 * 10_000 + date.month() * 100 + date.day()).into()
}

pub(crate) fn playlist(spec: &'static GameSpec, date: NaiveDate) -> Result<Playlist, Problem> {
    let maze = (spec.daily)(seed(date))?.with_settings(&Settings::new().with("name", date.to_string())?);
    Ok(Playlist::of_maze(spec, &format!("Daily {date}"), maze))
}

/// One try at a daily challenge. The better one sorts first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyResult {
    is_helped: bool,
    order: (Reverse<u64>, u64, Duration),
    /// In plain ASCII.
    pub line: String,
}

impl DailyResult {
    pub fn of<P: Playable>(round: &Round<P>) -> Option<Self> {
        let (game, is_helped, spec) = (round.game(), round.is_helped(), round.spec());
        let order = match spec.ranking {
            Ranking::Points => (Reverse(game.score()), 0, Duration::ZERO),
            Ranking::Steps => {
                (Reverse((game.outcome() == Outcome::Won).into()), P::steps(game), round.played())
            }
        };
        let result = round.ending().lines.pop()?.to_lowercase();
        let time =
            if spec.has_clock { format!(", {}", minutes_and_seconds(round.played())) } else { String::new() };
        let help = if is_helped { ", with hints" } else { "" };
        let line = format!("{} {}: {result}{time}{help}", spec.title, round.launch().title);
        Some(Self { is_helped, order, line })
    }
}
