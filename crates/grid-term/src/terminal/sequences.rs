//! From the bytes that a Unix terminal sends to keys, clicks, pastes and replies.

use std::time::{Duration, Instant};

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use grid_core::Dir;

use super::event::Event;
use super::graphics::Reply;
use super::key::Key;

/// How long the rest of a key's sequence may take to arrive, unless the player says otherwise.
const HOLD: Duration = Duration::from_millis(50);
/// The same, once it is clear that no key began it.
const HOLD_REPLY: Duration = Duration::from_millis(500);

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Debug)]
pub(super) struct Sequences {
    hold: Duration,
    /// The bytes that are no event yet, and when the first of them came.
    held: Vec<u8>,
    since: Instant,
}

enum Parsed {
    Unfinished,
    Whole(Option<Event>),
    /// The last byte does not belong to those before it.
    Interrupted,
}

impl Sequences {
    /// `esc_delay` is the variable `ESCDELAY` of curses, in milliseconds.
    pub(super) fn new(esc_delay: Option<&str>) -> Self {
        let millis = esc_delay.and_then(|delay| delay.parse::<u32>().ok());
        let hold = millis.map_or(HOLD, |millis| Duration::from_millis(millis.into()));
        Self { hold, held: Vec::new(), since: Instant::now() }
    }

    /// When [`Self::time_out`] is due.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let hold = match self.held[..] {
            [] => return None,
            // A paste may take any time, but one that never ends must not swallow Ctrl-C.
            [.., last] if self.held.starts_with(PASTE_START) => (last == CTRL_C).then_some(HOLD_REPLY)?,
            [ESC, b'P' | b'_' | b']', _, ..]
            | [ESC, b'[', b'?' | b'<' | b'>', ..]
            | [ESC, b'[', b'6', b';', ..] => HOLD_REPLY,
            _ => Duration::ZERO,
        };
        Some(self.since + hold.max(self.hold))
    }

    /// Nothing more belongs to what is held: a lone Esc was the Esc key.
    pub(super) fn time_out(&mut self) -> Vec<Event> {
        let held = std::mem::take(&mut self.held);
        let keys = match held[..] {
            _ if held.starts_with(PASTE_START) => vec![Key::Ctrl('c')],
            [ESC] => vec![Key::Esc],
            [ESC, next @ (b'P' | b'_' | b']')] => vec![Key::Esc, Key::Char(next.into())],
            [ESC, b'P', ..] => return reply(&held[1..]).into_iter().collect(),
            _ => Vec::new(),
        };
        keys.into_iter().map(Event::Key).collect()
    }

    /// What is certain now that `bytes` have come.
    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let mut events = Vec::new();
        for &byte in bytes {
            if self.held.is_empty() || self.held.starts_with(PASTE_START) {
                self.since = now;
            }
            self.held.push(byte);
            match parse(&self.held) {
                Parsed::Unfinished => {}
                Parsed::Whole(event) => {
                    self.held.clear();
                    events.extend(event);
                }
                Parsed::Interrupted => {
                    self.held.pop();
                    events.extend(self.time_out());
                    events.extend(self.feed(&[byte], now));
                }
            }
        }
        events
    }
}

/// All of `bytes` but the last are known to be unfinished.
fn parse(bytes: &[u8]) -> Parsed {
    use Parsed::{Interrupted, Unfinished, Whole};
    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        let text = pasted.strip_suffix(PASTE_END).map(String::from_utf8_lossy);
        return text.map_or(Unfinished, |text| Whole(Some(Event::Paste(text.into_owned()))));
    }
    match *bytes {
        [ESC] | [ESC, b'[' | b'O' | b'P' | b'_' | b']'] => Unfinished,
        // The end of a string.
        [ESC, b'\\'] => Whole(None),
        // With Alt, which must not close the dialog that it is typed in.
        [ESC, 0x7f] => Whole(Some(Event::Key(Key::Backspace))),
        [ESC, b'P' | b'_' | b']', ref string @ .., BELL] if !string.is_empty() => {
            Whole(reply(&bytes[1..bytes.len() - 1]))
        }
        [ESC, .., ..b' '] => Interrupted,
        [ESC, b'P' | b'_' | b']', ..] => Unfinished,
        // The mouse of a terminal that has no decimal reports.
        [ESC, b'[', b'M', code, column, row] => {
            Whole(mouse([code, column, row].map(|byte| u16::from(byte - b' ')), false))
        }
        [ESC, b'[', b'M', ..] => Unfinished,
        // The Linux console's function keys have a second bracket.
        [ESC, b'[', b'['] | [ESC, b'[' | b'O', .., b' '..=b'?'] => Unfinished,
        [ESC, b'[' | b'O', .., b'@'..=b'~'] => Whole(sequence(&bytes[1..])),
        [ESC, ..] => Interrupted,
        _ => match str::from_utf8(bytes) {
            Ok(text) => Whole(text.chars().next().map(|typed| Event::Key(character(typed)))),
            Err(error) if error.error_len().is_none() => Unfinished,
            Err(_) if bytes.len() > 1 => Interrupted,
            Err(_) => Whole(None),
        },
    }
}

