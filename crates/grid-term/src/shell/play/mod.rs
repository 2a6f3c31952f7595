//! The screen of a round: its actions and its time, restarting, and what comes after the end.

mod draw;
mod keep;
mod levels;
mod reload;
mod replacing;
mod sharing;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use chrono::{NaiveDate, Utc};
use grid_core::format::Legend;
use grid_core::games::Outcome;
use grid_core::{Game, Problems};
use grid_play::draw::Frame;
use grid_play::{Action, Launch, LevelFlow, LevelText, NextStep, Round, State};
use ratatui::layout::Rect;

use super::screen::{Go, Halt, Help, Screen};
use super::{Context, Press, Question};
use crate::bots::{Autopilot, BotPlayers};
use crate::catalog::{self, fresh_seed};
use crate::draw::Form;
use crate::draw::stage::Stage;
use crate::file_watch::FileWatch;
use crate::store::{GameId, SaveSummary};
use crate::{Key, TerminalGame};
use keep::{SavePoint, ScoreRank};
use reload::SourceFile;

/// Text cells cannot show the moves of shorter ticks, and waking costs more than drawing.
const SHORTEST_TEXT_FRAME: Duration = Duration::from_millis(20);
/// After the end, steering keys are still on their way for about this long.
const LAST_KEYS: Duration = Duration::from_millis(900);

/// What holds for every game of one visit to the screen.
#[derive(Debug, Clone, Default)]
pub(crate) struct PlayOptions {
    pub(crate) autopilot: Option<Autopilot>,
    /// Whether the next game has the same seed, because the player gave it.
    pub(crate) keeps_seed: bool,
    /// Whether the maze is being tried from the editor. Such a game leaves nothing behind.
    pub(crate) is_trial: bool,
    /// Whether it is the menu's demo, which has an intro and gives no level away.
    pub(crate) is_demo: bool,
    /// For reading its file again.
    pub(crate) legend: Legend,
}

type Start = fn(Launch, PlayOptions, &mut Context) -> Result<Box<dyn Screen>, Problems>;

/// Opens the play screen, for the screens that do not know the game's types.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Launcher {
    pub(crate) start: Start,
    /// A saved game, which waits for a key. If it cannot be had, the store tells why.
    pub(crate) resume: fn(GameId, &mut Context) -> Option<Box<dyn Screen>>,
}

impl Launcher {
    pub(crate) fn of<P: TerminalGame>() -> Self {
        Self {
            start: |launch, options, context| Ok(Box::new(Play::<P>::start(launch, options, context)?)),
            resume: |id, context| Some(Box::new(Play::<P>::resume(id, context)?)),
        }
    }
}

struct Play<P: TerminalGame> {
    id: GameId,
    round: Round<P>,
    /// The moment from which the round's time is counted.
    origin: Instant,
    options: PlayOptions,
    is_asking_to_restart: bool,
    /// The saved game that this one would replace, while the player is asked about it.
    conflicting_save: Option<SaveSummary>,
    /// Whether the score and the replay of a game that is over have been kept.
    is_finished: bool,
    next_level: Option<Box<Self>>,
    /// What is to be read, the one on show first. Until the game is over, each holds it for a key.
    texts: VecDeque<LevelText>,
    file: SourceFile,
    /// In UTC.
    begun_on: NaiveDate,
    /// The best result in this game's table.
    best: Option<u64>,
    score_rank: Option<ScoreRank>,
    /// How it stood when it was last saved.
    saved: Option<SavePoint>,
    save_due: Option<Instant>,
    stage: Stage,
    /// When what moves between ticks is next to be drawn.
    redraw: Option<Instant>,
}

impl<P: TerminalGame> Play<P> {
    fn start(launch: Launch, options: PlayOptions, context: &mut Context) -> Result<Self, Problems> {
        let file = SourceFile::of(&launch, context);
        let mut play = Self { file, ..Self::prepare(launch, options, context)? }.opened(context);
        if play.options.is_demo {
            play.round.begin_after(context.spec.intro, play.elapsed(context));
            play.after_update(context);
        }
        Ok(play)
    }

    fn resume(id: GameId, context: &mut Context) -> Option<Self> {
        let (save, recorder) = context.store.resume(id)?;
        let launch = catalog::request_of_save(context.spec, &save).resolve().ok()?;
        let bots = BotPlayers::<P>::new(&launch, None);
        let options = PlayOptions { keeps_seed: save.game.keeps_seed, ..PlayOptions::default() };
        let file = SourceFile::of(&launch, context);
        let round = Round::resume(launch, &save.replay, recorder, bots).with_runs(save.game.runs);
        let play = Self::of(round, options, context);
        let mut play = Self { id: save.id, file, saved: Some(play.save_point()), ..play };
        if play.round.game().ticks() == 0 {
            play.show_intro(context);
        }
        Some(play)
    }

