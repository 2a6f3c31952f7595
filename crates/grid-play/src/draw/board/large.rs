//! Words in letters that are several rows high.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::canvas::{BlockCanvas, Layer};
use crate::draw::picture::letter_pixels;
use crate::draw::{Form, Frame, Look, widgets};

/// The mosaic that large letters are drawn in, and the rows of its canvas that one of their pixels takes.
fn mosaic(look: Look) -> (Form, i32) {
    match if look.form == Form::Pixels { look.mosaic } else { look.form } {
        form @ (Form::Octants | Form::Sextants) => (form, 1),
        _ => (Form::Quadrants, 2),
    }
}

/// The columns and rows that `text` takes in large letters, if `look` has any.
pub fn size(text: &str, look: Look, frame: &Frame) -> Option<Size> {
    let (form, tall) = mosaic(look);
    let rows = if frame.cell_size.is_some() { 3 } else { (7 * tall + form.rows() - 1) / form.rows() };
    (!look.needs_glyphs()).then(|| Size::new(3 * text.chars().count() as u16, rows as u16))
}

/// Draws `text` in the middle of `area`, which is at least of its [`size`]. In characters, it clears the area.
pub fn draw(text: &str, color: Color, area: Rect, look: Look, frame: &mut Frame) {
    if frame.cell_size.is_some() {
        return frame.draw_words(text, color, false, area, look);
    }
    let (form, tall) = mosaic(look);
    let mut canvas = BlockCanvas::new(area, form);
    let left = i32::from(area.width) - 3 * text.chars().count() as i32;
    let top = (i32::from(area.height) * form.rows() - 7 * tall) / 2 / tall * tall;
    for (letter, start) in text.chars().zip((left..).step_by(6)) {
        for (x, y) in letter_pixels(letter).map(|(x, y)| (start + x, top + y * tall)) {
            canvas.fill(x..x + 1, y..y + tall, color, Layer::Floor);
        }
    }
    widgets::blank(area, frame);
    canvas.show(frame);
}