fn character(typed: char) -> Key {
    match typed {
        '\x1b' => Key::Esc,
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\0'..' ' => Key::Ctrl(char::from(typed as u8 + b'`')),
        _ => Key::Char(typed),
    }
}

fn reply(bytes: &[u8]) -> Option<Event> {
    Reply::read(&String::from_utf8_lossy(bytes)).map(Event::Reply)
}

/// The meaning of `[` or `O`, some numbers and a last character.
fn sequence(bytes: &[u8]) -> Option<Event> {
    let [first, ref middle @ .., last] = *bytes else { return None };
    let middle = str::from_utf8(middle).ok()?;
    let mut numbers = middle.trim_start_matches('<').split(';').map(|number| number.parse::<u16>().ok());
    let [number, second, third] = [(); 3].map(|()| numbers.next().flatten());
    let modifiers = second.unwrap_or(1).saturating_sub(1);
    let (has_shift, has_control) = (modifiers & 1 != 0, modifiers & 4 != 0);
    let dir = || b"ADBC".iter().position(|&it| it == last.to_ascii_uppercase()).map(|at| Dir::ALL[at]);
    let key = match (first, last) {
        _ if middle.starts_with('[') => return None,
        _ if middle.starts_with('<') => return mouse([number?, second?, third?], last == b'm'),
        (_, b'A'..=b'D') if has_shift => Key::ShiftArrow(dir()?),
        // The small letters are rxvt's, with Shift and with Ctrl.
        (b'[', b'a'..=b'd') if middle.is_empty() => Key::ShiftArrow(dir()?),
        (_, b'A'..=b'D') | (b'O', b'a'..=b'd') => Key::Arrow(dir()?),
        (_, b'H') => Key::Home,
        (_, b'F') => Key::End,
        // The number pad in application mode: each key is its character, 64 places on.
        (b'O', b'M' | b'j'..=b'y') => character((last - 64).into()),
        (b'O', _) => return None,
        (_, b'Z') => Key::BackTab,
        (_, b'I') => return Some(Event::FocusGained),
        (_, b'O') => return Some(Event::FocusLost),
        (_, b'~') => match number? {
            1 | 7 => Key::Home,
            3 => Key::Delete,
            4 | 8 => Key::End,
            5 => Key::PageUp,
            6 => Key::PageDown,
            _ => return None,
        },
        // A key by its code, as tmux may send it. The highest codes are keys that type nothing.
        (_, b'u') => match character(char::from_u32(number.filter(|&code| code < 0xe000)?.into())?) {
            Key::Char(typed) if has_control => Key::Ctrl(typed),
            key => key,
        },
        _ => return reply(bytes),
    };
    Some(Event::Key(key))
}

/// The column and the row count from 1.
fn mouse([code, column, row]: [u16; 3], is_release: bool) -> Option<Event> {
    use MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp, Up};
    let number = usize::from(code & 3);
    let button = [MouseButton::Left, MouseButton::Middle, MouseButton::Right].get(number).copied();
    let kind = match (code >> 5, button) {
        (0, Some(button)) if !is_release => Down(button),
        (0, _) => Up(button.unwrap_or(MouseButton::Left)),
        (1, _) => button.map_or(Moved, Drag),
        (2, _) => [ScrollUp, ScrollDown, ScrollLeft, ScrollRight][number],
        (3, _) => Moved,
        _ => return None,
    };
    let held = [(4, KeyModifiers::SHIFT), (8, KeyModifiers::ALT), (16, KeyModifiers::CONTROL)];
    let modifiers = held.into_iter().filter(|(bit, _)| code & bit != 0).map(|(_, key)| key).collect();
    let (column, row) = (column.saturating_sub(1), row.saturating_sub(1));
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
}

#[cfg(test)]
mod tests {
    use grid_core::Rng;
    use ratatui::layout::Size;

    use super::*;

    /// The same come of one read, and of one for each byte.
    fn events(typed: impl AsRef<[u8]>) -> Vec<Event> {
        let [whole, split] = [usize::MAX, 1].map(|size| {
            let mut parser = Sequences::new(None);
            let mut events: Vec<Event> =
                typed.as_ref().chunks(size).flat_map(|bytes| parser.feed(bytes, Instant::now())).collect();
            if parser.deadline().is_some() {
                events.extend(parser.time_out());
            }
            events
        });
        assert_eq!(whole, split);
        whole
    }

    fn keys(typed: impl AsRef<[u8]>) -> Vec<Key> {
        let key = |event| if let Event::Key(key) = event { Some(key) } else { None };
        events(typed).into_iter().filter_map(key).collect()
    }

    #[test]
    fn keys_are_known_in_the_spelling_of_each_terminal() {
        for (spellings, key) in [
            ("[A OA [1;5A Oa", Key::Arrow(Dir::Up)),
            ("[D OD", Key::Arrow(Dir::Left)),
            ("[1;2B [b", Key::ShiftArrow(Dir::Down)),
            ("[H OH [1~ [7~", Key::Home),
            ("[F OF [4~ [8~", Key::End),
            ("[3~ [3;5~", Key::Delete),
            ("[5~", Key::PageUp),
            ("[6~ [6;2~", Key::PageDown),
            ("[Z", Key::BackTab),
            ("OM [13;2u", Key::Enter),
            ("[99;5u", Key::Ctrl('c')),
        ] {
            for spelling in spellings.split(' ') {
                assert_eq!(keys(format!("\x1b{spelling}")), [key], "{spelling}");
            }
        }
    }

    #[test]
    fn the_number_pad_types_the_same_in_application_mode() {
        let sent: String = "pqrstuvwxyjkmno".chars().map(|last| format!("\x1bO{last}")).collect();
        assert_eq!(keys(sent), keys("0123456789*+-./"));
    }

    #[test]
    fn esc_alone_or_before_another_key_is_esc() {
        assert_eq!(keys("\x1b"), [Key::Esc]);
        assert_eq!(keys("\x1b\x1bц"), [Key::Esc, Key::Esc, Key::Char('ц')]);
        assert_eq!(keys("\x1bP"), [Key::Esc, Key::Char('P')]);
    }

    #[test]
    fn esc_waits_a_twentieth_of_a_second_or_as_long_as_was_asked() {
        for (asked, millis) in [(None, 50), (Some("soon"), 50), (Some("300"), 300)] {
            let (mut parser, now) = (Sequences::new(asked), Instant::now());
            assert_eq!(parser.feed(b"\x1b", now), []);
            assert_eq!(parser.deadline(), Some(now + Duration::from_millis(millis)));
        }
    }

    #[test]
    fn an_unknown_sequence_or_a_broken_character_is_no_key() {
        for unknown in [
            &b"\x1b[E"[..],
            b"\x1b[[A",
            b"\x1bOP",
            b"\x1b[?1;0;256S",
            b"\x1b[?2026;2$y",
            b"\x1b_Gi=1;ENOENT:x\x1b\\",
            b"\x1b]11;rgb:0/0/0\x07",
            b"\xff\xd1",
        ] {
            assert_eq!(events([unknown, b"q"].concat()), [Event::Key(Key::Char('q'))], "{unknown:?}");
        }
    }

    #[test]
    fn the_mouse_is_known_in_both_of_its_forms() {
        use MouseEventKind::{Down, Drag, Moved, ScrollDown, Up};
        let none = KeyModifiers::NONE;
        for (sent, kind, modifiers) in [
            ("<2;8;2M", Down(MouseButton::Right), none),
            ("<1;8;2m", Up(MouseButton::Middle), none),
            ("<32;8;2M", Drag(MouseButton::Left), none),
            ("<35;8;2M", Moved, none),
            ("<69;8;2M", ScrollDown, KeyModifiers::SHIFT),
            ("M (\"", Down(MouseButton::Left), none),
            ("M#(\"", Up(MouseButton::Left), none),
        ] {
            let expected = Event::Mouse(MouseEvent { kind, column: 7, row: 1, modifiers });
            assert_eq!(events(format!("\x1b[{sent}")), [expected], "{sent}");
        }
    }

    #[test]
    fn replies_and_pastes_are_told_from_the_keys_between_them() {
        let expected = [
            Event::Reply(Reply::Name("xterm(379)".into())),
            Event::Key(Key::Char('w')),
            Event::Reply(Reply::CellSize(Size::new(9, 19))),
            Event::Key(Key::Esc),
            Event::Reply(Reply::Features(vec![63, 4])),
            Event::Paste("q\x03\x1b[A".into()),
        ];
        let sent = "\x1bP>|XTerm(379)\x1b\\w\x1b[6;19;9t\x1b\x1b[?63;4c\x1b[200~q\x03\x1b[A\x1b[201~";
        assert_eq!(events(sent), expected);
    }

    #[test]
    fn nothing_that_is_left_unfinished_swallows_ctrl_c() {
        let (mut rng, alphabet) = (Rng::new(1), b"\x1b\x1b[[OPM<?;20~u\xd1\xff");
        let mut random = || (0..8).map(|_| alphabet[rng.below(alphabet.len() as u32) as usize]).collect();
        for start in (0..2000).map(|_| random()).chain([PASTE_START.to_vec()]) {
            assert_eq!(keys([&start[..], &[CTRL_C]].concat()).last(), Some(&Key::Ctrl('c')), "{start:?}");
        }
    }
}
