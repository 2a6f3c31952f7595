//! What the game makes of the maze on the screen, kept until that changes.

use std::time::{Duration, Instant};

use grid_core::format::{Document, Format};
use grid_core::{Maze, Problems};

use super::model::Model;
use crate::WayOut;

/// On a larger maze, or after a slower check, the next waits for the end of a stroke.
const MOST_CELLS_CHECKED_LIVE: i32 = 1 << 19;
const LONGEST_LIVE_CHECK: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(super) struct Verdict {
    pub(super) problems: Problems,
    pub(super) way_out: Option<WayOut>,
    revision: u64,
    is_slow: bool,
}

#[derive(Debug)]
pub(super) struct Checker {
    check: fn(&Maze) -> Problems,
    way_out: fn(&Maze) -> Option<WayOut>,
    last: Option<Verdict>,
}

impl Checker {
    pub(super) const fn new(check: fn(&Maze) -> Problems, way_out: fn(&Maze) -> Option<WayOut>) -> Self {
        Self { check, way_out, last: None }
    }

    pub(super) fn forget(&mut self) {
        self.last = None;
    }

    pub(super) const fn last(&self) -> Option<&Verdict> {
        self.last.as_ref()
    }

    pub(super) fn verdict(&mut self, model: &mut Model) -> &Verdict {
        let (revision, is_unfinished) =
            (model.revision(), model.anchor().is_some() || model.carried().is_some());
        self.last.take_if(|last| last.revision != revision && !(last.is_slow && is_unfinished));
        self.last.get_or_insert_with(|| {
            let (started, maze) = (Instant::now(), model.shown().clone());
            // Only the file knows of its short rows.
            let kept = model.file().origin.kept.clone();
            let kept = kept.filter(|kept| kept.format() == Format::Toml && *kept.maze() == maze);
            let problems = kept.unwrap_or_else(|| Document::new(maze.clone())).check(self.check);
            // After a warning, the search for a way may well run to its limit again.
            let way_out = problems.is_empty().then(|| (self.way_out)(&maze)).flatten();
            let is_slow = maze.width() * maze.height() > MOST_CELLS_CHECKED_LIVE
                || started.elapsed() > LONGEST_LIVE_CHECK;
            Verdict { problems, way_out, revision, is_slow }
        })
    }
}
