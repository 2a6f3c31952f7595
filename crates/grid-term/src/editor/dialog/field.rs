//! One row of a form.

use grid_core::settings::{Kind, Setting, Value};
use grid_core::{Dir, text};

use crate::Key;
use crate::text_field::{TextField, tail};

const LONGEST_TYPED: usize = 300;

#[derive(Debug)]
pub(super) enum FieldKind {
    Text,
    Number {
        min: u32,
        max: u32,
    },
    /// One of these.
    Choice(Vec<String>),
    /// Any text. The arrows go through these examples.
    Examples(Vec<String>),
    /// Words with commas between. The arrows go through these examples.
    List(Vec<String>),
}

#[derive(Debug)]
pub(super) struct Field {
    pub(super) label: String,
    pub(super) about: String,
    input: TextField,
    pub(super) setting: Option<&'static Setting>,
    field_kind: FieldKind,
    first_text: String,
    /// Whether typing goes on from the text. At first it replaces it.
    pub(super) is_editing: bool,
}

impl Field {
    pub(super) fn new(label: &str, about: &str, text: String, field_kind: FieldKind) -> Self {
        let (label, about) = (label.to_owned(), about.to_owned());
        let input = TextField::new(&text, LONGEST_TYPED);
        Self { label, about, first_text: text, input, setting: None, field_kind, is_editing: false }
    }

    /// `unset` says what holds while a flag with no fixed default is not set.
    pub(super) fn of_setting(setting: &'static Setting, value: Option<&Value>, unset: &str) -> Self {
        let (kind, default) = (setting.kind(), setting.kind().default_value());
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        let (field_kind, range) = match *kind {
            Kind::Flag { default: Some(_), .. } => (FieldKind::Choice(owned(&["on", "off"])), String::new()),
            Kind::Flag { .. } => (FieldKind::Choice(owned(&[unset, "on", "off"])), String::new()),
            Kind::Number { min, max, .. } => {
                (FieldKind::Number { min, max }, format!(" From {min} to {max}."))
            }
            Kind::Choice { options, or_rgb: true, .. } => {
                (FieldKind::Examples(owned(options)), " Or type #rrggbb.".to_owned())
            }
            Kind::Rgb => (FieldKind::Text, " Type #rrggbb.".to_owned()),
            Kind::Choice { options, .. } => (FieldKind::Choice(owned(options)), String::new()),
            Kind::List { options, default, .. } => {
                let examples =
                    (default.len() > 1).then(|| default.join(",")).into_iter().chain(owned(options));
                (FieldKind::List(examples.collect()), format!(" Type any of {}.", options.join(", ")))
            }
            _ => (FieldKind::Text, String::new()),
        };
        let text = match value.or(default.as_ref()) {
            Some(Value::Flag(is_on)) => if *is_on { "on" } else { "off" }.to_owned(),
            Some(value) => value.to_string(),
            None if matches!(field_kind, FieldKind::Choice(_)) => unset.to_owned(),
            None => String::new(),
        };
        let label = setting.key().rsplit('.').next().unwrap_or_default().replace('_', " ");
        Self {
            setting: Some(setting),
            ..Self::new(&label, &format!("{}{range}", setting.about()), text, field_kind)
        }
    }

    pub(super) fn text(&self) -> &str {
        self.input.text()
    }

    pub(super) fn is_changed(&self) -> bool {
        self.text() != self.first_text
    }

    pub(super) const fn has_arrows(&self) -> bool {
        !matches!(self.field_kind, FieldKind::Text)
    }

    pub(super) const fn is_typed(&self) -> bool {
        !matches!(self.field_kind, FieldKind::Choice(_))
    }

    pub(super) fn key(&mut self, key: Key) {
        match (key, &self.field_kind) {
            (Key::Arrow(dir) | Key::ShiftArrow(dir), _) if dir.is_horizontal() && self.has_arrows() => {
                let by = if key == Key::Arrow(dir) { 1 } else { 10 };
                self.step(if dir == Dir::Left { -by } else { by });
            }
            (Key::Char(' '), FieldKind::Choice(_)) => self.step(1),
            (_, FieldKind::Choice(_)) => {}
            (Key::Char(typed), FieldKind::Number { .. }) if !typed.is_ascii_digit() => {}
            (Key::Delete, _) if !self.is_editing => self.input.key(Key::Ctrl('u')),
            _ => {
                if !std::mem::replace(&mut self.is_editing, true) && matches!(key, Key::Char(_)) {
                    self.input.key(Key::Ctrl('u'));
                }
                self.input.key(key);
            }
        }
    }

    fn step(&mut self, by: i64) {
        let text = match &self.field_kind {
            FieldKind::Text => return,
            &FieldKind::Number { min, max } => {
                let next = self.text().parse().map_or(min.into(), |number: i64| number.saturating_add(by));
                let may_be_unset = self.setting.is_some_and(|it| it.kind().default_value().is_none());
                match next.clamp(min.into(), max.into()) {
                    held if held > next && may_be_unset => String::new(),
                    held => held.to_string(),
                }
            }
            FieldKind::Choice(words) | FieldKind::Examples(words) | FieldKind::List(words) => {
                let at = words.iter().position(|word| word == self.text());
                words[at.map_or(0, |at| at as i64 + by.signum()).rem_euclid(words.len() as i64) as usize]
                    .clone()
            }
        };
        (self.input, self.is_editing) = (TextField::new(text, LONGEST_TYPED), false);
    }

    /// `None` leaves it to the default.
    pub(super) fn value(&self) -> Result<Option<Value>, String> {
        let text = self.text().trim();
        let is_flag = self.setting.is_some_and(|setting| matches!(setting.kind(), Kind::Flag { .. }));
        Ok(Some(match self.field_kind {
            _ if text.is_empty() || (is_flag && !matches!(text, "on" | "off")) => return Ok(None),
            _ if is_flag => Value::Flag(text == "on"),
            FieldKind::Number { .. } => self.number()?.into(),
            FieldKind::List(_) => Value::List(
                text.split([',', ' ']).filter(|word| !word.is_empty()).map(str::to_owned).collect(),
            ),
            FieldKind::Text | FieldKind::Choice(_) | FieldKind::Examples(_) => text.into(),
        }))
    }

    pub(super) fn number(&self) -> Result<u32, String> {
        let (min, max) =
            if let FieldKind::Number { min, max } = self.field_kind { (min, max) } else { (0, u32::MAX) };
        let number = self.text().parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("The {} must be from {min} to {max}.", self.label))
    }

    /// Its value, for `width` columns.
    pub(super) fn shown(&self, is_selected: bool, width: usize) -> String {
        if is_selected && (self.is_editing || !self.has_arrows()) {
            return self.input.shown(width);
        }
        let value = if self.text().is_empty() && self.has_arrows() { "-" } else { self.text() };
        match is_selected {
            true => format!("‹ {} ›", text::plain(tail(value, width.saturating_sub(4)), LONGEST_TYPED)),
            false => text::plain(tail(value, width), LONGEST_TYPED),
        }
    }
}
