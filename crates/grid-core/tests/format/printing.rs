//! TOML that loses nothing, and SVG.

use grid_core::format::{to_svg, to_toml};
use grid_core::{Maze, Pos, Rng, Settings, text};

use crate::{any_maze, open};

#[test]
fn printing_and_parsing_is_the_identity() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let maze = any_maze(&mut rng);
        let file = to_toml(&maze);
        assert_eq!(open(&file).maze(), &maze, "{file}");
        assert!(file.lines().all(|line| text::plain(line, 1000) == line), "{file:?}");
    }
}

#[test]
fn the_usual_file_is_a_clean_picture() {
    let maze = open("MAP = ['HPH']\nname = 'A'\nlegend.H = 'wall'\nsnake.length = 2");
    assert_eq!(
        maze.maze().to_string(),
        "format = 1\nname = \"A\"\nmap = '''\n#P#\n'''\n\n[snake]\nlength = 2\n"
    );
}

#[test]
fn svg_draws_runs_of_wall_and_breaks_the_route_at_a_tunnel() {
    let maze = Maze::from_picture("####\n P#E\n## #").unwrap();
    let route = [(1, 1), (0, 1), (3, 1)].map(Pos::from);
    let svg = to_svg(&maze, Some(&route));
    for path in ["M0 0h4", "M2 1h1", "M0 2h2M3 2h1", "M1 1H0M3 1"] {
        assert!(svg.contains(&format!("d=\"{path}\"")), "no {path} in {svg}");
    }
    assert!(!to_svg(&maze, None).contains("solution"));
    let bends = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2)].map(Pos::from);
    assert!(to_svg(&maze, Some(&bends)).contains("d=\"M0 0H2V2H1\""));
}

#[test]
fn svg_keeps_markup_and_escape_codes_as_text() {
    let titled =
        Settings::new().with("name", "</title><script>&\x1b[2J").unwrap().with("author", "]]>\0").unwrap();
    let svg = to_svg(&Maze::from_picture("P").unwrap().with_settings(&titled), None);
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;?[2J, by ]]&gt;?</title>"), "{svg}");
    assert!(!svg.contains("<script") && !svg.contains(['\x1b', '\0']));
}
