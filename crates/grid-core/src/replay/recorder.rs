use super::snapshots::Snapshots;
use super::{CHECK_EVERY, Claim, Moves, Replay, ReplayError, check, limits};
use crate::games::{Input, Setup};
use crate::{Game, Problems};

/// The most letters that a run in brackets takes in a file, beyond one.
const TICKS_PER_BRACKETED_RUN: u64 = 9;

/// A game that is recorded as it is played, and so can be saved, resumed and rewound.
///
/// After [`Moves::MAX_TICKS`] the game goes on, and the replay stays as it was then. Each change to a diagonal or a
/// button counts as nine ticks more, so that the file can be read.
///
/// ```
/// # #[cfg(feature = "games")] {
/// use grid_core::games::{Setup, snake::Snake};
/// use grid_core::{Dir, Game, generate, replay::Recorder};
///
/// let mut recorder = Recorder::<Snake>::start(&Setup::new(generate::empty_board(9, 9, true)?, 7))?;
/// while !recorder.game().is_over() {
///     recorder.tick(Dir::Up);
/// }
/// recorder.rewind(1);
/// assert!(!recorder.game().is_over());
/// # }
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Recorder<G> {
    game: G,
    /// Its claim is brought up to date only when the recording stops.
    replay: Replay,
    pub(super) snapshots: Snapshots<G>,
    /// The ticks played, recorded or not.
    position: u64,
    pub(super) limit: u64,
    /// The runs in brackets that have been recorded, even if they were taken back.
    bracketed: u64,
}

impl<G: Game> Recorder<G> {
    /// A new game.
    ///
    /// # Errors
    /// As for [`Game::start`], if the [schema](Game::SCHEMA) lacks a tile or a setting, or if the course is too large for a [file](Replay::MAX_FILE_BYTES).
    pub fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check_players::<G>(usize::MAX)?;
        limits::check(setup, G::SCHEMA)?;
        let game = G::start(setup)?;
        let replay = Replay {
            game: G::NAME.to_owned(),
            setup: setup.clone(),
            moves: vec![Moves::default(); setup.players()],
            checks: Vec::new(),
            claim: Claim::of(&game),
            played_ms: 0,
            is_helped: false,
        };
        Ok(Self {
            snapshots: Snapshots::new(&game),
            game,
            replay,
            position: 0,
            limit: Moves::MAX_TICKS,
            bracketed: 0,
        })
    }

    /// The game as `replay` left it, to be played on. The replay's notes carry over.
    ///
    /// # Errors
    /// As for [`Replay::verify`].
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        let start = replay.start()?;
        let mut snapshots = Snapshots::new(&start);
        let game = replay.play_through(start, |position, game| snapshots.offer(position, game))?;
        Ok(Self {
            game,
            replay: replay.clone(),
            snapshots,
            position: replay.ticks(),
            limit: Moves::MAX_TICKS,
            bracketed: replay.moves.iter().map(Moves::bracketed).sum(),
        })
    }

    /// The game as it stands.
    #[must_use]
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// What the game started from.
    #[must_use]
    pub const fn setup(&self) -> &Setup {
        &self.replay.setup
    }

    /// Whether the replay has reached its limit, so that it no longer follows the game.
    #[must_use]
    pub const fn is_full(&self) -> bool {
        self.position >= self.limit
    }

    /// Plays and records one tick, as [`Game::tick`] does. Nothing is recorded once the game is over.
    ///
    /// The key of a player that the setup lacks is neither played nor recorded.
    pub fn tick(&mut self, input: impl Into<Input>) -> &[G::Event] {
        let input = input.into().of_first(self.replay.moves.len());
        if self.game.is_over() {
            return self.game.tick(input);
        }
        self.game.tick(input);
        self.position += 1;
        if self.position <= self.limit {
            self.record(input);
        }
        self.game.events()
    }

    /// The game so far.
    #[must_use]
    pub fn replay(&self) -> Replay {
        let claim = if self.is_full() { self.replay.claim } else { Claim::of(&self.game) };
        Replay { claim, ..self.replay.clone() }
    }

    /// Takes back the last `ticks`, as if they had never been played. It stops at the start.
    ///
    /// A game that has gone past the limit returns at least to there.
    pub fn rewind(&mut self, ticks: u64) {
        let target = self.position.saturating_sub(ticks).min(self.limit);
        self.snapshots.seek(&self.replay, &mut self.game, self.position, target);
        self.snapshots.truncate(target);
        self.replay.moves.iter_mut().for_each(|moves| moves.truncate(target));
        self.replay.checks.truncate((target / CHECK_EVERY) as usize);
        self.position = target;
    }

    fn record(&mut self, input: Input) {
        for (player, moves) in self.replay.moves.iter_mut().enumerate() {
            let keys = input.keys(player);
            self.bracketed += u64::from(!keys.is_plain() && moves.last() != Some(keys));
            moves.push(keys, 1);
        }
        self.limit = self.limit.min(
            Moves::MAX_TICKS.saturating_sub(TICKS_PER_BRACKETED_RUN * self.bracketed).max(self.position),
        );
        if self.position.is_multiple_of(CHECK_EVERY) {
            self.replay.checks.push(check(&self.game));
        }
        if self.is_full() {
            self.replay.claim = Claim::of(&self.game);
        }
        self.snapshots.offer(self.position, &self.game);
    }
}
