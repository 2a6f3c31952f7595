//! What the page is to show. It sets all of it as text, and never as markup.

use grid_core::text;
use grid_play::draw::{Color, Look, Stat, palette};
use serde::Serialize;

use crate::request::Command;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Reply {
    /// Unless it is as before.
    pub(crate) view: Option<View>,
    /// The parts of the canvas to paint, each as its left, top, width and height.
    pub(crate) patches: Vec<[i32; 4]>,
    pub(crate) writes: Vec<(String, Option<String>)>,
    /// The milliseconds after which to ask again, if anything will happen by itself.
    pub(crate) wake: Option<u32>,
    pub(crate) effect: Option<Effect>,
}

/// Something that the page does once.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Effect {
    Error {
        text: String,
    },
    /// Puts this into the maker's box.
    Source {
        text: String,
    },
    Share {
        text: String,
        is_result: bool,
    },
    Download {
        name: String,
        text: String,
    },
    SavePage {
        name: String,
        text: String,
    },
    Help {
        lines: Vec<String>,
        legend: Vec<LegendImage>,
    },
}

impl Effect {
    pub(crate) fn error(cause: impl ToString) -> Self {
        let cause = cause.to_string();
        let mut letters = cause.chars();
        Self::Error { text: letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect() }
    }
}

/// A piece of the legend.
#[derive(Debug, Serialize)]
pub(crate) struct LegendImage {
    pub(crate) words: &'static str,
    pub(crate) width: i32,
    pub(crate) pixels: Vec<u8>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct View {
    /// `menu`, `play`, `make` or `watch`.
    pub(crate) screen: &'static str,
    pub(crate) game: &'static str,
    /// The game's colour for words, and for a button with black words.
    pub(crate) accent: String,
    pub(crate) fill: String,
    pub(crate) tabs: Vec<Button>,
    /// What the board is, for a screen reader.
    pub(crate) board: String,
    pub(crate) stats: Vec<StatView>,
    pub(crate) heading: String,
    pub(crate) lines: Vec<String>,
    pub(crate) buttons: Vec<Button>,
    pub(crate) fields: Vec<Field>,
    pub(crate) lists: Vec<List>,
    /// How many people can steer now.
    pub(crate) players: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct StatView {
    label: String,
    value: String,
    color: String,
    is_large: bool,
}

impl StatView {
    pub(crate) fn all(stats: Vec<Stat>, look: Look) -> Vec<Self> {
        let figure = |stat: Stat| Self {
            color: css(stat.color, look),
            is_large: stat.is_countdown(),
            label: stat.label,
            value: stat.value,
        };
        stats.into_iter().filter(|stat| !stat.value.is_empty()).map(figure).collect()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Button {
    pub(crate) label: String,
    /// Smaller words, under the label.
    pub(crate) note: String,
    pub(crate) command: Command,
    /// Whether it is the likely one or, among tabs, the chosen one.
    pub(crate) is_main: bool,
}

impl Button {
    pub(crate) fn new(label: &str, command: impl Into<Command>) -> Self {
        Self { label: label.to_owned(), command: command.into(), ..Self::default() }
    }

    pub(crate) fn main(label: &str, command: impl Into<Command>) -> Self {
        Self { is_main: true, ..Self::new(label, command) }
    }

    pub(crate) fn with_note(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }
}

/// A list to choose from or, if it can mix, a checkbox for each choice.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Field {
    pub(crate) label: String,
    pub(crate) about: &'static str,
    pub(crate) command: Command,
    pub(crate) choices: Vec<Choice>,
    pub(crate) can_mix: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Choice {
    pub(crate) value: String,
    pub(crate) label: String,
    pub(crate) is_on: bool,
    pub(crate) is_locked: bool,
}

impl Choice {
    pub(crate) fn new(value: impl ToString, label: impl ToString, is_on: bool) -> Self {
        Self { value: value.to_string(), label: label.to_string(), is_on, is_locked: false }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct List {
    pub(crate) heading: &'static str,
    pub(crate) rows: Vec<Row>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Row {
    pub(crate) text: String,
    pub(crate) note: String,
    pub(crate) buttons: Vec<Button>,
    /// Of a problem: its line and column in the maker's box.
    pub(crate) place: Option<(usize, usize)>,
    pub(crate) is_error: bool,
}

pub(crate) fn css(color: Color, look: Look) -> String {
    let [red, green, blue] = look.theme.recolor_words(palette::rgb(color));
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// An author's words, as harmless paragraphs.
pub(crate) fn paragraphs(words: &str) -> Vec<String> {
    let rows: Vec<&str> = words.lines().map(str::trim).collect();
    let paragraphs = rows.split(|row| row.is_empty()).filter(|rows| !rows.is_empty());
    paragraphs.take(8).map(|rows| text::plain(&rows.join(" "), 600)).collect()
}

pub(crate) fn first_line(cause: impl ToString) -> String {
    cause.to_string().lines().next().unwrap_or_default().to_owned()
}
