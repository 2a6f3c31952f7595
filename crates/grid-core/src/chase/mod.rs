//! How a ghost picks its way. Each behaviour is a small [`Chaser`], usable without any of our games.
//!
//! ```
//! use grid_core::chase::{Chaser, View};
//! use grid_core::{Dir, Maze, Pos, Rng};
//!
//! /// Aims three cells behind the player.
//! #[derive(Debug)]
//! struct Shadow;
//!
//! impl Chaser for Shadow {
//!     fn target(&self, view: &View) -> Pos {
//!         view.player().ahead(view.player_heading(), -3)
//!     }
//! }
//!
//! let maze = Maze::from_picture("....E\n.....")?;
//! let view = View::new(maze.map(), Pos::new(2, 0), Pos::new(3, 0)).with_player_heading(Dir::Right);
//! assert_eq!(Shadow.choose(&view, &mut Rng::new(1)), Some(Dir::Left));
//! # Ok::<(), grid_core::Problems>(())
//! ```

mod personalities;
mod routes;
mod scent;
mod simple;
#[cfg(test)]
mod tests;
mod view;

use std::fmt::Debug;
use std::sync::Arc;

pub use personalities::{Blinky, Clyde, Inky, Pinky};
pub use scent::Scent;
pub use simple::{AStar, Frightened, Greedy, Random};
pub use view::View;

use crate::path::AnyWalker;
use crate::{Dir, Pos, Rng};

/// A way of hunting. It keeps no state, so a game that holds one can be cloned and rewound.
///
/// Override [`target`](Self::target) to steer as the arcade's ghosts do, or for anything else
/// [`choose`](Self::choose), and [`step`](Self::step) if it is to take a walker.
pub trait Chaser: Debug + Send + Sync {
    /// The cell that it makes for, which may lie in a wall or off the map. By default, the player's.
    fn target(&self, view: &View) -> Pos {
        view.player()
    }

    /// One of [`View::exits`], or `None` to stay. By default, [`View::toward`] the target.
    fn choose(&self, view: &View, rng: &mut Rng) -> Option<Dir> {
        let _ = rng;
        view.toward(self.target(view))
    }

    /// The cell that it steps to as `walker`, which may go diagonally, weigh costs and avoid blocked cells, or `None`
    /// to stay. By default, [`View::step_toward`] the target.
    ///
    /// ```
    /// use grid_core::chase::{AStar, Chaser, View};
    /// use grid_core::{Map, Pos, Rng, Terrain, path::Walker};
    ///
    /// let (map, orc, hero) = (Map::from_fn(9, 9, |_| Terrain::Floor), Pos::new(0, 0), Pos::new(5, 5));
    /// let step = AStar.step(&View::new(&map, orc, hero), &Walker::eight_way(), &mut Rng::new(1));
    /// assert_eq!(step, Some(Pos::new(1, 1)));
    /// ```
    fn step(&self, view: &View, walker: &dyn AnyWalker, rng: &mut Rng) -> Option<Pos> {
        let _ = rng;
        view.step_toward(walker, self.target(view))
    }
}

/// A chaser that is picked at run time, as by [`Kind::chaser`], serves wherever one of a known type does.
macro_rules! forward {
    ($($pointer:ty),*) => {$(
        impl<C: Chaser + ?Sized> Chaser for $pointer {
            fn target(&self, view: &View) -> Pos {
                C::target(self, view)
            }

            fn choose(&self, view: &View, rng: &mut Rng) -> Option<Dir> {
                C::choose(self, view, rng)
            }

            fn step(&self, view: &View, walker: &dyn AnyWalker, rng: &mut Rng) -> Option<Pos> {
                C::step(self, view, walker, rng)
            }
        }
    )*};
}
forward!(&C, Box<C>, Arc<C>);

/// The chasers that a maze file can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Kind {
    /// [`Blinky`].
    Blinky,
    /// [`Pinky`].
    Pinky,
    /// [`Inky`].
    Inky,
    /// [`Clyde`].
    Clyde,
    /// [`Greedy`].
    Greedy,
    /// [`AStar`].
    AStar,
    /// [`Random`].
    Random,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Blinky, Self::Pinky, Self::Inky, Self::Clyde, Self::Greedy, Self::AStar, Self::Random];

    pub(crate) const NAMES: &[&str] = &["blinky", "pinky", "inky", "clyde", "greedy", "astar", "random"];

    /// Its name in a maze file.
    #[must_use]
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The kind with this name.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Its behaviour.
    #[must_use]
    pub const fn chaser(self) -> &'static dyn Chaser {
        match self {
            Self::Blinky => &Blinky,
            Self::Pinky => &Pinky,
            Self::Inky => &Inky,
            Self::Clyde => &Clyde,
            Self::Greedy => &Greedy,
            Self::AStar => &AStar,
            Self::Random => &Random,
        }
    }
}
