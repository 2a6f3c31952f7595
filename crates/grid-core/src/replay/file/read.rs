use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{FORMAT, ending, parts};
use crate::format::replay::{head_value, recognises};
use crate::games::{Course, Input, Outcome, Setup};
use crate::replay::limits::MAX_MAZES;
use crate::replay::{CHECK_EVERY, Claim, Moves, Replay, ReplayError};
use crate::settings::Value;
use crate::{Maze, Schema, Settings, text};

type Table = BTreeMap<String, Value>;

#[derive(Deserialize)]
struct File {
    game: String,
    rules_version: u32,
    seed: String,
    first_level: u32,
    result: ResultTable,
    notes: Notes,
    rules: Table,
    #[serde(default)]
    maze: Vec<MazeTable>,
    generator: Option<Generator>,
    player: Vec<Player>,
    checks: Checks,
}

/// A part of a long file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mazes {
    maze: Vec<MazeTable>,
}

#[derive(Deserialize)]
struct ResultTable {
    outcome: Outcome,
    score: u64,
    level: u32,
    ticks: u64,
    checksum: String,
}

#[derive(Deserialize)]
struct Notes {
    played_ms: u64,
    helped: bool,
}

#[derive(Deserialize)]
struct MazeTable {
    rows: Vec<String>,
    settings: Table,
}

#[derive(Deserialize)]
struct Generator {
    version: u64,
    seed: String,
}

#[derive(Deserialize)]
struct Player {
    moves: String,
}

#[derive(Deserialize)]
struct Checks {
    checksums: String,
}

impl Replay {
    /// The replay in a file's bytes. No game is played: that is [`verify`](Self::verify).
    ///
    /// # Errors
    /// If the file is cut off, edited, past [`Self::MAX_FILE_BYTES`], no replay, or
    /// [from a newer release](ReplayError::is_newer).
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        Self::read_with(bytes, Schema::NONE)
    }

    /// The game that a file names, if it starts as a replay does. The rest may be damaged.
    #[must_use]
    pub fn game_of(bytes: &[u8]) -> Option<String> {
        let head = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]).0;
        head_value(&head, "game").filter(|_| recognises(&head)).map(|game| text::plain(game, 40))
    }

    /// As [`read`](Self::read), for a game with a [schema](crate::Game::SCHEMA).
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_with(bytes: &[u8], schema: Schema) -> Result<Self, ReplayError> {
        // A byte that is no character fails the checksum.
        let text = &encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(Self::MAX_FILE_BYTES)]).0;
        check_whole(text, bytes.len())?;
        let (file, mazes) = parse_in_parts(text, schema)?;
        let moves = moves(&file)?;
        let checks: Vec<u32> =
            file.checks.checksums.split_whitespace().map(checksum).collect::<Result<_, _>>()?;
        if checks.len() as u64 != file.result.ticks / CHECK_EVERY {
            return Err(damaged(format_args!("it does not have a checksum for each {CHECK_EVERY} ticks")));
        }
        if !(1..=Setup::MAX_LEVEL).contains(&file.first_level) {
            return Err(damaged(format_args!("`first_level` is out of range: {}", file.first_level)));
        }
        let setup = Setup::new(course(&file, mazes)?, seed(&file.seed)?)
            .with_rules(settings(&file.rules, schema)?)
            .with_rules_version(file.rules_version)
            .with_level(file.first_level)
            .with_players(moves.len());
        let ResultTable { outcome, score, level, .. } = file.result;
        Ok(Self {
            game: text::plain(&file.game, 40),
            setup,
            moves,
            checks,
            claim: Claim { outcome, score, level, check: checksum(&file.result.checksum)? },
            played_ms: file.notes.played_ms,
            is_helped: file.notes.helped,
        })
    }
}

/// The file, and all its mazes.
fn parse_in_parts(text: &str, schema: Schema) -> Result<(File, Vec<Maze>), ReplayError> {
    let runs = parts::runs_of_mazes(text)
        .ok_or_else(|| too_large("it has too many words and signs, or one that is too long"))?;
    let mut mazes = Vec::new();
    for run in &runs {
        let part: Mazes = parse(&text[run.clone()], text, |offset| run.start + offset)?;
        add_mazes(&mut mazes, &part.maze, schema)?;
    }
    let cut = runs.first().zip(runs.last()).map_or(0..0, |(first, last)| first.start..last.end);
    let rest = [&text[..cut.start], &text[cut.end..]].concat();
    let file: File =
        parse(&rest, text, |offset| if offset < cut.start { offset } else { offset + cut.len() })?;
    add_mazes(&mut mazes, &file.maze, schema)?;
    Ok((file, mazes))
}

/// `in_whole` gives the offset in `whole` of one in `part`.
fn parse<T: DeserializeOwned>(
    part: &str,
    whole: &str,
    in_whole: impl Fn(usize) -> usize,
) -> Result<T, ReplayError> {
    toml::from_str(part).map_err(|error| {
        let before = whole.bytes().take(in_whole(error.span().map_or(0, |span| span.start)));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        damaged(format_args!("line {line}: {}", text::plain(error.message(), 120)))
    })
}

