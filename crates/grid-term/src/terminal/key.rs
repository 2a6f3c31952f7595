use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use grid_core::Dir;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Dir),
    ShiftArrow(Dir),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const CYRILLIC: &str = "йцукенгшщзфыівапролдячсмить";
const SAME_KEYS: &str = "qwertyuiopassdfghjklzxcvbnm";

impl Key {
    /// The key as a command, whatever Caps Lock and the layout: `W` and `ц` are `w`.
    pub fn as_command(self) -> Self {
        let latin = |typed: char| {
            let lower = typed.to_lowercase().next().unwrap_or(typed);
            CYRILLIC.chars().zip(SAME_KEYS.chars()).find(|pair| pair.0 == lower).map_or(lower, |pair| pair.1)
        };
        match self {
            Self::Char(typed) => Self::Char(latin(typed)),
            Self::Ctrl(typed) => Self::Ctrl(latin(typed)),
            other => other,
        }
    }

    /// `None` for a key that we have no use for, and for the release that Windows reports after each press.
    pub(super) fn from_event(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
        let arrow = |dir| if is_shifted { Self::ShiftArrow(dir) } else { Self::Arrow(dir) };
        // Windows reports AltGr as Ctrl with Alt.
        let is_control =
            event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(match event.code {
            KeyCode::Char('j') if is_control => Self::Enter,
            KeyCode::Char('h') if is_control => Self::Backspace,
            KeyCode::Char(typed) if is_control => Self::Ctrl(typed),
            KeyCode::Char(typed) => Self::Char(typed),
            KeyCode::Up => arrow(Dir::Up),
            KeyCode::Left => arrow(Dir::Left),
            KeyCode::Down => arrow(Dir::Down),
            KeyCode::Right => arrow(Dir::Right),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_and_cyrillic_give_the_latin_command() {
        for (typed, meant) in "WцЦфыівйчз".chars().zip("wwwassdqxp".chars()) {
            assert_eq!(Key::Char(typed).as_command(), Key::Char(meant), "{typed}");
        }
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let keys = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| Key::from_event(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind)));
        assert_eq!(keys, [Some(Key::Arrow(Dir::Up)), None]);
    }
}
