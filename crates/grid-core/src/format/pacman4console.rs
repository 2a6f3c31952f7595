//! The `.dat` levels of pacman4console: a table of digits, and then the level's number.

use super::table::{self, Dialect};
use super::{Document, Format, filled_lines};
use crate::{Problems, Tile};

const DIALECT: Dialect = Dialect {
    tile: |symbol| match symbol {
        '0' => Some(Tile::Floor),
        '1' => Some(Tile::Wall),
        '2' => Some(Tile::Dot),
        '3' => Some(Tile::Pellet),
        '4' => Some(Tile::Door),
        '5'..='8' => Some(Tile::Ghost),
        '9' => Some(Tile::Player),
        _ => None,
    },
    advice: "use 0 for floor, 1 for a wall, 2 for a dot, 3 for a pellet, 4 for a door, 5 to 8 for ghosts or 9 for the player",
};

/// Digits with spaces between them, that have the game's own shape, or else a player and dots.
pub(super) fn recognises(head: &str) -> bool {
    let is_digit = |word: &str| word.len() == 1 && word.as_bytes()[0].is_ascii_digit();
    let lengths =
        filled_lines(head).map(|(_, line)| line.split_whitespace().filter(|word| is_digit(word)).count());
    let has = |digit| head.split_whitespace().filter(|&word| word == digit).count();
    let has_shape =
        lengths.clone().take_while(|&length| length == 28).count() == 29 && lengths.clone().count() == 30;
    let is_table = lengths.clone().filter(|&length| length > 2).count() * 2 > lengths.count();
    is_table && !head.contains(['x', 'y']) && (has_shape || has("9") > 0 && has("2") > has("9"))
}

pub(super) fn read(text: &str) -> Result<Document, Problems> {
    table::read_cells(text, &DIALECT)?.import(Format::Pacman4Console)
}
