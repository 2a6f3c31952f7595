//! The score and the main keys, beside or below the board.

use std::borrow::Cow;
use std::time::Duration;

use grid_core::{Maze, text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Styled, Stylize};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::board::large;
use super::{Figure, Frame, Look, palette, widgets};

const SHORT_ROW: u16 = 64;

/// One figure of the panel.
#[derive(Debug, Clone)]
pub struct Stat {
    pub label: String,
    /// In place of the label, where a row is short.
    short_label: Option<String>,
    pub value: String,
    pub color: Color,
    icons: Vec<Figure>,
    role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Figure,
    /// It names the level.
    Level,
    /// A clock that decides the game.
    Countdown,
}

impl Stat {
    /// `value` under the heading `label`, which may be empty.
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            short_label: None,
            value: value.to_string(),
            color: palette::WHITE,
            icons: Vec::new(),
            role: Role::Figure,
        }
    }

    /// The score of one of two players, who are counted from 0.
    pub fn of_player(player: usize, score: u64) -> Self {
        let stat = Self::new(format!("PLAYER {}", player + 1), widgets::with_commas(score));
        Self { short_label: Some(format!("P{}", player + 1)), ..stat }
    }

    /// Whether it is a clock that decides the game.
    pub fn is_countdown(&self) -> bool {
        self.role == Role::Countdown
    }

    pub fn is_clock(&self) -> bool {
        self.label == "TIME"
    }

    /// The name of `maze` under the heading `label`.
    pub fn name_of(label: impl Into<String>, maze: &Maze) -> Self {
        Self { role: Role::Level, ..Self::new(label, text::plain(maze.name().unwrap_or_default(), 18)) }
    }

    /// Puts `2 of 4` into the heading of the level's name, which is added if `stats` have none.
    pub(crate) fn show_level(stats: &mut Vec<Self>, level: u32, count: u32) {
        let Some(stat) = stats.iter_mut().find(|stat| stat.role == Role::Level && !stat.value.is_empty())
        else {
            stats.retain(|stat| stat.role != Role::Level);
            return stats.push(Self::new("LEVEL", format!("{level} of {count}")));
        };
        stat.label =
            format!("{} {level} of {count}", stat.label.split_whitespace().next().unwrap_or("LEVEL"));
    }

    /// A clock that runs down. It shows 0:00 only when the time is up, and turns red ten seconds before.
    pub fn time_left(time: Duration) -> Self {
        let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
        let color = if seconds <= 10 { palette::RED } else { palette::WHITE };
        let value = widgets::minutes_and_seconds(Duration::from_secs(seconds));
        Self { role: Role::Countdown, color, ..Self::new("TIME", value) }
    }

    /// With `icons` in place of its value, where pictures can be shown.
    pub fn with_icons(self, icons: Vec<Figure>) -> Self {
        Self { icons, ..self }
    }

    pub fn in_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub key: Cow<'static, str>,
    pub action: &'static str,
}

impl Hint {
    /// A key with a fixed name.
    pub const fn new(key: &'static str, action: &'static str) -> Self {
        Self { key: Cow::Borrowed(key), action }
    }

    /// A key whose name depends on the player's settings.
    pub const fn named(key: String, action: &'static str) -> Self {
        Self { key: Cow::Owned(key), action }
    }
}

/// What stands with a board. The most important of each list comes first: a small window drops the last.
#[derive(Debug, Clone, Default)]
pub struct Panel {
    pub stats: Vec<Stat>,
    pub hints: Vec<Hint>,
    /// How the game has ended. It stands here so that nothing hides the board.
    pub result: Vec<Stat>,
}

