use std::fmt;
use std::num::NonZeroU16;

use vt100::{Callbacks, Cell, Color, MouseProtocolMode, Parser};

/// What a terminal shows, and the modes that it is in. Columns and rows count from 0.
pub struct Screen(Parser<Window>);

impl Screen {
    pub(crate) fn new((columns, rows): (u16, u16)) -> Self {
        Self(Parser::new_with_callbacks(at_least_one(rows), at_least_one(columns), 0, Window::default()))
    }

    pub(crate) fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.0.set_size(at_least_one(rows), at_least_one(columns));
    }

    pub(crate) fn take_in(&mut self, output: &[u8]) {
        self.0.process(output);
    }

    /// Whether a frame has begun and not ended.
    pub(crate) fn is_mid_frame(&self) -> bool {
        self.0.callbacks().modes.contains(&SYNCHRONIZED_UPDATE)
    }

    /// Each row, without the spaces at its end.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.0.screen().rows(0, self.0.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned()).collect()
    }

    /// All the rows, a line each.
    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    /// Whether `text` is shown.
    pub fn contains(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Whether nothing is shown.
    pub fn is_blank(&self) -> bool {
        self.rows().iter().all(String::is_empty)
    }

    /// The column and row where `text` first starts. Every character before it counts as one column.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let column = |row: &str| Some(row[..row.find(text)?].chars().count() as u16);
        self.rows().iter().zip(0..).find_map(|(row, y)| Some((column(row)?, y)))
    }

    /// The first row that holds `text`.
    pub fn row_with(&self, text: &str) -> Option<String> {
        self.rows().into_iter().find(|row| row.contains(text))
    }

    /// One cell, with its colours.
    #[track_caller]
    pub fn cell(&self, column: u16, row: u16) -> &Cell {
        self.0.screen().cell(row, column).expect("a cell on the screen")
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        let (rows, columns) = self.0.screen().size();
        (0..rows.get()).flat_map(move |row| (0..columns.get()).map(move |column| self.cell(column, row)))
    }

    /// Whether this is the alternate screen, which programs take for themselves.
    pub fn is_alternate(&self) -> bool {
        self.0.screen().alternate_screen()
    }

    /// Whether the mouse is reported.
    pub fn has_mouse(&self) -> bool {
        self.0.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.0.callbacks().title
    }

    /// How often the bell has rung.
    pub fn bells(&self) -> usize {
        self.0.callbacks().bells
    }

    /// What differs from the state that a shell expects.
    pub(crate) fn leftovers(&self) -> Vec<&'static str> {
        let (screen, window) = (self.0.screen(), self.0.callbacks());
        let has_colour = (screen.fgcolor(), screen.bgcolor()) != (Color::Default, Color::Default);
        let faults = [
            (self.is_alternate(), "alternate screen"),
            (screen.hide_cursor(), "hidden cursor"),
            (has_colour || screen.bold() || screen.dim() || screen.inverse(), "colours"),
            (screen.bracketed_paste(), "bracketed paste"),
            (self.has_mouse(), "mouse reports"),
            (window.modes.contains(&FOCUS_REPORTS), "focus reports"),
            (!window.modes.contains(&LINE_WRAP), "no line wrap"),
            (self.is_mid_frame(), "unfinished frame"),
            (!window.title.is_empty(), "window title"),
        ];
        faults.into_iter().filter_map(|(is_so, fault)| is_so.then_some(fault)).collect()
    }
}

fn at_least_one(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap_or(NonZeroU16::MIN)
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| write!(f, "\n|{row}"))
    }
}

const LINE_WRAP: u16 = 7;
const FOCUS_REPORTS: u16 = 1004;
const SYNCHRONIZED_UPDATE: u16 = 2026;

/// The parts of a terminal that `vt100` leaves to its user.
struct Window {
    title: String,
    kept_titles: Vec<String>,
    modes: Vec<u16>,
    bells: usize,
}

impl Default for Window {
    fn default() -> Self {
        Self { title: String::new(), kept_titles: Vec::new(), modes: vec![LINE_WRAP], bells: 0 }
    }
}

impl Callbacks for Window {
    fn audible_bell(&mut self, _: &mut vt100::Screen) {
        self.bells += 1;
    }

    fn set_window_title(&mut self, _: &mut vt100::Screen, title: &[u8]) {
        self.title = String::from_utf8_lossy(title).into();
    }

    fn unhandled_csi(
        &mut self,
        _: &mut vt100::Screen,
        lead: Option<u8>,
        _: Option<u8>,
        all: &[&[u16]],
        end: char,
    ) {
        match (lead, all, end) {
            (Some(b'?'), [[mode]], 'h') => self.modes.push(*mode),
            (Some(b'?'), [[mode]], 'l') => self.modes.retain(|set| set != mode),
            (None, [[22], ..], 't') => self.kept_titles.push(self.title.clone()),
            (None, [[23], ..], 't') => self.title = self.kept_titles.pop().unwrap_or(self.title.clone()),
            _ => {}
        }
    }
}
