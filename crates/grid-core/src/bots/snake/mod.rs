//! Autopilots for Snake. They see what a player sees, and never learn where food will come.

mod best;
mod cycle;
mod duel;
mod forage;
mod pilot;
mod rival;
mod room;
mod streets;
#[cfg(test)]
mod tests;
mod tour;
mod view;

pub use best::Best;
pub use cycle::Cycle;
pub use rival::Rival;
