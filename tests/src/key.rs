//! What a terminal sends for keys and the mouse. Columns and rows count from 0.

#![expect(missing_docs, reason = "the names of keys say it all")]

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const SHIFT_RIGHT: &str = "\x1b[1;2C";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const BACKSPACE: &str = "\x7f";
/// Wait for its effect before the next key: the two together may read as one sequence.
pub const ESC: &str = "\x1b";
pub const FOCUS_LOST: &str = "\x1b[O";

/// Ctrl with a letter.
pub fn ctrl(letter: char) -> String {
    char::from(letter as u8 & 0x1f).into()
}

/// Arrow keys for the letters `U`, `D`, `L` and `R`.
pub fn arrows(moves: &str) -> String {
    moves.chars().map(|step| [UP, DOWN, LEFT, RIGHT]["UDLR".find(step).expect("U, D, L or R")]).collect()
}

/// `text`, pasted.
pub fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// A mouse button, with its number in a report.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left = 0,
    Middle = 1,
    Right = 2,
    WheelUp = 64,
    WheelDown = 65,
}

impl Button {
    pub fn press(self, column: u16, row: u16) -> String {
        report(self as u8, column, row, 'M')
    }

    /// The mouse moves while the button is down.
    pub fn drag(self, column: u16, row: u16) -> String {
        report(self as u8 + 32, column, row, 'M')
    }

    pub fn release(self, column: u16, row: u16) -> String {
        report(self as u8, column, row, 'm')
    }

    pub fn click(self, column: u16, row: u16) -> String {
        self.press(column, row) + &self.release(column, row)
    }
}

fn report(code: u8, column: u16, row: u16, end: char) -> String {
    format!("\x1b[<{code};{};{}{end}", column + 1, row + 1)
}
