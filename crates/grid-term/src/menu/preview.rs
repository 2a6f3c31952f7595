//! The right half of the menu: a picture of the maze, and words about it.

use grid_core::{Maze, Settings, text};
use grid_play::draw::Frame;
use grid_play::{Entry, Launch, PlaylistKind};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::lists::best_of;
use super::maze_list::{MazeList, MenuItem};
use super::saved_game::SavedGames;
use crate::catalog::CatalogItem;
use crate::draw::{board, palette, title, widgets};
use crate::message::{command, wrap_words};
use crate::shell::Context;
use crate::store::SaveSummary;

const PADLOCK: &str = "\
...######...
..##....##..
..##....##..
..##....##..
############
############
#####..#####
#####..#####
############
############";

/// The selected maze or, of a pack, the level that Play starts on.
pub(super) fn draw_item(
    mazes: &MazeList,
    rules: &Settings,
    area: Rect,
    context: &Context,
    frame: &mut Frame,
) {
    let (listed, level) = (&mazes.items[mazes.selected()], mazes.level());
    let item = match mazes.selected_item().map_err(|error| (error.cause(), error.game())) {
        Ok(item) => item,
        Err((cause, Some(game))) => {
            let (words, here) =
                (format!("This is for another game: `{game}` plays it."), format!("Here: {cause}"));
            let caption = caption(&listed.name, Some(&words), wrap_words(&here, area.width, 4), area);
            let middle = widgets::centred(area, Size::new(area.width, caption.len() as u16));
            return widgets::lines(caption, middle, frame);
        }
        Err((cause, None)) => {
            return draw_words(
                &format!("{} cannot be played: {cause}", listed.name),
                palette::RED,
                area,
                frame,
            );
        }
    };
    let (playlist, maze) = (&item.playlist, item.maze(level));
    let by = playlist
        .author
        .as_deref()
        .map(|author| format!(", by {}", text::plain(author, 40)))
        .unwrap_or_default();
    let (facts, description) = match (&listed.item, &maze) {
        (CatalogItem::BuiltIn(Entry::Course { about, .. }), _) => {
            (about.replace("{seed}", &mazes.seed.to_string()), None)
        }
        (_, Ok(maze)) if playlist.kind == PlaylistKind::Maze => (size_of(maze) + &by, maze.description()),
        _ => (format!("Level {level} of {}{by}", playlist.count()), playlist.description.as_deref()),
    };
    let command = matches!(listed.item, CatalogItem::File(_))
        .then(|| format!("$ {}", command(context.spec.name, &[&listed.name])));
    let facts =
        [facts].into_iter().chain(command.filter(|command| command.len() <= area.width.into())).collect();
    draw_maze(&maze, rules, caption(&playlist.title, description, facts, area), area, context, frame);
}

pub(super) fn draw_level(
    item: &MenuItem,
    level: u32,
    rules: &Settings,
    area: Rect,
    context: &Context,
    frame: &mut Frame,
) {
    let name = item.playlist.title_of(level);
    if level > item.progress.open_to {
        let [lock, _, words] =
            Layout::vertical([5, 1, 2]).areas(widgets::centred(area, Size::new(area.width, 8)));
        title::draw(PADLOCK, "locked", palette::GRAY, context.look(), lock, frame);
        let facts = vec![format!("Win level {} to open it", level - 1)];
        return widgets::lines(caption(&name, None, facts, area), words, frame);
    }
    let maze = item.maze(level);
    let facts = maze
        .iter()
        .map(size_of)
        .chain(item.progress.wins.get(&level).and_then(|win| best_of(win, context.spec.ranking)));
    let facts = vec![facts.collect::<Vec<_>>().join(", ")];
    let caption = caption(&name, maze.as_ref().ok().and_then(Maze::description), facts, area);
    draw_maze(&maze, rules, caption, area, context, frame);
}

pub(super) fn draw_saved(
    saves: &SavedGames,
    save: &SaveSummary,
    area: Rect,
    context: &Context,
    frame: &mut Frame,
) {
    let [picture, words] = Layout::vertical([Constraint::Fill(1), 3.into()]).areas(area);
    saves.look_at(save.id, context, |game| {
        board::preview(&game.scene(context.look()), picture, context.look(), frame)
    });
    let lines = match saves.list.len() {
        1 => caption("Your saved game", None, Vec::new(), area),
        _ => caption(&save.title, None, vec![save.progress.clone()], area),
    };
    widgets::lines(lines, words, frame);
}

pub(super) fn draw_generated(launch: &Launch, area: Rect, context: &Context, frame: &mut Frame) {
    let facts = Vec::from_iter(launch.is_daily.then(|| "A new one comes at midnight UTC".to_owned()));
    let maze = launch.playlist.maze(1).map_err(ToString::to_string);
    draw_maze(&maze, launch.setup.rules(), caption(&launch.title, None, facts, area), area, context, frame);
}

fn size_of(maze: &Maze) -> String {
    format!("{} x {}", maze.width(), maze.height())
}

fn caption(name: &str, description: Option<&str>, facts: Vec<String>, area: Rect) -> Vec<Line<'static>> {
    let most_lines = usize::from(area.height / 5).max(1);
    let description =
        wrap_words(description.unwrap_or_default(), area.width, most_lines).into_iter().map(Line::from);
    let facts = facts.into_iter().map(|fact| Line::from(fact).fg(palette::GRAY));
    [Line::from(name.to_owned()).bold()]
        .into_iter()
        .chain(description)
        .chain(facts)
        .map(Line::centered)
        .collect()
}

fn draw_maze(
    maze: &Result<Maze, String>,
    rules: &Settings,
    caption: Vec<Line>,
    area: Rect,
    context: &Context,
    frame: &mut Frame,
) {
    let maze = match maze {
        Ok(maze) => &maze.with_settings(rules),
        Err(cause) => {
            return draw_words(&format!("This cannot be played: {cause}"), palette::RED, area, frame);
        }
    };
    let height = caption.len().max(3) as u16;
    let [picture, words] = Layout::vertical([Constraint::Fill(1), height.into()]).areas(area);
    context.spec.draw_preview(maze, picture, context.look(), frame);
    widgets::lines(caption, words, frame);
}

fn draw_words(words: &str, color: Color, area: Rect, frame: &mut Frame) {
    widgets::paragraph(words, color, widgets::centred(area, Size::new(40, 10)), frame);
}
