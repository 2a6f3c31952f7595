use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::*;
use crate::{Dir, Maze, Rng, Terrain};

/// Maps from 1 x 1 to 14 x 14, from open to choked, half of them wrapping, two in five with portals or one-way cells.
pub(super) fn random_maps() -> impl Iterator<Item = (Map, Rng)> {
    (0..1200).map(|seed| {
        let mut rng = Rng::new(seed);
        let (width, height, walls) = (1 + rng.below(14), 1 + rng.below(14), rng.below(45));
        let terrain = |_| if rng.chance(walls) { Terrain::Wall } else { Terrain::Floor };
        let mut map = Map::from_fn(width as i32, height as i32, terrain);
        if seed % 5 < 2 {
            let pairs: Vec<_> =
                (0..rng.below(12)).map(|_| (any_cell(&map, &mut rng), any_cell(&map, &mut rng))).collect();
            let arrows = rng.below(20);
            map = map
                .with_portals(pairs)
                .with_one_ways(|_| rng.chance(arrows).then(|| Dir::ALL[rng.below(4) as usize]));
        }
        (map.with_wrap(seed % 2 == 0), rng)
    })
}

/// Now and then a wall, or off the map.
pub(super) fn any_cell(map: &Map, rng: &mut Rng) -> Pos {
    Pos::new(rng.below(map.width() as u32 + 1) as i32, rng.below(map.height() as u32) as i32)
}

/// Now and then off the map. What leaves a wall is tested with the routes.
fn any_but_wall(map: &Map, rng: &mut Rng) -> Pos {
    Some(any_cell(map, rng)).filter(|&pos| map.is_open(pos)).unwrap_or(Pos::new(map.width(), 0))
}

/// The moves to the nearest of `goals`.
fn naive_distances(map: &Map, goals: &[Pos]) -> BTreeMap<Pos, u32> {
    let mut sources = BTreeMap::<Pos, Vec<Pos>>::new();
    for from in map.positions() {
        map.neighbours(from).for_each(|(_, to)| sources.entry(to).or_default().push(from));
    }
    naive_flood(map, goals, |pos| sources.get(&pos).cloned().unwrap_or_default())
}

fn naive_flood(map: &Map, goals: &[Pos], next: impl Fn(Pos) -> Vec<Pos>) -> BTreeMap<Pos, u32> {
    let mut found = BTreeMap::new();
    let mut queue: VecDeque<(Pos, u32)> = goals.iter().map(|&goal| (goal, 0)).collect();
    while let Some((pos, moves)) = queue.pop_front() {
        if map.is_open(pos) && !found.contains_key(&pos) {
            found.insert(pos, moves);
            queue.extend(next(pos).into_iter().map(|next| (next, moves + 1)));
        }
    }
    found
}

/// The moves of a route, which must be a walk.
fn moves(map: &Map, route: &[Pos]) -> u32 {
    assert!(route.windows(2).all(|pair| map.direction(pair[0], pair[1]).is_some()), "{route:?}");
    route.len() as u32 - 1
}

#[test]
fn a_search_is_as_short_as_breadth_first() {
    for (map, mut rng) in random_maps() {
        let mut searcher = Searcher::new(&map);
        let to = any_cell(&map, &mut rng);
        let expected = naive_distances(&map, &[to]);
        for _ in 0..12 {
            let from = any_but_wall(&map, &mut rng);
            let route = searcher.path(from, to);
            assert_eq!(
                route.as_ref().map(|route| moves(&map, route)),
                expected.get(&from).copied(),
                "{map:?}"
            );
            assert!(route.is_none_or(|route| route[0] == from && route.last() == Some(&to)));
        }
    }
}

#[test]
fn a_trace_runs_from_start_to_goal_and_shows_each_cell_once() {
    for (map, mut rng) in random_maps() {
        let (from, to) = (any_but_wall(&map, &mut rng), any_cell(&map, &mut rng));
        let mut trace = Vec::new();
        let Some(route) = Searcher::new(&map).path_traced(from, to, |pos| trace.push(pos)) else { continue };
        let cells: BTreeSet<Pos> = trace.iter().copied().collect();
        assert_eq!((trace.first(), trace.last(), cells.len()), (Some(&from), Some(&to), trace.len()));
        assert!(route.iter().all(|pos| cells.contains(pos)) && cells.iter().all(|&pos| map.is_open(pos)));
    }
}

