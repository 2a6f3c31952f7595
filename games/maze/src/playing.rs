//! Maze's own actions, and what is heard of it.

use grid_core::bots::{self, Bot};
use grid_core::games::maze::Escape;
use grid_core::{Dir, Game};
use grid_play::{Cue, Playable};

use crate::MazeGame;
use crate::sounds;
use crate::view::MazeView;

impl Playable for MazeGame {
    type Game = Escape;
    type View = MazeView;

    fn bot(_: &str, _: usize) -> Box<dyn Bot<Escape>> {
        Box::new(bots::maze::Best::new())
    }

    fn steps(game: &Escape) -> u64 {
        game.steps()
    }

    fn stars(game: &Escape) -> Option<u8> {
        game.stars()
    }

    fn cues(game: &Escape) -> Vec<Cue> {
        game.events().iter().filter_map(|&event| sounds::of_event(event, game)).collect()
    }

    fn running_steps(game: &Escape, dir: Dir) -> Option<Vec<Dir>> {
        Some(game.run(dir))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use grid_play::draw::Look;
    use grid_play::{Action, NoBots, PlayRequest, Round, State};

    use super::*;

    #[test]
    fn each_won_level_leads_to_the_next_and_on_into_the_generated_ones() {
        let mut launch =
            PlayRequest { level: Some(2), ..PlayRequest::new(&crate::SPEC, 1) }.resolve().unwrap();
        for title in ["Level 2", "Level 3", "Level 4", "Level 5"] {
            assert_eq!(launch.title, title);
            let mut round = Round::<MazeGame>::new(launch, NoBots).unwrap();
            for dir in round.game().hint(usize::MAX) {
                round.act(1, Action::Steer(dir), Duration::ZERO);
            }
            assert!(matches!(round.state(), State::Over { .. }));
            assert_eq!(round.scene(Look::default(), None).focus, round.game().maze().goals().next().unwrap());
            assert_eq!(round.take_cues().last().map(|cue| cue.sound.name), Some("win"));
            launch = round.launch().after::<MazeGame>(round.game()).unwrap();
        }
    }
}
