//! From the bytes that an editor saved to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::MAX_FILE_BYTES;
use super::places::{Place, count};
use crate::{Problem, Problems};

/// Room for every empty row of a spreadsheet, yet few enough to walk through at once.
const MAX_LINES: usize = 1_100_000;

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
    let text = to_text(bytes);
    // The text can be three times the size of its file.
    if text.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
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

/// The encoding of a file, and the bytes of its text.
fn encoded(bytes: &[u8]) -> (&'static Encoding, &[u8]) {
    let unmarked =
        || [(UTF_16LE, 0), (UTF_16BE, 1)].into_iter().find(|&(_, low)| looks_like_utf16(bytes, low));
    match Encoding::for_bom(bytes).or_else(|| Some((unmarked()?.0, 0))) {
        // A tool that appends a line end may leave half a character.
        Some((utf16, mark)) if utf16 != UTF_8 => (utf16, &bytes[mark..bytes.len() / 2 * 2]),
        _ => {
            // A tool that adds a byte-order mark does not always look for one first. DOS ended a file with Ctrl-Z.
            let marks = bytes.chunks(3).take_while(|&mark| mark == b"\xef\xbb\xbf").count();
            let bytes = &bytes.strip_suffix(b"\x1a").unwrap_or(bytes)[3 * marks..];
            (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }, bytes)
        }
    }
}

/// The characters of a file, with no limit and no check.
pub(crate) fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bytes) = encoded(bytes);
    encoding.decode_without_bom_handling(bytes).0
}

/// Says that a file is not UTF-8, at the first character that shows it.
pub(super) fn encoding_warning(bytes: &[u8]) -> Option<Problem> {
    let (encoding, bytes) = Some(encoded(bytes)).filter(|&(encoding, _)| encoding != UTF_8)?;
    let (name, valid) = match encoding == WINDOWS_1252 {
        true => ("Windows-1252", Encoding::utf8_valid_up_to(bytes)),
        false => ("UTF-16", 0),
    };
    let before = with_usual_line_ends(encoding.decode_without_bom_handling(&bytes[..valid]).0);
    let warning = Problem::warning(format!("the file is not UTF-8, so it was read as {name}"));
    Some(
        Place::START
            .after(&before)
            .mark(warning.with_help("in your editor, choose Save As and the encoding UTF-8")),
    )
}

/// Mends the lone CR of old Macs, and the CR CR LF of a file that was converted twice.
fn with_usual_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.match_indices('\r').all(|(at, _)| text[at..].starts_with("\r\n")) {
        return text;
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}
