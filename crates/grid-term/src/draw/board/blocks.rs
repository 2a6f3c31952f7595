//! One pixel a cell, or less.

use grid_core::{Pos, Terrain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::{Canvas, Viewport, walls};
use crate::draw::{Item, Light, Look, Scene, palette, widgets};

pub(super) fn draw(scene: &Scene, view: &Viewport, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(view.area);
    let cells = view.positions().filter_map(|cell| Some((cell, color_of(scene, cell)?)));
    for (cell, color) in cells.chain(actors(scene).filter(|&(cell, _)| view.nearest(cell) == cell)) {
        let (x, y) = view.anchor(cell);
        canvas.set(x, y, color);
    }
    canvas.show(buffer);
}

fn color_of(scene: &Scene, cell: Pos) -> Option<Color> {
    let patch = (scene.patch)(cell);
    let item = match patch.item.filter(|_| patch.light != Light::Dark) {
        Some(Item::Figure(figure)) => figure.sprite.block(figure.color),
        Some(Item::Body { color, .. }) => Some(palette::dim(color, 58)),
        None => None,
    };
    item.or_else(|| walls::fill(scene, cell, &patch))
}

fn actors<'a>(scene: &'a Scene) -> impl Iterator<Item = (Pos, Color)> + 'a {
    scene
        .actors
        .iter()
        .filter_map(|actor| Some((actor.spot.cell(), actor.figure.sprite.block(actor.figure.color)?)))
}

/// The whole scene shrunk into `room`, at a cost that follows the room and not the maze.
///
/// What `in_view` covers is lightened.
pub(crate) fn overview(
    scene: &Scene,
    in_view: Option<&Viewport>,
    room: Rect,
    look: Look,
    buffer: &mut Buffer,
) {
    if room.is_empty() {
        return;
    }
    let (width, height) = (scene.maze.width() as u32, scene.maze.height() as u32);
    let shrink = width.div_ceil(room.width.into()).max(height.div_ceil(u32::from(room.height) * 2));
    let (across, down) = (width.div_ceil(shrink) as i32, height.div_ceil(shrink) as i32);
    let area = widgets::centred(room, Size::new(across as u16, (down as u16).div_ceil(2)));
    let shrink = shrink as i32;
    // A few neighbouring cells stand for each pixel; cells far apart would beat against a maze's own pattern.
    let samples = |x: i32, y: i32| {
        let side = shrink.min(4);
        (0..side * side).map(move |i| Pos::new(x * shrink + i % side, y * shrink + i / side))
    };
    let beacon = scene.beacon.map(|cell| (cell, palette::YELLOW));
    let marks = beacon
        .into_iter()
        .chain(actors(scene))
        .map(|(cell, color)| (cell.x / shrink, cell.y / shrink, color));
    let pixels = (0..down).flat_map(|y| (0..across).map(move |x| (x, y)));

    if look.needs_glyphs() {
        let is_wall = |cell: Pos| {
            scene.maze.tiles().contains(cell)
                && scene.maze.map().terrain(cell) == Terrain::Wall
                && (scene.patch)(cell).light != Light::Dark
        };
        let is_mostly_wall =
            |x, y| 2 * samples(x, y).filter(|&cell| is_wall(cell)).count() > samples(x, y).count();
        let glyphs = if look.is_ascii { [' ', '\'', '.', ':'] } else { [' ', '▀', '▄', '█'] };
        let ground = pixels.filter(|(_, y)| y % 2 == 0).map(|(x, y)| {
            let halves = usize::from(is_mostly_wall(x, y)) + 2 * usize::from(is_mostly_wall(x, y + 1));
            (x, y, glyphs[halves], scene.wall_color)
        });
        let mark = |x, y| if (x, y) == (scene.focus.x / shrink, scene.focus.y / shrink) { '@' } else { '*' };
        for (x, y, symbol, color) in ground.chain(marks.map(|(x, y, color)| (x, y, mark(x, y), color))) {
            if let Some(cell) = buffer.cell_mut((area.x + x as u16, area.y + y as u16 / 2)) {
                cell.set_char(symbol).set_fg(color);
            }
        }
        return;
    }
    let mut canvas = Canvas::new(area);
    let ground = pixels.map(|(x, y)| {
        let inside = samples(x, y).filter(|&cell| scene.maze.tiles().contains(cell));
        let color = blend(inside.map(|cell| color_of(scene, cell).unwrap_or(palette::BLACK)));
        let middle = Pos::new(x * shrink + shrink / 2, y * shrink + shrink / 2);
        let is_in_view = in_view.is_some_and(|view| shrink > 1 && view.nearest(middle) == middle);
        (x, y, if is_in_view { blend([color, palette::GRAY].into_iter()) } else { color })
    });
    ground.chain(marks).for_each(|(x, y, color)| canvas.set(x, y, color));
    canvas.show(buffer);
}

fn blend(colors: impl Iterator<Item = Color>) -> Color {
    let (mut sums, mut count) = ([0u32; 3], 0);
    for color in colors {
        if let Color::Rgb(r, g, b) = color {
            sums = [sums[0] + u32::from(r), sums[1] + u32::from(g), sums[2] + u32::from(b)];
            count += 1;
        }
    }
    sums.map(|sum| (sum / count.max(1)) as u8).into()
}
