use super::forage::{Mood, prospect_after};
use super::room::Prospect;
use super::view::Situation;
use super::{Best, Cycle};
use crate::bots::Bot;
use crate::games::snake::{Event, Snake};
use crate::games::{Input, Outcome, Setup};
use crate::generate::empty_board;
use crate::path::Distances;
use crate::{Dir, Game, Map, Maze, Pos, Rng, Settings};

/// Far more than any game here needs, so that a bot that circles fails its test and does not hang it.
const MOST_TICKS: u64 = 500_000;

const HEADINGS: [&str; 4] = ["up", "left", "down", "right"];

fn rules(length: u32, tail_is_solid: bool) -> Settings {
    Settings::new().with("snake.length", length).unwrap().with("snake.tail_is_solid", tail_is_solid).unwrap()
}

fn walled(width: i32, height: i32) -> Maze {
    empty_board(width, height, true).unwrap()
}

fn picture(rows: &[&str]) -> Maze {
    Maze::from_picture(&rows.join("\n")).unwrap()
}

/// A walled board on which each cell is an obstacle with a chance of `percent`.
fn littered(width: i32, height: i32, percent: u32, rng: &mut Rng) -> Maze {
    let board = walled(width, height);
    let mut text = String::new();
    for y in 0..board.height() {
        let is_free = |x| board.map().is_open(Pos::new(x, y)) && !rng.chance(percent);
        text.extend((0..board.width()).map(is_free).map(|is_free| if is_free { '.' } else { '#' }));
        text.push('\n');
    }
    Maze::from_picture(&text).unwrap()
}

fn start(maze: &Maze, rules: &Settings, seed: u64) -> Snake {
    Snake::new(&maze.with_settings(rules), seed).unwrap()
}

fn play(mut game: Snake, bot: &mut impl Bot<Snake>) -> Snake {
    while !game.is_over() {
        assert!(game.ticks() < MOST_TICKS, "the game does not end");
        game.tick(bot.steer(&game));
    }
    game
}

#[track_caller]
fn assert_both_win(game: &Snake, case: &str) {
    assert_eq!(play(game.clone(), &mut Best::new(0)).outcome(), Outcome::Won, "best, {case}");
    assert_eq!(play(game.clone(), &mut Cycle::new(0)).outcome(), Outcome::Won, "cycle, {case}");
}

#[test]
fn both_fill_every_small_empty_board_that_has_an_even_side() {
    for (width, height) in (2..=9).flat_map(|width| (2..=9).map(move |height| (width, height))) {
        for seed in (0..3).filter(|_| width * height % 2 == 0) {
            let game = start(&walled(width, height), &rules(1, true), seed);
            assert_both_win(&game, &format!("{width} x {height}, seed {seed}"));
        }
    }
}

#[test]
fn best_matches_the_published_steps_on_ten_by_ten() {
    // Nomarcus/SnakeAI publishes about 980. A broken search would still win, by falling back on a tour.
    let ticks = |seed| play(start(&walled(10, 10), &rules(1, true), seed), &mut Best::new(0)).ticks();
    assert!((0..40).map(ticks).sum::<u64>() <= 40 * 980);
}

#[test]
fn cycle_visits_every_cell_once_a_lap() {
    let (mut game, mut bot, mut heads) =
        (start(&walled(8, 5), &rules(1, true), 0), Cycle::new(0), Vec::new());
    while !game.is_over() {
        heads.push(game.player());
        game.tick(bot.steer(&game));
    }
    assert_eq!(heads[..40].iter().collect::<std::collections::BTreeSet<_>>().len(), 40);
    assert_eq!(heads[40..], heads[..heads.len() - 40]);
}

#[test]
fn both_win_from_every_cell_and_heading() {
    let board = walled(6, 5);
    for cell in board.map().positions().filter(|&cell| board.map().is_open(cell)) {
        let mut tiles = board.tiles().clone();
        tiles[cell] = crate::Tile::Player;
        for (heading, length) in HEADINGS.into_iter().flat_map(|heading| [(heading, 1), (heading, 4)]) {
            let rules = rules(length, true).with("snake.heading", heading).unwrap();
            let game = Snake::new(&Maze::new(tiles.clone(), rules).unwrap(), 1).unwrap();
            assert_both_win(&game, &format!("from {cell} going {heading}, length {length}"));
        }
    }
}

