//! What a game leaves behind: its save, its score and its replay.

use std::time::Duration;

use grid_core::Game;
use grid_play::State;

use super::Play;
use crate::draw::{minutes_and_seconds, with_commas};
use crate::shell::Context;
use crate::shell::name::NameField;
use crate::store::{Ranking, Save};
use crate::{Cabinet, Key};

/// The most play that a kill without warning can lose, apart from the time that a write takes.
const SAVE_AFTER: Duration = Duration::from_secs(5);

/// The place that a game has earned in its table.
#[derive(Debug)]
pub(super) struct Placing {
    pub(super) rank: usize,
    /// Whether it has beaten an earlier best.
    pub(super) is_record: bool,
    pub(super) typing: Option<NameField>,
}

/// Differs between any two moments of a game that are worth saving apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mark {
    ticks: u64,
    is_helped: bool,
    /// Only where time is part of the result.
    played: Duration,
}

impl<C: Cabinet> Play<C> {
    pub(super) fn mark(&self) -> Mark {
        let played = if C::HAS_CLOCK { self.round.played() } else { Duration::ZERO };
        Mark { ticks: self.round.game().ticks(), is_helped: self.round.is_helped(), played }
    }

    fn as_save(&self) -> Save {
        let (game, launch) = (self.round.game(), self.round.launch());
        let progress = match (C::ABOUT.ranking, C::steps(game)) {
            _ if launch.setup.players() > 1 => {
                format!("a match at {} to {}", launch.tally.wins[0], launch.tally.wins[1])
            }
            (Ranking::Steps, 0) => "not begun".to_owned(),
            (Ranking::Steps, steps) => {
                format!("step {}, {}", with_commas(steps), minutes_and_seconds(self.round.played()))
            }
            (Ranking::Points, _) => format!("score {}, level {}", with_commas(game.score()), game.level()),
        };
        Save {
            id: self.id,
            title: launch.title.clone(),
            slot: super::replacing::slot::<C>(launch),
            progress,
            versus: launch.versus,
            tally: launch.tally,
            is_daily: launch.is_daily,
            keeps_seed: self.options.keeps_seed,
            place: launch.levels.name.clone().map(|name| (name, launch.level)),
            replay: self.round.replay(),
        }
    }

    pub(super) fn save_now(&mut self, context: &mut Context) {
        self.saved = Some(self.mark());
        context.store.save(self.as_save());
    }

    /// Whether it is a game that is saved and scored.
    pub(super) fn is_scored(&self) -> bool {
        !(self.options.is_trial || self.round.is_watched() || self.round.launch().is_practice)
    }

    pub(super) fn look_up_best(&mut self, context: &Context) {
        if self.is_scored() && self.round.launch().setup.players() == 1 {
            self.best = context.store.best(&self.round.launch().setup, C::ABOUT.ranking);
        }
    }

    /// Whether the game has done something since it was last saved. The passing of time is not enough.
    fn has_moved(&self) -> bool {
        let saved = self.saved.unwrap_or_default();
        Mark { played: saved.played, ..self.mark() } != saved
    }

    fn may_save(&self) -> bool {
        // A game that nobody has steered in would only be in the way of the next.
        let is_meant = self.saved.is_some() || self.round.was_steered();
        self.is_scored() && is_meant && !self.round.game().is_over()
    }

    /// Saves the game if it has changed at all.
    pub(super) fn save(&mut self, context: &mut Context) {
        self.save_due = None;
        if self.may_save() && self.mark() != self.saved.unwrap_or_default() {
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
        if let Some(path) = context.record.clone() {
            context.store.record(self.id, self.round.replay(), path);
        }
        if !self.round.is_watched() {
            context.store.keep_as_last(self.round.replay());
        }
    }

    /// The game is over or given up: its score is entered, and it can no longer be continued.
    pub(super) fn finish(&mut self, context: &mut Context) {
        if self.is_scored() {
            let (game, steps) = (self.as_save(), C::steps(self.round.game()));
            let rank = context.store.finish(game, steps, C::ABOUT.ranking, &context.name);
            self.placing =
                rank.map(|rank| Placing { rank, is_record: rank == 1 && self.best.is_some(), typing: None });
            self.look_up_best(context);
            self.note_daily_result(context);
        }
        self.keep_replay(context);
    }

    /// Returns whether `key` was for the name on the score.
    pub(super) fn key_for_name(&mut self, key: Key, context: &mut Context) -> bool {
        let Some(Placing { typing, .. }) = &mut self.placing else { return false };
        match (typing.as_mut(), key) {
            (None, Key::Char('n')) => *typing = Some(NameField::default()),
            (None, _) => return false,
            (Some(_), Key::Esc) => *typing = None,
            (Some(_), Key::Enter) => {
                if let Some(name) = typing.take().and_then(|field| field.name()) {
                    context.store.rename(self.id, &name);
                    context.set_name(name);
                }
            }
            (Some(field), _) => field.key(key),
        }
        true
    }
}
