//! What all screens share, and what each of them does.

use std::time::Duration;

use chrono::{DateTime, NaiveDate};
use grid_core::Rng;
use grid_play::draw::Look;
use grid_play::sound::Mixer;
use grid_play::{GameSpec, PlayRequest};

use crate::canvas::Canvas;
use crate::request::Command;
use crate::store::Store;
use crate::view::{Effect, View};

/// The time to ask for, to be woken at the display's next frame.
pub(crate) const NEXT_FRAME: Duration = Duration::ZERO;

pub(crate) struct Context {
    pub(crate) now: Duration,
    /// Milliseconds since 1970.
    pub(crate) unix_ms: u64,
    pub(crate) rng: Rng,
    pub(crate) look: Look,
    pub(crate) store: Store,
    pub(crate) mixer: Mixer,
    pub(crate) effect: Option<Effect>,
}

impl Default for Context {
    fn default() -> Self {
        let (now, unix_ms, look, store, mixer, effect) = Default::default();
        Self { now, unix_ms, rng: Rng::new(0), look, store, mixer, effect }
    }
}

impl Context {
    /// In UTC.
    pub(crate) fn today(&self) -> NaiveDate {
        DateTime::from_timestamp_millis(self.unix_ms as i64).unwrap_or_default().date_naive()
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.rng.below(1_000_000).into()
    }

    /// One that no other tab has, and that sorts after all earlier ones.
    pub(crate) fn fresh_id(&mut self) -> String {
        format!("{:012x}{:08x}", self.unix_ms, self.rng.word())
    }

    pub(crate) fn request(&self, spec: &'static GameSpec, seed: u64) -> PlayRequest {
        PlayRequest { room: (30, 24), today: self.today(), ..PlayRequest::new(spec, seed) }
    }
}

pub(crate) enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Back,
}

pub(crate) trait Screen {
    fn spec(&self) -> &'static GameSpec;

    /// An error is shown to the player.
    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Go, String>;

    fn view(&self, context: &Context) -> View;

    /// Returns the time after which it next changes by itself.
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) -> Option<Duration>;
}
