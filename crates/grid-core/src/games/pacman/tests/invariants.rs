//! What holds in every tick of a thousand seeded games.

use super::*;
use crate::Grid;
use crate::bots::pacman::Best;
use crate::bots::{Bot, Random};
use crate::chase::Kind;
use crate::path::Distances;

/// No ghost in its right mind stays this long in one cell: the slowest takes 20 ticks to cross it.
const STUCK_TICKS: u32 = 60;

/// Walls, doors and markers thrown at random: dead ends, open rooms, several houses, walled-in ghosts.
fn odd_maze(rng: &mut Rng) -> Maze {
    loop {
        let (width, height) = (1 + rng.below(16) as i32, 1 + rng.below(12) as i32);
        let (walls, ghosts) = (rng.below(40), [0, 1, 2, 5, 40][rng.below(5) as usize]);
        let extras =
            [Tile::Door, Tile::Door, Tile::NoUp, Tile::Slow, Tile::Fruit, Tile::Pellet, Tile::Pellet];
        let mut tiles = Grid::from_fn(width, height, |_| match () {
            () if rng.chance(walls) => Tile::Wall,
            () if rng.chance(ghosts) => Tile::Ghost,
            () if rng.chance(25) => *rng.pick(&extras).unwrap(),
            () => Tile::Dot,
        });
        tiles[Pos::new(width / 2, height / 2)] = Tile::Player;
        let settings = rules("wrap", rng.chance(50));
        let Ok(rough) = Maze::new(tiles.clone(), settings.clone()) else { continue };
        let reach = Distances::to(rough.map(), rough.start());
        for cell in rough.find(Tile::Dot).chain(rough.find(Tile::Pellet)) {
            if reach.get(cell).is_none() {
                tiles[cell] = Tile::Floor;
            }
        }
        let maze = Maze::new(tiles, settings).unwrap();
        if !Pacman::check(&maze).has_errors() {
            return maze;
        }
    }
}

fn setups() -> impl Iterator<Item = Setup> {
    use grid_arcade_mazes::pacman::{ARCADE, TURNS};
    let built_in: Vec<Maze> = ARCADE.iter().chain(TURNS).map(|file| file.text.parse().unwrap()).collect();
    (0..1000).map(move |seed| {
        let mut rng = Rng::new(seed);
        let maze = match seed % 10 {
            0..3 => rng.pick(&built_in).unwrap().clone(),
            3 => crate::generate::pacman(seed),
            _ => odd_maze(&mut rng),
        };
        let mut settings = rules("pacman.difficulty", *rng.pick(&["easy", "arcade", "hard"]).unwrap());
        if rng.chance(50) {
            settings.set("pacman.ghosts", [(); 3].map(|()| rng.pick(Kind::ALL).unwrap().name())).unwrap();
        }
        if rng.chance(25) {
            settings.set("pacman.mode", "turns").unwrap();
        }
        let level = if rng.chance(50) { 1 } else { 1 + rng.below(22) };
        Setup::new(maze, seed).with_level(level).with_rules(settings)
    })
}

#[derive(Default, Debug)]
struct Tally {
    catches: u32,
    ghosts_eaten: u32,
    revivals: u32,
    levels: u32,
}

#[derive(Clone, Copy)]
struct Watched {
    cell: Pos,
    state: GhostState,
    ticks_in_cell: u32,
    cells_as_eyes: i32,
}

fn watch(game: &Pacman) -> Vec<Watched> {
    let start = |ghost: &Ghost| Watched {
        cell: ghost.cell(),
        state: ghost.state(),
        ticks_in_cell: 0,
        cells_as_eyes: 0,
    };
    game.ghosts().iter().map(start).collect()
}

fn check_ghost(game: &Pacman, index: usize, last: &mut Watched, player_was: Pos, was_playing: bool) {
    let (ghost, map) = (&game.ghosts()[index], game.maze().map());
    let (cell, player) = (ghost.cell(), game.player());
    let has_moved = cell != last.cell;
    assert!(if ghost.state() == GhostState::Hunting { map } else { &game.board.open }.is_open(cell));
    assert!(!has_moved || game.board.open.direction(last.cell, cell).is_some(), "no jumps");
    assert!(ghost.state() != GhostState::Eyes || !ghost.is_frightened());

    let has_met = cell == player || (cell == player_was && last.cell == player);
    if has_met && was_playing && last.state != GhostState::Eyes {
        let settles = |event: &Event| match *event {
            Event::GhostEaten { ghost, .. } => ghost == index,
            Event::Caught { .. } | Event::LevelCleared { .. } => true,
            _ => false,
        };
        assert!(game.events().iter().any(settles), "a meeting with no collision");
    }

    let is_eyes = ghost.state() == GhostState::Eyes;
    let may_stay = ghost.state() == GhostState::Waiting
        || game.board.open.exits(cell).is_empty()
        || (is_eyes && cell == game.board.home(index).cell)
        || (game.mode() == Mode::Turns && ghost.kind() == Kind::Greedy);
    last.ticks_in_cell = if has_moved || may_stay { 0 } else { last.ticks_in_cell + u32::from(was_playing) };
    last.cells_as_eyes = if is_eyes { last.cells_as_eyes + i32::from(has_moved) } else { 0 };
    assert!(last.ticks_in_cell < STUCK_TICKS, "a stuck ghost");
    assert!(last.cells_as_eyes <= map.width() * map.height(), "lost eyes");
    (last.cell, last.state) = (cell, ghost.state());
}

