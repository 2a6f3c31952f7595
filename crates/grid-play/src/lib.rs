//! The middle of the Grid Arcade games: a [`Round`] takes [`Action`]s and elapsed time, and gives a
//! [`Scene`](draw::Scene) and [`Cue`]s. Nothing here uses a terminal, a file, a thread or a clock.
//!
//! **This crate is internal.** Its API may change in any release; `grid-core` is the public library.
#![allow(missing_docs, missing_debug_implementations, reason = "the crate is internal")]

mod action;
pub mod draw;
mod launch;
mod levels;
mod playable;
mod round;
pub mod sound;
mod tally;
mod timeline;

pub use action::Action;
pub use launch::Launch;
pub use levels::{Level, Levels};
pub use playable::{Cutscene, Ending, Moment, Playable, View};
pub use round::{BotDelay, Bots, NoBots, Round, State};
pub use sound::Cue;
pub use tally::Tally;
pub use timeline::{ReplayTimeline, Timeline};
