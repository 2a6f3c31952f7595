//! Every search with costs, held to a plain Dijkstra in floats over steps that are worked out from the rules.

use std::collections::{BTreeMap, BTreeSet};

use super::tests::{any_cell, random_maps};
use super::*;
use crate::{Dir, Grid, Maze, Rng, Terrain};

/// A walker's choices, in a form that the test can read.
#[derive(Debug)]
struct Rules {
    map: Map,
    diagonal: Option<f64>,
    cuts_corners: bool,
    passes_units: bool,
    size: u8,
    costs: Grid<Option<u32>>,
}

impl Rules {
    fn plain(map: &Map, diagonal: Option<f64>) -> Self {
        Self {
            map: map.clone(),
            diagonal,
            cuts_corners: false,
            passes_units: false,
            size: 1,
            costs: Grid::new(map.width(), map.height(), Some(1)),
        }
    }

    fn random(map: &Map, rng: &mut Rng) -> Self {
        let diagonal = [None, Some(1.0), Some(2_f64.sqrt()), Some(2_f64.sqrt())][rng.below(4) as usize];
        let (dearest, blocked) = ([2, 10, 300][rng.below(3) as usize], rng.below(20));
        let costs =
            Grid::from_fn(map.width(), map.height(), |_| (!rng.chance(blocked)).then(|| rng.below(dearest)));
        Self {
            map: map.clone(),
            diagonal,
            cuts_corners: rng.chance(40),
            passes_units: rng.chance(40),
            size: 1,
            costs,
        }
    }

    fn of_any_size(map: &Map, rng: &mut Rng) -> Self {
        Self { size: [1, 1, 2, 3][rng.below(4) as usize], ..Self::random(map, rng) }
    }

    fn walker(&self) -> Walker<impl Fn(Pos) -> Option<u32>> {
        let walker = if self.diagonal.is_some() { Walker::eight_way() } else { Walker::four_way() };
        let walker = if self.diagonal == Some(2_f64.sqrt()) { walker } else { walker.with_equal_steps() };
        let walker = if self.cuts_corners { walker.cutting_corners() } else { walker };
        let walker = if self.passes_units { walker.passing_units() } else { walker };
        walker.with_size(self.size).with_costs(|pos| {
            assert!(self.map.is_open(pos));
            self.costs[pos]
        })
    }

    /// The cells under the walker, if it has room.
    fn covered(&self, pos: Pos) -> Option<Vec<Pos>> {
        let (map, side) = (&self.map, i32::from(self.size));
        let wrap = |at: Pos| if map.wraps() { Pos::new(at.x % map.width(), at.y % map.height()) } else { at };
        let cells: Vec<Pos> =
            Grid::new(side, side, ()).positions().map(|offset| wrap(pos + offset)).collect();
        let is_plain = |at| map.twin(at).is_none() && map.one_way(at).is_none();
        cells.iter().all(|&at| map.is_open(at) && (side == 1 || is_plain(at))).then_some(cells)
    }

    fn entry(&self, pos: Pos) -> Option<f64> {
        let costs: Option<Vec<u32>> = self.covered(pos)?.into_iter().map(|at| self.costs[at]).collect();
        costs?.into_iter().max().map(|cost| cost.max(1).into())
    }

