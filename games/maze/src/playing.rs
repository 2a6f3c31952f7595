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

    fn is_perfect(game: &Escape) -> bool {
        game.stars().is_some() && Some(game.steps()) <= game.par()
    }

    fn special_rules(game: &Escape) -> Vec<String> {
        Vec::from_iter(game.has_fog().then(|| "Fog hides what you have not yet seen.".to_owned()))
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

    use grid_core::replay::Recorder;
    use grid_core::{Maze, Rng};
    use grid_play::draw::Look;
    use grid_play::{Action, NoBots, PlayRequest, Round, SavedGame, State};

    use super::*;

    fn round_on(maze: &Maze) -> Round<MazeGame> {
        let request = PlayRequest::of_maze(&crate::SPEC, "Test", maze.clone(), 3);
        Round::new(request.resolve().unwrap(), NoBots).unwrap()
    }

    /// Does `action`, and lets any run come to its end.
    fn play(round: &mut Round<MazeGame>, action: Action, now: &mut Duration) {
        round.act(0, action, *now);
        while let State::Running { next_tick: Some(due), .. } = round.state() {
            *now = due;
            round.advance(due);
        }
    }

    fn continued(round: &Round<MazeGame>) -> Round<MazeGame> {
        let (replay, saved) = (round.replay(), SavedGame::of(round, false));
        let recorder = Recorder::resume(&replay).unwrap();
        Round::resume(round.launch().clone(), &replay, recorder, NoBots).with_runs(saved.runs)
    }

    #[test]
    fn any_mix_of_moves_and_undos_ends_as_the_moves_that_stand_would() {
        let campaign =
            grid_core::format::Pack::read(grid_arcade_mazes::maze::CAMPAIGN.text.as_bytes()).unwrap();
        let (mut rng, mut now, mut catches) = (Rng::new(24), Duration::ZERO, 0);
        for level in campaign.levels() {
            let maze = level.document().unwrap().maze();
            // Each action, and whether it made a step.
            let (mut round, mut standing) = (round_on(maze), Vec::<(Action, bool)>::new());
            for _ in 0..150 {
                let (dir, steps) = (Dir::ALL[rng.below(4) as usize], round.game().steps());
                match rng.below(20) {
                    _ if round.game().outcome() == grid_core::games::Outcome::Won => break,
                    0 => round = continued(&round),
                    kind if kind < 5 || round.game().is_over() => {
                        catches += usize::from(round.game().is_over());
                        play(&mut round, Action::Undo, &mut now);
                        standing.truncate(standing.iter().rposition(|it| it.1).unwrap_or(standing.len()));
                    }
                    kind => {
                        let action = if kind < 10 { Action::Run(dir) } else { Action::Steer(dir) };
                        play(&mut round, action, &mut now);
                        standing.push((action, round.game().steps() > steps));
                    }
                }
            }
            let mut direct = round_on(maze);
            standing.iter().for_each(|&(action, _)| play(&mut direct, action, &mut now));
            assert_eq!(round.game().checksum(), direct.game().checksum(), "{}", level.title());
            assert_eq!(
                round.replay().with_played_ms(0),
                direct.replay().with_played_ms(0),
                "{}",
                level.title()
            );
        }
        assert!(catches > 0, "no catch was taken back");
    }

    #[test]
    fn undo_keeps_the_mark_of_a_hint_and_the_clock_runs_on() {
        let mut round = round_on(&Maze::from_picture("P   E").unwrap());
        for (action, second) in
            [(Action::Steer(Dir::Right), 0), (Action::Hint, 1), (Action::Undo, 2), (Action::Undo, 3)]
        {
            round.act(0, action, Duration::from_secs(second));
        }
        assert_eq!((round.game().ticks(), round.is_helped(), round.played().as_secs()), (0, true, 3));
    }

    #[test]
    fn the_daily_is_a_puzzle_from_march_2027() {
        let daily = |date| (crate::SPEC.daily)(date).unwrap();
        assert_eq!(daily(20_270_228).tiles(), Escape::generate(20_270_228, 4).tiles());
        assert!(daily(20_270_301).is_puzzle());
    }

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
