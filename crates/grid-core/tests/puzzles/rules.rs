use grid_core::games::Outcome;
use grid_core::games::maze::{Event, Sight, Solution};
use grid_core::{KeyColor, Pos, Settings, Tile};

use super::*;

fn columns(cells: &[Pos]) -> Vec<i32> {
    cells.iter().map(|cell| cell.x).collect()
}

#[test]
fn a_slide_into_a_portal_is_one_step_that_ends_on_the_twin() {
    let game = played(&maze("P::1#1:E"), dirs("R"));
    assert_eq!((game.steps(), columns(game.last_path())), (1, vec![0, 1, 2, 3, 5]));
    assert!(matches!(game.events(), [Event::Stepped { .. }, Event::Teleported { from, .. }] if from.x == 3));
}

#[test]
fn a_lock_stops_a_slide_until_its_key_is_held() {
    let maze = maze("rP::R E");
    let mut game = played(&maze, dirs("RR"));
    assert_eq!((game.player().x, game.steps(), game.tile_at(Pos::new(4, 0))), (3, 1, Tile::LockRed));
    assert!(!game.exits().contains(Dir::Right) && game.last_path().is_empty());
    dirs("LL").for_each(|dir| _ = game.tick(dir));
    assert!(matches!(game.events(), [_, Event::KeyTaken { color: KeyColor::Red, .. }]));
    dirs("RR").for_each(|dir| _ = game.tick(dir));
    assert_eq!((game.player().x, game.has_key(KeyColor::Red)), (4, true));
    assert_eq!([0, 4].map(|x| game.tile_at(Pos::new(x, 0))), [Tile::Floor; 2]);
}

#[test]
fn the_exit_is_floor_until_the_last_gem_is_taken() {
    let mut game = played(&maze("PE*"), dirs("R"));
    assert_eq!((game.outcome(), game.gems_left(), game.par().unwrap()), (Outcome::Playing, 1, 3));
    assert!(matches!(game.tick(Dir::Right), [_, Event::GemTaken { left: 0, .. }]));
    assert!(matches!(game.tick(Dir::Left), [_, Event::Escaped { .. }]));
}

#[test]
fn a_slide_round_a_ring_of_ice_ends_where_it_began() {
    let ring = maze("#P#\n:::\n###\n#E#").with_settings(&Settings::new().with("wrap", true).unwrap());
    let game = played(&ring, dirs("DR"));
    assert_eq!((game.steps(), columns(game.last_path())), (2, vec![1, 2, 0, 1]));
}

#[test]
fn a_slide_ends_at_a_ghost_and_a_ghost_does_not_slide() {
    let game = played(&maze("P::G::E"), dirs("R"));
    assert_eq!((game.outcome(), game.player().x), (Outcome::Lost, 3));
    assert_eq!(played(&maze("E  P::::G"), dirs("LL")).ghosts()[0].cell().x, 7);
}

#[test]
fn a_lock_holds_a_ghost_back_until_the_player_takes_its_key() {
    for picture in ["E   r    PRG", "E   r    PR-G"] {
        let mut game = played(&maze(picture), dirs("LLLL"));
        assert_eq!(game.ghosts()[0].cell().x, 11);
        dirs("LL").for_each(|dir| _ = game.tick(dir));
        assert_eq!(game.ghosts()[0].cell().x, 10);
    }
}

#[test]
fn a_hunter_follows_through_a_portal_but_not_against_an_arrow() {
    assert_eq!(played(&maze("G1#1 P    E"), dirs("RR")).ghosts()[0].cell().x, 3);
    assert_eq!(played(&maze("G<P    E"), dirs("RRRR")).ghosts()[0].cell().x, 0);
}

#[test]
fn a_way_past_the_ghosts_is_longer_than_the_way_alone() {
    let maze = maze("P   G*E\n ##### \n       ");
    let (alone, hunted) = (Solution::find(&maze).unwrap(), Solution::past_ghosts(&maze, 0).unwrap());
    assert_eq!(played(&maze, alone.moves().iter().copied()).outcome(), Outcome::Lost);
    assert_eq!(played(&maze, hunted.moves().iter().copied()).outcome(), Outcome::Won);
}

#[test]
fn a_shut_lock_hides_what_is_behind_it_in_fog() {
    let foggy = maze("rPR  E").with_settings(&Settings::new().with("maze.fog", true).unwrap());
    let sight = |moves| played(&foggy, dirs(moves)).sight(Pos::new(4, 0));
    assert_eq!([sight(""), sight("L")], [Sight::Unknown, Sight::Visible]);
}

#[test]
fn a_run_stops_short_of_what_cannot_be_undone() {
    for picture in ["P   > E", "P   : E", "P   1#1E", "P   * E"] {
        assert_eq!(played(&maze(picture), []).run(Dir::Right).len(), 3, "{picture}");
    }
}
