use super::*;

fn course() -> Setup {
    Setup::new(vec![board("P.....", "length=1 goal=2"), board("..P......", "length=2 goal=1 countdown=3")], 5)
}

fn eat(game: &mut Snake) {
    let ahead = game.maze().map().step(game.player(), game.snake().heading()).unwrap();
    put_food(game, ahead);
    play(game, ".");
}

#[test]
fn a_goal_starts_the_next_board_with_the_score_and_the_last_goal_wins() {
    let mut game = Snake::start(&course()).unwrap();
    eat(&mut game);
    assert_eq!((game.level(), game.boards(), game.eaten(), game.goal()), (1, Some(2), 1, Some(2)));
    eat(&mut game);
    assert_eq!(game.events()[1..], [Event::BoardFinished { level: 1 }, Event::BoardStarted { level: 2 }]);
    assert_eq!((game.level(), game.score(), game.eaten(), game.ticks(), game.countdown()), (2, 2, 0, 2, 3));
    assert_eq!(cells(game.snake()), [(2, 0), (1, 0)]);
    eat(&mut game);
    assert_eq!((game.outcome(), game.level(), game.score()), (Outcome::Won, 2, 3));
}

#[test]
fn a_later_start_skips_boards() {
    let mut game = Snake::start(&course().with_level(2)).unwrap();
    eat(&mut game);
    assert_eq!((game.outcome(), game.score()), (Outcome::Won, 1));
}

#[test]
fn filling_a_board_finishes_it_short_of_its_goal() {
    let setup = Setup::new(vec![board("P.", "length=1 goal=9"), board("P...", "")], 0);
    let mut game = Snake::start(&setup).unwrap();
    play(&mut game, ".");
    assert_eq!((game.outcome(), game.level()), (Outcome::Playing, 2));
}

#[test]
fn a_generated_course_goes_on() {
    let setup = Setup::new(Course::Generated(3), 0).with_rules(settings("goal=1"));
    let mut game = Snake::start(&setup).unwrap();
    (0..20).for_each(|_| eat(&mut game));
    assert_eq!((game.outcome(), game.level(), game.boards()), (Outcome::Playing, 21, None));
}
