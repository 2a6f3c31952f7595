//! A round in time: countdowns, ticks that fall due, and pauses.

use std::time::Duration;

use grid_core::Game;

use super::{Controls, Round};
use crate::sound::SOUNDS;
use crate::{Cutscene, Playable};

const SECOND: Duration = Duration::from_secs(1);
/// The pace of a bot, and of a replay, in a game that waits for its player.
pub(crate) const TURN: Duration = Duration::from_millis(110);
/// The pace of a run to the next junction.
const RUNNING_STEP: Duration = Duration::from_millis(22);
/// Ticks that are later than this are not made up for: a stall must not end in a burst.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);
/// How soon to look again for the answer of a program that is still thinking.
const ASK_AGAIN: Duration = Duration::from_millis(15);
const CUTSCENE_FRAME: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// `shown` is the time of the frame in hand. Any action ends it.
    Cutscene {
        since: Duration,
        shown: Duration,
    },
    Countdown {
        seconds: u32,
        until: Duration,
    },
    /// `counted` is how far the time played has been added up.
    Running {
        next_tick: Option<Duration>,
        counted: Duration,
    },
    /// With the board in full view, until an action.
    Waiting,
    Paused,
    Over {
        since: Duration,
    },
}

impl<P: Playable> Round<P> {
    /// [Begins](Self::begin) a new game, unless it is one that waits for a person's first key.
    pub fn start(&mut self, now: Duration) {
        if self.is_watched() || !self.spec().waits_for_a_key {
            self.begin(now);
        }
    }

    /// Starts the level, after its countdown if it has one.
    pub fn begin(&mut self, now: Duration) {
        self.count_down(P::countdown(self.game(), false), now);
        self.after_update(now);
    }

    /// Shows `cutscene`, if there is one, and then [begins](Self::begin).
    pub fn begin_after(&mut self, cutscene: Option<Cutscene>, now: Duration) {
        self.cutscene = cutscene;
        let Some(cutscene) = cutscene else { return self.begin(now) };
        self.cues.push((cutscene.cue)());
        self.state = State::Cutscene { since: now, shown: now };
    }

    /// Stands still as [`State::Paused`] or [`State::Waiting`], unless the game is over.
    pub fn stop(&mut self, state: State, now: Duration) {
        self.count_time(now);
        if !matches!(self.state, State::Over { .. }) {
            (self.state, self.last_tick) = (state, None);
        }
    }

    /// When the game or its clock next moves by itself. Ticks shorter than `shortest_frame` are played two at
    /// a time, unless one has a key to take.
    pub fn next_wake(&self, shortest_frame: Duration) -> Option<Duration> {
        match self.state {
            State::Cutscene { shown, .. } => Some(shown + CUTSCENE_FRAME),
            State::Countdown { until, .. } => Some(until),
            State::Running { next_tick: Some(due), .. } => {
                let may_wait =
                    |pace: &Duration| *pace < shortest_frame && self.controls == Controls::default();
                Some(due + self.pace().filter(may_wait).unwrap_or_default())
            }
            State::Running { counted, .. } if self.spec().has_clock && self.has_begun() => {
                Some(counted + SECOND - Duration::from_nanos(self.played.subsec_nanos().into()))
            }
            _ => None,
        }
    }

    /// Plays what has fallen due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.count_time(now);
        match self.state {
            State::Cutscene { since, .. }
                if self.cutscene.is_some_and(|cutscene| now < since + cutscene.length) =>
            {
                self.state = State::Cutscene { since, shown: now };
            }
            State::Cutscene { .. } => self.begin(now),
            State::Countdown { seconds, until } if until <= now => self.count_down(seconds - 1, now),
            State::Running { next_tick: Some(_), .. } if self.pace().is_none() => self.count_down(0, now),
            State::Running { next_tick: Some(due), .. } => self.play_due_ticks(due, now),
            _ => {}
        }
        self.after_update(now);
    }

    /// Adds up the time played. The clock of a game that waits for its player starts with the first move.
    pub fn count_time(&mut self, now: Duration) {
        if let State::Running { counted, .. } = &mut self.state {
            let passed = now.saturating_sub(std::mem::replace(counted, now));
            if self.has_begun() {
                self.played += passed.min(2 * SECOND);
            }
        }
    }

    /// Whether a tick has been played, even if it was taken back.
    fn has_begun(&self) -> bool {
        self.game().ticks() > 0 || self.revision > 0 || !self.played.is_zero()
    }

    /// The time to the next tick, or `None` while the game waits for a key.
    fn pace(&self) -> Option<Duration> {
        let running = (!self.controls.run.is_empty()).then_some(RUNNING_STEP);
        self.game().tick_length().or(running).or(self.is_watched().then_some(TURN))
    }

    pub(super) fn count_down(&mut self, seconds: u32, now: Duration) {
        if seconds > 0 {
            self.cues.push(SOUNDS.count);
        } else if matches!(self.state, State::Countdown { .. }) {
            self.cues.push(SOUNDS.go);
        }
        self.state = match seconds {
            0 => State::Running { next_tick: self.pace().map(|pace| now + pace), counted: now },
            _ => State::Countdown { seconds, until: now + SECOND },
        };
    }

    fn play_due_ticks(&mut self, due: Duration, now: Duration) {
        let level = self.game().level();
        let mut next_tick = Some(if now > due + LONGEST_CATCH_UP { now } else { due });
        while let Some(due) = next_tick.filter(|&due| due <= now && level == self.game().level()) {
            self.tick(due);
            next_tick = match self.bot_delay {
                Some(_) => Some(now + ASK_AGAIN),
                None => self.pace().map(|pace| due + pace),
            };
        }
        self.state = State::Running { next_tick, counted: now };
        if level != self.game().level() {
            self.begin_after(P::intermission(self.game()), now);
        }
    }

    /// Brings the state in line with what the game has just done.
    pub(super) fn after_update(&mut self, now: Duration) {
        let (has_ended, pace) = (self.game().is_over() || self.bot_failure().is_some(), self.pace());
        match &mut self.state {
            State::Over { .. } => {}
            state if has_ended => *state = State::Over { since: now },
            State::Running { next_tick: next_tick @ None, .. } => *next_tick = pace.map(|_| now),
            _ => {}
        }
    }
}
