//! The screens, and the one loop that runs them.

mod app;
mod confirm;
mod context;
mod help;
mod keymap;
mod look_args;
mod name;
mod play;
mod scores;
mod screen;
mod settings;
mod viewer;

pub(crate) use app::run;
pub(crate) use context::Context;
pub(crate) use grid_play::Action;
pub(crate) use keymap::Press;
pub use look_args::LookArgs;
pub(crate) use play::{Play, PlayOptions};
pub(crate) use scores::{Scores, table_lines};
pub(crate) use screen::{Go, Halt, Help, Screen};
pub(crate) use settings::Settings;
pub use viewer::watch;
