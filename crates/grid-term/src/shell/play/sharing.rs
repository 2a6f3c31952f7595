//! The line that a player pastes to friends after a daily challenge.

use grid_core::Game;
use grid_core::replay::{Recorder, Replay};
use grid_play::{DailyResult, NoBots, Round};

use super::Play;
use crate::TerminalGame;
use crate::shell::Context;

impl<P: TerminalGame> Play<P> {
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
            Ok(DailyResult::of(&Round::<P>::resume(
                launch.clone(),
                replay,
                Recorder::resume(replay)?,
                NoBots,
            )))
        };
        let best = store.best(&launch.setup).map(|score| score.game);
        let stored =
            best.filter(|&id| id != self.id).and_then(|id| store.open_replay(Some(id), of_replay)?);
        let own = DailyResult::of(&self.round).filter(|_| self.has_line_to_share() || best == Some(self.id));
        let result = [earlier, stored, own].into_iter().flatten().min();
        context.daily_results.extend(result.map(|result| (launch.title.clone(), result)));
    }
}
