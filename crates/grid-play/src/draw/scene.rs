use std::hash::Hash;

use grid_core::movement::Spot;
use grid_core::{Maze, Pos};
use ratatui::style::Color;

use super::{Sprite, palette};

/// What a game looks like at one moment, in cells of its maze, whatever form it is then drawn in.
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub walls: Walls,
    pub wall_color: Color,
    /// The colour under cells that have no [ground](CellLook::ground) of their own.
    pub floor_color: Option<Color>,
    /// What lies in a cell. It is asked only for cells in view, so a frame costs the same on any maze.
    pub cell_look: Box<dyn Fn(Pos) -> CellLook + 'a>,
    /// What moves, from back to front.
    pub actors: Vec<Actor>,
    /// Words on top of it all.
    pub labels: Vec<Label>,
    /// A word or two in large letters, clear of the focus.
    pub banner: Option<(&'static str, Color)>,
    /// The cell that the camera follows.
    pub focus: Pos,
    /// A cell that an arrow points to while it is out of view.
    pub beacon: Option<Pos>,
    /// Whether a maze that must scroll keeps text cells and gets a minimap, rather than half blocks.
    pub wants_minimap: bool,
}

impl<'a> Scene<'a> {
    /// `maze` in its own colour, with nothing that moves.
    pub fn new(maze: &'a Maze, walls: Walls, cell_look: impl Fn(Pos) -> CellLook + 'a) -> Self {
        Self {
            maze,
            walls,
            wall_color: palette::of_walls(maze),
            floor_color: maze.floor_rgb().map(Color::from),
            cell_look: Box::new(cell_look),
            actors: Vec::new(),
            labels: Vec::new(),
            banner: None,
            focus: Pos::new(maze.width() / 2, maze.height() / 2),
            beacon: None,
            wants_minimap: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Walls {
    /// A line round each block, through the middle of its cells.
    Outline,
    /// Filled cells.
    Solid,
    /// Thin lines in a picture, and filled cells in characters.
    Thin,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct CellLook {
    pub light: Light,
    /// The colour of its floor.
    pub ground: Option<Color>,
    pub item: Option<Figure>,
}

impl From<Option<Figure>> for CellLook {
    fn from(figure: Option<Figure>) -> Self {
        Self { item: figure, ..Self::default() }
    }
}

/// How much of a cell can be seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    Lit,
    /// It is remembered.
    Dim,
    Dark,
}

/// One frame of a sprite, in a colour.
#[derive(Debug, Clone, Copy)]
pub struct Figure {
    pub sprite: &'static Sprite,
    /// Which of them. It wraps round.
    pub frame: usize,
    /// The colour of `#` in the pictures, and of the whole cell in half blocks.
    pub color: Color,
    /// What `?` stands for in the glyphs.
    pub letter: char,
    /// In percent of its usual size, where it is drawn in pixels.
    pub size: u16,
    /// What its art needs to know beyond the frame.
    pub detail: [u8; 4],
}

impl Figure {
    /// Figures with the same key look the same.
    pub(super) fn key(&self) -> impl Hash + use<> {
        (std::ptr::from_ref(self.sprite), self.frame, self.color, self.letter, self.size, self.detail)
    }

    pub const fn frame(self, frame: usize) -> Self {
        Self { frame, ..self }
    }

    pub const fn letter(self, letter: char) -> Self {
        Self { letter, ..self }
    }

    /// Standing in the middle of `cell`.
    pub const fn at(self, cell: Pos) -> Actor {
        Actor { figure: self, cell, offset: (0.0, 0.0) }
    }

    pub fn on(self, spot: Spot) -> Actor {
        let (dx, dy) = spot.offset();
        self.at(spot.cell()).moved(dx as f32 / Spot::STEPS as f32, dy as f32 / Spot::STEPS as f32)
    }

    pub const fn size(self, size: u16) -> Self {
        Self { size, ..self }
    }

    pub const fn detail(self, detail: [u8; 4]) -> Self {
        Self { detail, ..self }
    }
}

/// A figure that may be between cells.
#[derive(Debug, Clone, Copy)]
pub struct Actor {
    pub figure: Figure,
    pub cell: Pos,
    /// How far it is from the middle of that cell, in cells.
    pub offset: (f32, f32),
}

impl Actor {
    pub const fn moved(self, dx: f32, dy: f32) -> Self {
        Self { offset: (self.offset.0 + dx, self.offset.1 + dy), ..self }
    }

    /// The cell that its middle is in.
    pub fn nearest_cell(&self) -> Pos {
        Pos::new(
            self.cell.x + (self.offset.0 + 0.5).floor() as i32,
            self.cell.y + (self.offset.1 + 0.5).floor() as i32,
        )
    }
}

/// A few words, centred on a cell.
#[derive(Debug, Clone)]
pub struct Label {
    pub at: Pos,
    pub text: String,
    pub color: Color,
}
