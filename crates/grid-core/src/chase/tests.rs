use super::*;
use crate::Dir::{Down, Left, Right, Up};
use crate::path::Distances;
use crate::{Map, Maze, Terrain, Tile};

/// A map of the arcade's size that is all floor but for `walls`.
fn arcade_map(walls: &[Pos]) -> Map {
    Map::from_fn(28, 31, |pos| if walls.contains(&pos) { Terrain::Wall } else { Terrain::Floor })
        .with_wrap(true)
}

/// What `chaser` does as the `G` of a picture.
fn choice(chaser: &dyn Chaser, picture: &str) -> Option<Dir> {
    let maze = Maze::from_picture(picture).unwrap();
    let view = View::new(maze.map(), maze.find(Tile::Ghost).next().unwrap(), maze.start().unwrap());
    chaser.choose(&view, &mut Rng::new(0))
}

/// How often, of a thousand times, each of [`Dir::ALL`] is chosen.
fn shares(chaser: &dyn Chaser, view: &View) -> [u32; 4] {
    let (mut rng, mut counts) = (Rng::new(1), [0; 4]);
    (0..40_000).for_each(|_| counts[chaser.choose(view, &mut rng).unwrap() as usize] += 1);
    counts.map(|count| count / 40)
}

#[track_caller]
fn assert_near(shares: [u32; 4], expected: [u32; 4]) {
    let is_near = |(&share, expected): (&u32, u32)| share.abs_diff(expected) <= expected.min(10);
    assert!(shares.iter().zip(expected).all(is_near), "{shares:?} is not about {expected:?}");
}

#[test]
fn the_worked_examples_of_targets() {
    let map = arcade_map(&[]);
    // The last but one is where Blinky or Clyde stands.
    for (kind, player, heading, scatter, other, target) in [
        (Kind::Blinky, (10, 20), Left, true, (0, 0), (25, -4)),
        // Elroy is a Blinky whom the game does not tell to scatter.
        (Kind::Blinky, (10, 20), Left, false, (0, 0), (10, 20)),
        (Kind::Pinky, (10, 20), Right, false, (0, 0), (14, 20)),
        (Kind::Pinky, (1, 2), Up, false, (0, 0), (-3, -2)),
        (Kind::Inky, (10, 20), Right, false, (8, 17), (16, 23)),
        (Kind::Inky, (10, 20), Up, false, (14, 23), (2, 13)),
        (Kind::Clyde, (10, 20), Down, false, (18, 20), (10, 20)),
        (Kind::Clyde, (10, 20), Down, false, (15, 26), (0, 31)),
    ] {
        let view = match kind {
            Kind::Clyde => View::new(&map, other.into(), player.into()),
            _ => View::new(&map, Pos::new(3, 3), player.into()).with_leader(other.into()),
        };
        let view = view.with_player_heading(heading).with_scatter(scatter);
        assert_eq!(kind.chaser().target(&view), target.into(), "{kind:?}");
    }
}

#[test]
fn each_of_the_four_scatters_to_its_own_corner() {
    let map = arcade_map(&[]);
    let view = View::new(&map, Pos::new(1, 1), Pos::new(20, 20)).with_scatter(true);
    let corners =
        [Kind::Blinky, Kind::Pinky, Kind::Inky, Kind::Clyde].map(|kind| kind.chaser().target(&view));
    assert_eq!(corners, [(25, -4), (2, -4), (27, 31), (0, 31)].map(Pos::from));
}

#[test]
fn the_worked_examples_of_turns() {
    for (cell, heading, wall, ban, target, exit) in [
        ((6, 5), Right, None, None, (25, -4), Right),
        ((10, 10), Left, None, None, (7, 13), Left),
        ((10, 10), Right, None, None, (4, 10), Up),
        ((10, 10), Down, None, None, (13, 13), Down),
        ((12, 11), Left, Some(Down), Some(Up), (12, 2), Left),
        ((3, 14), Up, Some(Up), None, (26, 14), Right),
    ] {
        let cell = Pos::from(cell);
        let map = arcade_map(wall.map(|dir| cell.ahead(dir, 1)).as_slice());
        let view = View::new(&map, cell.ahead(heading, -1), Pos::default()).with_junction(cell);
        let view = ban.into_iter().fold(view.with_heading(heading), View::with_ban);
        assert_eq!(view.toward(target.into()), Some(exit), "at {cell}");
    }
}

