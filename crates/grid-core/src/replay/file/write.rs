use std::fmt::{self, Write};

use super::{FORMAT, PLAIN_FORMAT, ending};
use crate::format::literal;
use crate::games::Course;
use crate::replay::Replay;
use crate::{Maze, Settings, text};

/// The length past which a line of moves or checksums is broken.
const LINE: usize = 100;

/// The replay's file.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = String::new();
        write_body(&mut body, self)?;
        write!(f, "{body}{}", ending(body.as_bytes()))
    }
}

fn write_body(out: &mut String, replay: &Replay) -> fmt::Result {
    let Replay { game, setup, moves, checks, claim, played_ms, is_helped } = replay;
    let format = if moves.iter().all(|moves| moves.bracketed() == 0) { PLAIN_FORMAT } else { FORMAT };
    writeln!(
        out,
        "format = {format}\ngame = {}\nrules_version = {}",
        text::quoted(game),
        setup.rules_version()
    )?;
    writeln!(out, "seed = \"{}\"\nfirst_level = {}", setup.seed(), setup.level())?;

    writeln!(out, "\n[result]\noutcome = \"{}\"\nscore = {}", claim.outcome.name(), claim.score)?;
    writeln!(out, "level = {}\nticks = {}\nchecksum = \"{:08x}\"", claim.level, replay.ticks(), claim.check)?;
    writeln!(out, "\n[notes]\nplayed_ms = {played_ms}\nhelped = {is_helped}")?;

    writeln!(out, "\n[rules]")?;
    write_settings(out, setup.rules())?;
    match setup.course() {
        Course::Mazes(mazes) => mazes.iter().try_for_each(|maze| write_maze(out, maze))?,
        Course::Generated(seed) => {
            writeln!(out, "\n[generator]\nversion = {}\nseed = \"{seed}\"", Course::GENERATOR_VERSION)?;
        }
    }

    for moves in moves {
        writeln!(
            out,
            "\n[[player]]\nmoves = {}",
            broken(&moves.to_string(), |symbol| !symbol.is_ascii_digit())
        )?;
    }
    let checks: Vec<String> = checks.iter().map(|check| format!("{check:08x}")).collect();
    writeln!(out, "\n[checks]\nchecksums = {}\n", broken(&checks.join(" "), |symbol| symbol == ' '))
}

fn write_maze(out: &mut String, maze: &Maze) -> fmt::Result {
    writeln!(out, "\n[[maze]]\nrows = [")?;
    for row in maze.tiles().rows() {
        writeln!(out, "'{}',", row.iter().map(|tile| tile.symbol()).collect::<String>())?;
    }
    writeln!(out, "]\n[maze.settings]")?;
    write_settings(out, maze.settings())
}

fn write_settings(out: &mut String, settings: &Settings) -> fmt::Result {
    settings
        .iter()
        .try_for_each(|(setting, value)| writeln!(out, "\"{}\" = {}", setting.key(), literal(value)))
}

/// `text` as a TOML string of several lines, each of which starts at a character that `may_start` it.
fn broken(text: &str, may_start: impl Fn(char) -> bool) -> String {
    let mut out = String::from("'''\n");
    let mut rest = text;
    while !rest.is_empty() {
        let end = rest.get(LINE..).and_then(|over| over.find(&may_start)).map_or(rest.len(), |at| LINE + at);
        out.extend([rest[..end].trim(), "\n"]);
        rest = &rest[end..];
    }
    out + "'''"
}