fn play(setup: &Setup, tally: &mut Tally) -> u64 {
    let (mut game, mut bot) = (Pacman::start(setup).unwrap(), Random::new(setup.seed()));
    let (mut watched, mut points) = (watch(&game), 0);
    while !game.is_over() && game.ticks() < 2500 {
        let (player_was, phase_was, lives) = (game.player(), game.phase(), game.lives());
        let key = bot.steer(&game);
        let mut is_reset = false;
        for event in game.tick(key) {
            points += u64::from(event.points());
            tally.catches += u32::from(matches!(event, Event::Caught { .. }));
            tally.ghosts_eaten += u32::from(matches!(event, Event::GhostEaten { .. }));
            tally.revivals += u32::from(matches!(event, Event::GhostRevived { .. }));
            tally.levels += u32::from(matches!(event, Event::LevelCleared { .. }));
            is_reset |= matches!(event, Event::Caught { .. } | Event::LevelStarted { .. });
        }
        assert_eq!(game.score(), points);
        assert!(game.maze().map().is_open(game.player()) && game.lives().abs_diff(lives) <= 1);
        if game.phase() == Phase::Ready || (is_reset && game.mode() == Mode::Turns) {
            watched = watch(&game);
            continue;
        }
        for (index, last) in watched.iter_mut().enumerate() {
            check_ghost(&game, index, last, player_was, phase_was == Phase::Playing);
        }
    }
    let left = game.maze().map().positions().filter(|&cell| game.dot_at(cell).is_some());
    assert_eq!(left.count(), game.dots_left() as usize);
    game.checksum()
}

/// Names the game that failed.
struct OnPanic<'a>(&'a Setup);

impl Drop for OnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the game of seed {}", self.0.seed());
        }
    }
}

#[test]
fn nobody_is_in_a_wall_or_stuck_or_slips_past_and_the_score_adds_up() {
    let mut tally = Tally::default();
    for setup in setups() {
        let _guard = OnPanic(&setup);
        play(&setup, &mut tally);
    }
    let Tally { catches, ghosts_eaten, revivals, levels } = tally;
    assert!(
        catches > 1000 && ghosts_eaten > 300 && revivals > 300 && levels > 50,
        "too little happened: {tally:?}"
    );
}

#[test]
fn the_best_bot_brings_a_game_on_any_maze_to_an_end() {
    for seed in 0..12 {
        let mode = if seed % 3 == 0 { "arcade" } else { "turns" };
        let settings = rules("pacman.mode", mode).with("pacman.levels", 1).unwrap();
        let setup = Setup::new(odd_maze(&mut Rng::new(seed)), seed).with_rules(settings);
        let (mut game, mut bot) = (Pacman::start(&setup).unwrap(), Best::new());
        while !game.is_over() {
            assert!(game.ticks() < 20_000, "seed {seed}");
            game.tick(bot.steer(&game));
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let play_all = || setups().take(20).map(|setup| play(&setup, &mut Tally::default())).collect::<Vec<_>>();
    let mut checksums = play_all();
    assert_eq!(checksums, play_all());
    checksums.sort_unstable();
    checksums.dedup();
    assert_eq!(checksums.len(), 20);
}

#[test]
fn a_clone_that_plays_on_leaves_the_original_alone() {
    for setup in setups().take(30) {
        let (mut plain, mut bot) = (Pacman::start(&setup).unwrap(), Random::new(1));
        let mut cloned_from = plain.clone();
        for tick in 0..600 {
            if tick % 50 == 0 {
                run(&mut cloned_from.clone(), Dir::ALL[tick / 50 % 4], 30);
            }
            let key = bot.steer(&plain);
            assert_eq!(plain.tick(key), cloned_from.tick(key));
        }
        assert_eq!(plain.checksum(), cloned_from.checksum());
    }
}
