//! The line that a player pastes to friends after a daily challenge.

use std::cmp::Reverse;
use std::time::Duration;

use grid_core::Game;
use grid_core::games::Outcome;
use grid_core::replay::{Recorder, Replay};
use grid_play::{NoBots, Round};

use super::Play;
use crate::draw::minutes_and_seconds;
use crate::shell::Context;
use crate::{Cabinet, Ranking};

/// One try at a daily challenge. The better one sorts first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DailyResult {
    is_helped: bool,
    order: (Reverse<u64>, u64, Duration),
    /// In plain ASCII.
    pub(crate) line: String,
}

impl DailyResult {
    fn of<C: Cabinet>(round: &Round<C>) -> Option<Self> {
        let (game, is_helped) = (round.game(), round.is_helped());
        let order = match C::ABOUT.ranking {
            Ranking::Points => (Reverse(game.score()), 0, Duration::ZERO),
            Ranking::Steps => {
                (Reverse((game.outcome() == Outcome::Won).into()), C::steps(game), round.played())
            }
        };
        let result = round.ending().lines.pop()?.to_lowercase();
        let time =
            if C::HAS_CLOCK { format!(", {}", minutes_and_seconds(round.played())) } else { String::new() };
        let help = if is_helped { ", with hints" } else { "" };
        let line = format!("{} {}: {result}{time}{help}", C::ABOUT.title, round.launch().title);
        Some(Self { is_helped, order, line })
    }
}

impl<C: Cabinet> Play<C> {
    /// Whether it is a daily challenge that a person has played to its end.
    pub(super) fn has_line_to_share(&self) -> bool {
        self.round.launch().is_daily && self.round.game().is_over() && self.is_scored()
    }

    /// Keeps the day's best: this try, an earlier one of this visit, or the first in the day's table.
    pub(super) fn note_daily_result(&self, context: &mut Context) {
        let (launch, store) = (self.round.launch(), &context.store);
        let earlier = context.daily_results.remove(&launch.title);
        if earlier.is_none() && !self.has_line_to_share() {
            return;
        }
        let of_replay = |replay: &Replay| {
            Ok(DailyResult::of(&Round::<C>::resume(
                launch.clone(),
                replay,
                Recorder::resume(replay)?,
                NoBots,
            )))
        };
        let best = store.best_game(&launch.setup, C::ABOUT.ranking);
        let stored =
            best.filter(|&id| id != self.id).and_then(|id| store.open_replay(Some(id), of_replay)?);
        let own = DailyResult::of(&self.round).filter(|_| self.has_line_to_share() || best == Some(self.id));
        let result = [earlier, stored, own].into_iter().flatten().min();
        context.daily_results.extend(result.map(|result| (launch.title.clone(), result)));
    }
}
