use super::{Checksum, Course, Setup};
use crate::settings::{Setting, Value, keys};
use crate::{Maze, Settings};

/// The settings that make no difference to play.
const COSMETIC: [&Setting; 6] = [
    &keys::NAME.setting,
    &keys::AUTHOR.setting,
    &keys::DESCRIPTION.setting,
    &keys::ENDING.setting,
    &keys::COLOR.setting,
    &keys::FLOOR_COLOR.setting,
];

impl Setup {
    /// A digest of all that makes scores comparable, which is the same on every platform and in every release.
    ///
    /// It covers the course, the rules in effect, the first level and the number of players. It leaves out the
    /// game's seed, the version of the rules, and each maze's words and colours. A generated course's own seed is
    /// part of the course.
    ///
    /// ```
    /// use grid_core::games::Setup;
    /// use grid_core::{Maze, Settings};
    ///
    /// let setup = Setup::new(Maze::from_picture("P..G")?, 7);
    /// let with_lives = |lives| Settings::new().with("pacman.lives", lives).map(|rules| setup.clone().with_rules(rules));
    /// assert_eq!(with_lives(3)?.with_seed(8).fingerprint(), setup.fingerprint(), "three is the default");
    /// assert_ne!(with_lives(5)?.fingerprint(), setup.fingerprint());
    /// # Ok::<(), grid_core::Problems>(())
    /// ```
    #[must_use]
    pub fn fingerprint(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.add(self.level()).add(self.players() as u64);
        match self.course() {
            Course::Mazes(mazes) => {
                sum.add(0_u8).add(mazes.len() as u64);
                mazes.iter().for_each(|maze| add_maze(&mut sum, &maze.with_settings(self.rules())));
            }
            Course::Generated(seed) => {
                sum.add(Course::GENERATOR_VERSION).add(*seed);
                // A generator sets rules of its own, so even a default value may change the game.
                add_settings(&mut sum, self.rules(), |_, _| true);
            }
        }
        sum.finish()
    }
}

fn add_maze(sum: &mut Checksum, maze: &Maze) {
    sum.add(maze.width() as u32).add(maze.height() as u32).add(maze.map().wraps());
    sum.add_bytes(maze.tiles().cells().iter().map(|tile| tile.symbol() as u8));
    // Defaults are left out, so that a setting added in a later release changes no fingerprint.
    add_settings(sum, maze.settings(), |setting, value| {
        *setting != keys::WRAP.setting && setting.kind().default_value().as_ref() != Some(value)
    });
}

fn add_settings(sum: &mut Checksum, settings: &Settings, counts: impl Fn(&Setting, &Value) -> bool) {
    let mut lines: Vec<String> = settings
        .iter()
        .filter(|(setting, value)| !COSMETIC.contains(setting) && counts(setting, value))
        .map(|(setting, value)| format!("{}={value}\n", setting.key()))
        .collect();
    lines.sort();
    sum.add(lines.len() as u64).add_bytes(lines.concat().bytes());
}
