//! What `Document::check` finds, and where it says that it is.

use grid_core::format::Document;
use grid_core::games::maze::Escape;
use grid_core::{Game, Maze, Pos, Problems, Tile};

use crate::{assert_problems, findings, open};

fn toml(top: &str, rows: &[&str]) -> String {
    format!("{top}\nmap = '''\n{}\n'''", rows.join("\n"))
}

#[test]
fn a_tunnel_needs_a_far_end_if_the_maze_wraps() {
    let rows = ["## ##", " .P.#", "#####"];
    let problems = findings(&toml("", &rows));
    assert_problems(&problems, &[(3, 3, "opposite edge at (2, 2)"), (4, 1, "no far end")]);
    assert!(problems.has_errors());
    assert!(findings(&toml("wrap = false", &rows)).is_empty());
    assert!(findings(&toml("", &["#####", " .P.", "#####"])).is_empty());
}

#[test]
fn an_opening_that_the_player_cannot_reach_is_legal() {
    assert!(findings(&toml("", &["####", " #P#", "###", "####"])).is_empty());
}

#[test]
fn a_hole_from_a_short_row_is_a_warning() {
    for top in ["wrap = true", "wrap = false"] {
        let problems = findings(&toml(top, &["#####", "#P.", "#####"]));
        assert_problems(&problems, &[(4, 4, "make it 5 cells long")]);
        assert!(!problems.has_errors());
    }
}

#[test]
fn a_blank_line_through_the_walls_is_a_warning() {
    assert_problems(&findings(&toml("", &["###", "#P#", "", "#.#", "###"])), &[(5, 1, "this row is blank")]);
}

#[test]
fn a_games_problems_are_placed_in_every_format() {
    let cases = [
        ("\nmap = '''\n  #####\n  #P#E#\n  #####\n'''", 4, 6),
        ("map = [\n\"#####\",\n\"#P\\u0023E#\",\n\"#####\"]", 3, 10),
        ("\n #####\n #P#E#\n #####", 3, 5),
        ("Title\n\n1,1,1,1,1\n1, x, \"1\",y,1\n1,1,1,1,1", 4, 11),
        ("%%%%%\n  %P%.%\n%%%%%", 2, 6),
        ("+---+---+\n| S | G |\n+---+---+", 2, 7),
    ];
    for (file, line, column) in cases {
        assert_problems(&open(file).check(Escape::check), &[(line, column, "unreachable")]);
    }
}

#[test]
fn a_problem_of_the_whole_maze_is_at_the_start_of_the_map() {
    assert_problems(&open("name = 'A'\nmap = '''\n\n  #E#\n'''").check(Escape::check), &[(4, 3, "no start")]);
    assert_problems(&open("1,1,1\n1,y,1\n").check(Escape::check), &[(1, 1, "put an `x`")]);
}

#[test]
fn a_maze_with_no_file_has_cells_for_places() {
    let problems = Document::new(Maze::from_picture("###\n P#\n###").unwrap()).check(|_| Problems::default());
    let found: Vec<_> = problems.iter().map(|problem| (problem.cell(), problem.place())).collect();
    assert_eq!(found, [(Some(Pos::new(0, 1)), None)]);
}

#[test]
fn an_import_gets_its_markers_in_the_largest_region() {
    let import = open("type octile\nheight 2\nwidth 7\nmap\n..@....\n@@@@@@.\n");
    assert_eq!(import.maze().start(), None);
    let (ready, notes) = import.with_missing_markers(true);
    assert_eq!(grid_core::format::to_picture(ready.maze()), "  #P   \n######E\n");
    assert_eq!(notes, ["the file has no start: using (3, 0)", "the file has no exit: using (6, 1)"]);
    assert!(ready.check(Escape::check).is_empty());
    assert_eq!(import.with_missing_markers(false).0.maze().count(Tile::Exit), 0);
}

#[test]
fn a_picked_start_can_reach_the_exit_and_is_far_from_ghosts() {
    let start = |file, needs_exit| open(file).with_missing_markers(needs_exit).0.maze().start();
    assert_eq!(start("#     #E  #", true), Some(Pos::new(9, 0)));
    assert_eq!(start("#.G....#", false), Some(Pos::new(6, 0)));
    assert_eq!(start("###", true), None);
}

#[test]
fn markers_are_added_only_to_an_import_that_lacks_them() {
    for file in ["map = '#   #'", "%%%%%\n%P .%\n%%%%%", "#P E#"] {
        let (ready, notes) = open(file).with_missing_markers(true);
        assert_eq!((ready.maze(), notes.len()), (open(file).maze(), 0), "{file}");
    }
}

#[test]
fn an_exit_goes_only_on_bare_floor() {
    let cases = [
        ("%%%%%%%\n%P....%\n%%%%%%%", "#######\n#P....#\n#######\n"),
        ("%%%%%%%\n%P. .o%\n%%%%%%%", "#######\n#P.E.o#\n#######\n"),
        ("#######\n#P.....\n#######", "#######\n#P.....\n#######\n"),
        ("#######\n#P...G#\n#######", "#######\n#P...G#\n#######\n"),
        ("#.#####\n#. .o.#\n#####.#", "#.#####\n#.P.o.#\n#####.#\n"),
    ];
    for (file, expected) in cases {
        let ready = open(file).with_missing_markers(true).0;
        assert_eq!(grid_core::format::to_picture(ready.maze()), expected, "{file}");
    }
}

#[test]
fn dots_between_two_gaps_are_floor_where_there_is_no_other() {
    let (ready, notes) = open("#.###\n#...#\n###.#").with_missing_markers(true);
    assert_eq!(grid_core::format::to_picture(ready.maze()), "#P###\n#   #\n###E#\n");
    assert!(notes[0].contains("`.` was read as floor"));
}

#[test]
fn only_facing_gaps_in_a_closed_wall_are_a_tunnel() {
    let cases = [
        ("#######\n#.....#\n ..P.. \n#######", true),
        ("#######\n#.....#\n ..P..\n#######", true),
        ("###.###\n#..P..#\n###.###", true),
        ("#######\n...#...\n#######", true),
        ("#######\n ..P..#\n#..... \n#######", false),
        ("### ###\n ..P.. \n#######", false),
        ("#######\n#..P..#\n\n#.....#\n#######", false),
        (".......\n..#P#..\n.......", false),
        ("wrap = false\nmap = ['#####', ' .P. ', '#####']", false),
    ];
    for (file, is_tunnel) in cases {
        assert_eq!(open(file).with_tunnels().maze().map().wraps(), is_tunnel, "{file}");
    }
}
