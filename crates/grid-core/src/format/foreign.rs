//! Files that we do not read, named for what they are.

use super::{clip, filled_lines};
use crate::Problem;

const WHAT_WORKS: &str = "a maze can be a TOML file with a `map`, a picture with `#` for a wall, a table or an \
                          array of 1 and 0, or a PNG";
const AS_CELLS: &str = "write it as a block of cells in which walls are cells too, such as `#` or `1`";

fn unsupported(what: &str, help: &str) -> Problem {
    Problem::error(format!("this is {what}, which cannot be read as a maze")).with_help(help).with_place(1, 1)
}

/// A file that is known by its first bytes.
pub(super) fn by_signature(bytes: &[u8]) -> Option<Problem> {
    let what = match bytes {
        [0xff, 0xd8, 0xff, ..] => "a JPEG picture",
        [b'G', b'I', b'F', b'8', _, b'a', ..] => "a GIF picture",
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => "a BMP picture",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "a WebP picture",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF document",
        [b'{', b'\\', b'r', b't', b'f', ..] => {
            let help = "save it as plain text: in TextEdit, choose Format and Make Plain Text";
            return Some(unsupported("rich text (RTF) from a word processor", help));
        }
        [0x89, b'P', b'N', b'G', ..] if cfg!(not(feature = "png")) => {
            return Some(unsupported("a PNG picture", "turn on the `png` feature of grid-core"));
        }
        _ => return None,
    };
    Some(unsupported(what, "save it as a PNG, with dark walls on a light ground"))
}

/// A kind of text that would be misread as a block of cells. Symbols that have a legend are not hexadecimal.
pub(super) fn by_content(head: &str, has_legend: bool) -> Option<Problem> {
    let has = |words: &[&str]| words.iter().all(|word| head.contains(word));
    let is_markup = head.starts_with('<') && ["</", "/>", "<?xml"].iter().any(|sign| head.contains(sign));
    let sides = [
        ["\"north\"", "\"east\""],
        ["\"top\"", "\"right\""],
        ["\"N\":", "\"E\":"],
        ["\"up\":", "\"right\":"],
    ];
    Some(match () {
        () if is_markup && has(&["<map", "<layer"]) => unsupported(
            "a Tiled map",
            "in Tiled, export the layer as CSV, and give its numbers their meaning with a legend",
        ),
        () if is_markup && has(&["<svg"]) => {
            unsupported("an SVG drawing", "export it as a PNG with dark walls")
        }
        () if is_markup && !has(&["["]) => unsupported("XML or HTML", WHAT_WORKS),
        () if head.starts_with(['{', '['])
            && sides.iter().any(|keys| has(keys))
            && !has(&["1,0"])
            && !has(&["1, 0"]) =>
        {
            unsupported("JSON that lists the walls of each cell", AS_CELLS)
        }
        () if is_myman(head) => {
            unsupported("a MyMan maze", "redraw it with `#` for a wall, `.` for a dot and `P` for the player")
        }
        () if !has_legend && is_hexadecimal(head) => {
            unsupported("a maze with a hexadecimal digit for the walls of each cell", AS_CELLS)
        }
        () if names_sides(head) || !has_legend && has_side_bits(head) => {
            unsupported("a list of each cell's walls", AS_CELLS)
        }
        () if is_settings(head) => unsupported("a list of settings with no board in it", WHAT_WORKS),
        () => return None,
    })
}

/// The refusal of a text in which no maze was found. `cause` follows "that".
pub(super) fn no_maze(text: &str, cause: &str) -> Problem {
    let head = clip(text.trim_start(), 4096);
    let lines = || filled_lines(head).map(|(_, line)| line);
    let is_key = |line: &&str| line.split_once(':').is_some_and(|(key, _)| !key.trim().contains(' '));
    let what = match () {
        () if head.starts_with(['{', '[']) && head.contains('"') => "JSON",
        () if is_code(head) => "a program",
        () if lines().filter(is_key).count() * 2 > lines().count() => "YAML or the like",
        () if !head.contains(char::is_alphabetic) && head.contains(char::is_numeric) => "a list of numbers",
        () => "text",
    };
    Problem::error(format!("this is not a maze: it is {what} that {cause}")).with_help(WHAT_WORKS)
}

