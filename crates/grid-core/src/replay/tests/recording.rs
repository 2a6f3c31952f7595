use super::*;

#[test]
fn nothing_is_recorded_after_the_end() {
    let maze = crate::Maze::from_picture("#####\n#P..#\n#####").unwrap();
    let mut recorder = Recorder::<Snake>::start(&Setup::new(maze, 0)).unwrap();
    assert_eq!(recorder.tick(Dir::Up).len(), 1);
    assert_eq!(recorder.tick(Dir::Down), []);
    let replay = recorder.replay();
    assert_eq!((replay.moves()[0].to_string(), replay.outcome()), ("U".to_owned(), Outcome::Lost));
}

#[test]
fn rewinding_returns_to_the_state_that_was_and_forgets_the_rest() {
    let mut recorder = Recorder::start(&endless_setup(12)).unwrap();
    let mut history = vec![Snake::checksum(recorder.game())];
    for (forward, back) in
        [(20_000, 1), (0, 0), (5, 700), (300, 44), (9000, 20_000), (3, u64::MAX), (600, 88)]
    {
        history.extend(wander(&mut recorder, forward));
        recorder.rewind(back);
        history.truncate((history.len() as u64).saturating_sub(back).max(1) as usize);
        assert_eq!(Some(&recorder.game().checksum()), history.last());
        assert_eq!(recorder.replay().verify::<Snake>().unwrap().ticks() + 1, history.len() as u64);
    }
}

#[test]
fn snapshots_stay_few_and_fewer_on_a_large_board() {
    for (side, most) in [(12, 64), (600, 5)] {
        let mut recorder = Recorder::start(&endless_setup(side)).unwrap();
        wander(&mut recorder, 30_000);
        assert!((most / 2..=most).contains(&recorder.snapshots.len()), "{}", recorder.snapshots.len());
    }
}

#[test]
fn at_the_limit_the_game_goes_on_and_the_replay_stays_true() {
    let mut recorder = Recorder::start(&endless_setup(12)).unwrap();
    recorder.limit = 600;
    let history = wander(&mut recorder, 1000);
    assert!(recorder.is_full() && recorder.game().ticks() == 1000);
    assert_eq!(recorder.replay().verify::<Snake>().unwrap().checksum(), history[599]);
    recorder.rewind(1);
    assert_eq!(recorder.game().checksum(), history[599]);
    recorder.rewind(1);
    assert!(!recorder.is_full());
    assert_eq!(recorder.replay().verify::<Snake>().unwrap().checksum(), history[598]);
}

#[test]
fn playback_steps_and_seeks_both_ways() {
    let mut recorder = Recorder::start(&endless_setup(12)).unwrap();
    let mut history = vec![Snake::checksum(recorder.game())];
    history.extend(wander(&mut recorder, 10_000));
    let mut playback = Playback::<Snake>::new(&recorder.replay()).unwrap();
    for tick in [1, 0, 5000, 128, 127, 9999, 256, 257, 9000] {
        playback.seek(tick);
        assert_eq!((playback.position(), playback.game().checksum()), (tick, history[tick as usize]));
        assert!(playback.step().is_some());
        assert_eq!(playback.game().checksum(), history[tick as usize + 1]);
    }
    playback.seek(u64::MAX);
    assert_eq!((playback.position(), playback.step()), (10_000, None));
}

#[test]
fn verifying_names_the_first_checksum_that_drifts() {
    let mut replay = recorded(1000);
    replay.moves[0].truncate(300);
    replay.moves[0].push(None.into(), 700);
    assert_eq!(replay.verify::<Snake>().unwrap_err(), ReplayError::Drift { agreed: 256, tick: 512 });

    let mut replay = recorded(1000);
    replay.moves[0].push(None.into(), 1);
    assert_eq!(replay.verify::<Snake>().unwrap_err(), ReplayError::Drift { agreed: 768, tick: 1001 });
}

#[test]
fn verifying_names_a_false_claim_and_a_wrong_game() {
    let error = |change: fn(&mut Replay)| {
        let mut replay = recorded(0);
        change(&mut replay);
        Recorder::<Snake>::resume(&replay).unwrap_err().to_string()
    };
    assert_eq!(error(|it| it.claim.score = 99), "the replay claims score 99, but its moves give score 0");
    assert!(error(|it| it.claim.outcome = Outcome::Won).contains("outcome won"));
    assert!(error(|it| it.claim.level = 2).contains("level 2"));
    assert_eq!(error(|it| it.game = "maze".into()), "it is a replay of maze, not of snake");
}

/// A game from outside that takes every key that it is given.
#[derive(Debug, Clone)]
struct Presses(Snake, u64);

impl Game for Presses {
    type Event = ();
    const NAME: &'static str = "presses";

    fn start(setup: &Setup) -> Result<Self, crate::Problems> {
        Ok(Self(Snake::start(setup)?, 0))
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[()] {
        let input = input.into();
        self.1 += (0..2).filter_map(|player| input.get(player)).count() as u64;
        self.0.tick(None);
        &[]
    }

    fn events(&self) -> &[()] {
        &[]
    }

    fn maze(&self) -> &crate::Maze {
        self.0.maze()
    }

    fn player(&self) -> crate::Pos {
        self.0.player()
    }

    fn score(&self) -> u64 {
        self.1
    }

    fn ticks(&self) -> u64 {
        self.0.ticks()
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn checksum(&self) -> u64 {
        self.1
    }
}

#[test]
fn the_key_of_a_player_that_the_setup_lacks_is_not_played() {
    for players in [1, 2] {
        let mut recorder = Recorder::<Presses>::start(&endless_setup(12).with_players(players)).unwrap();
        (0..5).for_each(|_| _ = recorder.tick(Input::from(Dir::Up).with(1, Some(Dir::Left))));
        assert_eq!(recorder.game().score(), 5 * players as u64);
        assert!(recorder.replay().verify::<Presses>().is_ok());
        recorder.rewind(1);
        assert_eq!(recorder.game().score(), 4 * players as u64);
    }
}

#[test]
fn a_course_that_no_file_could_hold_is_refused_at_the_start() {
    let mazes = [
        (generate::empty_board(1000, 1000, false), 220, "208 MiB"),
        (generate::empty_board(5, 5, false), 100_001, "100000 mazes"),
    ];
    for (maze, count, limit) in mazes {
        let refusal = Recorder::<Snake>::start(&Setup::new(vec![maze.unwrap(); count], 0)).unwrap_err();
        assert!(
            refusal.iter().any(|problem| problem.help().is_some_and(|help| help.contains(limit))),
            "{refusal}"
        );
    }
}
