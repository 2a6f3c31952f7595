//! Reading and writing maze files: our TOML, and other people's formats, recognised by content.
//!
//! ```
//! use grid_core::format::{self, Format};
//!
//! let document = format::read(b"1,1,1,1\n1,x,y,1\n1,1,1,1\n")?;
//! assert_eq!(document.format(), Format::Table);
//! assert_eq!(format::to_picture(document.maze()), "####\n#PE#\n####\n");
//! # Ok::<(), grid_core::Problems>(())
//! ```

mod bare;
mod berkeley;
mod decode;
mod document;
mod edges;
mod markers;
mod micromouse;
mod movingai;
mod pack;
mod pacman4console;
mod picture;
mod places;
mod replay;
mod scenario;
mod svg;
mod table;
mod toml;

use std::fmt;
use std::str::FromStr;

pub(crate) use self::toml::{is_small_enough_to_parse, literal};
pub use self::toml::{rewrite, rewrite_level, to_toml};
pub use decode::decode;
pub(crate) use decode::to_text;
pub use document::{Document, Format};
pub use pack::{Level, Pack};
pub use picture::to_picture;
pub use scenario::{Query, read_scenario};
pub use svg::to_svg;

use self::toml::File;
use crate::{Maze, Problem, Problems};

/// The size of the largest file that is read. Whoever reads a stream can stop one byte after it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// How much of a file decides its format.
const HEAD_BYTES: usize = 256 << 10;

/// Reads a maze in any [`Format`]. An unfinished maze is read too: only [`Document::check`] complains of it.
///
/// # Errors
/// If the file is no maze, is a [`Pack`], or is past a limit. Each problem has a [place](Problem::place) in the text that
/// [`decode`] gives.
pub fn read(bytes: &[u8]) -> Result<Document, Problems> {
    match read_file(bytes)? {
        File::Maze(document) => Ok(document),
        File::Pack(pack) => {
            let problem = Problem::error("this is a pack of levels, and a single maze is needed here");
            Err(pack.start.mark(problem.with_help("copy one level into a file of its own")).into())
        }
    }
}

fn read_file(bytes: &[u8]) -> Result<File, Problems> {
    let mut file = read_text(without_fence(&decode(bytes)?));
    if let Some(warning) = decode::encoding_warning(bytes) {
        match &mut file {
            Ok(File::Maze(document)) => document.warnings.push(warning),
            Ok(File::Pack(pack)) => pack.warnings.push(warning),
            Err(problems) => problems.push(warning),
        }
    }
    file
}

fn read_text(text: &str) -> Result<File, Problems> {
    let start = text.trim_ascii_start();
    let head = clip(start, HEAD_BYTES);
    if head.trim().is_empty() && head.len() == start.len() {
        return Err(Problem::error("the file is empty")
            .with_help("draw a maze in it, with `#` for a wall, `.` for a dot and `P` for the player")
            .with_place(1, 1)
            .into());
    }
    let read = match () {
        () if replay::recognises(head) => return Err(replay::is_no_maze(head).into()),
        () if toml::is_certain(head) => return toml::read(text),
        () if movingai::recognises(head) => movingai::read,
        () if scenario::recognises(head) => return Err(scenario::is_no_maze().into()),
        () if micromouse::recognises(head) => micromouse::read,
        () if pacman4console::recognises(head) => pacman4console::read,
        () if table::recognises(head) => table::read,
        () if toml::is_likely(head) || text.contains("map =") => return toml::read(text),
        () if berkeley::recognises(head) => berkeley::read,
        () => bare::read,
    };
    read(text).map(File::Maze)
}

/// The text inside a Markdown code block, as it is copied from a page. Its lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let inside = || text.strip_prefix("```")?.trim_ascii_end().strip_suffix("```");
    inside().and_then(|inside| Some(&inside[inside.find('\n')?..])).unwrap_or(text)
}

/// At most the first `bytes` of `text`.
fn clip(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

/// The lines that hold more than white space, each with its number.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim_ascii_start().trim_start().is_empty())
}

/// Reads any [`Format`], as [`read`] does.
impl FromStr for Maze {
    type Err = Problems;

    fn from_str(text: &str) -> Result<Self, Problems> {
        read(text.as_bytes()).map(|document| document.maze().clone())
    }
}

/// The maze file, as [`to_toml`] writes it.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_toml(self))
    }
}
