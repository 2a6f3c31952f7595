//! A maze as a PNG picture.

use ::png::{BitDepth, ColorType, Encoder, EncodingError};

use super::markers::{self, PALETTE, Paint};
use super::pixels::{CELL_KEY, MAX_PIXELS};
use crate::{Grid, Maze, Pos, Tile};

/// The longer side that a picture should have, in pixels.
const SIDE: i32 = 1200;
const LARGEST_CELL: i32 = 32;

/// The maze as a PNG picture: dark walls, a green start, a red exit and a shape for each piece, with `solution` drawn as a blue line.
///
/// [`read`](crate::format::read) gives the same walls back.
#[must_use]
pub fn to_png(maze: &Maze, solution: Option<&[Pos]>) -> Vec<u8> {
    let (columns, rows) = (maze.width() + 2, maze.height() + 2);
    let fits = |side: &i32| (columns * side) as u64 * (rows * side) as u64 <= MAX_PIXELS;
    // The shapes of a puzzle's pieces need more pixels than a wall does.
    let least = if maze.is_puzzle() { markers::SIDE } else { 4 };
    let side = (1..=(SIDE / columns.max(rows)).clamp(least, LARGEST_CELL)).rev().find(fits).unwrap_or(1);
    let mut canvas = Grid::new(columns * side, rows * side, Paint::Floor as u8);
    let draw = |canvas: &mut Grid<u8>, tile: Tile| {
        let shape = Grid::from_fn(side, side, |pixel| markers::paint_at(tile, pixel, side));
        let pixels: Vec<_> = shape.iter().filter_map(|(pixel, paint)| Some((pixel, (*paint)?))).collect();
        for cell in maze.find(tile).filter(|_| !pixels.is_empty()) {
            for &(Pos { x, y }, paint) in &pixels {
                canvas[Pos::new((cell.x + 1) * side + x, (cell.y + 1) * side + y)] = paint as u8;
            }
        }
    };
    draw(&mut canvas, Tile::Ice);
    // The line breaks off where the route goes through a tunnel or a portal.
    let is_drawn =
        |step: &&[Pos]| step[0].manhattan(step[1]) == 1 && step.iter().all(|&at| maze.map().is_open(at));
    for step in solution.unwrap_or_default().windows(2).filter(is_drawn) {
        let inset = markers::inset(side, 35);
        let span = |a: i32, b: i32| (a.min(b) + 1) * side + inset..(a.max(b) + 2) * side - inset;
        for y in span(step[0].y, step[1].y) {
            span(step[0].x, step[1].x).for_each(|x| canvas[Pos::new(x, y)] = Paint::Solution as u8);
        }
    }
    maze.kinds().filter(|&tile| tile != Tile::Ice).for_each(|tile| draw(&mut canvas, tile));
    encode(&canvas, side).expect("the picture is whole, and a vector takes any bytes")
}

fn encode(canvas: &Grid<u8>, side: i32) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(PALETTE.as_flattened());
    encoder
        .add_text_chunk(CELL_KEY.to_owned(), format!("{side} of {}x{}", canvas.width(), canvas.height()))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.cells())?;
    writer.finish()?;
    Ok(file)
}
