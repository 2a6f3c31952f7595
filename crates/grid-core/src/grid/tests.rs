use super::*;

#[test]
fn cells_come_in_reading_order() {
    let grid = Grid::from_fn(3, 2, |pos| 10 * pos.y + pos.x);
    assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 1, 2], [10, 11, 12]]);
    assert_eq!(grid.iter().nth(4), Some((Pos::new(1, 1), &11)));
    assert!(grid.positions().enumerate().all(|(at, pos)| grid.offset(pos) == at && grid.position(at) == pos));
}

#[test]
fn nothing_lies_outside() {
    let mut grid = Grid::new(3, 2, 0);
    for pos in [(-1, 1), (3, 0), (0, -1), (0, 2), (i32::MIN, i32::MAX)].map(Pos::from) {
        assert!(!grid.contains(pos) && grid.get(pos).is_none() && grid.get_mut(pos).is_none());
    }
}

#[test]
#[should_panic(expected = "outside the grid")]
fn indexing_past_a_row_does_not_reach_the_next() {
    Grid::new(3, 2, 0)[Pos::new(3, 0)] = 1;
}

#[test]
fn a_negative_side_makes_an_empty_grid() {
    let grid = Grid::new(-4, 2, 0);
    assert_eq!((grid.width(), grid.positions().count(), grid.rows().count()), (0, 0, 0));
}

#[test]
fn directions_turn_as_on_a_compass() {
    use Dir::{Down, Left, Right, Up};
    assert_eq!(Dir::ALL.map(Dir::opposite), [Down, Right, Up, Left]);
    assert_eq!(Dir::ALL.map(Dir::clockwise), [Right, Up, Left, Down]);
    assert_eq!(
        Dir::ALL.map(|dir| Pos::new(5, 5).ahead(dir, 2)),
        [(5, 3), (3, 5), (5, 7), (7, 5)].map(Pos::from)
    );
}

#[test]
fn a_set_of_directions_keeps_their_order() {
    let set: Dirs = [Dir::Right, Dir::Up, Dir::Right].into_iter().collect();
    assert_eq!((set.iter().collect::<Vec<_>>(), set.len()), (vec![Dir::Up, Dir::Right], 2));
    assert!(set.without(Dir::Up).without(Dir::Right).is_empty() && !set.contains(Dir::Down));
}

#[test]
fn distances_saturate_at_the_ends_of_the_plane() {
    let (near, other) = (Pos::new(-1, 2), Pos::new(2, -2));
    assert_eq!((near.manhattan(other), near.distance_squared(other)), (7, 25));
    let (least, most) = (Pos::new(i32::MIN, i32::MIN), Pos::new(i32::MAX, i32::MAX));
    assert_eq!((least.manhattan(most), least.distance_squared(most)), (u32::MAX, u64::MAX));
}

#[test]
fn arithmetic_stops_at_the_ends_of_the_plane() {
    let (mut pos, edge) = (Pos::new(1, 2), Pos::new(i32::MAX, i32::MIN));
    pos += Pos::new(3, -5);
    pos -= Pos::new(1, 1);
    assert_eq!((pos, pos + edge, edge - pos), (Pos::new(3, -4), edge, Pos::new(i32::MAX - 3, i32::MIN + 4)));
    assert_eq!([edge.ahead(Dir::Right, 1), edge.ahead(Dir::Up, i32::MAX)], [edge; 2]);
    assert_eq!(Pos::new(-1, 7).ahead(Dir::Left, i32::MIN), Pos::new(i32::MAX, 7));
}

#[test]
fn every_cell_can_be_changed_at_once() {
    let mut grid = Grid::new(2, 2, 0);
    grid.fill(5);
    grid.iter_mut().for_each(|(pos, value)| *value += 10 * pos.y + pos.x);
    assert_eq!(grid.rows().collect::<Vec<_>>(), [[5, 6], [15, 16]]);
}

#[test]
fn the_small_things_agree_with_their_long_forms() {
    for dir in Dir::ALL {
        assert_eq!(dir.clockwise().counter_clockwise(), dir);
        assert_eq!(Pos::new(4, 9) + Pos::from(dir) * 3, Pos::new(4, 9).ahead(dir, 3));
        assert_eq!(
            [dir.to_string().to_uppercase().parse().ok(), dir.letter().to_string().parse().ok()],
            [Some(dir); 2]
        );
    }
    assert!("north".parse::<Dir>().is_err());
    assert_eq!(Pos::new(1, 2).chebyshev(Pos::new(-2, 4)), 3);
    assert_eq!(Grid::from_fn(3, 2, |at| at.x).map(|x| x * 2), Grid::from_fn(3, 2, |at| at.x * 2));
}

#[test]
fn a_picture_may_come_from_windows_and_its_short_row_is_named() {
    let read = |picture| Grid::from_picture(picture, |symbol| symbol.to_digit(10));
    assert_eq!(read("\u{feff}12\r\n34\r\n").ok(), Grid::from_vec(2, 2, vec![1, 2, 3, 4]));
    let problem = read("12\n3").unwrap_err().to_string();
    assert_eq!(problem, "line 2, column 2: this row ends early: the longest has 2 cells");
}
