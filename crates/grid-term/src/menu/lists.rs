//! The menu's lists: of what there is to play, of the levels of a pack, and of the saved games.

use grid_core::text;
use grid_play::draw::Frame;
use grid_play::{MenuOption, Ranking, Win};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::maze_list::{MazeList, MenuItem};
use crate::catalog::{CatalogError, CatalogItem};
use crate::draw::{palette, widgets, with_commas};
use crate::message::command;
use crate::store::SaveSummary;

const MOST_STARS: usize = 3;
const SHORTEST_TITLE: usize = 12;
const BAR_WIDTH: usize = 16;

/// The words of a row, and what stands at its right end.
type Row = (Line<'static>, Line<'static>);

pub(super) fn draw_mazes(mazes: &MazeList, area: Rect, frame: &mut Frame) {
    let ours = mazes.items.iter().filter(|listed| matches!(listed.item, CatalogItem::BuiltIn(_))).count();
    let yours = mazes.items.len() - ours;
    let item = |index: usize| {
        let is_selected = index == mazes.selected();
        (widgets::list_row(mazes.label(index), is_selected, mazes.spec.accent), tag(mazes, index))
    };
    // Above ours there is a heading, and above yours a gap and another.
    let row = |row: usize| match row.checked_sub(ours + 1) {
        _ if row == 0 => (heading("BUILT IN", area), Line::default()),
        None => item(row - 1),
        Some(0) => Row::default(),
        Some(1) => (heading("YOURS", area), Line::default()),
        Some(_) if yours == 0 => (
            format!("  None yet: {}", command(mazes.spec.name, &["add", "FILE"])).fg(palette::GRAY).into(),
            Line::default(),
        ),
        Some(_) => item(row - 3),
    };
    let selected = mazes.selected() + if mazes.selected() < ours { 1 } else { 3 };
    draw_rows(ours + 3 + yours.max(1), selected, row, area, frame);
}

pub(super) fn draw_saves(
    saves: &[SaveSummary],
    selected: usize,
    accent: Color,
    area: Rect,
    frame: &mut Frame,
) {
    let row = |row: usize| match row.checked_sub(1) {
        None => (heading("SAVED GAMES", area), Line::default()),
        Some(index) => {
            let SaveSummary { title, progress, .. } = &saves[index];
            let brief = text::plain(progress.split(", ").next().unwrap_or_default(), 17);
            (widgets::list_row(title, index == selected, accent), brief.fg(palette::GRAY).into())
        }
    };
    draw_rows(saves.len() + 1, selected + 1, row, area, frame);
}

pub(super) fn draw_mix(option: &MenuOption, selected: usize, accent: Color, area: Rect, frame: &mut Frame) {
    let row = |(index, value): (usize, &_)| {
        let words = format!("[{}] {value}", if option.is_on(index) { "x" } else { " " });
        widgets::list_row(&words, index == selected, accent)
    };
    let rows = option.values.iter().map(|value| &value.label).enumerate().map(row);
    widgets::lines([heading(&option.row.label.to_uppercase(), area)].into_iter().chain(rows), area, frame);
    let below = Rect { x: area.x + 2, y: area.y + option.values.len() as u16 + 2, ..area }.intersection(area);
    widgets::paragraph(option.values[selected].option.help, palette::GRAY, below, frame);
}

fn heading(words: &str, area: Rect) -> Line<'static> {
    let rule = "─".repeat(usize::from(area.width).saturating_sub(words.len() + 5));
    Line::from_iter([format!("  {words} ").fg(palette::GRAY).bold(), rule.fg(palette::SLATE)])
}

fn tag(mazes: &MazeList, index: usize) -> Line<'static> {
    let item = match mazes.menu_item(index).map_err(CatalogError::game) {
        Ok(item) => item,
        Err(Some(game)) => return format!("for {game}").fg(palette::GRAY).into(),
        Err(None) => return "broken".fg(palette::RED).into(),
    };
    let (wins, count) = (&item.progress.wins, item.playlist.count() as usize);
    match wins.keys().next_back() {
        _ if !item.has_levels() => wins.get(&item.playlist.first_level).map(mark).unwrap_or_default(),
        Some(&won) if item.progress.is_endless && won >= item.playlist.first_level => {
            format!("level {}", won + 1).fg(palette::GRAY).into()
        }
        _ if item.playlist.generator_seed.is_some() => Line::default(),
        None => format!("{count} level{}", if count == 1 { "" } else { "s" }).fg(palette::GRAY).into(),
        Some(_) => format!("{} of {count}", wins.len())
            .fg(if wins.len() == count { palette::GREEN } else { palette::GRAY })
            .into(),
    }
}

