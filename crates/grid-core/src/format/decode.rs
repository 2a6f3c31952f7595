//! From the bytes that an editor saved to text.

use std::borrow::Cow;

use super::MAX_FILE_BYTES;
use super::places::{Place, count};
use crate::{Problem, Problems};

/// Room for every empty row of a spreadsheet, yet few enough to walk through at once.
const MAX_LINES: usize = 1_100_000;

/// Windows-1252 from 0x80 to 0x9f. The rest of it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
///
/// This is the text that a [`Problem::place`] refers to. Its lines end in LF or CRLF, so [`str::lines`] splits them.
///
/// # Errors
/// If the file is too large, or is not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problems> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let problem = Problem::error("this is a workbook, a document or an archive, not a text file");
        return Err(problem.with_help("save it as CSV or as plain text").with_place(1, 1).into());
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes)?,
        _ if looks_like_utf16(bytes, 0) => from_utf16(bytes, u16::from_le_bytes)?,
        _ if looks_like_utf16(bytes, 1) => from_utf16(bytes, u16::from_be_bytes)?,
        _ => from_bytes(bytes)?,
    };
    if count(text.as_bytes(), b'\n').max(count(text.as_bytes(), b'\r')) > MAX_LINES {
        let problem = Problem::error("the file is too large: it has too many lines");
        return Err(problem.with_help(format!("the limit is {MAX_LINES} lines")).with_place(1, 1).into());
    }
    let text = with_usual_line_ends(text);
    if let Some(offset) = text.find('\0') {
        let problem = Problem::error("this is not a text file: it holds a NUL byte");
        return Err(Place::of(&text, offset)
            .mark(problem.with_help("save it as plain text in UTF-8"))
            .into());
    }
    Ok(text)
}

fn too_large() -> Problem {
    Problem::error("the file is too large")
        .with_help(format!("the limit is {} MiB", MAX_FILE_BYTES >> 20))
        .with_place(1, 1)
}

/// Whether half the characters, or most line ends, are ASCII in byte `low` of a pair, with zero in the other.
fn looks_like_utf16(bytes: &[u8], low: usize) -> bool {
    let head = &bytes[..bytes.len().min(16 << 10)];
    let ascii =
        || head.chunks_exact(2).filter(|pair| pair[1 - low] == 0 && pair[low] != 0).map(|pair| pair[low]);
    ascii().count() * 4 > head.len() || ascii().filter(|&byte| byte == b'\n').count() * 2 > count(head, b'\n')
}

fn from_utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16 + Copy) -> Result<Cow<'static, str>, Problem> {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let length = |unit| match unit {
        0..0x80 => 1,
        0x80..0x800 => 2,
        _ => 3,
    };
    let characters = char::decode_utf16(units.clone()).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    collect(characters, units.map(length).sum())
}

fn from_bytes(mut bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    // A tool that adds a byte-order mark does not always look for one first. DOS ended a file with Ctrl-Z.
    while let Some(rest) = bytes.strip_prefix(b"\xef\xbb\xbf") {
        bytes = rest;
    }
    bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(Cow::Borrowed(text));
    }
    let by_byte: [char; 256] = std::array::from_fn(|byte| {
        WINDOWS_1252.get(byte.wrapping_sub(0x80)).copied().unwrap_or(char::from(byte as u8))
    });
    let characters = bytes.iter().map(|&byte| by_byte[usize::from(byte)]);
    collect(characters.clone(), characters.map(char::len_utf8).sum())
}

/// The limit holds for the text too, which can be three times the size of its file.
fn collect(characters: impl Iterator<Item = char>, bytes: usize) -> Result<Cow<'static, str>, Problem> {
    if bytes > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut text = String::with_capacity(bytes);
    text.extend(characters);
    Ok(Cow::Owned(text))
}

/// Mends the lone CR of old Macs, and the CR CR LF of a file that was converted twice.
fn with_usual_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.match_indices('\r').all(|(at, _)| text[at..].starts_with("\r\n")) {
        return text;
    }
    let mut bytes = text.into_owned().into_bytes();
    let mut kept = 0;
    for at in 0..bytes.len() {
        bytes[kept] = match bytes[at..] {
            [b'\r', b'\r', b'\n', ..] => continue,
            [b'\r', b'\n', ..] => b'\r',
            [b'\r', ..] => b'\n',
            _ => bytes[at],
        };
        kept += 1;
    }
    bytes.truncate(kept);
    Cow::Owned(String::from_utf8(bytes).expect("only ASCII bytes were changed"))
}
