//! What a program may answer.

use grid_core::{Dir, text};
use serde_json::Value;

/// The key in `line`: a direction's name or first letter in any case, bare, as a JSON string, or as an object's `move`.
pub(super) fn read(line: &str) -> Result<Option<Dir>, String> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let key = match serde_json::from_str(line) {
        Ok(Value::Object(fields)) => fields.get("move").and_then(from_json),
        Ok(value) => from_json(&value),
        Err(_) => from_word(line),
    };
    key.ok_or_else(|| {
        let line = text::plain(line, 60);
        format!(
            "answered `{line}`, which is not up, down, left, right or null. Print all else to standard error"
        )
    })
}

pub(crate) fn from_json(value: &Value) -> Option<Option<Dir>> {
    if value.is_null() { Some(None) } else { from_word(value.as_str()?) }
}

fn from_word(word: &str) -> Option<Option<Dir>> {
    let is = |known: &str| word.eq_ignore_ascii_case(known);
    let dir = Dir::ALL.into_iter().find(|dir| is(dir.name()) || is(&dir.name()[..1]));
    (dir.is_some() || ["", ".", "null", "none"].into_iter().any(is)).then_some(dir)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_taken() {
        for up in ["up", "\"up\"", "U", "u", " Up\r\n", "\u{feff}UP", r#"{"move": "U", "why": 1}"#] {
            assert_eq!(read(up), Ok(Some(Dir::Up)), "{up}");
        }
        for nothing in ["null", "None", ".", "\n", r#"{"move": null}"#] {
            assert_eq!(read(nothing), Ok(None), "{nothing}");
        }
    }

    #[test]
    fn nonsense_is_quoted_as_plain_text() {
        for nonsense in ["upward", "3", "[\"up\"]", "{}", r#"{"move": 1}"#, "up down"] {
            assert!(read(nonsense).unwrap_err().contains(nonsense), "{nonsense}");
        }
        assert!(read("\x1b[2J").unwrap_err().contains("`?[2J`"));
    }
}
