use std::collections::BTreeSet;

use super::*;

fn first_foods(picture: &str, rules: &str) -> Vec<(i32, i32)> {
    let maze = board(picture, rules);
    let foods: BTreeSet<_> = (0..300).map(|seed| Snake::new(&maze, seed).unwrap().food().unwrap()).collect();
    foods.into_iter().map(Into::into).collect()
}

#[test]
fn eating_scores_and_grows_on_the_same_tick() {
    let mut game = game("#.PF....#", "length=2");
    assert_eq!(game.tick(None), [Event::FoodEaten { player: 0, cell: Pos::new(3, 0) }]);
    assert_eq!(cells(game.snake()), [(3, 0), (2, 0), (1, 0)]);
    assert_eq!((game.score(), game.eaten(), game.snake().length()), (1, 1, 3));
}

#[test]
fn more_growth_comes_a_cell_a_tick() {
    let mut game = game("#PF........#", "length=1 growth=3");
    play(&mut game, ".");
    put_food(&mut game, (10, 0));
    assert_eq!((game.snake().length(), game.snake().owed()), (4, 2));
    play(&mut game, "...");
    assert_eq!(cells(game.snake()), [(5, 0), (4, 0), (3, 0), (2, 0)]);
}

#[test]
fn food_falls_on_every_free_cell_in_reach_and_on_no_other() {
    assert_eq!(first_foods("#.P..#.#", "length=2 heading=right"), [(3, 0), (4, 0)]);
}

#[test]
fn food_keeps_apart_diagonally_and_across_edges_while_it_can() {
    let apart = "length=1 food_apart=true";
    assert_eq!(first_foods("P... .... ....", apart), [(2, 0), (2, 1), (2, 2)]);
    assert_eq!(first_foods("P.. ...", &format!("{apart} wrap=false")), [(2, 0), (2, 1)]);
    assert_eq!(first_foods("P. ..", apart), [(0, 1), (1, 0), (1, 1)]);
}

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_wins() {
    let mut game = game("#.PF.#", "length=2 heading=right");
    play(&mut game, ".");
    assert_eq!(game.food(), Some(Pos::new(4, 0)));
    play(&mut game, ".");
    assert_eq!((game.outcome(), game.winner(), game.food()), (Outcome::Won, Some(0), None));
    assert_eq!(game.events().last(), Some(&Event::BoardFinished { level: 1 }));
}

/// A snake in a corridor that has just made a bonus appear `distance` cells ahead, with the food beyond it.
fn with_bonus_ahead(distance: i32) -> Snake {
    let maze = board("#P.......#", "length=1 bonus_every=1 bonus_steps=3 bonus_points=7");
    let after_a_step = (0..).map(|seed| {
        let mut game = Snake::new(&maze, seed).unwrap();
        play(&mut game, ".");
        game
    });
    let is_wanted = |game: &Snake| {
        game.bonus().map(Bonus::cell) == Some(Pos::new(2 + distance, 0))
            && game.food() == Some(Pos::new(8, 0))
    };
    after_a_step.take(10_000).find(is_wanted).unwrap()
}

#[test]
fn a_bonus_can_be_eaten_on_its_last_step_and_does_not_grow_the_snake() {
    let mut game = with_bonus_ahead(3);
    assert_eq!(game.events()[1], Event::BonusAppeared { cell: Pos::new(5, 0) });
    play(&mut game, "..");
    assert_eq!(game.bonus().map(|bonus| (bonus.steps_left(), bonus.steps())), Some((1, 3)));
    assert_eq!(game.tick(None), [Event::BonusEaten { player: 0, cell: Pos::new(5, 0), points: 7 }]);
    assert_eq!((game.score(), game.eaten(), game.snake().length(), game.bonus()), (8, 1, 2, None));
}

#[test]
fn a_bonus_goes_when_its_steps_are_up() {
    let mut game = with_bonus_ahead(4);
    play(&mut game, "...");
    assert_eq!(game.events(), [Event::BonusGone { cell: Pos::new(6, 0) }]);
    play(&mut game, ".");
    assert_eq!(game.score(), 1);
}

#[test]
fn a_bonus_on_the_last_free_cell_gives_way_to_the_food() {
    for seed in 0..40 {
        let mut game = Snake::new(&board("P.....", "length=1 bonus_every=2"), seed).unwrap();
        play(&mut game, &".".repeat(40));
        assert_eq!((game.outcome(), game.snake().cells().len()), (Outcome::Won, 6), "seed {seed}");
    }
}
