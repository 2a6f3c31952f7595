//! Chasers that pick an exit by a rule of their own. None of them scatters.

use std::cmp::Ordering;

use super::view::best_step;
use super::{Chaser, View};
use crate::path::AnyWalker;
use crate::{Dir, Pos, Rng};

/// Steps closer in a straight line, and so gets stuck behind walls.
///
/// With distances rounded down, it takes the first of down, up, right and left that brings it closer.
/// Failing that it steps along `x` toward the player, then along `y`, and otherwise stays.
#[derive(Debug, Clone, Copy, Default)]
pub struct Greedy;

impl Chaser for Greedy {
    fn choose(&self, view: &View, _: &mut Rng) -> Option<Dir> {
        let (here, player) = (view.junction(), view.player());
        let distance = |from: Pos| from.distance_squared(player).isqrt();
        let is_closer =
            |&dir: &Dir| view.map().step(here, dir).is_some_and(|to| distance(to) < distance(here));
        let along = |order: Ordering, lesser: Dir| match order {
            Ordering::Less => Some(lesser),
            Ordering::Equal => None,
            Ordering::Greater => Some(lesser.opposite()),
        };
        [Dir::Down, Dir::Up, Dir::Right, Dir::Left]
            .into_iter()
            .filter(is_closer)
            .chain(along(player.x.cmp(&here.x), Dir::Left))
            .chain(along(player.y.cmp(&here.y), Dir::Up))
            .find(|&dir| view.exits().contains(dir))
    }

    fn step(&self, view: &View, walker: &dyn AnyWalker, _: &mut Rng) -> Option<Pos> {
        let gap = |from: Pos| from.distance_squared(view.player());
        let closer = view.steps(walker).into_iter().filter(|&(next, _)| gap(next) < gap(view.junction()));
        best_step(closer, view.player())
    }
}

/// Takes a shortest route to the player, tunnels included, as A* would find it. Ties follow [`Dir::ALL`].
///
/// One [`Scent`](super::Scent) serves the whole pack, and saves searching again at every step.
/// Walled off from the player, it steers as [`Blinky`](super::Blinky) does, or as a walker gets as near as it can.
/// On the player's cell it stays.
#[derive(Debug, Clone, Copy, Default)]
pub struct AStar;

impl Chaser for AStar {
    fn choose(&self, view: &View, _: &mut Rng) -> Option<Dir> {
        if view.has_arrived() {
            return None;
        }
        view.shortest_exit().or_else(|| view.toward(view.player()))
    }

    fn step(&self, view: &View, walker: &dyn AnyWalker, _: &mut Rng) -> Option<Pos> {
        view.cheapest_step(walker)
    }
}

/// Takes any onward exit, each equally likely. Its target is where it stands.
#[derive(Debug, Clone, Copy, Default)]
pub struct Random;

impl Chaser for Random {
    fn target(&self, view: &View) -> Pos {
        view.junction()
    }

    fn choose(&self, view: &View, rng: &mut Rng) -> Option<Dir> {
        rng.pick_dir(view.onward())
    }

    fn step(&self, view: &View, walker: &dyn AnyWalker, rng: &mut Rng) -> Option<Pos> {
        rng.pick(&view.onward_steps(walker)).map(|step| step.0)
    }
}

/// The arcade's flight: draws a direction with the arcade's odds, and turns it clockwise until it leads onward.
#[derive(Debug, Clone, Copy, Default)]
pub struct Frightened;

impl Chaser for Frightened {
    fn target(&self, view: &View) -> Pos {
        view.junction()
    }

    fn choose(&self, view: &View, rng: &mut Rng) -> Option<Dir> {
        let drawn = match rng.below(100) {
            0..16 => Dir::Up,
            16..41 => Dir::Right,
            41..70 => Dir::Down,
            _ => Dir::Left,
        };
        std::iter::successors(Some(drawn), |dir| Some(dir.clockwise()))
            .take(4)
            .find(|&dir| view.onward().contains(dir))
    }

    fn step(&self, view: &View, walker: &dyn AnyWalker, rng: &mut Rng) -> Option<Pos> {
        Random.step(view, walker, rng)
    }
}
