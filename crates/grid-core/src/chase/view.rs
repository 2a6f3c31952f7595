use super::Scent;
use crate::path::{AnyWalker, Cost, Trip};
use crate::{Dir, Dirs, Map, Pos};

/// What a [`Chaser`](super::Chaser) knows when it picks an exit.
///
/// [`View::new`] gives a ghost that may take any open exit; the `with_` methods add what else a game has.
#[derive(Debug, Clone)]
pub struct View<'a> {
    map: &'a Map,
    ghost: Pos,
    junction: Pos,
    heading: Option<Dir>,
    exits: Dirs,
    player: Pos,
    player_heading: Dir,
    leader: Pos,
    scatter: bool,
    never_stops: bool,
    shared_scent: Option<&'a Scent>,
    own_scent: Scent,
}

impl<'a> View<'a> {
    /// A ghost that stands on `ghost` and hunts a player on `player`, who faces left.
    #[must_use]
    #[inline]
    pub fn new(map: &'a Map, ghost: Pos, player: Pos) -> Self {
        Self {
            map,
            ghost,
            junction: ghost,
            heading: None,
            exits: map.exits(ghost),
            player,
            player_heading: Dir::Left,
            leader: ghost,
            scatter: false,
            never_stops: false,
            shared_scent: None,
            own_scent: Scent::default(),
        }
    }

    /// The ghost comes to its junction going `heading`.
    #[must_use]
    pub const fn with_heading(mut self, heading: Dir) -> Self {
        self.heading = Some(heading);
        self
    }

    /// The ghost plans ahead: it picks the way out of `junction`, from all that cell's exits.
    #[must_use]
    #[inline]
    pub fn with_junction(mut self, junction: Pos) -> Self {
        (self.junction, self.exits) = (junction, self.map.exits(junction));
        self
    }

    /// Forbids an exit, unless it is the only one left. Of several bans, the last is the first to be lifted.
    #[must_use]
    pub const fn with_ban(mut self, dir: Dir) -> Self {
        self.exits = unless_last(self.exits, dir);
        self
    }

    /// The player faces `heading`.
    #[must_use]
    pub const fn with_player_heading(mut self, heading: Dir) -> Self {
        self.player_heading = heading;
        self
    }

    /// The ghost that leads the pack stands on `leader`.
    #[must_use]
    pub const fn with_leader(mut self, leader: Pos) -> Self {
        self.leader = leader;
        self
    }

    /// Whether the ghosts are taking a rest from the hunt.
    #[must_use]
    pub const fn with_scatter(mut self, scatter: bool) -> Self {
        self.scatter = scatter;
        self
    }

    /// The ghost moves on even from the player's cell, as stored replays need.
    pub(crate) const fn never_stopping(mut self) -> Self {
        self.never_stops = true;
        self
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.junction == self.player && !self.never_stops
    }

    /// Shares the search behind [`moves_to_player`](Self::moves_to_player) with other views.
    #[must_use]
    pub const fn with_scent(mut self, scent: &'a Scent) -> Self {
        self.shared_scent = Some(scent);
        self
    }

