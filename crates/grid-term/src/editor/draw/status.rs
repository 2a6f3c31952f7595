//! The two lines under the maze: how it stands, and what the keys do now.

use grid_core::{Dir, Problem, Problems, Tile};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use crate::draw::{Hint, palette, widgets};
use crate::editor::buttons::{Click, Surface};
use crate::editor::canvas::PaintArea;
use crate::editor::commands::Command;
use crate::editor::model::Tool;
use crate::editor::palette::rows;
use crate::shell::{Action, Context};

const WIDTH_FOR_ALL_KEYS: u16 = 76;

pub(super) fn draw(canvas: &PaintArea, problems: &Problems, area: Rect, surface: &mut Surface) {
    let (first, second) = (widgets::row(area, 0), widgets::row(area, 1));
    let here = problems.iter().find(|problem| problem.cell() == Some(canvas.cursor));
    let is_stroking =
        (canvas.model.anchor().is_some() || canvas.marked_area().is_some()) && !canvas.is_dragging;
    if second.is_empty() && canvas.message.is_none() && (is_stroking || problems.is_empty()) {
        return surface.button_row(&keys(canvas, problems, surface.context), first);
    }
    let (words, color) = match (&canvas.message, here.or(problems.iter().next())) {
        (Some((text, is_warning)), _) => {
            (text.clone(), if *is_warning { palette::RED } else { surface.context.spec.accent })
        }
        (None, Some(problem)) => describe(canvas, problem, problems, here.is_some() && second.is_empty()),
        (None, None) if !canvas.is_checked() => ("Checking…".to_owned(), palette::GRAY),
        (None, None) => (
            {
                let way_out = canvas.way_out().map(|way| format!(". {}", way.summary)).unwrap_or_default();
                format!("Ready to play: press p{way_out}")
            },
            palette::GREEN,
        ),
    };
    let words = Line::from(format!(" {words}")).fg(color);
    let place = Line::from(position_text(canvas)).fg(palette::GRAY).right_aligned();
    let has_room = words.width() + place.width() < first.width.into();
    widgets::lines(has_room.then_some(place), first, surface.frame);
    surface.button(words, first, Click::Command(Command::NextProblem));

    match here.and_then(Problem::help).filter(|_| canvas.model.anchor().is_none()) {
        Some(help) => {
            let advice = format!(
                "   {}",
                with_editor_keys(help, surface.context.spec.tiles, surface.context.spec.schema)
            );
            widgets::lines([Line::from(advice).fg(palette::GRAY)], second, surface.frame);
        }
        None => surface.button_row(&keys(canvas, problems, surface.context), second),
    }
}

/// The cursor's cell and the maze's size or, while a shape is drawn, the shape's.
fn position_text(canvas: &PaintArea) -> String {
    let (at, maze) = (canvas.cursor, canvas.model.maze());
    match canvas.model.anchor().filter(|_| canvas.brush.tool != Tool::Pen) {
        Some(from) => format!("{} x {} ", from.x.abs_diff(at.x) + 1, from.y.abs_diff(at.y) + 1),
        None => format!("{},{} in {} x {} ", at.x, at.y, maze.width(), maze.height()),
    }
}

fn keys(canvas: &PaintArea, problems: &Problems, context: &Context) -> Vec<(Hint, Click)> {
    let key = |key, words, command| (Hint::new(key, words), Click::Command(command));
    let arrows = |words| key("←↑↓→", words, Command::Move(Dir::Right));
    let mut keys = match (canvas.brush.tool, canvas.model.anchor()) {
        (_, Some(_)) if canvas.is_dragging => return Vec::new(),
        _ if canvas.model.carried().is_some() => {
            return vec![
                arrows("carry"),
                key("space", "put down", Command::Draw),
                key("esc", "let go", Command::Back),
            ];
        }
        (_, None) if canvas.selection.is_some() => {
            let (lift, copy) = (key("x", "move", Command::Lift), key("c", "copy", Command::Copy));
            return vec![
                lift,
                copy,
                key("bksp", "erase", Command::Erase),
                key("esc", "unselect", Command::Back),
            ];
        }
        (Tool::Pen, Some(_)) => return vec![arrows("draw"), key("enter", "lift the pen", Command::Hold)],
        (_, Some(_)) => {
            return vec![
                arrows("stretch"),
                key("space", "finish", Command::Draw),
                key("esc", "cancel", Command::Back),
            ];
        }
        (Tool::Select, None) => vec![key("space", "select from here", Command::Draw)],
        _ if canvas.brush.tile == Tile::Player || canvas.brush.tile.is_portal() => {
            vec![key("space", "place", Command::Draw)]
        }
        (Tool::Pen, None) => {
            vec![key("space", "draw", Command::Draw), key("enter", "pen down", Command::Hold)]
        }
        (Tool::Fill, None) => vec![key("space", "fill", Command::Draw)],
        (_, None) => vec![key("space", "begin here", Command::Draw)],
    };
    if context.window.width >= WIDTH_FOR_ALL_KEYS {
        let has_marks = problems.iter().any(|problem| problem.cell().is_some());
        keys.insert(0, arrows("move"));
        keys.push(if has_marks {
            key("e", "problem", Command::NextProblem)
        } else {
            key("bksp", "erase", Command::Erase)
        });
    } else {
        keys.truncate(1);
    }
    keys.push(key("tab", "menu", Command::Menu));
    keys.push((context.keys.hint(Action::Help, "help"), Click::Command(Command::Help)));
    keys.push((context.keys.hint(Action::Quit, "quit"), Click::Command(Command::Quit)));
    keys
}

fn describe(canvas: &PaintArea, problem: &Problem, all: &Problems, wants_advice: bool) -> (String, Color) {
    let others = all.iter().count() + all.unlisted() - 1;
    let more = if others > 0 { format!(" (+{others} more)") } else { String::new() };
    // A problem that has no cell to visit must bring its advice along.
    let advice = problem.help().filter(|_| wants_advice || problem.cell().is_none()).map(|help| {
        let (maze, tiles) = (canvas.model.maze(), canvas.brush.palette);
        let lacks_dots =
            tiles.contains(&Tile::Dot) && !maze.has(|tile| matches!(tile, Tile::Dot | Tile::Pellet));
        let wants_dots =
            lacks_dots && maze.start().is_some() && problem.is_error() && problem.cell().is_none();
        if wants_dots {
            "press . to fill the corridors".to_owned()
        } else {
            with_editor_keys(help, tiles, maze.settings().schema())
        }
    });
    let cause = problem.message().split(':').next().filter(|_| advice.is_some()).unwrap_or(problem.message());
    let advice = advice.map(|advice| format!(": {advice}")).unwrap_or_default();
    (format!("! {cause}{advice}{more}"), if problem.is_error() { palette::RED } else { palette::ORANGE })
}

/// Advice that speaks of a file's characters, with the palette's names and keys in their place.
fn with_editor_keys(help: &str, tiles: &'static [Tile], schema: grid_core::Schema) -> String {
    let help = help.replace("set `wrap = false`", "turn wrap off (t)");
    let keys = tiles.iter().filter_map(|&tile| Some((tile, rows(tiles).find(|row| row.contains(tile))?.key)));
    keys.fold(help, |help, (tile, key)| {
        let (name, symbol) = (schema.name(tile), tile.symbol());
        let ours = format!("{name} (key {key})");
        let help = help.replace(&format!("`{symbol}` ({name})"), &ours);
        help.replace(&format!("{name} `{symbol}`"), &ours).replace(&format!("`{symbol}`"), &ours)
    })
}
