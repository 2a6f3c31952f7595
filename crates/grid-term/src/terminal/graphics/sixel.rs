//! Sixel: the rectangles that changed, each as an image of whole cells.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use grid_play::draw::frame::{Bounds, Frame};
use ratatui::layout::{Rect, Size};

use super::bitmap::{Bitmap, colors_by_use};
use super::palette::Palette;

/// xterm drops a wider or taller image.
const LONGEST_SIDE: i32 = 1000;
const MOST_COLORS: usize = 256;
/// Each colour costs bytes in each band that has it. Beyond this, dots turn square.
pub(super) const TOLERANCE: u32 = 24;
/// How many unchanged cells may be sent to make one image of two, and how many images are tried for that.
const SPARE_CELLS: u32 = 2;
const NEIGHBORS: usize = 16;
/// The rows of pixels that one character stands for.
const BAND: usize = 6;

#[derive(Debug)]
pub(super) struct Sixel {
    canvas: Bitmap,
}

impl Sixel {
    pub(super) fn new(cell: Size) -> Self {
        Self { canvas: Bitmap::new(cell, Palette::new(TOLERANCE)) }
    }

    /// After this, the next frame is sent whole.
    pub(super) fn forget(&mut self) {
        self.canvas.forget();
    }

    pub(super) fn paint(&mut self, frame: &Frame, is_still: bool, out: &mut Vec<u8>) -> io::Result<()> {
        let changes = self.canvas.draw(frame);
        // xterm remembers only its last few images, and a paused game may well be covered by another window.
        let areas =
            if is_still && changes.is_reshaped { self.canvas.areas() } else { self.joined(changes.areas) };
        areas.into_iter().try_for_each(|area| self.send(area, out))
    }

    /// An image must name its colours anew, which costs more than a cell or two that have not changed.
    fn joined(&self, areas: Vec<Rect>) -> Vec<Rect> {
        let mut joined: Vec<Rect> = Vec::new();
        for area in areas {
            let is_worth_it = |other: &&mut Rect| {
                let both = other.union(area);
                both.area() <= other.area() + area.area() + SPARE_CELLS && self.canvas.is_picture(both)
            };
            match joined.iter_mut().rev().take(NEIGHBORS).find(is_worth_it) {
                Some(other) => *other = other.union(area),
                None => joined.push(area),
            }
        }
        joined
    }

    fn send(&self, area: Rect, out: &mut Vec<u8>) -> io::Result<()> {
        let bounds = Bounds::of_cells(area, self.canvas.cell);
        let (is_too_wide, is_too_tall) = (bounds.width() > LONGEST_SIDE, bounds.height() > LONGEST_SIDE);
        if !is_too_wide && !is_too_tall {
            let colors = colors_by_use(self.canvas.rows(bounds));
            if colors.len() <= MOST_COLORS || area.area() == 1 {
                queue!(out, MoveTo(area.x, area.y))?;
                return self.encode(bounds, &colors[..colors.len().min(MOST_COLORS)], out);
            }
        }
        let (width, height) = (area.width / 2, area.height / 2);
        let halves = if is_too_wide || height == 0 {
            [Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area }]
        } else {
            [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
        };
        halves.into_iter().try_for_each(|half| self.send(half, out))
    }

    /// A pixel that has none of `colors` gets the first.
    fn encode(&self, bounds: Bounds, colors: &[u16], out: &mut Vec<u8>) -> io::Result<()> {
        let width = bounds.width() as usize;
        write!(out, "\x1bP0;1;0q\"1;1;{width};{}", bounds.height())?;
        let mut registers = vec![0; colors.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        // Few terminals remember colours from one image to the next.
        for (register, &color) in colors.iter().enumerate() {
            registers[usize::from(color)] = register;
            let [r, g, b] = self.canvas.palette.color(color).map(|part| (u32::from(part) * 100 + 127) / 255);
            write!(out, "#{register};2;{r};{g};{b}")?;
        }
        let rows: Vec<&[u16]> = self.canvas.rows(bounds).collect();
        let mut layers = vec![Vec::new(); colors.len()];
        for (index, band) in rows.chunks(BAND).enumerate() {
            for (bit, row) in band.iter().enumerate() {
                for (x, &color) in row.iter().enumerate() {
                    let layer = &mut layers[registers.get(usize::from(color)).copied().unwrap_or(0)];
                    if layer.is_empty() {
                        layer.resize(width, 0);
                    }
                    layer[x] |= 1 << bit;
                }
            }
            if index > 0 {
                out.push(b'-');
            }
            write_band(&layers, width, out);
            layers.iter_mut().for_each(Vec::clear);
        }
        out.write_all(b"\x1b\\")
    }
}

/// `layers` has, for each register that the band uses, the bits that it sets in each column.
///
/// A layer may also set what a later one paints over, which makes for longer runs.
fn write_band(layers: &[Vec<u8>], width: usize, out: &mut Vec<u8>) {
    let mut unpainted = vec![0; width];
    let mut waiting = Vec::new();
    for (register, layer) in layers.iter().enumerate() {
        let is_set = |&bits: &u8| bits != 0;
        if let Some((first, last)) = layer.iter().position(is_set).zip(layer.iter().rposition(is_set)) {
            unpainted.iter_mut().zip(layer).for_each(|(all, bits)| *all |= bits);
            waiting.push((register, first, last));
        }
    }
    let mut x = 0;
    while !waiting.is_empty() {
        // A layer that lies to the right can follow with no return to the left edge.
        let ahead = (0..waiting.len()).filter(|&index| x > 0 && waiting[index].1 >= x);
        let next = ahead.min_by_key(|&index| waiting[index].1).unwrap_or_else(|| {
            out.extend((std::mem::take(&mut x) > 0).then_some(b'$'));
            0
        });
        let (register, _, last) = waiting.remove(next);
        let layer = &layers[register];
        out.push(b'#');
        write_number(register, out);
        while x <= last {
            let (start, mut needed, mut allowed) = (x, 0, u8::MAX);
            while x <= last && (needed | layer[x]) & !(allowed & unpainted[x]) == 0 {
                (needed, allowed, x) = (needed | layer[x], allowed & unpainted[x], x + 1);
            }
            write_run(b'?' + needed, x - start, out);
        }
        unpainted.iter_mut().zip(layer).for_each(|(all, bits)| *all &= !bits);
    }
}

fn write_run(sixel: u8, length: usize, out: &mut Vec<u8>) {
    if length > 3 {
        out.push(b'!');
        write_number(length, out);
        out.push(sixel);
    } else {
        out.extend(std::iter::repeat_n(sixel, length));
    }
}

/// Several times as fast as `write!`, and most of an image is numbers.
fn write_number(number: usize, out: &mut Vec<u8>) {
    if number >= 10 {
        write_number(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}
