//! What is kept of a game in progress, beside its replay.

use grid_core::Game;
use grid_core::bots::Strength;
use serde::{Deserialize, Serialize};

use crate::draw::{minutes_and_seconds, with_commas};
use crate::{Playable, Ranking, Round, Tally};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub title: String,
    /// How far it has come, in words.
    pub progress: String,
    /// Whether the second player is the bot, which is hard unless `strength` says otherwise.
    pub versus: bool,
    pub strength: Option<Strength>,
    #[serde(flatten)]
    pub tally: Option<Tally>,
    pub daily: Option<bool>,
    /// Whether a restart has the same seed.
    pub keeps_seed: bool,
    pub slot: Option<String>,
    /// The name of its course or pack, and the level there that it began on.
    pub course: Option<String>,
    pub level: Option<u32>,
    /// The steps before and after each run, which is taken back as one move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<[u64; 2]>,
}

impl SavedGame {
    pub fn of<P: Playable>(round: &Round<P>, keeps_seed: bool) -> Self {
        let (game, launch) = (round.game(), round.launch());
        let progress = match (round.spec().ranking, P::steps(game)) {
            _ if launch.setup.players() > 1 => {
                format!("a match at {} to {}", launch.tally.wins[0], launch.tally.wins[1])
            }
            (Ranking::Steps, 0) => "not begun".to_owned(),
            (Ranking::Steps, steps) => {
                format!("step {}, {}", with_commas(steps), minutes_and_seconds(round.played()))
            }
            (Ranking::Points, _) => format!("score {}, level {}", with_commas(game.score()), game.level()),
        };
        Self {
            title: launch.title.clone(),
            progress,
            versus: launch.versus.is_some(),
            strength: launch.versus.filter(|&strength| strength != Strength::Hard),
            tally: Some(launch.tally).filter(|&tally| tally != Tally::default()),
            daily: launch.is_daily.then_some(true),
            keeps_seed,
            slot: Some(launch.slot()),
            course: launch.playlist.progress_id.clone(),
            level: launch.playlist.progress_id.as_ref().map(|_| launch.level),
            runs: round.runs().to_vec(),
        }
    }

    /// The maze, course or pack that it is the save of.
    pub fn slot(&self) -> &str {
        self.slot.as_deref().or(self.course.as_deref()).unwrap_or(&self.title)
    }
}
