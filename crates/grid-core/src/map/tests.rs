use super::*;
use crate::Rng;

fn drawn(rows: &[&str]) -> Map {
    Map::from_fn(rows[0].len() as i32, rows.len() as i32, |pos| {
        match rows[pos.y as usize].as_bytes()[pos.x as usize] {
            b'#' => Terrain::Wall,
            b'-' => Terrain::Door,
            _ => Terrain::Floor,
        }
    })
}

#[test]
fn a_step_follows_from_the_terrain_and_the_wrapping() {
    for seed in 0..600 {
        let mut rng = Rng::new(seed);
        let (width, height, wrap) = (1 + rng.below(6) as i32, 1 + rng.below(6) as i32, seed % 2 == 0);
        let kinds = [Terrain::Floor, Terrain::Floor, Terrain::Floor, Terrain::Wall, Terrain::Door];
        let ground = Grid::from_fn(width, height, |_| *rng.pick(&kinds).unwrap());
        let map = Map::from_fn(width, height, |pos| ground[pos]).with_wrap(wrap);
        let is_floor = |pos| ground.get(pos) == Some(&Terrain::Floor);
        let mut has_tunnels = false;
        for (pos, &terrain) in ground.iter() {
            assert_eq!(map.terrain(pos), terrain);
            for dir in Dir::ALL {
                let ahead = pos.ahead(dir, 1);
                let to = if wrap {
                    Pos::new(ahead.x.rem_euclid(width), ahead.y.rem_euclid(height))
                } else {
                    ahead
                };
                let expected = (is_floor(pos) && is_floor(to) && to != pos).then_some(to);
                assert_eq!(map.step(pos, dir), expected, "seed {seed}, {dir} from {pos}");
                assert_eq!(map.neighbours(pos).find(|&(way, _)| way == dir).map(|(_, to)| to), expected);
                has_tunnels |= expected.is_some() && to != ahead;
            }
        }
        assert_eq!(map.is_flat(), !has_tunnels);
    }
}

#[test]
fn outside_is_wall_even_where_the_map_wraps() {
    let map = drawn(&["..", ".."]).with_wrap(true);
    for pos in [(-1, 0), (2, 0), (0, -1), (0, 2), (i32::MIN, i32::MAX)].map(Pos::from) {
        assert_eq!((map.terrain(pos), map.is_open(pos), map.exits(pos)), (Terrain::Wall, false, Dirs::NONE));
    }
}

#[test]
fn a_door_is_a_wall_until_it_is_opened() {
    let (map, west, door) = (drawn(&[".-.#"]).with_wrap(true), Pos::new(0, 0), Pos::new(1, 0));
    assert_eq!((map.step(west, Dir::Right), map.exits(door)), (None, Dirs::NONE));
    let open = map.with_open_doors();
    assert_eq!((open.step(west, Dir::Right), open.exits(door).len(), open.wraps()), (Some(door), 2, true));
    assert_eq!(open.terrain(Pos::new(3, 0)), Terrain::Wall);
}

#[test]
fn the_direction_between_neighbours_knows_tunnels() {
    let (map, west, east) = (drawn(&[".#."]), Pos::new(0, 0), Pos::new(2, 0));
    assert_eq!(
        (map.direction(west, east), map.with_wrap(true).direction(west, east)),
        (None, Some(Dir::Left))
    );
}

#[test]
fn a_ray_ends_at_a_wall_or_after_one_round() {
    let ring = Map::from_fn(4, 1, |_| Terrain::Floor).with_wrap(true);
    let columns = |map: &Map| map.ray(Pos::new(2, 0), Dir::Right).map(|cell| cell.x).collect::<Vec<_>>();
    assert_eq!(columns(&ring), [3, 0, 1]);
    assert_eq!(columns(&ring.with_walls(|cell| cell.x == 1)), [3, 0]);
}

#[test]
fn with_no_step_to_take_one_stays() {
    let (map, corner) = (Map::from_fn(2, 1, |_| Terrain::Floor), Pos::new(0, 0));
    let ends = [None, Some(Dir::Left), Some(Dir::Right)].map(|dir| map.step_or_stay(corner, dir));
    assert_eq!(ends, [corner, corner, Pos::new(1, 0)]);
}

#[test]
fn a_one_way_cell_is_entered_and_left_only_its_way() {
    let centre = Pos::new(1, 1);
    for way in Dir::ALL {
        let map = Map::from_fn(3, 3, |_| Terrain::Floor).with_one_ways(|at| (at == centre).then_some(way));
        assert_eq!(map.exits(centre), Dirs::NONE.with(way));
        for dir in Dir::ALL {
            assert_eq!(map.step(centre.ahead(dir, -1), dir), (dir == way).then_some(centre));
        }
    }
}

#[test]
fn a_portal_outlasts_other_changes_and_closes_when_its_twin_is_walled() {
    let (near, far) = (Pos::new(0, 0), Pos::new(3, 0));
    let map = Map::from_fn(6, 1, |_| Terrain::Floor).with_portals([(near, far), (far, Pos::new(5, 0))]);
    assert_eq!(map.twin(Pos::new(5, 0)), None);
    assert_eq!(map.with_wrap(true).step(Pos::new(5, 0), Dir::Right), Some(far));
    assert_eq!(map.with_one_ways(|_| None), map);
    assert_eq!(map.with_walls(|at| at == far).step(Pos::new(1, 0), Dir::Left), None);
    assert!(map.with_portals([]).is_reversible());
}