    /// The map.
    #[must_use]
    pub const fn map(&self) -> &'a Map {
        self.map
    }

    /// The ghost's cell.
    #[must_use]
    pub const fn ghost(&self) -> Pos {
        self.ghost
    }

    /// The cell whose exit is being picked: the ghost's own, or the next where ghosts plan ahead.
    #[must_use]
    pub const fn junction(&self) -> Pos {
        self.junction
    }

    /// The way that the ghost is going, if it has moved.
    #[must_use]
    pub const fn heading(&self) -> Option<Dir> {
        self.heading
    }

    /// The exits that the game allows.
    #[must_use]
    pub const fn exits(&self) -> Dirs {
        self.exits
    }

    /// The allowed exits, less the way back unless that is the only one.
    #[must_use]
    pub const fn onward(&self) -> Dirs {
        match self.heading {
            Some(heading) => unless_last(self.exits, heading.opposite()),
            None => self.exits,
        }
    }

    /// The player's cell.
    #[must_use]
    pub const fn player(&self) -> Pos {
        self.player
    }

    /// The way that the player faces.
    #[must_use]
    pub const fn player_heading(&self) -> Dir {
        self.player_heading
    }

    /// The cell of the ghost that leads the pack, or with no leader this ghost's own.
    #[must_use]
    pub const fn leader(&self) -> Pos {
        self.leader
    }

    /// Whether the ghosts are taking a rest from the hunt. A chaser is free to ignore it.
    #[must_use]
    pub const fn is_scatter(&self) -> bool {
        self.scatter
    }

    /// The length of a shortest walk from `from` to the player, or `None` if there is none.
    #[must_use]
    pub fn moves_to_player(&self, from: Pos) -> Option<u32> {
        self.shared_scent.unwrap_or(&self.own_scent).distance(self.map, self.player, from)
    }

    /// The allowed exit that is nearest to the player on foot. Ties follow [`Dir::ALL`].
    pub(super) fn shortest_exit(&self) -> Option<Dir> {
        match self.shared_scent.and_then(|scent| scent.known_step(self.map, self.junction, self.player)) {
            Some(step) if step.is_none_or(|dir| self.exits.contains(dir)) => step,
            _ => {
                let allowed = self.map.neighbours(self.junction).filter(|&(dir, _)| self.exits.contains(dir));
                let nearest =
                    allowed.filter_map(|(dir, next)| Some((self.moves_to_player(next)?, dir))).min();
                nearest.map(|(_, dir)| dir)
            }
        }
    }

    /// The arcade's steering: the onward exit nearest to `target` in a straight line, blind to walls and
    /// tunnels. Ties follow [`Dir::ALL`].
    #[must_use]
    #[inline]
    pub fn toward(&self, target: Pos) -> Option<Dir> {
        self.onward().iter().min_by_key(|&dir| self.junction.ahead(dir, 1).distance_squared(target))
    }

    /// The steps of `walker` from the junction, with their costs, less those through an exit that is banned.
    #[must_use]
    pub fn steps(&self, walker: &dyn AnyWalker) -> Vec<(Pos, Cost)> {
        self.steps_through(self.exits, walker)
    }

    /// The same, less the way back unless that is the only one.
    #[must_use]
    pub fn onward_steps(&self, walker: &dyn AnyWalker) -> Vec<(Pos, Cost)> {
        Some(self.steps_through(self.onward(), walker))
            .filter(|steps| !steps.is_empty())
            .unwrap_or_else(|| self.steps(walker))
    }

    /// The onward step whose cost is least, with the straight line from its end to `target` added.
    #[must_use]
    pub fn step_toward(&self, walker: &dyn AnyWalker, target: Pos) -> Option<Pos> {
        best_step(self.onward_steps(walker), target)
    }

    /// The first step of the cheapest route to the player, to beside one whose cell is blocked, or else to as near as it gets.
    pub(super) fn cheapest_step(&self, walker: &dyn AnyWalker) -> Option<Pos> {
        let (trip, as_dyn) = (Trip::new(self.junction, self.player), walker.as_dyn());
        let route = self.shared_scent.unwrap_or(&self.own_scent).with_searcher(self.map, |searcher| {
            let trip = if as_dyn.can_enter(self.map, self.player) { trip } else { trip.ending_beside() };
            searcher.route(&as_dyn, &trip.or_nearest())
        });
        let next = route?.first_step()?;
        if self.steps(walker).iter().any(|step| step.0 == next) {
            Some(next)
        } else {
            self.step_toward(walker, self.player)
        }
    }

    fn steps_through(&self, exits: Dirs, walker: &dyn AnyWalker) -> Vec<(Pos, Cost)> {
        let mut steps = walker.as_dyn().steps_from(self.map, self.junction);
        steps.retain(|&(next, _)| {
            self.map.direction(self.junction, next).is_none_or(|dir| exits.contains(dir))
        });
        steps
    }
}

const fn unless_last(exits: Dirs, banned: Dir) -> Dirs {
    let rest = exits.without(banned);
    if rest.is_empty() { exits } else { rest }
}

pub(super) fn best_step(steps: impl IntoIterator<Item = (Pos, Cost)>, target: Pos) -> Option<Pos> {
    steps.into_iter().min_by_key(|&(next, cost)| cost + Cost::of_line(next, target)).map(|(next, _)| next)
}
