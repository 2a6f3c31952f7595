//! The setups that can be recorded: those whose longest game still gives a file that can be read.

use super::Replay;
use crate::games::{Course, Setup};
use crate::settings::Value;
use crate::{Problem, Schema, Settings, text};

/// Ten times the levels of a pack.
pub(super) const MAX_MAZES: usize = 100_000;
/// What is left of a file beside the longest game of two players, which takes 40 MiB.
const MAX_SETUP_BYTES: usize = Replay::MAX_FILE_BYTES - (48 << 20);
/// Of all the lists in one table of settings. A maze file has room for fewer.
const MAX_WORDS: usize = 100_000;

pub(super) fn check(setup: &Setup, schema: Schema) -> Result<(), Problem> {
    let mazes = match setup.course() {
        Course::Mazes(mazes) => &mazes[..],
        Course::Generated(_) => &[],
    };
    let tables = || mazes.iter().map(crate::Maze::settings).chain([setup.rules()]);
    mazes.iter().try_for_each(|maze| maze.check_schema(schema))?;
    tables().flat_map(Settings::iter).try_for_each(|(setting, _)| schema.setting(setting.key()).map(drop))?;
    // A row has two quotes, a comma and a line end.
    let rows = mazes.iter().map(|maze| 64 + (maze.width() as usize + 4) * maze.height() as usize);
    let fits = |sum: usize, bytes: usize| Some(sum + bytes).filter(|&sum| sum <= MAX_SETUP_BYTES);
    let limit = if mazes.len() > MAX_MAZES {
        format!("{MAX_MAZES} mazes")
    } else if rows.chain(tables().map(bytes_of)).try_fold(0, fits).is_none() {
        format!("{} MiB of rows and settings", MAX_SETUP_BYTES >> 20)
    } else if tables().any(|settings| words_of(settings) > MAX_WORDS) {
        format!("{MAX_WORDS} words in the lists of a maze")
    } else {
        return Ok(());
    };
    Err(Problem::error("the course is too large to be recorded").with_help(format!("the limit is {limit}")))
}

/// An upper bound on their size in a file.
fn bytes_of(settings: &Settings) -> usize {
    let of_value = |value: &Value| match value {
        Value::Text(words) => text::quoted(words).len(),
        Value::List(words) => words.iter().map(|word| word.len() + 4).sum(),
        Value::Flag(_) | Value::Number(_) => 10,
    };
    settings.iter().map(|(setting, value)| setting.key().len() + 6 + of_value(value)).sum()
}

fn words_of(settings: &Settings) -> usize {
    settings.iter().map(|(_, value)| if let Value::List(words) = value { words.len() } else { 0 }).sum()
}