/// Whether the text has a line that only a programming language has.
pub(super) fn is_code(head: &str) -> bool {
    const STARTS: [&str; 12] = [
        "import ",
        "from ",
        "def ",
        "class ",
        "const ",
        "let ",
        "var ",
        "function ",
        "export ",
        "public ",
        "print(",
        "#include",
    ];
    let is_call =
        |line: &str| line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with("np."));
    // What stands between triple quotes is a map or a description.
    let lines =
        head.split("'''").step_by(2).flat_map(|part| part.split("\"\"\"").step_by(2)).flat_map(str::lines);
    lines.map(str::trim).any(|line| {
        STARTS.iter().any(|start| line.starts_with(start)) || line.ends_with("];") || is_call(line)
    })
}

/// It starts with the number of levels and their size, as in `1 28x31~1`.
fn is_myman(head: &str) -> bool {
    let mut words = clip(head, 200).lines().next().unwrap_or_default().split_whitespace();
    let is_size = |word: &str| {
        word.split('~')
            .next()
            .and_then(|size| size.split_once('x'))
            .is_some_and(|(a, b)| [a, b].iter().all(|side| side.parse::<u16>().is_ok()))
    };
    words.next().is_some_and(|count| count.parse::<u16>().is_ok())
        && words.next().is_some_and(is_size)
        && (head.contains("ABOUT=") || head.contains(|c| ('─'..='╿').contains(&c)))
}

fn is_hexadecimal(head: &str) -> bool {
    let is_row = |line: &&str| line.len() > 2 && line.chars().all(|c| c.is_ascii_hexdigit());
    let rows: String =
        head.lines().map(str::trim).take_while(is_row).take(20).collect::<String>().to_uppercase();
    let kinds = |digits: &str| digits.chars().filter(|&digit| rows.contains(digit)).count();
    kinds("ABCDEF") >= 2 && kinds("23456789") >= 2
}

/// Whether it is a table with a column for each side of a cell.
fn names_sides(head: &str) -> bool {
    let header = clip(head, 200).lines().next().unwrap_or_default().to_lowercase();
    let columns: Vec<&str> =
        header.split([',', ';', '\t']).map(|name| name.trim().trim_matches('"')).collect();
    let sides =
        [["n", "e", "s", "w"], ["north", "east", "south", "west"], ["top", "right", "bottom", "left"]];
    columns.len() <= 7 && sides.iter().any(|sides| sides.iter().all(|side| columns.contains(side)))
}

/// Whether it is a table of numbers below 16, in which one bit of each cell always agrees with another of the next.
fn has_side_bits(head: &str) -> bool {
    let row = |(_, line): (usize, &str)| {
        let cells = line.split([',', ';', '\t', ' ', '[', ']']).filter(|cell| !cell.is_empty());
        cells.map(|cell| cell.parse().ok().filter(|&cell| cell < 16)).collect::<Option<Vec<u8>>>()
    };
    let rows: Vec<Vec<u8>> = filled_lines(clip(head, 16 << 10)).take(20).map_while(row).collect();
    let pairs = || rows.iter().flat_map(|row| row.windows(2));
    let are_facing = |right: u8, left: u8| {
        pairs().all(|pair| pair[0] >> right & 1 == pair[1] >> left & 1)
            && pairs().filter(|pair| pair[0] >> right & 1 == 1).count() > 3
    };
    (0..16).filter(|number| rows.iter().any(|row| row.contains(number))).count() > 5
        && (0..4).any(|right| (0..4).any(|left| right != left && are_facing(right, left)))
}

/// Whether each line is a word, a colon and a short value.
fn is_settings(head: &str) -> bool {
    let is_setting = |(_, line): (usize, &str)| {
        line.trim().split_once(':').is_some_and(|(key, value)| {
            let is_word = key.len() > 2 && key.trim_end().chars().all(|c| c.is_ascii_lowercase() || c == '_');
            is_word && (1..40).contains(&value.len()) && !value.contains(['[', '#'])
        })
    };
    filled_lines(head).nth(1).is_some() && filled_lines(head).all(is_setting)
}
