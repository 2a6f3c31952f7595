//! How good a layout is, from all that a player can do in it.
//!
//! Thousands are rated for one puzzle, so this slides over bare tiles and builds no map. The solver has the last word.

use super::layout::{Layout, Piece};
use crate::games::maze::bag::KeySet;
use crate::{Dir, Grid, Pos, Tile};

const NEVER: u8 = u8::MAX;
/// What a piece adds to the score if the shortest way uses it, and again if par depends on it.
const PIECE: i32 = 12;
/// Only a layout that can be won scores more.
pub(super) const UNSOLVED: i32 = -400;

/// A place to stand, with the keys that are held there.
struct State {
    cell: Pos,
    keys: KeySet,
    /// The states that one move leads to.
    next: [Option<u16>; 4],
    /// The moves of a shortest way here, and of a shortest win from here.
    steps: u8,
    to_win: u8,
}

pub(super) struct Rating<'a> {
    pieces: &'a [Piece],
    /// The start is first.
    states: Vec<State>,
    /// The states of a shortest win, both ends included.
    way: Vec<usize>,
}

/// The score of `layout`, if that is at least `least`.
pub(super) fn score(layout: &Layout, wanted_par: i32, least: i32) -> Option<i32> {
    let tiles = layout.tiles();
    let rating = Rating::of(&tiles, layout.pieces());
    let breadth = (rating.states.len() as i32).min(4 * wanted_par) / 2;
    let Some(par) = rating.par() else {
        return Some(UNSOLVED - 2 * wanted_par + breadth).filter(|&score| score >= least);
    };
    let is_used = |piece: &&Piece| rating.way.iter().any(|&at| rating.states[at].cell == piece.cell);
    let used = layout.special_pieces().filter(is_used).count() as i32;
    let mut score = 3 * rating.choices() + 2 * rating.detours() + breadth - layout.clutter()
        + PIECE * (used - i32::from(rating.is_obvious()))
        - 12 * (par - wanted_par).max(0);
    // Each of these takes a search, so they stop as soon as the score is too low.
    let is_tried =
        |piece: &&Piece| piece.tile.key().is_none() && layout.cells_of(piece).next() == Some(piece.cell);
    for piece in layout.special_pieces().filter(is_tried) {
        if score < least {
            break;
        }
        let mut tiles = tiles.clone();
        layout.cells_of(piece).for_each(|cell| tiles[cell] = Tile::Floor);
        let states = explore(&tiles, layout.pieces(), par as u8);
        let is_idle =
            states.iter().find(|state| state.to_win == 0).is_some_and(|win| i32::from(win.steps) == par);
        score -= if is_idle { PIECE } else { 0 };
    }
    (score >= least).then_some(score)
}

impl<'a> Rating<'a> {
    pub(super) fn of(tiles: &Grid<Tile>, pieces: &'a [Piece]) -> Self {
        let mut states = explore(tiles, pieces, NEVER);
        // States come in the order of their distance from the start, so a few passes backward settle them all.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for at in (0..states.len()).rev() {
                let best = moves(&states[at]).map(|next| states[next].to_win.saturating_add(1)).min();
                if let Some(best) = best.filter(|&best| best < states[at].to_win) {
                    (states[at].to_win, has_changed) = (best, true);
                }
            }
        }
        let onward = |&at: &usize| moves(&states[at]).find(|&next| states[next].to_win < states[at].to_win);
        let way = std::iter::successors((states[0].to_win != NEVER).then_some(0), onward).collect();
        Self { pieces, states, way }
    }

    /// Whether it takes thought: most moves offer a wrong turn, and the obvious way fails.
    pub(super) fn is_tricky(&self) -> bool {
        self.par().is_some_and(|par| 3 * self.choices() >= 2 * par) && !self.is_obvious()
    }

    fn par(&self) -> Option<i32> {
        self.way.len().checked_sub(1).map(|moves| moves as i32)
    }

    /// The moves of the way at which a player could go wrong, other than by turning back.
    fn choices(&self) -> i32 {
        let can_go_wrong = |step: &usize| {
            let (here, been) = (&self.states[self.way[*step]], &self.way[..*step]);
            moves(here).any(|next| self.states[next].to_win >= here.to_win && !been.contains(&next))
        };
        (0..self.way.len()).filter(can_go_wrong).count() as i32
    }

    /// The moves of the way that lead away from the player's aim.
    fn detours(&self) -> i32 {
        let leads_away = |step: &&[usize]| {
            let (from, to) = (&self.states[step[0]], &self.states[step[1]]);
            let aim = self.aim(from);
            to.cell.manhattan(aim) > from.cell.manhattan(aim)
        };
        self.way.windows(2).filter(leads_away).count() as i32
    }

    /// Whether a player wins who always moves as near to their aim as they can, and never to where they have been.
    fn is_obvious(&self) -> bool {
        let (mut at, mut been) = (0, vec![false; self.states.len()]);
        while self.states[at].to_win != 0 {
            been[at] = true;
            let aim = self.aim(&self.states[at]);
            let untried = moves(&self.states[at]).filter(|&next| !been[next]);
            let Some(next) = untried.min_by_key(|&next| self.states[next].cell.manhattan(aim)) else {
                return false;
            };
            at = next;
        }
        true
    }

    /// The nearest key that is not held, the first in reading order of those as near, or else the exit.
    fn aim(&self, state: &State) -> Pos {
        let is_wanted =
            |tile: Tile| tile.key().map_or(tile == Tile::Exit, |color| !state.keys.contains(color));
        let rank = |&&Piece { tile, cell, .. }: &&Piece| {
            (tile == Tile::Exit, cell.manhattan(state.cell), cell.y, cell.x)
        };
        self.pieces
            .iter()
            .filter(|piece| is_wanted(piece.tile))
            .min_by_key(rank)
            .map_or(state.cell, |it| it.cell)
    }
}

