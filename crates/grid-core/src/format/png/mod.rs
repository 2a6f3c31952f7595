//! Mazes as PNG pictures, with dark walls on a light ground.

mod area;
mod grid;
mod markers;
mod pixels;
mod write;

pub use write::to_png;

use super::document::Draft;
use super::places::Places;
use super::regions::largest_region;
use super::{Document, Format};
use crate::{Grid, Maze, Pos, Problem, Problems, Settings, Tile};
use pixels::{Ink, Pixels};

pub(super) fn read(bytes: &[u8]) -> Result<Document, Problems> {
    let pixels = Pixels::decode(bytes)?;
    let blocks = match pixels.stated_cell {
        Some(side) => grid::framed(&pixels.inks, side),
        None => grid::find(&pixels.inks).map_err(no_maze)?,
    };
    crate::grid::check_size(blocks.width().into(), blocks.height().into())?;
    let tile = |cell| if blocks[cell] == Ink::Dark { Tile::Wall } else { Tile::Floor };
    let mut draft = Draft::new(Grid::from_fn(blocks.width(), blocks.height(), tile), Places::default());
    if pixels.stated_cell.is_none() {
        is_maze(&Maze::new(draft.tiles.clone(), Settings::new().with("wrap", false)?)?).map_err(no_maze)?;
    }
    for (ink, tile, told) in [
        (Ink::Green, Tile::Player, "green cell is the start"),
        (Ink::Red, Tile::Exit, "red cell is the exit"),
    ] {
        let cells: Vec<Pos> =
            blocks.iter().filter(|(_, found)| **found == ink).map(|(cell, _)| cell).take(2).collect();
        if let [cell] = cells[..] {
            draft.tiles[cell] = tile;
            draft.notes.push(format!("the {told}: {cell}"));
        }
    }
    draft.import(Format::Png)
}

/// Any picture is some grid of pixels. A maze has an outer wall, and corridors that hang together.
fn is_maze(maze: &Maze) -> Result<(), &'static str> {
    let is_edge =
        |cell: &Pos| cell.x == 0 || cell.y == 0 || cell.x == maze.width() - 1 || cell.y == maze.height() - 1;
    let edge = || maze.map().positions().filter(is_edge);
    let walled = edge().filter(|&cell| maze.tile(cell) == Tile::Wall).count() * 100 / edge().count();
    let (floor, joined) = (maze.count(Tile::Floor), largest_region(maze.map()).map_or(0, |(_, size)| size));
    let is_open_field = walled >= 35 && joined * 10 >= floor * 9 && maze.width().min(maze.height()) >= 7;
    match () {
        () if joined < 3 => Err("it has no corridors"),
        () if walled < 70 && !is_open_field => Err("it has no outer wall"),
        () if joined * 3 < floor => Err("its light parts do not join up into corridors"),
        () => Ok(()),
    }
}

fn no_maze(cause: &str) -> Problem {
    Problem::error(format!("this picture is not a maze: {cause}")).with_help(
        "use a clean picture of the maze alone: straight dark walls on a light ground, on a square grid",
    )
}
