//! Words for the user, outside any screen.

use std::io::{self, Write};
use std::path::Path;

use grid_core::text;

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}

/// A path as harmless text.
pub(crate) fn shown_path(path: &Path) -> String {
    text::plain(&path.to_string_lossy(), 300)
}