/// The stars of a level that was won, or else its best result.
fn mark(win: &Win) -> Line<'static> {
    match (win.stars.map(|stars| usize::from(stars).min(MOST_STARS)), win.best) {
        (Some(stars), _) => Line::from_iter([
            if win.is_perfect { "par" } else { "" }.fg(palette::GREEN),
            " ★".repeat(stars).fg(palette::YELLOW),
            " ☆".repeat(MOST_STARS - stars).fg(palette::GRAY),
        ]),
        (None, Some(best)) => with_commas(best).fg(palette::GREEN).into(),
        (None, None) => "won".fg(palette::GREEN).into(),
    }
}

/// The best result on a level, in words.
pub(super) fn best_of(win: &Win, ranking: Ranking) -> Option<String> {
    Some(format!("your best: {} {}", with_commas(win.best?), ranking.unit()))
}

pub(super) fn draw_levels(item: &MenuItem, selected: u32, area: Rect, frame: &mut Frame) {
    let (first, progress) = (item.first_listed(), &item.progress);
    let digits = progress.last.to_string().len();
    let row = |row: usize| {
        let level = first + row as u32;
        let words = format!("{level:digits$}  {}", item.playlist.title_of(level));
        let words = widgets::list_row(&words, level == selected, item.playlist.spec.accent);
        match progress.wins.get(&level) {
            _ if level > progress.open_to => {
                let words = if level == selected { words } else { words.fg(palette::GRAY) };
                (words, "locked".fg(palette::dim(palette::GRAY, 75)).into())
            }
            _ if item.is_broken(level) => (words, "broken".fg(palette::RED).into()),
            Some(win) => (words, mark(win)),
            None if level == if progress.start_advances { progress.start } else { progress.open_to } => {
                (words, "next".fg(item.playlist.spec.accent).into())
            }
            None => (words, Line::default()),
        }
    };
    draw_rows((progress.last + 1 - first) as usize, (selected - first) as usize, row, area, frame);
}

/// The title of a pack and how much of it has been won, over a rule.
pub(super) fn draw_heading(item: &MenuItem, accent: Color, area: Rect, frame: &mut Frame) {
    let progress = progress_line(item, accent);
    let room = usize::from(area.width).saturating_sub(progress.width() + 2);
    let fits = room >= SHORTEST_TITLE;
    let title = text::plain(&item.playlist.title, if fits { room } else { area.width.into() });
    let rule = "─".repeat(area.width.into()).fg(palette::SLATE);
    widgets::lines([Line::from(title).fg(accent).bold(), rule.into()], area, frame);
    widgets::lines(fits.then_some(progress), area, frame);
}

fn progress_line(item: &MenuItem, accent: Color) -> Line<'static> {
    let wins = || item.progress.wins.range(item.first_listed()..).map(|(_, win)| win);
    let (won, count) = (wins().count(), item.playlist.count() as usize);
    let mut spans: Vec<Span> = if item.progress.is_endless {
        vec![format!("{won} won, and there is always another").fg(palette::GRAY)]
    } else {
        let filled = (won * BAR_WIDTH / count).max(won.min(1));
        let (done, rest) = ("━".repeat(filled), "─".repeat(BAR_WIDTH - filled));
        vec![done.fg(accent), rest.fg(palette::SLATE), format!("  {won} of {count} won").fg(palette::GRAY)]
    };
    let stars: usize = wins().filter_map(|win| win.stars).map(usize::from).sum();
    if stars > 0 {
        spans.extend(["   ★ ".fg(palette::YELLOW), stars.to_string().fg(palette::GRAY)]);
    }
    Line::from(spans).right_aligned()
}

/// Draws those of `count` rows that fit round the `selected` one, with a scroll bar if that is not all.
fn draw_rows(count: usize, selected: usize, row: impl Fn(usize) -> Row, area: Rect, frame: &mut Frame) {
    let shown = widgets::visible(count, selected, area.height);
    let thumb = shown.start * shown.len() / count..(shown.end * shown.len()).div_ceil(count);
    for (y, (index, line)) in shown.clone().zip(area.rows()).enumerate() {
        let (mut words, tag) = row(index);
        let inside = Rect { width: line.width.saturating_sub(2), ..line };
        if let [only] = &mut words.spans[..] {
            let room = usize::from(inside.width).saturating_sub(tag.width() + usize::from(tag.width() > 0));
            only.content = text::plain(&only.content, room).into();
        }
        widgets::lines([words], inside, frame);
        widgets::lines([tag.right_aligned()], inside, frame);
        if shown.len() < count {
            let bar = if thumb.contains(&y) { "┃".fg(palette::GRAY) } else { "│".fg(palette::SLATE) };
            widgets::lines([Line::from(bar).right_aligned()], line, frame);
        }
    }
}
