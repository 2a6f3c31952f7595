//! The players that are programs.

pub(crate) mod answer;
mod external;
mod process;
mod state;

use std::time::Duration;

use grid_core::bots::{Bot, Random, Strength};
use grid_core::games::Input;
use grid_play::{BotDelay, Bots};

pub(crate) use process::{CommandLine, Stderr, end_all, end_all_on_signal};
pub use state::Observation;
pub(crate) use state::{Decision, StateWriter, result};

use crate::{Launch, TerminalGame};
use external::ExternalBot;

/// Who plays in the person's place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Autopilot {
    /// One of the game's bots, by name.
    BuiltIn(String),
    /// The opponent in a game against the bot.
    Rival(Strength),
    /// Other programs: one for each player, or the same for all.
    Commands(Vec<BotCommand>),
}

impl Autopilot {
    pub(crate) fn best() -> Self {
        Self::BuiltIn("best".to_owned())
    }
}

/// How to run a bot that is another program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BotCommand {
    pub(crate) line: CommandLine,
    /// How long it may take over one answer.
    pub(crate) timeout: Duration,
    pub(crate) stderr: Stderr,
}

enum BotPlayer<G> {
    BuiltIn(Box<dyn Bot<G>>),
    External(Box<ExternalBot>),
}

/// The programs in one game, each with the player that it steers. Dropping it ends their processes.
pub(crate) struct BotPlayers<P: TerminalGame> {
    autopilots: Vec<(usize, Autopilot)>,
    seed: u64,
    running: Vec<(usize, BotPlayer<P::Game>)>,
}

impl<P: TerminalGame> BotPlayers<P> {
    /// `autopilot` takes the place of every person.
    pub(crate) fn new(launch: &Launch, autopilot: Option<&Autopilot>) -> Self {
        let rival = |player| launch.versus.filter(|_| player == 1).map(Autopilot::Rival);
        let of = |player| Some((player, rival(player).or_else(|| autopilot.cloned())?));
        let autopilots = (0..launch.setup.players()).filter_map(of).collect();
        let mut bots = Self { autopilots, seed: launch.setup.seed(), running: Vec::new() };
        bots.reset();
        bots
    }

    fn start(&self, player: usize, autopilot: &Autopilot) -> BotPlayer<P::Game> {
        match autopilot {
            Autopilot::Commands(commands) => {
                let command = &commands[player % commands.len()];
                BotPlayer::External(Box::new(ExternalBot::new(command.clone(), player, self.seed)))
            }
            Autopilot::Rival(strength) => BotPlayer::BuiltIn(P::rival(*strength)),
            Autopilot::BuiltIn(name) => BotPlayer::BuiltIn(match name.as_str() {
                "random" if player == 0 => Box::new(Random::new(self.seed)),
                "random" => P::bot("best", player),
                name => P::bot(name, player),
            }),
        }
    }

    /// Tells the programs how the game stands at its last tick, and gives them a moment to end by themselves.
    pub(crate) fn dismiss(mut self, game: &P::Game) {
        self.external_bots().for_each(|bot| bot.dismiss::<P>(game));
    }

    fn external_bots(&mut self) -> impl Iterator<Item = &mut ExternalBot> {
        self.running.iter_mut().filter_map(|(_, bot)| match bot {
            BotPlayer::External(bot) => Some(&mut **bot),
            BotPlayer::BuiltIn(_) => None,
        })
    }
}

impl<P: TerminalGame> Bots<P::Game> for BotPlayers<P> {
    fn steers(&self, player: usize) -> bool {
        self.autopilots.iter().any(|(steered, _)| *steered == player)
    }

    #[inline]
    fn steer(&mut self, game: &P::Game, input: Input) -> Result<Input, BotDelay> {
        self.show(game);
        // A built-in bot must be asked only once for a tick, so the others go first.
        self.external_bots().try_for_each(ExternalBot::wait_for_answer)?;
        Ok(self.running.iter_mut().fold(input, |input, (player, bot)| match bot {
            BotPlayer::BuiltIn(bot) => input.with(*player, bot.steer(game)),
            BotPlayer::External(bot) => input.with(*player, bot.take_answer()),
        }))
    }

    #[inline]
    fn show(&mut self, game: &P::Game) {
        self.external_bots().for_each(|bot| bot.show::<P>(game));
    }

    fn reset(&mut self) {
        self.running = self
            .autopilots
            .iter()
            .map(|(player, autopilot)| (*player, self.start(*player, autopilot)))
            .collect();
    }
}