fn add_mazes(mazes: &mut Vec<Maze>, tables: &[MazeTable], schema: Schema) -> Result<(), ReplayError> {
    if mazes.len() + tables.len() > MAX_MAZES {
        return Err(too_large(format_args!("it has more than {MAX_MAZES} mazes")));
    }
    for table in tables {
        let maze = Maze::from_rows(&table.rows, schema)
            .map_err(|problems| damaged(format_args!("maze {}: {problems}", mazes.len() + 1)))?;
        mazes.push(maze.with_settings(&settings(&table.settings, schema)?));
    }
    Ok(())
}

/// Checks that a file of `size` bytes is whole, unedited and of our version. This much needs no parser, so it is quick.
fn check_whole(text: &str, size: usize) -> Result<(), ReplayError> {
    let refuse = |cause: &str| Err(ReplayError::Damaged { cause: cause.to_owned() });
    let version = |key| head_value(text, key).and_then(|number| number.parse::<u64>().ok());
    // A later format may have other limits and another ending, so this comes first.
    refuse_newer("format", version("format"), FORMAT)?;
    refuse_newer("rules version", version("rules_version"), Setup::RULES_VERSION)?;
    if size > Replay::MAX_FILE_BYTES {
        return refuse(&format!(
            "the replay is too large (the limit is {} MiB)",
            Replay::MAX_FILE_BYTES >> 20
        ));
    }
    if version("format").unwrap_or(0) == 0 || version("rules_version").unwrap_or(0) == 0 {
        return refuse("it is not a replay, or its start is cut off or damaged");
    }
    let Some(end) = text.rfind("\n[end]") else {
        return refuse("the replay is cut off: its last line is missing");
    };
    let (body, found) = (&text[..=end], text[end + 1..].replace('\r', ""));
    // Pasting adds or drops blank space at the end.
    let found = found.trim_end_matches(['\n', ' ']);
    match ending(body.as_bytes()).trim_end() {
        expected if expected == found => Ok(()),
        expected if expected.starts_with(found) => refuse("the replay is cut off: its last line is missing"),
        _ => refuse("the replay was edited or damaged: it does not match the digest on its last line"),
    }
}

fn refuse_newer(what: &str, found: Option<u64>, known: u32) -> Result<(), ReplayError> {
    match found {
        Some(found) if found > known.into() => Err(ReplayError::Newer { unknown: format!("{what} {found}") }),
        _ => Ok(()),
    }
}

fn damaged(cause: impl Display) -> ReplayError {
    ReplayError::Damaged { cause: format!("the replay is damaged: {cause}") }
}

fn too_large(cause: impl Display) -> ReplayError {
    ReplayError::Damaged { cause: format!("the replay is too large: {cause}") }
}

fn moves(file: &File) -> Result<Vec<Moves>, ReplayError> {
    if !(1..=Input::MAX_PLAYERS).contains(&file.player.len()) {
        return Err(damaged(format_args!("it has {} players", file.player.len())));
    }
    let ticks = file.result.ticks;
    let read = |(player, number): (&Player, usize)| match player.moves.parse::<Moves>() {
        Ok(moves) if moves.len() == ticks => Ok(moves),
        Ok(moves) => {
            Err(damaged(format_args!("player {number} has {} moves for {ticks} ticks", moves.len())))
        }
        Err(error) => Err(damaged(format_args!("the moves of player {number}, {error}"))),
    };
    file.player.iter().zip(1..).map(read).collect()
}

fn course(file: &File, mazes: Vec<Maze>) -> Result<Course, ReplayError> {
    match (&file.generator, &mazes[..]) {
        (Some(generator), []) => {
            refuse_newer("generator version", Some(generator.version), Course::GENERATOR_VERSION)?;
            if generator.version != u64::from(Course::GENERATOR_VERSION) {
                return Err(damaged(format_args!("there is no generator version {}", generator.version)));
            }
            seed(&generator.seed).map(Course::Generated)
        }
        (None, [_, ..]) => Ok(mazes.into()),
        _ => Err(damaged("it needs either mazes or a generator")),
    }
}

fn settings(table: &Table, schema: Schema) -> Result<Settings, ReplayError> {
    table.iter().try_fold(Settings::new().with_schema(schema), |settings, (key, value)| {
        // The digest held, so a program wrote this, and a later release may have more settings and more choices.
        settings.with(key, value.clone()).map_err(|_| {
            let value = schema.setting(key).map(|_| format!(" = {value}")).unwrap_or_default();
            ReplayError::Newer {
                unknown: format!("the setting `{}`", text::plain(&format!("{key}{value}"), 60)),
            }
        })
    })
}

fn seed(digits: &str) -> Result<u64, ReplayError> {
    digits.parse().map_err(|_| damaged(format_args!("`{}` is no seed", text::plain(digits, 40))))
}

fn checksum(digits: &str) -> Result<u32, ReplayError> {
    u32::from_str_radix(digits, 16)
        .map_err(|_| damaged(format_args!("`{}` is no checksum", text::plain(digits, 40))))
}
