//! What the rows come to: which are disabled, and the request that they make.

use grid_core::Maze;
use grid_play::{Launch, PlayRequest, Playlist};

use super::{Menu, Page, Row};
use crate::catalog::request;
use crate::shell::Context;

pub(super) fn daily_request(context: &Context) -> PlayRequest {
    let blank = request(context.spec, 0, context.window);
    PlayRequest { daily: Some(blank.today), ..blank }
}

impl Menu {
    /// The maze that Play starts on, before any option changes it.
    pub(super) fn chosen_maze(&self) -> Option<Maze> {
        self.mazes.selected_item().ok()?.maze(self.mazes.level()).ok()
    }

    /// The request for `playlist` with the options that apply.
    pub(super) fn request(&self, playlist: Option<Playlist>, context: &Context) -> PlayRequest {
        let blank = request(context.spec, self.mazes.seed, context.window);
        let level = self.mazes.with_levels().map(|_| self.mazes.level());
        let request = PlayRequest { playlist, is_seed_given: self.seed.is_some(), ..blank };
        request.with_menu(&self.options, self.chosen_maze().as_ref(), level)
    }

    /// The game, if the row in hand or the options put another maze in the place of the chosen one.
    pub(super) fn generated_preview(&self, context: &Context) -> Option<Launch> {
        let request = match (self.page, self.row) {
            (Page::Rows, Row::Daily) => daily_request(context),
            // Resolving checks the levels of a pack, which browsing must not wait for.
            (Page::Rows | Page::Mix(..), _) if self.mazes.with_levels().is_none() => {
                self.request(Some(self.mazes.selected_item().ok()?.playlist.clone()), context)
            }
            _ => return None,
        };
        let key = (self.choices(), context.window, request.daily);
        let find = || request.resolve().ok().filter(|launch| launch.is_maze_from_options);
        let mut cached = self.generated_preview.borrow_mut();
        cached.take_if(|(old, _)| *old != key);
        cached.get_or_insert_with(|| (key, find())).1.clone()
    }

    pub(super) fn is_disabled(&self, row: Row) -> bool {
        let Row::Option(index) = row else { return false };
        !self.options[index].applies(self.chosen_maze().as_ref(), self.mazes.with_levels().is_some())
    }
}
