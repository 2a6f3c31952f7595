use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::keymap::Keymap;
use crate::draw::{Look, Theme};
use crate::terminal::{Depth, Ink};

/// A notice outlasts the keys that were already on their way.
const NOTICE_STAYS: Duration = Duration::from_secs(3);

/// What all screens share.
#[derive(Debug)]
pub(crate) struct Context {
    /// The time of the event in hand. Screens read no clock, so that tests can set it.
    pub(crate) now: Instant,
    pub(crate) window: Size,
    pub(crate) look: Look,
    pub(crate) keys: Keymap,
    /// Whether the player wants the terminal's bell.
    pub(crate) has_bell: bool,
    /// Where `--record` keeps each game.
    pub(crate) record: Option<PathBuf>,
    pub(super) is_ringing: bool,
    depth: Depth,
    /// All that the player has been told. It is printed again once the terminal is restored.
    told: Vec<String>,
    /// Those of them that are on the screen, and since when.
    showing: Option<(usize, Instant)>,
}

impl Context {
    pub(crate) fn new(is_ascii: bool) -> Self {
        let depth = Depth::detect();
        let theme = if depth == Depth::None { Theme::Monochrome } else { Theme::Default };
        Self {
            now: Instant::now(),
            window: Size::new(80, 24),
            look: Look { theme, is_ascii, ..Look::default() },
            keys: Keymap::default(),
            has_bell: false,
            record: None,
            is_ringing: false,
            depth,
            told: Vec::new(),
            showing: None,
        }
    }

    pub(super) fn ink(&self) -> Ink {
        let depth = if self.look.theme == Theme::Monochrome { Depth::None } else { self.depth };
        Ink { depth, is_ascii: self.look.is_ascii, recolor: self.look.theme.recolor() }
    }

    /// Whether the terminal can tell dark grays from black.
    pub(crate) fn has_shades(&self) -> bool {
        !matches!(self.ink().depth, Depth::None | Depth::Basic)
    }

    /// Shows `notice` at the top of the screen, unless it has been shown before.
    pub(crate) fn tell(&mut self, notice: String) {
        if !self.told.contains(&notice) {
            self.showing = Some((self.showing.map_or(self.told.len(), |(first, _)| first), self.now));
            self.told.push(notice);
        }
    }

    pub(super) fn notices(&self) -> &[String] {
        self.showing.map_or(&[], |(first, _)| &self.told[first..])
    }

    /// A key was pressed.
    pub(super) fn dismiss_notices(&mut self) {
        self.showing = self.showing.filter(|&(_, since)| self.now < since + NOTICE_STAYS);
    }

    pub(super) fn told(&self) -> &[String] {
        &self.told
    }
}
