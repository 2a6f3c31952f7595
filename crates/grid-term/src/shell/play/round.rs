//! One game from its first tick to its last: the rules, who steers, and the time that it took.

use std::collections::VecDeque;
use std::time::Duration;

use grid_core::games::Input;
use grid_core::movement::TurnQueue;
use grid_core::replay::{Recorder, Replay};
use grid_core::{Dir, Game, Problems};

use crate::pilot::{Autopilot, Holdup, Pilots};
use crate::store::{GameId, Save};
use crate::{Cabinet, Key, Plan, Request, View};

/// The pace of a bot, and of a replay, in a game that waits for its player.
pub(crate) const TURN: Duration = Duration::from_millis(110);
/// The pace of a run to the next junction.
const RUNNING_STEP: Duration = Duration::from_millis(22);

/// Differs between any two moments of a game that are worth saving apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) ticks: u64,
    pub(super) is_helped: bool,
    /// Only where time is part of the result.
    pub(super) played: Duration,
}

pub(super) struct Round<C: Cabinet> {
    pub(super) id: GameId,
    pub(super) plan: Plan,
    pub(super) view: C::View,
    pub(super) played: Duration,
    pub(super) is_helped: bool,
    /// Why the last tick could not be played, if a program is the cause.
    pub(super) holdup: Option<Holdup>,
    pub(super) was_steered: bool,
    /// How it stood when it was last saved.
    pub(super) saved: Option<Mark>,
    recorder: Recorder<C::Game>,
    autopilot: Option<Autopilot>,
    pilots: Pilots<C::Game>,
    /// One for each half of the keyboard.
    queues: [TurnQueue; 2],
    pressed: Input,
    run: VecDeque<Dir>,
    is_worth_the_bell: bool,
}

impl<C: Cabinet> Round<C> {
    pub(super) fn start(plan: Plan, autopilot: Option<Autopilot>) -> Result<Self, Problems> {
        Ok(Self::of(Recorder::start(&plan.setup)?, plan, autopilot))
    }

    /// `recorder` holds the game of `save`.
    pub(super) fn resume(save: Save, recorder: Recorder<C::Game>) -> Self {
        let plan = Plan { is_versus: save.is_versus, ..Plan::new(save.title, recorder.setup().clone()) };
        let (played, is_helped) = (Duration::from_millis(save.replay.played_ms()), save.replay.is_helped());
        let round = Self { id: save.id, played, is_helped, ..Self::of(recorder, plan, None) };
        Self { saved: Some(round.mark()), ..round }
    }

    fn of(recorder: Recorder<C::Game>, plan: Plan, autopilot: Option<Autopilot>) -> Self {
        Self {
            id: GameId::fresh(),
            recorder,
            was_steered: false,
            saved: None,
            pilots: Pilots::new::<C>(&plan, autopilot.as_ref()),
            plan,
            autopilot,
            view: C::View::default(),
            played: Duration::ZERO,
            is_helped: false,
            holdup: None,
            queues: Default::default(),
            pressed: Input::default(),
            run: VecDeque::new(),
            is_worth_the_bell: false,
        }
    }

    pub(super) fn game(&self) -> &C::Game {
        self.recorder.game()
    }

    pub(super) fn mark(&self) -> Mark {
        let played = if C::ABOUT.is_timed { self.played } else { Duration::ZERO };
        Mark { ticks: self.game().ticks(), is_helped: self.is_helped, played }
    }

    pub(super) fn replay(&self) -> Replay {
        self.recorder.replay().with_played_ms(self.played.as_millis() as u64).with_helped(self.is_helped)
    }

    /// Whether a program plays and the person only watches.
    pub(super) const fn is_watched(&self) -> bool {
        self.autopilot.is_some()
    }

    /// Whether two people share the keyboard.
    pub(super) const fn is_shared(&self) -> bool {
        self.plan.setup.players() > 1 && !self.plan.is_versus
    }

    /// The time to the next tick, or `None` while the game waits for a key.
    pub(super) fn pace(&self) -> Option<Duration> {
        let waiting_pace =
            if self.run.is_empty() { self.is_watched().then_some(TURN) } else { Some(RUNNING_STEP) };
        self.game().tick_length().or(waiting_pace)
    }

    pub(super) fn has_key_waiting(&self) -> bool {
        self.pressed != Input::default() || self.queues.iter().any(|queue| *queue != TurnQueue::default())
    }

    /// A direction key. A game that waits for its player takes its step now.
    pub(super) fn steer(&mut self, player: usize, dir: Dir) {
        if self.is_watched() {
            return;
        }
        self.was_steered = true;
        self.finish_run();
        match C::View::queues_turns_from(self.recorder.game(), player) {
            Some(heading) => self.queues[player].push(dir, heading),
            None => self.pressed = self.pressed.with(player, Some(dir)),
        }
        if self.game().tick_length().is_none() {
            self.tick();
        }
    }

    /// Offers `key` to the game's own view. Returns whether that asked for anything.
    pub(super) fn offer(&mut self, key: Key) -> bool {
        self.finish_run();
        match self.view.key(key, self.recorder.game(), &self.plan) {
            Some(Request::Run(steps)) if !self.is_watched() => {
                (self.run, self.was_steered) = (steps.into(), true)
            }
            Some(Request::Helped) => self.is_helped = true,
            _ => return false,
        }
        true
    }

    /// A key that comes during a run belongs after it.
    fn finish_run(&mut self) {
        while !self.run.is_empty() {
            self.tick();
        }
    }

    pub(super) fn tick(&mut self) {
        let mut input = std::mem::take(&mut self.pressed);
        for (player, queue) in self.queues.iter_mut().enumerate() {
            input = input.with(player, queue.pop().or(input.get(player)));
        }
        input = input.with(0, self.run.pop_front().or(input.get(0)));
        if self.game().is_over() {
            return;
        }
        let level = self.game().level();
        let steered = self.pilots.steer(self.recorder.game(), input);
        self.holdup = steered.clone().err();
        let Ok(input) = steered else { return };
        self.recorder.tick(input);
        self.pilots.show(self.recorder.game());
        self.is_worth_the_bell |= self.view.observe(self.recorder.game());
        if self.game().level() != level {
            self.queues = Default::default();
        }
    }

    /// Goes back a second, or one turn.
    pub(super) fn rewind(&mut self) {
        let ticks = self.game().tick_length().map_or(1, |tick| (1.0 / tick.as_secs_f64()).round() as u64);
        self.recorder.rewind(ticks);
        self.pilots = Pilots::new::<C>(&self.plan, self.autopilot.as_ref());
        self.pressed = Input::default();
        self.holdup = None;
    }

    /// What went wrong with the program that was playing, which ends the game.
    pub(super) fn bot_failure(&self) -> Option<&str> {
        match &self.holdup {
            Some(Holdup::Failed(message)) => Some(message),
            _ => None,
        }
    }

    /// Whether anything since the last call was worth the bell.
    pub(super) fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.is_worth_the_bell)
    }
}
