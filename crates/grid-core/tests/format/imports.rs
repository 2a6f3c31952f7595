//! Other people's formats, on samples of our own.

use grid_core::format::{Format, read_scenario};
use grid_core::{Maze, Pos};

use crate::{assert_problems, findings, open, picture, refusal};

fn console_level() -> String {
    let digit = |x, y| match (x, y) {
        (0 | 27, 14) => 0,
        (0 | 27, _) | (_, 0 | 28) => 1,
        (3..=9, 1) => x,
        _ => 2,
    };
    let row = |y| (0..28).map(|x| format!("{} ", digit(x, y))).collect::<String>() + "\n";
    (0..29).map(row).collect::<String>() + "7\n"
}

#[test]
fn the_content_tells_the_format_and_only_one_import_wraps() {
    let cases = [
        ("#P.#", Format::Bare),
        ("1 1 1\n1 x 1", Format::Table),
        ("%%%\n%P%", Format::Berkeley),
        ("type octile\nheight 1\nwidth 1\nmap\n.", Format::MovingAi),
        ("o---o\n|   |\no---o", Format::Micromouse),
        (&console_level(), Format::Pacman4Console),
    ];
    for (file, format) in cases {
        let document = open(file);
        assert_eq!(document.format(), format);
        let converted: Maze = document.maze().to_string().parse().unwrap();
        assert_eq!(converted.map().wraps(), format == Format::Pacman4Console, "{format}");
    }
}

#[test]
fn a_bare_map_may_follow_common_habits() {
    let cases = [
        ("XXXXX\nXP EX", "#####\n#P E#\n"),
        ("#####\n#S G#", "#####\n#P E#\n"),
        ("#####\n#A B#", "#####\n#P E#\n"),
        ("HHHHH\nHC.AH", "#####\n#P.G#\n"),
        ("+---+\n|P E|", "#####\n#P E#\n"),
        ("┌───┐\n│S E│", "#####\n#P E#\n"),
        ("o.-.o\n..P..", "o.-.o\n..P..\n"),
    ];
    for (file, expected) in cases {
        assert_eq!(picture(file), expected, "{file}");
    }
    assert_problems(&refusal("#####\n#PXS#"), &[(2, 3, "unknown symbols `X`, `S`")]);
}

#[test]
fn a_berkeley_layout_is_read_as_its_own_game_reads_it() {
    assert_eq!(picture("%%%%%%% \n %P.o1G%\n%%%%%%%%"), "#######\n#P.oGG#\n#######\n");
    assert!(findings("%%%\n%P%\n%%%%").is_empty());
    assert_eq!(picture("%%%%\n%pq%.\n%%%%"), "####\n#P #\n####\n");
    assert_problems(
        &findings("%%%%\n%pq%.\n%%%%"),
        &[(2, 3, "read as floor"), (2, 5, "longer than the first")],
    );
}

#[test]
fn a_moving_ai_map_must_match_its_header() {
    let map = |height, width, rows| format!("type octile\nheight {height}\nwidth {width}\nmap\n{rows}");
    assert_eq!(picture(map("2", "4", ".GS.\n@OTW\n\n")), "    \n####\n");
    assert_problems(&refusal(map("3", "2", "..\n..")), &[(2, 1, "height is 2")]);
    assert_problems(&refusal(map("1", "2", "..\n..")), &[(2, 1, "height is 2")]);
    assert_problems(&refusal(map("2", "2", "..\n...")), &[(6, 3, "has 3 cells")]);
    assert_problems(&refusal(map("1", "two", "..")), &[(3, 1, "whole number")]);
    assert_problems(&refusal(map("1", "2", ".?")), &[(5, 2, "unknown tile `?`")]);
    assert_problems(&refusal("type octile\nheight 1\nmap\n."), &[(3, 1, "header is not complete")]);
}

#[test]
fn a_micromouse_maze_becomes_blocks() {
    let blocks = "#####\n#  E#\n# ###\n#P  #\n#####\n";
    assert_eq!(picture("o---o---o\n|     G |\no   o---o\n| S     |\no---o---o\n\n"), blocks);
    assert_eq!(picture("Finals\n+---+---+\n|   . G |\n+ . +---+\n|       |\n+---+---+\nThe end"), blocks);
    assert_eq!(picture("+--+--+\n|   G |\n+  +--+\n|     |\n+--+--+"), blocks);
    assert_problems(&refusal("o---o---o\n|  |    |\no---o---o"), &[(2, 4, "out of place")]);
    assert_problems(&refusal("o---o---o\n|       |"), &[(2, 1, "without its bottom wall")]);
}

#[test]
fn a_pacman4console_level_ends_before_its_number() {
    let picture = picture(console_level());
    assert_eq!(picture.lines().count(), 29);
    assert_eq!(picture.lines().nth(1), Some("#..o-GGGGP.................#"));
    assert!(findings(&console_level()).is_empty());
}

#[test]
fn a_scenario_lists_its_queries() {
    let queries = read_scenario(
        b"version 1.0\r\n3\tmy maps/a.map\t9\t8\t1\t2\t3\t4\t2.8\r\n\r\n0 a.map 9 8 5 6 7 0 9\n\n",
    );
    let found: Vec<_> = queries.unwrap().iter().map(|q| (q.from(), q.to(), q.map_size(), q.line())).collect();
    assert_eq!(
        found,
        [(Pos::new(1, 2), Pos::new(3, 4), (9, 8), 2), (Pos::new(5, 6), Pos::new(7, 0), (9, 8), 4)]
    );
    let problems = read_scenario(b"version 1\n0 a.map 9 8 1 -2 3 4 5\n0 a.map 9 8\n").unwrap_err();
    assert_problems(&problems, &[(2, 15, "`-2` is not a whole number"), (3, 1, "nine fields")]);
    assert_problems(&read_scenario(b"###").unwrap_err(), &[(1, 1, "version 1")]);
}

#[test]
fn a_title_above_a_bare_map_is_skipped_but_never_a_row() {
    const MAP: &str = "#####\n#S G#\n#####\n";
    for title in ["My maze\n\n", "# my maze\n", "\nPlain maze #2\r\n// by me\r\n"] {
        assert_eq!(picture(format!("{title}{MAP}")), "#####\n#P E#\n#####\n", "{title}");
    }
    let slip = refusal("My maze\n\n#####\n#P?E#\n#####\n");
    assert_problems(&slip, &[(4, 3, "unknown symbol")]);
    for row in ["#xyz#", "#wxyz", "xxxxx", "..x.."] {
        let problems = refusal(format!("{row}\n{MAP}"));
        assert_eq!(problems.iter().next().unwrap().place().unwrap().0, 1, "{row}");
    }
    assert_eq!(picture("Go..o\n#####\n").lines().count(), 2);
}
