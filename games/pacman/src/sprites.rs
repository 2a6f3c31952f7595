grid_play::sprites! {
    include_str!("../sprites.toml");
    player, dying, ghost, frightened, flashing, eyes, dot, pellet, fruit, route, target, slow, no_up
}
