//! Words in letters that are three rows high.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::canvas::BlockCanvas;
use crate::draw::{Form, Frame, Look, widgets};

const HEIGHT: u16 = 5;

/// In half blocks: a letter, and then its rows. They are those of clocks and of the endings.
const LETTERS: [&str; 30] = [
    "0 ### #.# #.# #.# ###",
    "1 .#. ##. .#. .#. ###",
    "2 ### ..# ### #.. ###",
    "3 ### ..# .## ..# ###",
    "4 #.# #.# ### ..# ..#",
    "5 ### #.. ### ..# ###",
    "6 ### #.. ### #.# ###",
    "7 ### ..# ..# ..# ..#",
    "8 ### #.# ### #.# ###",
    "9 ### #.# ### ..# ###",
    ": . # . # .",
    "' # # . . .",
    "  . . . . .",
    "A .##. #..# #### #..# #..#",
    "D ###. #..# #..# #..# ###.",
    "E ### #.. ##. #.. ###",
    "G .### #... #.## #..# .###",
    "I # # # # #",
    "L #.. #.. #.. #.. ###",
    "M #...# ##.## #.#.# #...# #...#",
    "N #..# ##.# #.## #..# #..#",
    "O .##. #..# #..# #..# .##.",
    "P ###. #..# ###. #... #...",
    "R ###. #..# ###. #.#. #..#",
    "S .## #.. .#. ..# ##.",
    "T ### .#. .#. .#. .#.",
    "U #..# #..# #..# #..# .##.",
    "V #...# #...# #...# .#.#. ..#..",
    "W #...# #...# #.#.# ##.## #...#",
    "Y #.# #.# .#. .#. .#.",
];

/// The rows of `text`, if there is a shape for each of its letters.
fn rows(text: &str) -> Option<Vec<String>> {
    let shape = |letter: char| LETTERS.iter().find_map(|shape| shape.strip_prefix(letter));
    let shapes: Vec<&str> = text.chars().map(shape).collect::<Option<_>>()?;
    let row = |y| Vec::from_iter(shapes.iter().filter_map(|shape| shape.split_whitespace().nth(y))).join(".");
    Some((0..HEIGHT.into()).map(row).collect())
}

/// The columns and rows that `text` takes in large letters, if it can be shown so.
pub fn size(text: &str, look: Look, frame: &Frame) -> Option<Size> {
    let width = if frame.cell_size.is_some() { 3 * text.len() } else { rows(text)?[0].len() };
    (!look.needs_glyphs()).then(|| Size::new(width as u16, HEIGHT.div_ceil(2)))
}

/// Draws `text` in the middle of `area`, which is at least of its [`size`]. In characters, it clears the area.
pub fn draw(text: &str, color: Color, area: Rect, look: Look, frame: &mut Frame) {
    if frame.cell_size.is_some() {
        return frame.draw_words(text, color, false, area, look);
    }
    let mut canvas = BlockCanvas::new(area, Form::Quadrants);
    for (y, row) in (i32::from(area.height) - 2..).zip(rows(text).unwrap_or_default()) {
        let left = (i32::from(area.width) - row.len() as i32) / 2;
        row.match_indices('#').for_each(|(x, _)| canvas.set_half_block(left + x as i32, y, color));
    }
    widgets::blank(area, frame);
    canvas.show(frame);
}