    fn steps(&self, pos: Pos) -> Vec<(Pos, f64)> {
        let mut map = self.map.clone();
        map.set(pos, Terrain::Floor);
        // Opening the start must not open a portal that leads to or from it.
        let straight = map.neighbours(pos).map(|(_, next)| (next, 1.0));
        let mut steps: Vec<_> = straight.filter(|&(next, _)| next != pos).collect();
        let (width, height) = (map.width(), map.height());
        let wrap = |x: i32, y: i32| match map.wraps() {
            true => Pos::new(x.rem_euclid(width), y.rem_euclid(height)),
            false => Pos::new(x, y),
        };
        let is_plain = |pos| map.twin(pos).is_none() && map.one_way(pos).is_none();
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let next = wrap(pos.x + dx, pos.y + dy);
            let sides = [Pos::new(next.x, pos.y), Pos::new(pos.x, next.y)];
            let is_free = |side| {
                if self.passes_units { self.covered(side).is_some() } else { self.entry(side).is_some() }
            };
            let has_room = self.cuts_corners || sides.iter().all(|&side| is_free(side) && is_plain(side));
            if has_room && is_plain(pos) && is_plain(next) && width > 1 && height > 1 {
                steps.extend(self.diagonal.map(|length| (next, length)));
            }
        }
        steps.into_iter().filter_map(|(next, length)| Some((next, self.entry(next)? * length))).collect()
    }

    fn dijkstra(&self, from: Pos) -> BTreeMap<Pos, f64> {
        // The bits of floats that are not negative sort as the floats do.
        let (mut found, mut open) = (BTreeMap::new(), BTreeSet::from([(0, from)]));
        while let Some((bits, pos)) = open.pop_first() {
            if self.map.contains(pos) && !found.contains_key(&pos) {
                let cost = f64::from_bits(bits);
                found.insert(pos, cost);
                open.extend(self.steps(pos).into_iter().map(|(next, step)| ((cost + step).to_bits(), next)));
            }
        }
        found
    }

    /// The cost of `cells`, which must be a walk.
    fn walk(&self, cells: &[Pos]) -> f64 {
        let step = |pair: &[Pos]| {
            least(self.steps(pair[0]).iter().filter(|step| step.0 == pair[1]).map(|step| step.1))
        };
        cells.windows(2).map(|pair| step(pair).unwrap_or_else(|| panic!("{pair:?} in {self:?}"))).sum()
    }

    #[track_caller]
    fn check(&self, route: Option<&Route>, from: Pos, ends: &[Pos], expected: Option<f64>) {
        assert!(
            is_close(route.map(|route| route.cost().to_f64()), expected),
            "{route:?} {expected:?} {self:?}"
        );
        if let Some(Route { cells, .. }) = route {
            assert!(cells[0] == from && ends.contains(&cells[cells.len() - 1]), "{cells:?}");
            assert!(is_close(Some(self.walk(cells)), expected));
        }
    }
}

fn least(costs: impl Iterator<Item = f64>) -> Option<f64> {
    costs.min_by(f64::total_cmp)
}

fn is_close(one: Option<f64>, other: Option<f64>) -> bool {
    one.zip(other).map_or(one == other, |(one, other)| (one - other).abs() < 1e-4)
}

/// Flat maps that are wider or taller than one read of bits: rocks, blocks, and mazes with and without loops.
fn larger_maps() -> impl Iterator<Item = (Map, Rng)> {
    (0..60).map(|seed| {
        let mut rng = Rng::new(seed);
        let (long, short) = (50 + rng.below(90) as i32, 5 + rng.below(25) as i32);
        let (width, height) = if rng.chance(50) { (long, short) } else { (short, long) };
        let (scale, walls) = (1 + rng.below(4) as i32, [0, 1, 5, 15, 30][rng.below(5) as usize]);
        let blocks =
            Grid::from_fn(width, height, |_| if rng.chance(walls) { Terrain::Wall } else { Terrain::Floor });
        let options = crate::generate::MazeOptions::default().with_braid(rng.below(2) * 20);
        let map = match seed % 4 {
            0 => crate::generate::maze(width | 1, height | 1, seed, &options).unwrap().map().clone(),
            _ => Map::from_fn(width, height, |pos| blocks[Pos::new(pos.x / scale, pos.y / scale)]),
        };
        (map, rng)
    })
}

fn cells(map: &Map, rng: &mut Rng) -> Vec<Pos> {
    (0..rng.below(4)).map(|_| any_cell(map, rng)).collect()
}

#[test]
fn a_route_is_the_cheapest_to_any_goal_within_its_budget() {
    for (map, mut rng) in random_maps() {
        let (mut searcher, rules) = (Searcher::new(&map), Rules::of_any_size(&map, &mut rng));
        let from = any_cell(&map, &mut rng);
        let costs = rules.dijkstra(from);
        for _ in 0..4 {
            let goals = cells(&map, &mut rng);
            let expected = least(goals.iter().filter_map(|goal| costs.get(goal).copied()));
            let trip = Trip::to_any(from, goals.clone());
            rules.check(searcher.route(&rules.walker(), &trip).as_ref(), from, &goals, expected);
            let budget = rng.below(30);
            let route = searcher.route(&rules.walker(), &trip.with_cost_budget(budget));
            rules.check(route.as_ref(), from, &goals, expected.filter(|&cost| cost <= f64::from(budget)));
        }
    }
}

