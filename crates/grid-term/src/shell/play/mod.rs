//! Playing: the clock, pausing, and what comes after the end.

mod draw;
mod keep;
mod round;

use std::time::{Duration, Instant};

use grid_core::games::Outcome;
use grid_core::{Game, Problems};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) use round::TURN;

use super::Context;
use super::keymap::Action;
use super::screen::{Go, Halt, Help, Screen};
use crate::catalog::fresh_seed;
use crate::draw::Form;
use crate::draw::stage::Stage;
use crate::pilot::Autopilot;
use crate::{Cabinet, Key, Plan, View};
use keep::Placing;
use round::Round;

const SECOND: Duration = Duration::from_secs(1);
/// Ticks that are later than this are not made up for: a stall must not end in a burst.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);
/// Text cells cannot show the moves of shorter ticks, and waking costs more than drawing.
const SHORTEST_TEXT_FRAME: Duration = Duration::from_millis(20);
/// How soon to look again for the answer of a program that is still thinking.
const ASK_AGAIN: Duration = Duration::from_millis(15);
/// After the end, steering keys are still on their way for about this long.
const LAST_KEYS: Duration = Duration::from_millis(900);

/// What holds for every game of one visit to the screen.
#[derive(Debug, Clone, Default)]
pub(crate) struct Terms {
    pub(crate) autopilot: Option<Autopilot>,
    /// Whether the next game has the same seed, because the player gave it.
    pub(crate) keeps_seed: bool,
    /// Whether the maze is being tried from the editor. Such a game leaves nothing behind.
    pub(crate) is_trial: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Countdown {
        seconds: u32,
        until: Instant,
    },
    /// `counted` is how far the time played has been added up.
    Running {
        next_tick: Option<Instant>,
        counted: Instant,
    },
    /// With the board in full view, until a key.
    Waiting,
    Paused,
    AskingToRestart,
    Over {
        since: Instant,
    },
}

pub(crate) struct Play<C: Cabinet> {
    round: Round<C>,
    terms: Terms,
    state: State,
    /// The next level, once this one is won.
    sequel: Option<Round<C>>,
    /// The best result in this game's table.
    best: Option<u64>,
    placing: Option<Placing>,
    save_due: Option<Instant>,
    stage: Stage,
    /// The form that the board was last drawn in.
    form: Form,
}

impl<C: Cabinet> Play<C> {
    pub(crate) fn start(mut plan: Plan, terms: Terms, context: &mut Context) -> Result<Self, Problems> {
        plan.notes.drain(..).for_each(|note| context.tell(note));
        let round = Round::start(plan, terms.autopilot.clone())?;
        Ok(Self::begin(round, terms, context))
    }

    /// The saved game, which waits for a key. If it cannot be had, the store tells why.
    pub(crate) fn resume(context: &mut Context) -> Option<Self> {
        let (save, recorder) = context.store.resume()?;
        let terms = Terms { keeps_seed: save.keeps_seed, ..Terms::default() };
        Some(Self::waiting(Round::resume(save, recorder), terms, context))
    }

    fn waiting(round: Round<C>, terms: Terms, context: &Context) -> Self {
        let (state, stage) = (State::Waiting, Stage::default());
        let mut play = Self {
            round,
            terms,
            state,
            sequel: None,
            best: None,
            placing: None,
            save_due: None,
            stage,
            form: Form::Pixels,
        };
        play.look_up_best(context);
        play
    }

    fn begin(round: Round<C>, terms: Terms, context: &mut Context) -> Self {
        let mut play = Self::waiting(round, terms, context);
        play.begin_level(context.now);
        play.settle(context);
        play
    }

    fn begin_level(&mut self, now: Instant) {
        self.count_down(C::View::countdown(self.round.game()), now);
    }

    fn count_down(&mut self, seconds: u32, now: Instant) {
        self.state = match seconds {
            0 => State::Running { next_tick: self.round.pace().map(|pace| now + pace), counted: now },
            _ => State::Countdown { seconds, until: now + SECOND },
        };
    }

