use super::*;

fn play_both(game: &mut Snake, first: &str, second: &str) {
    for (first, second) in first.chars().zip(second.chars()) {
        game.tick(Input::from(key(first)).with(1, key(second)));
    }
}

fn deaths(game: &Snake) -> Vec<Option<Death>> {
    game.snakes().iter().map(Body::death).collect()
}

#[test]
fn with_one_p_the_second_snake_is_the_mirror_image_of_the_first() {
    let setup = Setup::new(board(".P...... ........ ........", "length=2 wrap=false"), 0).with_players(2);
    let game = Snake::start(&setup).unwrap();
    assert_eq!(cells(&game.snakes()[1]), [(6, 2), (7, 2)]);
    assert_eq!(game.snakes()[1].heading(), Dir::Left);
}

#[test]
fn a_mirror_image_that_is_taken_gives_the_nearest_cell() {
    let setup = Setup::new(board("..P..", "length=1"), 0).with_players(2);
    assert_eq!(Snake::start(&setup).unwrap().snakes()[1].head(), Pos::new(1, 0));
}

#[test]
fn heads_that_meet_draw_whether_the_gap_is_odd_or_even() {
    for picture in ["#.P...P.# #F#######", "#.P....P.# #F########"] {
        for length in [1, 2] {
            let mut game = game(picture, &format!("length={length} wrap=false"));
            play_both(&mut game, "...", "...");
            assert_eq!(deaths(&game), [Some(Death::HeadOn); 2], "{picture}");
            assert_eq!((game.outcome(), game.winner()), (Outcome::Draw, None));
        }
    }
}

const LANES: &str = "...P....F ....P.... .........";

#[test]
fn the_survivor_wins_and_two_crashes_draw() {
    for (first, second, winner, outcome) in [
        ("U", ".", Some(1), Outcome::Lost),
        ("..", "DD", Some(0), Outcome::Won),
        (".U", "DD", None, Outcome::Draw),
    ] {
        let mut game = game(LANES, "length=1 wrap=false");
        play_both(&mut game, first, second);
        assert_eq!((game.winner(), game.outcome()), (winner, outcome));
    }
}

#[test]
fn the_other_snake_kills_even_without_self_collision() {
    let mut game = game(LANES, "length=3 wrap=false self_collision=false");
    play_both(&mut game, ".D", "..");
    assert_eq!(deaths(&game), [Some(Death::OtherSnake), None]);
}

#[test]
fn the_others_tail_may_be_followed_unless_it_eats_on_that_tick() {
    for (food, death) in [((8, 0), None), ((2, 1), Some(Death::OtherSnake))] {
        let mut game = game(LANES, "length=2 wrap=false");
        play_both(&mut game, ".", ".");
        put_food(&mut game, food);
        play_both(&mut game, "D", ".");
        assert_eq!(deaths(&game), [death, None]);
    }
}

#[test]
fn at_the_goal_the_higher_score_wins() {
    for (foods, outcome) in [
        ([(4, 0), (5, 0)], Outcome::Won),
        ([(3, 1), (2, 1)], Outcome::Lost),
        ([(4, 0), (2, 1)], Outcome::Draw),
    ] {
        let mut game = game(LANES, "length=1 wrap=false goal=2");
        for food in foods {
            put_food(&mut game, food);
            play_both(&mut game, ".", ".");
        }
        assert_eq!((game.outcome(), deaths(&game)), (outcome, vec![None, None]));
    }
}

#[test]
fn neither_player_is_favoured() {
    // Turning the board half round and swapping the players' keys must give the same game with the roles swapped.
    let turned = |pos: Pos| Pos::new(5 - pos.x, 4 - pos.y);
    let mut outcomes = Vec::new();
    for seed in 0..400 {
        let rules =
            format!("length={} growth={} tail_is_solid={}", 1 + seed % 5, 1 + seed % 2, seed % 3 == 0);
        let mut one = game("...... .P.... ...... ....P. ......", &rules);
        let mut other = one.clone();
        let mut rng = Rng::new(seed);
        while !one.is_over() {
            put_food(&mut other, turned(one.food().unwrap()));
            let keys = [0, 1].map(|player| careful_step(&one, player, &mut rng).filter(|_| rng.chance(85)));
            one.tick(Input::from(keys[0]).with(1, keys[1]));
            other.tick(Input::from(keys[1].map(Dir::opposite)).with(1, keys[0].map(Dir::opposite)));
            for (snake, twin) in one.snakes().iter().zip(other.snakes().iter().rev()) {
                assert!(snake.cells().map(turned).eq(twin.cells()), "seed {seed}");
                assert_eq!((snake.score(), snake.death()), (twin.score(), twin.death()), "seed {seed}");
            }
        }
        assert_eq!(one.winner(), other.winner().map(|player| 1 - player), "seed {seed}");
        outcomes.push(one.outcome());
    }
    assert!([Outcome::Won, Outcome::Lost, Outcome::Draw].iter().all(|outcome| outcomes.contains(outcome)));
}