#[test]
fn both_win_with_fast_growth_and_bonuses() {
    for seed in 0..24 {
        let rules = rules(3, seed % 2 == 0).with("snake.growth", 2 + seed as u32 % 5).unwrap();
        let rules = rules.with("snake.bonus_every", 2).unwrap();
        assert_both_win(&start(&walled(8, 7), &rules, seed), &format!("seed {seed}"));
    }
}

#[test]
fn both_fill_wrapping_boards_even_when_both_sides_are_odd() {
    for (width, height) in [(6, 6), (7, 4), (5, 5), (7, 5), (9, 1)] {
        for seed in 0..6 {
            let game = start(&empty_board(width, height, false).unwrap(), &rules(3, seed % 2 == 0), seed);
            assert_both_win(&game, &format!("{width} x {height}, seed {seed}"));
        }
    }
}

#[test]
fn best_fills_an_odd_by_odd_board_if_it_may_follow_its_tail() {
    for seed in 0..20 {
        let game = play(start(&walled(7, 5), &rules(1, false), seed), &mut Best::new(0));
        assert_eq!(game.outcome(), Outcome::Won, "seed {seed}");
        let game = play(start(&walled(7, 5), &rules(1, true), seed), &mut Best::new(0));
        assert!(game.snake().length() >= 34, "seed {seed}");
    }
}

/// Tries every way to extend `path` to a tour of so many `cells`.
fn completes_to_a_tour(map: &Map, path: &mut Vec<Pos>, cells: usize) -> bool {
    map.neighbours(path[path.len() - 1]).any(|(_, next)| {
        if path.contains(&next) {
            return next == path[0] && path.len() == cells;
        }
        path.push(next);
        let is_complete = completes_to_a_tour(map, path, cells);
        path.pop();
        is_complete
    })
}

#[test]
fn both_win_on_small_littered_boards_wherever_brute_force_finds_a_tour() {
    let mut rng = Rng::new(1);
    let mut boards_with_a_tour = 0;
    for seed in 0..600 {
        let maze = littered(6, 4, 10, &mut rng);
        let game = start(&maze, &rules(1, true), seed);
        let cells = Distances::to(maze.map(), [game.player()]).reached().len();
        if cells.is_multiple_of(2)
            && cells < 24
            && completes_to_a_tour(maze.map(), &mut vec![game.player()], cells)
        {
            boards_with_a_tour += 1;
            assert_both_win(&game, &format!("seed {seed}"));
        }
    }
    assert!(boards_with_a_tour >= 20, "only {boards_with_a_tour} boards were tried");
}

#[test]
fn both_win_among_obstacles_that_fit_the_blocks() {
    let maze = picture(&[
        "############",
        "#......##..#",
        "#......##..#",
        "#..##......#",
        "#..##......#",
        "#......##..#",
        "#......##..#",
        "#..........#",
        "#..........#",
        "############",
    ]);
    for seed in 0..10 {
        assert_both_win(&start(&maze, &rules(3, true), seed), &format!("seed {seed}"));
    }
}

#[test]
fn every_game_ends_on_any_board_by_any_rules() {
    let mut rng = Rng::new(2);
    for seed in 0..120 {
        let maze = littered(2 + rng.below(7) as i32, 1 + rng.below(7) as i32, rng.below(35), &mut rng);
        let rules = rules(1 + rng.below(6), rng.chance(50)).with("snake.growth", 1 + rng.below(3)).unwrap();
        let rules = rules.with("snake.self_collision", rng.chance(80)).unwrap();
        if let Ok(game) = Snake::new(&maze.with_settings(&rules), seed) {
            assert!(play(game.clone(), &mut Best::new(0)).is_over());
            assert!(play(game, &mut Cycle::new(0)).is_over());
        }
    }
}

#[test]
fn best_eats_the_food_in_a_dead_end_rather_than_circle_for_ever() {
    let maze = picture(&["#########", "#.P.#####", "#.#.....#", "#...#####", "#########"]);
    for seed in 0..10 {
        let game = play(start(&maze, &rules(2, false), seed), &mut Best::new(0));
        assert!(game.score() > 0 && game.player().x > 3 || game.snake().length() >= 8, "seed {seed}");
    }
}