#[test]
fn with_no_costs_the_quick_searches_agree_too() {
    for (map, mut rng) in random_maps().take(500).chain(larger_maps()) {
        let (mut searcher, from) = (Searcher::new(&map), any_cell(&map, &mut rng));
        for (walker, diagonal) in [(Walker::four_way(), None), (Walker::eight_way(), Some(2_f64.sqrt()))] {
            let rules = Rules::plain(&map, diagonal);
            let costs = rules.dijkstra(from);
            for _ in 0..20 {
                let to = any_cell(&map, &mut rng);
                let route = searcher.route(&walker, &Trip::new(from, to));
                rules.check(route.as_ref(), from, &[to], costs.get(&to).copied());
            }
        }
    }
}

#[test]
fn a_prepared_map_is_as_short_as_a_flood() {
    for (map, mut rng) in random_maps().chain(larger_maps()) {
        let mut prepared = PreparedMap::new(&map);
        for _ in 0..4 {
            let to = any_cell(&map, &mut rng);
            let field = Distances::to(&map, [to]);
            for _ in 0..10 {
                let from = any_cell(&map, &mut rng);
                if !map.is_open(from) {
                    continue;
                }
                let route = prepared.path(from, to);
                assert_eq!(
                    route.as_ref().map(|route| route.len() as u32 - 1),
                    field.get(from),
                    "{from} {to} {map:?}"
                );
                let Some(route) = route else { continue };
                assert!(route.windows(2).all(|pair| map.direction(pair[0], pair[1]).is_some()));
                assert_eq!((route[0], route[route.len() - 1]), (from, to));
            }
        }
    }
}

#[test]
fn a_prepared_map_stays_exact_past_what_its_landmarks_can_count() {
    // A corridor two cells wide that winds for 50,000 moves.
    let is_wall = |pos: Pos| pos.y % 3 == 2 && if pos.y % 6 == 2 { pos.x < 998 } else { pos.x > 1 };
    let map = Map::from_fn(1000, 150, |pos| if is_wall(pos) { Terrain::Wall } else { Terrain::Floor });
    let (mut prepared, from) = (PreparedMap::new(&map), Pos::new(3, 0));
    let field = Distances::to(&map, [from]);
    for to in (0..50).map(|row| Pos::new(500, 3 * row)) {
        assert_eq!(prepared.path(to, from).map(|route| route.len() as u32 - 1), field.get(to));
    }
}

#[test]
fn a_trip_can_end_one_step_short_of_a_wall_or_a_blocked_cell() {
    for (map, mut rng) in random_maps() {
        let rules = Rules::random(&map, &mut rng);
        let (from, goal) = (any_cell(&map, &mut rng), any_cell(&map, &mut rng));
        if map.twin(goal).is_some() || !map.contains(goal) {
            continue;
        }
        let mut opened = Rules { map: map.clone(), costs: rules.costs.clone(), ..rules };
        opened.map.set(goal, Terrain::Floor);
        opened.costs[goal] = Some(1);
        let is_end = |&pos: &Pos| pos == goal || opened.steps(pos).iter().any(|step| step.0 == goal);
        let ends: Vec<Pos> = map.positions().filter(is_end).collect();
        let costs = rules.dijkstra(from);
        let route = Searcher::new(&map).route(&rules.walker(), &Trip::new(from, goal).ending_beside());
        rules.check(
            route.as_ref(),
            from,
            &ends,
            least(ends.iter().filter_map(|end| costs.get(end).copied())),
        );
    }
}

