//! The screen of a round: its actions, what it leaves behind, and what comes after the end.

mod bots;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use chrono::NaiveDate;
use grid_core::Game;
use grid_core::games::Outcome;
use grid_core::replay::{Recorder, Replay};
use grid_play::draw::marks;
use grid_play::share::Shared;
use grid_play::{
    Action, GameSpec, Launch, LevelText, NextStep, PlayRequest, Playable, Round, SavedGame, State,
};

use crate::canvas::{Canvas, sample};
use crate::context::{Context, Go, NEXT_FRAME, Screen};
use crate::levels::playlist_of;
use crate::request::{Command, Verb};
use crate::store::{Save, Score};
use crate::view::{Effect, View, first_line};
use bots::BotPlayers;

/// A page gets no time to save when it is closed, so this much of a running game can be lost.
const SAVE_AFTER: Duration = Duration::from_millis(500);
/// A game on a larger maze takes too long to write after every step.
const MOST_CELLS_SAVED_AT_ONCE: i32 = 20_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Purpose {
    Score,
    Demo,
    /// From the maker's screen. It leaves nothing behind.
    Trial,
    /// To beat the result of somebody with this name, with the same seed.
    Challenge(String, u64),
}

/// [`start`], for whoever does not know the game's types.
pub(crate) type Start = fn(Launch, Purpose, &mut Context) -> Result<Box<dyn Screen>, String>;

pub(crate) fn start<P: Playable>(
    launch: Launch,
    purpose: Purpose,
    context: &mut Context,
) -> Result<Box<dyn Screen>, String> {
    Ok(Box::new(Play::<P>::start(launch, purpose, context)?))
}

pub(crate) struct Play<P: Playable> {
    round: Round<P>,
    purpose: Purpose,
    id: String,
    /// The key of the save that it goes on from. Its own has another, since a second tab may have done the same.
    continues: Option<String>,
    keeps_seed: bool,
    /// How the round stood when it was last saved.
    saved_revision: u64,
    saved_as_helped: bool,
    saved_at: Duration,
    /// What is to be read, the one on show first.
    texts: VecDeque<LevelText>,
    is_finished: bool,
    /// The best result in its table before this game, and this game's place there.
    best: Option<u64>,
    rank: Option<usize>,
    begun_on: NaiveDate,
}

impl<P: Playable> Play<P> {
    fn start(launch: Launch, purpose: Purpose, context: &mut Context) -> Result<Self, String> {
        let bots = BotPlayers::<P>::new(&launch, purpose == Purpose::Demo);
        let mut play = Self::of(Round::new(launch, bots).map_err(first_line)?, purpose, context);
        context.mixer.hush();
        play.round.start(context.now);
        play.show(play.round.text_before(), context);
        play.after_update(context);
        Ok(play)
    }

    pub(crate) fn resume(spec: &'static GameSpec, key: &str, context: &mut Context) -> Result<Self, String> {
        let Save { game, replay } = context.store.get(key).ok_or("that game has ended in another tab")?;
        let replay = Replay::read(replay.as_bytes()).map_err(first_line)?;
        let (setup, runs, keeps_seed) = (replay.setup().clone(), game.runs.clone(), game.keeps_seed);
        let playlist =
            game.course.as_deref().and_then(|id| playlist_of(spec, id, setup.seed(), &context.store));
        let request = PlayRequest { playlist, saved: Some((game, setup)), ..PlayRequest::new(spec, 0) };
        let (launch, recorder) =
            (request.resolve().map_err(first_line)?, Recorder::resume(&replay).map_err(first_line)?);
        let bots = BotPlayers::<P>::new(&launch, false);
        let round = Round::resume(launch, &replay, recorder, bots).with_runs(runs);
        Ok(Self { continues: Some(key.to_owned()), keeps_seed, ..Self::of(round, Purpose::Score, context) })
    }

    fn of(round: Round<P>, purpose: Purpose, context: &mut Context) -> Self {
        let scores = context.store.scores(round.spec(), &round.launch().setup);
        Self {
            id: context.fresh_id(),
            continues: None,
            saved_revision: 0,
            saved_as_helped: round.is_helped(),
            saved_at: context.now,
            texts: VecDeque::new(),
            keeps_seed: matches!(purpose, Purpose::Challenge(..)),
            is_finished: false,
            best: scores.first().map(|(_, score)| score.result),
            rank: None,
            begun_on: context.today(),
            purpose,
            round,
        }
    }

