//! Pac-Man's own actions, and what is heard of it.

use grid_core::Game;
use grid_core::games::pacman::Pacman;
use grid_play::{Action, Cue, Cutscene, Playable};

use crate::sounds::{self, SOUNDS};
use crate::view::PacmanView;
use crate::{Program, cutscenes};

impl Playable for Program {
    type Game = Pacman;
    type View = PacmanView;

    const INTRO: Option<Cutscene> = Some(cutscenes::ROLL_CALL);

    fn intermission(game: &Pacman) -> Option<Cutscene> {
        cutscenes::before(game.level())
    }

    fn points(game: &Pacman, player: usize) -> u64 {
        game.score_of(player)
    }

    fn cues(game: &Pacman) -> Vec<Cue> {
        sounds::of_tick(game)
    }

    fn background(game: &Pacman) -> Option<Cue> {
        sounds::background(game)
    }

    fn record_cue() -> Option<Cue> {
        Some(SOUNDS.record)
    }

    fn own_actions(is_practice: bool) -> &'static [(Action, &'static str)] {
        if is_practice { &[(Action::Overlay, "targets")] } else { &[] }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use grid_core::games::Setup;
    use grid_core::{Dir, Maze, Pos};
    use grid_play::draw::Look;
    use grid_play::{Launch, NoBots, Round, State};

    use super::*;

    #[test]
    fn time_plays_a_level_and_a_pause_stops_it() {
        let maze: Maze = "######\n#P...#\n######".parse().unwrap();
        let mut round = Round::<Program>::new(Launch::new("", Setup::new(maze, 1)), NoBots).unwrap();
        round.act(0, Action::Steer(Dir::Right), Duration::ZERO);
        round.act(0, Action::Pause, Duration::ZERO);
        assert_eq!(round.next_wake(Duration::ZERO), None);
        round.act(0, Action::Pause, Duration::from_secs(60));
        while round.game().dots_left() > 0 {
            round.advance(round.next_wake(Duration::ZERO).unwrap());
        }
        assert_eq!((round.game().score(), round.scene(Look::default(), None).focus), (30, Pos::new(4, 1)));
        assert!(round.played() < Duration::from_secs(10), "the pause is not time played");
        let heard: Vec<_> = round.take_cues().iter().map(|cue| cue.sound.name).collect();
        assert_eq!((&heard[..2], heard.last()), (&["opening", "chomp_open"][..], Some(&"win")));
    }

    #[test]
    fn an_intermission_takes_no_ticks_and_ends_by_itself_or_at_any_action() {
        for is_skipped in [false, true] {
            let maze: Maze = "####\n#P.#\n####".parse().unwrap();
            let mut round =
                Round::<Program>::new(Launch::new("", Setup::new(maze, 1).with_level(2)), NoBots).unwrap();
            let step = |round: &mut Round<Program>| round.advance(round.next_wake(Duration::ZERO).unwrap());
            round.act(0, Action::Steer(Dir::Right), Duration::ZERO);
            while round.game().level() == 2 {
                step(&mut round);
            }
            let (ticks, played, mut frames) = (round.game().ticks(), round.played(), 0);
            while let State::Cutscene { shown, .. } = round.state() {
                assert_eq!(round.scene(Look::default(), None).labels[0].text, "THE BAIT");
                if is_skipped {
                    round.act(0, Action::Pause, shown)
                } else {
                    step(&mut round)
                }
                frames += 1;
            }
            assert!(if is_skipped { frames == 1 } else { frames > 100 }, "{frames} frames");
            assert!(matches!(round.state(), State::Running { .. }));
            assert_eq!((round.game().ticks(), round.played()), (ticks, played));
        }
    }
}