#[test]
fn a_trip_that_cannot_arrive_gets_as_near_as_it_can() {
    for (map, mut rng) in random_maps() {
        let rules = Rules::random(&map, &mut rng);
        let (from, goals, budget) = (any_cell(&map, &mut rng), cells(&map, &mut rng), rng.below(40));
        let mut costs = rules.dijkstra(from);
        costs.retain(|_, cost| *cost <= f64::from(budget));
        let trip = Trip::to_any(from, goals.clone()).with_cost_budget(budget).or_nearest();
        let Some(route) = Searcher::new(&map).route(&rules.walker(), &trip) else {
            assert!(goals.is_empty() || !map.contains(from));
            continue;
        };
        let gap = |gap: u32, side: i32| f64::from(if map.wraps() { gap.min(side as u32 - gap) } else { gap });
        let between = |pos: Pos, goal: &Pos| {
            let (x, y) =
                (gap(pos.x.abs_diff(goal.x), map.width()), gap(pos.y.abs_diff(goal.y), map.height()));
            x.max(y) + x.min(y) * (rules.diagonal.unwrap_or(2.0) - 1.0)
        };
        let to_goal = |pos: Pos| least(goals.iter().map(|goal| between(pos, goal))).unwrap();
        let end = route.cells()[route.cells().len() - 1];
        assert_eq!(route.arrives(), goals.iter().any(|goal| costs.contains_key(goal)));
        assert!(is_close(Some(to_goal(end)), least(costs.keys().map(|&pos| to_goal(pos)))));
        rules.check(Some(&route), from, &[end], Some(costs[&end]));
    }
}

#[test]
fn a_cell_budget_bounds_the_search() {
    let mut searcher = Searcher::new(&Map::from_fn(50, 1, |_| Terrain::Floor));
    let trip = |cells| Trip::new(Pos::new(0, 0), Pos::new(20, 0)).with_cell_budget(cells);
    let mut moves = |trip| searcher.route(&Walker::eight_way(), &trip).map(|route| route.cells().len() - 1);
    assert_eq!([trip(20), trip(19), trip(7).or_nearest()].map(&mut moves), [Some(20), None, Some(7)]);
}

#[test]
fn the_dearest_cells_and_the_furthest_goals_overflow_nothing() {
    let map = Map::from_fn(9, 9, |_| Terrain::Floor).with_wrap(true);
    let (walker, from) = (Walker::eight_way().with_costs(|_| Some(u32::MAX)), Pos::new(0, 0));
    let route = Searcher::new(&map).route(&walker, &Trip::new(from, Pos::new(3, 0))).unwrap();
    assert_eq!(route.cost().rounded(), 3 * i64::from(u32::MAX));
    let trip = Trip::to_any(from, [Pos::new(i32::MIN, i32::MAX)]).ending_beside().or_nearest();
    assert!(!Searcher::new(&map).route(&walker, &trip).unwrap().arrives());
    let field = CostField::weighted(&map, &walker, [(from, i32::MIN), (Pos::new(4, 4), i32::MAX)]);
    assert_eq!(field.get(from), Some(i32::MIN.into()));
}

#[test]
fn a_searcher_follows_a_map_that_changes() {
    for (map, mut rng) in random_maps().take(400) {
        let mut searcher = Searcher::new(&map);
        for _ in 0..12 {
            let terrain =
                [Terrain::Floor, Terrain::Floor, Terrain::Wall, Terrain::Door][rng.below(4) as usize];
            searcher.set(any_cell(&map, &mut rng), terrain);
            let rebuilt = searcher.map().with_walls(|_| false);
            assert_eq!(searcher.map(), &rebuilt);
            let (from, to) = (any_cell(&map, &mut rng), any_cell(&map, &mut rng));
            let moves = searcher.path(from, to).map(|route| route.len() as u32 - 1);
            assert_eq!(moves, Reach::new(&rebuilt, [from]).get(to));
            let rules = Rules::plain(&rebuilt, Some(2_f64.sqrt()));
            let route = searcher.route(&Walker::eight_way(), &Trip::new(from, to));
            rules.check(route.as_ref(), from, &[to], rules.dijkstra(from).get(&to).copied());
        }
    }
}

