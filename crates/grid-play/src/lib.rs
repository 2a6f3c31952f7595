//! The middle of the Grid Arcade games. A [`GameSpec`] describes one, and a [`PlayRequest`] starts it. A [`Round`] then
//! takes [`Action`]s and elapsed time, and gives a [`Scene`](draw::Scene) and [`Cue`]s.
//! Nothing here uses a terminal, a file, a thread or a clock.
//!
//! **This crate is internal.** Its API may change in any release; `grid-core` is the public library.
#![allow(missing_docs, missing_debug_implementations, reason = "the crate is internal")]

mod action;
mod catalog;
mod daily;
pub mod draw;
mod file_name;
mod launch;
mod level_progress;
mod level_text;
mod menu_option;
pub mod options;
mod playable;
mod playlist;
mod progress;
mod ranking;
mod request;
mod round;
mod saved_game;
pub mod share;
pub mod sound;
mod spec;
mod tally;
mod timeline;

pub use action::Action;
pub use catalog::Entry;
pub use daily::DailyResult;
pub use file_name::file_stem;
pub use launch::Launch;
pub use level_progress::LevelProgress;
pub use level_text::LevelText;
pub use menu_option::MenuOption;
pub use playable::{Cutscene, Ending, LegendRow, Moment, Playable, View};
pub use playlist::{Playlist, PlaylistKind, PlaylistLevel};
pub use progress::{Progress, Win, maze_key};
pub use ranking::Ranking;
pub use request::{MazeSize, PlayRequest, RequestError};
pub use round::{BotDelay, Bots, NextStep, NoBots, Round, State};
pub use saved_game::SavedGame;
pub use sound::Cue;
pub use spec::{GameSpec, LevelFlow, Snapshot, WayOut};
pub use tally::Tally;
use timeline::ReplayTimeline;
pub use timeline::Timeline;
