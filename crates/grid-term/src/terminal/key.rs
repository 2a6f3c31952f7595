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

/// The letter keys, row by row.
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What those keys type in layouts that have no Latin letters. `_` is a key that types no letter of its own.
const LAYOUTS: [&str; 12] = [
    "йцукенгшщзфывапролдячсмить",                           // Russian
    "________ў__і______________",                           // where Belarusian and Ukrainian differ
    "_ςερτυθιοπασδφγηξκλζχψωβνμ",                           // Greek
    "_׳קראטוןםפשדגכעיחלךזסבהנמצ",                           // Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر_ىة",                            // Arabic
    "____________ی______ظطز_ذدپ",                           // where Persian differs
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",                                 // Thai
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", // Korean
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",                           // Georgian
    "քոեռտըւիօպասդֆգհյկլզղցվբնմ",                           // Armenian, phonetic
    "ौैाीूबहगदजोे्िुपरकतॆंमनवलस",                                  // Devanagari
    "たていすかんなにらせちとしはきくまのりつさそひこみも", // Japanese kana
];

impl Key {
    /// The key as a command, whatever Caps Lock and the layout: `W` and `ц` are `w`.
    pub fn as_command(self) -> Self {
        let latin = |typed: char| {
            let lower = typed.to_lowercase().next().unwrap_or(typed);
            let mut pairs = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(QWERTY.chars()));
            if lower.is_ascii() {
                lower
            } else {
                pairs.find(|pair| pair.0 == lower).map_or(lower, |pair| pair.1)
            }
        };
        match self {
            Self::Char(typed) => Self::Char(latin(typed)),
            Self::Ctrl(typed) => Self::Ctrl(latin(typed)),
            other => other,
        }
    }

    /// `None` for a key that we have no use for, and for the release that Windows reports after each press.
    #[cfg_attr(all(unix, not(test)), expect(dead_code, reason = "only Windows has crossterm read keys"))]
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
    fn the_keys_of_wasd_steer_in_every_layout() {
        for typed in ["ςασδ", "׳שדג", "صشسي", "صشسی", "ไฟหก", "ㅈㅁㄴㅇ", "წასდ", "ոասդ", "ैोे्", "てちとし"]
        {
            let keys: Vec<Key> = typed.chars().map(|key| Key::Char(key).as_command()).collect();
            assert_eq!(keys, ['w', 'a', 's', 'd'].map(Key::Char), "{typed}");
        }
        assert_eq!(LAYOUTS.map(|layout| layout.chars().count()), [QWERTY.len(); LAYOUTS.len()]);
        assert_eq!(Key::Char('_').as_command(), Key::Char('_'));
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let keys = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| Key::from_event(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind)));
        assert_eq!(keys, [Some(Key::Arrow(Dir::Up)), None]);
    }
}
