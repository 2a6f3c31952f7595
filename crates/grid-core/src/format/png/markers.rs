//! What a cell of each tile looks like in a PNG picture.

use crate::{Dir, Pos, Tile};

/// The pixels across a shape.
pub(super) const SIDE: i32 = 16;

/// Each is an index into [`PALETTE`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paint {
    Floor,
    Wall,
    Start,
    Exit,
    Solution,
    Dot,
    Ghost,
    Other,
    Ice,
    IceEdge,
    Arrow,
    Red,
    Green,
    Blue,
    Yellow,
    Gem,
}

/// So that a picture reads back, only a wall is dark and without hue, and only the start and the exit are a pure
/// green and red.
pub(super) const PALETTE: [[u8; 3]; 16] = [
    [255, 255, 255],
    [24, 24, 24],
    [22, 163, 74],
    [220, 38, 38],
    [59, 130, 246],
    [176, 176, 176],
    [168, 85, 247],
    [245, 190, 60],
    [204, 234, 254],
    [164, 208, 240],
    [112, 48, 190],
    [184, 86, 86],
    [32, 150, 96],
    [29, 78, 216],
    [200, 140, 0],
    [8, 170, 210],
];

const KEY: &str = "\
................ ................ ..#####......... .#######........ ##.....##....... ##.....##....... \
##.....######### ##.....######### ##.....##..##.## ##.....##..##.## ##.....##..##.## .#######........ \
..#####......... ................ ................ ................";
const LOCK: &str = "\
................ .....######..... ....########.... ....##....##.... ....##....##.... ..############.. \
..############.. ..############.. ..############.. ..############.. ..############.. ..############.. \
..############.. ..############.. ..############.. ................";
const RING: &str = "\
.....######..... ...##########... ..###......###.. .###........###. .##..........##. ##............## \
##............## ##............## ##............## ##............## ##............## .##..........##. \
.###........###. ..###......###.. ...##########... .....######.....";
/// It points up.
const ARROW: &str = "\
................ .......##....... ......####...... .....######..... ....########.... ...##########... \
..############.. .##############. ......####...... ......####...... ......####...... ......####...... \
......####...... ......####...... ......####...... ................";
const GEM: &str = "\
................ ................ ....########.... ...##########... ..############.. .##############. \
................ .##############. ..############.. ...##########... ....########.... .....######..... \
......####...... .......##....... ................ ................";

/// A key, a lock and a portal bear a letter, so that they can be matched without colour.
const COLOR_LETTERS: [&str; 4] =
    ["##. #.# ##. #.# #.#", ".## #.. #.# #.# .##", "##. #.# ##. #.# ##.", "#.# #.# .#. .#. .#."];
const DIGITS: [&str; 4] =
    [".#. ##. .#. .#. ###", "##. ..# .#. #.. ###", "##. ..# .#. ..# ##.", "#.# #.# ### ..# ..#"];
const COLORS: [Paint; 4] = [Paint::Red, Paint::Green, Paint::Blue, Paint::Yellow];

/// How far in from the edges a square of `percent` of a cell lies.
pub(super) fn inset(side: i32, percent: i32) -> i32 {
    (side * (100 - percent) / 200).min((side - 1) / 2)
}

/// The colour of `pixel` in a cell of `tile` that is `side` pixels wide.
pub(super) fn paint_at(tile: Tile, pixel: Pos, side: i32) -> Option<Paint> {
    let square = |percent, paint| {
        let inside = inset(side, percent)..side - inset(side, percent);
        (inside.contains(&pixel.x) && inside.contains(&pixel.y)).then_some(paint)
    };
    let Pos { x, y } = Pos::new((2 * pixel.x + 1) * SIDE / (2 * side), (2 * pixel.y + 1) * SIDE / (2 * side));
    if let Some(color) = tile.key() {
        let is_inked = is_set(KEY, x, y) || is_set(COLOR_LETTERS[color as usize], x - 3, y - 5);
        return is_inked.then_some(COLORS[color as usize]);
    }
    if let Some(color) = tile.lock() {
        let is_letter =
            is_set(COLOR_LETTERS[color as usize], (x - 5).div_euclid(2), (y - 6) * 5 / 8) && y > 5;
        return is_set(LOCK, x, y).then_some(if is_letter { Paint::Floor } else { COLORS[color as usize] });
    }
    if let Some(pair) = Tile::PORTALS.iter().position(|&portal| portal == tile) {
        let is_digit = is_set(DIGITS[pair], (x - 5).div_euclid(2), (y - 3).div_euclid(2));
        return (is_digit || is_set(RING, x, y)).then_some(Paint::Arrow);
    }
    if let Some(dir) = tile.one_way() {
        let (across, along) = if dir.is_horizontal() { (y, x) } else { (x, y) };
        let from_tip = if matches!(dir, Dir::Up | Dir::Left) { along } else { SIDE - 1 - along };
        return is_set(ARROW, across, from_tip).then_some(Paint::Arrow);
    }
    match tile {
        Tile::Floor => None,
        Tile::Wall => Some(Paint::Wall),
        Tile::Door => Some(Paint::Dot),
        Tile::Ice => Some(if pixel.x == 0 || pixel.y == 0 { Paint::IceEdge } else { Paint::Ice }),
        Tile::Gem => is_set(GEM, x, y).then_some(Paint::Gem),
        Tile::Player => square(75, Paint::Start),
        Tile::Exit => square(75, Paint::Exit),
        Tile::Ghost => square(65, Paint::Ghost),
        Tile::Dot => square(20, Paint::Dot),
        Tile::Slow | Tile::NoUp => square(35, Paint::Dot),
        _ => square(50, Paint::Other),
    }
}

/// Whether a picture, which has a space after each row, has `#` there.
fn is_set(picture: &str, x: i32, y: i32) -> bool {
    let row = picture.split(' ').nth(y as usize);
    row.and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#')
}
