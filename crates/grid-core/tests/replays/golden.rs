//! A stored replay of each game, which every later release must still play as it was.

use std::path::Path;

use super::*;

/// The files are compiled in, as WebAssembly has none. With `UPDATE_GOLDEN` set, each is recorded anew.
fn assert_still_plays<G: Game>(stored: &str, setup: &Setup, mut bot: impl Bot<G>, ticks: u64) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/replays/{}.toml", G::NAME));
    let mut stored = stored.to_owned();
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        let mut recorder = Recorder::<G>::start(setup).unwrap();
        (0..ticks).for_each(|_| _ = recorder.tick(bot.steer(recorder.game())));
        stored = recorder.replay().to_string();
        std::fs::write(&path, &stored).unwrap();
    }
    let replay = Replay::read(stored.as_bytes()).unwrap();
    let game = replay.verify::<G>().unwrap_or_else(|error| {
        panic!("{error}\nIf no release has these rules yet: UPDATE_GOLDEN=1 cargo test -p grid-core --test replays")
    });
    assert!(game.ticks() > 20, "too short to hold the rules");
}

#[test]
fn a_stored_game_of_pacman_still_plays() {
    assert_still_plays::<Pacman>(
        include_str!("pacman.toml"),
        &Setup::new(course(&pacman::ARCADE[..1]), 1),
        Random::new(1),
        6000,
    );
}

#[test]
fn a_stored_game_of_snake_still_plays() {
    let apart = Settings::new().with("snake.food_apart", true).unwrap();
    assert_still_plays::<Snake>(
        include_str!("snake.toml"),
        &Setup::new(Course::Generated(1), 1).with_rules(apart),
        bots::snake::Best::new(0),
        1000,
    );
}

#[test]
fn a_stored_game_of_maze_still_plays() {
    assert_still_plays::<Escape>(
        include_str!("maze.toml"),
        &Setup::new(course(&maze::HUNTED[..1]), 1),
        bots::maze::Best::new(),
        1000,
    );
}
