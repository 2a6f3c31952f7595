//! The traits that users may count on. A private field could take one away unnoticed.
#![cfg(feature = "games")]

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use grid_core::games::{Course, Input, Outcome, Setup, maze, pacman, snake};
use grid_core::{Dir, Dirs, Grid, Map, Maze, Pos, Problem, Problems, Rng, Settings, Terrain, Tile};
use grid_core::{bots, chase, collision, generate, movement, path, replay};

const fn is_shareable<T: Clone + Debug + Send + Sync + 'static>() {}
const fn is_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
const fn is_small_value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
const fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

const _: () = {
    is_small_value::<(Pos, Dir, Dirs, Terrain, Tile, Input, Outcome, chase::Kind, generate::Algorithm)>();
    is_small_value::<(movement::Spot, movement::Stride, collision::Move)>();
    is_small_value::<(pacman::Event, snake::Event, maze::Event)>();
    is_key::<(Grid<u8>, Map, Maze, Settings, generate::MazeOptions, replay::Moves)>();
    is_shareable::<(Rng, Course, Setup, movement::TurnQueue, path::Distances, path::Searcher, chase::Scent)>(
    );
    is_small_value::<path::Cost>();
    is_key::<path::Route>();
    is_shareable::<(
        path::Walker,
        path::Trip,
        path::CostField,
        path::PreparedMap,
        grid_core::sight::FieldOfView,
    )>();
    is_shareable::<(pacman::Pacman, snake::Snake, maze::Escape)>();
    is_shareable::<(bots::Random, bots::pacman::Best, bots::snake::Best, bots::snake::Cycle, bots::maze::Best)>(
    );
    is_shareable::<(replay::Replay, replay::Recorder<snake::Snake>, replay::Playback<pacman::Pacman>)>();
    #[cfg(feature = "formats")]
    is_shareable::<(grid_core::format::Document, grid_core::format::Query)>();
    is_error::<Problem>();
    is_error::<Problems>();
    is_error::<replay::ReplayError>();
    is_error::<replay::ParseMovesError>();
};