#[test]
fn the_worked_example_of_flight_turns_a_closed_draw_clockwise() {
    let (cell, open, walled) = (Pos::new(10, 10), arcade_map(&[]), arcade_map(&[Pos::new(10, 11)]));
    let draw = |view: View, seed: u64| Frightened.choose(&view, &mut Rng::new(seed));
    let seed = (0..).find(|&seed| draw(View::new(&open, cell, cell), seed) == Some(Down)).unwrap();
    assert_eq!(draw(View::new(&walled, cell, cell).with_heading(Right), seed), Some(Up));
}

#[test]
fn flight_has_the_arcades_odds() {
    let map = arcade_map(&[]);
    assert_near(shares(&Frightened, &View::new(&map, Pos::new(5, 5), Pos::default())), [160, 300, 290, 250]);
}

#[test]
fn an_exit_over_the_edge_is_measured_unwrapped() {
    let map = arcade_map(&[]);
    assert_eq!(View::new(&map, Pos::new(0, 14), Pos::default()).toward(Pos::new(27, 14)), Some(Right));
}

#[test]
fn the_last_exit_cannot_be_banned() {
    let maze = Maze::from_picture("#G #").unwrap();
    let view = View::new(maze.map(), Pos::new(1, 0), Pos::default()).with_heading(Left).with_ban(Right);
    assert_eq!(view.toward(Pos::default()), Some(Right));
}

#[test]
fn random_takes_every_onward_exit_alike() {
    let map = arcade_map(&[]);
    let view = View::new(&map, Pos::new(5, 5), Pos::default()).with_heading(Up);
    assert_near(shares(&Random, &view), [333, 333, 0, 333]);
    assert_eq!(choice(&Random, "#G#P#"), None);
}

#[test]
fn greedy_takes_the_last_closer_exit_and_then_x_before_y() {
    let in_room = |rows: [&str; 3]| choice(&Greedy, &format!("#######\n#{}#\n#######", rows.join("#\n#")));
    assert_eq!(in_room(["G    ", "     ", "   P "]), Some(Right), "only right makes 3.6 less than 3");
    assert_eq!(in_room(["G    ", "     ", "    P"]), Some(Right), "4.5 to 3.6, where down makes 4.1");
    assert_eq!(in_room(["G    ", "     ", " P   "]), Some(Down), "2.2 to 1.4");
    assert_eq!(in_room(["G    ", " P   ", "     "]), Some(Right), "1.4 and 1 round alike, so along x");
    assert_eq!(in_room(["G#   ", " P   ", "     "]), Some(Down), "then along y");
    assert_eq!(in_room(["G#P  ", "     ", "     "]), None, "and else it stays");
    let three_by_four = "#######\n#G    #\n#     #\n#     #\n#    P#\n#######";
    assert_eq!(choice(&Greedy, three_by_four), Some(Down), "both make 5 less, and down comes last");
}

#[test]
fn astar_goes_round_walls_and_through_tunnels() {
    assert_eq!(choice(&AStar, "#####\n#G#P#\n#   #\n#####"), Some(Down));
    assert_eq!(choice(&AStar, " G     P"), Some(Left));
    assert_eq!(choice(&AStar, "# G #P#"), Some(Right), "walled off, it steers by sight");
}

#[test]
fn astar_arrives_in_the_fewest_moves_whoever_used_the_scent_before() {
    let (scent, mut walks) = (Scent::default(), 0);
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let map = Map::from_fn(12, 9, |_| if rng.chance(30) { Terrain::Wall } else { Terrain::Floor });
        let map = map.with_wrap(seed % 2 == 0);
        let mut any_cell = || Pos::new(rng.below(12) as i32, rng.below(9) as i32);
        for (mut ghost, player) in [(); 4].map(|()| (any_cell(), any_cell())) {
            let Some(moves) = Distances::to(&map, [ghost]).get(player) else { continue };
            for _ in 0..moves {
                let exit = AStar.choose(&View::new(&map, ghost, player).with_scent(&scent), &mut Rng::new(0));
                ghost = map.step(ghost, exit.unwrap()).unwrap();
            }
            assert_eq!(ghost, player, "seed {seed}");
            walks += 1;
        }
    }
    assert!(walks > 200);
}

