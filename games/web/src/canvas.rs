//! The picture of a board, as the patches in which it differs from the last one.

use std::collections::BTreeSet;

use grid_play::LegendRow;
use grid_play::draw::frame::{Bounds, Picture};
use grid_play::draw::stage::Stage;
use grid_play::draw::{Frame, Look, Scene, board, palette};
use ratatui::layout::{Rect, Size};

use crate::request::Display;
use crate::view::LegendImage;

/// The renderer lays things out by characters. One counts as this many CSS pixels wide, and twice as high.
const COLUMN: f32 = 6.0;
/// The least size of a cell before the board scrolls, in percent of a character's height.
const LEAST_IN_PLAY: i32 = 65;
const LEAST_IN_PREVIEW: i32 = 10;
/// With more changes than this, one patch covers them all.
const MOST_PATCHES: usize = 96;

/// An image's id, its place, and the edges of what it covers.
type StampKey = (u64, i32, i32, [i32; 4]);

#[derive(Default)]
pub(crate) struct Canvas {
    pub(crate) stage: Stage,
    pub(crate) pixels: Vec<u8>,
    frame: Frame,
    display: Display,
    /// Each stamp that the page shows, unless it has to paint all anew.
    shown: Option<BTreeSet<StampKey>>,
}

impl Canvas {
    /// Begins an empty picture.
    pub(crate) fn begin(&mut self, display: Display, look: Look) {
        if std::mem::replace(&mut self.display, display) != display {
            let column = (COLUMN * display.ratio).round().max(1.0) as u16;
            self.frame.cell_size = Some(Size::new(column, 2 * column));
            // The renderer keeps pictures off the last row.
            self.frame.resize(Rect::new(0, 0, display.width / column, display.height / (2 * column) + 1));
            self.shown = None;
        }
        self.frame.picture = Picture { background: background(look), ..Picture::default() };
    }

    pub(crate) fn draw(&mut self, scene: &Scene, look: Look) {
        self.draw_down_to(scene, LEAST_IN_PLAY, look);
    }

    pub(crate) fn draw_whole(&mut self, scene: &Scene, look: Look) {
        self.draw_down_to(scene, LEAST_IN_PREVIEW, look);
    }

    fn draw_down_to(&mut self, scene: &Scene, least_percent: i32, look: Look) {
        let room = Rect { height: self.frame.area.height.saturating_sub(1), ..self.frame.area };
        if room.width > 2 && room.height > 1 {
            self.stage.draw_alone(scene, least_percent, look, room, &mut self.frame);
        }
    }

    /// Renders what has changed into `pixels`.
    pub(crate) fn finish(&mut self) -> Vec<[i32; 4]> {
        let picture = &self.frame.picture;
        let stamps = picture.ground.iter().chain(&picture.actors);
        let now: BTreeSet<_> = stamps.map(|it| (it.image.id, it.x, it.y, edges(it.bounds))).collect();
        let mut changed: Vec<[i32; 4]> = match &self.shown {
            Some(before) => before.symmetric_difference(&now).map(|stamp| stamp.3).collect(),
            None => vec![[0, 0, self.display.width.into(), self.display.height.into()]],
        };
        self.shown = Some(now);
        if changed.len() > MOST_PATCHES {
            changed = Vec::from_iter(changed.into_iter().reduce(around));
        }
        let mut patches: Vec<[i32; 4]> = Vec::new();
        for patch in changed.into_iter().filter(|&[left, top, right, bottom]| left < right && top < bottom) {
            match patches.iter_mut().find(|other| bounds(**other).overlap(bounds(patch)).is_some()) {
                Some(other) => *other = around(*other, patch),
                None => patches.push(patch),
            }
        }
        self.pixels.clear();
        patches.iter().for_each(|&patch| render(picture, bounds(patch), &mut self.pixels));
        patches
            .into_iter()
            .map(|[left, top, right, bottom]| [left, top, right - left, bottom - top])
            .collect()
    }
}

pub(crate) fn sample((cell, words): LegendRow, look: Look) -> LegendImage {
    let (area, size) = (Rect::new(0, 0, 3, 1), Size::new(32, 64));
    let mut frame = Frame { cell_size: Some(size), ..Frame::new(Rect { height: 2, ..area }) };
    board::draw_sample(cell.item.filter(|_| cell.ground.is_none()).into(), area, look, &mut frame);
    frame.picture.background =
        cell.ground.map_or(background(look), |it| look.theme.recolor()(palette::rgb(it)));
    let mut pixels = Vec::new();
    render(&frame.picture, bounds([0, 0, 64, 64]), &mut pixels);
    LegendImage { words, width: 64, pixels }
}

fn background(look: Look) -> [u8; 3] {
    look.theme.recolor()(palette::rgb(palette::BLACK))
}

fn render(picture: &Picture, area: Bounds, pixels: &mut Vec<u8>) {
    let (start, colors) = (pixels.len(), picture.render(area, true));
    pixels.resize(start + 4 * colors.len(), 255);
    for (pixel, [red, green, blue]) in pixels[start..].chunks_exact_mut(4).zip(colors) {
        (pixel[0], pixel[1], pixel[2]) = (red, green, blue);
    }
}

const fn edges(Bounds { left, top, right, bottom }: Bounds) -> [i32; 4] {
    [left, top, right, bottom]
}

const fn bounds([left, top, right, bottom]: [i32; 4]) -> Bounds {
    Bounds { left, top, right, bottom }
}

fn around(one: [i32; 4], other: [i32; 4]) -> [i32; 4] {
    [one[0].min(other[0]), one[1].min(other[1]), one[2].max(other[2]), one[3].max(other[3])]
}
