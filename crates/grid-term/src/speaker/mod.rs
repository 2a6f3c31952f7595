//! The speaker. A thread of its own talks to the system, so that nothing there can hold up the game.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "absent.rs")]
mod device;
mod feed;
#[cfg(target_os = "linux")]
mod pulse_config;

use std::sync::Arc;
use std::time::Duration;

use grid_play::sound::{Cue, Mixer};

use feed::Feed;

pub(crate) const USUAL_VOLUME: u8 = 60;

/// The longest that quitting or suspending waits for a sound to fade out.
const FADING: Duration = Duration::from_millis(120);

#[derive(Debug)]
pub(crate) struct Speaker {
    is_on: bool,
    volume: u8,
    /// Whether it may use the system's sound at all.
    has_device: bool,
    feed: Option<Arc<Feed>>,
}

impl Speaker {
    /// One that never makes a sound.
    pub(crate) const fn dummy() -> Self {
        Self { is_on: true, volume: USUAL_VOLUME, has_device: false, feed: None }
    }

    pub(crate) fn new(is_on: bool, volume: u8) -> Self {
        let has_device = std::env::var_os("GRID_ARCADE_SILENT").is_none_or(|value| value.is_empty());
        Self { is_on, volume, has_device, feed: None }
    }

    pub(crate) const fn is_on(&self) -> bool {
        self.is_on
    }

    pub(crate) const fn volume(&self) -> u8 {
        self.volume
    }

    /// Whether the system has been found to have nothing to play on.
    pub(crate) fn is_missing(&self) -> bool {
        !self.has_device || self.feed.as_ref().is_some_and(|feed| feed.has_failed())
    }

    /// Starts to connect if sound is on, so that the first sound is not late.
    pub(crate) fn connect(&mut self) {
        if self.is_on && self.has_device && self.feed.is_none() {
            self.feed = Some(Feed::start(device::run));
        }
    }

    pub(crate) fn set(&mut self, is_on: bool, volume: u8) {
        self.hush();
        (self.is_on, self.volume) = (is_on, volume);
        self.connect();
    }

    /// Starts `cues`, over `background`.
    pub(crate) fn play(&self, cues: &[Cue], background: Option<Cue>) {
        self.change(|mixer| {
            mixer.set_volume(self.volume);
            mixer.set_background(background);
            cues.iter().for_each(|&cue| mixer.play(cue));
        });
    }

    pub(crate) fn hush(&self) {
        self.change(Mixer::hush);
    }

    /// Lets what is playing fade, because stopping the program in the middle of it would click.
    pub(crate) fn fade_out(&self) {
        self.hush();
        if let Some(feed) = &self.feed {
            feed.wait_for_rest(FADING);
        }
    }

    fn change(&self, change: impl FnOnce(&mut Mixer)) {
        if let Some(feed) = self.feed.as_ref().filter(|_| self.is_on) {
            feed.change(change);
        }
    }
}