#[test]
fn best_goes_through_a_course_whose_boards_change() {
    let pillars =
        picture(&["#########", "#.......#", "#.#...#.#", "#.......#", "#...#...#", "#.......#", "#########"]);
    let course = vec![walled(8, 6), pillars, walled(7, 7), empty_board(9, 6, false).unwrap()];
    for seed in 0..10 {
        let setup =
            Setup::new(course.clone(), seed).with_rules(rules(3, false).with("snake.goal", 8).unwrap());
        let game = play(Snake::start(&setup).unwrap(), &mut Best::new(0));
        assert_eq!((game.outcome(), game.level()), (Outcome::Won, 4), "seed {seed}");
    }
}

#[test]
fn best_takes_over_from_another_player_and_serves_a_second_game() {
    let mut best = Best::new(0);
    for seed in 0..10 {
        let mut game = start(&walled(10, 10), &rules(5, false), seed);
        let mut other = Cycle::new(0);
        for _ in 0..20 + seed {
            best.steer(&game);
            game.tick(other.steer(&game));
        }
        assert_eq!(play(game, &mut best).outcome(), Outcome::Won, "seed {seed}");
    }
}

#[test]
fn best_takes_most_bonuses() {
    let rules = rules(2, false).with("snake.bonus_every", 1).unwrap().with("snake.goal", 6).unwrap();
    for maze in [walled(10, 10), littered(10, 10, 3, &mut Rng::new(3))] {
        let mut bonuses = 0;
        for seed in 0..6 {
            let (mut game, mut bot) = (start(&maze, &rules, seed), Best::new(0));
            while !game.is_over() {
                let events = game.tick(bot.steer(&game));
                bonuses += events.iter().filter(|event| matches!(event, Event::BonusEaten { .. })).count();
            }
        }
        assert!(bonuses >= 24, "it took {bonuses} of 30");
    }
}

#[test]
fn a_corner_whose_only_way_out_is_the_food_is_no_trap() {
    let maze = picture(&["######", "#....#", "#....#", "#....#", "#P...#", "#....#", "######"]);
    let game = start(&maze, &rules(4, false).with("snake.heading", "down").unwrap(), 0);
    let foods = [Pos::new(2, 5)];
    let view = Situation { food: Some(foods[0]), foods: &foods, ..Situation::new(&game, 0, 0) };
    assert_eq!(prospect_after(&view, &[Pos::new(1, 5)], Mood::Careful), Prospect::Endless);
}

#[test]
fn best_dodges_a_rival_that_comes_straight_at_it() {
    for gap in 1..=6 {
        let (wall, floor) = ("#".repeat(gap + 10), format!("#{}#", ".".repeat(gap + 8)));
        let lane = format!("#...P{}P...#", ".".repeat(gap));
        let maze = picture(&[&wall, &floor, &floor, &lane, &floor, &floor, &wall]);
        for seed in 0..5 {
            let setup = Setup::new(maze.clone(), seed).with_players(2).with_rules(rules(3, false));
            let (mut game, mut bot) = (Snake::start(&setup).unwrap(), Best::new(1));
            while !game.is_over() {
                game.tick(Input::from(Dir::Right).with(1, bot.steer(&game)));
            }
            assert_eq!(game.winner(), Some(1), "gap {gap}, seed {seed}");
        }
    }
}

#[test]
fn two_bots_both_eat_and_their_game_ends() {
    for seed in 0..4 {
        let mut game = Snake::start(&Setup::new(walled(12, 10), seed).with_players(2)).unwrap();
        let mut bots = [Best::new(0), Best::new(1)];
        while !game.is_over() {
            assert!(game.ticks() < MOST_TICKS, "the game does not end");
            game.tick(Input::from(bots[0].steer(&game)).with(1, bots[1].steer(&game)));
        }
        assert!(game.snakes().iter().all(|snake| snake.score() > 0), "seed {seed}");
    }
}

#[test]
fn two_bots_that_could_follow_each_other_for_ever_end_their_game() {
    for seed in 0..3 {
        let setup = Setup::new(empty_board(4, 4, false).unwrap(), seed).with_players(2);
        let (mut game, mut bots) = (Snake::start(&setup).unwrap(), [Best::new(0), Best::new(1)]);
        while !game.is_over() {
            assert!(game.ticks() < MOST_TICKS, "the game does not end");
            game.tick(Input::from(bots[0].steer(&game)).with(1, bots[1].steer(&game)));
        }
    }
}

#[test]
fn a_bot_for_a_player_who_is_not_there_presses_nothing() {
    let game = start(&walled(6, 6), &rules(1, false), 0);
    assert_eq!((Best::new(1).steer(&game), Cycle::new(9).steer(&game)), (None, None));
}
