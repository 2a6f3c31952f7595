//! Shares the window between a board and its panel.

use grid_core::Pos;
use ratatui::layout::{Margin, Rect, Size};

use super::board::{self, Outlines, Scale, Viewport};
use super::panel::Panel;
use super::{Frame, Look, Scene, Stat, Walls, widgets};

/// The columns beside a board: a gap and the panel.
const SIDE: std::ops::RangeInclusive<u16> = 16..=22;
/// A picture can shrink a little, to leave the panel room for whole phrases.
const LEAST_SIDE_OF_PICTURE: u16 = 20;
/// A maze scrolls rather than shrink to half blocks, if this many percent of its width and height are in view.
const NEARLY_WHOLE: i32 = 70;
const WIDEST_PANEL: u16 = 26;
const ROWS_BELOW: u16 = 2;
/// A panel beside a low board is this tall all the same, where the window allows.
const SIDE_ROWS: u16 = 21;

/// Draws a scene with its panel, and remembers where the camera stood.
#[derive(Debug, Default)]
pub struct Stage {
    camera: Option<Pos>,
    outlines: Outlines,
    /// Where the board was last drawn.
    pub view: Option<Viewport>,
    /// Where the panel was last drawn.
    pub panel: Rect,
}

struct Placement {
    scale: Scale,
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
        frame: &mut Frame,
    ) -> Viewport {
        let placement = place(scene, look, frame.cell_size, area);
        let view = Viewport::new(scene, placement.scale, placement.board, &mut self.camera);
        board::draw_again(scene, &view, look, &mut self.outlines, frame);
        let has_minimap = scene.wants_minimap && view.scrolls(scene);
        if placement.is_beside {
            let free = panel.draw_beside(placement.panel, has_minimap, look, frame);
            if has_minimap {
                board::overview(scene, Some(&view), free.inner(Margin::new(0, 1)), look, frame);
            }
        } else {
            panel.draw_below(placement.panel, frame);
        }
        self.panel = placement.panel;
        *self.view.insert(view)
    }

    /// Draws `scene` under a line of its `stats`, all of it as a picture, if `frame` takes pictures.
    pub fn draw_as_picture(
        &mut self,
        scene: &Scene,
        stats: &[Stat],
        look: Look,
        area: Rect,
        frame: &mut Frame,
    ) {
        let words = stats.iter().filter(|stat| !stat.label.is_empty() && stat.value.is_ascii());
        let words: Vec<String> = words.map(|stat| format!("{} {}", stat.label, stat.value)).collect();
        let room = Rect { y: area.y + 1, ..area }.intersection(area);
        frame.draw_words(&words.join("   "), super::palette::WHITE, false, widgets::row(area, 0), look);
        self.draw_alone(scene, 40, look, room, frame);
    }

    /// Draws `scene` with no panel: whole, if a cell can be `least_percent` of a line of text, and otherwise with a camera.
    pub fn draw_alone(
        &mut self,
        scene: &Scene,
        least_percent: i32,
        look: Look,
        room: Rect,
        frame: &mut Frame,
    ) {
        let is_whole = |&scale: &Scale| !Viewport::new(scene, scale, room, &mut None).scrolls(scene);
        let whole = Scale::all(look, frame.cell_size, least_percent).into_iter().find(is_whole);
        let scale = whole.unwrap_or(Scale::for_scrolling(look, frame.cell_size));
        board::draw(
            scene,
            self.view.insert(Viewport::new(scene, scale, room, &mut self.camera)),
            look,
            frame,
        );
    }

    /// Whether the board was last drawn in a way that can show a move between two cells.
    pub fn is_smooth(&self) -> bool {
        self.view.is_some_and(|view| view.scale.is_smooth())
    }
}

/// The most text cells that fit in a window with the panel, across and down.
pub fn room_for_cells(window: Size) -> (i32, i32) {
    Scale::TEXT.cells(Size::new(window.width, window.height.saturating_sub(ROWS_BELOW)), Walls::Solid)
}

