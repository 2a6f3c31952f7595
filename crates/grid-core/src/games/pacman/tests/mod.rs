mod duel;
mod fright;
mod house;
#[cfg(feature = "formats")]
mod invariants;
mod levels;
mod moving;
mod race;
mod setup;
mod turns;

use super::*;
use crate::Dir::{Left, Right, Up};
use crate::Settings;

fn rules(key: &str, value: impl Into<crate::settings::Value>) -> Settings {
    Settings::new().with(key, value).unwrap()
}

fn maze(picture: &str) -> Maze {
    Maze::from_picture(picture).unwrap()
}

/// A game whose wait is over.
fn playing_by(picture: &str, level: u32, rules: Settings) -> Pacman {
    let mut game = Pacman::start(&Setup::new(maze(picture), 1).with_level(level).with_rules(rules)).unwrap();
    wait_for(&mut game, Phase::Playing);
    game
}

fn playing(picture: &str) -> Pacman {
    playing_by(picture, 1, Settings::new())
}

fn run(game: &mut Pacman, key: impl Into<Input> + Copy, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick(key).to_vec()).collect()
}

/// Holds `key` until `is_done`, and returns the ticks that it took.
#[track_caller]
fn until(game: &mut Pacman, key: impl Into<Input> + Copy, is_done: impl Fn(&Pacman) -> bool) -> u32 {
    let mut ticks = 0;
    while !is_done(game) {
        assert!(ticks < 100_000 && !game.is_over(), "it never happened");
        game.tick(key);
        ticks += 1;
    }
    ticks
}

#[track_caller]
fn wait_for(game: &mut Pacman, phase: Phase) -> u32 {
    until(game, None, |game| game.phase() == phase)
}

/// The sub-steps from the centre of the first column.
fn fine_x(spot: Spot) -> i32 {
    spot.cell().x * Spot::STEPS + spot.offset().0
}

fn eaten(game: &Pacman) -> u32 {
    game.board.dots - game.dots_left()
}

fn has_left(game: &Pacman, ghost: usize) -> bool {
    game.ghosts()[ghost].state() != GhostState::Waiting
}

/// One corridor, with Blinky and a house of `seats` so far to the left that the player can eat all of `dots` in peace.
fn runway(dots: &str, seats: usize) -> String {
    let lane = format!("#{}G{}P{dots}#", " ".repeat(70), " ".repeat(200));
    let wall = "#".repeat(lane.len());
    let below = |middle: &str| format!("{}{middle}{}", &wall[..70], &wall[70 + middle.len()..]);
    [wall.clone(), lane, below("#-"), below(&format!("{:<3}", "G".repeat(seats))), wall.clone()].join("\n")
}

/// Has the player caught, and waits for the next life.
fn lose_a_life(game: &mut Pacman) {
    game.player.spot = Spot::centre(game.ghost_route(0, 1)[0]);
    game.player.halted_rounds = u32::MAX;
    wait_for(game, Phase::Caught);
    wait_for(game, Phase::Playing);
}

fn shared_spec(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../../shared/spec/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
