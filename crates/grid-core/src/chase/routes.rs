//! Shortest routes that outlive a turn, so that a long chase does not search the map again at every step.
//!
//! A breadth-first search from a ghost, trying [`Dir::ALL`] in order, finds for each cell the route that the ghost
//! would take. The rest of such a route is also the route from any cell on it. So one search answers for as long as
//! its route to the player still passes through the ghost, which in a maze with no loop is for good.

use std::collections::VecDeque;

use crate::{Dir, Grid, Map, Pos};

/// The turns that pay for one search. Where searches do not last, they then add little to a flood each turn.
const TURNS_A_SEARCH: u64 = 8;
/// The searches that can be saved up for.
const MOST_SAVED: u64 = 4;
/// A search that has not answered for this many turns is dropped.
const MOST_IDLE_TURNS: u64 = 16;
/// The cells of all the searches together, at four bytes each.
const MOST_CELLS: usize = 1 << 25;

#[derive(Debug)]
pub(super) struct Routes {
    map: Map,
    searches: Vec<BreadthFirstSearch>,
    /// A turn passes whenever the player is somewhere else.
    player: Pos,
    turn: u64,
    saved_turns: u64,
}

impl Routes {
    pub(super) fn new(map: &Map, player: Pos) -> Self {
        Self {
            map: map.clone(),
            searches: Vec::new(),
            player,
            turn: 0,
            saved_turns: MOST_SAVED * TURNS_A_SEARCH,
        }
    }

    /// The first step of a shortest walk, or `Some(None)` if there is no way. `None` if only a flood can tell.
    pub(super) fn first_step(&mut self, map: &Map, ghost: Pos, player: Pos) -> Option<Option<Dir>> {
        if !self.map.is_same(map) {
            (self.map, self.searches) = (map.clone(), Vec::new());
        }
        if player != self.player {
            (self.player, self.turn) = (player, self.turn + 1);
            self.saved_turns = (self.saved_turns + 1).min(MOST_SAVED * TURNS_A_SEARCH);
            self.searches.retain(|search| self.turn - search.last_used <= MOST_IDLE_TURNS);
        }
        let ask = |search: &mut BreadthFirstSearch| {
            search.first_step(map, ghost, player).inspect(|_| search.last_used = self.turn)
        };
        if let Some(answer) = self.searches.iter_mut().find_map(ask) {
            return Some(answer);
        }
        let area = map.width() as usize * map.height() as usize;
        if ghost == player || !map.is_open(ghost) || (self.searches.len() + 1) * area > MOST_CELLS {
            return None;
        }
        self.saved_turns = self.saved_turns.checked_sub(TURNS_A_SEARCH)?;
        self.searches.push(BreadthFirstSearch::new(map, ghost));
        self.searches.last_mut().and_then(ask)
    }
}

/// A search from where a ghost once stood, which spreads only as far as the player has been.
#[derive(Debug)]
struct BreadthFirstSearch {
    /// For each cell reached, one more than its moves, and in the low two bits the step that entered it.
    marks: Grid<u32>,
    frontier: VecDeque<Pos>,
    /// From the start to where the player last was.
    route: Vec<Pos>,
    last_used: u64,
}

impl BreadthFirstSearch {
    fn new(map: &Map, start: Pos) -> Self {
        let mut marks = Grid::new(map.width(), map.height(), 0);
        marks[start] = 1 << 2;
        Self { marks, frontier: [start].into(), route: vec![start], last_used: 0 }
    }

    fn first_step(&mut self, map: &Map, ghost: Pos, player: Pos) -> Option<Option<Dir>> {
        let to_ghost = self.moves(ghost)?;
        let Some(to_player) = self.spread_to(map, player) else { return Some(None) };
        self.route.resize(to_player + 1, Pos::new(-1, -1));
        let (mut at, mut moves) = (player, to_player);
        while std::mem::replace(&mut self.route[moves], at) != at {
            at = map.step_back(at, self.entered_by(at)).expect("the search came that way");
            moves -= 1;
        }
        let next = *self.route.get(to_ghost + 1)?;
        (self.route[to_ghost] == ghost).then(|| Some(self.entered_by(next)))
    }

    fn spread_to(&mut self, map: &Map, goal: Pos) -> Option<usize> {
        while self.moves(goal).is_none() {
            let at = self.frontier.pop_front()?;
            let further = (self.marks[at] | 3) + 1;
            for (dir, next) in map.neighbours(at) {
                if self.marks[next] == 0 {
                    self.marks[next] = further | dir as u32;
                    self.frontier.push_back(next);
                }
            }
        }
        self.moves(goal)
    }

    fn moves(&self, pos: Pos) -> Option<usize> {
        (*self.marks.get(pos)? as usize >> 2).checked_sub(1)
    }

    fn entered_by(&self, pos: Pos) -> Dir {
        Dir::ALL[self.marks[pos] as usize & 3]
    }
}
