//! What lies just inside a limit is read, and what lies outside is refused.

use grid_core::format::MAX_FILE_BYTES;

use crate::{open, refusal};

/// A maze of walls in each format, as near to this size as the format can be.
fn walls(width: usize, height: usize) -> Vec<String> {
    let rows = |before: &str, cell: &str, after: &str| {
        format!("{before}{}{after}\n", cell.repeat(width)).repeat(height)
    };
    vec![
        format!("map = '''\n{}'''", rows("  ", "#", "")),
        format!("map = [{}]", rows("'", "#", "',")),
        rows("", "#", ""),
        rows("", "%", ""),
        rows("", "1,", ""),
        format!("type octile\nheight {height}\nwidth {width}\nmap\n{}", rows("", "@", "")),
    ]
}

#[track_caller]
fn assert_past_limit(file: impl AsRef<[u8]>) {
    let problems = refusal(file);
    assert!(
        problems.to_string().contains("limit") && problems.iter().all(|p| p.place().is_some()),
        "{problems}"
    );
}

#[test]
fn a_side_may_have_4096_cells() {
    for (width, height) in [(4096, 3), (3, 4096)] {
        for file in walls(width, height) {
            let document = open(file);
            assert_eq!((document.maze().width(), document.maze().height()), (width as i32, height as i32));
        }
    }
    walls(4097, 3).into_iter().chain(walls(3, 4097)).for_each(assert_past_limit);
    assert_past_limit(format!("+{0}\n|\n+{0}\n", "---+".repeat(2048)));
}

#[test]
fn a_header_cannot_ask_for_more() {
    for side in ["4097", "4000000000", "99999999999999999999999"] {
        assert_past_limit(format!("type octile\nheight {side}\nwidth {side}\nmap\n.\n"));
    }
}

#[test]
fn the_65th_ghost_is_pointed_at() {
    open("G".repeat(64));
    assert_eq!(refusal("G".repeat(66)).iter().next().unwrap().place(), Some((1, 65)));
}

#[test]
fn a_file_is_refused_for_its_bytes_its_lines_or_its_words() {
    assert_past_limit(vec![0; MAX_FILE_BYTES + 1]);
    assert_past_limit("\n".repeat(2_000_000));
    assert_past_limit(format!("map = [{}]", "1,".repeat(60_000)));
}
