use grid_core::bots::Bot;
use grid_core::games::Input;
use grid_play::{BotDelay, Bots, Launch, Playable};

/// The built-in bot of each player who is not a person.
pub(super) struct BotPlayers<P: Playable>([Option<Box<dyn Bot<P::Game>>>; 2]);

impl<P: Playable> BotPlayers<P> {
    pub(super) fn new(launch: &Launch, is_demo: bool) -> Self {
        let rival = |player| launch.versus.filter(|_| player == 1).map(P::rival);
        let autopilot = |player| (is_demo && player < launch.setup.players()).then(|| P::bot("best", player));
        Self([0, 1].map(|player| rival(player).or_else(|| autopilot(player))))
    }
}

impl<P: Playable> Bots<P::Game> for BotPlayers<P> {
    fn steers(&self, player: usize) -> bool {
        self.0[player].is_some()
    }

    fn steer(&mut self, game: &P::Game, input: Input) -> Result<Input, BotDelay> {
        let bots = self.0.iter_mut().enumerate().filter_map(|(player, bot)| Some((player, bot.as_mut()?)));
        Ok(bots.fold(input, |input, (player, bot)| input.with(player, bot.steer(game))))
    }
}