fn moves(state: &State) -> impl Iterator<Item = usize> + use<> {
    state.next.into_iter().flatten().map(usize::from)
}

/// Every state that `most` moves reach, the nearest first.
fn explore(tiles: &Grid<Tile>, pieces: &[Piece], most: u8) -> Vec<State> {
    let state = |cell, keys, steps| {
        let to_win = if tiles[cell] == Tile::Exit { 0 } else { NEVER };
        State { cell, keys, next: [None; 4], steps, to_win }
    };
    let start = pieces.iter().find(|piece| piece.tile == Tile::Player).expect("a layout has a start").cell;
    // Each state's number, from 1.
    let mut known = vec![0_u16; tiles.cells().len() * KeySet::SETS];
    let index =
        |cell: Pos, keys: KeySet| (cell.y * tiles.width() + cell.x) as usize * KeySet::SETS + keys.index();
    known[index(start, KeySet::NONE)] = 1;
    let (mut states, mut at) = (Vec::with_capacity(256), 0);
    states.push(state(start, KeySet::NONE, 0));
    while let Some(&State { cell, keys, steps, to_win, .. }) =
        states.get(at).filter(|state| state.steps < most)
    {
        for dir in Dir::ALL {
            let Some(to) = slide(tiles, pieces, cell, dir, keys).filter(|_| to_win != 0) else { continue };
            let keys = tiles[to].key().map_or(keys, |color| keys.with(color));
            let number = &mut known[index(to, keys)];
            if *number == 0 {
                states.push(state(to, keys, steps + 1));
                *number = states.len() as u16;
            }
            states[at].next[dir as usize] = Some(*number - 1);
        }
        at += 1;
    }
    states
}

/// Where a move ends, inside an outer wall.
#[inline]
fn slide(tiles: &Grid<Tile>, pieces: &[Piece], from: Pos, dir: Dir, keys: KeySet) -> Option<Pos> {
    let allows = |tile: Tile| tile.one_way().is_none_or(|way| way == dir);
    if !allows(tiles[from]) {
        return None;
    }
    let (dx, dy) = dir.delta();
    let mut next = Pos::new(from.x + dx, from.y + dy);
    while tiles[next] == Tile::Ice {
        next = Pos::new(next.x + dx, next.y + dy);
    }
    match tiles[next] {
        tile if tile == Tile::Wall
            || !allows(tile)
            || tile.lock().is_some_and(|color| !keys.contains(color)) =>
        {
            Some(next.ahead(dir, -1)).filter(|&cell| cell != from)
        }
        tile if tile.is_portal() => {
            pieces.iter().find(|twin| twin.tile == tile && twin.cell != next).map(|twin| twin.cell)
        }
        _ => Some(next),
    }
}
