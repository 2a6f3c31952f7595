//! A start and an exit for an import that has none.

use super::places::Places;
use super::regions::largest_region;
use super::{Format, gaps};
use crate::path::{Distances, Reach};
use crate::{Grid, Maze, Pos, Tile};

const IN_GAP: &str = ", a gap in the outer wall";

/// What a reader knows of a file beyond its tiles.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Hints {
    /// A start that the file does not mark.
    pub conventional_start: Option<Pos>,
    /// Whether the picture has dots in place of any floor, and nothing else of Pac-Man's.
    pub has_dots_for_floor: bool,
}

/// The maze with its markers, and a note for each that was picked. An exit goes only on bare floor.
pub(super) fn add_missing(
    maze: &Maze,
    needs_exit: bool,
    hints: Hints,
    format: Format,
    places: &Places,
) -> (Maze, Vec<String>) {
    let mut picking = Picking { maze: maze.clone(), notes: Vec::new() };
    let convention = hints.conventional_start;
    let lacks_exit = |maze: &Maze| needs_exit && maze.goals().next().is_none();
    if lacks_exit(maze) && format == Format::Bare && (maze.count(Tile::Dot) == 0 || hints.has_dots_for_floor)
    {
        picking.use_letter_for_exit();
    }
    // The formats of benchmarks and of other games have open edges for reasons of their own.
    let is_open_plan =
        matches!(format, Format::MovingAi | Format::Berkeley | Format::Pacman4Console | Format::Nsnake);
    let gaps =
        if needs_exit && !is_open_plan { gaps::in_outer_wall(&picking.maze, places) } else { Vec::new() };
    let missing_ends = 1 + usize::from(maze.start().is_none());
    if hints.has_dots_for_floor && lacks_exit(&picking.maze) && gaps.len() == missing_ends {
        picking.use_dots_for_floor();
    }
    let is_bare = |maze: &Maze, cell| maze.tile(cell) == Tile::Floor;
    match (&gaps[..], maze.start().is_none(), lacks_exit(&picking.maze)) {
        (&[start, exit], lacks_start, true)
            if (lacks_start || convention.is_some()) && is_bare(&picking.maze, exit) =>
        {
            convention.into_iter().for_each(|cell| picking.put(cell, Tile::Floor));
            picking.pick(start, Tile::Player, IN_GAP);
            picking.pick(exit, Tile::Exit, IN_GAP);
        }
        (gaps, lacks_start, lacks_exit) => {
            convention.into_iter().for_each(|cell| picking.pick(cell, Tile::Player, ""));
            match *gaps {
                [start] if lacks_start => picking.pick(start, Tile::Player, IN_GAP),
                [exit] if lacks_exit && is_bare(&picking.maze, exit) => {
                    picking.pick(exit, Tile::Exit, IN_GAP)
                }
                _ => {}
            }
        }
    }
    if picking.maze.start().is_none() {
        let start = pick_start(&picking.maze, needs_exit);
        start.into_iter().for_each(|start| picking.pick(start, Tile::Player, ""));
    }
    if lacks_exit(&picking.maze) {
        let maze = &picking.maze;
        let exit = Reach::new(maze.map(), maze.start()).reached().rfind(|&cell| is_bare(maze, cell));
        exit.into_iter().for_each(|exit| picking.pick(exit, Tile::Exit, ""));
    }
    (picking.maze, picking.notes)
}

struct Picking {
    maze: Maze,
    notes: Vec<String>,
}

impl Picking {
    fn put(&mut self, cell: Pos, tile: Tile) {
        let mut tiles = self.maze.tiles().clone();
        tiles[cell] = tile;
        self.redraw(tiles);
    }

    fn redraw(&mut self, tiles: Grid<Tile>) {
        self.maze =
            Maze::new(tiles, self.maze.settings().clone()).expect("it is no larger, and has no more ghosts");
    }

    fn pick(&mut self, cell: Pos, tile: Tile, why: &str) {
        self.put(cell, tile);
        let what = if tile == Tile::Player { "start" } else { "exit" };
        self.notes.push(format!("the file has no {what}: using {cell}{why}"));
    }

    fn use_dots_for_floor(&mut self) {
        let maze = &self.maze;
        let tile = |cell| Some(maze.tile(cell)).filter(|&tile| tile != Tile::Dot).unwrap_or(Tile::Floor);
        self.redraw(Grid::from_fn(maze.width(), maze.height(), tile));
        self.notes.push("`.` was read as floor, since the picture has no other".to_owned());
    }

    /// In a picture with nothing of Pac-Man's, a lone `G` is a goal and a lone `F` a finish.
    fn use_letter_for_exit(&mut self) {
        let count = |tile| self.maze.count(tile);
        let (tile, why) =
            match (count(Tile::Ghost), count(Tile::Fruit), count(Tile::Pellet) + count(Tile::Door)) {
                (1, 0, 0) => (Tile::Ghost, ", its lone ghost or goal"),
                (0, 1, 0) => (Tile::Fruit, ", its lone fruit or finish"),
                _ => return,
            };
        let cell = self.maze.find(tile).next();
        cell.into_iter().for_each(|cell| self.pick(cell, Tile::Exit, why));
    }
}

/// As far as can be from a goal that is needed. Otherwise in the largest region, far from any ghost.
fn pick_start(maze: &Maze, needs_exit: bool) -> Option<Pos> {
    let mut field = Distances::unflooded(maze.map());
    if needs_exit {
        field.retarget(maze.goals());
        if let Some(start) = best_cell(maze, field.reached().skip(maze.goals().count()).rev()) {
            return Some(start);
        }
    }
    let (corner, _) = largest_region(maze.map())?;
    field.retarget([corner]);
    let ghosts: Vec<Pos> = maze.find(Tile::Ghost).filter(|&ghost| field.get(ghost).is_some()).collect();
    if ghosts.is_empty() {
        return best_cell(maze, field.reached());
    }
    field.retarget(ghosts);
    best_cell(maze, field.reached().rev())
}

/// The first of `cells` that is empty or, failing that, holds a dot.
fn best_cell(maze: &Maze, cells: impl Iterator<Item = Pos>) -> Option<Pos> {
    cells.filter(|&cell| is_plain(maze, cell)).min_by_key(|&cell| maze.tile(cell) != Tile::Floor)
}

fn is_plain(maze: &Maze, cell: Pos) -> bool {
    matches!(maze.tile(cell), Tile::Floor | Tile::Dot)
}
