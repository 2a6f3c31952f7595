//! The manual's tables that follow from the code.

use std::path::Path;
use std::sync::Mutex;
use std::{env, fs};

/// Checks the table between the marks `<!-- name -->` and `<!-- /name -->` in a `page` of the reference or, with
/// `UPDATE_DOCS` set, writes it there. The first of `rows` holds the headings.
#[track_caller]
pub fn assert_table<const N: usize>(page: &str, name: &str, rows: impl IntoIterator<Item = [String; N]>) {
    // Two tests may write one page.
    static PAGES: Mutex<()> = Mutex::new(());
    let line =
        |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let mut lines = Vec::from_iter(rows.into_iter().map(line));
    lines.insert(1, "|---".repeat(N) + "|\n");

    let guard = PAGES.lock().unwrap();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/reference").join(page);
    let (text, start, end) =
        (fs::read_to_string(&file).unwrap(), format!("<!-- {name} -->\n"), format!("<!-- /{name} -->"));
    let (above, below) = (text.split_once(&start).unwrap().0, text.split_once(&end).unwrap().1);
    let wanted = [above, &start, &lines.concat(), &end, below].concat();
    if env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(file, wanted).unwrap();
    }
    drop(guard);
    assert!(text == wanted, "{page} is out of date: run `UPDATE_DOCS=1 cargo test manual`");
}
