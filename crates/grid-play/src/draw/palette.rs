//! The colours, as they are in the default theme. A [`Theme`](super::Theme) changes them on their way out.

use grid_core::Maze;
use grid_core::settings::Value;
use ratatui::style::Color;

pub const BLACK: Color = Color::Rgb(0, 0, 0);
pub const SHADE: Color = Color::Rgb(20, 20, 26);
pub const SLATE: Color = Color::Rgb(70, 72, 88);
pub const GRAY: Color = Color::Rgb(146, 148, 166);
pub const WHITE: Color = Color::Rgb(255, 255, 255);
pub const RED: Color = Color::Rgb(255, 40, 40);
pub const ORANGE: Color = Color::Rgb(255, 168, 56);
pub const YELLOW: Color = Color::Rgb(255, 228, 0);
pub const GREEN: Color = Color::Rgb(70, 226, 70);
pub const MINT: Color = Color::Rgb(72, 228, 188);
pub const CYAN: Color = Color::Rgb(0, 228, 240);
pub const BLUE: Color = Color::Rgb(44, 84, 255);
pub const PURPLE: Color = Color::Rgb(168, 96, 255);
pub const PINK: Color = Color::Rgb(255, 160, 226);
pub const PEACH: Color = Color::Rgb(255, 200, 170);
pub const BROWN: Color = Color::Rgb(186, 124, 64);

pub const DOOR: Color = PINK;

/// The colour that a letter stands for in a sprite.
pub(super) const fn from_letter(letter: char) -> Option<Color> {
    Some(match letter {
        'k' => BLACK,
        'a' => GRAY,
        'w' => WHITE,
        'r' => RED,
        'o' => ORANGE,
        'y' => YELLOW,
        'g' => GREEN,
        'c' => CYAN,
        'b' => BLUE,
        'v' => PURPLE,
        'm' => PINK,
        'p' => PEACH,
        'n' => BROWN,
        _ => return None,
    })
}

/// The colour that `maze` asks for its walls.
pub fn of_walls(maze: &Maze) -> Color {
    if let Some(rgb) = maze.wall_rgb() {
        return rgb.into();
    }
    let Some(Value::Text(name)) = maze.settings().get("color") else { return BLUE };
    match name.as_str() {
        "cyan" => CYAN,
        "green" => GREEN,
        "yellow" => YELLOW,
        "orange" => ORANGE,
        "red" => RED,
        "pink" => PINK,
        "purple" => PURPLE,
        "gray" => GRAY,
        _ => BLUE,
    }
}

/// `color` at `percent` of its brightness.
pub const fn dim(color: Color, percent: u16) -> Color {
    let Color::Rgb(r, g, b) = color else { return color };
    Color::Rgb(
        (r as u16 * percent / 100) as u8,
        (g as u16 * percent / 100) as u8,
        (b as u16 * percent / 100) as u8,
    )
}

pub const fn rgb(color: Color) -> [u8; 3] {
    if let Color::Rgb(r, g, b) = color { [r, g, b] } else { [0; 3] }
}
