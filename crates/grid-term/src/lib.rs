//! What the Grid Arcade games share: the terminal, the loop, drawing, screens, commands and saved data.
//!
//! **This crate is internal.** Its API may change in any release; `grid-core` is the public library.
//!
//! A game implements [`Cabinet`] and calls [`main`].
#![allow(missing_docs, missing_debug_implementations, reason = "the crate is internal")]

mod bots;
mod cabinet;
mod catalog;
pub mod cli;
mod editor;
mod failure;
mod menu;
mod message;
mod pads;
mod shell;
mod speaker;
mod store;
mod terminal;
mod text_field;

pub use bots::Observation;
pub use cabinet::{About, Cabinet, Chosen, Entry, LaunchRequest, MenuOption, Ranking, WayOut};
pub use catalog::{PackSource, Source, choose, fresh_seed, start_at};
pub use cli::{DailyArgs, MatchArgs, main};
pub use failure::Failure;
pub use shell::watch;

use grid_play::{Launch, View, draw};
use terminal::Key;
