//! Telling other programs' files from ours, and from each other, by their content.

use super::toml::{self, File};
use super::{
    HEAD_BYTES, Legend, berkeley, block, clip, foreign, micromouse, movingai, nsnake, scenario, underscore,
};
use crate::Problems;

/// `head` is the start of `text`, less any blank space.
pub(super) fn read(text: &str, head: &str, legend: &Legend) -> Result<File, Problems> {
    if toml::is_certain(head) {
        // A program may have a variable called `map` too.
        match toml::read(text, legend) {
            Err(_) if foreign::is_code(head) || toml::has_lists_for_rows(head) => {}
            file => return file,
        }
    }
    if let Some(problem) = foreign::by_content(head, !legend.is_empty()) {
        return Err(problem.into());
    }
    let read = match () {
        () if movingai::recognises(head) => movingai::read,
        () if scenario::recognises(head) => return Err(scenario::is_no_maze().into()),
        () if nsnake::recognises(head) => nsnake::read,
        () if micromouse::recognises(head) => micromouse::read,
        () if underscore::recognises(head) => underscore::read,
        () if toml::is_likely(text) && !foreign::is_code(head) && !block::has_number_table(head) => {
            return toml::read(text, legend);
        }
        () if berkeley::recognises(head) && !block::is_spaced(head) => berkeley::read,
        () => {
            let block = block::read(text, legend);
            return match toml::stray_setting(clip(text, HEAD_BYTES), block.is_ok()) {
                Some(problem) => Err(problem.into()),
                None => block.map(File::Maze),
            };
        }
    };
    read(text, legend).map(File::Maze)
}
