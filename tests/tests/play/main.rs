//! The games as a player meets them, in a pseudo-terminal.

use grid_arcade_tests::{GAMES, Home};

#[test]
fn each_menu_opens_and_its_last_row_leaves() {
    for game in GAMES {
        Home::new().start(game).choose("Exit").ends_with(0);
    }
}
