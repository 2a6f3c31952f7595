//! A maze to print: black on white, one unit a cell.

use std::fmt::Write;

use crate::{Dir, KeyColor, Maze, Pos, Tile, text};

/// The room for a drawing on both A4 and Letter, in millimetres.
const PAGE: (i32, i32) = (180, 240);
const LARGEST_CELL_MM: i32 = 10;

/// Each marker in a cell from (0, 0) to (1, 1). Their shapes tell them apart without colour.
const MARKERS: [(Tile, &str); 9] = [
    (
        Tile::Gem,
        r##"<path d="M.3.2H.7L.9.42.5.88.1.42zM.1.42H.9" fill="#a5f3fc" stroke="#155e75" stroke-width=".06"/>"##,
    ),
    (Tile::Pellet, r##"<circle cx=".5" cy=".5" r=".26" fill="#fff" stroke="#333" stroke-width=".1"/>"##),
    (Tile::Player, r##"<circle cx=".5" cy=".5" r=".38" fill="#15803d"/>"##),
    (Tile::Ghost, r##"<path d="M.15.88V.47a.35.35 0 0 1 .7 0V.88L.68.72.5.88.32.72z" fill="#7e22ce"/>"##),
    (Tile::Door, r##"<path d="M0 .38h1v.24H0z" fill="#999"/>"##),
    (Tile::Fruit, r##"<path d="M.5.15.85.5.5.85.15.5z" fill="#c2410c"/>"##),
    (Tile::Exit, r##"<path d="M.5.05.61.38H.96L.68.59.78.92.5.72.22.92.32.59.04.38H.39z" fill="#b91c1c"/>"##),
    (Tile::Slow, r##"<path d="M.2.5q.15-.25.3 0t.3 0" fill="none" stroke="#999" stroke-width=".07"/>"##),
    (Tile::NoUp, r##"<path d="M.25.6.5.35.75.6" fill="none" stroke="#999" stroke-width=".07"/>"##),
];

/// What the key below the maze says of each [family](Tile::family) of tiles.
const CAPTIONS: [(&str, &str); 15] = [
    ("player", "Start"),
    ("exit", "Exit"),
    ("key", "Key to the locks of its letter"),
    ("lock", "Lock: a wall without its key"),
    ("gem", "Gem: take them all first"),
    ("ice", "Ice: slide until you are stopped"),
    ("one-way", "One way only"),
    ("portal", "Portal to its twin"),
    ("ghost", "Ghost"),
    ("door", "Door for ghosts"),
    ("dot", "Dot"),
    ("pellet", "Pellet"),
    ("fruit", "Fruit"),
    ("slow", "Ghosts slow down"),
    ("no-up", "Ghosts may not turn up"),
];
const KEY_COLUMN: i32 = 9;

/// What is drawn in a cell that holds `tile`, above the solution.
fn shape(tile: Tile) -> Option<String> {
    const PORTAL_INKS: [&str; 4] = ["#c2410c", "#0e7490", "#a21caf", "#4d7c0f"];
    // Tiny font sizes are drawn badly, so the letter is scaled.
    let label = |letter: char, ink: &str, (x, y): (&str, &str)| {
        let font = r#"font-family="sans-serif" font-weight="bold" font-size="20" text-anchor="middle""#;
        format!(
            r#"<text transform="translate({x} {y}) scale(.028)" {font} fill="{ink}">{}</text>"#,
            escape(&letter.to_string())
        )
    };
    let ink = |color: KeyColor| ["#dc2626", "#15803d", "#1d4ed8", "#a16207"][color as usize];
    let initial = |color: KeyColor| char::from(color.name().as_bytes()[0].to_ascii_uppercase());
    if let Some(pair) = Tile::PORTALS.iter().position(|&portal| portal == tile) {
        let ink = PORTAL_INKS[pair];
        let ring =
            format!(r##"<circle cx=".5" cy=".5" r=".41" fill="#fff" stroke="{ink}" stroke-width=".1"/>"##);
        Some(ring + &label(tile.symbol(), ink, (".5", ".7")))
    } else if let Some(dir) = tile.one_way() {
        let turn = 90 * ((Dir::ALL.len() - dir as usize) % 4);
        Some(format!(
            r##"<path transform="rotate({turn} .5 .5)" d="M.5.12.85.55H.62V.88H.38V.55H.15z" fill="#555"/>"##
        ))
    } else if let Some(color) = tile.key() {
        let blade = format!(
            r##"<g fill="#fff" stroke="{}" stroke-width=".08"><circle cx=".32" cy=".5" r=".29"/><path d="M.6.5H.93V.72M.77.5V.68" fill="none"/></g>"##,
            ink(color)
        );
        Some(blade + &label(initial(color), ink(color), (".32", ".7")))
    } else if let Some(color) = tile.lock() {
        let block =
            format!(r#"<rect x=".06" y=".06" width=".88" height=".88" rx=".14" fill="{}"/>"#, ink(color));
        Some(block + &label(initial(color), "#fff", (".5", ".7")))
    } else if let Tile::Own(_) = tile {
        Some(label(tile.symbol(), "#000", (".5", ".7")))
    } else {
        MARKERS.iter().find(|marker| marker.0 == tile).map(|marker| marker.1.to_owned())
    }
}

/// The maze as an SVG image that fits a page, under its name and author, with `solution` drawn as a line and a
/// key to its symbols below.
#[must_use]
pub fn to_svg(maze: &Maze, solution: Option<&[Pos]>) -> String {
    let mut svg = String::new();
    write_svg(&mut svg, maze, solution.unwrap_or_default()).expect("a string takes any text");
    svg
}

fn write_svg(svg: &mut String, maze: &Maze, solution: &[Pos]) -> std::fmt::Result {
    let caption = match (maze.name(), maze.author()) {
        (Some(name), Some(author)) => format!("{}, by {}", text::plain(name, 60), text::plain(author, 40)),
        (Some(name), None) => text::plain(name, 100),
        (None, Some(author)) => format!("By {}", text::plain(author, 100)),
        (None, None) => String::new(),
    };
    let margin = (maze.width().max(maze.height()) / 40).max(1);
    let top = if caption.is_empty() { margin } else { 3 * margin };
    let own = maze
        .kinds()
        .filter(|tile| matches!(tile, Tile::Own(_)))
        .map(|tile| (tile, maze.settings().schema().name(tile)));
    let key: Vec<_> = CAPTIONS
        .iter()
        .filter_map(|&(family, words)| Some((first_of(maze, family)?, words)))
        .chain(own)
        .collect();
    // The key is in units of the margin, so that it can be read beside a maze of any size.
    let per_row = (maze.width() / margin / KEY_COLUMN).max(1) as usize;
    let key_rows = key.len().div_ceil(per_row) as i32;
    let inner_width = maze.width().max(if key.is_empty() { 0 } else { KEY_COLUMN * margin });
    let (width, height) = (inner_width + 2 * margin, maze.height() + top + margin * (1 + key_rows));
    let cell_microns = (PAGE.0 * 1000 / width).min(PAGE.1 * 1000 / height).min(LARGEST_CELL_MM * 1000);
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="-{margin} -{top} {width} {height}">"#,
        thousandths(width * cell_microns),
        thousandths(height * cell_microns),
    )?;
    writeln!(
        svg,
        "<title>{}</title>",
        if caption.is_empty() { "Maze".to_owned() } else { escape(&caption) }
    )?;
    writeln!(svg, r##"<rect x="-{margin}" y="-{top}" width="{width}" height="{height}" fill="#fff"/>"##)?;
    if !caption.is_empty() {
        // A letter is at most about two thirds as wide as it is high. Tiny font sizes are drawn badly, so it is scaled.
        let columns = unicode_width::UnicodeWidthStr::width(caption.as_str()).max(1) as i32;
        let size = (maze.width() * 1500 / columns).min(margin * 1000);
        let place = format!("translate(0 -{margin}) scale({})", thousandths((size / 20).max(1)));
        writeln!(
            svg,
            r#"<text transform="{place}" font-family="sans-serif" font-size="20">{}</text>"#,
            escape(&caption)
        )?;
    }
    write_runs(svg, maze, Tile::Wall, r##"stroke="#222" shape-rendering="crispEdges""##)?;
    write_runs(
        svg,
        maze,
        Tile::Dot,
        r##"stroke="#666" stroke-width=".2" stroke-linecap="round" stroke-dasharray="0 1""##,
    )?;
    write_runs(svg, maze, Tile::Ice, r##"stroke="#cfeafe" shape-rendering="crispEdges""##)?;
    write_solution(svg, solution)?;
    for (tile, shape) in maze.kinds().filter_map(|tile| Some((tile, shape(tile)?))) {
        for cell in maze.find(tile) {
            writeln!(svg, r#"<g transform="translate({} {})">{shape}</g>"#, cell.x, cell.y)?;
        }
    }
    for (index, &(tile, words)) in key.iter().enumerate() {
        let (x, y) = (
            (index % per_row) as i32 * KEY_COLUMN * margin,
            maze.height() + (index / per_row) as i32 * margin,
        );
        let shape = shape(tile).unwrap_or_else(|| match tile {
            Tile::Ice => r##"<path d="M0 0h1v1H0z" fill="#cfeafe"/>"##.to_owned(),
            _ => r##"<circle cx=".5" cy=".5" r=".1" fill="#666"/>"##.to_owned(),
        });
        write!(svg, r#"<g class="key" transform="translate({x} {y}) scale({margin})">"#)?;
        write!(svg, r#"<g transform="translate(0 .5) scale(.8)">{shape}</g>"#)?;
        let font = r#"font-family="sans-serif" font-size="20""#;
        writeln!(
            svg,
            r#"<text transform="translate(1.1 1.07) scale(.024)" {font}>{}</text></g>"#,
            escape(words)
        )?;
    }
    writeln!(svg, "</svg>")
}

fn first_of(maze: &Maze, family: &str) -> Option<Tile> {
    maze.kinds().find(|tile| tile.family() == family)
}

/// One stroke for each run of `tile` in a row, and one path a row, because readers limit an attribute's length.
fn write_runs(svg: &mut String, maze: &Maze, tile: Tile, style: &str) -> std::fmt::Result {
    if maze.count(tile) == 0 {
        return Ok(());
    }
    // Dots are the dashes of a stroke that starts in the middle of a cell, and stops short of the next dash.
    let (shift, cut) = if tile == Tile::Dot { (".5", ".5") } else { ("0", "") };
    writeln!(svg, r#"<g fill="none" transform="translate({shift} .5)" {style}>"#)?;
    for (y, row) in maze.tiles().rows().enumerate().filter(|(_, row)| row.contains(&tile)) {
        svg.push_str(r#"<path d=""#);
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == tile {
                write!(svg, "M{x} {y}h{}{cut}", run.len() - usize::from(tile == Tile::Dot))?;
            }
            x += run.len();
        }
        svg.push_str("\"/>\n");
    }
    writeln!(svg, "</g>")
}

/// The line breaks off where the route goes through a tunnel or a portal.
fn write_solution(svg: &mut String, route: &[Pos]) -> std::fmt::Result {
    if route.len() < 2 {
        return Ok(());
    }
    let style = r##"stroke="#2563eb" stroke-width=".34" stroke-linecap="round" stroke-linejoin="round""##;
    write!(svg, r#"<path id="solution" fill="none" transform="translate(.5 .5)" {style} d=""#)?;
    for stretch in route.chunk_by(|a, b| a.manhattan(*b) == 1) {
        write!(svg, "M{} {}", stretch[0].x, stretch[0].y)?;
        for (index, pair) in stretch.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            match stretch.get(index + 2) {
                Some(&next) if from.distance_squared(next) == 4 => {}
                _ if from.y == to.y => write!(svg, "H{}", to.x)?,
                _ => write!(svg, "V{}", to.y)?,
            }
        }
    }
    writeln!(svg, r#""/>"#)
}

fn thousandths(number: i32) -> String {
    format!("{}.{:03}", number / 1000, number % 1000).trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
