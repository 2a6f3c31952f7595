//! The command line, with no terminal.

mod check;
mod env;
mod faults;
mod file_names;
mod folder;
mod generate;
mod gif;
mod imports;
mod manual;
mod mazes;
mod names;
mod packs;
mod pipes;
mod shared;
mod sharing;
mod sim;
mod solve;
mod usage;
mod writing;

use grid_arcade_tests::Home;

/// All three games can play it. The way out is `RRRRDD`, and there is a longer one.
const HALL: &str = "\
name = 'Hall'
map = '''
#######
#P..o.#
#.###.#
#.#G#E#
#.###.#
#.....#
#######
'''
";

/// A home that holds `hall.toml`.
fn furnished_home() -> Home {
    let home = Home::new();
    home.write("hall.toml", HALL);
    home
}
