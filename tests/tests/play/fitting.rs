//! Every built-in maze shows whole at 80 x 24, with its panel.

use grid_arcade_tests::{Cell, Color, Home, Screen, key};

/// The width and height of the least box around `points`.
fn extent(points: &[(u16, u16)]) -> (u64, u64) {
    let span = |along: fn(&(u16, u16)) -> u16| {
        let (least, most) = (points.iter().map(along).min(), points.iter().map(along).max());
        least.zip(most).map_or(0, |(least, most)| u64::from(most - least) + 1)
    };
    (span(|point| point.0), span(|point| point.1))
}

fn places() -> impl Iterator<Item = (u16, u16)> {
    (0..24).flat_map(|row| (0..80).map(move |column| (column, row)))
}

/// The extent of all that is filled with colour, in square pixels of one column by half a row.
fn filled(screen: &Screen) -> (u64, u64) {
    let (column, row) = screen.find("quit").unwrap();
    let backdrop = screen.cell(column, row).bgcolor();
    let halves = |cell: &Cell| -> [Color; 2] {
        [cell.bgcolor(), if cell.contents() == "▄" { cell.fgcolor() } else { cell.bgcolor() }]
    };
    let pixels = places().flat_map(|(x, y)| [0, 1].map(|half| (x, 2 * y + half)));
    let is_filled = |&(x, y): &(u16, u16)| halves(screen.cell(x, y / 2))[usize::from(y % 2)] != backdrop;
    extent(&pixels.filter(is_filled).collect::<Vec<_>>())
}

/// The extent of the lines that outline walls, in columns and rows.
fn outlined(screen: &Screen) -> (u64, u64) {
    let is_line =
        |&(x, y): &(u16, u16)| screen.cell(x, y).contents().starts_with(|c| ('─'..='╿').contains(&c));
    extent(&places().filter(is_line).collect::<Vec<_>>())
}

fn assert_all_fit(game: &str, flags: &str, label: &str, is_whole: impl Fn(&Screen, u64, u64) -> bool) {
    let mazes = Home::new().run(&format!("{game} list --json")).succeeds().json_lines();
    assert!(mazes.len() >= 5);
    for maze in mazes {
        let (home, name) = (Home::new(), maze["name"].as_str().unwrap());
        let mut session = home.start(&format!("{game} {name} {flags}"));
        if session.wait_for(label).screen().contains("enter begin") {
            session.send(key::ENTER).wait_for_no("enter begin");
        }
        let screen = session.wait_for("quit").screen();
        let [width, height] = ["width", "height"].map(|side| maze[side].as_u64().unwrap());
        assert!(is_whole(screen, width, height), "{name}, of {width} x {height}:{screen:?}");
        session.quit();
    }
}

#[test]
fn every_maze_of_pacman_fits_in_text_cells_and_with_sprites() {
    assert_all_fit("pacman", "--form text", "SCORE", |screen, width, height| {
        outlined(screen) == (2 * width - 1, height)
    });
    // The border is a cell thick, outside the line through its middle.
    assert_all_fit("pacman", "", "SCORE", |screen, width, height| {
        let (column, row) = screen.find("quit").unwrap();
        let is_drawn = |cell: &Cell| {
            cell.bgcolor() != screen.cell(column, row).bgcolor()
                || cell.contents().starts_with(|c| ('▀'..='▟').contains(&c))
        };
        let drawn: Vec<_> = places().filter(|&(x, y)| is_drawn(screen.cell(x, y))).collect();
        extent(&drawn) == (2 * width + 2, height + 1)
    });
}

#[test]
fn every_board_of_snake_fits_with_square_cells() {
    assert_all_fit("snake", "", "SCORE", |screen, width, height| {
        let scale = if width <= 40 && height <= 24 { 2 } else { 1 };
        filled(screen) == (scale * width, scale * height)
    });
}

#[test]
fn every_maze_of_maze_fits_in_text_cells() {
    // The smallest would get sprites.
    assert_all_fit("maze", "--form text", "STEPS", |screen, width, height| {
        filled(screen) == (2 * width, 2 * height)
    });
}

#[test]
fn a_description_leaves_no_ends_of_the_panel_beside_it() {
    let home = Home::new();
    let mut game = home.command("maze campaign").size(60, 20).start();
    let rows = game.wait_for("enter begin").screen().rows();
    let in_box: Vec<_> = rows.iter().map(|row| row.trim()).filter(|row| row.contains('│')).collect();
    assert!(in_box.len() >= 3, "{game:?}");
    assert!(in_box.iter().all(|row| row.starts_with('│') && row.ends_with('│')), "{game:?}");
    game.send(key::ENTER).wait_for("STEPS").quit();
}
