//! TOML as it is typed: small slips mended, and the others explained.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;

use ::toml::de::{DeTable, Error};
use toml_parser::lexer::TokenKind;

use crate::format::clip;
use crate::format::picture::is_space;
use crate::format::places::Place;
use crate::{Problem, Problems, text};

/// Several times what the tallest map needs as an array. The parser takes about 100 bytes for each.
const MAX_TOKENS: usize = 100_000;
/// Past this size only the first fault is reported, because each byte could be another.
const MAX_RECOVERED_BYTES: usize = 64 << 10;
const MAX_WORD_BYTES: usize = 1000;
/// The parser copies a string that has escapes. This leaves room for the largest map with `\n` between its rows.
const MAX_ESCAPED_BYTES: usize = 20 << 20;

const CURLY_QUOTES: [char; 5] = ['“', '”', '‘', '’', '„'];

/// The text with `True` in lower case and plain spaces outside its strings. Every character keeps its place.
pub(super) fn mend(text: &str, first: Place) -> Result<Cow<'_, str>, Problem> {
    let mut mended = String::new();
    let (mut copied, mut tokens) = (0, 0);
    'again: loop {
        let base = copied;
        for token in toml_parser::Source::new(&text[base..]).lex() {
            let start = base + token.span().start();
            let word = &text[start..base + token.span().end()];
            tokens += 1;
            let is_word = token.kind() == TokenKind::Atom;
            if tokens > MAX_TOKENS || is_word && word.len() > MAX_WORD_BYTES {
                let problem = Problem::error("the file is too large: it has too much text outside the map");
                let help =
                    format!("the limit is {MAX_TOKENS} words and signs, of {MAX_WORD_BYTES} bytes each");
                return Err(first.after(&text[..start]).mark(problem.with_help(help)));
            }
            if word.len() > MAX_ESCAPED_BYTES && word.starts_with('"') && word.contains('\\') {
                let help =
                    format!("the limit is {} MiB: put a large map between `'''`", MAX_ESCAPED_BYTES >> 20);
                let problem = Problem::error("this string is too large for one with escapes").with_help(help);
                return Err(first.after(&text[..start]).mark(problem));
            }
            if !is_word {
                continue;
            }
            let (word, space) = word.split_at(word.find(is_space).unwrap_or(word.len()));
            let flag =
                ["true", "false"].into_iter().find(|flag| word != *flag && word.eq_ignore_ascii_case(flag));
            let space = space.chars().next();
            if flag.is_some() || space.is_some() {
                mended.extend([&text[copied..start], flag.unwrap_or(word), space.map_or("", |_| " ")]);
                copied = start + word.len() + space.map_or(0, char::len_utf8);
                // The word may have swallowed the opening quote of a string.
                continue 'again;
            }
        }
        return Ok(if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(mended + &text[copied..]) });
    }
}

/// The offset and the quotes of a string of several lines that is still open where `text` ends.
pub(super) fn open_string(text: &str) -> Option<(usize, &'static str)> {
    let last = toml_parser::Source::new(text).lex().filter(|token| token.kind() != TokenKind::Eof).last()?;
    let string = &text[last.span().start()..last.span().end()];
    let quotes = ["'''", "\"\"\""].into_iter().find(|quotes| string.starts_with(quotes))?;
    (!string[3..].ends_with(quotes)).then_some((last.span().start(), quotes))
}

/// The text of a TOML file, or of one level in it.
pub(super) struct Source<'a> {
    pub text: &'a str,
    start: Place,
    /// The offset that was last asked for, with its place. The next is usually a little further on.
    last: Cell<(usize, Place)>,
}

impl<'a> Source<'a> {
    pub const fn new(text: &'a str, start: Place) -> Self {
        Self { text, start, last: Cell::new((0, start)) }
    }

    pub fn place(&self, offset: usize) -> Place {
        let before = clip(self.text, offset);
        let (known, place) =
            Some(self.last.get()).filter(|last| last.0 <= before.len()).unwrap_or((0, self.start));
        self.last.set((before.len(), place.after(&before[known..])));
        self.last.get().1
    }

