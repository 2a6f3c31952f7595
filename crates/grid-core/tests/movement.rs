//! Speeds, sub-steps, queued turns and meetings.

use grid_core::Dir::{Down, Left, Right, Up};
use grid_core::collision::Move;
use grid_core::movement::{Spot, Stride, TurnQueue};
use grid_core::{Dir, Map, Maze, Pos, Rng, Terrain};

#[test]
fn in_sixteen_ticks_75_percent_make_15_sub_steps_and_105_make_21() {
    let sub_steps = |percent: u32| {
        let mut stride = Stride::default();
        (0..2 * 16).filter(|_| stride.advance(percent, 160)).count()
    };
    assert_eq!([0, 75, 105, 160, 500].map(sub_steps), [0, 15, 21, 32, 32]);
}

#[test]
fn a_cell_is_eight_sub_steps_every_way_and_over_the_edge() {
    let map = Map::from_fn(3, 3, |_| Terrain::Floor).with_wrap(true);
    for (cell, dir) in map.positions().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
        let mut spot = Spot::centre(cell);
        let in_first_cell = (0..8).filter(|_| spot.advance(&map, dir) && spot.cell() == cell).count();
        assert_eq!(spot, Spot::centre(map.step(cell, dir).unwrap()));
        assert_eq!(in_first_cell, if matches!(dir, Up | Left) { 4 } else { 3 });
    }
}

#[test]
fn a_turn_before_the_centre_goes_diagonally_to_the_new_centre_line() {
    let maze = Maze::from_picture("####\n#  #\n## #\n####").unwrap();
    let mut spot = Spot::centre(Pos::new(1, 1));
    (0..4).for_each(|_| assert!(spot.advance(maze.map(), Right)));
    assert_eq!((spot.cell(), spot.offset()), (Pos::new(2, 1), (-4, 0)));
    let offsets = [(); 5].map(|()| {
        spot.advance(maze.map(), Down);
        spot.offset()
    });
    assert_eq!(offsets, [(-3, 1), (-2, 2), (-1, 3), (0, -4), (0, -3)]);
}

#[test]
fn no_steering_leads_into_a_wall() {
    for seed in 0..50 {
        let mut rng = Rng::new(seed);
        let start = Pos::new(2, 2);
        let terrain = |pos| if pos != start && rng.chance(30) { Terrain::Wall } else { Terrain::Floor };
        let map = Map::from_fn(5, 5, terrain).with_wrap(seed % 2 == 0);
        let mut spot = Spot::centre(start);
        for _ in 0..200 {
            let dir = *rng.pick(&Dir::ALL).unwrap();
            for _ in 0..rng.below(10) {
                spot.advance(&map, dir);
                let (dx, dy) = spot.offset();
                assert!(map.is_open(spot.cell()) && (-4..4).contains(&dx) && (-4..4).contains(&dy));
            }
        }
    }
}

#[test]
fn turns_are_tested_against_the_last_queued_and_at_most_three_wait() {
    let queued = |keys: &[Dir]| {
        let mut turns = TurnQueue::default();
        keys.iter().for_each(|&key| turns.push(key, Right));
        std::iter::from_fn(|| turns.pop()).collect::<Vec<_>>()
    };
    assert_eq!(queued(&[Down, Left]), [Down, Left]);
    assert_eq!(queued(&[Left, Right, Up, Down, Up]), [Up]);
    assert_eq!(queued(&[Up, Left, Down, Right, Up]), [Up, Left, Down]);
}

#[test]
fn two_who_walk_head_on_meet_once_whether_the_gap_is_odd_or_even() {
    let at = |x: i32| Pos::new(x, 0);
    for gap in 1..10 {
        let meets = |&round: &i32| {
            let (one, other) =
                (Move::new(at(round), at(round + 1)), Move::new(at(gap - round), at(gap - round - 1)));
            assert_eq!(one.meets(other), other.meets(one));
            one.meets(other)
        };
        assert_eq!((0..gap).filter(meets).collect::<Vec<_>>(), [(gap - 1) / 2]);
    }
}

#[test]
fn one_who_stands_still_meets_only_one_who_ends_there() {
    let (here, there) = (Pos::new(0, 0), Pos::new(9, 0));
    assert!(Move::new(here, here).meets(Move::new(there, here)));
    assert!(!Move::new(here, here).meets(Move::new(here, there)));
}

#[test]
fn a_stride_keeps_its_pace_when_its_denominator_falls_or_is_huge() {
    let mut stride = Stride::default();
    assert!(!stride.advance(99, 100));
    assert_eq!((0..40).filter(|_| stride.advance(1, 4)).count(), 10);
    assert_eq!((0..30).filter(|_| stride.advance(u32::MAX / 3 * 2, u32::MAX)).count(), 20);
}

#[test]
fn two_single_steps_meet_if_they_are_ever_in_one_place() {
    let around = |at: Pos| (0..9).map(move |way| at + Pos::new(way % 3 - 1, way / 3 - 1));
    let steps = |from: Pos| around(from).map(move |to| Move::new(from, to));
    let (start, map) = (Pos::new(0, 0), Map::from_fn(5, 5, |_| Terrain::Floor).with_wrap(true));
    let wrapped = |step: Move| {
        let [from, to] = [step.from, step.to].map(|at| Pos::new(at.x.rem_euclid(5), at.y.rem_euclid(5)));
        Move::new(from, to)
    };
    for one in steps(start) {
        for other in around(start).filter(|&from| from != start).flat_map(steps) {
            let is_met = one.to == other.to || one.from + one.to == other.from + other.to;
            assert_eq!(one.meets(other), is_met, "{one:?} {other:?}");
            assert_eq!(wrapped(one).meets_on(&map, wrapped(other)), is_met, "{one:?} {other:?}");
        }
    }
}

#[test]
fn a_step_through_a_tunnel_meets_nobody_in_the_middle_of_the_row() {
    let at = |x| Pos::new(x, 0);
    assert!(!Move::new(at(0), at(9)).meets(Move::new(at(4), at(5))));
}
