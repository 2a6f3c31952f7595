//! From the bytes that an editor saved to text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::MAX_FILE_BYTES;
use super::places::{Place, count};
use crate::{Problem, Problems};

/// Room for every empty row of a spreadsheet, yet few enough to walk through at once.
const MAX_LINES: usize = 1_100_000;

/// The text of a file in UTF-8, or in UTF-16 with its byte-order mark.
///
/// This is the text that a [`Problem::place`] refers to. Its lines end in LF or CRLF, so [`str::lines`] splits them.
///
/// # Errors
/// If the file is too large, is in another encoding, or is not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problems> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let problem = Problem::error("this is a workbook, a document or an archive, not a text file");
        return Err(problem.with_help("save it as CSV or as plain text").with_place(1, 1).into());
    }
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // The text can be three times the size of its file.
    if text.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    if count(text.as_bytes(), b'\n').max(count(text.as_bytes(), b'\r')) > MAX_LINES {
        let problem = Problem::error("the file is too large: it has too many lines");
        return Err(problem.with_help(format!("the limit is {MAX_LINES} lines")).with_place(1, 1).into());
    }
    let text = with_usual_line_ends(text);
    let malformed = is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let Some(offset) = malformed.or_else(|| text.find('\0')) else { return Ok(text) };
    let problem = Problem::error(match text.as_bytes()[offset] {
        0 => "this is not a text file in UTF-8: it holds a NUL byte",
        _ => "the file is not in UTF-8, so this character cannot be read",
    });
    let help = "in your editor, choose Save As and the encoding UTF-8; in a spreadsheet, CSV UTF-8";
    Err(Place::of(&text, offset).mark(problem.with_help(help)).into())
}

fn too_large() -> Problem {
    Problem::error("the file is too large")
        .with_help(format!("the limit is {} MiB", MAX_FILE_BYTES >> 20))
        .with_place(1, 1)
}

/// Mends the lone CR of old Macs, the CR CR LF of a file that was converted twice, and DOS's last Ctrl-Z.
fn with_usual_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.match_indices('\r').all(|(at, _)| text[at..].starts_with("\r\n")) && !text.ends_with('\x1a') {
        return text;
    }
    text.trim_end_matches('\x1a').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}
