use grid_core::movement::Spot;
use grid_core::{Dirs, Maze, Pos};
use ratatui::style::Color;

use super::{Sprite, palette};

/// What a game looks like at one moment, in cells of its maze, whatever form it is then drawn in.
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub walls: Walls,
    pub wall_color: Color,
    /// What lies in a cell. It is asked only for cells in view, so a frame costs the same on any maze.
    pub patch: Box<dyn Fn(Pos) -> Patch + 'a>,
    /// What moves, from back to front.
    pub actors: Vec<Actor>,
    /// Words on top of it all.
    pub labels: Vec<Label>,
    /// The cell that the camera follows.
    pub focus: Pos,
    /// A cell that an arrow points to while it is out of view.
    pub beacon: Option<Pos>,
    /// Whether a maze that must scroll keeps text cells and gets a minimap, rather than half blocks.
    pub wants_minimap: bool,
}

impl<'a> Scene<'a> {
    /// `maze` in its own colour, with nothing that moves.
    pub fn new(maze: &'a Maze, walls: Walls, patch: impl Fn(Pos) -> Patch + 'a) -> Self {
        Self {
            maze,
            walls,
            wall_color: palette::of_walls(maze),
            patch: Box::new(patch),
            actors: Vec::new(),
            labels: Vec::new(),
            focus: Pos::default(),
            beacon: None,
            wants_minimap: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Walls {
    /// A line round each block, through the middle of its cells.
    Outline,
    /// Filled cells.
    Solid,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Patch {
    pub light: Light,
    /// The colour of its floor, or of its wall if that is solid.
    pub ground: Option<Color>,
    pub item: Option<Item>,
}

impl From<Option<Figure>> for Patch {
    fn from(figure: Option<Figure>) -> Self {
        Self { item: figure.map(Item::Figure), ..Self::default() }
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

/// Something that lies in a cell.
#[derive(Debug, Clone, Copy)]
pub enum Item {
    Figure(Figure),
    /// A piece of a thick line, such as a snake.
    Body {
        /// The neighbours that it joins.
        links: Dirs,
        color: Color,
        /// Whether it takes the second set of glyphs, to tell two lines apart without colour.
        is_second: bool,
    },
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
}

impl Figure {
    pub const fn frame(self, frame: usize) -> Self {
        Self { frame, ..self }
    }

    pub const fn letter(self, letter: char) -> Self {
        Self { letter, ..self }
    }

    /// Standing in the middle of `cell`.
    pub const fn at(self, cell: Pos) -> Actor {
        Actor { figure: self, spot: Spot::centre(cell) }
    }
}

/// A figure that may be between cells.
#[derive(Debug, Clone, Copy)]
pub struct Actor {
    pub figure: Figure,
    pub spot: Spot,
}

/// A few words, centred on a cell.
#[derive(Debug, Clone)]
pub struct Label {
    pub at: Pos,
    pub text: String,
    pub color: Color,
}
