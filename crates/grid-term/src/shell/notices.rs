use std::time::{Duration, Instant};

/// A notice outlasts the keys that were already on their way.
const STAYS: Duration = Duration::from_secs(3);

/// What the player has been told. It stands at the top of the screen, and is printed again at the end.
#[derive(Debug, Default)]
pub(super) struct Notices {
    told: Vec<String>,
    /// The first that is on the screen, and since when.
    showing: Option<(usize, Instant)>,
}

impl Notices {
    pub(super) fn add(&mut self, notice: String, now: Instant) {
        if !self.told.contains(&notice) {
            self.showing = Some((self.showing.map_or(self.told.len(), |(first, _)| first), now));
            self.told.push(notice);
        }
    }

    pub(super) fn showing(&self) -> &[String] {
        self.showing.map_or(&[], |(first, _)| &self.told[first..])
    }

    /// A key was pressed.
    pub(super) fn dismiss(&mut self, now: Instant) {
        self.showing = self.showing.filter(|&(_, since)| now < since + STAYS);
    }

    pub(super) fn told(&self) -> &[String] {
        &self.told
    }
}
