//! Escape sequences that arrive as single keys: an arrow that was split in transit, or a terminal's reply.

use std::time::{Duration, Instant};

use grid_core::Dir;

use super::event::Event;
use super::graphics::Reply;
use super::key::Key;

/// How long the rest of a key's sequence may take to arrive.
const HOLD: Duration = Duration::from_millis(50);
/// The same, once it is clear that no key began it.
const HOLD_REPLY: Duration = Duration::from_millis(500);

/// After Esc, these begin a string, which lasts until the next Esc or a bell.
const STRING_STARTS: [char; 3] = ['P', '_', ']'];

#[derive(Debug, Default)]
pub(super) struct Sequences {
    /// When the Esc that is being held back came, and what has followed it.
    held: Option<(Instant, String)>,
}

fn is_string(rest: &str) -> bool {
    rest.len() > 1 && rest.starts_with(STRING_STARTS)
}

impl Sequences {
    /// When [`Self::time_out`] is due.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let (since, rest) = self.held.as_ref()?;
        let is_reply = is_string(rest) || rest.starts_with("[?") || rest.starts_with("[6;");
        Some(*since + if is_reply { HOLD_REPLY } else { HOLD })
    }

    /// Nothing more belongs to what is held: a lone Esc was the Esc key.
    pub(super) fn time_out(&mut self) -> Vec<Event> {
        let Some((_, rest)) = self.held.take() else { return Vec::new() };
        if is_string(&rest) {
            Reply::read(&rest).map(Event::Reply).into_iter().collect()
        } else if rest.starts_with(['[', 'O']) {
            Vec::new()
        } else {
            [Key::Esc].into_iter().chain(rest.chars().map(Key::Char)).map(Event::Key).collect()
        }
    }

    /// What is certain now that `key` has come.
    pub(super) fn feed(&mut self, key: Key, now: Instant) -> Vec<Event> {
        match (self.held.as_mut().map(|(_, rest)| rest), key) {
            (Some(rest), Key::Char('\\')) if rest.is_empty() => self.held = None,
            (Some(rest), Key::Char(next))
                if rest.is_empty() && matches!(next, '[' | 'O' | 'P' | '_' | ']') =>
            {
                rest.push(next);
            }
            (Some(rest), Key::Char(next)) if rest.starts_with(STRING_STARTS) => rest.push(next),
            (Some(rest), Key::Ctrl('g')) if is_string(rest) => return self.time_out(),
            (Some(rest), Key::Char(next @ ' '..='?')) if !rest.is_empty() => rest.push(next),
            (Some(rest), Key::Char(last)) if !rest.is_empty() => {
                let arrow = if rest.ends_with(";2") { Key::ShiftArrow } else { Key::Arrow };
                let key = "ADBC".find(last).map(|place| Event::Key(arrow(Dir::ALL[place])));
                let reply = Reply::read(&format!("{rest}{last}")).map(Event::Reply);
                self.held = None;
                return key.or(reply).into_iter().collect();
            }
            (_, Key::Esc) => {
                let earlier = self.time_out();
                self.held = Some((now, String::new()));
                return earlier;
            }
            _ => return [self.time_out(), vec![Event::Key(key)]].concat(),
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;

    fn events(typed: &str) -> Vec<Event> {
        let mut filter = Sequences::default();
        let keys = typed.chars().map(|typed| match typed {
            '\x1b' => Key::Esc,
            '\x03' => Key::Ctrl('c'),
            '\x07' => Key::Ctrl('g'),
            _ => Key::Char(typed),
        });
        let mut out: Vec<Event> = keys.flat_map(|key| filter.feed(key, Instant::now())).collect();
        out.extend(filter.time_out());
        out
    }

    fn mended(typed: &str) -> Vec<Key> {
        let key = |event| if let Event::Key(key) = event { Some(key) } else { None };
        events(typed).into_iter().filter_map(key).collect()
    }

    #[test]
    fn a_split_arrow_is_still_an_arrow() {
        assert_eq!(mended("\x1b[A"), [Key::Arrow(Dir::Up)]);
        assert_eq!(mended("\x1bOD\x1b[C"), [Key::Arrow(Dir::Left), Key::Arrow(Dir::Right)]);
        assert_eq!(mended("\x1b[1;2B"), [Key::ShiftArrow(Dir::Down)]);
    }

    #[test]
    fn esc_alone_or_before_another_key_is_esc() {
        assert_eq!(mended("\x1b"), [Key::Esc]);
        assert_eq!(mended("\x1b\x1bq"), [Key::Esc, Key::Esc, Key::Char('q')]);
        assert_eq!(mended("\x1bP"), [Key::Esc, Key::Char('P')]);
    }

    #[test]
    fn an_unknown_sequence_is_no_key() {
        for unknown in [
            "\x1b[E",
            "\x1b[<64;8;2M",
            "\x1b[?1;0;256S",
            "\x1b[?2026;2$y",
            "\x1b_Gi=1;ENOENT:x\x1b\\",
            "\x1b]11;rgb:0/0/0\x07",
        ] {
            assert_eq!(events(&format!("{unknown}q")), [Event::Key(Key::Char('q'))], "{unknown:?}");
        }
    }

    #[test]
    fn replies_are_told_from_the_keys_between_them() {
        let expected = [
            Event::Reply(Reply::Name("xterm(379)".into())),
            Event::Key(Key::Char('w')),
            Event::Reply(Reply::CellSize(Size::new(9, 19))),
            Event::Key(Key::Esc),
            Event::Reply(Reply::Features { has_sixel: true }),
        ];
        assert_eq!(events("\x1bP>|XTerm(379)\x1b\\w\x1b[6;19;9t\x1b\x1b[?63;4c"), expected);
    }

    #[test]
    fn a_reply_that_never_ends_does_not_swallow_ctrl_c() {
        assert_eq!(mended("\x1bP>|xq\x03"), [Key::Ctrl('c')]);
        assert_eq!(mended("\x1b[?62;\x03"), [Key::Ctrl('c')]);
    }
}
