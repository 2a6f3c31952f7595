//! A bot that is another program: when it is asked, and how long it may think.

use std::time::{Duration, Instant};

use grid_core::{Dir, Game};
use grid_play::BotDelay;

use super::process::Process;
use super::state::{Decision, StateWriter};
use super::{BotCommand, answer};
use crate::TerminalGame;

/// How long one call waits for an answer.
const SHORT_WAIT: Duration = Duration::from_millis(5);
/// A longer gap between two calls is a pause or Ctrl-Z, which does not count as thinking.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// How long a program has, after the last line, to save what it has learnt.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);

enum Status {
    Idle,
    Asked { waited: Duration, counted: Instant },
    Answered(Option<Dir>),
    Ended,
    Failed(String),
}

pub(super) struct ExternalBot {
    command: BotCommand,
    writer: StateWriter,
    /// Started for the first question, when the signals are already being watched.
    process: Option<Process>,
    status: Status,
    last_asked: Option<Decision>,
}

impl ExternalBot {
    pub(super) const fn new(command: BotCommand, player: usize, seed: u64) -> Self {
        Self {
            command,
            writer: StateWriter::new(player, seed),
            process: None,
            status: Status::Idle,
            last_asked: None,
        }
    }

    /// Sends the state, if it calls for a decision or is the last.
    pub(super) fn show<P: TerminalGame>(&mut self, game: &P::Game) {
        let is_due = |last: Decision| last.needs_decision(game);
        if game.is_over() {
            self.send_last_line::<P>(game);
        } else if matches!(self.status, Status::Idle) && self.last_asked.is_none_or(is_due) {
            self.last_asked = Some(Decision::of(game));
            match self.ask::<P>(game) {
                Ok(()) => self.status = Status::Asked { waited: Duration::ZERO, counted: Instant::now() },
                Err(cause) => self.fail(&cause),
            }
        }
    }

    fn ask<P: TerminalGame>(&mut self, game: &P::Game) -> Result<(), String> {
        let process = match &mut self.process {
            Some(process) => process,
            unstarted => unstarted.insert(Process::start(&self.command.line, self.command.stderr)?),
        };
        process.ask(self.writer.line::<P>(game))
    }

    /// Succeeds once no question is open.
    pub(super) fn wait_for_answer(&mut self) -> Result<(), BotDelay> {
        if let Err(cause) = self.listen() {
            self.fail(&cause);
        }
        match &self.status {
            Status::Asked { .. } => Err(BotDelay::Thinking),
            Status::Failed(message) => Err(BotDelay::Failed(message.clone())),
            _ => Ok(()),
        }
    }

    fn listen(&mut self) -> Result<(), String> {
        let (Status::Asked { waited, counted }, Some(process)) = (&mut self.status, &mut self.process) else {
            return Ok(());
        };
        if let Some(line) = process.answer(SHORT_WAIT)? {
            self.status = Status::Answered(answer::read(&line)?);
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
        let Status::Answered(key) = self.status else { return None };
        self.status = Status::Idle;
        key
    }

    pub(super) fn dismiss<P: TerminalGame>(&mut self, game: &P::Game) {
        self.send_last_line::<P>(game);
        if let Some(process) = &mut self.process {
            process.exit_status(TIME_TO_LEAVE);
        }
    }

    fn send_last_line<P: TerminalGame>(&mut self, game: &P::Game) {
        if let (Status::Idle, Some(process)) = (&self.status, &mut self.process) {
            process.close_with(self.writer.line::<P>(game));
            self.status = Status::Ended;
        }
    }

    fn fail(&mut self, cause: &str) {
        let ticks = self.last_asked.map_or(0, |moment| moment.ticks);
        let mut lines = vec![format!("at tick {ticks}, the bot `{}` {cause}", self.command.line)];
        lines.extend(self.process.take().into_iter().flat_map(Process::stderr_tail));
        self.status = Status::Failed(lines.join("\n  "));
    }
}
