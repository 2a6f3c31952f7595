//! The kitty graphics protocol: the ground in tiles, and actors placed over it.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use grid_play::draw::frame::{Bounds, Frame, Image};
use ratatui::layout::{Position, Rect, Size};

use super::marks::{Marks, cells_under, rectangles};

/// Ends an upload that was cut short, and takes every image off the screen.
pub(super) const REMOVE_ALL: &str = "\x1b_Gm=0,q=2\x1b\\\x1b_Ga=d,d=A,q=2\x1b\\";

/// The cells of a tile. In a window that would have too many, tiles are a multiple of this.
const TILE: Size = Size::new(4, 2);
const MOST_TILES: usize = 900;

/// The terminal holds no more images of actors, or pixels in them, unless a single frame needs more.
pub(super) const MOST_SPRITES: usize = 400;
const MOST_SPRITE_PIXELS: usize = 8_000_000;

/// The bytes that make the longest chunk allowed, 4096 in base 64.
const CHUNK: usize = 3072;

/// The image of an actor, held by the terminal.
#[derive(Debug)]
struct Sprite {
    image: u64,
    pixels: usize,
    last_frame: u64,
}

/// A sprite, or a part of one, on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Placement {
    id: usize,
    image: u64,
    shown: Bounds,
    /// Where in the image the part starts, unless it is the whole.
    crop: Option<(i32, i32)>,
}

#[derive(Debug)]
pub(super) struct Kitty {
    cell: Size,
    ground: Marks,
    /// Their ids follow those of the tiles, in this order.
    sprites: Vec<Option<Sprite>>,
    /// From back to front.
    placements: Vec<Placement>,
    frame_number: u64,
    zlib: ZlibEncoder<Vec<u8>>,
}

const fn sprite_id(slot: usize) -> usize {
    MOST_TILES + 1 + slot
}

/// The tiles of `window`, each with its id.
fn tiles(window: Rect) -> impl Iterator<Item = (usize, Rect)> {
    let mut tile = TILE;
    while usize::from(window.width.div_ceil(tile.width)) * usize::from(window.height.div_ceil(tile.height))
        > MOST_TILES
    {
        tile = Size::new(tile.width + TILE.width, tile.height + TILE.height);
    }
    let row = move |y| (0..window.width).step_by(tile.width.into()).map(move |x| Position::new(x, y));
    let corners = (0..window.height).step_by(tile.height.into()).flat_map(row);
    (1..).zip(corners.map(move |corner| Rect::from((corner, tile)).intersection(window)))
}

