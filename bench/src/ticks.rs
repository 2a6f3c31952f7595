//! What a tick costs.

use anyhow::{Result, ensure};
use grid_arcade_mazes::{self as mazes, BuiltIn};
use grid_core::bots::{self, Bot, Random};
use grid_core::games::pacman::{Ghost, GhostState, Pacman, Phase};
use grid_core::games::{maze::Escape, snake::Snake};
use grid_core::{Dir, Game, Maze, Settings, generate};

use crate::table::{Table, Target, rounded};
use crate::timing::{best_of, timed};

/// Whole games of the first arcade maze with the random bot, their set-up included.
pub fn pacman(table: &mut Table) -> Result<()> {
    let maze: Maze = mazes::pacman::ARCADE[0].text.parse()?;
    let play = || -> Result<(u64, u64)> {
        (0..500).try_fold((0, 0), |(ticks, score), seed| {
            let (mut game, mut bot) = (Pacman::new(&maze, seed)?, Random::new(seed));
            while !game.is_over() {
                game.tick(bot.steer(&game));
            }
            Ok((ticks + game.ticks(), score + game.score()))
        })
    };
    let (ticks, score) = play()?;
    ensure!(score > 0, "the random bot ate nothing");
    let [seconds] = best_of(|| {
        let (totals, seconds) = timed(play);
        ensure!(totals? == (ticks, score), "the same seeds gave other games");
        Ok([seconds])
    })?;
    let rate = ticks as f64 / seconds / 1e6;
    table.judge("Arcade Pac-Man with the random bot", rate, "million ticks a second", Target::AtLeast(6.0));
    Ok(())
}

pub fn snake(table: &mut Table) -> Result<()> {
    let [short, long] = best_of(|| Ok([snake_tick(10)?, snake_tick(100_000)?]))?;
    let what = format!(
        "Snake tick at length 100,000 ({} ns) and 10 ({} ns)",
        rounded(long * 1e9),
        rounded(short * 1e9)
    );
    table.judge(what, long / short, "times", Target::AtMost(2.0));
    Ok(())
}

/// The seconds of a tick. The snake may cross itself, so that at any length it can go straight for its food.
fn snake_tick(length: u32) -> Result<f64> {
    const SIDE: i32 = 400;
    const GAMES: u32 = 20;
    const TICKS: u32 = 4000;
    let rules = Settings::new().with("snake.length", length)?.with("snake.self_collision", false)?;
    let board =
        generate::empty_board(SIDE, SIDE, false)?.with_settings(&rules.with("snake.heading", "right")?);
    let mut seconds = 0.0;
    for seed in 0..GAMES {
        let mut game = Snake::new(&board, seed.into())?;
        // It unrolls row by row, and so covers as many cells as it is long.
        while game.snake().length() < length as usize {
            game.tick(if game.ticks() % SIDE as u64 == SIDE as u64 - 1 { Dir::Down } else { Dir::Right });
            ensure!(!game.is_over(), "the snake died while it unrolled");
        }
        let eaten = game.eaten();
        let hunt = || {
            for _ in 0..TICKS {
                let is_in_line = game.food().is_some_and(|food| food.x == game.player().x);
                game.tick(if is_in_line { Dir::Down } else { Dir::Right });
            }
        };
        seconds += timed(hunt).1;
        ensure!(!game.is_over() && game.eaten() > eaten, "the snake died or ate nothing");
    }
    Ok(seconds / f64::from(GAMES * TICKS))
}

pub fn allocations(table: &mut Table) -> Result<()> {
    let pacman = [mazes::pacman::ARCADE, mazes::pacman::TURNS].concat();
    count_allocations(table, &pacman, Random::new, |before: &Pacman, after| {
        let is_eaten = |ghost: &Ghost| ghost.state() == GhostState::Eyes;
        (before.phase(), before.level(), before.lives()) == (Phase::Playing, after.level(), after.lives())
            && !after.ghosts().iter().any(is_eaten)
    })?;
    count_allocations(
        table,
        mazes::snake::DEFAULT,
        |_| bots::snake::Cycle::new(0),
        |before: &Snake, after| before.snake().length() == after.snake().length(),
    )?;
    let escapes = [mazes::maze::LEVELS, mazes::maze::HUNTED].concat();
    count_allocations(table, &escapes, Random::new, |_: &Escape, _| true)
}

/// `is_ordinary` is given the game before and after a tick. A new life or level, an eaten ghost and a growing snake
/// are not ordinary. Nor are a game's first few ticks, in which it makes its buffers.
fn count_allocations<G: Game, B: Bot<G>>(
    table: &mut Table,
    built_ins: &[BuiltIn],
    new_bot: impl Fn(u64) -> B,
    is_ordinary: impl Fn(&G, &G) -> bool,
) -> Result<()> {
    const WARM_UP: u32 = 20;
    let fog = Settings::new().with("maze.fog", true)?;
    let (mut ticks, mut allocations) = (0, 0);
    for (built_in, seed) in built_ins.iter().flat_map(|built_in| (0..10).map(move |seed| (built_in, seed))) {
        let mut game = G::new(&built_in.text.parse::<Maze>()?.with_settings(&fog), seed)?;
        let (mut bot, mut ordinary) = (new_bot(seed), 0);
        while !game.is_over() && game.ticks() < 5000 {
            let (key, before) = (bot.steer(&game), game.clone());
            let counted = allocation_counter::measure(|| _ = game.tick(key));
            if is_ordinary(&before, &game) {
                ordinary += 1;
                allocations += if ordinary > WARM_UP { counted.count_total } else { 0 };
            }
        }
        ticks += ordinary.saturating_sub(WARM_UP);
    }
    ensure!(ticks > 0, "no tick of {} was ordinary", G::NAME);
    let what = format!("Allocations in {ticks} ordinary ticks of {}", G::NAME);
    table.judge(what, allocations as f64, "in all", Target::AtMost(0.0));
    Ok(())
}
