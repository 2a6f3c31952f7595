//! What the editor can be told, and the keys that tell it.

use grid_core::{Dir, Tile};

use super::model::Tool;
use crate::Key;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Move(Dir),
    /// Move by a page.
    Leap(Dir),
    /// Move, and draw on the way.
    Trail(Dir),
    /// Draw at the cursor, or begin or end a shape.
    Draw,
    /// The same, but the pen stays down.
    Hold,
    Erase,
    /// Take the tile with this index in the palette.
    Tile(usize),
    /// Take the tile under the cursor.
    Pick,
    Tool(Tool),
    Mirror,
    Undo,
    Redo,
    Dots,
    NextProblem,
    Play,
    Save,
    SaveAs,
    New,
    Resize,
    Settings,
    Menu,
    Help,
    Back,
    Quit,
}

/// A command with a key of its own.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub(super) key: char,
    pub(super) command: Command,
    /// For the panel.
    pub(super) word: &'static str,
    /// For the menu.
    pub(super) words: &'static str,
}

const fn entry(key: char, command: Command, word: &'static str, words: &'static str) -> Entry {
    Entry { key, command, word, words }
}

pub(super) const TOOLS: [Entry; 6] = [
    entry('d', Command::Tool(Tool::Pen), "pen", "Pen"),
    entry('l', Command::Tool(Tool::Line), "line", "Line"),
    entry('r', Command::Tool(Tool::Rectangle), "rect", "Rectangle"),
    entry('b', Command::Tool(Tool::Block), "block", "Solid block"),
    entry('f', Command::Tool(Tool::Fill), "fill", "Fill an area"),
    entry('m', Command::Mirror, "mirror", "Mirror"),
];

/// The most wanted first: a low panel drops the last.
const ACTIONS: [Entry; 11] = [
    entry('p', Command::Play, "play", "Play it"),
    entry('s', Command::Save, "save", "Save"),
    entry('u', Command::Undo, "undo", "Undo"),
    entry('y', Command::Redo, "redo", "Redo"),
    entry('n', Command::New, "new", "New, or open another"),
    entry('z', Command::Resize, "size", "Resize"),
    entry('t', Command::Settings, "setup", "Name and settings"),
    entry('.', Command::Dots, "dots", "Fill corridors with dots"),
    entry('a', Command::SaveAs, "save as", "Save as"),
    entry('e', Command::NextProblem, "problem", "Go to the next problem"),
    entry('i', Command::Pick, "pick", "Pick the tile here"),
];

/// The actions of a game with these tiles.
pub(super) fn actions(palette: &[Tile]) -> impl Iterator<Item = Entry> {
    ACTIONS.into_iter().filter(|entry| entry.command != Command::Dots || palette.contains(&Tile::Dot))
}

/// The key of the tile with this index in the palette.
pub(super) const fn digit(index: usize) -> char {
    (b'0' + ((index + 1) % 10) as u8) as char
}

pub(super) fn of_key(key: Key, palette: &[Tile]) -> Option<Command> {
    Some(match key {
        Key::Arrow(dir) => Command::Move(dir),
        Key::ShiftArrow(dir) => Command::Trail(dir),
        Key::Home => Command::Leap(Dir::Left),
        Key::End => Command::Leap(Dir::Right),
        Key::PageUp => Command::Leap(Dir::Up),
        Key::PageDown => Command::Leap(Dir::Down),
        Key::Char(' ') => Command::Draw,
        Key::Enter => Command::Hold,
        Key::Backspace | Key::Delete => Command::Erase,
        Key::Tab | Key::BackTab => Command::Menu,
        Key::Esc => Command::Back,
        Key::Ctrl('s') => Command::Save,
        Key::Ctrl('y' | 'r') => Command::Redo,
        Key::Char(typed @ '0'..='9') => {
            Command::Tile((0..palette.len()).find(|&index| digit(index) == typed)?)
        }
        Key::Char(typed) => actions(palette).chain(TOOLS).find(|entry| entry.key == typed)?.command,
        _ => return None,
    })
}
