use grid_core::Problems;
use grid_core::games::{pacman::Pacman, snake::Snake};

use super::*;

#[track_caller]
fn assert_finds(check: fn(&Maze) -> Problems, is_error: bool, cases: &[(&str, i32, &str)]) {
    for &(picture, x, message) in cases {
        let problems = check(&maze(picture));
        let first =
            problems.iter().next().map(|first| (first.is_error(), first.cell().unwrap().x, first.message()));
        assert_eq!(first, Some((is_error, x, message)), "{picture}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_won_is_told_what_is_in_the_way() {
    let cases = [
        ("PRrE", 2, "the red key is behind the red lock"),
        ("bRrRPBE", 2, "the red key is behind the red lock"),
        ("bRPBrE", 4, "the blue key is behind the red lock, and the red key is behind the blue lock"),
        ("PY*E", 1, "the yellow lock has no key"),
        ("n#PNE", 0, "the green key is unreachable: the player has no way to it"),
        ("r<PRE", 3, "the exit is behind the red lock, and no way leads from the red key to that lock"),
        ("P:::\n#E##", 1, "no slide on the ice leads to the exit"),
        ("*<PE", 0, "there is no way from this gem to the exit"),
        ("E*<P>*E", 1, "each gem can be reached, but no one walk takes them all and then the exit"),
        ("*#PE", 0, "this gem is unreachable: the player has no way to it"),
        ("P<E", 2, "this exit is unreachable: the player has no way to it"),
    ];
    assert_finds(Escape::check, true, &cases);
    assert!(
        Escape::check(&maze("PRrE")).to_string().contains("the exit is behind the red lock; move the key")
    );
}

#[test]
fn every_game_wants_exactly_two_of_a_portal() {
    let cases = [("P.E 2", 4, "this portal-2 has no twin"), ("P.E111", 5, "there are 3 of portal-1")];
    for check in [Escape::check, Pacman::check, Snake::check] {
        assert_finds(check, true, &cases);
    }
}

#[test]
fn what_may_be_a_slip_gets_a_warning() {
    let cases = [
        ("PrE", 1, "the red key opens no lock"),
        ("BPE", 0, "the blue lock has no key"),
        ("P  G  E", 0, "no win was found: the ghosts catch the player on every way"),
    ];
    assert_finds(Escape::check, false, &cases);
    let cases = [
        ("P.:", 2, "pacman ignores `ice`: it is plain floor here"),
        ("#P.> #", 3, "from here there is no way back to the dot at (2, 0)"),
    ];
    assert_finds(Pacman::check, false, &cases);
    let cases = [
        ("P R ", 2, "snake ignores `lock-red`: it is plain floor here"),
        ("#P > #", 3, "from here there is no way back to food at (1, 0)"),
    ];
    assert_finds(Snake::check, false, &cases);
}
