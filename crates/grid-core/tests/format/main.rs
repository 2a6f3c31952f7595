//! Reading and writing maze files, as a user of the library does.
#![cfg(all(feature = "games", feature = "imports"))]

mod arranging;
mod checks;
mod habits;
mod imports;
mod limits;
mod mistakes;
mod packs;
mod pictures;
mod printing;
mod rewriting;
mod saving;
mod schema;
mod shared;
mod tables;

use grid_core::format::{self, Document};
use grid_core::settings::{Kind, Setting, Value};
use grid_core::{Grid, Maze, Problems, Rng, Settings, Tile};

#[track_caller]
fn open(file: impl AsRef<[u8]>) -> Document {
    let file = file.as_ref();
    format::read(file).unwrap_or_else(|problems| panic!("{problems}\nin\n{}", String::from_utf8_lossy(file)))
}

#[track_caller]
fn picture(file: impl AsRef<[u8]>) -> String {
    format::to_picture(open(file).maze())
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> Problems {
    format::read(file.as_ref()).expect_err("the file must be refused")
}

/// The file's own findings, with no game's.
fn findings(file: &str) -> Problems {
    open(file).check(|_| Problems::default())
}

/// Exactly these problems: each with its line, its column, and words of its cause or its fix.
#[track_caller]
fn assert_problems(problems: &Problems, expected: &[(usize, usize, &str)]) {
    assert_eq!(problems.iter().count(), expected.len(), "{problems}");
    for (problem, &(line, column, words)) in problems.iter().zip(expected) {
        assert_eq!(problem.place(), Some((line, column)), "{problem}");
        assert!(problem.to_string().contains(words), "no {words:?} in: {problem}");
        assert!(problem.help().is_some(), "no fix in: {problem}");
    }
}

fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.below(bound as u32) as usize
}

/// Small and often nearly empty, so that blank edges are common.
fn any_maze(rng: &mut Rng) -> Maze {
    let (width, height, density) = (1 + below(rng, 7), 1 + below(rng, 7), below(rng, 5));
    let tiles = Grid::from_fn(width as i32, height as i32, |_| {
        if below(rng, 4) < density { Tile::ALL[below(rng, Tile::ALL.len())] } else { Tile::Floor }
    });
    let mut settings = Settings::new();
    for setting in Setting::ALL {
        if below(rng, 4) == 0 {
            settings.set(setting.key(), any_value(rng, setting.kind())).unwrap();
        }
    }
    Maze::new(tiles, settings).unwrap()
}

fn any_value(rng: &mut Rng, kind: &Kind) -> Value {
    const PIECES: [&str; 14] = [
        "a",
        " ",
        "'''",
        "\"",
        "\\",
        "\n",
        "\r",
        "\0",
        "\x1b[2J",
        "\u{a0}",
        "é迷🙂",
        "\u{202e}",
        "# ",
        "True",
    ];
    match *kind {
        Kind::Flag { .. } => (below(rng, 2) == 0).into(),
        Kind::Number { min, max, .. } => (min + rng.below(max - min + 1)).into(),
        Kind::Choice { options, .. } => options[below(rng, options.len())].into(),
        Kind::Rgb => format!("#{:06x}", rng.below(1 << 24)).into(),
        Kind::List { options, .. } => (0..=below(rng, 5))
            .map(|_| options[below(rng, options.len())].to_owned())
            .collect::<Vec<_>>()
            .into(),
        _ => (0..below(rng, 5)).map(|_| PIECES[below(rng, PIECES.len())]).collect::<String>().into(),
    }
}
