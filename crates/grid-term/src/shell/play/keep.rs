//! What a game leaves behind: its save, its score and its replay.

use std::time::Duration;

use grid_core::Game;
use grid_play::{SavedGame, State};

use super::Play;
use crate::shell::Context;
use crate::shell::settings::file::player_name;
use crate::store::{LONGEST_NAME, Save};
use crate::text_field::TextField;
use crate::{Key, TerminalGame};

/// The most play that a kill without warning can lose, apart from the time that a write takes.
const SAVE_AFTER: Duration = Duration::from_secs(5);

/// The place that a game has earned in its table.
#[derive(Debug)]
pub(super) struct ScoreRank {
    pub(super) rank: usize,
    /// Whether it has beaten an earlier best.
    pub(super) is_record: bool,
    pub(super) typing: Option<TextField>,
}

/// Differs between any two moments of a game that are worth saving apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SavePoint {
    revision: u64,
    is_helped: bool,
    /// Only where time is part of the result.
    played: Duration,
}

impl<P: TerminalGame> Play<P> {
    pub(super) fn save_point(&self) -> SavePoint {
        let played = if self.round.spec().has_clock { self.round.played() } else { Duration::ZERO };
        SavePoint { revision: self.round.revision(), is_helped: self.round.is_helped(), played }
    }

    fn as_save(&self) -> Save {
        Save {
            id: self.id,
            game: SavedGame::of(&self.round, self.options.keeps_seed),
            replay: self.round.replay(),
        }
    }

    pub(super) fn save_now(&mut self, context: &mut Context) {
        self.saved = Some(self.save_point());
        context.store.save(self.as_save());
    }

    /// Whether it is a game that is saved and scored.
    pub(super) fn is_scored(&self) -> bool {
        !(self.options.is_trial || self.round.is_watched() || self.round.launch().is_practice)
    }

    pub(super) fn look_up_best(&mut self, context: &Context) {
        if self.is_scored() && self.round.launch().setup.players() == 1 {
            self.best = context.store.best(&self.round.launch().setup).map(|score| score.result);
        }
    }

    /// Whether the game has done something since it was last saved. The passing of time is not enough.
    fn has_moved(&self) -> bool {
        let saved = self.saved.unwrap_or_default();
        SavePoint { played: saved.played, ..self.save_point() } != saved
    }

    fn may_save(&self) -> bool {
        // A game that nobody has steered in would only be in the way of the next.
        let is_meant = self.saved.is_some() || self.round.was_steered();
        self.is_scored() && is_meant && !self.round.game().is_over()
    }

    /// Saves the game if it has changed at all.
    pub(super) fn save(&mut self, context: &mut Context) {
        self.save_due = None;
        if self.may_save() && self.save_point() != self.saved.unwrap_or_default() {
            self.save_now(context);
        }
    }

    /// Saves a game that has stopped at once, and one that runs a while after it has changed.
    pub(super) fn save_in_time(&mut self, context: &mut Context) {
        let is_running = matches!(self.round.state(), State::Running { .. } | State::Countdown { .. });
        if !is_running || self.save_due.is_some_and(|due| due <= context.now) {
            self.save(context);
        } else if self.save_due.is_none() && self.may_save() && self.has_moved() {
            self.save_due = Some(context.now + SAVE_AFTER);
        }
    }

    pub(super) fn keep_replay(&self, context: &mut Context) {
        if self.round.game().ticks() == 0 || self.options.is_trial {
            return;
        }
        context.store.record(self.id, || self.round.replay());
        if !self.round.is_watched() {
            context.store.keep_as_last(self.round.replay());
        }
    }

    /// The game is over or given up: its score is entered, and it can no longer be continued.
    pub(super) fn finish(&mut self, context: &mut Context) {
        if self.is_scored() {
            let (game, steps) = (self.as_save(), P::steps(self.round.game()));
            let rank = context.store.finish(game, steps, &context.name);
            self.score_rank = rank.map(|rank| ScoreRank {
                rank,
                is_record: rank == 1 && self.best.is_some(),
                typing: None,
            });
            self.look_up_best(context);
            self.note_daily_result(context);
            self.round
                .daily_played(self.begun_on)
                .into_iter()
                .for_each(|day| context.store.add_progress(day));
        }
        self.keep_replay(context);
    }

    /// Returns whether `key` was for the name on the score.
    pub(super) fn key_for_name(&mut self, key: Key, context: &mut Context) -> bool {
        let Some(ScoreRank { typing, .. }) = &mut self.score_rank else { return false };
        match (typing.as_mut(), key) {
            (None, Key::Char('n')) => *typing = Some(TextField::new("", LONGEST_NAME)),
            (None, _) => return false,
            (Some(_), Key::Esc) => *typing = None,
            (Some(_), Key::Enter) => {
                if let Some(name) = typing.take().and_then(|field| player_name(field.text())) {
                    context.store.rename(self.id, &name);
                    context.set_name(name);
                }
            }
            (Some(field), _) => field.key(key),
        }
        true
    }
}
