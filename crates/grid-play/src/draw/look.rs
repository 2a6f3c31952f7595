use ratatui::style::Color;
use serde::{Deserialize, Serialize};

use super::palette;

/// How things are to be drawn: what the terminal can do, and what the player prefers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    /// The richest form of board that is wanted.
    pub form: Form,
    /// The finest mosaic that the terminal is known to draw.
    pub mosaic: Form,
    /// Whether it is to be that form even where another would fit the window better.
    pub is_form_fixed: bool,
    pub is_ascii: bool,
    /// The Linux console has none.
    pub has_half_blocks: bool,
    pub may_flash: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::Default,
            form: Form::Pixels,
            mosaic: Form::Quadrants,
            is_form_fixed: false,
            is_ascii: false,
            has_half_blocks: true,
            may_flash: true,
        }
    }
}

impl Look {
    /// Whether pieces must differ by glyph, which rules out pixels and half blocks.
    pub fn needs_glyphs(self) -> bool {
        self.is_ascii || !self.has_half_blocks || self.theme == Theme::Monochrome
    }
}

/// A way to draw a board, richest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// A picture or, in a terminal that shows none, the finest mosaic that it draws.
    Pixels,
    /// A mosaic, in which a character is 2 x 4 pixels.
    Octants,
    /// A mosaic of 2 x 3.
    Sextants,
    /// A mosaic of the blocks that all fonts have. Figures are 2 x 2, and level edges go by quarters of a row.
    Quadrants,
    /// A cell is two columns.
    Text,
    /// A cell is one column by half a row.
    HalfBlocks,
}

impl Form {
    pub const fn is_mosaic(self) -> bool {
        matches!(self, Self::Octants | Self::Sextants | Self::Quadrants)
    }

    /// The rows of pixels in a character of a mosaic.
    pub(super) const fn rows(self) -> i32 {
        if matches!(self, Self::Sextants) { 3 } else { 4 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Bright on black, whatever the terminal's own background.
    Default,
    /// Dark on white.
    Light,
    /// Colours that stay apart with red-green colour blindness, and letters on the ghosts.
    ColorBlind,
    /// The terminal's own two colours.
    Monochrome,
}

impl Theme {
    /// What becomes of a colour of the default theme.
    pub fn recolor(self) -> fn([u8; 3]) -> [u8; 3] {
        match self {
            Self::Default | Self::Monochrome => |rgb| rgb,
            Self::Light => on_white,
            Self::ColorBlind => for_color_blindness,
        }
    }

    /// The same for the colour of words, whose thin strokes need more contrast than a figure does.
    pub fn recolor_words(self, rgb: [u8; 3]) -> [u8; 3] {
        /// With the squares of the channels for their light, this much has a contrast of 4.5 with white.
        const BRIGHTEST: f32 = 0.19 * 255.0 * 255.0;
        let rgb = self.recolor()(rgb);
        let light: f32 =
            rgb.iter().zip([0.21, 0.72, 0.07]).map(|(&part, weight)| weight * f32::from(part).powi(2)).sum();
        let is_vivid = rgb.iter().max().zip(rgb.iter().min()).is_some_and(|(most, least)| most - least > 70);
        match self == Self::Light && is_vivid && light > BRIGHTEST {
            true => rgb.map(|part| (f32::from(part) * (BRIGHTEST / light).sqrt()) as u8),
            false => rgb,
        }
    }
}

/// Turns the lightness over and keeps the hue, then darkens vivid colours that would be lost on white.
fn on_white(rgb: [u8; 3]) -> [u8; 3] {
    // Darkened alike, these would be muddy and hardly apart.
    match Color::from(rgb) {
        palette::YELLOW => return [236, 184, 0],
        palette::ORANGE => return [206, 92, 0],
        palette::PINK => return [222, 70, 170],
        _ => {}
    }
    let [r, g, b] = rgb.map(i32::from);
    let (least, most) = (r.min(g).min(b), r.max(g).max(b));
    let turned = [r, g, b].map(|channel| channel + 255 - most - least);
    let luma = (3 * turned[0] + 6 * turned[1] + turned[2]) / 10;
    let percent = if (most > 200 || most - least > 70) && luma > 140 { 140 * 100 / luma } else { 100 };
    turned.map(|channel| (channel * percent / 100) as u8)
}

/// Moves the colours that are easily confused to those of Okabe and Ito's palette.
fn for_color_blindness(rgb: [u8; 3]) -> [u8; 3] {
    match Color::from(rgb) {
        palette::RED => [213, 94, 0],
        palette::ORANGE => [230, 159, 0],
        palette::YELLOW => [240, 228, 66],
        palette::GREEN => [0, 158, 115],
        palette::CYAN => [86, 180, 233],
        palette::BLUE => [0, 114, 178],
        palette::PINK => [204, 121, 167],
        _ => rgb,
    }
}

#[cfg(test)]
mod tests {
    use super::palette::*;
    use super::*;

    #[test]
    fn words_in_the_light_theme_have_the_contrast_that_wcag_asks_for() {
        for color in [WHITE, GRAY, RED, ORANGE, YELLOW, GREEN, MINT, CYAN, PINK, PURPLE] {
            let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
            let [r, g, b] = Theme::Light.recolor_words(rgb(color)).map(linear);
            assert!(1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05) >= 4.5, "{color:?}");
        }
    }
}
