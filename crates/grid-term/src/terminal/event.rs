use crossterm::event::MouseEvent;

use super::graphics::Reply;
use super::key::Key;

/// Something that the terminal or the system reports.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    Resize,
    FocusLost,
    FocusGained,
    Reply(Reply),
    /// Another thread has something to show.
    Wake,
    /// Asked from outside to stop for now.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
    /// The program must end now.
    End(Signal),
}

/// Why the program must end. The numbers are the signals'.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    HangUp = 1,
    Interrupt = 2,
    #[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "only Unix has signals"))]
    Terminate = 15,
}

impl Signal {
    /// The status that a shell expects of a program that this ended.
    pub const fn exit_status(self) -> u8 {
        128 + self as u8
    }
}
