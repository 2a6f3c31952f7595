//! A game's name in large letters.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::board::BlockCanvas;
use super::{Form, Frame, Look, palette, widgets};

/// Draws `logo`, a picture in `#` and `.`, in the middle of `room`. Where it cannot be, `name` stands for it.
pub fn draw(logo: &str, name: &str, color: Color, look: Look, room: Rect, frame: &mut Frame) {
    if frame.cell_size.is_some() && room.height > 2 {
        return frame.draw_words(name, color, true, room, look);
    }
    let width = logo.lines().map(str::len).max().unwrap_or(0) as u16;
    let height = logo.lines().count() as u16;
    if look.needs_glyphs() || width > room.width || height > 2 * room.height {
        return widgets::heading(&name.to_uppercase(), color)
            .render(widgets::row(room, room.height / 2), frame);
    }
    let mut canvas =
        BlockCanvas::new(widgets::centred(room, Size::new(width, height.div_ceil(2))), Form::Quadrants);
    for (y, row) in (0..height).zip(logo.lines()) {
        let shade = if 2 * y < height { color } else { palette::dim(color, 82) };
        row.match_indices('#').for_each(|(x, _)| canvas.set_half_block(x as i32, y.into(), shade));
    }
    canvas.show(frame);
}