fn free(id: usize, out: &mut Vec<u8>) {
    out.extend(format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\").bytes());
}

impl Kitty {
    pub(super) fn new(cell: Size) -> Self {
        Self {
            cell,
            ground: Marks::default(),
            sprites: Vec::new(),
            placements: Vec::new(),
            frame_number: 0,
            zlib: ZlibEncoder::new(Vec::new(), Compression::new(4)),
        }
    }

    /// Frees all that the terminal holds. The next frame is sent whole.
    pub(super) fn clear(&mut self, out: &mut Vec<u8>) {
        out.extend(b"\x1b_Ga=d,d=A,q=2\x1b\\");
        // That leaves the images which are not on the screen.
        for (slot, _) in self.sprites.drain(..).enumerate().filter(|(_, sprite)| sprite.is_some()) {
            free(sprite_id(slot), out);
        }
        (self.ground, self.placements) = Default::default();
    }

    pub(super) fn paint(&mut self, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        self.frame_number += 1;
        let before = std::mem::replace(&mut self.ground, Marks::of(frame, self.cell, &frame.picture.ground));
        for (id, tile) in tiles(frame.area) {
            if tile.positions().any(|at| before.at(at) != self.ground.at(at)) {
                self.send_tile(id, tile, frame, out)?;
            }
        }
        self.place_actors(frame, out)
    }

    fn send_tile(&mut self, id: usize, tile: Rect, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        let parts = rectangles(tile, |at| self.ground.is_picture(at));
        let Some(cells) = parts.iter().copied().reduce(Rect::union) else {
            free(id, out);
            return Ok(());
        };
        let bounds = Bounds::of_cells(cells, self.cell);
        let (pixels, width, height) = (frame.picture.render(bounds, false), bounds.width(), bounds.height());
        queue!(out, MoveTo(cells.x, cells.y))?;
        let keys = |bits: u8| format!("a=T,i={id},p=1,f={bits},s={width},v={height},z=1,C=1");
        if parts.len() == 1 {
            return self.upload(&keys(24), pixels.as_flattened(), out);
        }
        // Text shows through clear pixels. Putting the image behind the text is broken in some versions.
        let clear_under_text = |(index, [r, g, b]): (i32, [u8; 3])| {
            let (x, y) =
                ((index % width) as u16 / self.cell.width, (index / width) as u16 / self.cell.height);
            if self.ground.is_picture(Position::new(cells.x + x, cells.y + y)) {
                [r, g, b, 255]
            } else {
                [0; 4]
            }
        };
        let pixels: Vec<[u8; 4]> = (0..).zip(pixels).map(clear_under_text).collect();
        self.upload(&keys(32), pixels.as_flattened(), out)
    }

    fn place_actors(&mut self, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        let mut placements = Vec::new();
        for actor in &frame.picture.actors {
            let image = &actor.image;
            let cells = cells_under(actor.bounds, self.cell, frame.area);
            for part in rectangles(cells, |at| self.ground.is_picture(at)) {
                let Some(shown) = actor.bounds.overlap(Bounds::of_cells(part, self.cell)) else { continue };
                let is_whole = (shown.width(), shown.height()) == (image.width, image.height);
                let crop = (!is_whole).then_some((shown.left - actor.x, shown.top - actor.y));
                placements.push(Placement { id: self.hold(image, out)?, image: image.id, shown, crop });
            }
        }
        for (index, new) in placements.iter().enumerate() {
            if self.placements.get(index) != Some(new) {
                self.place(index + 1, new, out)?;
            }
        }
        // A placement replaces only one of the same image.
        for (index, old) in self.placements.iter().enumerate() {
            if placements.get(index).is_none_or(|new| new.id != old.id) {
                write!(out, "\x1b_Ga=d,d=i,i={},p={},q=2\x1b\\", old.id, index + 1)?;
            }
        }
        self.placements = placements;
        self.free_oldest_sprites(out);
        Ok(())
    }

    fn place(&self, number: usize, placement: &Placement, out: &mut Vec<u8>) -> io::Result<()> {
        let Placement { id, shown, crop, .. } = *placement;
        let (width, height) = (i32::from(self.cell.width), i32::from(self.cell.height));
        queue!(out, MoveTo((shown.left / width) as u16, (shown.top / height) as u16))?;
        write!(out, "\x1b_Ga=p,i={id},p={number},X={},Y={}", shown.left % width, shown.top % height)?;
        if let Some((x, y)) = crop {
            write!(out, ",x={x},y={y},w={},h={}", shown.width(), shown.height())?;
        }
        write!(out, ",z={},C=1,q=2\x1b\\", number + 1)
    }

    /// The id under which the terminal has `image`, which is sent if need be.
    fn hold(&mut self, image: &Image, out: &mut Vec<u8>) -> io::Result<usize> {
        let is_it = |sprite: &Option<Sprite>| sprite.as_ref().is_some_and(|sprite| sprite.image == image.id);
        let held = self.sprites.iter().position(is_it);
        let slot = held.or_else(|| self.sprites.iter().position(Option::is_none)).unwrap_or_else(|| {
            self.sprites.push(None);
            self.sprites.len() - 1
        });
        let id = sprite_id(slot);
        if held.is_none() {
            let keys = format!("a=t,i={id},f=32,s={},v={}", image.width, image.height);
            self.upload(&keys, image.pixels.as_flattened(), out)?;
        }
        let (pixels, last_frame) = (image.pixels.len(), self.frame_number);
        self.sprites[slot] = Some(Sprite { image: image.id, pixels, last_frame });
        Ok(id)
    }

    fn free_oldest_sprites(&mut self, out: &mut Vec<u8>) {
        loop {
            let held = || self.sprites.iter().enumerate().filter_map(|(slot, it)| Some((slot, it.as_ref()?)));
            let pixels: usize = held().map(|(_, sprite)| sprite.pixels).sum();
            let is_over = held().count() > MOST_SPRITES || pixels > MOST_SPRITE_PIXELS;
            let unused = held().filter(|(_, sprite)| is_over && sprite.last_frame < self.frame_number);
            let Some((slot, _)) = unused.min_by_key(|(_, sprite)| sprite.last_frame) else { return };
            self.sprites[slot] = None;
            free(sprite_id(slot), out);
        }
    }

    /// `q=2` is on every command, because a reply would arrive among the keys.
    fn upload(&mut self, keys: &str, pixels: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
        self.zlib.write_all(pixels)?;
        let packed = self.zlib.reset(Vec::new())?;
        let last = packed.len().div_ceil(CHUNK) - 1;
        for (index, chunk) in packed.chunks(CHUNK).enumerate() {
            out.extend(b"\x1b_G");
            if index == 0 {
                write!(out, "{keys},o=z,")?;
            }
            write!(out, "m={},q=2;{}\x1b\\", u8::from(index < last), BASE64.encode(chunk))?;
        }
        Ok(())
    }
}
