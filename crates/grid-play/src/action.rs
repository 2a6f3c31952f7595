use grid_core::Dir;

/// What a player asks for, with whichever key or button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Steer(Dir),
    /// Go on to the next junction. In a game with no running, the same as steering.
    Run(Dir),
    /// Show the way, which marks the game as helped.
    Hint,
    /// Show or hide what the rules are planning.
    Overlay,
    /// Take back a move or, in practice, a second.
    Undo,
    /// Turn the sound off, or on again.
    Mute,
    Pause,
    Restart,
    Confirm,
    Back,
    Help,
    Quit,
}
