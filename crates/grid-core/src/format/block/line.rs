//! A line that may be a row, and what its look tells.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::format::places::Place;
use crate::format::{clip, filled_lines};

/// How much of a line tells a row from a title.
pub(super) const SAMPLE_BYTES: usize = 4096;

/// A line of the file, or the inside of a string or a list.
pub(super) struct Line<'a> {
    pub place: Place,
    pub text: Cow<'a, str>,
}

impl<'a> Line<'a> {
    /// The lines of `text` that are not blank.
    pub fn all(text: &'a str, start: Place) -> Vec<Self> {
        let place =
            |number| if number == 1 { start } else { Place::new(start.line as usize + number - 1, 1) };
        filled_lines(text).map(|(number, line)| Self { place: place(number), text: line.into() }).collect()
    }

    pub fn sample(&self) -> &str {
        clip(&self.text, SAMPLE_BYTES)
    }

    /// Whether, beside its words, it has most of a row of `width` cells.
    pub fn has_row_and_words(&self, width: usize, is_cell: impl Fn(&str) -> bool) -> bool {
        let symbols = self.sample().chars().filter(|c| !c.is_whitespace() && !",;|".contains(*c));
        let cells: Vec<bool> = symbols.map(|symbol| is_cell(symbol.encode_utf8(&mut [0; 4]))).collect();
        let longest = cells.split(|is_cell| !is_cell).map(<[bool]>::len).max().unwrap_or(0);
        (has_words(&self.text) || self.sample().contains('=')) && longest >= 4.max(width.min(1000) * 3 / 4)
    }
}

/// Whether the text has a word of a language in it, as a title or a line of code does. Rows of letters are usually
/// in one letter case, and use two or three.
pub(super) fn has_words(text: &str) -> bool {
    let is_word = |word: &str| {
        let letters: BTreeSet<char> = word.chars().take(40).collect();
        let is_plain = word.chars().skip(1).all(|c| !c.is_uppercase());
        letters.len() >= if is_plain { 3 } else { 4 }
            && letters.len() * 2 > word.chars().count()
            && !["true", "false"].iter().any(|flag| word.eq_ignore_ascii_case(flag))
    };
    clip(text, 200).split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// The numbers of a line that holds a few of them and nothing else, such as `7 9`, `(1, 1)` or `9x7`.
pub(super) fn numbers(line: &str) -> Option<Vec<i32>> {
    let words = clip(line, 200).split(|c: char| c.is_whitespace() || ",;()\"x×".contains(c));
    let numbers =
        words.filter(|word| !word.is_empty()).map(|word| word.parse::<u16>().ok().filter(|&n| n < 10_000));
    let numbers: Vec<i32> = numbers.map(|number| number.map(i32::from)).collect::<Option<_>>()?;
    (1..=8).contains(&numbers.len()).then_some(numbers)
}