#[test]
fn every_kind_is_found_by_its_name() {
    assert!(Kind::ALL.iter().all(|&kind| Kind::from_name(kind.name()) == Some(kind)));
    assert!(Kind::ALL.iter().all(|kind| format!("{:?}", kind.chaser()).to_lowercase() == kind.name()));
    assert_eq!(Kind::from_name("sue"), None);
}

#[test]
fn a_long_chase_on_a_large_map_goes_as_a_fresh_flood_at_every_step_would() {
    for seed in 0..21 {
        let mut rng = Rng::new(seed);
        let (width, height) = [(70, 60), (2, 2100), (301, 15)][seed as usize % 3];
        let walls = if width == 2 { 0 } else { rng.below(42) };
        let terrain = |_| if rng.chance(walls) { Terrain::Wall } else { Terrain::Floor };
        let mut map = Map::from_fn(width, height, terrain).with_wrap(seed % 2 == 0);
        let any_cell =
            |rng: &mut Rng| Pos::new(rng.below(width as u32) as i32, rng.below(height as u32) as i32);
        if seed % 5 < 2 {
            let portals: Vec<_> = (0..6).map(|_| (any_cell(&mut rng), any_cell(&mut rng))).collect();
            map = map
                .with_portals(portals)
                .with_one_ways(|_| rng.chance(2).then(|| Dir::ALL[rng.below(4) as usize]));
        }
        let (scent, mut player) = (Scent::default(), any_cell(&mut rng));
        let mut ghosts: Vec<_> = (0..=seed % 7).map(|_| any_cell(&mut rng)).collect();
        for turn in 0..150 {
            if turn == 100 {
                map = map.with_walls(|_| rng.chance(3));
            }
            let step = rng.pick_dir(map.exits(player));
            player = if rng.chance(3) { any_cell(&mut rng) } else { map.step_or_stay(player, step) };
            let flood = Distances::to(&map, [player]);
            for ghost in &mut ghosts {
                let mut view = View::new(&map, *ghost, player).with_scent(&scent).never_stopping();
                if rng.chance(5) {
                    view = view.with_ban(Dir::ALL[rng.below(4) as usize]);
                }
                let moves = |dir| Some((flood.get(map.step(*ghost, dir)?)?, dir));
                let expected = view.exits().iter().filter_map(moves).min().map(|(_, dir)| dir);
                let chosen = AStar.choose(&view, &mut rng);
                assert_eq!(chosen, expected.or(view.toward(player)), "seed {seed}, turn {turn}");
                *ghost = map.step_or_stay(*ghost, chosen);
            }
        }
    }
}

#[test]
fn a_star_stays_on_the_player() {
    let (map, here) = (crate::Map::from_fn(3, 3, |_| crate::Terrain::Floor), Pos::new(1, 1));
    let (view, rng) = (View::new(&map, here, here), &mut Rng::new(0));
    assert_eq!(
        (AStar.choose(&view, rng), AStar.step(&view, &crate::path::Walker::eight_way(), rng)),
        (None, None)
    );
}

#[test]
fn as_walkers_chasers_take_only_free_steps_and_a_star_the_cheapest_route() {
    use crate::path::{CostField, Walker};

    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let map = crate::Map::from_fn(12, 9, |_| {
            if rng.chance(20) { crate::Terrain::Wall } else { crate::Terrain::Floor }
        });
        let costs = crate::Grid::from_fn(12, 9, |_| (!rng.chance(10)).then(|| rng.below(6)));
        let walker = Walker::eight_way().passing_units().with_costs(|at| costs[at]);
        let [ghost, player] = [(); 2].map(|()| Pos::new(rng.range(0..12), rng.range(0..9)));
        let view = View::new(&map, ghost, player);
        for next in Kind::ALL.iter().filter_map(|kind| kind.chaser().step(&view, &walker, &mut rng)) {
            assert!(next.chebyshev(ghost) == 1 && map.is_open(next) && costs[next].is_some(), "{seed}");
        }
        let field = CostField::to(&map, &walker, [player]);
        if let Some(whole) = field.get(ghost).filter(|_| ghost != player) {
            let next = AStar.step(&view, &walker, &mut rng).unwrap();
            let step = walker.steps_from(&map, ghost).into_iter().find(|step| step.0 == next).unwrap().1;
            assert_eq!(field.get(next).map(|rest| rest + step), Some(whole), "{seed}");
        }
    }
}
