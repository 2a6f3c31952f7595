//! The daily challenge: one generated game for everybody on a date.

use chrono::{Datelike, NaiveDate, Utc};
use grid_core::Maze;
use grid_core::games::Setup;

use super::values::InsteadOfMaze;
use crate::{Failure, Launch};

#[derive(Debug, Clone, Copy, Default, PartialEq, clap::Args)]
pub struct DailyArgs {
    /// Play the challenge that everybody has today (UTC), or had on a date such as 2026-03-31
    #[arg(long, value_name = "DATE", num_args = 0..=1, require_equals = true, default_missing_value = "today")]
    #[arg(value_parser = parse_date, conflicts_with = "seed", instead_of_maze())]
    daily: Option<NaiveDate>,
}

impl DailyArgs {
    pub fn today() -> Self {
        Self { daily: Some(Utc::now().date_naive()) }
    }

    pub const fn is_given(self) -> bool {
        self.daily.is_some()
    }

    /// The challenge, if it was asked for. `generate` makes its maze of the date as a number, such as 20260331.
    pub fn launch(
        self,
        has_other_flags: bool,
        generate: impl FnOnce(u64) -> Result<Maze, Failure>,
    ) -> Result<Option<Launch>, Failure> {
        let Some(date) = self.daily else { return Ok(None) };
        if has_other_flags {
            return Err(refusal());
        }
        let seed = u64::from(date.year_ce().1 * 10_000 + date.month() * 100 + date.day());
        let name = grid_core::Settings::new().with("name", date.to_string())?;
        let setup = Setup::new(generate(seed)?.with_settings(&name), seed);
        Ok(Some(Launch { is_daily: true, ..Launch::new(format!("Daily {date}"), setup) }))
    }
}

pub(super) fn refusal() -> Failure {
    Failure::Usage("--daily is the same for everybody, so no flag can change its rules".into())
}

fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    if text.eq_ignore_ascii_case("today") {
        return Ok(Utc::now().date_naive());
    }
    let date = text.parse().ok().filter(|date: &NaiveDate| (2000..=9999).contains(&date.year()));
    date.ok_or("write the year, the month and the day, such as 2026-03-31")
}