    fn go_on(&mut self, now: Instant) {
        self.count_down(0, now);
    }

    /// The clock of a game that waits for its player starts with the first move.
    fn count_time(&mut self, now: Instant) {
        if let State::Running { counted, .. } = &mut self.state {
            let passed = now.saturating_duration_since(std::mem::replace(counted, now));
            if self.round.game().ticks() > 0 {
                self.round.played += passed.min(2 * SECOND);
            }
        }
    }

    /// When the game or its clock next moves by itself.
    fn next_on_clock(&self) -> Option<Instant> {
        match self.state {
            State::Countdown { until, .. } => Some(until),
            State::Running { next_tick, counted } => {
                let shows_time = C::ABOUT.is_timed && self.round.game().ticks() > 0;
                let next_second =
                    counted + (SECOND - Duration::from_nanos(self.round.played.subsec_nanos().into()));
                next_tick.map(|due| due + self.slack()).or(shows_time.then_some(next_second))
            }
            _ => None,
        }
    }

    /// How long a tick may wait, to be played together with the next. One that has a key to take never waits.
    fn slack(&self) -> Duration {
        let may_wait = self.form != Form::Pixels && !self.round.has_key_waiting();
        self.round.pace().filter(|&pace| may_wait && pace < SHORTEST_TEXT_FRAME).unwrap_or_default()
    }

    fn play_due_ticks(&mut self, mut due: Instant, now: Instant) {
        due = if now > due + LONGEST_CATCH_UP { now } else { due };
        let level = self.round.game().level();
        let mut next_tick = Some(due);
        while let Some(due) = next_tick.filter(|&due| due <= now && level == self.round.game().level()) {
            self.round.tick();
            next_tick = match self.round.holdup {
                Some(_) => Some(now + ASK_AGAIN),
                None => self.round.pace().map(|pace| due + pace),
            };
        }
        self.state = State::Running { next_tick, counted: now };
        if level != self.round.game().level() {
            self.begin_level(now);
        }
    }

    /// Draws the consequences of whatever the game has just done.
    fn settle(&mut self, context: &mut Context) {
        context.is_ringing |= self.round.take_bell();
        let bot_failure = self.round.bot_failure();
        bot_failure.into_iter().flat_map(str::lines).for_each(|line| context.tell(line.to_owned()));
        if (self.round.game().is_over() || bot_failure.is_some()) && !matches!(self.state, State::Over { .. })
        {
            self.state = State::Over { since: context.now };
            self.finish(context);
            self.prepare_sequel(context);
        }
        if let State::Running { next_tick: next_tick @ None, .. } = &mut self.state {
            *next_tick = self.round.pace().map(|_| context.now);
        }
        self.save_in_time(context);
    }

    /// The next level is saved before its first step, so that leaving after a win loses nothing.
    fn prepare_sequel(&mut self, context: &mut Context) {
        let is_won = self.round.game().outcome() == Outcome::Won;
        let Some(plan) = is_won.then(|| C::sequel(&self.round.plan)).flatten() else { return };
        match Round::start(plan, self.terms.autopilot.clone()) {
            Ok(mut sequel) => {
                if self.is_for_real() {
                    sequel.save(self.terms.keeps_seed, context);
                }
                self.sequel = Some(sequel);
            }
            Err(problems) => context.tell(problems.to_string()),
        }
    }

    fn restart(&mut self, context: &mut Context) {
        let mut plan = self.round.plan.clone();
        if !self.terms.keeps_seed {
            plan.setup = plan.setup.with_seed(fresh_seed());
        }
        let mut next = match Round::start(plan, self.terms.autopilot.clone()) {
            Ok(next) => next,
            Err(problems) => return context.tell(problems.to_string()),
        };
        if !matches!(self.state, State::Over { .. }) {
            self.finish(context);
            // Here the save is also how far the player has come through the levels.
            if C::ABOUT.is_timed && self.round.saved.is_some() {
                next.save(self.terms.keeps_seed, context);
            }
        }
        *self = Self::begin(next, self.terms.clone(), context);
    }

