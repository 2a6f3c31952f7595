//! What the game makes of the maze on the screen. That can take minutes, so other threads work it out.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use grid_core::format::{Document, Format};
use grid_core::{Maze, Problem, Problems};
use grid_play::WayOut;

use super::model::Model;

/// A frame waits for a check that is younger than this, so that a small maze never shows one under way.
pub(super) const FRAME_PATIENCE: Duration = Duration::from_millis(20);
/// The same for a command that speaks of the problems.
pub(super) const COMMAND_PATIENCE: Duration = Duration::from_millis(300);
/// A check cannot be stopped. With a second, undoing a stroke need not wait for the check of that stroke.
const MOST_CHECKS: usize = 2;

#[derive(Debug)]
pub(super) struct Verdict {
    pub(super) problems: Problems,
    pub(super) way_out: Option<WayOut>,
    revision: u64,
}

#[derive(Debug)]
struct Check {
    revision: u64,
    started: Instant,
    result: Receiver<Verdict>,
}

#[derive(Debug)]
pub(super) struct Checker {
    check: fn(&Maze) -> Problems,
    way_out: fn(&Maze) -> Result<WayOut, Problem>,
    /// The newest last.
    running: Vec<Check>,
    last: Option<Verdict>,
    /// When to look again, while there is no verdict on what is shown.
    deadline: Option<Instant>,
}

impl Checker {
    pub(super) const fn new(
        check: fn(&Maze) -> Problems,
        way_out: fn(&Maze) -> Result<WayOut, Problem>,
    ) -> Self {
        Self { check, way_out, running: Vec::new(), last: None, deadline: None }
    }

    /// The verdict on what is shown or, during a stroke, on what was shown a moment ago.
    pub(super) const fn last(&self) -> Option<&Verdict> {
        self.last.as_ref()
    }

    pub(super) const fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Has what `model` shows checked, and waits for that until the check is `patience` old.
    pub(super) fn update(&mut self, model: &mut Model, patience: Duration) {
        let (revision, is_unfinished) =
            (model.revision(), model.anchor().is_some() || model.carried().is_some());
        self.collect(Duration::ZERO);
        let is_known = |last: &Option<Verdict>| last.as_ref().is_some_and(|last| last.revision == revision);
        while !is_known(&self.last) {
            // A stroke changes so fast that one check at a time is enough.
            let most = if is_unfinished { 1 } else { MOST_CHECKS };
            if self.running.len() < most && self.running.iter().all(|check| check.revision != revision) {
                self.start(model);
            }
            if !self.collect(patience) {
                break;
            }
        }
        self.last.take_if(|last| last.revision != revision && !is_unfinished);
        self.deadline = self.running.last().filter(|_| !is_known(&self.last)).map(|check| {
            Instant::now() + (check.started.elapsed() / 4).clamp(FRAME_PATIENCE, Duration::from_secs(1))
        });
    }

    /// Takes the verdicts that are ready, and returns whether there was one. Only the newest check is waited for.
    fn collect(&mut self, patience: Duration) -> bool {
        let (count, newest) = (self.running.len(), self.running.last().map(|check| check.revision));
        self.running.retain(|check| {
            let patience = if Some(check.revision) == newest { patience } else { Duration::ZERO };
            match check.result.recv_timeout(patience.saturating_sub(check.started.elapsed())) {
                Ok(verdict) if self.last.as_ref().is_some_and(|last| last.revision > verdict.revision) => {}
                Ok(verdict) => self.last = Some(verdict),
                Err(RecvTimeoutError::Timeout) => return true,
                Err(RecvTimeoutError::Disconnected) => panic!("the check of the maze has failed"),
            }
            false
        });
        self.running.len() < count
    }

    fn start(&mut self, model: &mut Model) {
        let (revision, maze) = (model.revision(), model.shown().clone());
        let (check, way_out, kept) = (self.check, self.way_out, model.file().origin.kept.clone());
        let (sender, result) = mpsc::channel();
        self.running.push(Check { revision, started: Instant::now(), result });
        thread::spawn(move || {
            // Only the file knows of its short rows.
            let kept = kept.filter(|kept| kept.format() == Format::Toml && *kept.maze() == maze);
            let problems = kept.unwrap_or_else(|| Document::new(maze.clone())).check(check);
            // After a warning, the search for a way may well run to its limit again.
            let way_out = problems.is_empty().then(|| way_out(&maze).ok()).flatten();
            // The editor may have closed.
            let _ = sender.send(Verdict { problems, way_out, revision });
        });
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use grid_core::Tile;

    use super::*;
    use crate::editor::file::OpenMaze;

    #[test]
    fn a_check_that_does_not_end_holds_up_neither_an_edit_nor_the_check_after_undo() {
        static GATE: Mutex<()> = Mutex::new(());
        fn check(maze: &Maze) -> Problems {
            if maze.count(Tile::Dot) == 0 {
                return Problems::default();
            }
            drop(GATE.lock());
            Problem::error("dots").into()
        }
        let closed = GATE.lock();
        let mut model = Model::new(OpenMaze::new(Maze::from_picture("#P #").unwrap()));
        let mut checker = Checker::new(check, |_| Err(Problem::error("no way")));
        let mut errors = |model: &mut Model, patience| {
            checker.update(model, patience);
            assert_eq!(checker.deadline().is_some(), checker.last().is_none());
            checker.last().map(|verdict| verdict.problems.has_errors())
        };
        assert_eq!(errors(&mut model, Duration::MAX), Some(false));
        model.fill_with_dots().unwrap();
        assert_eq!(errors(&mut model, FRAME_PATIENCE), None);
        model.undo();
        assert_eq!(errors(&mut model, Duration::MAX), Some(false));
        model.redo();
        assert_eq!(errors(&mut model, FRAME_PATIENCE), None);
        drop(closed);
        assert_eq!(errors(&mut model, Duration::MAX), Some(true));
    }
}
