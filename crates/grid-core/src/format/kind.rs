use std::fmt;

use crate::Problem;

/// A kind of maze file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Our own maze file.
    Toml,
    /// A picture, trimmed and padded like a `map`. It may have a space after each cell, be of emoji (two spaces are then one
    /// cell), or be the strings of a program.
    ///
    /// Titles, underlines, sizes and notes above and below it are skipped, and so are words to the right of a row. Its
    /// symbols are those of [`Tile`](crate::Tile), but portals, arrows, keys, locks, gems and ice count only if it has both `#`
    /// and `P`. These habits of other programs are understood too:
    ///
    /// | If the block has | Then |
    /// |---|---|
    /// | no `#`, and starts with `+`, `\|` or a box-drawing character | all such lines are wall |
    /// | no `#`, but one of `X x H W * @ % █ ▓ ▒ ■`, or another symbol all round its edge | that is the wall |
    /// | more `-`, `_` or `F` (at least ten) than floor and dots | that is floor |
    /// | no `P`, but an `S` | `S` is the start; with no `E`, `G` or else `F` is the exit |
    /// | no `P`, but a `C` | `C` is the start and `A` a ghost |
    /// | no `P`, but an `A` | `A` is the start and `B` the exit |
    /// | no `P`, but an `@`, `s` or `p` | that is the start; with no other exit, `e`, `g` or `f` is one |
    Bare,
    /// A table, with tabs, commas, semicolons, bars, spaces or nothing between its cells; an array in a program; or one list,
    /// with a line or a `;` for each row or with a `width` beside it.
    ///
    /// `1` or `true` is a wall, `0` or `false` a path, `x` the player and `y` the goal. The start may also be `S`, `P` or `A`,
    /// and the goal `E`, `G`, `F` or `B`; all but `A` and `B` may be lower case. Empty rows and columns and their labels are
    /// skipped. An empty cell, or a row of another length, is an error.
    ///
    /// Which of `1` and `0` is the wall is settled by a note such as `0 = wall` or `1 = path`, by an outer wall of `1`, or by a
    /// start and a goal that only one reading joins. Otherwise `1` is the wall if that leaves the floor in one piece, or in
    /// fewer than the other reading does. If not, or if `0` walls in a maze of `1`, the table is refused.
    Table,
    /// A `.lay` file of the Berkeley Pac-Man projects.
    ///
    /// `%` is a wall, `.` a dot, `o` a pellet, `P` the player, and `G` or `1` to `4` a ghost. The first row sets the width, and
    /// white space around a row is dropped. With no `P`, a `p` is the player. Any other character is floor, with a warning.
    Berkeley,
    /// A `.map` file of the Moving AI benchmarks.
    ///
    /// The lines `type octile`, `height H`, `width W` and `map` come first, and the rows must match them. `.`, `G` and `S` are
    /// floor; `@`, `O`, `T` and `W` are wall.
    MovingAi,
    /// Thin walls between posts of `o` or `+`, as in micromouse contests. Each post, wall and cell becomes one block.
    ///
    /// `S` or `P` is the start, and each `G`, `E` or `F` an exit, in either case. A `.`, which marks a wall of unknown state,
    /// is open.
    Micromouse,
    /// A `.dat` level of pacman4console: rows of digits with spaces between them, and then the level's number.
    ///
    /// `0` is floor, `1` a wall, `2` a dot, `3` a pellet, `4` a door, `5` to `8` are ghosts, and `9` is the player.
    Pacman4Console,
    /// Thin walls in `_` and `|`. Each room, wall and post becomes one block.
    Underscore,
    /// A level of nsnake: the picture between the lines `start` and `end`, in which `#` is a wall and `@` the snake. Its
    /// `name`, `author` and `comment` are kept.
    Nsnake,
    /// A PNG picture with dark walls on a light or clear ground, at one pixel a cell or scaled up, with or without a margin.
    ///
    /// The walls must lie on a square grid, and mostly close round the maze. Where they are thinner than the corridors, or up
    /// to three times as thick, each room, wall and post becomes one block. A single green cell is the start and a single red
    /// one the exit; other colours, such as a drawn solution, are floor. A frame, a caption above or below, and letters in the
    /// rooms of a thin-walled maze are passed over.
    Png,
}

impl Format {
    /// `toml`, `bare`, `table`, `berkeley`, `movingai`, `micromouse`, `pacman4console`, `underscore`, `nsnake`
    /// or `png`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        [
            "toml",
            "bare",
            "table",
            "berkeley",
            "movingai",
            "micromouse",
            "pacman4console",
            "underscore",
            "nsnake",
            "png",
        ][self as usize]
    }

    /// Advice that is worded for the default legend, with this format's own characters.
    pub(super) fn reword(self, problem: Problem) -> Problem {
        let words: &[(&str, &str)] = match self {
            Self::Table => &[("a `P`", "an `x`"), ("an `E`", "a `y`")],
            Self::Nsnake => &[("a `P`", "an `@`")],
            Self::Micromouse | Self::Underscore => &[("a `P`", "an `S`"), ("an `E`", "a `G`")],
            Self::Berkeley => &[("an `E`", "one `.`")],
            Self::Pacman4Console => &[("`P`", "`9`"), ("`.`", "`2`"), ("`-`", "`4`")],
            _ => &[],
        };
        let Some(help) = problem.help() else { return problem };
        let help = words.iter().fold(help.to_owned(), |help, (ours, theirs)| help.replace(ours, theirs));
        problem.with_help(help)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
