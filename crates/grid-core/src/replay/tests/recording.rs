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
    replay.moves[0].push(None, 700);
    assert_eq!(replay.verify::<Snake>().unwrap_err(), ReplayError::Drift { agreed: 256, tick: 512 });

    let mut replay = recorded(1000);
    replay.moves[0].push(None, 1);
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