    fn key_when_over(&mut self, key: Key, since: Instant, context: &mut Context) {
        let action = context.keys.action(key);
        let is_meant = key == Key::Enter || action == Some(Action::Pause) || context.now > since + LAST_KEYS;
        if action == Some(Action::Restart) {
            self.restart(context);
        } else if is_meant {
            match self.sequel.take() {
                Some(sequel) => *self = Self::begin(sequel, self.terms.clone(), context),
                None => self.restart(context),
            }
        }
    }

    fn key_in_play(&mut self, key: Key, context: &mut Context) {
        let is_stopped = matches!(self.state, State::Paused | State::Waiting);
        match context.keys.action(key) {
            Some(Action::Restart) if self.round.game().ticks() == 0 => self.restart(context),
            Some(Action::Restart) => self.state = State::AskingToRestart,
            Some(Action::Pause) if is_stopped => self.go_on(context.now),
            Some(Action::Pause) => self.state = State::Paused,
            None if is_stopped && key == Key::Enter => self.go_on(context.now),
            _ if self.state == State::Paused => {}
            action => {
                let is_taken = self.round.offer(key);
                if is_stopped && (is_taken || action.is_some()) {
                    self.go_on(context.now);
                }
                if let Some(Action::Steer(dir)) = action.filter(|_| !is_taken) {
                    let is_second = self.round.is_shared() && !matches!(key, Key::Char(_));
                    self.round.steer(usize::from(is_second), dir);
                }
            }
        }
    }
}

impl<C: Cabinet> Screen for Play<C> {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_game(area, buffer, context);
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Go {
        self.count_time(context.now);
        if self.key_for_name(key, context) {
            return Go::Stay;
        }
        match (self.state, key) {
            (State::AskingToRestart, Key::Enter | Key::Char('y')) => self.restart(context),
            (State::AskingToRestart, _) if context.keys.action(key) == Some(Action::Restart) => {
                self.restart(context)
            }
            (State::AskingToRestart, Key::Esc | Key::Char('n')) => self.state = State::Waiting,
            (State::AskingToRestart, _) => {}
            (_, Key::Esc) => return Go::Back,
            (_, Key::Backspace) if self.round.plan.is_practice => {
                self.round.rewind();
                self.state = State::Waiting;
            }
            (State::Over { since }, _) => self.key_when_over(key, since, context),
            _ => self.key_in_play(key, context),
        }
        self.settle(context);
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        Some(Help { intro: C::ABOUT.goal, hints: self.all_hints(context), accent: C::ABOUT.accent })
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_on_clock().into_iter().chain(self.save_due).min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.count_time(context.now);
        match self.state {
            _ if self.next_on_clock().is_none_or(|due| due > context.now) => {}
            State::Countdown { seconds, .. } => self.count_down(seconds - 1, context.now),
            State::Running { next_tick: Some(_), .. } if self.round.pace().is_none() => {
                self.go_on(context.now)
            }
            State::Running { next_tick: Some(due), .. } => self.play_due_ticks(due, context.now),
            _ => {}
        }
        self.settle(context);
    }

    fn halt(&mut self, why: Halt, context: &mut Context) {
        self.count_time(context.now);
        if self.next_on_clock().is_some() && !(why == Halt::FocusLost && self.round.is_watched()) {
            self.state = State::Paused;
        }
        self.save(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.count_time(context.now);
        if !matches!(self.state, State::Over { .. }) {
            self.save(context);
            self.keep_replay(context);
        }
    }

    fn is_taking_text(&self) -> bool {
        self.placing.as_ref().is_some_and(|placing| placing.typing.is_some())
    }
}
