//! From a [`Scene`] to cells. Nothing here knows a terminal or a game.

pub mod board;
pub mod frame;
mod look;
pub mod palette;
pub mod panel;
mod scene;
mod sprite;
pub mod stage;
#[cfg(test)]
mod tests;
pub mod title;
pub mod widgets;

pub use frame::Frame;
pub use look::{Form, Look, Theme};
pub use panel::{Hint, Stat};
pub use ratatui::style::Color;
pub use scene::{Actor, Figure, Item, Label, Light, Patch, Scene, Walls};
pub use sprite::{Sheet, Sprite};
pub use widgets::{minutes_and_seconds, with_commas};