#[test]
fn a_field_holds_the_cheapest_way_to_a_weighted_goal_and_leads_along_it() {
    for (map, mut rng) in random_maps().take(600) {
        let rules = Rules::of_any_size(&map, &mut rng);
        let goals: BTreeMap<Pos, i32> =
            cells(&map, &mut rng).into_iter().map(|goal| (goal, rng.below(21) as i32 - 10)).collect();
        let field = CostField::weighted(&map, &rules.walker(), goals.clone());
        for from in cells(&map, &mut rng) {
            let mut costs = rules.dijkstra(from);
            costs.retain(|&pos, _| map.is_open(pos));
            let expected =
                least(goals.iter().filter_map(|(goal, &more)| Some(costs.get(goal)? + f64::from(more))));
            let on_floor = expected.filter(|_| map.is_open(from));
            assert!(is_close(field.get(from).map(Cost::to_f64), on_floor), "{from} {goals:?} {rules:?}");
            let walked = |route: Vec<Pos>| rules.walk(&route) + f64::from(goals[&route[route.len() - 1]]);
            assert!(is_close(field.route_from(from).map(walked), expected));
        }
    }
}

#[test]
fn a_crowd_never_shares_a_cell_and_a_queue_moves_as_one() {
    for (map, mut rng) in random_maps().take(300) {
        let rules = Rules::random(&map, &mut rng);
        let field = CostField::to(&map, &rules.walker(), [any_cell(&map, &mut rng)]);
        let mut crowd: Vec<Pos> =
            map.positions().filter(|&pos| field.get(pos).is_some() && rng.chance(40)).collect();
        for _ in 0..5 {
            let before = crowd.clone();
            field.advance(&mut crowd);
            assert_eq!(crowd.iter().collect::<BTreeSet<_>>().len(), crowd.len());
            assert!(before.iter().zip(&crowd).all(|(&was, &is)| was == is || field.get(is) < field.get(was)));
        }
    }
    let field = CostField::to(&Map::from_fn(9, 1, |_| Terrain::Floor), &Walker::four_way(), [Pos::new(8, 0)]);
    let mut queue = [0, 1, 2].map(|x| Pos::new(x, 0));
    field.advance(&mut queue);
    assert_eq!(queue.map(|pos| pos.x), [1, 2, 3]);
}

#[test]
fn one_who_flees_backs_out_of_a_dead_end_and_never_runs_through_the_threat() {
    let picture = "##############################\n\
                   #G...........................#\n\
                   ######P#######################\n\
                   ######.#######################\n\
                   ##############################";
    let maze = Maze::from_picture(picture).unwrap();
    let (map, walker, start) = (maze.map(), Walker::four_way(), maze.start().unwrap());
    let refuge = |threat, from| CostField::away_from(map, &walker, [threat]).route_from(from).unwrap().pop();
    assert_eq!(refuge(Pos::new(1, 1), start), Some(Pos::new(28, 1)));
    assert_eq!(refuge(start.ahead(Dir::Up, 1), start), Some(Pos::new(6, 3)));
}

#[test]
fn every_search_may_leave_a_wall_and_none_enters_one() {
    for (map, mut rng) in random_maps().take(600) {
        let (from, to) = (any_cell(&map, &mut rng), any_cell(&map, &mut rng));
        let expected = Rules::plain(&map, None).dijkstra(from).get(&to).map(|&moves| moves as usize + 1);
        let routes = [shortest_path(&map, from, to), PreparedMap::new(&map).path(from, to)];
        let by_fields = [
            Distances::to(&map, [to]).route_from(from),
            CostField::to(&map, &Walker::four_way(), [to]).route_from(from),
        ];
        for route in routes.iter().chain(by_fields.iter().filter(|_| from != to)) {
            assert_eq!(route.as_ref().map(Vec::len), expected, "{from} {to} {map:?}");
        }
        assert_eq!(Reach::new(&map, [from]).get(to).map(|moves| moves as usize + 1), expected);
    }
}

