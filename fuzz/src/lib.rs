//! What every fuzz target asks of a problem.

use grid_core::{Problems, format, text};

/// Each problem is safe to print and, in a text, points into the file or just past the end of one of its lines.
pub fn assert_well_told(problems: &Problems, file: &[u8]) {
    let decoded = format::decode(file).ok();
    for problem in problems.iter() {
        let told = problem.to_string();
        assert_eq!(text::plain(&told, 1000), told);
        if file.starts_with(b"\x89PNG") {
            continue;
        }
        let (line, column) = problem.place().unwrap_or_else(|| panic!("no place: {told}"));
        if let Some(decoded) = &decoded {
            let line = decoded.split('\n').nth(line - 1).unwrap_or_else(|| panic!("no such line: {told}"));
            assert!((1..=line.chars().count() + 1).contains(&column), "no such column: {told}");
        }
    }
}
