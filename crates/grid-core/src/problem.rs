use std::error::Error;
use std::fmt;

use crate::{Pos, text};

/// Something wrong with a maze: the cause, and where known the place and the fix.
///
/// Its text is safe to print, whatever the file held.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    message: String,
    help: Option<String>,
    /// Those that the help ends with.
    legends: Box<[String]>,
    is_error: bool,
    cell: Option<Pos>,
    place: Option<(u32, u32)>,
    level: Option<u32>,
}

impl Problem {
    /// A problem that stops the maze from being played.
    #[must_use]
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            message: harmless(message.into()),
            help: None,
            legends: Box::default(),
            is_error: true,
            cell: None,
            place: None,
            level: None,
        }
    }

    /// A problem that does not.
    #[must_use]
    pub fn warning(message: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(message) }
    }

    /// With the fix.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(harmless(help.into())), ..self }
    }

    /// With a fix that is `advice`, and then these `legends` as alternatives.
    #[cfg(feature = "imports")]
    pub(crate) fn with_legends(self, advice: &str, legends: &[String]) -> Self {
        let legends: Box<[String]> = legends.iter().map(|legend| text::plain(legend, 500)).collect();
        let help = format!("{advice} {}", alternatives(&legends, in_words));
        Self { legends, ..self.with_help(help) }
    }

    /// With the cell at fault.
    #[must_use]
    pub fn with_cell(self, cell: Pos) -> Self {
        Self { cell: Some(cell), ..self }
    }

    /// With the line and the column in the file, both from 1.
    #[must_use]
    pub fn with_place(self, line: usize, column: usize) -> Self {
        Self { place: Some((line as u32, column as u32)), ..self }
    }

    #[cfg(feature = "formats")]
    pub(crate) fn with_level(self, level: Option<usize>) -> Self {
        Self { level: level.map(|level| level as u32), ..self }
    }

    /// The cause.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The fix.
    #[must_use]
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The same, with each legend that its fix offers as `spell` writes it, such as a flag of your program.
    #[must_use]
    pub fn with_legends_as(&self, spell: impl Fn(&str) -> String) -> Self {
        match self.help().and_then(|help| help.strip_suffix(&alternatives(&self.legends, in_words))) {
            Some(advice) => self.clone().with_help(advice.to_owned() + &alternatives(&self.legends, spell)),
            None => self.clone(),
        }
    }

    /// Whether it stops the maze from being played. If not, it is a warning.
    #[must_use]
    pub const fn is_error(&self) -> bool {
        self.is_error
    }

    /// The cell at fault.
    #[must_use]
    pub const fn cell(&self) -> Option<Pos> {
        self.cell
    }

    /// The line and the column in the file, both from 1. Columns count characters.
    #[must_use]
    pub const fn place(&self) -> Option<(usize, usize)> {
        match self.place {
            Some((line, column)) => Some((line as usize, column as usize)),
            None => None,
        }
    }

    /// The level at fault, from 1, if the maze is one of a pack.
    #[must_use]
    pub fn level(&self) -> Option<usize> {
        self.level.map(|level| level as usize)
    }
}

fn in_words(legend: &str) -> String {
    format!("the legend `{legend}`")
}

fn alternatives(legends: &[String], spell: impl Fn(&str) -> String) -> String {
    legends.iter().map(|legend| spell(legend)).collect::<Vec<_>>().join(" or ")
}

fn harmless(text: String) -> String {
    if text.contains(text::is_control) { text::plain(&text, usize::MAX) } else { text }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(level) = self.level {
            write!(f, "level {level}, ")?;
        }
        match (self.place, self.cell) {
            (Some((line, column)), _) => write!(f, "line {line}, column {column}: ")?,
            (None, Some(cell)) => write!(f, "cell {cell}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}

impl Error for Problem {}

/// The first 50 [`Problem`]s of a maze, errors before warnings, and a count of the rest.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problems {
    listed: Vec<Problem>,
    unlisted: usize,
}

impl Problems {
    const MOST_LISTED: usize = 50;

    /// The listed problems.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.listed.iter()
    }

    /// How many more were found.
    #[must_use]
    pub const fn unlisted(&self) -> usize {
        self.unlisted
    }

    /// Whether there is no error and no warning.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Whether any of them stops the maze from being played.
    #[must_use]
    pub fn has_errors(&self) -> bool {
        self.listed.iter().any(Problem::is_error)
    }

    /// Adds a problem.
    pub fn push(&mut self, problem: Problem) {
        let place = self.listed.partition_point(|listed| listed.is_error || !problem.is_error);
        self.listed.insert(place, problem);
        if self.listed.len() > Self::MOST_LISTED {
            self.listed.pop();
            self.unlisted += 1;
        }
    }

    /// Adds a problem for each item, and only counts those too many to list: there may be millions.
    pub(crate) fn push_each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        problem: impl FnMut(T) -> Problem,
    ) {
        let mut items = items.into_iter();
        items.by_ref().take(Self::MOST_LISTED).map(problem).for_each(|problem| self.push(problem));
        self.unlisted += items.count();
    }

    /// Adds `others`, each passed through `change`, and puts all in the order of the file.
    #[cfg(feature = "formats")]
    pub(crate) fn merge(&mut self, others: Self, change: impl FnMut(Problem) -> Problem) {
        self.listed.extend(others.listed.into_iter().map(change));
        self.listed.sort_by_key(|problem| (!problem.is_error, problem.place));
        self.unlisted += others.unlisted + self.listed.len().saturating_sub(Self::MOST_LISTED);
        self.listed.truncate(Self::MOST_LISTED);
    }

    /// The same problems, each passed through `change`, in the order of the file.
    #[cfg(feature = "formats")]
    pub(crate) fn map(self, change: impl FnMut(Problem) -> Problem) -> Self {
        let mut changed = Self::default();
        changed.merge(self, change);
        changed
    }

    /// Adds a problem, or only counts it if the list is full of errors: there may be millions.
    #[cfg(feature = "formats")]
    pub(crate) fn push_with(&mut self, problem: impl FnOnce() -> Problem) {
        match self.listed.get(Self::MOST_LISTED - 1) {
            Some(last) if last.is_error => self.unlisted += 1,
            _ => self.push(problem()),
        }
    }

    /// `Err` if there is an error among them.
    ///
    /// # Errors
    /// These problems, warnings included.
    pub fn into_result(self) -> Result<(), Self> {
        if self.has_errors() { Err(self) } else { Ok(()) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self { listed: vec![problem], unlisted: 0 }
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(found: I) -> Self {
        let mut problems = Self::default();
        found.into_iter().for_each(|problem| problems.push(problem));
        problems
    }
}

/// One problem a line.
impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest = (self.unlisted > 0).then(|| format!("and {} more", self.unlisted));
        f.write_str(&self.iter().map(Problem::to_string).chain(rest).collect::<Vec<_>>().join("\n"))
    }
}

impl Error for Problems {}
