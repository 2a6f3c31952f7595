//! The order of the levels: the classic three, then generated ones.

use grid_arcade_mazes::maze::LEVELS;
use grid_core::Maze;
use grid_core::games::{Course, Setup};
use grid_term::{Failure, Plan, choose};

use crate::Program;

pub const FIRST_GENERATED: u32 = LEVELS.len() as u32 + 1;
/// Unless a seed is given, a level is the same maze for everybody, so that results can be compared.
pub const SHARED_SEED: u64 = 0;

pub fn generated(level: u32, course_seed: u64, seed: u64) -> Setup {
    Setup::new(Course::Generated(course_seed), seed).with_level(level)
}

pub fn plan(level: u32, course_seed: u64, seed: u64) -> Result<Plan, Failure> {
    match LEVELS.get(level as usize - 1) {
        Some(classic) => choose::<Program>(classic.name, seed),
        None => Ok(Plan::new(format!("Level {level}"), generated(level, course_seed, seed))),
    }
}

/// The next level by the same rules, unless `won` was a maze apart.
pub fn after(won: &Setup) -> Option<Plan> {
    let (level, course_seed) = match won.course() {
        Course::Generated(course_seed) => (won.level(), *course_seed),
        Course::Mazes(mazes) => {
            let index = LEVELS
                .iter()
                .position(|classic| classic.text.parse::<Maze>().ok().as_ref() == mazes.first())?;
            (index as u32 + 1, SHARED_SEED)
        }
        _ => return None,
    };
    let next = plan(level + 1, course_seed, won.seed()).ok()?;
    Some(Plan { setup: next.setup.with_rules(won.rules().clone()), ..next })
}
