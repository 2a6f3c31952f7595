//! Sprites, read from a TOML sheet that a person can edit as pictures. `docs/contributing/drawing.md` describes the sheet.

use std::collections::BTreeMap;

use grid_core::Grid;
use ratatui::style::Color;
use serde::Deserialize;

use super::{Art, Figure, Look, Theme, palette};

#[derive(Debug)]
pub struct Sheet(BTreeMap<String, Drawing>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    text: Vec<String>,
    #[serde(default)]
    paint: Vec<String>,
    mono: Option<Vec<String>>,
    ascii: Vec<String>,
    pixels: Option<String>,
    #[serde(default)]
    spare: Vec<i32>,
    span: Option<f32>,
    #[serde(default = "full")]
    block: u16,
}

const fn full() -> u16 {
    100
}

impl Sheet {
    /// Reads a sheet that is part of the program.
    ///
    /// # Panics
    /// If it is malformed, which the game's own tests then show.
    pub fn parse(text: &str) -> Self {
        Self(toml::from_str(text).unwrap_or_else(|error| panic!("the sprite sheet is malformed: {error}")))
    }

    /// The sprite called `name`, which `art` draws from shapes.
    pub fn sprite(&self, name: &str, art: fn(&mut Art, &Figure)) -> Sprite {
        let drawing = self.0.get(name).unwrap_or_else(|| panic!("the sprite sheet has no `{name}`"));
        Sprite::new(drawing, art).unwrap_or_else(|cause| panic!("the sprite `{name}` {cause}"))
    }
}

/// A colour in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Paint {
    Clear,
    /// The figure's own.
    Tint,
    Fixed(Color),
}

impl Paint {
    pub(super) const fn color(self, figure: &Figure) -> Option<Color> {
        match self {
            Self::Clear => None,
            Self::Tint => Some(figure.color),
            Self::Fixed(color) => Some(color),
        }
    }

    fn from_letter(letter: char) -> Result<Self, String> {
        match letter {
            '.' => Ok(Self::Clear),
            '#' => Ok(Self::Tint),
            _ => palette::from_letter(letter)
                .map(Self::Fixed)
                .ok_or(format!("has an unknown colour `{letter}`")),
        }
    }
}

/// One column of a text frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Glyph {
    pub(super) symbol: char,
    pub(super) fg: Paint,
    pub(super) bg: Paint,
}

impl Glyph {
    /// Its symbol, with the letter of `figure` in the place of `?`.
    pub(super) const fn shown(&self, figure: &Figure) -> char {
        if self.symbol == '?' { figure.letter } else { self.symbol }
    }
}

/// One drawing for mosaics of every size.
#[derive(Debug)]
pub(super) struct PixelArt {
    pub(super) frames: Vec<Grid<Paint>>,
    /// The rows that it can do without, in the order in which they go.
    pub(super) spare: Vec<i32>,
}

/// The frames of one thing, in every form.
#[derive(Debug)]
pub struct Sprite {
    text: Vec<Vec<Glyph>>,
    mono: Vec<Vec<Glyph>>,
    ascii: Vec<Vec<Glyph>>,
    /// Without it, a mosaic shows the silhouette of its `art`.
    pub(super) pixels: Option<PixelArt>,
    /// Its width in a mosaic, in cells.
    pub(super) span: f32,
    pub(super) art: fn(&mut Art, &Figure),
    /// Its brightness in percent as a half block, where it fills its cell: a dot should not outshine a ghost.
    pub(super) block: u16,
}

impl Sprite {
    /// Its first frame, in `color`.
    pub const fn in_color(&'static self, color: Color) -> Figure {
        Figure { sprite: self, frame: 0, color, letter: ' ', size: 100, detail: [0; 4] }
    }

    fn new(drawing: &Drawing, art: fn(&mut Art, &Figure)) -> Result<Self, String> {
        if !drawing.ascii.iter().all(|frame| frame.is_ascii()) {
            return Err("has `ascii` that is not ASCII".into());
        }
        let frames = drawing.pixels.as_deref().map(pixel_frames).transpose()?;
        Ok(Self {
            text: text_frames(&drawing.text, &drawing.paint)?,
            mono: text_frames(drawing.mono.as_ref().unwrap_or(&drawing.text), &[])?,
            ascii: text_frames(&drawing.ascii, &[])?,
            pixels: frames.map(|frames| PixelArt { frames, spare: drawing.spare.clone() }),
            span: drawing.span.unwrap_or(1.0),
            art,
            block: drawing.block,
        })
    }

    pub(super) fn glyphs(&self, frame: usize, look: Look) -> &[Glyph] {
        let frames = match look.theme {
            _ if look.is_ascii => &self.ascii,
            Theme::Default | Theme::Light if look.has_half_blocks => &self.text,
            _ => &self.mono,
        };
        &frames[frame % frames.len()]
    }

    pub(super) const fn block(&self, color: Color) -> Option<Color> {
        if self.block == 0 { None } else { Some(palette::dim(color, self.block)) }
    }
}

fn text_frames(frames: &[String], paints: &[String]) -> Result<Vec<Vec<Glyph>>, String> {
    if frames.is_empty() {
        return Err("has a form with no frame".into());
    }
    let glyph = |(symbol, paint): (char, char)| {
        let bg = if paint.is_ascii_lowercase() { Paint::Tint } else { Paint::Clear };
        Ok(Glyph { symbol, fg: Paint::from_letter(paint.to_ascii_lowercase())?, bg })
    };
    let paints = paints.iter().map(String::as_str).cycle().chain(std::iter::repeat(""));
    (frames.iter().zip(paints))
        .map(|(frame, paint)| {
            frame.chars().zip(paint.chars().chain(std::iter::repeat('#'))).map(glyph).collect()
        })
        .collect()
}

/// Frames stand side by side with spaces between, and go on below after a blank line.
fn pixel_frames(picture: &str) -> Result<Vec<Grid<Paint>>, String> {
    let mut frames: Vec<Vec<Vec<Paint>>> = Vec::new();
    let mut first_of_band = 0;
    for line in picture.lines() {
        if line.trim().is_empty() {
            first_of_band = frames.len();
        }
        for (index, row) in (first_of_band..).zip(line.split_whitespace()) {
            frames.resize(frames.len().max(index + 1), Vec::new());
            frames[index].push(row.chars().map(Paint::from_letter).collect::<Result<_, _>>()?);
        }
    }
    let is_even = |frame: &Vec<Vec<Paint>>| frame.iter().all(|row| row.len() == frame[0].len());
    if frames.is_empty() || !frames.iter().all(is_even) {
        return Err("has `pixels` that are not rectangles".into());
    }
    let grid = |rows: &Vec<Vec<Paint>>| {
        Grid::from_fn(rows[0].len() as i32, rows.len() as i32, |at| rows[at.y as usize][at.x as usize])
    };
    Ok(frames.iter().map(grid).collect())
}

/// Defines `SPRITES`, with a field for each named sprite of a sheet, and the function of that name in `art`.
/// The sheet is read when it is first drawn.
#[macro_export]
macro_rules! sprites {
    ($sheet:expr; $($name:ident),+) => {
        pub struct Sprites {
            $(pub $name: $crate::draw::Sprite,)+
        }

        pub static SPRITES: std::sync::LazyLock<Sprites> = std::sync::LazyLock::new(|| {
            let sheet = $crate::draw::Sheet::parse($sheet);
            Sprites { $($name: sheet.sprite(stringify!($name), art::$name),)+ }
        });
    };
}
