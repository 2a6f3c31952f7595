use std::collections::BTreeSet;

use super::*;
use crate::{Map, Rng, Terrain};

fn random_maps(count: u64) -> impl Iterator<Item = (Map, u32)> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed);
        let (width, height, walls) = (1 + rng.below(13), 1 + rng.below(13), rng.below(40));
        let terrain = |_| if rng.chance(walls) { Terrain::Wall } else { Terrain::Floor };
        let map = Map::from_fn(width as i32, height as i32, terrain);
        (map, if seed % 4 == 0 { u32::MAX } else { rng.below(12) })
    })
}

#[test]
fn sight_is_symmetric() {
    for (map, radius) in
        random_maps(150).flat_map(|(map, radius)| [(map.with_wrap(true), radius), (map, radius)])
    {
        let floor = map.positions().filter(|&pos| map.is_open(pos));
        let views: Vec<_> = floor.map(|eye| (eye, FieldOfView::new(&map, eye, radius))).collect();
        for (eye, view) in &views {
            assert!(
                views.iter().all(|(other, back)| view.contains(*other) == back.contains(*eye)),
                "{map:?}"
            );
            let listed: BTreeSet<Pos> = view.cells().iter().copied().collect();
            assert_eq!(listed, map.positions().filter(|&pos| view.contains(pos)).collect());
            assert_eq!(listed.len(), view.cells().len());
        }
    }
}

#[test]
fn floor_is_seen_just_when_a_clear_line_leads_to_it() {
    for (map, radius) in random_maps(150) {
        for eye in map.positions().step_by(3) {
            let view = FieldOfView::new(&map, eye, radius);
            for pos in map.positions() {
                let is_in_range = pos.distance_squared(eye) <= u64::from(radius).pow(2);
                let has_line = is_in_range && clear_line(eye, pos, |at| map.is_open(at)).is_some();
                let may_show = if map.is_open(pos) { has_line } else { is_in_range };
                assert!(if view.contains(pos) { may_show } else { !has_line }, "{eye} to {pos} on {map:?}");
            }
        }
    }
}

#[test]
fn every_wall_of_a_room_shows_from_anywhere_in_it() {
    let is_inside = |pos: Pos| (1..9).contains(&pos.x) && (1..5).contains(&pos.y);
    let map = Map::from_fn(10, 6, |pos| if is_inside(pos) { Terrain::Floor } else { Terrain::Wall });
    for eye in map.positions().filter(|&pos| is_inside(pos)) {
        assert_eq!(FieldOfView::new(&map, eye, 20).cells().len(), 60);
    }
}

#[test]
fn sight_crosses_an_edge_that_wraps_and_the_caller_says_what_is_clear() {
    let map = Map::from_fn(9, 1, |_| Terrain::Floor);
    let columns = |view: FieldOfView| view.cells().iter().map(|pos| pos.x).collect::<BTreeSet<_>>();
    assert_eq!(columns(FieldOfView::new(&map.with_wrap(true), Pos::new(0, 0), 2)), [7, 8, 0, 1, 2].into());
    assert_eq!(columns(FieldOfView::through(&map, Pos::new(0, 0), 5, |at| at.x != 2)), [0, 1, 2].into());
    assert!(FieldOfView::new(&map, Pos::new(i32::MIN, 0), 5).cells().is_empty());
}

#[test]
fn a_line_is_unbroken_keeps_within_half_a_cell_and_is_the_same_backwards() {
    let from = Pos::new(-2, 3);
    for to in (-9..9).flat_map(|x| (-9..9).map(move |y| Pos::new(x, y))) {
        let cells: Vec<Pos> = line(from, to).collect();
        assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        assert!(cells.windows(2).all(|pair| (1..=2).contains(&pair[0].distance_squared(pair[1]))));
        assert!(line(to, from).rev().eq(cells.iter().copied()));
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let off = |pos: &Pos| ((pos.x - from.x) * dy - (pos.y - from.y) * dx).abs();
        assert!(cells.iter().all(|pos| 2 * off(pos) <= dx.abs().max(dy.abs())));
    }
    let (least, most) = (Pos::new(i32::MIN, i32::MAX), Pos::new(i32::MAX, i32::MIN));
    assert_eq!(line(least, most).next_back(), Some(most));
}

#[test]
fn a_cone_holds_the_cells_of_the_whole_view_that_lie_within_half_its_angle() {
    for seed in 0..400 {
        let mut rng = crate::Rng::new(seed);
        let map = crate::Map::from_fn(21, 21, |_| {
            if rng.chance(12) { crate::Terrain::Wall } else { crate::Terrain::Floor }
        });
        let (eye, facing) = (
            Pos::new(rng.range(0..21), rng.range(0..21)),
            Pos::new(rng.range(-3..=3), rng.range(1..=3) * (rng.range(0..2) * 2 - 1)),
        );
        let degrees = if seed % 2 == 0 { 45 * rng.below(10) } else { rng.below(361) };
        let is_in_cone = |&pos: &Pos| {
            let way = pos - eye;
            let (cross, dot) = (way.x * facing.y - way.y * facing.x, way.x * facing.x + way.y * facing.y);
            f64::from(cross).atan2(dot.into()).abs().to_degrees() <= f64::from(degrees) / 2.0 + 1e-9
        };
        let mut expected: Vec<Pos> =
            FieldOfView::new(&map, eye, 12).cells().iter().copied().filter(is_in_cone).collect();
        let mut found = FieldOfView::in_cone(&map, eye, 12, Cone::new(facing, degrees), |at| map.is_open(at))
            .cells()
            .to_vec();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{eye} facing {facing}, {degrees} degrees");
    }
    assert!(Cone::new(Pos::new(i32::MIN, i32::MIN), 10).contains(Pos::new(i32::MIN, i32::MIN)));
}
