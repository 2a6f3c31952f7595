//! The right half of the menu: a picture of the maze, and words about it.

use grid_core::{Game, Maze, text};
use grid_play::Moment;
use grid_play::draw::{Frame, Look};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::lists::best_of;
use super::maze_list::{Card, Fault, MazeList};
use super::options::Substitute;
use super::saved_game::SavedGames;
use crate::catalog::{CatalogItem, OfferKind};
use crate::draw::{board, palette, title, widgets};
use crate::message::{command, wrap_words};
use crate::shell::Context;
use crate::store::SaveSummary;
use crate::{Cabinet, Entry, View};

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
pub(super) fn draw_item<C: Cabinet>(mazes: &MazeList, area: Rect, look: Look, frame: &mut Frame) {
    let (listed, level) = (&mazes.items[mazes.selected()], mazes.level::<C>());
    let card = match mazes.card::<C>(mazes.selected()) {
        Ok(card) => card,
        Err(Fault { cause, game: Some(game) }) => {
            let (words, here) =
                (format!("This is for another game: `{game}` plays it."), format!("Here: {cause}"));
            let caption = caption(&listed.name, Some(&words), wrap_words(&here, area.width, 4), area);
            let middle = widgets::centred(area, Size::new(area.width, caption.len() as u16));
            return widgets::lines(caption, middle, frame);
        }
        Err(Fault { cause, .. }) => {
            return draw_words(
                &format!("{} cannot be played: {cause}", listed.name),
                palette::RED,
                area,
                frame,
            );
        }
    };
    let (offer, maze) = (&card.offer, card.maze::<C>(level));
    let by =
        offer.author.as_deref().map(|author| format!(", by {}", text::plain(author, 40))).unwrap_or_default();
    let (facts, description) = match (&listed.item, &maze) {
        (CatalogItem::BuiltIn(Entry::Course { about, .. }), _) => {
            (about.replace("{seed}", &mazes.seed.to_string()), None)
        }
        (_, Ok(maze)) if offer.kind == OfferKind::Maze => (size_of(maze) + &by, maze.description()),
        _ => (format!("Level {level} of {}{by}", offer.levels.count()), offer.levels.description.as_deref()),
    };
    let command = matches!(listed.item, CatalogItem::File(_))
        .then(|| format!("$ {}", command(C::Game::NAME, &[&listed.name])));
    let facts =
        [facts].into_iter().chain(command.filter(|command| command.len() <= area.width.into())).collect();
    draw_maze::<C>(&maze, caption(&offer.title, description, facts, area), area, look, frame);
}

pub(super) fn draw_level<C: Cabinet>(card: &Card, level: u32, area: Rect, look: Look, frame: &mut Frame) {
    let name = card.offer.levels.title(level);
    if level > card.standing.open_to {
        let [lock, _, words] =
            Layout::vertical([5, 1, 2]).areas(widgets::centred(area, Size::new(area.width, 8)));
        title::draw(PADLOCK, "locked", palette::GRAY, look, lock, frame);
        let facts = vec![format!("Win level {} to open it", level - 1)];
        return widgets::lines(caption(&name, None, facts, area), words, frame);
    }
    let maze = card.maze::<C>(level);
    let facts = maze.iter().map(size_of).chain(card.standing.wins.get(&level).and_then(best_of::<C>));
    let facts = vec![facts.collect::<Vec<_>>().join(", ")];
    let caption = caption(&name, maze.as_ref().ok().and_then(Maze::description), facts, area);
    draw_maze::<C>(&maze, caption, area, look, frame);
}

pub(super) fn draw_saved<C: Cabinet>(
    saves: &SavedGames<C>,
    save: &SaveSummary,
    area: Rect,
    context: &Context,
    frame: &mut Frame,
) {
    let [picture, words] = Layout::vertical([Constraint::Fill(1), 3.into()]).areas(area);
    saves.look_at(save.id, &context.store, |round| {
        board::preview(&round.scene(context.look, None), picture, context.look, frame);
    });
    let lines = match saves.list.len() {
        1 => caption("Your saved game", None, Vec::new(), area),
        _ => caption(&save.title, None, vec![save.progress.clone()], area),
    };
    widgets::lines(lines, words, frame);
}

pub(super) fn draw_substitute<C: Cabinet>(substitute: Substitute, area: Rect, look: Look, frame: &mut Frame) {
    let facts = substitute.is_daily.then(|| "The same for everybody today".to_owned()).into_iter().collect();
    draw_maze::<C>(&Ok(substitute.maze), caption(&substitute.title, None, facts, area), area, look, frame);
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

fn draw_maze<C: Cabinet>(
    maze: &Result<Maze, String>,
    caption: Vec<Line>,
    area: Rect,
    look: Look,
    frame: &mut Frame,
) {
    let maze = match maze {
        Ok(maze) => maze,
        Err(cause) => {
            return draw_words(&format!("This cannot be played: {cause}"), palette::RED, area, frame);
        }
    };
    let height = caption.len().max(3) as u16;
    let [picture, words] = Layout::vertical([Constraint::Fill(1), height.into()]).areas(area);
    match C::View::pose(maze) {
        Some(game) => {
            board::preview(&C::View::default().scene(&game, Moment::still(look)), picture, look, frame)
        }
        None => board::preview(&C::View::still(maze), picture, look, frame),
    }
    widgets::lines(caption, words, frame);
}

fn draw_words(words: &str, color: Color, area: Rect, frame: &mut Frame) {
    widgets::paragraph(words, color, widgets::centred(area, Size::new(40, 10)), frame);
}
