use grid_core::chase::Kind;

/// What a ghost is called in a sentence.
pub fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Blinky => "Blinky",
        Kind::Pinky => "Pinky",
        Kind::Inky => "Inky",
        Kind::Clyde => "Clyde",
        Kind::Greedy => "Greedy",
        Kind::AStar => "A*",
        Kind::Random => "Random",
        _ => kind.name(),
    }
}
