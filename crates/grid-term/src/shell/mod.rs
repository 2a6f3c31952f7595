//! The screens, and the one loop that runs them.

mod app;
mod context;
mod help;
mod keymap;
mod list;
mod look_args;
mod notices;
mod play;
mod question;
mod scores;
mod screen;
mod settings;
mod viewer;

pub(crate) use app::run;
pub(crate) use context::Context;
pub(crate) use grid_play::Action;
pub(crate) use keymap::Press;
pub(crate) use list::row_after;
pub use look_args::LookArgs;
pub(crate) use play::{Launcher, PlayOptions};
pub(crate) use question::{Confirm, Question};
pub(crate) use scores::{Scores, table_lines};
pub(crate) use screen::{Go, Halt, Help, Screen};
pub(crate) use settings::Settings;
pub(crate) use settings::file::Config;
pub use viewer::watch;
