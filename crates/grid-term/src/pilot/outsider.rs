//! A bot that is another program: when it is asked, and how long it may think.

use std::time::{Duration, Instant};

use grid_core::{Dir, Game, Pos};

use super::process::Process;
use super::state::Narrator;
use super::{BotCommand, Holdup, answer};
use crate::Cabinet;

/// The most ticks between two decisions, in a game where a cell takes several ticks.
const LONGEST_UNASKED: u64 = 8;
/// How long one call waits for an answer.
const GLANCE: Duration = Duration::from_millis(5);
/// A longer gap between two calls is a pause or Ctrl-Z, which does not count as thinking.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// How long a program has, after the last line, to save what it has learnt.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);

enum Talk {
    Idle,
    Asked { waited: Duration, counted: Instant },
    Answered(Option<Dir>),
    Ended,
    Failed(String),
}

/// The game at a decision.
#[derive(Clone, Copy)]
struct Moment {
    ticks: u64,
    level: u32,
    cell: Pos,
}

pub(super) struct Outsider<G> {
    command: BotCommand,
    narrator: Narrator,
    narrate: fn(&mut Narrator, &G) -> String,
    /// Started for the first question, when the signals are already being watched.
    process: Option<Process>,
    talk: Talk,
    last_asked: Option<Moment>,
}

impl<G: Game> Outsider<G> {
    pub(super) fn new<C: Cabinet<Game = G>>(command: BotCommand, player: usize, seed: u64) -> Self {
        let (narrator, narrate) = (Narrator::new(player, seed), Narrator::line::<C>);
        Self { command, narrator, narrate, process: None, talk: Talk::Idle, last_asked: None }
    }

    /// Sends the state, if it calls for a decision or is the last.
    pub(super) fn show(&mut self, game: &G) {
        let now = Moment { ticks: game.ticks(), level: game.level(), cell: game.player() };
        let most_ticks = if game.tick_length().is_some() { LONGEST_UNASKED } else { 1 };
        let is_due = |last: Moment| {
            (now.level, now.cell) != (last.level, last.cell) || now.ticks >= last.ticks + most_ticks
        };
        if game.is_over() {
            self.say_farewell(game);
        } else if matches!(self.talk, Talk::Idle) && self.last_asked.is_none_or(is_due) {
            self.last_asked = Some(now);
            match self.ask(game) {
                Ok(()) => self.talk = Talk::Asked { waited: Duration::ZERO, counted: Instant::now() },
                Err(cause) => self.fail(&cause),
            }
        }
    }

    fn ask(&mut self, game: &G) -> Result<(), String> {
        let process = match &mut self.process {
            Some(process) => process,
            unstarted => unstarted.insert(Process::start(&self.command.line, self.command.stderr)?),
        };
        process.ask((self.narrate)(&mut self.narrator, game))
    }

    /// Succeeds once no question is open.
    pub(super) fn wait_for_answer(&mut self) -> Result<(), Holdup> {
        if let Err(cause) = self.listen() {
            self.fail(&cause);
        }
        match &self.talk {
            Talk::Asked { .. } => Err(Holdup::Thinking),
            Talk::Failed(message) => Err(Holdup::Failed(message.clone())),
            _ => Ok(()),
        }
    }

    fn listen(&mut self) -> Result<(), String> {
        let (Talk::Asked { waited, counted }, Some(process)) = (&mut self.talk, &mut self.process) else {
            return Ok(());
        };
        if let Some(line) = process.answer(GLANCE)? {
            self.talk = Talk::Answered(answer::read(&line)?);
            return Ok(());
        }
        *waited += std::mem::replace(counted, Instant::now()).elapsed().min(LONGEST_GAP);
        if *waited > self.command.timeout {
            let seconds = self.command.timeout.as_secs_f64();
            return Err(format!(
                "gave no answer in {seconds} s. It must print and flush a line for each that it reads; \
                 --bot-timeout gives it longer"
            ));
        }
        Ok(())
    }

    /// The key for this tick. Between decisions there is none.
    pub(super) fn take_answer(&mut self) -> Option<Dir> {
        let Talk::Answered(key) = self.talk else { return None };
        self.talk = Talk::Idle;
        key
    }

    pub(super) fn dismiss(&mut self, game: &G) {
        self.say_farewell(game);
        if let Some(process) = &mut self.process {
            process.exit_status(TIME_TO_LEAVE);
        }
    }

    fn say_farewell(&mut self, game: &G) {
        if let (Talk::Idle, Some(process)) = (&self.talk, &mut self.process) {
            process.close_with((self.narrate)(&mut self.narrator, game));
            self.talk = Talk::Ended;
        }
    }

    fn fail(&mut self, cause: &str) {
        let ticks = self.last_asked.map_or(0, |moment| moment.ticks);
        let mut lines = vec![format!("at tick {ticks}, the bot `{}` {cause}", self.command.line)];
        lines.extend(self.process.take().into_iter().flat_map(Process::last_words));
        self.talk = Talk::Failed(lines.join("\n  "));
    }
}
