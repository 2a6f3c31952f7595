//! The editor's commands and their keys.

use grid_core::{Dir, Tile};

use super::model::Tool;
use super::palette;
use crate::Key;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Move(Dir),
    /// Move by a page.
    MovePage(Dir),
    /// Move, and draw on the way.
    MoveAndDraw(Dir),
    /// Draw at the cursor, or begin or end a shape.
    Draw,
    /// The same, but the pen stays down.
    Hold,
    Erase,
    /// Take a tile of this row of the palette, or the next if the brush has one.
    Tile(usize),
    /// Take the tile under the cursor.
    Pick,
    Tool(Tool),
    Mirror,
    /// Pick up the selection, to put it down elsewhere.
    Lift,
    /// Pick up a copy of the selection or, with none, the last copy again.
    Copy,
    /// Pick up a ghost house.
    House,
    /// Show or hide the way out.
    Guide,
    Undo,
    Redo,
    Dots,
    NextProblem,
    Play,
    /// Play with the start at the cursor.
    PlayFromHere,
    /// List the levels of its file, to add, move and name them.
    Levels,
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
pub(super) struct Shortcut {
    pub(super) key: char,
    pub(super) command: Command,
    /// For the panel.
    pub(super) label: &'static str,
    /// For the menu.
    pub(super) description: &'static str,
}

const fn shortcut(key: char, command: Command, label: &'static str, description: &'static str) -> Shortcut {
    Shortcut { key, command, label, description }
}

const TOOLS: [Shortcut; 8] = [
    shortcut('d', Command::Tool(Tool::Pen), "pen", "Pen"),
    shortcut('l', Command::Tool(Tool::Line), "line", "Line"),
    shortcut('r', Command::Tool(Tool::Rectangle), "rect", "Rectangle"),
    shortcut('b', Command::Tool(Tool::Block), "block", "Solid block"),
    shortcut('f', Command::Tool(Tool::Fill), "fill", "Fill an area"),
    shortcut('m', Command::Mirror, "mirror", "Mirror"),
    shortcut('v', Command::Tool(Tool::Select), "select", "Select, to move or copy"),
    shortcut('h', Command::House, "house", "Stamp a ghost house"),
];

/// The most wanted first: a low panel drops the last.
const ACTIONS: [Shortcut; 16] = [
    shortcut('p', Command::Play, "play", "Play it"),
    shortcut('s', Command::Save, "save", "Save"),
    shortcut('u', Command::Undo, "undo", "Undo"),
    shortcut('y', Command::Redo, "redo", "Redo"),
    shortcut('n', Command::New, "new", "New, or open another"),
    shortcut('z', Command::Resize, "size", "Resize"),
    shortcut('t', Command::Settings, "setup", "Name and settings"),
    shortcut('.', Command::Dots, "dots", "Fill corridors with dots"),
    shortcut('a', Command::SaveAs, "save as", "Save as"),
    shortcut('j', Command::PlayFromHere, "from here", "Play from the cursor"),
    shortcut('k', Command::Levels, "levels", "Levels: add, move, name"),
    shortcut('e', Command::NextProblem, "problem", "Go to the next problem"),
    shortcut('i', Command::Pick, "pick", "Pick the tile here"),
    shortcut('g', Command::Guide, "guide", "Show or hide the way out"),
    shortcut('x', Command::Lift, "move", "Move the selection"),
    shortcut('c', Command::Copy, "copy", "Copy the selection"),
];

/// The actions of a game with these tiles.
pub(super) fn actions(tiles: &[Tile]) -> impl Iterator<Item = Shortcut> {
    ACTIONS.into_iter().filter(|shortcut| is_useful(shortcut.command, tiles))
}

/// The tools of a game with these tiles.
pub(super) fn tools(tiles: &[Tile]) -> impl Iterator<Item = Shortcut> {
    TOOLS.into_iter().filter(|shortcut| is_useful(shortcut.command, tiles))
}

fn is_useful(command: Command, tiles: &[Tile]) -> bool {
    match command {
        Command::Dots => tiles.contains(&Tile::Dot),
        Command::House => tiles.contains(&Tile::Door),
        Command::Guide => tiles.contains(&Tile::Exit),
        _ => true,
    }
}

pub(super) fn of_key(key: Key, tiles: &'static [Tile]) -> Option<Command> {
    Some(match key {
        Key::Arrow(dir) => Command::Move(dir),
        Key::ShiftArrow(dir) => Command::MoveAndDraw(dir),
        Key::Home => Command::MovePage(Dir::Left),
        Key::End => Command::MovePage(Dir::Right),
        Key::PageUp => Command::MovePage(Dir::Up),
        Key::PageDown => Command::MovePage(Dir::Down),
        Key::Char(' ') => Command::Draw,
        Key::Enter => Command::Hold,
        Key::Backspace | Key::Delete => Command::Erase,
        Key::Tab | Key::BackTab => Command::Menu,
        Key::Esc => Command::Back,
        Key::Ctrl('s') => Command::Save,
        Key::Ctrl('y' | 'r') => Command::Redo,
        Key::Char(typed) => match palette::rows(tiles).position(|row| row.key == typed) {
            Some(row) => Command::Tile(row),
            None => actions(tiles).chain(tools(tiles)).find(|shortcut| shortcut.key == typed)?.command,
        },
        _ => return None,
    })
}

#[cfg(test)]
#[test]
fn the_manual_has_these_commands() {
    let rows = TOOLS.iter().chain(&ACTIONS).map(|it| [format!("`{}`", it.key), it.description.to_owned()]);
    let headings = ["Key", "Command"].map(String::from);
    grid_arcade_tests::assert_table("editor.md", "commands", [headings].into_iter().chain(rows));
}
