//! What the Grid Arcade games share: the terminal, the loop, drawing, screens, commands and saved data.
//!
//! **This crate is internal.** Its API may change in any release; `grid-core` is the public library.
//!
//! A game implements [`TerminalGame`], and calls [`main`] with its [`GameSpec`].
#![allow(missing_docs, missing_debug_implementations, reason = "the crate is internal")]

mod bots;
mod catalog;
pub mod cli;
mod editor;
mod failure;
mod file_watch;
mod game;
mod menu;
mod message;
mod pads;
mod shell;
mod speaker;
mod store;
mod terminal;
mod text_field;

pub use bots::Observation;
pub use catalog::{PackSource, Source};
pub use cli::main;
pub use failure::Failure;
pub use game::TerminalGame;
pub use shell::watch;

use grid_play::{GameSpec, Launch, draw};
use terminal::Key;

type Spec = &'static GameSpec;