    fn prepare(mut launch: Launch, options: PlayOptions, context: &mut Context) -> Result<Self, Problems> {
        launch.notes.drain(..).for_each(|note| context.tell(note));
        let bots = BotPlayers::<P>::new(&launch, options.autopilot.as_ref());
        Ok(Self::of(Round::new(launch, bots)?, options, context))
    }

    fn of(round: Round<P>, options: PlayOptions, context: &Context) -> Self {
        let mut play = Self {
            id: GameId::fresh(),
            texts: VecDeque::new(),
            file: SourceFile::default(),
            begun_on: Utc::now().date_naive(),
            round,
            origin: context.now,
            options,
            is_asking_to_restart: false,
            conflicting_save: None,
            is_finished: false,
            next_level: None,
            best: None,
            score_rank: None,
            saved: None,
            save_due: None,
            stage: Stage::default(),
            redraw: None,
        };
        play.look_up_best(context);
        play
    }

    /// Asks about a saved game that is in the way, or else shows the level's description.
    fn opened(mut self, context: &mut Context) -> Self {
        self.check_save_conflict(context);
        if self.conflicting_save.is_none() {
            self.begin(context);
            self.show_intro(context);
        }
        self
    }

    fn begin(&mut self, context: &mut Context) {
        context.speaker.hush();
        self.round.start(self.elapsed(context));
        self.look_up_best(context);
        self.after_update(context);
    }

    fn elapsed(&self, context: &Context) -> Duration {
        context.now.saturating_duration_since(self.origin)
    }

    /// Deals with whatever the round has just done.
    fn after_update(&mut self, context: &mut Context) {
        let mut cues = self.round.take_cues();
        context.is_ringing |= cues.iter().any(|cue| cue.sound.is_major);
        for line in self.round.bot_failure().unwrap_or_default().lines() {
            context.tell(line.to_owned());
        }
        context.has_steered |= self.round.was_steered();
        self.follow_level(context);
        let is_over = matches!(self.round.state(), State::Over { .. });
        if !std::mem::replace(&mut self.is_finished, is_over) && is_over {
            if self.round.game().outcome() == Outcome::Won {
                self.note_win(self.round.game().level(), context);
            }
            self.finish(context);
            self.prepare_next_level(context);
            cues.extend(
                (context.spec.record_cue)()
                    .filter(|_| self.score_rank.as_ref().is_some_and(|it| it.is_record)),
            );
        }
        match self.round.state() {
            State::Paused | State::Waiting => context.speaker.hush(),
            _ => context.speaker.play(&cues, self.round.background()),
        }
        self.save_in_time(context);
    }

    /// The next level is saved before its first step, so that leaving after a win loses nothing.
    fn prepare_next_level(&mut self, context: &mut Context) {
        let would_spoil = self.options.is_demo && context.spec.demo_maze.is_some();
        let Some(launch) = self.round.launch().after::<P>(self.round.game()).filter(|_| !would_spoil) else {
            return;
        };
        match Self::prepare(launch, self.options.clone(), context) {
            Ok(next) if self.is_scored() && next.other_save(context).is_none() => {
                self.next_level.insert(Box::new(next)).save_now(context)
            }
            Ok(next) => self.next_level = Some(Box::new(next)),
            Err(problems) => context.tell(problems.to_string()),
        }
    }

    /// A file is read again, since the system may not have told of a change.
    fn restart(&mut self, context: &mut Context) {
        self.read_file_again();
        let launch = self.file.newer.take().unwrap_or_else(|| self.round.launch().clone());
        self.play_anew(launch, context);
    }

    fn play_anew(&mut self, launch: Launch, context: &mut Context) {
        let launch = launch.again((!self.options.keeps_seed).then(fresh_seed), self.is_finished);
        let mut next = match Self::prepare(launch, self.options.clone(), context) {
            Ok(next) => next,
            Err(problems) => return context.tell(problems.to_string()),
        };
        if !self.is_finished {
            self.finish(context);
            // Here the save is also how far the player has come through the levels.
            if context.spec.levels == LevelFlow::Separate && self.saved.is_some() {
                next.save_now(context);
            }
        }
        next.begin(context);
        *self = Self { file: std::mem::take(&mut self.file), ..next };
    }

