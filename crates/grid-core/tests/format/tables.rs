//! The `1 0 x y` table.

use grid_core::Pos;

use crate::{assert_problems, open, picture, refusal};

const CSV: &str = "1,1,1,1,1\n1,0,0,0,1\n1,x,1,y,1\n1,1,1,1,1\n";

fn each_row(before: &str, after: &str) -> String {
    CSV.lines().map(|row| format!("{before}{row}{after}\n")).collect()
}

#[test]
fn a_table_is_the_same_from_any_spreadsheet() {
    let mut files = ["\t", ";", " ", ", ", "  ", "\t\t", " | ", ""].map(|gap| CSV.replace(',', gap)).to_vec();
    files.extend([
        CSV.to_uppercase(),
        CSV.replacen(',', " ", 6),
        each_row("\"", "\"").replace(',', "\",\""),
        each_row(",,", ",,,"),
        each_row("", "\n,,,,"),
        each_row("  [", "],"),
        each_row("[", "],").replace('\n', " "),
        each_row("|", "|").replace(',', "|").replacen('\n', "\n|---|---|---|---|---|\n", 1),
        CSV.replace('0', "0.0").replace('1', "1.000e+00"),
        CSV.replace(',', ";").replace('0', "0,0").replace('1', "1,0"),
        format!("sep=,\nMaze 1,,,,\nMap: easy\nsize = 5\n,,,,\nA,B,C,D,E\n{CSV},,,,\nMade in 2024,,,,\n"),
    ]);
    for file in files {
        assert_eq!(picture(&file), "#####\n#   #\n#P#E#\n#####\n", "{file}");
    }
}

#[test]
fn a_title_may_be_longer_than_its_table() {
    assert_eq!(picture("Maze\nBy me\nEasy\n1,1,1\n1,x,y\n"), "###\n#PE\n");
}

#[test]
fn with_no_x_the_start_is_by_convention() {
    assert_eq!(open(CSV.replace('x', "0")).maze().start(), Some(Pos::new(1, 2)));
    assert_eq!(open(CSV.replace('x', "1")).maze().start(), None);
}

#[test]
fn a_slip_is_never_guessed_at() {
    let cases = [
        (CSV.replacen('1', "l", 1), 1, 1, "unknown symbol `l`"),
        (CSV.replace('y', "2"), 3, 7, "unknown symbol `2`"),
        (CSV.replace("0,0,0", "0,10,0"), 2, 5, "unknown symbol `10`"),
        (CSV.replace("0,0,0", "0,,0"), 2, 5, "this cell is empty"),
        (CSV.replace("0,0,0", "0,0"), 2, 8, "has 4 cells, but others have 5"),
        (format!("1,{CSV}"), 1, 11, "has 6 cells, but others have 5"),
    ];
    for (file, line, column, words) in cases {
        assert_problems(&refusal(file), &[(line, column, words)]);
    }
    let blank_paths = refusal("1,1,1,1\n1,,,1\n1,x,,1\n1,,y,1\n1,1,1,1\n");
    assert_problems(&blank_paths, &[(2, 3, "empty"), (3, 5, "empty"), (4, 3, "empty")]);
}

#[test]
fn words_after_a_row_are_a_note() {
    for (gap, note) in
        [(",", " # top"), (",", ",the top"), (" ", "  // wall"), ("\t", " <- here"), ("", " (edge)")]
    {
        for noted in [&[0][..], &[2], &[3], &[0, 3], &[0, 1, 2, 3]] {
            let row = |(y, row): (usize, &str)| {
                row.replace(',', gap) + if noted.contains(&y) { note } else { "" } + "\n"
            };
            let file: String = CSV.lines().enumerate().map(row).collect();
            assert_eq!(picture(&file), "#####\n#   #\n#P#E#\n#####\n", "{file}");
        }
    }
}

#[test]
fn a_row_among_other_words_is_refused_and_not_skipped() {
    let cases = [
        (format!("top: {CSV}"), 1),
        (format!("{CSV}last = 1,1,1,1,1"), 5),
        ("###### <- way in\n#P   E#\n#######".to_owned(), 1),
        ("#######\n#P   E#\n#######// bottom".to_owned(), 3),
    ];
    for (file, line) in cases {
        assert_problems(&refusal(file), &[(line, 1, "holds a row")]);
    }
}

#[test]
fn with_no_outer_wall_one_is_the_wall_only_if_that_makes_the_better_maze() {
    let clear = [
        ("0 0 1 0\n1 0 1 0\n0 0 0 0", "  # \n# # \n P  \n"),
        ("1 0 1 0\n0 0 1 0\n1 0 1 0", "# # \n  # \n#P# \n"),
        ("x 0 y 1\n1 1 1 1\n0 0 0 0", "P E#\n####\n    \n"),
        ("0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0", "     \n  #  \n P   \n"),
        ("0 = wall\n1 1 0\n0 1 1", "  #\n#  \n"),
        ("1 1 0\n0 1 1\nkey: 1=wall", "## \n ##\n"),
    ];
    for (file, expected) in clear {
        assert_eq!(picture(file), expected, "{file}");
    }
    for file in [
        "1 1 0 1 1 1\n0 1 0 1 0 1\n0 1 1 1 0 1\n0 0 0 0 0 1",
        "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 0 0 0 0",
        "x 1 1 0\n0 0 1 1\n0 0 1 y",
        "0 1 0 1\n0 1 0 1",
    ] {
        assert_problems(
            &refusal(file),
            &[(1, 1, "the legend `1=wall,0=floor` or the legend `0=wall,1=floor`")],
        );
    }
}
