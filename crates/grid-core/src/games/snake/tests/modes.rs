//! Several foods, new walls, poison and the clock.

use super::*;
use crate::Tile;
use crate::bots::snake::{Best, Cycle, Rival};
use crate::bots::{Bot, Strength};
use crate::path::Reach;

const LANE: &str = "############ #....P.....# #..........# #F.........# ############";

fn yard(rules: &str, seed: u64) -> Snake {
    let maze = generate::empty_board(14, 12, seed.is_multiple_of(2)).unwrap();
    Snake::new(&maze.with_settings(&settings(rules)), seed).unwrap()
}

/// Has the best bot play to the end, and shows `check` the game before and after each step.
fn watch(mut game: Snake, mut check: impl FnMut(&Snake, &Snake)) -> Snake {
    let mut bot = Best::new(0);
    while !game.is_over() {
        let before = game.clone();
        game.tick(bot.steer(&game));
        check(&before, &game);
    }
    game
}

fn put_poison(game: &mut Snake, cell: (i32, i32)) {
    game.field.reserve_at(cell.into());
    game.poison.push(cell.into());
}

#[test]
fn each_of_several_foods_is_replaced_while_there_is_room() {
    let end = watch(yard("foods=5", 2), |before, game| {
        let room = 14 * 12 - game.snake().cells().len();
        assert_eq!(game.foods().len(), room.min(5));
        assert!(game.foods().iter().all(|&food| game.segment_at(food).is_none()));
        let has_eaten = before.foods().contains(&game.player());
        assert_eq!(game.score(), before.score() + u64::from(has_eaten));
        assert!(before.foods().iter().all(|food| *food == game.player() || game.foods().contains(food)));
    });
    assert!(end.score() > 80, "{}", end.score());
}

#[test]
fn two_snakes_can_eat_on_one_step_and_pass_the_goal_together() {
    let mut game = game("####### #P...P# #######", "length=1 foods=3 goal=1");
    let eaten = game.tick(None).iter().filter(|event| matches!(event, Event::FoodEaten { .. })).count();
    assert_eq!((eaten, game.outcome()), (2, Outcome::Draw));
}

#[test]
fn a_new_wall_keeps_its_distance_and_leaves_no_cell_sealed_and_no_dead_end() {
    for seed in 0..6 {
        let end = watch(yard("walls=true poison=4", seed), |before, game| {
            let map = game.maze().map();
            let mut walls = 0;
            for event in game.events() {
                let Event::WallAppeared { cell } = *event else { continue };
                walls += 1;
                assert!(Reach::new(before.maze().map(), [game.player()]).get(cell).unwrap() > 3);
                assert!(!game.foods().contains(&cell) && !map.is_open(cell));
            }
            assert_eq!(game.maze().count(Tile::Wall), before.maze().count(Tile::Wall) + walls);
            assert!(walls as u32 <= game.eaten() - before.eaten());
            assert!(game.eaten() > 5 || walls as u32 == game.eaten() - before.eaten());
            let map = map.with_walls(|cell| game.poison().contains(&cell));
            assert_eq!(Reach::new(&map, [game.player()]).reached().len(), map.count_open());
            assert!(map.positions().all(|cell| !map.is_open(cell) || map.exits(cell).len() >= 2));
        });
        assert!(end.eaten() > 20, "seed {seed}: {}", end.eaten());
    }
}

#[test]
fn a_board_with_no_place_for_a_wall_or_poison_gets_none() {
    let game = game("###### #P...# #....# ######", "length=2 walls=true poison=9");
    let end =
        watch(game, |_, game| assert_eq!((game.maze().count(Tile::Wall), game.poison()), (16, &[][..])));
    assert!(end.eaten() > 2);
}

#[test]
fn poison_costs_five_points_and_two_cells_and_kills_a_snake_that_has_no_more() {
    let mut game = game(LANE, "length=5");
    game.snakes[0].score = 7;
    (6..9).for_each(|x| put_poison(&mut game, (x, 1)));
    assert_eq!(game.tick(None), [Event::PoisonEaten { player: 0, cell: Pos::new(6, 1), points_lost: 5 }]);
    assert_eq!((game.score(), cells(game.snake())), (2, vec![(6, 1), (5, 1), (4, 1)]));
    assert_eq!(game.tick(None), [Event::PoisonEaten { player: 0, cell: Pos::new(7, 1), points_lost: 2 }]);
    assert_eq!((game.score(), cells(game.snake())), (0, vec![(7, 1)]));
    game.tick(None);
    assert_eq!((game.snake().death(), game.outcome()), (Some(Death::Poison), Outcome::Lost));
}

#[test]
fn poison_comes_near_new_food_up_to_its_limit_and_the_bot_goes_round_it() {
    let mut most = 0;
    watch(yard("poison=5 goal=40", 4), |before, game| {
        most = most.max(game.poison().len());
        for new in game.poison().iter().filter(|cell| !before.poison().contains(cell)) {
            let food = game.food().unwrap();
            assert!((new.x - food.x).abs().max((new.y - food.y).abs()) <= 2);
        }
        assert_eq!(game.score(), u64::from(game.eaten()));
    });
    assert_eq!(most, 5);
}

#[test]
fn a_sprint_is_won_by_lasting_its_time_and_a_goal_must_be_reached_in_it() {
    for (rules, outcome) in [("", Outcome::Won), ("goal=9", Outcome::Lost)] {
        let mut game = game(LANE, &format!("seconds=1 step_ms=300 {rules}"));
        play(&mut game, "...");
        assert_eq!((game.time_left(), game.is_over()), (Some(Duration::from_millis(100)), false));
        assert!(game.tick(None).contains(&Event::TimeUp));
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn each_board_has_a_clock_of_its_own() {
    let boards = vec![board(LANE, "seconds=1 step_ms=500"), board(LANE, "seconds=7")];
    let mut game = Snake::start(&Setup::new(boards, 1)).unwrap();
    play(&mut game, "..");
    assert_eq!((game.level(), game.time_left()), (2, Some(Duration::from_secs(7))));
}

#[test]
fn the_baseline_bot_keeps_off_new_walls() {
    let (mut game, mut bot) = (yard("walls=true goal=20", 2), Cycle::new(0));
    while !game.is_over() {
        game.tick(bot.steer(&game));
    }
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_stronger_rival_wins_twice_as_often_as_a_weaker_one() {
    for pair in Strength::ALL.windows(2) {
        let winner = |seed: u64| {
            let setup = Setup::new(generate::empty_board(20, 16, true).unwrap(), seed).with_players(2);
            let mut game = Snake::start(&setup).unwrap();
            let [mut weak, mut strong] = [0, 1].map(|player| Rival::new(player, pair[player]));
            while !game.is_over() {
                game.tick(Input::from(weak.steer(&game)).with(1, strong.steer(&game)));
            }
            game.winner()
        };
        let mut wins = [0; 2];
        (0..20).filter_map(winner).for_each(|player| wins[player] += 1);
        assert!(wins[1] > 2 * wins[0], "{pair:?}: {wins:?}");
    }
}