impl Panel {
    /// Draws in a column, and returns the part of it that stays free.
    pub(super) fn draw_beside(&self, area: Rect, wants_room: bool, look: Look, frame: &mut Frame) -> Rect {
        let hint_rows = (self.hints.len() as u16).min(area.height.saturating_sub(4));
        let hints = Rect { y: area.bottom() - hint_rows, height: hint_rows, ..area };
        let keys = self.hints.iter().map(|hint| hint.key.width() + 1).max().unwrap_or(0);
        let fitted = |hint: &Hint| match hint.action.rsplit_once(' ') {
            Some((action, _)) if keys + hint.action.width() > area.width.into() => {
                Hint { action, ..hint.clone() }
            }
            _ => hint.clone(),
        };
        widgets::lines(hint_table(&Vec::from_iter(self.hints.iter().map(fitted))), hints, frame);

        let mut free = Rect { height: area.height - hint_rows, ..area };
        let has_pictures = frame.cell_size.is_some();
        let has_icons = |stat: &Stat| has_pictures && !stat.icons.is_empty();
        let stats = self
            .stats
            .iter()
            .filter(|stat| has_icons(stat) || !(stat.value.is_empty() && stat.label.is_empty()));
        let result: Vec<(&Stat, Vec<String>)> =
            self.result.iter().map(|stat| (stat, widgets::wrap(&stat.value, area.width))).collect();
        let result_rows: u16 =
            result.iter().map(|(stat, lines)| if has_icons(stat) { 2 } else { lines.len() as u16 }).sum();
        // Once there is a result, the time no longer matters.
        let clock = self.stats.iter().find(|stat| stat.is_countdown() && result_rows == 0);
        let clock = clock.and_then(|stat| large::size(&stat.value, look, frame));
        let clock = clock.filter(|size| size.width <= area.width && size.height + 6 <= free.height);
        let tall = stats.clone().map(|stat| 2 + u16::from(!stat.label.is_empty())).sum::<u16>()
            + clock.map_or(0, |size| size.height - 1);
        let is_airy =
            tall + result_rows + u16::from(result_rows > 0) + if wants_room { 10 } else { 0 } <= free.height;
        // A low window keeps the result, and drops the last figures.
        let mut room =
            Rect { height: free.height.saturating_sub(result_rows + u16::from(result_rows > 0)), ..free };
        for stat in stats {
            let (label, value) = (stat.label.as_str().fg(palette::GRAY), stat.value.as_str().fg(stat.color));
            let column = if stat.label.is_empty() { 0 } else { stat.label.width().max(6) as u16 + 1 };
            if let Some(size) = clock.filter(|_| stat.is_countdown()) {
                let heading = format!("{:1$}{2}", stat.label, column.into(), stat.value).fg(palette::GRAY);
                widgets::lines([heading.into()], take_rows(&mut room, 1), frame);
                let place = Rect { width: size.width, ..take_rows(&mut room, size.height) };
                large::draw(&stat.value, stat.color, place, look, frame);
                take_rows(&mut room, is_airy.into());
                continue;
            }
            let is_stacked = column > 0 && (is_airy || column + value.width() as u16 > area.width);
            let mut place = take_rows(&mut room, 1 + u16::from(is_stacked) + u16::from(is_airy));
            widgets::lines([label.into()], place, frame);
            place = if is_stacked {
                Rect { y: place.y + 1, ..place }
            } else {
                Rect { x: place.x + column, ..place }
            }
            .intersection(place);
            if has_icons(stat) {
                frame.draw_icons(&stat.icons, place, look)
            } else {
                widgets::lines([value.into()], place, frame)
            }
        }
        let used = room.y - free.y;
        take_rows(&mut free, used + u16::from(!is_airy && used > 0 && result_rows > 0));
        for (index, (stat, lines)) in result.into_iter().enumerate() {
            if has_icons(stat) {
                frame.draw_icons(&stat.icons, take_rows(&mut free, 2), look);
                continue;
            }
            let (place, style) = (take_rows(&mut free, lines.len() as u16), result_style(stat, index));
            widgets::lines(lines.into_iter().map(|line| Line::from(line.set_style(style))), place, frame);
        }
        free
    }

    /// Draws in two rows. A result takes the place of the figures, and more rows above them if it must.
    pub(super) fn draw_below(&self, area: Rect, buffer: &mut Buffer) {
        let is_result = !self.result.is_empty();
        let mut rows = vec![Line::default()];
        for (index, stat) in if is_result { &self.result } else { &self.stats }.iter().enumerate() {
            let label = stat.short_label.as_ref().filter(|_| area.width < SHORT_ROW).unwrap_or(&stat.label);
            let label = if label.is_empty() { String::new() } else { format!("{label} ") };
            let style = if is_result { result_style(stat, index) } else { stat.color.into() };
            let piece = Line::from(vec![label.fg(palette::GRAY), stat.value.as_str().set_style(style)]);
            match rows.last_mut() {
                _ if stat.value.is_empty() => {}
                Some(row) if row.spans.is_empty() => *row = piece,
                Some(row) if row.width() + 3 + piece.width() <= area.width.into() => {
                    row.extend(["   ".into()].into_iter().chain(piece))
                }
                _ if is_result => rows.push(piece),
                _ => {}
            }
        }
        let above = (rows.len() as u16 - 1).min(area.y);
        let area = Rect { y: area.y - above, height: area.height + above, ..area };
        widgets::blank(area, buffer);
        widgets::lines(
            rows.into_iter().chain([widgets::hint_line(&self.hints, area.width)]).map(Line::centered),
            area,
            buffer,
        );
    }
}

/// One hint a line, with the actions in a column.
pub fn hint_table(hints: &[Hint]) -> impl Iterator<Item = Line<'static>> {
    let column = hints.iter().map(|hint| hint.key.width()).max().unwrap_or(0) + 1;
    hints.iter().map(move |hint| {
        Line::from(vec![format!("{:column$}", hint.key).into(), hint.action.fg(palette::GRAY)])
    })
}

/// The first line of a result is its heading.
fn result_style(stat: &Stat, index: usize) -> Style {
    if index == 0 { Style::from(stat.color).bold() } else { stat.color.into() }
}

/// Cuts up to `rows` off the top of `area`.
fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}
