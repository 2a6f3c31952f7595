//! Serde for the types whose fields are private. What is read is checked, so it is as good as what a constructor gives.
//!
//! These forms are part of the public API: the crate's docs list them, and the tests pin them.

#[cfg(all(test, feature = "games"))]
mod tests;

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::{Course, Input, Keys, Setup};
use crate::movement::Spot;
use crate::replay::Moves;
use crate::settings::Value;
use crate::{Dir, Dirs, Grid, Map, Maze, Pos, Schema, Settings, Terrain, Tile};

/// Implements both traits for `$type` through the plain `$form`: `$write` makes that, and `$read` checks it.
macro_rules! through {
    ($type:ty as $form:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, Box<dyn std::error::Error>> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

through!(Dirs as Vec<Dir>, |dirs| dirs.iter().collect(), |dirs| Ok(dirs.into_iter().collect()));

through!(Moves as String, Moves::to_string, |letters| Ok(letters.parse()?));

/// A [`Dir`], or other keys as text.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Dir", rename_all = "lowercase")]
enum KeyForm {
    Up,
    Left,
    Down,
    Right,
    Keys(String),
}

through!(
    Keys as Option<KeyForm>,
    |keys| match keys.is_plain() {
        true => keys
            .dir()
            .map(|dir| [KeyForm::Up, KeyForm::Left, KeyForm::Down, KeyForm::Right][dir as usize].clone()),
        false => Some(KeyForm::Keys(keys.to_string())),
    },
    |form| Ok(match form {
        None => Keys::NONE,
        Some(KeyForm::Up) => Dir::Up.into(),
        Some(KeyForm::Left) => Dir::Left.into(),
        Some(KeyForm::Down) => Dir::Down.into(),
        Some(KeyForm::Right) => Dir::Right.into(),
        Some(KeyForm::Keys(text)) => {
            let moves: Moves = text.parse()?;
            moves.keys().next().filter(|_| moves.len() == 1).ok_or("keys are those of one tick")?
        }
    })
);

// The list ends at the last key, so that it stays the same when games come to have more players.
through!(
    Input as Vec<Keys>,
    |input| {
        let last = (0..Input::MAX_PLAYERS).rfind(|&player| input.keys(player) != Keys::NONE);
        (0..last.map_or(0, |last| last + 1)).map(|player| input.keys(player)).collect()
    },
    |keys| match keys.iter().rposition(|&keys| keys != Keys::NONE) {
        Some(last) if last >= Input::MAX_PLAYERS => Err(format!("no game has {} players", last + 1).into()),
        _ => Ok(keys
            .into_iter()
            .enumerate()
            .fold(Input::default(), |input, (player, keys)| input.with_keys(player, keys))),
    }
);

through!(
    Settings as BTreeMap<String, Value>,
    |settings| settings.iter().map(|(setting, value)| (setting.key().to_owned(), value.clone())).collect(),
    |values| Ok(values
        .into_iter()
        .try_fold(Settings::new(), |settings, (key, value)| settings.with(&key, value))?)
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Spot")]
struct SpotForm {
    cell: Pos,
    offset: (i32, i32),
}

through!(Spot as SpotForm, |spot| SpotForm { cell: spot.cell(), offset: spot.offset() }, |form| {
    Ok(Spot::with_offset(form.cell, form.offset).ok_or("the offset lies outside the cell")?)
});

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map")]
struct MapForm {
    wrap: bool,
    terrain: Grid<CellForm>,
}

/// [`Terrain`], and the two kinds of floor that change a step.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Terrain", rename_all = "kebab-case")]
enum CellForm {
    Wall,
    Floor,
    Door,
    OneWay(Dir),
    /// Holds its twin, and its direction if it is one-way too.
    Portal(Pos, Option<Dir>),
}

impl CellForm {
    fn of(map: &Map, at: Pos) -> Self {
        match (map.terrain(at), map.twin(at), map.one_way(at)) {
            (Terrain::Wall, ..) => Self::Wall,
            (Terrain::Door, ..) => Self::Door,
            (Terrain::Floor, Some(twin), way) => Self::Portal(twin, way),
            (Terrain::Floor, None, way) => way.map_or(Self::Floor, Self::OneWay),
        }
    }
}

impl MapForm {
    fn into_map(self) -> Map {
        let cells = self.terrain;
        let map = Map::build(cells.width(), cells.height(), self.wrap, |at| match cells[at] {
            CellForm::Wall => Terrain::Wall,
            CellForm::Door => Terrain::Door,
            _ => Terrain::Floor,
        });
        let pairs = cells.iter().filter_map(|(at, cell)| match *cell {
            CellForm::Portal(twin, _) => Some((at, twin)),
            _ => None,
        });
        map.with_portals(pairs).with_one_ways(|at| match cells[at] {
            CellForm::OneWay(way) | CellForm::Portal(_, Some(way)) => Some(way),
            _ => None,
        })
    }
}

through!(
    Map as MapForm,
    |map| MapForm {
        wrap: map.wraps(),
        terrain: Grid::from_fn(map.width(), map.height(), |at| CellForm::of(map, at))
    },
    |form| Ok(form.into_map())
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze")]
struct MazeForm {
    rows: Vec<String>,
    #[serde(default)]
    settings: Settings,
    #[serde(
        skip_deserializing,
        skip_serializing_if = "std::ops::Not::not",
        serialize_with = "refuse_own_tiles"
    )]
    has_own_tiles: bool,
}

/// Serde could give the reader no schema, and so its symbols would be taken for ours.
fn refuse_own_tiles<S: Serializer>(_: &bool, _: S) -> Result<S::Ok, S::Error> {
    Err(serde::ser::Error::custom("a maze with a game's own tiles is stored as a maze file"))
}

through!(
    Maze as MazeForm,
    |maze| MazeForm {
        rows: maze.tiles().rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect(),
        settings: maze.settings().clone(),
        has_own_tiles: maze.has(|tile| matches!(tile, Tile::Own(_))),
    },
    |form| Ok(Maze::from_rows(&form.rows, Schema::NONE)?.with_settings(&form.settings))
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Course", rename_all = "lowercase")]
enum CourseForm {
    Mazes(Vec<Maze>),
    Generated { seed: u64, version: u32 },
}

through!(
    Course as CourseForm,
    |course| match *course {
        Course::Mazes(ref mazes) => CourseForm::Mazes(mazes.to_vec()),
        Course::Generated(seed) => CourseForm::Generated { seed, version: Course::GENERATOR_VERSION },
    },
    |form| match form {
        CourseForm::Mazes(mazes) => Ok(mazes.into()),
        CourseForm::Generated { seed, version: Course::GENERATOR_VERSION } => Ok(Course::Generated(seed)),
        CourseForm::Generated { version, .. } =>
            Err(format!("this release has no generator {version}").into()),
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup")]
struct SetupForm {
    course: Course,
    rules: Settings,
    seed: u64,
    level: u32,
    players: usize,
    /// A setup that names none was stored when there was only the first.
    rules_version: Option<u32>,
}

through!(
    Setup as SetupForm,
    |setup| SetupForm {
        course: setup.course().clone(),
        rules: setup.rules().clone(),
        seed: setup.seed(),
        level: setup.level(),
        players: setup.players(),
        rules_version: Some(setup.rules_version()),
    },
    |SetupForm { course, rules, seed, level, players, rules_version }| {
        if !(1..=Setup::MAX_LEVEL).contains(&level) {
            return Err(format!("there is no level {level}").into());
        }
        let version = rules_version.unwrap_or(1);
        if !(1..=Setup::RULES_VERSION).contains(&version) {
            return Err(format!("this release has no rules version {version}").into());
        }
        let setup = Setup::new(course, seed).with_rules(rules).with_rules_version(version);
        Ok(setup.with_level(level).with_players(players))
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct GridForm<Cells> {
    width: i32,
    height: i32,
    cells: Cells,
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GridForm { width: self.width(), height: self.height(), cells: self.cells() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GridForm::<Vec<T>> { width, height, cells } = GridForm::deserialize(deserializer)?;
        let count = cells.len();
        Self::from_vec(width, height, cells).ok_or_else(|| {
            D::Error::custom(format!("{count} cells do not make a grid of {width} x {height}"))
        })
    }
}
