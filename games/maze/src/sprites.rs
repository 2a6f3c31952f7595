use crate::art;

grid_play::sprites! {
    include_str!("../sprites.toml");
    player, goal, ghost, trail, step, key, lock, gem, ice
}