    fn answer_restart(&mut self, press: Press, context: &mut Context) {
        match (press.action, restart_question().answer(press.key)) {
            (Some(Action::Confirm | Action::Restart), _) | (_, Some(true)) => self.restart(context),
            (Some(Action::Back), _) | (_, Some(false)) => self.is_asking_to_restart = false,
            _ => {}
        }
    }

    fn go_on_from_the_end(&mut self, context: &mut Context) -> Go {
        match (self.next_step(), self.next_level.take()) {
            (_, Some(next)) => {
                *self = Self { file: std::mem::take(&mut self.file), ..*next }.opened(context);
                if self.file.newer.take().is_some() && self.conflicting_save.is_none() {
                    self.restart(context);
                }
            }
            (NextStep::Retry(level), _) if self.file.newer.is_none() => {
                self.play_anew(self.round.launch().clone().at_level(level), context)
            }
            (NextStep::Finish, _) => return Go::Back,
            _ => self.restart(context),
        }
        Go::Stay
    }
}

fn restart_question() -> Question<bool> {
    Question::yes_or_no("RESTART?", "This game will end here.")
}

impl<P: TerminalGame> Screen for Play<P> {
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        self.draw_game(area, frame, context);
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        let now = self.elapsed(context);
        if self.key_for_name(press.key, context) {
            return Go::Stay;
        }
        if self.conflicting_save.is_some() {
            return self.answer_replace(press, context);
        }
        if !self.is_finished && self.texts.pop_front().is_some() {
            if self.texts.is_empty() {
                self.round.begin(now);
            }
            if press.action == Some(Action::Confirm) || press.key == Key::Char(' ') || !self.texts.is_empty()
            {
                return Go::Stay;
            }
        }
        // Any key leads on from the end, unless that would drop moves to take back, or words to read.
        let is_any_key_enough = !self.round.can_undo() && self.texts.is_empty();
        match (press.action, self.round.state()) {
            (Some(Action::Mute), _) => context.toggle_sound(),
            _ if self.is_asking_to_restart => self.answer_restart(press, context),
            (Some(Action::Back), _) => return Go::Back,
            (_, State::Cutscene { .. }) => {
                context.speaker.hush();
                self.round.begin(now);
            }
            (Some(Action::Restart), _) if self.round.is_free_to_restart() || self.file.newer.is_some() => {
                self.restart(context)
            }
            (Some(Action::Restart), _) => {
                self.round.stop(State::Waiting, now);
                self.is_asking_to_restart = true;
            }
            (Some(Action::Undo), _) => self.round.act(press.player, Action::Undo, now),
            (Some(Action::Confirm | Action::Pause), State::Over { .. }) => {
                return self.go_on_from_the_end(context);
            }
            (_, State::Over { since }) if is_any_key_enough && now > since + LAST_KEYS => {
                return self.go_on_from_the_end(context);
            }
            (Some(action), _) => self.round.act(press.player, action, now),
            (None, _) => {}
        }
        self.after_update(context);
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        let help =
            Help::new(&self.round.rules_in_words().join("\n"), self.all_hints(context), context.spec.accent);
        Some(Help { legend: self.round.legend(), ..help })
    }

    fn deadline(&self) -> Option<Instant> {
        let shortest_frame = if self.stage.view.is_none_or(|view| view.scale.form < Form::Text) {
            Duration::ZERO
        } else {
            SHORTEST_TEXT_FRAME
        };
        let wake = self.round.next_wake(shortest_frame).map(|due| self.origin + due);
        let change = self.file.watch.as_ref().and_then(FileWatch::deadline);
        wake.into_iter().chain(self.save_due).chain(self.redraw).chain(change).min()
    }

    fn wake(&mut self, context: &mut Context) {
        self.redraw = None;
        if self.file.watch.as_ref().is_some_and(|watch| watch.take_change(context.now)) {
            self.read_file_again();
        }
        self.round.advance(self.elapsed(context));
        self.after_update(context);
    }

    fn halt(&mut self, why: Halt, context: &mut Context) {
        let is_moving = self.round.next_wake(Duration::ZERO).is_some();
        if is_moving && !(why == Halt::FocusLost && self.round.is_watched()) {
            self.round.stop(State::Paused, self.elapsed(context));
            context.speaker.hush();
        }
        self.save(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.round.count_time(self.elapsed(context));
        if !self.is_finished {
            self.save(context);
            self.keep_replay(context);
        }
    }

    fn people_playing(&self) -> usize {
        usize::from(!self.round.is_watched()) + usize::from(self.round.has_two_people())
    }

    fn is_taking_text(&self) -> bool {
        self.score_rank.as_ref().is_some_and(|score_rank| score_rank.typing.is_some())
    }
}
