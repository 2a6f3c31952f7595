use grid_core::chase::Kind;
use grid_play::draw::{Color, palette};

/// What a ghost is called in a sentence, and its colour.
const fn traits(kind: Kind) -> (&'static str, Color) {
    match kind {
        Kind::Blinky => ("Blinky", palette::RED),
        Kind::Pinky => ("Pinky", palette::PINK),
        Kind::Inky => ("Inky", palette::CYAN),
        Kind::Clyde => ("Clyde", palette::ORANGE),
        Kind::AStar => ("A*", palette::PURPLE),
        Kind::Random => ("Random", palette::BROWN),
        _ => ("Greedy", palette::GREEN),
    }
}

pub const fn name(kind: Kind) -> &'static str {
    traits(kind).0
}

/// Its colour, and the letter that stands for it where there is no colour.
pub const fn color_and_letter(kind: Kind) -> (Color, char) {
    (traits(kind).1, name(kind).as_bytes()[0] as char)
}
