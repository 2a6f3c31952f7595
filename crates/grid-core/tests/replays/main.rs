//! Replays of all three games, through their files.
#![cfg(all(feature = "games", feature = "imports"))]

mod fingerprints;
mod golden;

use grid_arcade_mazes::{BuiltIn, maze, pacman, snake};
use grid_core::bots::{self, Bot, Random};
use grid_core::games::maze::Escape;
use grid_core::games::pacman::Pacman;
use grid_core::games::snake::Snake;
use grid_core::games::{Course, Input, Setup};
use grid_core::replay::{Playback, Recorder, Replay};
use grid_core::{Dir, Game, Maze, Rng, Settings};

fn course(boards: &[BuiltIn]) -> Course {
    boards.iter().map(|board| board.text.parse().unwrap()).collect::<Vec<Maze>>().into()
}

fn through_its_file(replay: &Replay) -> Replay {
    let read = Replay::read(replay.to_string().as_bytes()).unwrap();
    assert_eq!(&read, replay);
    read
}

/// How a game stands and how it would go on, which brings out what a checksum leaves out.
fn state(game: &impl Game) -> String {
    let (mut later, mut bot) = (game.clone(), Random::new(0));
    (0..300).for_each(|_| _ = later.tick(bot.steer(&later)));
    let shown = [game, &later].map(|game| (game.ticks(), game.player(), game.events(), game.checksum()));
    format!("{shown:?}")
}

/// The keys of `bot`, some of them random instead, and the game that they make with no recorder.
fn played<G: Game>(setup: &Setup, mut bot: impl Bot<G>, rng: &mut Rng) -> (Vec<Input>, G) {
    let (mut inputs, mut game) = (Vec::new(), G::start(setup).unwrap());
    let (ticks, slips) = (rng.below(2500) as usize, rng.below(4));
    while !game.is_over() && inputs.len() < ticks {
        let [slip, second] = [5, 40].map(|bound| Dir::ALL.get(rng.below(bound) as usize).copied());
        let key = if rng.chance(slips) { slip } else { bot.steer(&game) };
        let input = Input::from(key).with(1, second);
        inputs.push(input);
        game.tick(input);
    }
    (inputs, game)
}

fn assert_replays_are_exact<G: Game, B: Bot<G>>(setups: &[Setup], bot: impl Fn(u64) -> B) {
    for (seed, setup) in (0..18).zip(setups.iter().cycle()) {
        let mut rng = Rng::new(seed);
        let setup = setup.clone().with_seed(u64::MAX - seed).with_level(1 + rng.below(3));
        let (inputs, game) = played(&setup, bot(seed), &mut rng);
        let (before, after) = inputs.split_at(rng.below(inputs.len() as u32 + 1) as usize);
        let play = |recorder: &mut Recorder<G>, inputs: &[Input]| {
            inputs.iter().for_each(|&input| _ = recorder.tick(input));
        };

        let mut recorder = Recorder::start(&setup).unwrap();
        play(&mut recorder, before);
        let (saved, midway) = (through_its_file(&recorder.replay()), state(recorder.game()));
        let mut resumed = Recorder::resume(&saved).unwrap();
        play(&mut resumed, after);
        assert_eq!(state(resumed.game()), state(&game), "resuming, seed {seed}");

        let replay = through_its_file(&resumed.replay());
        assert_eq!(state(&replay.verify::<G>().unwrap()), state(&game), "verifying, seed {seed}");
        assert_eq!(
            (replay.outcome(), replay.score(), replay.level()),
            (game.outcome(), game.score(), game.level())
        );

        let mut playback = Playback::<G>::new(&replay).unwrap();
        playback.seek(replay.ticks());
        playback.seek(saved.ticks());
        assert_eq!(state(playback.game()), midway, "seeking, seed {seed}");
        resumed.rewind(after.len() as u64);
        assert_eq!((state(resumed.game()), resumed.replay()), (midway, saved), "rewinding, seed {seed}");
    }
}

#[test]
fn pacman_replays_resumes_seeks_and_rewinds_exactly() {
    let courses = [course(pacman::ARCADE), course(pacman::TURNS), Course::Generated(9)];
    assert_replays_are_exact::<Pacman, _>(&courses.map(|course| Setup::new(course, 0)), Random::new);
}

#[test]
fn snake_replays_resumes_seeks_and_rewinds_exactly() {
    let short = Settings::new().with("snake.goal", 6).unwrap();
    let setups = [
        Setup::new(course(snake::CAMPAIGN), 0),
        Setup::new(course(snake::DEFAULT), 0).with_players(2),
        Setup::new(Course::Generated(9), 0).with_rules(short),
    ];
    assert_replays_are_exact::<Snake, _>(&setups, |_| bots::snake::Best::new(0));
}

#[test]
fn maze_replays_resumes_seeks_and_rewinds_exactly() {
    let courses = [course(maze::LEVELS), course(maze::HUNTED), Course::Generated(9)];
    assert_replays_are_exact::<Escape, _>(&courses.map(|course| Setup::new(course, 0)), Random::new);
}

/// The bytes in the replay of ten minutes of play.
fn size_of_ten_minutes<G: Game>(setup: &Setup, mut bot: impl Bot<G>) -> usize {
    let mut recorder = Recorder::<G>::start(setup).unwrap();
    let mut played = std::time::Duration::ZERO;
    while played.as_secs() < 600 {
        assert!(!recorder.game().is_over(), "over after {played:?}");
        played += recorder.game().tick_length().unwrap();
        recorder.tick(bot.steer(recorder.game()));
    }
    recorder.replay().to_string().len()
}

/// A restless player, who presses a random key in about one tick of so many.
struct Fidget(Rng, u32);

impl<G> Bot<G> for Fidget {
    fn steer(&mut self, _: &G) -> Option<Dir> {
        Dir::ALL.get(self.0.below(4 * self.1) as usize).copied()
    }
}

#[test]
fn ten_minutes_take_less_than_30_kb() {
    let lives = Settings::new().with("pacman.lives", 99).unwrap();
    let arcade = Setup::new(course(pacman::ARCADE), 0).with_rules(lives);
    let fast = Settings::new().with("snake.speed", 9).unwrap().with("snake.speed_up", 50).unwrap();
    let walled = Setup::new(course(&snake::CLASSIC[..1]), 0).with_rules(fast);
    let sizes = [
        size_of_ten_minutes::<Pacman>(&arcade, Random::new(0)),
        size_of_ten_minutes::<Pacman>(&arcade, Fidget(Rng::new(0), 10)),
        size_of_ten_minutes::<Snake>(&walled, bots::snake::Best::new(0)),
    ];
    assert!(sizes.iter().all(|&size| size < 30_000), "{sizes:?}");
}
