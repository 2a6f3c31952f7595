//! The arcade's four ghosts. They steer alike and differ only in their targets.

use super::{Chaser, View};
use crate::{Dir, Pos};

/// The red ghost: straight at the player. He scatters to the top right.
#[derive(Debug, Clone, Copy, Default)]
pub struct Blinky;

impl Chaser for Blinky {
    fn target(&self, view: &View) -> Pos {
        if view.is_scatter() { Pos::new(view.map().width() - 3, -4) } else { view.player() }
    }
}

/// The pink ghost: an ambush four cells ahead of the player. She scatters to the top left.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pinky;

impl Chaser for Pinky {
    fn target(&self, view: &View) -> Pos {
        if view.is_scatter() { Pos::new(2, -4) } else { ahead_of_player(view, 4) }
    }
}

/// The cyan ghost: a pincer, on the far side of the player from the leader. He scatters to the bottom right.
#[derive(Debug, Clone, Copy, Default)]
pub struct Inky;

impl Chaser for Inky {
    fn target(&self, view: &View) -> Pos {
        if view.is_scatter() {
            return Pos::new(view.map().width() - 1, view.map().height());
        }
        let (pivot, leader) = (ahead_of_player(view, 2), view.leader());
        pivot + (pivot - leader)
    }
}

/// The orange ghost: hunts from afar, and within eight cells turns for the bottom left, where he also scatters.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clyde;

impl Chaser for Clyde {
    fn target(&self, view: &View) -> Pos {
        let is_shy = view.ghost().distance_squared(view.player()) < 8 * 8;
        if view.is_scatter() || is_shy { Pos::new(0, view.map().height()) } else { view.player() }
    }
}

/// Keeps the arcade's overflow quirk: ahead of a player who faces up is also as far to the left.
fn ahead_of_player(view: &View, cells: i32) -> Pos {
    let ahead = view.player().ahead(view.player_heading(), cells);
    if view.player_heading() == Dir::Up { ahead.ahead(Dir::Left, cells) } else { ahead }
}
