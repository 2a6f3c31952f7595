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

#[cfg(feature = "imports")]
mod berkeley;
#[cfg(feature = "imports")]
mod block;
mod decode;
mod document;
mod edges;
mod foreign;
mod gaps;
#[cfg(feature = "imports")]
mod import;
mod kind;
mod legend;
mod markers;
#[cfg(feature = "imports")]
mod micromouse;
#[cfg(feature = "imports")]
mod movingai;
#[cfg(feature = "imports")]
mod nsnake;
mod pack;
mod picture;
mod places;
#[cfg(feature = "png")]
mod png;
mod regions;
pub(crate) mod replay;
#[cfg(feature = "imports")]
mod scenario;
mod svg;
mod toml;
#[cfg(feature = "imports")]
mod underscore;

use std::fmt;
use std::str::FromStr;

#[cfg(feature = "png")]
pub use self::png::to_png;
pub(crate) use self::toml::literal;
pub use self::toml::{embed_legend, reorder_levels, rewrite, rewrite_level, rewrite_pack, to_toml};
pub use decode::decode;
pub use document::Document;
pub use kind::Format;
pub use legend::Legend;
pub use pack::{Level, Pack};
pub use picture::to_picture;
#[cfg(feature = "imports")]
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
/// If the file is no maze, is a [`Pack`], or is past a limit. Each problem of a text file has a
/// [place](Problem::place) in the text that [`decode`] gives.
pub fn read(bytes: &[u8]) -> Result<Document, Problems> {
    read_with(bytes, &Legend::new())
}

/// As [`read`], with the meanings that `legend` gives to the file's symbols, and with its
/// [schema](Legend::with_schema).
///
/// # Errors
/// As for [`read`], or if a legend is given for a PNG picture.
pub fn read_with(bytes: &[u8], legend: &Legend) -> Result<Document, Problems> {
    match read_file(bytes, legend)? {
        File::Maze(document) => Ok(document),
        File::Pack(pack) => {
            let problem = Problem::error("this is a pack of levels, and a single maze is needed here");
            Err(pack.start.mark(problem.with_help("copy one level into a file of its own")).into())
        }
    }
}

fn read_file(bytes: &[u8], legend: &Legend) -> Result<File, Problems> {
    match read_any(bytes, legend)? {
        File::Maze(import) if import.maze().settings().schema() != legend.schema() => {
            import.with_schema(legend.schema()).map(File::Maze)
        }
        file => Ok(file),
    }
}

fn read_any(bytes: &[u8], legend: &Legend) -> Result<File, Problems> {
    #[cfg(feature = "png")]
    if is_png(bytes) && bytes.len() <= MAX_FILE_BYTES {
        if !legend.is_empty() {
            let problem = Problem::error("a PNG picture has no symbols for a legend to name");
            return Err(problem.with_help("leave the legend out: dark is wall, and light is floor").into());
        }
        return png::read(bytes).map(File::Maze);
    }
    if let Some(problem) = foreign::by_signature(bytes) {
        return Err(problem.into());
    }
    read_text(without_fence(&decode(bytes)?), legend)
}

fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

fn read_text(text: &str, legend: &Legend) -> Result<File, Problems> {
    let start = text.trim_ascii_start();
    let head = clip(start, HEAD_BYTES);
    if head.trim().is_empty() && head.len() == start.len() {
        return Err(Problem::error("the file is empty")
            .with_help("draw a maze in it, with `#` for a wall, `.` for a dot and `P` for the player")
            .with_place(1, 1)
            .into());
    }
    if replay::recognises(head) {
        return Err(replay::is_no_maze(head).into());
    }
    #[cfg(feature = "imports")]
    return import::read(text, head, legend);
    #[cfg(not(feature = "imports"))]
    toml::read(text, legend)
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
