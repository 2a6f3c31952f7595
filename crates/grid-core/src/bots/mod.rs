//! Players that are programs. A bot steers only through the inputs that a person has.

#[cfg(feature = "games")]
pub mod maze;
#[cfg(feature = "games")]
pub mod pacman;
mod random;
#[cfg(feature = "games")]
pub mod snake;
mod strength;

pub use random::Random;
pub use strength::Strength;

use crate::Dir;

/// A player of the game `G`, asked once before each tick. One that needs diagonals or buttons is a
/// `Bot<G, Keys>`: see [`Keys`](crate::games::Keys).
pub trait Bot<G, K = Option<Dir>> {
    /// What to press. `None` is no key.
    fn steer(&mut self, game: &G) -> K;
}
