//! From a [`Scene`] to cells or a picture. Nothing here knows a terminal or a game.

pub mod board;
pub mod frame;
mod look;
pub mod marks;
pub mod palette;
pub mod panel;
mod picture;
mod scene;
mod sprite;
pub mod stage;
#[cfg(test)]
mod tests;
pub mod title;
mod viewport;
pub mod widgets;

pub use frame::Frame;
pub use look::{Form, Look, Theme};
pub use panel::{Hint, Stat};
pub use picture::{Art, Point, Shape, lettering, polar};
pub use ratatui::style::Color;
pub use scene::{Actor, CellLook, Figure, Label, Light, Scene, Walls};
pub use sprite::{Sheet, Sprite};
pub use widgets::{minutes_and_seconds, with_commas};
