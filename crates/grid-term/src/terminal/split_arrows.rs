use std::time::{Duration, Instant};

use grid_core::Dir;

use super::Key;

/// How long the rest of a sequence may take to arrive.
const HOLD: Duration = Duration::from_millis(50);

/// Mends a sequence that was split in transit, and so was read as Esc, `[` and `A`.
#[derive(Debug, Default)]
pub(super) struct SplitArrows {
    /// When the Esc that is being held back came, and what has followed it.
    held: Option<(Instant, String)>,
}

impl SplitArrows {
    /// When [`Self::time_out`] is due.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.held.as_ref().map(|(since, _)| *since + HOLD)
    }

    /// Nothing more came: a lone Esc was the Esc key.
    pub(super) fn time_out(&mut self) -> Option<Key> {
        self.held.take().filter(|(_, rest)| rest.is_empty()).map(|_| Key::Esc)
    }

    /// The keys that are certain now that `key` has come.
    pub(super) fn feed(&mut self, key: Key, now: Instant) -> [Option<Key>; 2] {
        match (&mut self.held, key) {
            (Some((_, rest)), Key::Char(next @ ('[' | 'O'))) if rest.is_empty() => rest.push(next),
            (Some((_, rest)), Key::Char(next @ ('0'..='9' | ';' | '<'))) if !rest.is_empty() => {
                rest.push(next)
            }
            (Some((_, rest)), Key::Char(last)) if !rest.is_empty() => {
                let arrow = if rest.ends_with(";2") { Key::ShiftArrow } else { Key::Arrow };
                let dir = "ADBC".find(last).map(|place| Dir::ALL[place]);
                self.held = None;
                return [dir.map(arrow), None];
            }
            (_, Key::Esc) => {
                let earlier = self.time_out();
                self.held = Some((now, String::new()));
                return [earlier, None];
            }
            _ => return [self.time_out(), Some(key)],
        }
        [None, None]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended(typed: &str) -> Vec<Key> {
        let mut filter = SplitArrows::default();
        let keys = typed.chars().map(|c| if c == '\x1b' { Key::Esc } else { Key::Char(c) });
        let mut out: Vec<Key> = keys.flat_map(|key| filter.feed(key, Instant::now())).flatten().collect();
        out.extend(filter.time_out());
        out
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
    }

    #[test]
    fn an_unknown_sequence_is_no_key() {
        assert_eq!(mended("\x1b[Eq"), [Key::Char('q')]);
        assert_eq!(mended("\x1b[<64;8;2Mq"), [Key::Char('q')], "a turn of the wheel");
    }
}
