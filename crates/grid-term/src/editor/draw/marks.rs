//! What the editor draws over a maze: the grid, the problems and the cursor. None of them rests on colour alone.

use grid_core::{Maze, Pos, Problems, Tile};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::draw::board::Viewport;
use crate::draw::marks::SPRITES;
use crate::draw::{CellLook, Look, Scene, Walls, palette};

const CHEQUER: [Color; 2] = [Color::Rgb(28, 28, 36), palette::SHADE];

/// Makes the marks part of `scene`, for a form that has pixels. The last of `cursors` is the main one.
pub(super) fn add_to<'a>(
    mut scene: Scene<'a>,
    problems: &Problems,
    cursors: &[Pos],
    has_shades: bool,
) -> Scene<'a> {
    let sprites = &*SPRITES;
    scene.actors.extend(problems.iter().filter_map(|problem| {
        Some(
            sprites
                .problem
                .in_color(if problem.is_error() { palette::RED } else { palette::ORANGE })
                .at(problem.cell()?),
        )
    }));
    let (main, reflection) =
        (sprites.cursor.in_color(palette::WHITE), sprites.cursor.in_color(palette::GRAY).frame(1));
    scene.actors.extend(
        cursors.iter().map(|cell| if Some(cell) == cursors.last() { main } else { reflection }.at(*cell)),
    );
    let (cell_look, maze) = (scene.cell_look, scene.maze);
    let chequered = move |cell: Pos| {
        let (plain, is_shaded) =
            (cell_look(cell), has_shades && maze.map().is_open(cell) && (cell.x + cell.y) % 2 == 1);
        CellLook { ground: plain.ground.or(is_shaded.then_some(CHEQUER[0])), ..plain }
    };
    Scene { cell_look: Box::new(chequered), ..scene }
}

/// Draws the marks over a maze in text.
pub(super) struct Marks<'a> {
    pub(super) view: &'a Viewport,
    pub(super) walls: Walls,
    pub(super) look: Look,
    pub(super) buffer: &'a mut Buffer,
}

impl Marks<'_> {
    /// A faint chequer on the floor or, without `has_shades`, a tick on every other bare cell.
    pub(super) fn grid(&mut self, maze: &Maze, has_shades: bool) {
        for cell in self.view.positions().filter(|&cell| maze.map().is_open(cell)) {
            let parity = (cell.x + cell.y) as usize % 2;
            if has_shades {
                for shift in 0..2 {
                    if let Some(bare) = self.character(cell, shift).filter(|it| it.bg == palette::BLACK) {
                        bare.bg = CHEQUER[parity];
                    }
                }
            } else if let Some(bare) = self.character(cell, 0).filter(|it| parity == 0 && it.symbol() == " ")
            {
                bare.set_char('\'').set_fg(palette::SLATE);
            }
        }
    }

    /// An arrow on each side of the view where the maze goes on.
    pub(super) fn edges(&mut self, maze: &Maze) {
        let (first, (across, down)) = (self.view.first, self.view.cells);
        let last = Pos::new(first.x + across - 1, first.y + down - 1);
        let middle = Pos::new(first.x + across / 2, first.y + down / 2);
        for (goes_on, cell, arrow) in [
            (first.y > 0, Pos::new(middle.x, first.y), '↑'),
            (first.x > 0, Pos::new(first.x, middle.y), '←'),
            (last.y < maze.height() - 1, Pos::new(middle.x, last.y), '↓'),
            (last.x < maze.width() - 1, Pos::new(last.x, middle.y), '→'),
        ] {
            if let Some(target) = self.character(cell, 0).filter(|_| goes_on) {
                target.set_char(arrow).set_fg(palette::WHITE).set_bg(palette::SLATE);
            }
        }
    }

    pub(super) fn problem(&mut self, cell: Pos, tile: Tile, is_error: bool) {
        let color = if is_error { palette::RED } else { palette::ORANGE };

        if let Some(bare) = self
            .character(cell, 0)
            .filter(|target| palette::rgb(target.bg).iter().all(|&channel| channel < 48))
        {
            bare.bg = palette::dim(color, 45);
        }
        if let Some(target) = self.character(cell, if self.is_wide(tile) { 2 } else { 1 }) {
            target.set_char('!').set_fg(palette::WHITE).set_bg(palette::dim(color, 45)).modifier =
                Modifier::BOLD;
        }
    }

    /// Brackets round `cell`. A reflection of the cursor is not the `is_main` one.
    pub(super) fn cursor(&mut self, cell: Pos, tile: Tile, has_figure: bool, is_main: bool) {
        let color = if is_main { palette::WHITE } else { palette::GRAY };

        let shifts = match self.walls {
            _ if self.is_wide(tile) => [-2, 2],
            Walls::Outline => [-1, 1],
            _ if has_figure => [-1, 2],
            _ => [0, 1],
        };
        let has_no_color = self.look.needs_glyphs();
        for (shift, bracket) in shifts.into_iter().zip(if is_main { ['[', ']'] } else { ['(', ')'] }) {
            let Some(target) = self.character(cell, shift) else { continue };
            let was_filled = target.symbol() == "█";
            target.set_char(bracket).set_fg(color).modifier = Modifier::BOLD;
            target.modifier.set(Modifier::REVERSED, if has_no_color { was_filled } else { is_main });
        }
    }

    /// Whether the figure of `tile` reaches into the columns beside it, as there is room for between outlines.
    fn is_wide(&self, tile: Tile) -> bool {
        self.walls == Walls::Outline && matches!(tile, Tile::Player | Tile::Ghost | Tile::Fruit)
    }

    /// The character `shift` columns from the middle of `cell`, if that is in view.
    fn character(&mut self, cell: Pos, shift: i16) -> Option<&mut Cell> {
        let middle = self.view.locate(cell)?;
        self.buffer.cell_mut((middle.x.checked_add_signed(shift)?, middle.y))
    }
}
