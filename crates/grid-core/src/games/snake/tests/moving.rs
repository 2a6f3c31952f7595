use super::*;
use crate::Dirs;

const ROOM: &str = "######### #.......# #....P..# #F......# #########";

#[test]
fn with_no_key_the_snake_goes_straight_on() {
    let mut game = game(ROOM, "length=3 heading=right");
    play(&mut game, ".");
    assert_eq!(cells(game.snake()), [(6, 2), (5, 2), (4, 2)]);
    assert_eq!((game.ticks(), game.player()), (1, Pos::new(6, 2)));
}

#[test]
fn two_quick_turns_apply_one_a_tick() {
    let mut game = game(ROOM, "length=3 heading=right");
    play(&mut game, "DL");
    assert_eq!(cells(game.snake()), [(4, 3), (5, 3), (5, 2)]);
}

#[test]
fn a_reversal_is_ignored_at_any_length() {
    for length in 1..=3 {
        let mut game = game(ROOM, &format!("length={length} heading=right"));
        play(&mut game, "L");
        assert_eq!((game.player(), game.snake().heading()), (Pos::new(6, 2), Dir::Right));
        assert!(!game.is_over());
    }
}

#[test]
fn a_wall_kills_and_leaves_the_snake_where_it_was() {
    let mut game = game(ROOM, "length=2 heading=right");
    play(&mut game, "UU");
    assert_eq!(game.events(), [Event::Died { player: 0, cell: Pos::new(5, 0), cause: Death::Wall }]);
    assert_eq!((game.outcome(), game.winner()), (Outcome::Lost, None));
    assert_eq!(cells(game.snake()), [(5, 1), (5, 2)]);
}

#[test]
fn a_game_that_is_over_stays_as_it_is() {
    let mut game = game(ROOM, "length=2");
    play(&mut game, "UU");
    let before = game.checksum();
    assert_eq!(game.tick(Dir::Left), []);
    assert_eq!((game.checksum(), game.ticks()), (before, 2));
}

#[test]
fn an_open_edge_wraps_or_kills() {
    let mut wrapping = game("..P F..", "length=1 heading=right");
    play(&mut wrapping, "R");
    assert_eq!(wrapping.player(), Pos::new(0, 0));
    let mut bounded = game("..P F..", "length=1 heading=right wrap=false");
    play(&mut bounded, "R");
    assert_eq!(bounded.snake().death(), Some(Death::Wall));
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
    let mut game = game(ROOM, "length=4 heading=right");
    play(&mut game, "ULDRULDR");
    assert_eq!(cells(game.snake()), [(5, 2), (4, 2), (4, 1), (5, 1)]);
    assert!(!game.is_over());
}

#[test]
fn the_tail_is_fatal_when_it_is_solid() {
    let mut game = game(ROOM, "length=4 heading=right tail_is_solid=true");
    play(&mut game, "ULD");
    assert_eq!(game.snake().death(), Some(Death::Itself));
}

#[test]
fn the_tail_is_fatal_while_the_snake_grows() {
    // Three cells and one food make a ring of four. With a growth of 2 the tail is still there when the ring closes.
    for (growth, death) in [(1, None), (2, Some(Death::Itself))] {
        let mut game = game(ROOM, &format!("length=3 heading=right growth={growth}"));
        play(&mut game, "U");
        put_food(&mut game, (4, 1));
        play(&mut game, "LD");
        assert_eq!(game.snake().death(), death);
    }
}

#[test]
fn without_self_collision_the_snake_crosses_itself_and_the_cell_stays_taken() {
    let mut deadly = game(ROOM, "length=5 heading=right");
    play(&mut deadly, "ULD");
    assert_eq!(deadly.snake().death(), Some(Death::Itself));

    let mut game = game(ROOM, "length=5 heading=right self_collision=false");
    play(&mut game, "ULDD");
    assert_eq!(cells(game.snake()), [(4, 3), (4, 2), (4, 1), (5, 1), (5, 2)]);
    assert_eq!(game.segment_at(Pos::new(4, 2)).map(Segment::index), Some(1));
}

#[test]
fn segments_link_along_the_body_and_not_to_what_lies_beside_it() {
    let mut game = game(ROOM, "length=4 heading=right");
    play(&mut game, "UL");
    let segment = |x, y| game.segment_at(Pos::new(x, y)).map(|part| (part.index(), part.links()));
    assert_eq!(segment(4, 1), Some((0, Dirs::from_iter([Dir::Right]))));
    assert_eq!(segment(5, 1), Some((1, Dirs::from_iter([Dir::Left, Dir::Down]))));
    assert_eq!(segment(5, 2), Some((2, Dirs::from_iter([Dir::Up, Dir::Left]))));
    assert_eq!(segment(4, 2), Some((3, Dirs::from_iter([Dir::Right]))));
    assert_eq!((segment(3, 2), segment(-1, 99)), (None, None));
}

#[test]
fn speed_replaces_the_step_and_food_adds_to_it_up_to_double() {
    let millis = |game: &Snake| game.tick_length().unwrap().as_millis();
    assert_eq!(millis(&game(ROOM, "step_ms=70")), 70);
    let by_speed: Vec<_> =
        (1..=9).map(|speed| millis(&game(ROOM, &format!("step_ms=70 speed={speed}")))).collect();
    assert!(by_speed.is_sorted_by(|slower, faster| slower > faster) && by_speed[4] == 100, "{by_speed:?}");

    let mut game = game("P..........", "length=1 step_ms=120 speed_up=50");
    let steps = [1, 2, 3].map(|x| {
        put_food(&mut game, (x, 0));
        play(&mut game, ".");
        millis(&game)
    });
    assert_eq!(steps, [80, 60, 60]);
}