#[test]
fn in_the_open_a_search_explores_only_its_route() {
    for (wrap, cells) in [(false, 90 + 40 + 1), (true, 10 + 40 + 1)] {
        let map = Map::from_fn(100, 100, |_| Terrain::Floor).with_wrap(wrap);
        let mut explored = 0;
        Searcher::new(&map).path_traced(Pos::new(5, 50), Pos::new(95, 10), |_| explored += 1);
        assert_eq!(explored, cells);
    }
}

#[test]
fn a_searcher_outlasts_its_stamps() {
    let maze = Maze::from_picture("P#E\n...").unwrap();
    let mut searcher = Searcher::new(maze.map());
    // Many queries touch one cell only, so that old marks are still there when the stamps start again.
    for query in 0..70_000 {
        let (to, cells) = if query % 5461 == 0 { (Pos::new(2, 0), 5) } else { (Pos::new(0, 0), 1) };
        assert_eq!(searcher.path(Pos::new(0, 0), to).map(|route| route.len()), Some(cells), "query {query}");
    }
}

#[test]
fn a_field_holds_the_distance_to_the_nearest_goal_and_breaks_ties_in_order() {
    for (map, mut rng) in random_maps() {
        let mut field = Distances::to(&map, [any_cell(&map, &mut rng)]);
        let goals: Vec<Pos> = (0..rng.below(4)).map(|_| any_cell(&map, &mut rng)).collect();
        field.retarget(goals.iter().copied());
        let expected = naive_distances(&map, &goals);
        for pos in map.positions() {
            let distance = expected.get(&pos).copied();
            let is_nearer = |&dir: &Dir| {
                map.step(pos, dir).and_then(|to| expected.get(&to)).is_some_and(|&to| Some(to) < distance)
            };
            assert_eq!(
                (field.get(pos), field.downhill(pos).filter(|_| map.is_open(pos))),
                (distance, Dir::ALL.into_iter().find(is_nearer))
            );
        }
        let from = any_but_wall(&map, &mut rng);
        assert_eq!(field.route_from(from).map(|route| moves(&map, &route)), expected.get(&from).copied());
        assert!(field.reached().map(|pos| expected[&pos]).is_sorted());
        assert_eq!(field.reached().len(), expected.len());
    }
}

#[test]
fn a_reach_counts_the_moves_from_its_start() {
    for (map, mut rng) in random_maps() {
        let start = any_but_wall(&map, &mut rng);
        let steps = |pos| Dir::ALL.iter().filter_map(|&dir| map.step(pos, dir)).collect();
        let reach = Reach::new(&map, [start]);
        let found: BTreeMap<Pos, u32> = reach.reached().map(|pos| (pos, reach.get(pos).unwrap())).collect();
        assert_eq!(found, naive_flood(&map, &[start], steps));
    }
}

#[test]
fn a_partial_flood_answers_as_a_whole_one_does() {
    for (map, mut rng) in random_maps() {
        let mut field = Distances::unflooded(&map);
        for _ in 0..3 {
            let goal = any_cell(&map, &mut rng);
            let expected = naive_distances(&map, &[goal]);
            field.restart([goal]);
            for pos in [any_cell(&map, &mut rng), any_cell(&map, &mut rng)] {
                assert_eq!(field.flood_to(pos), expected.get(&pos).copied());
            }
        }
    }
}

#[test]
fn an_empty_map_has_no_path() {
    for (width, height) in [(0, 0), (0, 3), (3, 0)] {
        let map = Map::from_fn(width, height, |_| Terrain::Floor).with_wrap(true);
        assert_eq!(shortest_path(&map, Pos::default(), Pos::default()), None);
        assert_eq!(Distances::to(&map, [Pos::default()]).reached().len(), 0);
    }
}
