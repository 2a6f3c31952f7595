//! Maps, movement, collision, shortest paths and ghost chasing for games on a grid, with the rules of Pac-Man,
//! Snake and mazes built from them.
//!
//! ```
//! use grid_core::chase::{AStar, Chaser, View};
//! use grid_core::{Maze, Rng, Tile};
//!
//! let maze = Maze::from_picture(
//!     "#######\n\
//!      #G#..P#\n\
//!      #...#.#\n\
//!      #######",
//! )?;
//! let (map, player) = (maze.map(), maze.start().unwrap());
//! let mut ghost = maze.find(Tile::Ghost).next().unwrap();
//! let mut rng = Rng::new(7);
//! while ghost != player {
//!     let turn = AStar.choose(&View::new(map, ghost, player), &mut rng);
//!     ghost = map.step_or_stay(ghost, turn);
//! }
//! # Ok::<(), grid_core::Problems>(())
//! ```
//!
//! The library knows no terminal, clock, thread or environment. Its rules use integers and a seeded generator only,
//! so a maze, a seed and the inputs decide a game on every platform, WebAssembly included.
//!
//! # Layers
//!
//! Each uses only those above it. Take as few as you need.
//!
//! | Layer | Job |
//! |---|---|
//! | [`Pos`], [`Dir`], [`Grid`], [`Rng`] | cells, directions, a value for each cell, the seeded generator |
//! | [`Map`] | terrain, from a [function of your own](Map::from_fn), and the one [`step`](Map::step) that knows walls, doors and wrapping |
//! | [`movement`], [`collision`], [`path`], [`sight`] | queued turns and speeds; who met whom; routes and fields, with costs and diagonals too; fields of view and lines |
//! | [`chase`] | how a ghost picks its way: the arcade's four and others, or [yours](chase::Chaser) |
//! | [`Maze`], [`settings`], `format`, [`generate`] | a map with its tiles and settings, which may be [your own](Schema); maze files; new mazes from a seed |
//! | [`games`] | the rules of each [`Game`]: plain `Clone` state, and a `tick` that reports what happened |
//! | [`bots`], [`replay`] | players that are programs; recorded games |
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `games` | yes | the rules of Pac-Man, Snake and Maze, with their bots and their own generators |
//! | `formats` | yes | the `format` module, `str::parse` for a [`Maze`], and replay files. It turns on `serde` |
//! | `imports` | yes | reading bare pictures, tables and other programs' files. It turns on `formats` |
//! | `png` | yes | mazes as PNG pictures, read and written. It turns on `imports` |
//! | `serde` | yes | `Serialize` and `Deserialize` for the value types and events. What is read is checked |
//!
//! # Serde
//!
//! What is read is checked as a constructor would check it. Events and settings need a format that describes itself, such as JSON.
//!
//! | Type | As JSON |
//! |---|---|
//! | `Pos`, `Dir`, `Dirs` | `[3, 1]`, `"up"`, `["up", "right"]` |
//! | `Tile`, `Terrain`, `Outcome` and other plain enums | `"no-up"`, `"wall"`, `"won"` |
//! | `Spot`, `Stride`, `Move` | `{"cell": [1, 0], "offset": [-1, 0]}`, `3`, `{"from": [0, 0], "to": [1, 0]}` |
//! | `Grid<T>` | `{"width": 2, "height": 1, "cells": [7, 8]}` |
//! | `Map` | `{"wrap": true, "terrain": GRID}`; a cell may also be `{"one-way": "up"}` or `{"portal": [TWIN, null]}` |
//! | `Settings` | `{"pacman.lives": 5}` |
//! | `Maze` | `{"rows": ["#P.#"], "settings": {}}` |
//! | `MazeOptions` | `{"algorithm": "prim", "braid": 30}` |
//! | `Course` | `{"mazes": [MAZE]}` or `{"generated": {"seed": 9, "version": 1}}` |
//! | `Setup` | `{"course": COURSE, "rules": {}, "seed": 7, "level": 1, "players": 1, "rules_version": 2}`; with no version, it is 1 |
//! | `Input`, `Moves` | the `Keys` of each player, `[null, "left"]` or `[{"keys": "(ULA)"}]`; `"R3.2U"` |
//! | `Rng` | `{"state": 42, "increment": 1}` |
//! | events | `{"event": "dot-eaten", "cell": [1, 2], "points": 10}` |
//!
//! A maze with tiles or settings of your own is stored as a maze file.
//!
//! # Minimum Rust version
//!
//! 1.89.
#![cfg_attr(
    not(all(feature = "games", feature = "imports")),
    allow(
        dead_code,
        rustdoc::broken_intra_doc_links,
        reason = "some helpers and links serve only those features"
    )
)]

pub mod bots;
pub mod chase;
pub mod collision;
#[cfg(feature = "formats")]
pub mod format;
pub mod games;
pub mod generate;
mod grid;
mod map;
mod maze;
pub mod movement;
pub mod path;
mod problem;
mod random;
pub mod replay;
#[cfg(feature = "serde")]
mod serialize;
pub mod settings;
pub mod sight;
#[doc(hidden)]
pub mod text;
mod tile;

pub use games::Game;
pub use grid::{Dir, Dirs, Grid, Pos};
pub use map::{Map, Terrain};
pub use maze::Maze;
pub use problem::{Problem, Problems};
pub use random::Rng;
pub use settings::{Schema, Settings};
pub use tile::{KeyColor, OwnTile, Tile};
