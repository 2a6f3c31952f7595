use std::fmt;

use crate::Problem;

/// A kind of maze file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Our own maze file.
    Toml,
    /// A picture and nothing else.
    Bare,
    /// A table of `1`, `0`, `x` and `y`.
    Table,
    /// A `.lay` file of the Berkeley Pac-Man projects.
    Berkeley,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// Thin walls between posts, as in micromouse contests.
    Micromouse,
    /// A `.dat` level of pacman4console.
    Pacman4Console,
    /// Thin walls in `_` and `|`.
    Underscore,
    /// A level of nsnake.
    Nsnake,
    /// A PNG picture.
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
