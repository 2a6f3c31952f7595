//! From a PNG file to dark and light pixels.

use std::io::Cursor;

use ::png::{Decoder, DecodingError, Transformations};

use crate::{Grid, Problem, text};

/// Twice the largest maze at one pixel a cell.
pub(super) const MAX_PIXELS: u64 = 1 << 25;
const MAX_SIDE: u32 = 1 << 15;
/// A picture of ours says how many pixels wide a cell is, because a maze need not have an outer wall to measure.
pub(super) const CELL_KEY: &str = "Maze cell";
/// Below this brightness a pixel is dark. A thin line that falls between two pixels leaves both half grey.
const DARK: i32 = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Light,
    Dark,
    Green,
    Red,
}

pub(super) struct Pixels {
    pub inks: Grid<Ink>,
    pub stated_cell: Option<i32>,
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self, Problem> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if u64::from(width) * u64::from(height) > MAX_PIXELS || width.max(height) > MAX_SIDE {
            return Err(Problem::error(format!("the picture is too large: {width} x {height} pixels"))
                .with_help(format!(
                    "the limit is {MAX_PIXELS} pixels, and {MAX_SIDE} a side: scale it down"
                )));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let (width, height, channels) = (frame.width as i32, frame.height as i32, frame.color_type.samples());
        let colors = || samples[..frame.buffer_size()].chunks_exact(channels).map(on_white);

        let stated = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == CELL_KEY);
        let stated_cell = stated.and_then(|chunk| {
            // An editor that resizes the picture may keep the text.
            let (cell, size) = chunk.text.split_once(" of ")?;
            cell.parse().ok().filter(|&cell| {
                size == format!("{width}x{height}") && cell > 0 && cell <= width.min(height) / 3
            })
        });
        let wall = if stated_cell.is_some() { [0; 3] } else { wall_color(colors()) };
        let mut inks = colors().map(|color| ink(color, wall));
        let inks = Grid::from_fn(width, height, |_| inks.next().unwrap_or(Ink::Light));
        Ok(Self { inks, stated_cell })
    }
}

fn damaged(error: DecodingError) -> Problem {
    Problem::error(format!("this PNG picture is damaged: {}", text::plain(&error.to_string(), 100)))
        .with_help("get the whole file again, or save it anew")
}

#[inline]
fn on_white(samples: &[u8]) -> [i32; 3] {
    let (color, alpha) = match *samples {
        [grey] => return [grey.into(); 3],
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => ([samples[0], samples[1], samples[2]], 255),
    };
    color.map(|part| 255 - (255 - i32::from(part)) * i32::from(alpha) / 255)
}

const fn brightness([red, green, blue]: [i32; 3]) -> i32 {
    (red * 3 + green * 6 + blue) / 10
}

/// The commonest dark colour, roughly. Black wins over a thick line of colour, which is a solution.
fn wall_color(colors: impl Iterator<Item = [i32; 3]>) -> [i32; 3] {
    let mut counts = [0_usize; 512];
    for [red, green, blue] in colors.filter(|&color| brightness(color) < DARK) {
        counts[(red / 32 * 64 + green / 32 * 8 + blue / 32) as usize] += 1;
    }
    let color = |index: i32| [index / 64, index / 8 % 8, index % 8].map(|part| part * 32 + 16);
    let weight =
        |index: i32| counts[index as usize] * if color(index).iter().all(|&part| part < 64) { 20 } else { 1 };
    color((0..512).rev().max_by_key(|&index| weight(index)).unwrap_or(0))
}

/// A dark pixel of another hue than the walls is a marker or a solution, and lies on the floor.
#[inline]
fn ink(color @ [red, green, blue]: [i32; 3], wall: [i32; 3]) -> Ink {
    let hue = |[red, green, blue]: [i32; 3]| [red - green, blue - green];
    let is_like_wall = hue(color).iter().zip(hue(wall)).all(|(ours, walls)| (ours - walls).abs() < 72);
    match () {
        () if brightness(color) < DARK && is_like_wall => Ink::Dark,
        () if green > red.max(blue) + 60 => Ink::Green,
        () if red > green.max(blue) + 100 => Ink::Red,
        () => Ink::Light,
    }
}
