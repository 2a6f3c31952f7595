//! One game from its first tick to its last. `now` is always the time elapsed since any one earlier moment.

mod bots;
mod clock;
mod controls;
mod report;
mod undo;

use std::time::Duration;

use grid_core::games::Setup;
use grid_core::replay::{Recorder, Replay};
use grid_core::{Dir, Game, Problems};

pub use bots::{BotDelay, Bots, NoBots};
pub use clock::State;
pub(crate) use clock::TURN;
pub use report::NextStep;

use crate::draw::{Look, Scene};
use crate::{Action, Cue, Cutscene, GameSpec, Launch, Moment, Playable, View};
use controls::Controls;

pub struct Round<P: Playable> {
    launch: Launch,
    recorder: Recorder<P::Game>,
    view: P::View,
    bots: Box<dyn Bots<P::Game>>,
    /// Why the last tick could not be played.
    bot_delay: Option<BotDelay>,
    controls: Controls,
    state: State,
    played: Duration,
    last_tick: Option<Duration>,
    cutscene: Option<Cutscene>,
    is_helped: bool,
    was_steered: bool,
    cues: Vec<Cue>,
    /// The steps before and after each run that stands.
    runs: Vec<[u64; 2]>,
    revision: u64,
    /// The game's level at the last [`Self::take_won_level`].
    reported_level: u32,
}

impl<P: Playable> Round<P> {
    /// A new game, which waits for [`Self::start`] or an action. It has the newest rules, even after an older save.
    pub fn new(mut launch: Launch, bots: impl Bots<P::Game> + 'static) -> Result<Self, Problems> {
        launch.setup = launch.setup.with_rules_version(Setup::RULES_VERSION);
        Ok(Self::of(Recorder::start(&launch.setup)?, launch, Box::new(bots)))
    }

    /// The game of `replay`, which `recorder` has played to its end. It waits for an action.
    pub fn resume(
        launch: Launch,
        replay: &Replay,
        recorder: Recorder<P::Game>,
        bots: impl Bots<P::Game> + 'static,
    ) -> Self {
        let (played, is_helped) = (Duration::from_millis(replay.played_ms()), replay.is_helped());
        Self { played, is_helped, ..Self::of(recorder, launch, Box::new(bots)) }
    }

    fn of(recorder: Recorder<P::Game>, launch: Launch, bots: Box<dyn Bots<P::Game>>) -> Self {
        let mut view = P::View::default();
        view.jump_to(recorder.game());
        Self {
            launch,
            reported_level: recorder.game().level(),
            recorder,
            view,
            bots,
            bot_delay: None,
            controls: Controls::default(),
            state: State::Waiting,
            played: Duration::ZERO,
            last_tick: None,
            cutscene: None,
            is_helped: false,
            was_steered: false,
            cues: Vec::new(),
            runs: Vec::new(),
            revision: 0,
        }
    }

    pub fn game(&self) -> &P::Game {
        self.recorder.game()
    }

    pub const fn launch(&self) -> &Launch {
        &self.launch
    }