    fn is_scored(&self) -> bool {
        matches!(self.purpose, Purpose::Score | Purpose::Challenge(..)) && !self.round.launch().is_practice
    }

    fn save_key(&self) -> String {
        format!("{}/save/{}", self.round.spec().name, self.id)
    }

    fn show(&mut self, text: Option<LevelText>, context: &Context) {
        if let Some(text) = text.filter(|_| self.purpose != Purpose::Demo) {
            self.texts.push_back(text);
            self.round.stop(State::Waiting, context.now);
        }
    }

    /// Deals with whatever the round has just done.
    fn after_update(&mut self, context: &mut Context) {
        if let Some(won) = self.round.take_won_level() {
            self.note_win(won, context);
            if !self.round.game().is_over() && self.round.launch().playlist.progress_id.is_some() {
                self.show(self.round.text_before(), context);
            }
        }
        let mut cues = self.round.take_cues();
        let is_over = matches!(self.round.state(), State::Over { .. });
        if !std::mem::replace(&mut self.is_finished, is_over) && is_over {
            if self.round.game().outcome() == Outcome::Won {
                self.note_win(self.round.game().level(), context);
            }
            self.finish(context);
            cues.extend((self.round.spec().record_cue)().filter(|_| self.is_record()));
        }
        if matches!(self.round.state(), State::Paused | State::Waiting) {
            context.mixer.hush();
        } else {
            cues.into_iter().for_each(|cue| context.mixer.play(cue));
            context.mixer.set_background(self.round.background());
        }
        if self.save_due().is_some_and(|due| due <= context.now) {
            self.save(context);
        }
    }

    fn note_win(&mut self, in_game: u32, context: &mut Context) {
        let spec = self.round.spec();
        if let Some(win) = self.round.win(in_game).filter(|_| self.is_scored()) {
            context.store.add_progress(spec, &win);
        }
        if self.is_scored() && self.round.launch().setup.players() == 1 {
            self.show(self.round.text_after(in_game, &context.store.progress(spec)), context);
        }
    }

    fn is_record(&self) -> bool {
        self.rank == Some(1) && self.best.is_some()
    }

    fn save_due(&self) -> Option<Duration> {
        let (round, maze) = (&self.round, self.round.game().maze());
        let has_changed =
            (self.saved_revision, self.saved_as_helped) != (round.revision(), round.is_helped());
        let is_meant = round.was_steered() || self.continues.is_some() || self.saved_revision > 0;
        let is_quick =
            round.game().tick_length().is_none() && maze.width() * maze.height() <= MOST_CELLS_SAVED_AT_ONCE;
        let can_wait = matches!(round.state(), State::Running { .. }) && !is_quick;
        (has_changed && is_meant && self.is_scored() && !self.is_finished)
            .then(|| self.saved_at + if can_wait { SAVE_AFTER } else { Duration::ZERO })
    }

    fn save(&mut self, context: &mut Context) {
        let game = SavedGame::of(&self.round, self.keeps_seed);
        context.store.put(&self.save_key(), &Save { game, replay: self.round.replay().to_string() });
        self.continues.take().into_iter().for_each(|old| context.store.remove(&old));
        (self.saved_revision, self.saved_as_helped) = (self.round.revision(), self.round.is_helped());
        self.saved_at = context.now;
    }

    /// The game is over or given up: its score is entered, and it can no longer be continued.
    fn finish(&mut self, context: &mut Context) {
        if !self.is_scored() {
            return;
        }
        let (spec, replay) = (self.round.spec(), self.round.replay());
        if let Some(result) = spec.ranking.result_of(&replay, P::steps(self.round.game())) {
            let score = Score { result, played_ms: replay.played_ms(), date: context.today().to_string() };
            self.rank = context.store.add_score(spec, replay.setup(), &self.id, &score);
        }
        self.round.daily_played(self.begun_on).iter().for_each(|day| context.store.add_progress(spec, day));
        self.continues.take().into_iter().chain([self.save_key()]).for_each(|key| context.store.remove(&key));
    }

