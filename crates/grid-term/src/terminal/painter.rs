//! Turns a frame into the fewest bytes that show it.

use std::io::{self, Write};

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
use grid_play::draw::Frame;
use grid_play::draw::{Theme, palette};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::{Depth, Glyphs};

/// A frame longer than this may reach the screen in parts, so it is marked as one update.
const SYNCHRONIZE_FROM: usize = 1024;

/// What the terminal can show, and how the frame's colours are to be changed on the way.
#[derive(Debug, Clone, Copy)]
pub struct Ink {
    pub depth: Depth,
    pub glyphs: Glyphs,
    pub theme: Theme,
}

impl Ink {
    /// The foreground and the background of `cell` in the theme.
    fn colors(self, cell: &Cell) -> (Color, Color) {
        let is_words = || {
            cell.bg == palette::BLACK
                && cell
                    .symbol()
                    .starts_with(|c: char| c.is_ascii() || c.is_alphanumeric() || "‹›▶".contains(c))
        };
        let recolored = |color, is_words| match color {
            Color::Rgb(r, g, b) if is_words => self.theme.recolor_words([r, g, b]).into(),
            Color::Rgb(r, g, b) => self.theme.recolor()([r, g, b]).into(),
            other => other,
        };
        (recolored(cell.fg, self.theme == Theme::Light && is_words()), recolored(cell.bg, false))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct CellStyle {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

#[derive(Debug, Default)]
pub(super) struct Painter {
    shown: Buffer,
    cursor: Option<(u16, u16)>,
    style: Option<CellStyle>,
    /// Whether reverse video is on to stand for the style's two colours, swapped.
    is_swapped: bool,
}

impl Painter {
    /// After this, the next frame is sent whole.
    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }

    /// Appends what turns the last frame into `frame`, then `images`, and swaps the two frames to save a copy.
    pub(super) fn paint(
        &mut self,
        frame: &mut Buffer,
        images: &[u8],
        ink: Ink,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let start = out.len();
        let shown = std::mem::take(&mut self.shown);
        let width = usize::from(frame.area.width.max(1));
        for (y, row) in frame.content.chunks(width).enumerate() {
            let old = (shown.area == frame.area).then(|| &shown.content[y * width..][..width]);
            self.paint_row(row, old, y as u16, ink, out)?;
        }
        self.shown = std::mem::replace(frame, shown);
        if !images.is_empty() {
            out.extend(images);
            self.cursor = None;
        }
        if out.len() - start > SYNCHRONIZE_FROM {
            let cells = out.split_off(start);
            queue!(out, BeginSynchronizedUpdate)?;
            out.extend(cells);
            queue!(out, EndSynchronizedUpdate)?;
        }
        Ok(())
    }

    fn paint_row(
        &mut self,
        row: &[Cell],
        old: Option<&[Cell]>,
        y: u16,
        ink: Ink,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        // Most of most rows is unchanged, and is passed over in a tighter loop.
        let differs = |(old, new): (&Cell, &Cell)| !is_same_cell(old, new);
        let Some(first) = old.map_or(Some(0), |old| old.iter().zip(row).position(differs)) else {
            return Ok(());
        };
        let last = old.and_then(|old| old.iter().zip(row).rposition(differs)).unwrap_or(row.len());
        // Up to here, cells are rewritten even if they are the same: a wide glyph covered them.
        let mut uncovered = 0;
        let mut x = first.saturating_sub(1);
        while let Some(cell) = row.get(x).filter(|_| x <= last || x < uncovered) {
            let before = old.map(|old| &old[x]);
            let is_stained =
                |old: &[Cell]| old.get(x + 1).is_some_and(|next| leaves_slivers(next, &row[x + 1]));
            let is_same = x >= uncovered
                && before.is_some_and(|before| is_same_cell(before, cell))
                && !old.is_some_and(is_stained);
            // Even a space would erase a sixel picture.
            if is_same || (Frame::shows_picture(cell) && before.is_some_and(Frame::shows_picture)) {
                x += 1;
                continue;
            }
            let symbol = if Frame::shows_picture(cell) { " " } else { ink.glyphs.nearest(cell.symbol()) };
            let columns = symbol.width().max(1);
            uncovered = x + before
                .map_or(0, |before| before.symbol().width() + usize::from(leaves_slivers(before, cell)))
                .max(cell.symbol().width());
            self.move_to(x as u16, y, out)?;
            self.set_style(cell, ink, out)?;
            out.extend(symbol.as_bytes());
            x += columns;
            // Terminals disagree on the width of what is not one narrow character, and on the last column.
            self.cursor = (columns == 1 && symbol.len() <= 3 && x < row.len()).then_some((x as u16, y));
        }
        Ok(())
    }

    fn move_to(&self, x: u16, y: u16, out: &mut Vec<u8>) -> io::Result<()> {
        match self.cursor {
            Some(cursor) if cursor == (x, y) => Ok(()),
            Some((from, row)) if row == y && from < x => queue!(out, cursor::MoveRight(x - from)),
            _ => queue!(out, cursor::MoveTo(x, y)),
        }
    }

    /// Sends only what differs of the style, in one sequence; crossterm would send one for each part.
    fn set_style(&mut self, cell: &Cell, ink: Ink, out: &mut Vec<u8>) -> io::Result<()> {
        let kept = self.style.filter(|style| style.modifier == cell.modifier);
        let is_blank = cell.symbol() == " " && cell.modifier.is_empty();
        let colors = ink.colors(cell);
        let swaps = |style: CellStyle| (style.bg, style.fg) == colors && style.fg != style.bg;
        // A glyph cut out of a sprite takes a quarter of the bytes this way.
        let is_swapped =
            ink.depth != Depth::None && !is_blank && cell.modifier.is_empty() && kept.is_some_and(swaps);
        let (fg, bg) = match kept {
            Some(style) if is_swapped => (style.fg, style.bg),
            Some(style) if is_blank => (style.fg, colors.1),
            _ => colors,
        };
        let start = out.len();
        out.extend(b"\x1b[");
        if std::mem::replace(&mut self.is_swapped, is_swapped) != is_swapped && kept.is_some() {
            out.extend(if is_swapped { "7;" } else { "27;" }.as_bytes());
        }
        if kept.is_none() {
            out.extend(b"0;");
            for (modifier, code) in
                [(Modifier::BOLD, b"1;"), (Modifier::UNDERLINED, b"4;"), (Modifier::REVERSED, b"7;")]
            {
                if cell.modifier.contains(modifier) {
                    out.extend(code);
                }
            }
        }
        for (base, color, old) in [(30, fg, kept.map(|style| style.fg)), (40, bg, kept.map(|style| style.bg))]
        {
            match color {
                _ if old == Some(color) || ink.depth == Depth::None => {}
                Color::Rgb(r, g, b) => ink.depth.write_parameters(base, [r, g, b], out)?,
                _ => write!(out, "{};", base + 9)?,
            }
        }
        match out.last_mut() {
            Some(last @ b';') => *last = b'm',
            _ => out.truncate(start),
        }
        self.style = Some(CellStyle { fg, bg, modifier: cell.modifier });
        Ok(())
    }
}

/// Whether the cells on both sides must be rewritten too. Fonts draw blocks a little wider than their cell,
/// and xterm would leave those slivers behind every sprite.
#[inline]
fn leaves_slivers(old: &Cell, new: &Cell) -> bool {
    (old.fg != new.fg || !is_same_symbol(old, new))
        && old.symbol().starts_with(|first| matches!(first, '▀'..='◿'))
}

#[inline]
fn is_same_cell(one: &Cell, other: &Cell) -> bool {
    is_same_symbol(one, other) && one.bg == other.bg && one.fg == other.fg && one.modifier == other.modifier
}

#[inline]
fn is_same_symbol(one: &Cell, other: &Cell) -> bool {
    let (ours, theirs) = (one.symbol().as_bytes(), other.symbol().as_bytes());
    // Symbols are a few bytes long, too short to be worth the call that `==` makes.
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a == b)
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    const PLAIN: Ink = Ink { depth: Depth::None, glyphs: Glyphs::Unicode, theme: Theme::Default };

    fn sent(painter: &mut Painter, row: &str, ink: Ink) -> String {
        let mut frame = Buffer::with_lines([row]);
        frame.set_style(frame.area, Style::new().fg(Color::Rgb(255, 0, 0)).bg(Color::Rgb(0, 0, 0)));
        let mut out = Vec::new();
        painter.paint(&mut frame, &[], ink, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn only_changed_cells_go_out() {
        let (mut painter, ink) = (Painter::default(), Ink { depth: Depth::Indexed, ..PLAIN });
        assert_eq!(sent(&mut painter, "abcdef", ink), "\x1b[1;1H\x1b[0;38;5;196;48;5;16mabcdef");
        assert_eq!(sent(&mut painter, "abcdef", ink), "");
        assert_eq!(sent(&mut painter, "aXcdYf", ink), "\x1b[1;2HX\x1b[2CY");
    }

    #[test]
    fn swapped_colours_are_sent_as_reverse_video() {
        let (red, black) = (Color::Rgb(255, 0, 0), Color::Rgb(0, 0, 0));
        let mut frame = Buffer::with_lines(["abc"]);
        frame.set_style(frame.area, Style::new().fg(red).bg(black));
        frame[(1, 0)].set_fg(black).set_bg(red);
        let mut out = Vec::new();
        Painter::default().paint(&mut frame, &[], Ink { depth: Depth::Basic, ..PLAIN }, &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "\x1b[1;1H\x1b[0;91;40ma\x1b[7mb\x1b[27mc");
    }

    #[test]
    fn without_colour_no_colour_is_sent() {
        assert_eq!(sent(&mut Painter::default(), "ab", PLAIN), "\x1b[1;1H\x1b[0mab");
    }

    #[test]
    fn ascii_mode_sends_nothing_else() {
        let sent = sent(&mut Painter::default(), "╭─│é漢!", Ink { glyphs: Glyphs::Ascii, ..PLAIN });
        assert!(sent.ends_with("+-|?? !"), "{sent:?}");
    }

    #[test]
    fn the_cells_beside_a_block_that_has_gone_are_repainted() {
        let mut painter = Painter::default();
        sent(&mut painter, "wx▄yz", PLAIN);
        assert_eq!(sent(&mut painter, "wx yz", PLAIN), "\x1b[1;2Hx y");
    }

    #[test]
    fn the_cell_that_a_wide_glyph_covered_is_repainted() {
        let mut painter = Painter::default();
        sent(&mut painter, "漢z", PLAIN);
        assert_eq!(sent(&mut painter, "a z", PLAIN), "\x1b[1;1Ha ");
    }
}
