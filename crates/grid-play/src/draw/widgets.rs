//! Small pieces that every screen uses. Each clips itself to the area that it is given.

use std::ops::Range;
use std::time::Duration;

use grid_core::Dir;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};
use textwrap::{Options, WordSplitter};

use super::{Hint, palette};

/// Empties `area`. Both colours are always set, so that the terminal's own theme does not matter.
pub fn blank(area: Rect, buffer: &mut Buffer) {
    let mut empty = Cell::EMPTY;
    empty.set_fg(palette::WHITE).set_bg(palette::BLACK);
    let area = area.intersection(buffer.area);
    for row in area.rows().filter(|row| !row.is_empty()) {
        let start = buffer.index_of(row.x, row.y);
        buffer.content[start..][..row.width.into()].fill(empty.clone());
    }
}

/// A rectangle of `size`, or as much of it as fits, in the middle of `room`.
pub fn centred(room: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(room.width), size.height.min(room.height));
    Rect::new(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)
}

/// Row `index` of `area`, which is empty past its end.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: 1, ..area }.intersection(area)
}

pub fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// Draws `lines` from the top of `area`.
pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    lines.into_iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
}

/// Draws `text` from the top of `area`, broken between words.
pub fn paragraph(text: &str, color: Color, area: Rect, buffer: &mut Buffer) {
    lines(wrap(text, area.width).into_iter().map(|line| Line::from(line.fg(color))), area, buffer);
}

/// `text` in lines of at most `width`, broken between words, and within one that is longer than that.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().filter(|line| !line.is_empty()).map(String::from).collect()
}

/// Keys and what they do on one line, with as many of them as fit in `width`.
pub fn hint_line(hints: &[Hint], width: u16) -> Line<'static> {
    let mut line = Line::default();
    for hint in hints {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let spans = [Span::raw(format!("{gap}{}", hint.key)), format!(" {}", hint.action).fg(palette::GRAY)];
        if line.width() + spans.iter().map(Span::width).sum::<usize>() <= width.into() {
            line.spans.extend(spans);
        }
    }
    line
}

/// The keys of a screen, centred on the last row of `area`.
pub fn footer(hints: &[Hint], area: Rect, buffer: &mut Buffer) {
    hint_line(hints, area.width).centered().render(last_row(area), buffer);
}

pub fn dialog_size(lines: &[Line]) -> Size {
    let width = lines.iter().map(Line::width).max().unwrap_or(0).min(200);
    Size::new(width as u16 + 6, lines.len() as u16 + 2)
}

/// A framed box round `lines`, in the middle of `room`. Returns where the lines are.
pub fn dialog(content: Vec<Line>, accent: Color, room: Rect, buffer: &mut Buffer) -> Rect {
    let wanted = dialog_size(&content);
    let area = centred(room, wanted);
    let padding = 2u16.saturating_sub((wanted.width - area.width).div_ceil(2));
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().fg(accent))
        .padding(Padding::horizontal(padding));
    blank(area, buffer);
    let inside = frame.inner(area);
    lines(content, inside, buffer);
    frame.render(area, buffer);
    inside
}

/// The first line of a dialog.
pub fn heading(text: &str, color: Color) -> Line<'static> {
    Line::from(text.to_owned()).fg(color).bold().centered()
}

/// One row of a list. The selected one has a pointer, so it does not rest on colour alone.
pub fn list_row(text: &str, is_selected: bool, accent: Color) -> Line<'static> {
    if is_selected {
        Line::from(format!("▶ {text}")).fg(accent).bold()
    } else {
        Line::from(format!("  {text}"))
    }
}

/// Which of `count` rows to show in `height` rows, so that `selected` is among them.
pub fn visible(count: usize, selected: usize, height: u16) -> Range<usize> {
    let height = usize::from(height).min(count);
    let first = selected.saturating_sub(height / 2).min(count - height);
    first..first + height
}

/// The index before or after `index` in a list of `count`, round its ends.
pub const fn step_round(index: usize, count: usize, dir: Dir) -> usize {
    (index + if matches!(dir, Dir::Up | Dir::Left) { count - 1 } else { 1 }) % count
}

/// `12480` as `12,480`.
pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// A time as `m:ss`.
pub fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
