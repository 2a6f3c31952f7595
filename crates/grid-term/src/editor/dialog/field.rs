//! One row of a form.

use grid_core::settings::{Kind, Setting, Value};
use grid_core::{Dir, text};
use unicode_width::UnicodeWidthStr;

use crate::Key;

const LONGEST_TYPED: usize = 300;
/// What stands for a setting that has no fixed default.
const UNSET: &str = "auto";

#[derive(Debug)]
pub(super) enum Takes {
    Text,
    Number {
        min: u32,
        max: u32,
    },
    /// One of these.
    Choice(Vec<String>),
    /// Words with commas between. The arrows go through these examples.
    List(Vec<String>),
}

#[derive(Debug)]
pub(super) struct Field {
    pub(super) label: String,
    pub(super) about: String,
    pub(super) text: String,
    pub(super) setting: Option<&'static Setting>,
    takes: Takes,
    first_text: String,
    /// Whether typing goes on from the text. At first it replaces it.
    is_open: bool,
}

impl Field {
    pub(super) fn new(label: &str, about: &str, text: String, takes: Takes) -> Self {
        let (label, about) = (label.to_owned(), about.to_owned());
        Self { label, about, first_text: text.clone(), text, setting: None, takes, is_open: false }
    }

    pub(super) fn of_setting(setting: &'static Setting, value: Option<&Value>) -> Self {
        let (kind, default) = (setting.kind(), setting.kind().default_value());
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        let (takes, range) = match *kind {
            Kind::Flag { default: Some(_), .. } => (Takes::Choice(owned(&["on", "off"])), String::new()),
            Kind::Flag { .. } => (Takes::Choice(owned(&[UNSET, "on", "off"])), String::new()),
            Kind::Number { min, max, .. } => (Takes::Number { min, max }, format!(" From {min} to {max}.")),
            Kind::Choice { options, .. } => (Takes::Choice(owned(options)), String::new()),
            Kind::List { options, default, .. } => {
                let examples =
                    (default.len() > 1).then(|| default.join(",")).into_iter().chain(owned(options));
                (Takes::List(examples.collect()), format!(" Type any of {}.", options.join(", ")))
            }
            _ => (Takes::Text, String::new()),
        };
        let text = match value.or(default.as_ref()) {
            Some(Value::Flag(is_on)) => if *is_on { "on" } else { "off" }.to_owned(),
            Some(value) => value.to_string(),
            None if matches!(takes, Takes::Choice(_)) => UNSET.to_owned(),
            None => String::new(),
        };
        let label = setting.key().rsplit('.').next().unwrap_or_default().replace('_', " ");
        Self {
            setting: Some(setting),
            ..Self::new(&label, &format!("{}{range}", setting.about()), text, takes)
        }
    }

    pub(super) fn is_changed(&self) -> bool {
        self.text != self.first_text
    }

    pub(super) const fn has_arrows(&self) -> bool {
        !matches!(self.takes, Takes::Text)
    }

    pub(super) const fn is_typed(&self) -> bool {
        !matches!(self.takes, Takes::Choice(_))
    }

    pub(super) fn leave(&mut self) {
        self.is_open = false;
    }

    pub(super) fn key(&mut self, key: Key) {
        match (key, &self.takes) {
            (Key::Arrow(dir), _) if dir.is_horizontal() => self.step(if dir == Dir::Left { -1 } else { 1 }),
            (Key::ShiftArrow(dir), _) if dir.is_horizontal() => {
                self.step(if dir == Dir::Left { -10 } else { 10 })
            }
            (Key::Char(' '), Takes::Choice(_)) => self.step(1),
            (_, Takes::Choice(_)) => {}
            (Key::Char(typed), Takes::Number { .. }) if !typed.is_ascii_digit() => {}
            (Key::Char(typed), _) if !typed.is_control() => {
                if !std::mem::replace(&mut self.is_open, true) {
                    self.text.clear();
                }
                self.text.extend((self.text.len() < LONGEST_TYPED).then_some(typed));
            }
            (Key::Backspace, _) => {
                self.is_open = true;
                self.text.pop();
            }
            (Key::Delete | Key::Ctrl('u'), _) => self.text.clear(),
            _ => {}
        }
    }

    pub(super) fn step(&mut self, by: i64) {
        self.is_open = !self.has_arrows();
        match &self.takes {
            Takes::Text => {}
            &Takes::Number { min, max } => {
                let next = self.text.parse().map_or(min.into(), |number: i64| number.saturating_add(by));
                let may_be_unset =
                    self.setting.is_some_and(|setting| setting.kind().default_value().is_none());
                self.text = match next.clamp(min.into(), max.into()) {
                    held if held > next && may_be_unset => String::new(),
                    held => held.to_string(),
                };
            }
            Takes::Choice(words) | Takes::List(words) => {
                let next =
                    words.iter().position(|word| *word == self.text).map_or(0, |at| at as i64 + by.signum());
                self.text = words[next.rem_euclid(words.len() as i64) as usize].clone();
            }
        }
    }

    /// `None` leaves it to the default.
    pub(super) fn value(&self) -> Result<Option<Value>, String> {
        let text = self.text.trim();
        let is_flag = self.setting.is_some_and(|setting| matches!(setting.kind(), Kind::Flag { .. }));
        Ok(Some(match self.takes {
            _ if text.is_empty() || (is_flag && text == UNSET) => return Ok(None),
            _ if is_flag => Value::Flag(text == "on"),
            Takes::Number { .. } => self.number()?.into(),
            Takes::List(_) => Value::List(
                text.split([',', ' ']).filter(|word| !word.is_empty()).map(str::to_owned).collect(),
            ),
            Takes::Text | Takes::Choice(_) => text.into(),
        }))
    }

    pub(super) fn number(&self) -> Result<u32, String> {
        let (min, max) = if let Takes::Number { min, max } = self.takes { (min, max) } else { (0, u32::MAX) };
        let number = self.text.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("The {} must be from {min} to {max}.", self.label))
    }

    /// Its value in `width` columns. Of a long one, the end shows, where the typing is.
    pub(super) fn shown(&self, is_selected: bool, width: usize) -> String {
        let (before, after) = match (is_selected, self.has_arrows() && !self.is_open) {
            (false, _) => ("", ""),
            (true, true) => ("‹ ", " ›"),
            (true, false) => ("", "_"),
        };
        let is_unset = self.text.is_empty() && self.has_arrows() && !self.is_open;
        let whole = text::plain(if is_unset { "-" } else { &self.text }, LONGEST_TYPED);
        let room = width.saturating_sub(before.width() + after.width());
        let mut tails = whole.char_indices().map(|(at, _)| &whole[at..]);
        format!("{before}{}{after}", tails.find(|tail| tail.width() <= room).unwrap_or_default())
    }
}