/// The largest scale at which the whole maze fits; failing that, a camera.
fn place(scene: &Scene, look: Look, cell: Option<Size>, window: Rect) -> Placement {
    let (width, height) = (scene.maze.width(), scene.maze.height());
    let size = |scale: Scale| scale.size((width, height), scene.walls);
    let scrolling = |scale: Scale| {
        let cut_to =
            |width: u16, height: u16| Size::new(size(scale).width.min(width), size(scale).height.min(height));
        let side = if scene.wants_minimap || scale.is_picture() { *SIDE.end() } else { *SIDE.start() };
        let is_wide = window.width >= 3 * side
            && (scene.wants_minimap || size(scale).height > window.height - ROWS_BELOW);
        let placed = if is_wide {
            beside(scale, cut_to(window.width - side, window.height - u16::from(scale.is_picture())), window)
        } else {
            below(scale, cut_to(window.width, window.height.saturating_sub(ROWS_BELOW)), window)
        };
        placed.unwrap_or(Placement { scale, board: window, panel: Rect::ZERO, is_beside: false })
    };
    let is_least_legible = |scale: Scale| !scale.is_picture() && scale.columns() == 2;
    let nearly_whole = |scale: Scale| {
        let placement = is_least_legible(scale).then(|| scrolling(scale))?;
        let (across, down) = scale.cells(placement.board.as_size(), scene.walls);
        (100 * across >= NEARLY_WHOLE * width && 100 * down >= NEARLY_WHOLE * height).then_some(placement)
    };
    let mut scales = Scale::all(look, cell, if scene.wants_minimap { 60 } else { 35 });
    scales.retain(|scale| scale.suits(scene.walls));
    let whole = |&scale: &Scale| {
        // The panel moves below only for a much larger board.
        let much_smaller =
            Scale { tile: scale.tile * 3 / 4, tile_height: scale.tile_height * 3 / 4, ..scale };
        let is_worth_it = much_smaller.tile < 3
            || is_least_legible(scale)
            || beside(much_smaller, size(much_smaller), window).is_none();
        beside(scale, size(scale), window)
            .or_else(|| below(scale, size(scale), window).filter(|_| is_worth_it))
    };
    scales.iter().find_map(|scale| whole(scale).or_else(|| nearly_whole(*scale))).unwrap_or_else(|| {
        let is_tiny = cell.is_none() && !scene.wants_minimap && scales.contains(&Scale::HALF_BLOCKS);
        scrolling(if is_tiny { Scale::HALF_BLOCKS } else { Scale::for_scrolling(look, cell) })
    })
}

fn beside(scale: Scale, board: Size, area: Rect) -> Option<Placement> {
    let side = area.width.checked_sub(board.width)?.min(*SIDE.end());
    let least_side = if scale.is_picture() { LEAST_SIDE_OF_PICTURE } else { *SIDE.start() };
    // No picture can be on the last row.
    if side < least_side || board.height > area.height - u16::from(scale.is_picture()) {
        return None;
    }
    let both = widgets::centred(area, Size::new(board.width + side, board.height.max(SIDE_ROWS)));
    let gap = 1 + (side - SIDE.start()) / 2;
    let x = both.x + board.width + gap;
    // It may reach into the margin, so that fewer lines are broken.
    let panel = Rect { x, width: (area.right() - x).min(WIDEST_PANEL), ..both };
    let panel = panel.inner(Margin::new(0, u16::from(panel.height > SIDE_ROWS)));
    // The outer walls of a mosaic may take more rows than they need.
    let rows = if scale.form.is_mosaic() { area } else { both };
    Some(Placement { scale, board: Rect { x: both.x, width: board.width, ..rows }, panel, is_beside: true })
}

fn below(scale: Scale, board: Size, area: Rect) -> Option<Placement> {
    let gap = area.height.checked_sub(board.height.saturating_add(ROWS_BELOW))?.min(1);
    if board.width > area.width {
        return None;
    }
    let both = widgets::centred(area, Size::new(area.width, board.height + gap + ROWS_BELOW));
    let panel = Rect { y: both.y + board.height + gap, height: ROWS_BELOW, ..both };
    Some(Placement { scale, board: Rect { height: board.height, ..both }, panel, is_beside: false })
}