    pub const fn spec(&self) -> &'static GameSpec {
        self.launch.playlist.spec
    }

    pub const fn state(&self) -> State {
        self.state
    }

    pub const fn played(&self) -> Duration {
        self.played
    }

    pub const fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// Rises whenever a tick is played or taken back.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a person has steered at all.
    pub const fn was_steered(&self) -> bool {
        self.was_steered
    }

    /// Whether a program plays and the person only watches.
    pub fn is_watched(&self) -> bool {
        self.bots.steers(0)
    }

    pub fn has_two_people(&self) -> bool {
        self.launch.setup.players() > 1 && !self.bots.steers(1)
    }

    /// What went wrong with the program that was playing, which ends the game.
    pub fn bot_failure(&self) -> Option<&str> {
        match &self.bot_delay {
            Some(BotDelay::Failed(message)) => Some(message),
            _ => None,
        }
    }

    pub fn replay(&self) -> Replay {
        self.recorder.replay().with_played_ms(self.played.as_millis() as u64).with_helped(self.is_helped)
    }

    /// The scene with everything in its cell or, given the time, on its way there.
    pub fn scene(&self, look: Look, now: Option<Duration>) -> Scene<'_> {
        if let (State::Cutscene { since, shown }, Some(cutscene)) = (self.state, self.cutscene) {
            return (cutscene.scene)((shown - since).as_secs_f32());
        }
        let since_tick = now.zip(self.last_tick).map(|(now, then)| now.saturating_sub(then));
        let turns = now.map(|_| self.controls.clone().take()).unwrap_or_default();
        Scene { banner: self.banner(), ..self.view.scene(self.game(), Moment { look, since_tick, turns }) }
    }

    /// Whether the scene is still changing after the last tick.
    pub fn is_in_motion(&self, now: Duration) -> bool {
        self.last_tick.is_some_and(|then| now < then + self.view.motion_length(self.game()))
    }

    /// The sounds since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// The sound that goes round for now.
    pub fn background(&self) -> Option<Cue> {
        P::background(self.game()).filter(|_| matches!(self.state, State::Running { .. }))
    }

    /// Does what `player` asks. A person who plays alone is the first player, with whichever controls.
    pub fn act(&mut self, player: usize, action: Action, now: Duration) {
        self.count_time(now);
        let is_own = (self.spec().own_actions)(self.launch.is_practice).iter().any(|&(own, _)| own == action);
        match (action, self.state) {
            (_, State::Cutscene { .. }) => self.begin(now),
            (Action::Undo, _) if self.launch.is_practice => self.rewind(),
            (Action::Undo, state) if is_own && state != State::Paused => self.undo(now),
            (_, State::Over { .. }) => {}
            (Action::Pause | Action::Confirm, State::Waiting) => self.end_wait(false, now),
            (Action::Pause | Action::Confirm, State::Paused) => self.count_down(0, now),
            (Action::Pause, _) => self.stop(State::Paused, now),
            (_, State::Paused) => {}
            (Action::Overlay, _) if is_own => self.view.reveal(self.recorder.game()),
            (Action::Hint, _) if is_own => {
                self.prepare_to_move(now);
                self.view.reveal(self.recorder.game());
                self.is_helped = true;
            }
            (Action::Steer(dir) | Action::Run(dir), _) => {
                self.prepare_to_move(now);
                if !self.is_watched() {
                    self.steer(if self.has_two_people() { player } else { 0 }, dir, action, now);
                }
            }
            _ => {}
        }
        self.after_update(now);
    }

    /// One person's key must not start a game before the other is ready.
    fn end_wait(&mut self, has_steered: bool, now: Duration) {
        let seconds = P::countdown(self.game(), has_steered && !self.has_two_people());
        self.count_down(if self.game().ticks() == 0 { seconds } else { 0 }, now);
    }

    /// Ends a wait, and a run: an action that comes during a run belongs after it.
    fn prepare_to_move(&mut self, now: Duration) {
        if self.state == State::Waiting {
            self.end_wait(true, now);
        }
        while !self.controls.run.is_empty() {
            self.tick(now);
        }
    }

    /// A game that waits for its player takes its step now.
    fn steer(&mut self, player: usize, dir: Dir, action: Action, now: Duration) {
        self.was_steered = true;
        if action == Action::Run(dir)
            && let Some(steps) = P::running_steps(self.game(), dir)
        {
            self.controls.run = steps.into();
            self.runs.push([P::steps(self.game()); 2]);
            return;
        }
        match P::queues_turns_from(self.recorder.game(), player) {
            Some(heading) => self.controls.queues[player].push(dir, heading),
            None => self.controls.pressed = self.controls.pressed.with(player, Some(dir)),
        }
        if self.game().tick_length().is_none() {
            self.tick(now);
        }
    }

    fn tick(&mut self, now: Duration) {
        let is_running = !self.controls.run.is_empty();
        let (input, level) = (self.controls.take(), self.game().level());
        if self.game().is_over() {
            return;
        }
        let steered = self.bots.steer(self.recorder.game(), input);
        self.bot_delay = steered.clone().err();
        let Ok(input) = steered else { return };
        self.recorder.tick(input);
        (self.last_tick, self.revision) = (Some(now), self.revision + 1);
        let game = self.recorder.game();
        if let Some([_, end]) = self.runs.last_mut().filter(|_| is_running) {
            *end = P::steps(game);
        }
        self.bots.show(game);
        self.view.observe(game);
        self.cues.extend(P::cues(game));
        if game.level() != level {
            self.controls.queues = Default::default();
        }
    }
}
