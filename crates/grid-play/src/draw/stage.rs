//! Shares the window between a board and its panel.

use grid_core::Pos;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use super::board::{self, Outlines, Viewport};
use super::panel::Panel;
use super::{Form, Look, Scene, Walls, widgets};

/// The columns beside a board: a gap and the panel.
const SIDE: std::ops::RangeInclusive<u16> = 16..=22;
const ROWS_BELOW: u16 = 2;
/// A panel beside a low board is this tall all the same, where the window allows.
const SIDE_ROWS: u16 = 21;

/// Draws a scene with its panel, and remembers where the camera stood.
#[derive(Debug, Default)]
pub struct Stage {
    camera: Option<Pos>,
    outlines: Outlines,
}

struct Placement {
    form: Form,
    board: Rect,
    panel: Rect,
    is_beside: bool,
}

impl Stage {
    pub fn draw(
        &mut self,
        scene: &Scene,
        panel: &Panel,
        look: Look,
        area: Rect,
        buffer: &mut Buffer,
    ) -> Viewport {
        let placement = place(scene, look, area);
        let view = Viewport::new(scene, placement.form, placement.board, &mut self.camera);
        board::draw_again(scene, &view, look, &mut self.outlines, buffer);
        let has_minimap = scene.wants_minimap && view.scrolls(scene);
        if placement.is_beside {
            let free = panel.draw_beside(placement.panel, has_minimap, buffer);
            if has_minimap {
                board::overview(scene, Some(&view), free.inner(Margin::new(0, 1)), look, buffer);
            }
        } else {
            panel.draw_below(placement.panel, buffer);
        }
        view
    }
}

/// The most text cells that fit in a window with the panel, across and down.
pub fn room_for_cells(window: Size) -> (i32, i32) {
    Form::Text.cells(Size::new(window.width, window.height.saturating_sub(ROWS_BELOW)), Walls::Solid)
}

/// The richest form in which the whole maze fits; failing that, a camera.
fn place(scene: &Scene, look: Look, area: Rect) -> Placement {
    let size = |form: Form| form.size((scene.maze.width(), scene.maze.height()), scene.walls);
    let forms = Form::allowed(look);
    let whole = forms
        .clone()
        .find_map(|form| beside(form, size(form), area).or_else(|| below(form, size(form), area)));
    whole.unwrap_or_else(|| {
        let form =
            forms.filter(|&form| form == Form::Text || !scene.wants_minimap).last().unwrap_or(look.form);
        let cut_to =
            |width: u16, height: u16| Size::new(size(form).width.min(width), size(form).height.min(height));
        let side = if scene.wants_minimap { *SIDE.end() } else { *SIDE.start() };
        let is_wide =
            area.width >= 3 * side && (scene.wants_minimap || size(form).height > area.height - ROWS_BELOW);
        let placed = if is_wide {
            beside(form, cut_to(area.width - side, area.height), area)
        } else {
            below(form, cut_to(area.width, area.height.saturating_sub(ROWS_BELOW)), area)
        };
        placed.unwrap_or(Placement { form, board: area, panel: Rect::ZERO, is_beside: false })
    })
}

fn beside(form: Form, board: Size, area: Rect) -> Option<Placement> {
    let side = area.width.checked_sub(board.width)?.min(*SIDE.end());
    if !SIDE.contains(&side) || board.height > area.height {
        return None;
    }
    let both = widgets::centred(area, Size::new(board.width + side, board.height.max(SIDE_ROWS)));
    let gap = 1 + (side - SIDE.start()) / 2;
    let panel = Rect { x: both.x + board.width + gap, width: side - gap, ..both };
    let panel = panel.inner(Margin::new(0, u16::from(panel.height > SIDE_ROWS)));
    Some(Placement { form, board: Rect { width: board.width, ..both }, panel, is_beside: true })
}

fn below(form: Form, board: Size, area: Rect) -> Option<Placement> {
    let gap = area.height.checked_sub(board.height.saturating_add(ROWS_BELOW))?.min(1);
    if board.width > area.width {
        return None;
    }
    let both = widgets::centred(area, Size::new(area.width, board.height + gap + ROWS_BELOW));
    let panel = Rect { y: both.y + board.height + gap, height: ROWS_BELOW, ..both };
    Some(Placement { form, board: Rect { height: board.height, ..both }, panel, is_beside: false })
}
