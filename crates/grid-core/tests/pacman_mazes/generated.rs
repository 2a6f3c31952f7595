use std::collections::BTreeSet;

use grid_core::{Maze, generate};

use crate::{GOLDEN, assert_good, picture};

#[test]
fn a_thousand_mazes_are_good_and_fit_the_screen() {
    for seed in (0..998).chain([1 << 63, u64::MAX]) {
        let maze = generate::pacman(seed);
        assert_eq!((maze.width(), maze.height()), (30, 23));
        assert_good(&maze);
    }
}

#[test]
fn mazes_of_other_sizes_are_good_and_of_the_size_asked_for() {
    let small = (18..=37).flat_map(|width| (13..=31).map(move |height| (width, height)));
    let large = [(120, 81), (Maze::MAX_SIDE, 13), (18, Maze::MAX_SIDE)];
    for (seed, (width, height)) in (0..).zip(small.chain(large)) {
        let maze = generate::pacman_sized(width, height, seed).unwrap();
        assert_eq!((maze.width(), maze.height()), (width, height));
        assert_good(&maze);
    }
}

#[test]
fn a_size_out_of_range_is_refused_with_the_limit() {
    let refusal = |width, height| generate::pacman_sized(width, height, 0).unwrap_err().to_string();
    for (width, height) in [(17, 13), (18, 12), (0, 0), (i32::MIN, 20), (i32::MAX, -1)] {
        assert!(refusal(width, height).contains("the least size is 18 x 13"), "{width} x {height}");
    }
    for (width, height) in [(4097, 20), (20, 4097), (i32::MAX, i32::MAX)] {
        assert!(refusal(width, height).contains("the limit is 4096"), "{width} x {height}");
    }
}

#[test]
fn a_seed_decides_the_maze() {
    assert_eq!(generate::pacman(7), generate::pacman(7));
    assert_eq!(generate::pacman_sized(30, 23, 7), Ok(generate::pacman(7)));
}

#[test]
fn seeds_differ_in_layout_and_colour() {
    let mazes: Vec<Maze> = (0..100).map(generate::pacman).collect();
    let colors: BTreeSet<_> =
        mazes.iter().map(|maze| maze.settings().get("color").unwrap().to_string()).collect();
    assert_eq!(mazes.iter().map(picture).collect::<BTreeSet<_>>().len(), 100);
    assert_eq!(colors.len(), 8);
}

#[test]
fn a_seed_keeps_its_maze() {
    assert_eq!(
        picture(&generate::pacman(42)),
        GOLDEN,
        "replays store only the seed, so its maze may not change"
    );
}
