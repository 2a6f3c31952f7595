//! Pac-Man's own actions, and what is heard of it.

use grid_core::Game;
use grid_core::bots::{self, Bot, Strength};
use grid_core::games::pacman::Pacman;
use grid_play::{Cue, Cutscene, Playable};

use crate::sounds;
use crate::view::PacmanView;
use crate::{PacmanGame, cutscenes};

impl Playable for PacmanGame {
    type Game = Pacman;
    type View = PacmanView;

    fn intermission(game: &Pacman) -> Option<Cutscene> {
        cutscenes::before(game.level())
    }

    fn special_rules(game: &Pacman) -> Vec<String> {
        crate::modes::special_rules(game)
    }

    fn points(game: &Pacman, player: usize) -> u64 {
        game.score_of(player)
    }

    fn bot(_: &str, player: usize) -> Box<dyn Bot<Pacman>> {
        Box::new(bots::pacman::Rival::new(player, Strength::Hard))
    }

    fn rival(strength: Strength) -> Box<dyn Bot<Pacman>> {
        Box::new(bots::pacman::Rival::new(1, strength))
    }

    fn cues(game: &Pacman) -> Vec<Cue> {
        sounds::of_tick(game)
    }

    fn background(game: &Pacman) -> Option<Cue> {
        sounds::background(game)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use grid_core::{Dir, Maze, Pos};
    use grid_play::draw::Look;
    use grid_play::{Action, NoBots, PlayRequest, Round, State};

    use super::*;

    fn round_on(maze: Maze, level: u32) -> Round<PacmanGame> {
        let request = PlayRequest { level: Some(level), ..PlayRequest::of_maze(&crate::SPEC, "", maze, 1) };
        Round::new(request.resolve().unwrap(), NoBots).unwrap()
    }

    #[test]
    fn time_plays_a_level_and_a_pause_stops_it() {
        let maze: Maze = "######\n#P...#\n######".parse().unwrap();
        let mut round = round_on(maze, 1);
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
            let mut round = round_on(maze, 2);
            let step =
                |round: &mut Round<PacmanGame>| round.advance(round.next_wake(Duration::ZERO).unwrap());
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
