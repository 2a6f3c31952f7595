//! Moving in a list, which is the same on every screen.

use grid_core::Dir;

use super::{Action, Press};
use crate::Key;
use crate::draw::widgets::step_round;

/// How far Page Up and Page Down go.
const PAGE: usize = 12;

/// Where `press` leads from `row` in a list of `count`, if it moves in lists.
pub(crate) fn row_after(press: Press, row: usize, count: usize) -> Option<usize> {
    Some(match (press.key, press.steering()) {
        (Key::Home, _) => 0,
        (Key::End, _) => count - 1,
        (Key::PageUp, _) => row.saturating_sub(PAGE),
        (Key::PageDown, _) => (row + PAGE).min(count - 1),
        // A pad's buttons stand for these two keys, and come with an action.
        (Key::Tab, None) => step_round(row, count, Dir::Down),
        (Key::BackTab, None) => step_round(row, count, Dir::Up),
        (Key::Arrow(dir), _) | (_, Some(Action::Steer(dir))) if !dir.is_horizontal() => {
            step_round(row, count, dir)
        }
        _ => return None,
    })
}
