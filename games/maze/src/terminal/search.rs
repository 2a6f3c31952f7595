//! A search as something to watch: the cells in the order that they are explored, then the route.

use std::time::Duration;

use grid_core::games::maze::Solution;
use grid_core::path::{Reach, Searcher, shortest_path};
use grid_core::{Grid, Maze, Pos, Tile};
use grid_play::draw::{CellLook, Scene, Stat, Walls, palette, with_commas};
use grid_play::{Moment, Timeline, View};

use crate::sprites::SPRITES;
use crate::view::MazeView;

/// A large search shows several cells a frame, so that it takes about this many.
const MOST_FRAMES: usize = 500;
/// A cell glows for this many frames after it is explored.
const GLOW_FRAMES: usize = 5;
const NEVER: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// Breadth first: outward in every direction
    Bfs,
    /// A*: first where the goal seems nearest
    Astar,
}

#[derive(Debug)]
pub struct SearchTimeline {
    maze: Maze,
    /// `None` for the puzzle solver.
    method: Option<Method>,
    ends: [Pos; 2],
    moves: Option<usize>,
    /// The explored cells and then the route's, in the order that they are shown.
    shown: Vec<Pos>,
    explored: usize,
    /// For each cell, where in `shown` it is explored and where it joins the route.
    places: Grid<[u32; 2]>,
    cells_a_frame: usize,
    frame: u64,
}

impl SearchTimeline {
    /// A search from `from` to the nearest of `goals`, which must not be empty.
    pub fn new(maze: &Maze, from: Pos, goals: &[Pos], method: Method) -> Self {
        let flood = Reach::new(maze.map(), [from]);
        let to = goals.iter().copied().min_by_key(|&goal| flood.get(goal).unwrap_or(NEVER)).unwrap_or(from);
        let mut shown = Vec::new();
        let route = match method {
            Method::Astar => Searcher::new(maze.map()).path_traced(from, to, |cell| shown.push(cell)),
            Method::Bfs => {
                shown.extend(flood.reached().take_while(|&cell| cell != to).chain(flood.get(to).map(|_| to)));
                shortest_path(maze.map(), from, to)
            }
        };
        let route = route.unwrap_or_default();
        Self::showing(maze, Some(method), [from, to], shown, route.len().checked_sub(1), &route)
    }

    /// The route alone: the puzzle solver searches orders of keys and gems, and not cells.
    pub fn of_puzzle(maze: &Maze, solution: &Solution) -> Self {
        let route = solution.cells();
        Self::showing(
            maze,
            None,
            [route[0], route[route.len() - 1]],
            Vec::new(),
            Some(solution.moves().len()),
            route,
        )
    }

    fn showing(
        maze: &Maze,
        method: Option<Method>,
        ends: [Pos; 2],
        mut shown: Vec<Pos>,
        moves: Option<usize>,
        route: &[Pos],
    ) -> Self {
        let explored = shown.len();
        shown.extend(route);
        let mut places = Grid::new(maze.width(), maze.height(), [NEVER; 2]);
        for (place, &cell) in shown.iter().enumerate().rev() {
            places[cell][usize::from(place >= explored)] = place as u32;
        }
        let cells_a_frame = shown.len().div_ceil(MOST_FRAMES).max(1);
        Self { maze: maze.clone(), method, ends, moves, shown, explored, places, cells_a_frame, frame: 0 }
    }

    fn count_shown(&self) -> usize {
        (self.frame as usize * self.cells_a_frame).min(self.shown.len())
    }

    fn cell_look(&self, cell: Pos) -> CellLook {
        let (now, tile) = (self.count_shown(), self.maze.tile(cell));
        if tile.is_puzzle() && tile != Tile::Ice || tile.is_portal() || tile.one_way().is_some() {
            return MazeView::marker(tile).into();
        }
        let [explored, routed] =
            self.places.get(cell).map_or([usize::MAX; 2], |places| places.map(|place| place as usize));
        if routed < now {
            let onward = self.shown.get(routed + 1).and_then(|&next| self.maze.map().direction(cell, next));
            let step = onward.map(|dir| SPRITES.step.in_color(palette::YELLOW).frame(dir as usize));
            return CellLook { ground: Some(palette::dim(palette::YELLOW, 30)), ..step.into() };
        }
        if explored >= now {
            return MazeView::marker(tile).filter(|_| tile == Tile::Ice).into();
        }
        let is_glowing = now - explored <= GLOW_FRAMES * self.cells_a_frame;
        let ground = palette::dim(palette::PINK, if is_glowing { 85 } else { 22 });
        CellLook { ground: Some(ground), ..Some(SPRITES.trail.in_color(palette::PINK)).into() }
    }
}

impl Timeline for SearchTimeline {
    fn last(&self) -> u64 {
        self.shown.len().div_ceil(self.cells_a_frame) as u64
    }

    fn position(&self) -> u64 {
        self.frame
    }

    fn seek(&mut self, position: u64) {
        self.frame = position;
    }

    fn frame_length(&self) -> Duration {
        Duration::from_millis(30)
    }

    fn scene(&self, _: Moment) -> Scene<'_> {
        let mut scene = Scene::new(&self.maze, Walls::Thin, |cell| self.cell_look(cell));
        // Breadth first jumps all over its front, and a camera that followed would only flicker.
        let is_followed = self.method != Some(Method::Bfs) || self.count_shown() > self.explored;
        scene.focus =
            self.shown[..self.count_shown()].last().copied().filter(|_| is_followed).unwrap_or(self.ends[0]);
        (scene.beacon, scene.wants_minimap) = (Some(self.ends[1]), true);
        let ends = [Tile::Player, Tile::Exit].into_iter().zip(self.ends);
        scene.actors.extend(ends.filter_map(|(tile, cell)| Some(MazeView::marker(tile)?.at(cell))));
        scene
    }

    fn stats(&self) -> Vec<Stat> {
        let route = match self.moves {
            _ if self.count_shown() < self.explored => "...".to_owned(),
            None => "no path".to_owned(),
            Some(moves) => format!("{} moves", with_commas(moves as u64)),
        };
        vec![
            Stat::new(
                "SEARCH",
                match self.method {
                    Some(Method::Bfs) => "breadth first",
                    Some(Method::Astar) => "A*",
                    None => "puzzle solver",
                },
            ),
            Stat::new("EXPLORED", with_commas(self.count_shown().min(self.explored) as u64)),
            Stat::new("ROUTE", route),
        ]
    }
}