    /// As much of the file as makes sense, and its faults of syntax, at most one a line.
    pub fn parse(&self) -> Result<(DeTable<'a>, Problems), Problem> {
        if self.text.len() > MAX_RECOVERED_BYTES {
            let table = DeTable::parse(self.text)
                .map_err(|error| self.unclosed_string().unwrap_or_else(|| self.explain(&error)))?;
            return Ok((table.into_inner(), Problems::default()));
        }
        let (table, mut errors) = DeTable::parse_recoverable(self.text);
        if let Some(problem) = errors.first().and_then(|_| self.unclosed_string()) {
            return Err(problem);
        }
        errors.sort_by_key(offset);
        errors.dedup_by_key(|error| self.place(offset(error)).line);
        let mut faults = Problems::default();
        faults.push_each(&errors, |error| self.explain(error));
        Ok((table.into_inner(), faults))
    }

    /// Whether one of `faults` is on a line of `span`.
    pub fn has_fault(&self, faults: &Problems, span: Range<usize>) -> bool {
        if faults.is_empty() {
            return false;
        }
        let lines = self.place(span.start).line as usize..=self.place(span.end).line as usize;
        faults.iter().filter_map(Problem::place).any(|(line, _)| lines.contains(&line))
    }

    /// The parser would blame the end of the file.
    fn unclosed_string(&self) -> Option<Problem> {
        let (start, quotes) = open_string(self.text)?;
        let problem = Problem::error(format!("invalid TOML: this `{quotes}` is never closed")).with_help(
            format!("put `{quotes}` on a line before the map's first row, and on a line after its last"),
        );
        Some(self.place(start).mark(problem))
    }

    fn explain(&self, error: &Error) -> Problem {
        let before = clip(self.text, offset(error));
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = clip(&self.text[start..], 400).lines().next().unwrap_or_default().trim();
        let cause = error.message();
        let is_at_curly_quote = self.text[before.len()..].starts_with(CURLY_QUOTES);
        if is_at_curly_quote
            || line.contains(CURLY_QUOTES) && line.matches('"').count() < 2 && !line.contains('\'')
        {
            let problem = Problem::error("this line has curly quotes, as a word processor types them")
                .with_help("use straight quotes, `\"` or `'`, and turn off the editor's smart quotes");
            return self.place(offset(error)).mark(problem);
        }
        let help = match line.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
            Some(("map" | "name", _)) if cause.contains("duplicate") => {
                "give each key once or, if another level starts here, put the line `[[level]]` above each"
            }
            _ if cause.contains("duplicate") => "give each key and each section once",
            _ if cause.contains("escape") => {
                "between `\"` a backslash starts an escape: use `'` quotes, or write `\\\\`"
            }
            Some((key, value)) if [key, value].iter().any(|part| part.starts_with(['`', '´'])) => {
                "use straight quotes, `\"` or `'`, in place of accents"
            }
            Some((key, _))
                if key.chars().count() == 1 && !key.starts_with(|c: char| c.is_ascii_alphanumeric()) =>
            {
                "put the character in quotes, as in `\"*\" = \"dot\"`"
            }
            Some((key, value)) if key.eq_ignore_ascii_case("map") && !value.starts_with('[') => {
                "write `map = '''`, then the rows of the maze, then `'''`"
            }
            Some((_, value)) if value.starts_with('#') => {
                "a `#` starts a comment: put a colour in quotes, as in `\"#ff8800\"`"
            }
            Some((_, "")) => "give the key a value, or delete the line",
            Some((_, value)) if value.starts_with('[') => "write a list as `[\"one\", \"two\"]`",
            Some(_) => "put text in quotes, and write a number, `true` or `false` with nothing after it",
            None if line.to_lowercase().contains("[level") => {
                "start each level with `[[level]]`, on a line of its own and with no number"
            }
            None if line.starts_with('[') => "write a section as `[pacman]`, on a line of its own",
            None if line.starts_with(['"', '\'']) => {
                "put each row of a list in quotes, with a comma after it"
            }
            None => "write a setting as `key = value`, and start a comment with `#`",
        };
        let problem = Problem::error(format!("invalid TOML: {}", text::plain(cause, 120))).with_help(help);
        self.place(offset(error)).mark(problem)
    }
}

fn offset(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// `text` in the form that keeps its comments and layout through a change.
pub(super) fn editable_document(text: &str) -> Option<toml_edit::DocumentMut> {
    mend(text, Place::START).ok()?.parse().ok()
}
