//! The kitty graphics protocol: the ground in tiles, and actors placed over it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use grid_play::draw::frame::{Bounds, Frame};
use ratatui::layout::{Position, Rect, Size};

use super::marks::{Marks, cells_under, fold, rectangles};

/// Ends an upload that was cut short, and takes every image off the screen.
pub(super) const REMOVE_ALL: &str = "\x1b_Gm=0,q=2\x1b\\\x1b_Ga=d,d=A,q=2\x1b\\";

/// The cells of a tile. In a window that would have too many, tiles are a multiple of this.
const TILE: Size = Size::new(4, 2);
const MOST_TILES: usize = 900;

/// Of images that are not on the screen, no more than so many are kept for another use, with so many pixels.
pub(super) const MOST_SPARE_IMAGES: usize = 400;
const MOST_SPARE_PIXELS: usize = 8_000_000;

/// The bytes that make the longest chunk allowed, 4096 in base 64.
const CHUNK: usize = 3072;

/// What an image shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    /// By a hash of its place and of what is drawn there. A tile that blinks is sent once in each state.
    Tile(u64),
    Sprite(u64),
}

/// An image that the terminal holds.
#[derive(Debug, Clone, Copy)]
struct Held {
    id: usize,
    pixels: usize,
    last_frame: u64,
}

/// An image, or a part of one, on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Placement {
    id: usize,
    shown: Bounds,
    /// Where in the image the part starts, unless it is the whole.
    crop: Option<(i32, i32)>,
}

#[derive(Debug)]
pub(super) struct Kitty {
    cell: Size,
    held: BTreeMap<Content, Held>,
    /// Of images that are no longer needed. They are overwritten, since freeing one makes kitty 0.26 free all that
    /// are not on the screen.
    free_ids: Vec<usize>,
    /// The image that each tile shows.
    tiles: Vec<Option<Placement>>,
    /// From back to front.
    actors: Vec<Option<Placement>>,
    frame_number: u64,
    zlib: ZlibEncoder<Vec<u8>>,
}

fn tiles(window: Rect) -> impl Iterator<Item = Rect> {
    let mut tile = TILE;
    while usize::from(window.width.div_ceil(tile.width)) * usize::from(window.height.div_ceil(tile.height))
        > MOST_TILES
    {
        tile = Size::new(tile.width + TILE.width, tile.height + TILE.height);
    }
    let row = move |y| (0..window.width).step_by(tile.width.into()).map(move |x| Position::new(x, y));
    let corners = (0..window.height).step_by(tile.height.into()).flat_map(row);
    corners.map(move |corner| Rect::from((corner, tile)).intersection(window))
}

impl Kitty {
    pub(super) fn new(cell: Size) -> Self {
        let (held, free_ids, tiles, actors) = Default::default();
        let zlib = ZlibEncoder::new(Vec::new(), Compression::new(4));
        Self { cell, held, free_ids, tiles, actors, frame_number: 0, zlib }
    }

    /// Frees all that the terminal holds. The next frame is sent whole.
    pub(super) fn clear(&mut self, out: &mut Vec<u8>) {
        out.extend(b"\x1b_Ga=d,d=A,q=2\x1b\\");
        // That leaves the images which are not on the screen.
        for id in self.spare().iter().map(|(_, held)| &held.id).chain(&self.free_ids) {
            out.extend(format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\").bytes());
        }
        (self.held, self.free_ids, self.tiles, self.actors) = Default::default();
    }

    pub(super) fn paint(&mut self, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        self.frame_number += 1;
        let marks = Marks::of(frame, self.cell, &frame.picture.ground);
        let tiles = tiles(frame.area).map(|tile| self.tile(tile, &marks, frame, out));
        let tiles = tiles.collect::<io::Result<Vec<_>>>()?;
        let actors = self.actors(&marks, frame, out)?;
        // Tiles never overlap or share an image, so they need only one layer.
        self.replace(&self.tiles, &tiles, |_| 1, out)?;
        self.replace(&self.actors, &actors, |index| index + 2, out)?;
        (self.tiles, self.actors) = (tiles, actors);
        self.forget_oldest();
        Ok(())
    }

    /// Sends the tile's image, unless the terminal has it.
    fn tile(
        &mut self,
        tile: Rect,
        marks: &Marks,
        frame: &Frame,
        out: &mut Vec<u8>,
    ) -> io::Result<Option<Placement>> {
        let in_picture = || tile.positions().filter(|&at| marks.is_picture(at));
        let Some(cells) = in_picture().map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union) else {
            return Ok(None);
        };
        let place = u64::from(tile.x) << 16 | u64::from(tile.y);
        let content = Content::Tile(tile.positions().map(|at| marks.at(at)).fold(fold(1, place), fold));
        let shown = Bounds::of_cells(cells, self.cell);
        let (id, is_new) = self.hold(content, (shown.width() * shown.height()) as usize);
        if is_new {
            let (pixels, size) = (frame.picture.render(shown, false), (shown.width(), shown.height()));
            if in_picture().count() == cells.area() as usize {
                self.upload(id, size, &pixels, out)?;
            } else {
                // Text shows through clear pixels. Putting the image behind the text is broken in some versions.
                let clear_under_text = |(index, [r, g, b]): (i32, [u8; 3])| {
                    let (x, y) = (
                        (index % size.0) as u16 / self.cell.width,
                        (index / size.0) as u16 / self.cell.height,
                    );
                    if marks.is_picture(Position::new(cells.x + x, cells.y + y)) {
                        [r, g, b, 255]
                    } else {
                        [0; 4]
                    }
                };
                let pixels: Vec<[u8; 4]> = (0..).zip(pixels).map(clear_under_text).collect();
                self.upload(id, size, &pixels, out)?;
            }
        }
        Ok(Some(Placement { id, shown, crop: None }))
    }

