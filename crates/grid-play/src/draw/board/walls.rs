//! What the forms share about walls.

use grid_core::{Dir, Dirs, Pos, Terrain};
use ratatui::style::Color;

use crate::draw::{CellLook, Light, Scene, palette};

/// The neighbours that the outline in `cell` runs to: walls, where the way there has open ground beside it.
pub(super) fn outline(scene: &Scene, cell: Pos) -> Dirs {
    let map = scene.maze.map();
    let is_drawn = |&dir: &Dir| {
        let next = cell.ahead(dir, 1);
        let is_beside_floor =
            |side: Dir| map.is_open(cell.ahead(side, 1)) || map.is_open(next.ahead(side, 1));
        scene.maze.tiles().contains(next)
            && !map.is_open(next)
            && (is_beside_floor(dir.clockwise()) || is_beside_floor(dir.counter_clockwise()))
    };
    Dir::ALL.into_iter().filter(is_drawn).collect()
}

/// Whether `cell` is a wall with no outline through it that still stands beside floor, as a lone pillar does.
pub(super) fn is_pillar(scene: &Scene, cell: Pos) -> bool {
    Dir::ALL.into_iter().any(|dir| scene.maze.map().is_open(cell.ahead(dir, 1)))
}

/// The colour of the line between two neighbouring cells of an outline.
pub(super) fn line_color(scene: &Scene, cells: [Pos; 2]) -> Color {
    if cells.iter().any(|&cell| scene.maze.map().terrain(cell) == Terrain::Door) {
        palette::DOOR
    } else {
        scene.wall_color
    }
}

/// The colour that fills `cell` where walls are solid, if any. Walls are dimmed to let the pieces stand out.
pub(super) fn fill(scene: &Scene, cell: Pos, cell_look: &CellLook) -> Option<Color> {
    let color = match scene.maze.map().terrain(cell) {
        _ if cell_look.light == Light::Dark => return None,
        Terrain::Wall => palette::dim(scene.wall_color, 54),
        Terrain::Door => palette::dim(palette::DOOR, 45),
        _ => cell_look.ground.or(scene.floor_color)?,
    };
    Some(if cell_look.light == Light::Dim { palette::dim(color, 50) } else { color })
}
