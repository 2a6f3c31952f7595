//! The maze and all that is in it, in each form.

mod block_glyphs;
mod blocks;
mod canvas;
pub(super) mod large;
mod mosaic;
mod mosaic_walls;
mod outlines;
mod overview;
#[cfg(test)]
mod tests;
mod text;
mod walls;

use grid_core::{Dir, Pos};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

pub use canvas::BlockCanvas;
pub use outlines::Outlines;
pub use overview::overview;

pub use super::viewport::{Scale, Viewport};
use super::{CellLook, Form, Frame, Look, Scene, Walls, palette, picture, widgets};

/// Draws what `view` shows of `scene`.
pub fn draw(scene: &Scene, view: &Viewport, look: Look, frame: &mut Frame) {
    draw_again(scene, view, look, &mut Outlines::default(), frame);
}

/// As [`draw`], with the `outlines` of the frame before.
pub fn draw_again(scene: &Scene, view: &Viewport, look: Look, outlines: &mut Outlines, frame: &mut Frame) {
    match view.scale.form {
        Form::Pixels => {
            frame.open_picture(view.area);
            picture::draw_scene(scene, view, look, &mut frame.images, &mut frame.picture);
        }
        Form::Octants | Form::Sextants | Form::Quadrants => {
            mosaic::draw(scene, view, look, &mut frame.images).show(frame)
        }
        Form::Text => {
            if scene.walls == Walls::Outline {
                outlines.draw(scene, view, look, frame);
            }
            text::draw(scene, view, look, frame);
        }
        Form::HalfBlocks => blocks::draw(scene, view, frame),
    }
    for label in scene.labels.iter().filter(|_| !view.scale.is_picture()) {
        write_over(view, label.at, &label.text, label.color, frame);
    }
    if let Some(beacon) = scene.beacon.filter(|&beacon| !view.shows(beacon)) {
        let edge = view.nearest(beacon);
        let way = Dir::ALL.into_iter().min_by_key(|&dir| edge.ahead(dir, 1).distance_squared(beacon));
        let arrow = ["↑", "←", "↓", "→"][way.map_or(0, |dir| dir as usize)];
        match view.locate(edge).filter(|_| view.scale.is_picture()) {
            Some(at) => {
                let place = Rect::new(at.x.saturating_sub(1), at.y, 4, 2).clamp(view.area);
                frame.draw_words(arrow, palette::YELLOW, false, place, look);
            }
            None => write_over(view, edge, arrow, palette::YELLOW, frame),
        }
    }
    if let Some((text, color)) = scene.banner {
        draw_banner(text, color, scene.focus, view, look, frame);
    }
}

/// Draws all of `scene`: as the game would if that fits `room`, else shrunk.
pub fn preview(scene: &Scene, room: Rect, look: Look, frame: &mut Frame) {
    let scales = Scale::all(Look { is_form_fixed: false, ..look }, frame.cell_size, 15).into_iter();
    let scales = scales.filter(|scale| scale.suits(scene.walls));
    match scales.map(|scale| Viewport::new(scene, scale, room, &mut None)).find(|view| !view.scrolls(scene)) {
        Some(view) if view.scale == Scale::HALF_BLOCKS => {
            blocks::draw(&without_faint_items(scene), &view, frame)
        }
        Some(view) => draw(scene, &view, look, frame),
        None => overview(scene, None, room, look, frame),
    }
}

/// Dots that fill their cells hide the shape of a maze.
fn without_faint_items<'a>(scene: &'a Scene) -> Scene<'a> {
    let cell_look = |cell| {
        let cell_look = (scene.cell_look)(cell);
        CellLook { item: cell_look.item.filter(|figure| figure.sprite.block >= 50), ..cell_look }
    };
    Scene { cell_look: Box::new(cell_look), actors: scene.actors.clone(), labels: Vec::new(), ..*scene }
}

fn write_over(view: &Viewport, cell: Pos, text: &str, color: Color, buffer: &mut Buffer) {
    let Some(middle) = view.locate(cell) else { return };
    let width = (text.width() as u16).min(view.area.width);
    // A text cell is anchored on the first of its two columns.
    let before = if view.scale == Scale::TEXT && width == 2 { 0 } else { width / 2 };
    let x = middle.x.saturating_sub(before).clamp(view.area.x, view.area.right() - width);
    buffer.set_stringn(x, middle.y, text, width.into(), Style::new().fg(color).bg(palette::BLACK).bold());
}

/// Draws `cell` at the left of the row `area`, as a picture or in its glyphs.
pub fn draw_sample(cell: CellLook, area: Rect, look: Look, frame: &mut Frame) {
    if let Some(ground) = cell.ground {
        frame.set_style(Rect { width: 2, ..area }.intersection(area), Style::new().bg(ground));
    }
    let Some(figure) = cell.item else { return };
    if frame.cell_size.is_some() && cell.ground.is_none() {
        return frame.draw_icon_on_top(&figure, area, look);
    }
    for (place, glyph) in area.positions().zip(figure.sprite.glyphs(figure.frame, look)) {
        let target = frame[place].set_char(glyph.shown(&figure));
        target.fg = glyph.fg.color(&figure).unwrap_or(target.fg);
        target.bg = glyph.bg.color(&figure).unwrap_or(target.bg);
    }
}

/// In the middle of the board, or else above or below the focus. Where large letters do not fit, it is bold text.
fn draw_banner(text: &str, color: Color, focus: Pos, view: &Viewport, look: Look, frame: &mut Frame) {
    let fits = |size: &Size| size.width <= view.area.width && 2 * size.height < view.area.height;
    let large = large::size(text, look, frame).filter(fits);
    let Size { width, height } = large.unwrap_or(Size::new(text.width() as u16, 1));
    let margin = u16::from(large.is_some());
    let mut area = widgets::centred(view.area, Size::new(width + 4, height + margin));
    let reach = view.scale.size((1, 2), Walls::Solid).height;
    if let Some(at) =
        view.locate(focus).filter(|at| (area.y.saturating_sub(reach)..area.bottom() + reach).contains(&at.y))
    {
        let is_high = at.y < view.area.y + view.area.height / 2;
        area.y = if is_high { at.y + reach + 1 } else { at.y.saturating_sub(reach + area.height) };
    }
    let area = area.clamp(view.area);
    if large.is_some() {
        return large::draw(text, color, area, look, frame);
    }
    widgets::blank(widgets::row(area, 0), frame);
    widgets::lines([widgets::heading(text, color)], area, frame);
}
