use std::path::PathBuf;

use crate::editor::commands::Command;
use crate::editor::file::{Destination, OpenMaze};

/// What a key did to a dialog. All but `Stay` close it.
#[derive(Debug)]
pub(in crate::editor) enum Reply {
    Stay,
    Cancel,
    Answer(Answer),
    Filled,
    Chosen(Box<OpenMaze>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::editor) enum Answer {
    Do(Command),
    Stay,
    Discard,
    Overwrite(Destination),
    Reload(PathBuf),
    Recover,
    Later,
    Forget,
}
