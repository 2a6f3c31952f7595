//! What the Grid Arcade games share: the terminal, the loop, drawing, screens, commands and saved data.
//!
//! **This crate is internal.** Its API may change in any release; `grid-core` is the public library.
//!
//! A game implements [`Cabinet`] and calls [`main`].

mod cabinet;
mod catalog;
pub mod cli;
pub mod draw;
mod editor;
mod failure;
mod menu;
mod message;
mod pilot;
mod shell;
mod store;
mod terminal;
mod text_field;

pub use cabinet::{About, Cabinet, Ending, Entry, MenuOption, Plan, Request, View, Wish};
pub use catalog::{Source, choose, fresh_seed};
pub use cli::main;
pub use failure::Failure;
pub use pilot::Percept;
pub use shell::{Reel, watch};
pub use terminal::Key;
