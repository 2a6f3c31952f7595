use grid_core::games::Input;

/// The programs that steer some of the players of a round.
pub trait Bots<G> {
    fn steers(&self, player: usize) -> bool;

    /// `input`, with their keys for this tick added. It waits no longer than a person would notice.
    fn steer(&mut self, game: &G, input: Input) -> Result<Input, BotDelay>;

    /// Lets them think about the next tick before it is due, or tells them how the game ended.
    fn show(&mut self, _game: &G) {}

    /// The game has been rewound, so what they know no longer holds.
    fn reset(&mut self) {}
}

/// Why a tick cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BotDelay {
    /// A program has not answered yet: ask again.
    Thinking,
    /// A program will never answer. The message may have several lines.
    Failed(String),
}

/// People steer every player.
#[derive(Debug)]
pub struct NoBots;

impl<G> Bots<G> for NoBots {
    fn steers(&self, _: usize) -> bool {
        false
    }

    fn steer(&mut self, _: &G, input: Input) -> Result<Input, BotDelay> {
        Ok(input)
    }
}
