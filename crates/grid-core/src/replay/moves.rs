use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::games::Keys;
use crate::{Dir, text};

/// One player's keys, one for each tick, run-length coded.
///
/// As text, a tick is `U`, `L`, `D`, `R`, or `.` for no key, and a number is the count of the letter before it.
/// A diagonal or a button stands in brackets, as in `(UL)3(RA)`. Letter case and white space do not matter.
///
/// ```
/// use grid_core::{Dir, replay::Moves};
///
/// let moves: Moves = "rrr .2 U".parse()?;
/// assert_eq!(moves.to_string(), "R3.2U");
/// assert_eq!(moves.iter().last(), Some(Some(Dir::Up)));
/// # Ok::<(), grid_core::replay::ParseMovesError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Moves {
    /// None is empty, and neighbours differ in their key.
    runs: Vec<Run>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Run {
    key: Keys,
    /// The ticks up to the end of this run, so that a tick can be found by bisection.
    end: u32,
}

impl Moves {
    /// The most ticks that moves, and so a replay, may have.
    pub const MAX_TICKS: u64 = 20_000_000;

    /// The number of ticks.
    #[must_use]
    pub fn len(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.end.into())
    }

    /// Whether there is no tick.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The one of four directions of each tick.
    pub fn iter(&self) -> impl Iterator<Item = Option<Dir>> + '_ {
        self.keys().map(Keys::dir)
    }

    /// All the keys of each tick.
    pub fn keys(&self) -> impl Iterator<Item = Keys> + '_ {
        self.counted().flat_map(|(key, count)| std::iter::repeat_n(key, count as usize))
    }

    /// The key that follows `position` ticks. Past the end there is none.
    pub(super) fn get(&self, position: u64) -> Keys {
        self.runs
            .get(self.runs.partition_point(|run| u64::from(run.end) <= position))
            .map_or(Keys::NONE, |run| run.key)
    }

    /// The runs that are written in brackets.
    pub(super) fn bracketed(&self) -> u64 {
        self.runs.iter().filter(|run| !run.key.is_plain()).count() as u64
    }

    pub(super) fn last(&self) -> Option<Keys> {
        self.runs.last().map(|run| run.key)
    }

    /// The caller keeps within [`Self::MAX_TICKS`].
    #[inline]
    pub(super) fn push(&mut self, key: Keys, count: u32) {
        match self.runs.last_mut() {
            Some(run) if run.key == key => run.end += count,
            _ if count == 0 => {}
            _ => self.runs.push(Run { key, end: self.len() as u32 + count }),
        }
    }

    pub(super) fn truncate(&mut self, ticks: u64) {
        let kept = self.runs.partition_point(|run| u64::from(run.end) <= ticks);
        if let Some(&Run { key, .. }) = self.runs.get(kept) {
            self.runs.truncate(kept);
            self.push(key, (ticks - self.len()) as u32);
        }
    }

    fn counted(&self) -> impl Iterator<Item = (Keys, u32)> + '_ {
        self.runs.iter().scan(0, |start, run| Some((run.key, run.end - std::mem::replace(start, run.end))))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counted().try_for_each(|(keys, count)| match count {
            1 => write!(f, "{keys}"),
            _ => write!(f, "{keys}{count}"),
        })
    }
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let mut moves = Self::default();
        let mut symbols = text.chars().zip(1..).filter(|(symbol, _)| !symbol.is_whitespace()).peekable();
        while let Some((symbol, column)) = symbols.next() {
            let key = match symbol {
                '.' => Some(Keys::NONE),
                '(' => in_brackets(symbols.by_ref().map(|(symbol, _)| symbol)),
                _ => Keys::NONE.with_letter(symbol.to_ascii_uppercase()).filter(|key| key.is_plain()),
            };
            let key = key.ok_or(ParseMovesError { column, unknown: Some(symbol) })?;
            let mut count: Option<u64> = None;
            while let Some((digit, _)) = symbols.next_if(|(symbol, _)| symbol.is_ascii_digit()) {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as u64 - '0' as u64));
            }
            let count = count.unwrap_or(1);
            if count > Self::MAX_TICKS - moves.len() {
                return Err(ParseMovesError { column, unknown: None });
            }
            moves.push(key, count as u32);
        }
        Ok(moves)
    }
}

/// The keys up to the closing bracket.
fn in_brackets(mut symbols: impl Iterator<Item = char>) -> Option<Keys> {
    let mut keys = Keys::NONE;
    loop {
        match symbols.next()? {
            ')' => return Some(keys),
            letter => keys = keys.with_letter(letter.to_ascii_uppercase())?,
        }
    }
}

/// Why some text is not [`Moves`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseMovesError {
    column: usize,
    /// The character that is no move, or `None` where the moves pass the limit.
    unknown: Option<char>,
}

impl ParseMovesError {
    /// The place of the fault, in characters from 1.
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for ParseMovesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: ", self.column)?;
        match self.unknown {
            Some('0'..='9') => write!(f, "a count needs a move before it, as in `R3`"),
            Some('(') => {
                write!(f, "brackets hold one direction or diagonal, and buttons of A, B, C, X, Y and Z")
            }
            Some(symbol) => {
                let symbol = text::plain(&symbol.to_string(), 1);
                write!(f, "`{symbol}` is no move (use U, L, D, R, or . for no key)")
            }
            None => write!(f, "too many moves (the limit is {} million ticks)", Moves::MAX_TICKS / 1_000_000),
        }
    }
}

impl Error for ParseMovesError {}
