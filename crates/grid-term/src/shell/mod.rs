//! The screens, and the one loop that runs them.

mod app;
mod context;
mod help;
mod keymap;
mod menu;
mod name;
mod play;
mod replay;
mod scores;
mod screen;
mod settings;
mod viewer;

pub(crate) use app::run;
pub(crate) use context::Context;
pub(crate) use help::Help;
pub(crate) use keymap::Action;
pub(crate) use menu::Menu;
pub(crate) use play::{Play, Terms};
pub(crate) use replay::ReplayReel;
pub(crate) use scores::table_lines;
pub(crate) use screen::{Go, Halt, Screen};
pub(crate) use settings::file::{FORMS, THEMES, named};
pub use viewer::{Reel, watch};
