//! Frames into a GIF, each with only the pixels that changed.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use grid_play::draw::Frame;
use grid_play::draw::frame::Bounds;
use ratatui::layout::{Rect, Size};

use crate::terminal::{Bitmap, Palette, colors_by_use, distance};

/// Finer than in a terminal, since a file need not keep up with the game.
const TOLERANCE: u32 = 5;
/// The first of a frame's 256 colours leaves a pixel as it was.
const UNCHANGED: u8 = 0;
const MOST_COLORS: usize = 255;

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    canvas: Bitmap,
    cell: Size,
    width: usize,
    shown: Vec<Option<[u8; 3]>>,
    /// The last frame and its time. How long it stays is not known until the next one differs.
    pending: Option<(gif::Frame<'static>, Duration)>,
}

impl GifWriter {
    pub(super) fn new(area: Rect, cell: Size) -> Result<Self, EncodingError> {
        let (width, height) = (area.width * cell.width, area.height * cell.height);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let (canvas, width) = (Bitmap::new(cell, Palette::new(TOLERANCE)), usize::from(width));
        Ok(Self {
            encoder,
            canvas,
            cell,
            width,
            shown: vec![None; width * usize::from(height)],
            pending: None,
        })
    }

    /// Shows the picture of `frame` from `time` on.
    pub(super) fn add(&mut self, frame: &Frame, time: Duration) -> Result<(), EncodingError> {
        let areas = self.canvas.draw(frame).areas;
        let Some(all) = areas.iter().copied().reduce(Rect::union) else { return Ok(()) };
        let parts = || areas.iter().map(|&area| Bounds::of_cells(area, self.cell));
        let colors = colors_by_use(parts().flat_map(|part| self.canvas.rows(part)));
        let (palette, numbers) = self.number_colors(&colors);
        let all = Bounds::of_cells(all, self.cell);
        let mut pixels = vec![UNCHANGED; (all.width() * all.height()) as usize];
        for part in parts() {
            for (y, row) in (part.top..).zip(self.canvas.rows(part)) {
                let shown = &mut self.shown[y as usize * self.width + part.left as usize..];
                let pixels = &mut pixels[((y - all.top) * all.width() + part.left - all.left) as usize..];
                for ((&color, shown), pixel) in row.iter().zip(shown).zip(pixels) {
                    let number = numbers[usize::from(color)];
                    let rgb = palette[usize::from(number)];
                    if shown.replace(rgb) != Some(rgb) {
                        *pixel = number;
                    }
                }
            }
        }
        let next = gif::Frame {
            left: all.left as u16,
            top: all.top as u16,
            dispose: DisposalMethod::Keep,
            ..gif::Frame::from_palette_pixels(
                all.width() as u16,
                all.height() as u16,
                pixels,
                palette.as_flattened(),
                Some(UNCHANGED),
            )
        };
        self.write_pending(time)?;
        self.pending = Some((next, time));
        Ok(())
    }

    /// A frame's palette, and the number in it for each of the canvas's `colors`. The rarest may have to share.
    fn number_colors(&self, colors: &[u16]) -> (Vec<[u8; 3]>, Vec<u8>) {
        let rgb = |color: &u16| self.canvas.palette.color(*color);
        let palette: Vec<[u8; 3]> =
            [[0; 3]].into_iter().chain(colors.iter().take(MOST_COLORS).map(rgb)).collect();
        let mut numbers = vec![UNCHANGED; colors.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        for (own, color) in (1..).zip(colors) {
            let nearest = || (1..palette.len()).min_by_key(|&number| distance(palette[number], rgb(color)));
            numbers[usize::from(*color)] =
                if own < palette.len() { own } else { nearest().unwrap_or(1) } as u8;
        }
        (palette, numbers)
    }

    fn write_pending(&mut self, until: Duration) -> Result<(), EncodingError> {
        let Some((mut frame, since)) = self.pending.take() else { return Ok(()) };
        // Rounding the times, and not their difference, keeps the whole at the right speed.
        frame.delay = (until.as_millis() / 10 - since.as_millis() / 10).min(u16::MAX.into()) as u16;
        self.encoder.write_frame(&frame)
    }

    pub(super) fn finish(mut self, end: Duration) -> Result<Vec<u8>, EncodingError> {
        self.write_pending(end)?;
        self.encoder.into_inner()
    }
}
