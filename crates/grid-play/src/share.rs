//! A maze, a pack or a replay as a code that fits in a link. `docs/contributing/stored-formats.md` has the format.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use grid_core::format::{self, Pack};
use grid_core::games::Course;
use grid_core::replay::Replay;
use grid_core::{Problems, text};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::GameSpec;

const VERSION: u32 = 1;
/// The most that a code may unpack to.
pub const MAX_BYTES: usize = 4 << 20;
pub const LONGEST_NAME: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shared {
    /// The [name](GameSpec::name) of its game.
    pub game: String,
    pub is_replay: bool,
    /// Who claims to have played a replay, safe to print.
    pub player: Option<String>,
    /// The maze, pack or replay file.
    pub file: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeError {
    NoCode,
    Newer,
    Damaged,
    TooLarge,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCode => {
                f.write_str("this holds no code: a link has one after its #, which starts like maze.1.")
            }
            Self::Newer => f.write_str("this code is from a newer release: update to open it"),
            Self::Damaged => {
                f.write_str("this code was cut short or changed on its way: ask for the whole of it again")
            }
            Self::TooLarge => {
                write!(f, "this is too large for a code, which holds {} MiB: send the file", MAX_BYTES >> 20)
            }
        }
    }
}

impl Shared {
    /// The levels as `spec` plays them. The file's comments stay behind.
    pub fn of_pack(spec: &GameSpec, pack: &Pack) -> Result<Self, Problems> {
        let pack = spec.pack_with_markers(pack).0;
        let file = match pack.levels()[0].document() {
            Ok(document) if pack.is_one_maze() => format::to_toml(document.maze()),
            _ => pack.to_toml()?,
        };
        Ok(Self { game: spec.name.to_owned(), is_replay: false, player: None, file })
    }

    pub fn of_replay(replay: &Replay, player: &str) -> Self {
        Self {
            game: replay.game().to_owned(),
            is_replay: true,
            player: player_name(player),
            file: replay.to_string(),
        }
    }

    pub fn to_code(&self) -> Result<String, CodeError> {
        let kind = if self.is_replay { "replay" } else { "maze" };
        let contents =
            format!("{} {kind} {}\n{}", self.game, self.player.as_deref().unwrap_or(""), self.file);
        if contents.len() > MAX_BYTES {
            return Err(CodeError::TooLarge);
        }
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(contents.as_bytes(), 9);
        Ok(format!("{}.{VERSION}.{}", self.game, URL_SAFE_NO_PAD.encode(packed)))
    }

    /// Reads a code or a link. Line breaks in it, and the punctuation of a message round it, do not matter.
    pub fn read(typed: &str) -> Result<Self, CodeError> {
        let (game, version, body) =
            parts(typed).ok_or(if names_a_game(typed) { CodeError::Damaged } else { CodeError::NoCode })?;
        if version != VERSION {
            return Err(if version > VERSION { CodeError::Newer } else { CodeError::Damaged });
        }
        if body.len() > 2 * MAX_BYTES {
            return Err(CodeError::TooLarge);
        }
        let body: String =
            body.trim_end_matches(|c| !is_base64(c)).replace("%20", "").split_whitespace().collect();
        let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::Damaged)?;
        let contents =
            decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                _ => CodeError::Damaged,
            })?;
        let read = || {
            let (head, file) = std::str::from_utf8(&contents).ok()?.split_once('\n')?;
            let (kind, player) = head.strip_prefix(game)?.strip_prefix(' ')?.split_once(' ')?;
            let is_replay = ["maze", "replay"].contains(&kind).then_some(kind == "replay")?;
            Some(Self {
                game: game.to_owned(),
                is_replay,
                player: player_name(player),
                file: file.to_owned(),
            })
        };
        read().ok_or(CodeError::Damaged)
    }
}

/// Whether `typed` is meant as a code or a link, even a broken one.
pub fn is_code(typed: &str) -> bool {
    let is_link =
        ["http://", "https://", "file://"].iter().any(|scheme| typed.trim_start().starts_with(scheme));
    // Packed by zlib, every code goes on with an `e`.
    is_link || parts(typed).is_some_and(|(.., body)| body.starts_with('e') && !body.contains('/'))
}

