//! A maze as a PNG picture.

use ::png::{BitDepth, ColorType, Encoder, EncodingError};

use super::pixels::{CELL_KEY, MAX_PIXELS};
use crate::{Grid, Maze, Pos, Terrain, Tile};

/// The longer side that a picture should have, in pixels.
const SIDE: i32 = 1200;
const LARGEST_CELL: i32 = 32;

/// Each is an index into [`PALETTE`]. Only a wall is dark and without hue, so that the picture reads back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Paint {
    Floor,
    Wall,
    Start,
    Exit,
    Solution,
    Dot,
    Ghost,
    Other,
}

const PALETTE: [[u8; 3]; 8] = [
    [255, 255, 255],
    [24, 24, 24],
    [22, 163, 74],
    [220, 38, 38],
    [59, 130, 246],
    [176, 176, 176],
    [168, 85, 247],
    [245, 190, 60],
];

/// The maze as a PNG picture: dark walls, a green start and a red exit, with `solution` drawn as a blue line.
///
/// [`read`](crate::format::read) gives the same walls back.
#[must_use]
pub fn to_png(maze: &Maze, solution: Option<&[Pos]>) -> Vec<u8> {
    let (columns, rows) = (maze.width() + 2, maze.height() + 2);
    let fits = |side: &i32| (columns * side) as u64 * (rows * side) as u64 <= MAX_PIXELS;
    let side = (1..=(SIDE / columns.max(rows)).clamp(4, LARGEST_CELL)).rev().find(fits).unwrap_or(1);
    let mut canvas = Grid::new(columns * side, rows * side, Paint::Floor as u8);
    // A square in the middle of each of two cells, and all between them.
    let mut fill = |from: Pos, to: Pos, percent: i32, paint: Paint| {
        let inset = (side * (100 - percent) / 200).min((side - 1) / 2);
        let span = |a: i32, b: i32| (a.min(b) + 1) * side + inset..(a.max(b) + 2) * side - inset;
        for y in span(from.y, to.y) {
            span(from.x, to.x).for_each(|x| canvas[Pos::new(x, y)] = paint as u8);
        }
    };
    let steps = solution
        .unwrap_or_default()
        .windows(2)
        .filter(|step| step.iter().all(|&cell| maze.map().is_open(cell)));
    // The line breaks off where the route goes through a tunnel or a portal.
    steps
        .filter(|step| step[0].manhattan(step[1]) == 1)
        .for_each(|step| fill(step[0], step[1], 35, Paint::Solution));
    for (cell, tile) in maze.tiles().iter() {
        let (percent, paint) = match tile {
            Tile::Floor => continue,
            Tile::Wall => (100, Paint::Wall),
            Tile::Player => (75, Paint::Start),
            Tile::Exit => (75, Paint::Exit),
            Tile::Ghost => (65, Paint::Ghost),
            Tile::Dot => (20, Paint::Dot),
            _ if tile.terrain() == Terrain::Door => (100, Paint::Dot),
            _ => (50, Paint::Other),
        };
        fill(cell, cell, percent, paint);
    }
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
