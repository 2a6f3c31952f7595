//! The players that are programs.

mod answer;
mod outsider;
mod process;
mod state;

use std::time::Duration;

use grid_core::Game;
use grid_core::bots::{Bot, Random};
use grid_core::games::Input;

pub(crate) use process::{CommandLine, Stderr, end_all, end_all_on_signal};
pub use state::Percept;
pub(crate) use state::result;

use crate::{Cabinet, Plan};
use outsider::Outsider;

/// Who plays in the person's place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Autopilot {
    /// One of the game's bots, by name.
    BuiltIn(String),
    /// Another program.
    Command(BotCommand),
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

/// Why a tick cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Holdup {
    /// A program has not answered yet: ask again.
    Thinking,
    /// A program will never answer. The message may have several lines.
    Failed(String),
}

enum Pilot<G> {
    BuiltIn(Box<dyn Bot<G>>),
    Outsider(Box<Outsider<G>>),
}

/// The programs in one game, each with the player that it steers. Dropping it ends their processes.
pub(crate) struct Pilots<G>(Vec<(usize, Pilot<G>)>);

impl<G: Game> Pilots<G> {
    /// `autopilot` takes the place of every person, and the `best` bot is the opponent of a game against the bot.
    pub(crate) fn new<C: Cabinet<Game = G>>(plan: &Plan, autopilot: Option<&Autopilot>) -> Self {
        let (best, seed) = (Autopilot::best(), plan.setup.seed());
        let pilot = |player: usize| {
            let pilot = match if plan.is_versus && player == 1 { &best } else { autopilot? } {
                Autopilot::Command(command) => {
                    Pilot::Outsider(Box::new(Outsider::new::<C>(command.clone(), player, seed)))
                }
                Autopilot::BuiltIn(name) => Pilot::BuiltIn(match name.as_str() {
                    "random" if player == 0 => Box::new(Random::new(seed)),
                    "random" => C::bot("best", player),
                    name => C::bot(name, player),
                }),
            };
            Some((player, pilot))
        };
        Self((0..plan.setup.players()).filter_map(pilot).collect())
    }

    /// `input`, with the programs' keys for this tick added. It waits no longer than a person would notice.
    #[inline]
    pub(crate) fn steer(&mut self, game: &G, input: Input) -> Result<Input, Holdup> {
        self.show(game);
        // A built-in bot must be asked only once for a tick, so the others go first.
        self.outsiders().try_for_each(Outsider::wait_for_answer)?;
        Ok(self.0.iter_mut().fold(input, |input, (player, pilot)| match pilot {
            Pilot::BuiltIn(bot) => input.with(*player, bot.steer(game)),
            Pilot::Outsider(outsider) => input.with(*player, outsider.take_answer()),
        }))
    }

    /// Lets the programs think about the next tick before it is due, or tells them how the game ended.
    #[inline]
    pub(crate) fn show(&mut self, game: &G) {
        self.outsiders().for_each(|outsider| outsider.show(game));
    }

    /// Tells the programs how the game stands at its last tick, and gives them a moment to end by themselves.
    pub(crate) fn dismiss(mut self, game: &G) {
        self.outsiders().for_each(|outsider| outsider.dismiss(game));
    }

    fn outsiders(&mut self) -> impl Iterator<Item = &mut Outsider<G>> {
        self.0.iter_mut().filter_map(|(_, pilot)| match pilot {
            Pilot::Outsider(outsider) => Some(&mut **outsider),
            Pilot::BuiltIn(_) => None,
        })
    }
}
