//! Our search and its peers, each given the form of map that suits it best.

use std::hint::black_box;

use bracket_pathfinding::prelude::{BaseMap, SmallVec, a_star_search};
use grid_core::path::Searcher;
use grid_core::{Map, Pos};
use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};

/// Builds a whole path, and gives its moves or its cost.
pub type Solver = Box<dyn FnMut(Pos, Pos) -> Option<usize>>;
type SetUp = fn(&Map) -> Solver;

/// Ours comes first.
pub const SOLVERS: [(&str, SetUp); 5] = [
    ("grid-core", ours),
    ("pathfinding A*", pathfinding_astar),
    ("pathfinding BFS", pathfinding_bfs),
    ("bracket-pathfinding", bracket),
    ("grid_pathfinding", jump_points),
];

pub fn moves<T>(path: Vec<T>) -> usize {
    black_box(path).len() - 1
}

fn ours(map: &Map) -> Solver {
    let mut searcher = Searcher::new(map);
    Box::new(move |from, to| searcher.path(from, to).map(moves))
}

fn pathfinding_astar(map: &Map) -> Solver {
    let flat = Flat::new(map);
    Box::new(move |from, to| {
        let goal = flat.number(to);
        let successors = |&cell: &u32| flat.neighbours(cell).map(|next| (next, 1));
        let estimate = |&cell: &u32| flat.pos(cell).manhattan(to);
        pathfinding::prelude::astar(&flat.number(from), successors, estimate, |&cell| cell == goal)
            .map(|(path, _)| moves(path))
    })
}

fn pathfinding_bfs(map: &Map) -> Solver {
    let flat = Flat::new(map);
    Box::new(move |from, to| {
        let goal = flat.number(to);
        pathfinding::prelude::bfs(&flat.number(from), |&cell| flat.neighbours(cell), |&cell| cell == goal)
            .map(moves)
    })
}

fn bracket(map: &Map) -> Solver {
    let flat = Flat::new(map);
    Box::new(move |from, to| {
        let path = a_star_search(flat.number(from), flat.number(to), &flat);
        path.success.then(|| moves(path.steps))
    })
}

/// Its jump points and regions are worked out beforehand, for free.
fn jump_points(map: &Map) -> Solver {
    let mut grid = PathingGrid::new(map.width() as usize, map.height() as usize, false);
    grid.allow_diagonal_move = false;
    map.positions().for_each(|pos| grid.grid.set(pos.x, pos.y, !map.is_open(pos)));
    grid.initialize();
    grid.generate_components();
    let point = |pos: Pos| Point::new(pos.x, pos.y);
    Box::new(move |from, to| grid.get_path_single_goal(point(from), point(to), false).map(moves))
}

/// Cells as numbers on a flat map with a border, so that a step is one addition and one look-up.
pub struct Flat {
    is_open: Vec<bool>,
    stride: u32,
}

impl Flat {
    pub fn new(map: &Map) -> Self {
        let row = |y| (-1..=map.width()).map(move |x| map.is_open(Pos::new(x, y)));
        Self { is_open: (-1..=map.height()).flat_map(row).collect(), stride: map.width() as u32 + 2 }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        0..self.is_open.len() as u32
    }

    pub fn number(&self, pos: Pos) -> u32 {
        (pos.y as u32 + 1) * self.stride + pos.x as u32 + 1
    }

    pub fn pos(&self, cell: u32) -> Pos {
        Pos::new((cell % self.stride) as i32 - 1, (cell / self.stride) as i32 - 1)
    }

    /// Those that cut no corner.
    pub fn diagonals(&self, cell: u32) -> impl Iterator<Item = u32> {
        let (up, down) = (cell - self.stride, cell + self.stride);
        let is_open = |cell: u32| self.is_open[cell as usize];
        let sides = [(up, cell - 1), (up, cell + 1), (down, cell - 1), (down, cell + 1)].into_iter();
        let clear = sides.filter(move |&(one, other)| is_open(one) && is_open(other));
        clear.map(move |(one, other)| one + other - cell).filter(move |&next| is_open(next))
    }

    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        let around = [cell - self.stride, cell - 1, cell + self.stride, cell + 1];
        around.into_iter().filter(|&next| self.is_open[next as usize])
    }
}

impl BaseMap for Flat {
    fn get_available_exits(&self, cell: usize) -> SmallVec<[(usize, f32); 10]> {
        self.neighbours(cell as u32).map(|next| (next as usize, 1.0)).collect()
    }

    fn get_pathing_distance(&self, from: usize, to: usize) -> f32 {
        self.pos(from as u32).manhattan(self.pos(to as u32)) as f32
    }
}