/// The code, as a link to the page at `site`.
pub fn link(site: &str, code: &str) -> String {
    format!("{}#{code}", site.split('#').next().unwrap_or(site))
}

fn after_hash(typed: &str) -> &str {
    typed
        .split_once('#')
        .map_or(typed, |(_, code)| code)
        .trim_start_matches(|c: char| c.is_whitespace() || "<(\"'`".contains(c))
}

fn names_a_game(typed: &str) -> bool {
    typed.contains('#') && after_hash(typed).split_once('.').is_some_and(|(game, _)| is_game(game))
}

fn is_game(name: &str) -> bool {
    (1..=40).contains(&name.len()) && name.bytes().all(|c| c.is_ascii_lowercase())
}

fn parts(typed: &str) -> Option<(&str, u32, &str)> {
    let (game, rest) = after_hash(typed).split_once('.')?;
    let (version, body) = rest.split_once('.')?;
    Some((game, version.parse().ok()?, body)).filter(|_| is_game(game))
}

const fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn player_name(typed: &str) -> Option<String> {
    Some(text::plain(typed.trim(), LONGEST_NAME)).filter(|name| !name.is_empty())
}

/// What a replay was played on, safe to print. A name is whatever the maze's file said.
pub fn maze_title(replay: &Replay) -> String {
    let setup = replay.setup();
    let title = match setup.course() {
        Course::Mazes(mazes) => {
            let first = mazes.get((setup.level() as usize - 1) % mazes.len().max(1));
            let size = first.map(|maze| format!("a maze of {} x {}", maze.width(), maze.height()));
            let name =
                first.and_then(|maze| Some(text::plain(maze.name()?, 60))).or(size).unwrap_or_default();
            if mazes.len() > 1 { format!("{name} and {} more", mazes.len() - 1) } else { name }
        }
        Course::Generated(seed) => format!("generated mazes of seed {seed}"),
        _ => "an unknown course".to_owned(),
    };
    let level = (setup.level() > 1).then(|| format!("level {}", setup.level()));
    let rules = setup.rules().iter().map(|(setting, value)| {
        text::plain(&format!("{} {value}", setting.key().rsplit('.').next().unwrap_or_default()), 40)
    });
    let changes = Vec::from_iter(level.into_iter().chain(rules)).join(", ");
    if changes.is_empty() { title } else { format!("{title} ({changes})") }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Made by Python's zlib and base64 from the format's description.
    const STORED: &str = "maze.1.eNrLTaxKVcgFEVy5iQUKtgrqAQqu6lwAWhYGbQ";

    #[test]
    fn a_stored_code_opens_however_it_is_passed_on() {
        let wanted =
            Shared { game: "maze".into(), is_replay: false, player: None, file: "map = 'P E'\n".into() };
        let (start, end) = STORED.split_at(20);
        let forms =
            [STORED.into(), format!("<https://example.org/play/#{STORED}>."), format!(" {start}\r\n{end}\n")];
        for typed in forms.iter().chain([&wanted.to_code().unwrap()]) {
            assert_eq!(Shared::read(typed).as_ref(), Ok(&wanted), "{typed}");
        }
        assert!(is_code(STORED) && !is_code("maze.1.toml") && !is_code("hall.toml"));
    }

    #[test]
    fn no_cut_or_changed_character_goes_unnoticed() {
        for at in 0..STORED.len() {
            assert!(Shared::read(&STORED[..at]).is_err(), "cut at {at}");
            let changed = format!(
                "{}{}{}",
                &STORED[..at],
                if &STORED[at..=at] == "q" { "r" } else { "q" },
                &STORED[at + 1..]
            );
            assert!(Shared::read(&changed).is_err(), "{changed}");
        }
        assert_eq!(Shared::read(&STORED.replace(".1.", ".2.")), Err(CodeError::Newer));
    }

    #[test]
    fn what_unpacks_past_the_limit_is_refused() {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; MAX_BYTES + 1], 1);
        assert_eq!(
            Shared::read(&format!("maze.1.{}", URL_SAFE_NO_PAD.encode(packed))),
            Err(CodeError::TooLarge)
        );
    }
}
