use std::fmt;

use crate::{Problem, text};

/// The value of a [`Setting`](super::Setting).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(untagged))]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// Free text, or one choice.
    Text(String),
    /// Several choices.
    List(Vec<String>),
}

/// The values that a [`Setting`](super::Setting) takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// `true` or `false`.
    #[non_exhaustive]
    Flag {
        /// `None` where it depends on the maze.
        default: Option<bool>,
    },
    /// A whole number in a range.
    #[non_exhaustive]
    Number {
        /// The least value.
        min: u32,
        /// The greatest value.
        max: u32,
        /// `None` where the setting has no effect unless it is set.
        default: Option<u32>,
    },
    /// Any text.
    Text,
    /// One of some words.
    #[non_exhaustive]
    Choice {
        /// The words. The first is the default.
        options: &'static [&'static str],
        /// Whether a colour as `#rrggbb` is taken too.
        or_rgb: bool,
    },
    /// A list of one or more of some words, which may repeat.
    #[non_exhaustive]
    List {
        /// The words.
        options: &'static [&'static str],
        /// The list when none is given.
        default: &'static [&'static str],
    },
    /// A colour as `#rrggbb`.
    Rgb,
}

impl Kind {
    /// The value when none is set, if that is a fixed one.
    #[must_use]
    pub fn default_value(&self) -> Option<Value> {
        match *self {
            Self::Flag { default } => default.map(Value::from),
            Self::Number { default, .. } => default.map(Value::from),
            Self::Text | Self::Rgb => None,
            Self::Choice { options, .. } => options.first().copied().map(Value::from),
            Self::List { default, .. } => Some(default.into()),
        }
    }

    /// `value` in its usual spelling, or why `key` does not take it.
    pub(super) fn accept(&self, key: &str, value: Value) -> Result<Value, Problem> {
        match (*self, value) {
            (Self::Flag { .. }, value @ Value::Flag(_)) | (Self::Text, value @ Value::Text(_)) => Ok(value),
            (Self::Number { min, max, .. }, Value::Number(number)) => {
                if (min.into()..=max.into()).contains(&number) {
                    return Ok(Value::Number(number));
                }
                Err(Problem::error(format!("`{key}` is out of range: {number}"))
                    .with_help(format!("use {self}")))
            }
            (Self::Rgb, Value::Text(word)) => rgb_text(key, &word),
            (Self::Choice { or_rgb: true, .. }, Value::Text(word))
                if word.contains('#') || rgb(&word).is_some() =>
            {
                rgb_text(key, &word)
            }
            (Self::Choice { options, .. }, Value::Text(word)) => one_of(key, &word, options).map(Value::Text),
            (Self::List { options, .. }, Value::Text(word)) => {
                Ok(Value::List(vec![one_of(key, &word, options)?]))
            }
            (Self::List { options, .. }, Value::List(words)) if !words.is_empty() => {
                words.iter().map(|word| one_of(key, word, options)).collect::<Result<_, _>>().map(Value::List)
            }
            (_, value) => {
                let found = text::plain(&value.to_string(), 40);
                Err(Problem::error(format!("`{key}` cannot be `{found}`")).with_help(format!("use {self}")))
            }
        }
    }
}

/// The red, green and blue of `#rrggbb` or `#rgb`. The `#` may be missing.
pub(crate) fn rgb(word: &str) -> Option<[u8; 3]> {
    let digits =
        word.trim().trim_start_matches('#').chars().take(7).map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<u8>>>()?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        [a, b, c, d, e, f] => Some([a << 4 | b, c << 4 | d, e << 4 | f]),
        _ => None,
    }
}

fn rgb_text(key: &str, word: &str) -> Result<Value, Problem> {
    let [red, green, blue] = rgb(word).ok_or_else(|| {
        Problem::error(format!("`{key}` cannot be `{}`", text::plain(word, 40)))
            .with_help("use `#` and six hexadecimal digits, as in \"#ff8800\"")
    })?;
    Ok(Value::Text(format!("#{red:02x}{green:02x}{blue:02x}")))
}

fn one_of(key: &str, word: &str, options: &[&str]) -> Result<String, Problem> {
    if let Some(&option) = options.iter().find(|option| option.eq_ignore_ascii_case(word.trim())) {
        return Ok(option.to_owned());
    }
    let nearest = text::nearest(word, options.iter().copied());
    let guess = nearest.map(|nearest| format!("did you mean `{nearest}`? ")).unwrap_or_default();
    Err(Problem::error(format!("`{key}` has no choice `{}`", text::plain(word, 40)))
        .with_help(format!("{guess}the choices are {}", options.join(", "))))
}

/// What to write, in words: "a whole number from 1 to 9".
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag { .. } => write!(f, "true or false"),
            Self::Number { min, max, .. } => write!(f, "a whole number from {min} to {max}"),
            Self::Text => write!(f, "text in quotes"),
            Self::Rgb => write!(f, "a colour as \"#rrggbb\""),
            Self::Choice { options, or_rgb: true } => {
                write!(f, "one of {}, or \"#rrggbb\"", options.join(", "))
            }
            Self::Choice { options, .. } => write!(f, "one of {}", options.join(", ")),
            Self::List { options, .. } => write!(f, "a list of one or more of {}", options.join(", ")),
        }
    }
}

/// The bare value, with no quotes or brackets.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(words) => words.join(",").fmt(f),
        }
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(bool => Flag, i32 => Number, u32 => Number, i64 => Number, &str => Text, String => Text, Vec<String> => List);

impl From<&[&str]> for Value {
    fn from(words: &[&str]) -> Self {
        Self::List(words.iter().map(|&word| word.to_owned()).collect())
    }
}

impl<const N: usize> From<[&str; N]> for Value {
    fn from(words: [&str; N]) -> Self {
        words.as_slice().into()
    }
}
