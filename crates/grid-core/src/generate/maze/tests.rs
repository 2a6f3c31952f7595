use std::collections::{BTreeMap, BTreeSet};

use super::*;

fn made(width: i32, height: i32, seed: u64, algorithm: Algorithm, braid: u32) -> Maze {
    maze(width, height, seed, &MazeOptions::default().with_algorithm(algorithm).with_braid(braid)).unwrap()
}

fn floor(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.map().positions().filter(|&pos| maze.map().is_open(pos))
}

/// The passages beyond those of a tree, in a maze that is all one piece.
fn loops(maze: &Maze) -> usize {
    assert_eq!(Distances::to(maze.map(), maze.start()).reached().len(), floor(maze).count(), "in pieces");
    floor(maze).map(|pos| maze.map().exits(pos).len()).sum::<usize>() / 2 + 1 - floor(maze).count()
}

fn dead_ends(maze: &Maze) -> usize {
    floor(maze).filter(|&pos| maze.map().exits(pos).len() == 1).count()
}

fn picture(maze: &Maze) -> String {
    maze.tiles().rows().flat_map(|row| row.iter().map(|tile| tile.symbol()).chain(['\n'])).collect()
}

#[test]
fn every_maze_is_a_spanning_tree_of_the_size_asked_for() {
    for &algorithm in Algorithm::ALL {
        for seed in 0..200 {
            let (long, short) = (5 + seed as i32 % 29, 3 + seed as i32 % 17);
            let (width, height) = if seed % 2 == 0 { (long, short) } else { (short, long) };
            let maze = made(width, height, seed, algorithm, 0);
            assert_eq!((maze.width(), maze.height()), (width, height));
            assert_eq!((maze.count(Tile::Player), maze.count(Tile::Exit)), (1, 1));
            assert_eq!(loops(&maze), 0, "{algorithm:?} {seed}");
            let rooms = ((width - 1) / 2 * ((height - 1) / 2)) as usize;
            assert_eq!(floor(&maze).count(), 2 * rooms - 1, "{algorithm:?} {seed}");
            assert!(floor(&maze).all(|at| at.x > 0 && at.y > 0 && at.x < width - 1 && at.y < height - 1));
        }
    }
}

#[test]
fn start_and_exit_are_far_apart_to_walk_and_to_look_at() {
    for &algorithm in Algorithm::ALL {
        for seed in 0..40 {
            let maze = made(41, 41, seed, algorithm, 0);
            let (start, exit) = (maze.start().unwrap(), maze.goals().next().unwrap());
            let from_start = Distances::to(maze.map(), [start]);
            let from_end = Distances::to(maze.map(), from_start.reached().next_back());
            let longest = from_end.get(from_end.reached().next_back().unwrap()).unwrap();
            assert!(from_start.get(exit).unwrap() * 2 > longest, "{algorithm:?} {seed}");
            assert!(start.manhattan(exit) > 20, "{algorithm:?} {seed}");
        }
    }
}

#[test]
fn braid_turns_dead_ends_into_loops() {
    for &algorithm in Algorithm::ALL {
        let [none, half, full] = [0, 50, 100].map(|braid| made(41, 31, 3, algorithm, braid));
        assert!(0 < loops(&half) && loops(&half) < loops(&full));
        assert!(0 < dead_ends(&half) && dead_ends(&half) < dead_ends(&none));
        assert_eq!(dead_ends(&full), 0);
        assert_eq!(loops(&made(9, 3, 3, algorithm, 100)), 0, "one row has no room for a loop");
    }
}

#[test]
fn wilson_draws_each_of_the_fifteen_trees_of_six_rooms_equally_often() {
    let mut counts = BTreeMap::new();
    for seed in 0..3000 {
        *counts.entry(floor(&made(7, 5, seed, Algorithm::Wilson, 0)).collect::<Vec<_>>()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (150..250).contains(count)), "{:?}", counts.values());
}

#[test]
fn the_seed_alone_decides_the_maze() {
    let all = || {
        Algorithm::ALL.iter().flat_map(|&how| (0..10).map(move |seed| picture(&made(21, 21, seed, how, 20))))
    };
    assert!(all().eq(all()));
    assert_eq!(all().collect::<BTreeSet<_>>().len(), 50);
}

#[test]
fn a_seed_keeps_its_maze() {
    let titled = |title: &str, maze: Maze| format!("{title}\n{}", picture(&maze));
    let mut pictures: Vec<_> =
        Algorithm::ALL.iter().map(|&how| titled(how.name(), made(41, 13, 1, how, 0))).collect();
    pictures.push(titled("braided, with even sides", made(40, 12, 1, Algorithm::Backtracker, 60)));
    pictures.push(titled("level 4", maze_level(1, 4)));
    let pictures = pictures.join("\n");
    assert!(pictures == include_str!("golden.txt"), "golden.txt would have to be:\n{pictures}");
}

#[test]
fn sizes_are_refused_only_past_the_limits() {
    let refusal =
        |width, height| maze(width, height, 0, &MazeOptions::default()).unwrap_err().message().to_owned();
    assert_eq!(refusal(4, 4), "4 x 4 is too small for a maze");
    assert_eq!(refusal(-1, 9), "-1 x 9 is too small for a maze");
    assert_eq!(refusal(9, i32::MAX), "the map is too large: 9 x 2147483647");
    for &algorithm in Algorithm::ALL {
        assert_eq!(loops(&made(Maze::MAX_SIDE, 5, 0, algorithm, 0)), 0);
    }
}

#[test]
fn algorithms_are_found_by_name() {
    assert!(
        Algorithm::ALL.iter().all(|&algorithm| Algorithm::from_name(algorithm.name()) == Some(algorithm))
    );
    assert_eq!((Algorithm::from_name("Prim"), Algorithm::from_name("eller")), (Some(Algorithm::Prim), None));
}
