//! What the rows of options come to: which are disabled, and the request that they make of the chosen maze.

use grid_play::{Launch, PlayRequest, Playlist};

use super::{Menu, Row};
use crate::catalog::request;
use crate::shell::Context;

impl Menu {
    /// The request for `playlist` with the options that apply, and the indexes of those that do not.
    pub(super) fn request(&self, playlist: Option<Playlist>, context: &Context) -> (PlayRequest, Vec<usize>) {
        let (item, level) = (self.mazes.menu_item(self.mazes.selected()).ok(), self.mazes.level());
        let (maze, has_levels) =
            (item.and_then(|item| item.maze(level).ok()), self.mazes.with_levels().is_some());
        let blank = request(context.spec, self.mazes.seed, context.window);
        let mut request =
            PlayRequest { playlist, is_seed_given: self.seed.is_some(), is_from_menu: true, ..blank };
        let mut disabled = Vec::new();
        for (index, (option, value)) in self.shown_options() {
            if request.daily.is_some()
                || maze.as_ref().is_some_and(|maze| !(option.row.applies)(maze, has_levels))
            {
                disabled.push(index);
            } else if let Some((option, argument)) = &option.values[*value].sets {
                option.apply(&mut request, argument).expect("the menu offers only what an option takes");
            }
        }
        if has_levels && request.daily.is_none() {
            request.level = Some(level);
        }
        (request, disabled)
    }

    /// The game, if the options put another maze in the place of the chosen one.
    pub(super) fn substitute(&self, context: &Context) -> Option<Launch> {
        let playlist = &self.mazes.menu_item(self.mazes.selected()).ok()?.playlist;
        let request = self.request(Some(playlist.clone()), context).0;
        // Resolving checks the levels of a pack, which browsing must not wait for.
        if self.mazes.with_levels().is_some() && request.daily.is_none() {
            return None;
        }
        let key = (self.choices(), context.window, request.daily);
        let find = || request.resolve().ok().filter(|launch| launch.is_substitute);
        let mut cached = self.substitute.borrow_mut();
        cached.take_if(|(old, _)| *old != key);
        cached.get_or_insert_with(|| (key, find())).1.clone()
    }

    pub(super) fn is_disabled(&self, row: Row, context: &Context) -> bool {
        match row {
            Row::Option(index) => self.request(None, context).1.contains(&index),
            Row::Maze | Row::Level => self.request(None, context).0.daily.is_some(),
            _ => false,
        }
    }
}