    /// Whether another level or game of a match follows.
    fn has_next(&self) -> bool {
        self.is_finished
            && self.round.launch().has_next::<P>(self.round.game())
            && match self.purpose {
                Purpose::Demo => self.round.spec().demo_maze.is_none(),
                Purpose::Challenge(..) => false,
                _ => true,
            }
    }

    fn next_step(&self) -> NextStep {
        self.round.next_step(self.has_next(), self.is_scored())
    }

    fn play_anew(&mut self, launch: Launch, context: &mut Context) -> Result<(), String> {
        let seed = (!self.keeps_seed).then(|| context.fresh_seed());
        let launch = launch.again(seed, self.is_finished);
        if !self.is_finished {
            self.finish(context);
        }
        *self = Self { keeps_seed: self.keeps_seed, ..Self::start(launch, self.purpose.clone(), context)? };
        // They have been read.
        if self.texts.pop_front().is_some() {
            self.round.start(context.now);
        }
        Ok(())
    }

    fn go_on(&mut self, context: &mut Context) -> Result<Go, String> {
        let launch = self.round.launch().clone();
        match (launch.after::<P>(self.round.game()).filter(|_| self.has_next()), self.next_step()) {
            (Some(next), _) => *self = Self::start(next, self.purpose.clone(), context)?,
            (_, NextStep::Retry(level)) => self.play_anew(launch.at_level(level), context)?,
            (_, NextStep::Finish) => return Ok(Go::Back),
            _ => self.play_anew(launch, context)?,
        }
        Ok(Go::Stay)
    }

    fn halt(&mut self, context: &Context) {
        if self.round.next_wake(Duration::ZERO).is_some() {
            self.round.stop(State::Paused, context.now);
        }
    }
}

impl<P: Playable> Screen for Play<P> {
    fn spec(&self) -> &'static GameSpec {
        self.round.spec()
    }

    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Go, String> {
        let (now, state) = (context.now, self.round.state());
        match (command.verb, command.action()) {
            (Verb::Back, _) => return Ok(Go::Back),
            (Verb::Tick, _) => self.round.advance(now),
            (Verb::Halt, _) => self.halt(context),
            (Verb::Help, _) => {
                self.halt(context);
                let legend = self.round.legend().into_iter().map(|row| sample(row, context.look)).collect();
                context.effect = Some(Effect::Help { lines: self.round.rules_in_words(), legend });
            }
            (Verb::Share, _) => {
                let text =
                    Shared::of_replay(&self.round.replay(), &command.text).to_code().map_err(first_line)?;
                context.effect = Some(Effect::Share { text, is_result: true });
            }
            (Verb::Restart, _) if self.round.is_free_to_restart() || state == State::Paused => {
                self.play_anew(self.round.launch().clone(), context)?;
            }
            // A slip of the finger must not end a game.
            (Verb::Restart, _) => self.round.stop(State::Paused, now),
            (Verb::Next, _) if self.is_finished => return self.go_on(context),
            (_, Some(action)) if !self.is_finished && !self.texts.is_empty() => {
                self.texts.pop_front();
                if self.texts.is_empty() {
                    self.round.begin(now);
                    if !matches!(action, Action::Confirm | Action::Pause) {
                        self.round.act(command.player, action, now);
                    }
                }
            }
            (_, Some(action)) => self.round.act(command.player, action, now),
            _ => {}
        }
        self.after_update(context);
        Ok(Go::Stay)
    }

    fn view(&self, context: &Context) -> View {
        self.describe(context)
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) -> Option<Duration> {
        let (now, may_move) = (context.now, context.look.may_flash);
        let mut scene = self.round.scene(context.look, may_move.then_some(now));
        let mut is_moving = may_move && self.round.is_in_motion(now);
        if let (State::Over { since }, Some(view)) = (self.round.state(), canvas.stage.view)
            && may_move
            && now < since + marks::CELEBRATION
            && (self.is_record() || self.round.is_won_by_a_person())
        {
            scene.actors.extend(marks::confetti(&view, now - since));
            is_moving = true;
        }
        canvas.draw(&scene, context.look);
        let due = self.round.next_wake(Duration::ZERO).into_iter().chain(self.save_due()).min();
        if is_moving { Some(NEXT_FRAME) } else { due.map(|due| due.saturating_sub(now)) }
    }
}
