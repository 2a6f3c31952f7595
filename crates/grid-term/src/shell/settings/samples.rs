//! A small maze in each form, beside the settings, so that a player can choose by eye.

use grid_core::Maze;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::preferences::Named;
use crate::draw::{Form, Frame, Look, palette, widgets};
use crate::shell::Context;

const SAMPLE: &str = "#####\n#P.G#\n#####";
/// The columns and rows of a sample with its name. With fewer there is none.
const LEAST: (u16, u16) = (14, 4);
const MOST: (u16, u16) = (22, 7);

/// Draws them in `room`, on both sides of `list`.
pub(super) fn draw(room: Rect, list: Rect, frame: &mut Frame, context: &Context) {
    let (width, height) = ((list.x - room.x).min(MOST.0), (room.height / 3).min(MOST.1));
    let sample = Maze::from_picture(SAMPLE).ok().filter(|_| width >= LEAST.0 && height >= LEAST.1);
    let Some(sample) = sample else { return };
    let places = [list.x - width, list.right()].into_iter().flat_map(|x| {
        let column = widgets::centred(Rect { x, width, ..room }, (width, 3 * height).into());
        Layout::vertical([height; 3]).areas::<3>(column)
    });
    for (&(name, form), place) in Form::ALL.iter().zip(places) {
        let [label, board] = Layout::vertical([1.into(), Constraint::Fill(1)]).areas(place);
        let color = if form == context.look().form { context.spec.accent } else { palette::GRAY };
        widgets::lines([Line::styled(name, color).centered()], label, frame);
        context.spec.draw_preview(&sample, board, Look { form, ..context.look() }, frame);
    }
}
