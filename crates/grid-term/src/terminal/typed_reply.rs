//! The terminal's list of features as a Windows console hands it over: as keys, which may lack the first, Esc.

use super::event::Event;
use super::graphics::Reply;
use super::key::Key;

#[derive(Debug, Default)]
pub(super) struct TypedReply {
    held: Vec<Key>,
}

impl TypedReply {
    /// What is certain now that `key` has come, while a reply is due.
    pub(super) fn feed(&mut self, key: Key) -> Vec<Event> {
        let typed = |key: &Key| if let Key::Char(typed) = *key { Some(typed) } else { None };
        let text: String = self.held.iter().chain([&key]).filter_map(typed).collect();
        let goes_on = match key {
            Key::Esc => self.held.is_empty(),
            Key::Char('0'..='9' | ';') => text.starts_with("[?"),
            Key::Char(_) => "[?".starts_with(&text),
            _ => false,
        };
        if goes_on {
            self.held.push(key);
            return Vec::new();
        }
        let held = std::mem::take(&mut self.held);
        match Reply::read(&text) {
            Some(reply) => vec![Event::Reply(reply)],
            None => held.into_iter().chain([key]).map(Event::Key).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn events(typed: &str) -> Vec<Event> {
        let mut reply = TypedReply::default();
        typed.chars().flat_map(|it| reply.feed(if it == '\x1b' { Key::Esc } else { Key::Char(it) })).collect()
    }

    #[test]
    fn the_reply_is_no_key_and_no_key_is_lost() {
        let (key, reply) =
            (|typed| Event::Key(Key::Char(typed)), || Event::Reply(Reply::Features(vec![61, 4])));
        assert_eq!(events("\x1b[?61;4c"), [reply()]);
        assert_eq!(events("w4[?61;4cq"), [key('w'), key('4'), reply(), key('q')]);
        assert_eq!(events("\x1bc[x"), [Event::Key(Key::Esc), key('c'), key('['), key('x')]);
    }
}
