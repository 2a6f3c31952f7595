//! The games as a player meets them, in a pseudo-terminal.

mod drawing;
mod endings;
mod fitting;
mod golden;
mod keys;
#[cfg(unix)]
mod leaving;
mod making;
mod maze;
mod menu;
mod modes;
mod packs;
mod pacman;
#[cfg(unix)]
mod pictures;
mod presentation;
mod snake;
#[cfg(unix)]
mod terminals;
mod undo;
mod viewer;
mod window;

use std::time::Duration;

use grid_arcade_tests::{Home, Screen, Session, Value};

/// Long enough for a game that is still running to show it.
const A_WHILE: Duration = Duration::from_millis(300);

/// An open room for `maze`, with the player at (3, 3).
const ROOM: &str = "\
#######
#     #
#     #
#  P  #
#     #
#    E#
#######";

/// A board on which a snake that is left alone goes round for ever, at a step every 20 ms.
fn endless_board() -> String {
    let rows = format!("{0}\n{0}\nP{1}\n{0}\n{0}\n", ".".repeat(24), ".".repeat(23));
    maze_file(&rows, "[snake]\nlength = 2\nheading = 'right'\nstep_ms = 20\nself_collision = false")
}

fn maze_file(map: &str, settings: &str) -> String {
    format!("map = '''\n{map}\n'''\n{settings}\n")
}

/// A home that holds `room.toml` and `endless.toml`.
fn furnished_home() -> Home {
    let home = Home::new();
    home.write("room.toml", maze_file(ROOM, ""));
    home.write("endless.toml", endless_board());
    home
}

/// How the game that `--record game.replay` kept ended.
#[track_caller]
fn recorded(home: &Home, game: &str) -> Value {
    home.run(&format!("{game} replay game.replay --verify --json")).succeeds().json()
}

/// The number that the panel shows after `label`, or below it.
fn figure(screen: &Screen, label: &str) -> Option<u64> {
    let ((column, row), rows) = (screen.find(label)?, screen.rows());
    let number_at = |column: usize, row: usize| {
        let rest: String = rows.get(row)?.chars().skip(column).collect();
        rest.split_whitespace().next()?.replace(',', "").parse().ok()
    };
    let (column, row) = (usize::from(column), usize::from(row));
    number_at(column + label.len(), row).or_else(|| number_at(column, row + 1))
}

trait Panel {
    /// Waits until the panel shows `value` under `label`.
    fn wait_for_figure(&mut self, label: &str, value: u64) -> &mut Self;
}

impl Panel for Session {
    #[track_caller]
    fn wait_for_figure(&mut self, label: &str, value: u64) -> &mut Self {
        self.wait_until(&format!("{label} {value}"), |screen| figure(screen, label) == Some(value))
    }
}