#[test]
fn a_map_that_is_prepared_for_a_walker_gives_the_cheapest_routes() {
    for (map, mut rng) in random_maps().take(500).chain(larger_maps().take(20)) {
        let rules = Rules::of_any_size(&map, &mut rng);
        let (mut prepared, from) = (PreparedMap::for_walker(&map, &rules.walker()), any_cell(&map, &mut rng));
        let costs = rules.dijkstra(from);
        for to in [from].into_iter().chain((0..12).map(|_| any_cell(&map, &mut rng))) {
            rules.check(prepared.route(from, to).as_ref(), from, &[to], costs.get(&to).copied());
        }
    }
    // Past what the landmarks can count.
    let (map, walker) = (
        Map::from_fn(9, 9, |_| Terrain::Floor),
        Walker::eight_way().with_costs(|at| Some(u32::MAX - at.y as u32)),
    );
    let (from, to) = (Pos::new(0, 2), Pos::new(8, 3));
    let cheapest = Searcher::new(&map).route(&walker, &Trip::new(from, to)).unwrap().cost();
    assert_eq!(PreparedMap::for_walker(&map, &walker).route(from, to).unwrap().cost(), cheapest);
}

#[test]
fn a_movement_range_is_all_that_the_budget_pays_for() {
    for (map, mut rng) in random_maps().take(600) {
        let (rules, from, budget) =
            (Rules::of_any_size(&map, &mut rng), any_cell(&map, &mut rng), rng.below(25));
        let (range, mut costs) =
            (MovementRange::new(&map, &rules.walker(), from, budget), rules.dijkstra(from));
        costs.retain(|_, cost| *cost <= f64::from(budget));
        assert!(range.cells().len() == costs.len() && range.cells().is_sorted_by_key(|cell| cell.1));
        for to in cells(&map, &mut rng).into_iter().chain(range.cells().last().map(|cell| cell.0)) {
            rules.check(range.route_to(to).as_ref(), from, &[to], costs.get(&to).copied());
        }
    }
}

#[test]
fn a_wide_walker_ends_beside_a_unit_on_any_of_its_sides() {
    let (map, unit) = (Map::from_fn(12, 12, |_| Terrain::Floor), Pos::new(6, 6));
    let walker = Walker::four_way().with_size(2).with_costs(|at| (at != unit).then_some(1));
    for (from, end) in [((0, 6), (4, 6)), ((10, 5), (7, 5)), ((5, 0), (5, 4))] {
        let route =
            Searcher::new(&map).route(&walker, &Trip::new(from.into(), unit).ending_beside()).unwrap();
        assert_eq!(route.cells().last(), Some(&end.into()));
    }
}

#[test]
fn between_waypoints_the_walker_overlaps_nothing_that_is_shut_or_dearer() {
    let mut skipped = 0;
    for (map, mut rng) in random_maps().take(300).chain(larger_maps()) {
        let rules =
            if rng.chance(50) { Rules::of_any_size(&map, &mut rng) } else { Rules::plain(&map, None) };
        let trip = Trip::new(any_cell(&map, &mut rng), any_cell(&map, &mut rng));
        let Some(route) = Searcher::new(&map).route(&rules.walker(), &trip) else { continue };
        let place = |pos| route.cells().iter().position(|&cell| cell == pos).unwrap();
        let places: Vec<usize> = route.waypoints(&map, &rules.walker()).into_iter().map(place).collect();
        assert!(places.is_sorted() && (places[0], places[places.len() - 1]) == (0, route.cells().len() - 1));
        for stretch in
            places.windows(2).map(|pair| &route.cells()[pair[0]..=pair[1]]).filter(|it| it.len() > 2)
        {
            let (from, way) = (stretch[0], stretch[stretch.len() - 1] - stretch[0]);
            let cheapest = least(stretch[1..].iter().map(|&pos| rules.entry(pos).unwrap()));
            for share in (0..=1024).map(|step| f64::from(step) / 1024.0) {
                let (x, y) = (share * f64::from(way.x), share * f64::from(way.y));
                for (x, y) in [
                    (x.floor(), y.floor()),
                    (x.ceil(), y.floor()),
                    (x.floor(), y.ceil()),
                    (x.ceil(), y.ceil()),
                ] {
                    let pos = from + Pos::new(x as i32, y as i32);
                    assert!(
                        pos == from || rules.entry(pos).is_some_and(|cost| Some(cost) <= cheapest),
                        "{stretch:?} {rules:?}"
                    );
                }
            }
            skipped += stretch.len() - 2;
        }
    }
    assert!(skipped > 500, "{skipped}");
}