    /// The parts of actors that no text covers. It sends the images that the terminal lacks.
    fn actors(
        &mut self,
        marks: &Marks,
        frame: &Frame,
        out: &mut Vec<u8>,
    ) -> io::Result<Vec<Option<Placement>>> {
        let mut placements = Vec::new();
        for actor in &frame.picture.actors {
            let (image, cells) = (&actor.image, cells_under(actor.bounds, self.cell, frame.area));
            for part in rectangles(cells, |at| marks.is_picture(at)) {
                let Some(shown) = actor.bounds.overlap(Bounds::of_cells(part, self.cell)) else { continue };
                let (id, is_new) = self.hold(Content::Sprite(image.id), image.pixels.len());
                if is_new {
                    self.upload(id, (image.width, image.height), &image.pixels, out)?;
                }
                let is_whole = (shown.width(), shown.height()) == (image.width, image.height);
                let crop = (!is_whole).then_some((shown.left - actor.x, shown.top - actor.y));
                placements.push(Some(Placement { id, shown, crop }));
            }
        }
        Ok(placements)
    }

    /// `layer` gives, for an index in the lists, both the placement's id and its depth.
    fn replace(
        &self,
        old: &[Option<Placement>],
        new: &[Option<Placement>],
        layer: fn(usize) -> usize,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        for index in 0..old.len().max(new.len()) {
            let [old, new] = [old, new].map(|list| list.get(index).copied().flatten());
            if let Some(new) = new.filter(|_| new != old) {
                self.place(new, layer(index), out)?;
            }
            // A placement replaces only one of the same image.
            if let Some(old) = old.filter(|old| new.is_none_or(|new| new.id != old.id)) {
                write!(out, "\x1b_Ga=d,d=i,i={},p={},q=2\x1b\\", old.id, layer(index))?;
            }
        }
        Ok(())
    }

    fn place(
        &self,
        Placement { id, shown, crop }: Placement,
        layer: usize,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let (width, height) = (i32::from(self.cell.width), i32::from(self.cell.height));
        queue!(out, MoveTo((shown.left / width) as u16, (shown.top / height) as u16))?;
        write!(out, "\x1b_Ga=p,i={id},p={layer},z={layer}")?;
        for (key, offset) in [('X', shown.left % width), ('Y', shown.top % height)] {
            if offset > 0 {
                write!(out, ",{key}={offset}")?;
            }
        }
        if let Some((x, y)) = crop {
            write!(out, ",x={x},y={y},w={},h={}", shown.width(), shown.height())?;
        }
        write!(out, ",C=1,q=2\x1b\\")
    }

    /// The id of an image that this frame shows, and whether it has yet to be sent.
    fn hold(&mut self, content: Content, pixels: usize) -> (usize, bool) {
        let (last_frame, next_id) = (self.frame_number, self.held.len() + 1);
        let mut is_new = false;
        let held = self.held.entry(content).or_insert_with(|| {
            is_new = true;
            Held { id: self.free_ids.pop().unwrap_or(next_id), pixels, last_frame }
        });
        held.last_frame = last_frame;
        (held.id, is_new)
    }

    /// The images that are not on the screen.
    fn spare(&self) -> Vec<(Content, Held)> {
        let spare = self.held.iter().filter(|(_, held)| held.last_frame < self.frame_number);
        spare.map(|(&content, &held)| (content, held)).collect()
    }

    fn forget_oldest(&mut self) {
        let (mut spare, mut pixels) = (self.spare(), 0);
        spare.sort_unstable_by_key(|(_, held)| std::cmp::Reverse(held.last_frame));
        for (count, (content, held)) in spare.into_iter().enumerate() {
            pixels += held.pixels;
            if count >= MOST_SPARE_IMAGES || pixels > MOST_SPARE_PIXELS {
                self.held.remove(&content);
                self.free_ids.push(held.id);
            }
        }
    }

    /// `q=2` is on every command, because a reply would arrive among the keys.
    fn upload<const BYTES: usize>(
        &mut self,
        id: usize,
        (width, height): (i32, i32),
        pixels: &[[u8; BYTES]],
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        self.zlib.write_all(pixels.as_flattened())?;
        let packed = self.zlib.reset(Vec::new())?;
        let last = packed.len().div_ceil(CHUNK) - 1;
        for (index, chunk) in packed.chunks(CHUNK).enumerate() {
            out.extend(b"\x1b_G");
            if index == 0 {
                write!(out, "a=t,i={id},f={},s={width},v={height},o=z,", 8 * BYTES)?;
            }
            write!(out, "m={},q=2;{}\x1b\\", u8::from(index < last), BASE64.encode(chunk))?;
        }
        Ok(())
    }
}
