//! A game among its levels: the words before and after each, the wins that are remembered, and the ways on.

use grid_core::Game;
use grid_play::draw::Frame;
use grid_play::{LevelText, NextStep, State};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::TerminalGame;
use crate::draw::{Hint, widgets};
use crate::message::wrap_words;
use crate::shell::{Action, Context};

const WIDE_BOARD: u16 = 46;
const TEXT_WIDTH: u16 = 64;

impl<P: TerminalGame> Play<P> {
    /// Holds the game for the description of the level that begins, if it has one.
    pub(super) fn show_intro(&mut self, context: &Context) {
        self.show_text(self.round.text_before(), context);
    }

    fn show_text(&mut self, text: Option<LevelText>, context: &Context) {
        if let Some(text) = text.filter(|_| !self.round.is_watched() && !self.options.is_trial) {
            self.texts.push_back(text);
            self.round.stop(State::Waiting, self.elapsed(context));
        }
    }

    pub(super) fn draw_text(&self, board: Rect, player_row: Option<u16>, window: Rect, frame: &mut Frame) {
        let Some(LevelText { title, words }) = self.texts.front() else { return };
        // Under a wide board, and beside a result, it leaves the panel in view.
        let panel = self.stage.panel;
        let window = match () {
            () if self.is_finished => self.clear_of_panel(window),
            () if board.width >= WIDE_BOARD => Rect { x: board.x, width: board.width, ..window },
            () => window,
        };
        let width = TEXT_WIDTH.min(window.width.saturating_sub(6));
        let words = wrap_words(words, width, usize::from(window.height / 3));
        let mut lines =
            vec![widgets::heading(&grid_core::text::plain(title, width.into()), self.round.spec().accent)];
        lines.extend(words.into_iter().map(|line| Line::from(line).centered()));
        let key = Hint::new(
            "enter",
            if self.texts.len() > 1 || self.round.game().ticks() > 0 { "go on" } else { "begin" },
        );
        lines.extend((!self.is_finished).then(|| widgets::hint_line(&[key], width).centered()));
        let place = least_in_the_way(widgets::dialog_size(&lines).height, board, player_row, window);
        // The ends of the panel's lines would stick out on both sides.
        if panel.intersects(place) && panel.width > place.width.min(TEXT_WIDTH) {
            widgets::blank(panel, frame);
        }
        widgets::dialog(lines, self.round.spec().accent, place, frame);
    }

    /// The part of `window` to the left of the panel, or above it.
    pub(super) fn clear_of_panel(&self, window: Rect) -> Rect {
        let panel = self.stage.panel;
        match panel.x > window.x {
            true => Rect { width: panel.x - window.x - 1, ..window },
            false if panel.is_empty() => window,
            false => Rect { height: panel.y - window.y, ..window },
        }
    }

    /// Notices that a game which runs through its levels has gone on to another.
    pub(super) fn follow_level(&mut self, context: &mut Context) {
        if let Some(won) = self.round.take_won_level() {
            self.note_win(won, context);
            if !self.round.game().is_over() && self.round.launch().playlist.progress_id.is_some() {
                self.show_intro(context);
            }
        }
    }

    /// Remembers that the level which is `in_game` by the game's own count has just been won, and has the last word on it.
    pub(super) fn note_win(&mut self, in_game: u32, context: &mut Context) {
        if !self.is_scored() || self.round.launch().setup.players() > 1 {
            return;
        }
        self.round.win(in_game).into_iter().for_each(|win| context.store.add_progress(win));
        let progress = self.round.is_last_level(in_game).then(|| context.store.progress());
        self.show_text(self.round.text_after(in_game, &progress.unwrap_or_default()), context);
    }

    pub(super) fn next_step(&self) -> NextStep {
        self.round.next_step(self.next_level.is_some(), self.is_scored())
    }

    /// The ways on from the end of a game.
    pub(super) fn onward_hints(&self, context: &Context) -> Vec<Hint> {
        let (enter, restart) =
            (|words| Hint::new("enter", words), |words| context.keys.hint(Action::Restart, words));
        match self.next_step() {
            NextStep::NextGame => vec![enter("next game")],
            NextStep::NewMatch => vec![enter("new match")],
            NextStep::NextLevel => vec![enter("next level")],
            NextStep::Retry(_) => vec![enter("retry level"), restart("start over")],
            NextStep::Finish => vec![enter("finish"), restart("play again")],
            NextStep::Undo => vec![context.keys.hint(Action::Undo, "undo"), restart("restart")],
            NextStep::PlayAgain => vec![enter("play again")],
        }
    }
}

/// So many rows along the top or the bottom of `window`, whichever keeps clear of the player and hides less of the `board`.
pub(super) fn least_in_the_way(height: u16, board: Rect, player_row: Option<u16>, window: Rect) -> Rect {
    let height = height.min(window.height);
    let harm = |place: &Rect| {
        (
            player_row.is_some_and(|row| (place.y..place.bottom()).contains(&row)),
            place.intersection(board).height,
        )
    };
    [window.bottom() - height, window.y]
        .map(|y| Rect { y, height, ..window })
        .into_iter()
        .min_by_key(harm)
        .unwrap_or(window)
}
