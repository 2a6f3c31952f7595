//! The players that are programs.

use grid_core::Game;
use grid_core::bots::{Bot, Random};
use grid_core::games::Input;

use crate::{Cabinet, Plan};

/// Who plays in the person's place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Autopilot {
    /// One of the game's bots, by name.
    BuiltIn(String),
}

impl Autopilot {
    pub(crate) fn best() -> Self {
        Self::BuiltIn("best".to_owned())
    }
}

/// The programs in one game, each with the player that it steers.
pub(crate) struct Pilots<G>(Vec<(usize, Box<dyn Bot<G>>)>);

impl<G: Game> Pilots<G> {
    /// `autopilot` takes the place of every person, and the `best` bot is the opponent of a game against the bot.
    pub(crate) fn new<C: Cabinet<Game = G>>(plan: &Plan, autopilot: Option<&Autopilot>) -> Self {
        let best = Autopilot::best();
        let pilot = |player: usize| {
            let Autopilot::BuiltIn(name) = if plan.is_versus && player == 1 { &best } else { autopilot? };
            let bot: Box<dyn Bot<G>> = match name.as_str() {
                "random" if player == 0 => Box::new(Random::new(plan.setup.seed())),
                "random" => C::bot("best", player),
                name => C::bot(name, player),
            };
            Some((player, bot))
        };
        Self((0..plan.setup.players()).filter_map(pilot).collect())
    }

    /// `input`, with the programs' keys for this tick added.
    #[inline]
    pub(crate) fn steer(&mut self, game: &G, input: Input) -> Input {
        self.0.iter_mut().fold(input, |input, (player, bot)| input.with(*player, bot.steer(game)))
    }
}
