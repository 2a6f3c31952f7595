//! Maze's own actions, and what is heard of it.

use grid_core::games::maze::Escape;
use grid_core::{Dir, Game};
use grid_play::{Action, Cue, Playable};

use crate::Program;
use crate::sounds::{self, SOUNDS};
use crate::view::MazeView;

impl Playable for Program {
    type Game = Escape;
    type View = MazeView;

    const HAS_CLOCK: bool = true;
    const IS_ONE_LEVEL_A_GAME: bool = true;

    fn cues(game: &Escape) -> Vec<Cue> {
        game.events().iter().filter_map(|&event| sounds::of_event(event, game)).collect()
    }

    fn record_cue() -> Option<Cue> {
        Some(SOUNDS.record)
    }

    fn own_actions(_: bool) -> &'static [(Action, &'static str)] {
        &[(Action::Run(Dir::Right), "run"), (Action::Hint, "hint")]
    }

    fn running_steps(game: &Escape, dir: Dir) -> Option<Vec<Dir>> {
        Some(game.run(dir))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use grid_play::draw::Look;
    use grid_play::{NoBots, Round, State};

    use super::*;

    #[test]
    fn each_won_level_leads_to_the_next_and_on_into_the_generated_ones() {
        let mut launch = grid_term::choose::<Program>("level2", 1).unwrap();
        for title in ["Level 2", "Level 3", "Level 4", "Level 5"] {
            assert_eq!(launch.title, title);
            let mut round = Round::<Program>::new(launch, NoBots).unwrap();
            for dir in round.game().hint(usize::MAX) {
                round.act(1, Action::Steer(dir), Duration::ZERO);
            }
            assert!(matches!(round.state(), State::Over { .. }));
            assert_eq!(round.scene(Look::default(), None).focus, round.game().maze().goals().next().unwrap());
            assert_eq!(round.take_cues().last().map(|cue| cue.sound.name), Some("win"));
            launch = round.launch().after::<Program>(round.game()).unwrap();
        }
    }
}
