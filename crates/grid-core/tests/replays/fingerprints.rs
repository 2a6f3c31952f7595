use std::collections::BTreeSet;

use super::*;

fn setup(settings: &str, map: &str) -> Setup {
    Setup::new(format!("map = '{map}'\n{settings}").parse::<Maze>().unwrap(), 0)
}

fn rules(key: &str, value: impl Into<grid_core::settings::Value>) -> Settings {
    Settings::new().with(key, value).unwrap()
}

#[test]
fn what_plays_alike_has_one_fingerprint() {
    let plain = setup("snake.length = 2", "P..#");
    for same in [
        plain.clone().with_seed(9),
        plain.clone().with_rules(rules("snake.length", 2)),
        plain.clone().with_rules(rules("snake.growth", 1)),
        plain.clone().with_rules(rules("wrap", true)),
        setup("snake.length = 7", "P..#").with_rules(rules("snake.length", 2)),
        setup("name = 'Other'\ncolor = 'red'\nsnake.length = 2", "P..#"),
    ] {
        assert_eq!(same.fingerprint(), plain.fingerprint(), "{same:?}");
    }
}

#[test]
fn any_difference_in_play_changes_it() {
    let plain = setup("", "P..#");
    let maze = |picture| Maze::from_picture(picture).unwrap();
    let setups = [
        plain.clone().with_level(2),
        plain.clone().with_players(2),
        plain.clone().with_rules(rules("wrap", false)),
        plain.clone().with_rules(rules("snake.speed", 3)),
        plain.clone().with_rules(rules("snake.speed", 4)),
        plain,
        setup("", "P.o#"),
        Setup::new(maze("P.\n.#"), 0),
        Setup::new(vec![maze("P..#"), maze("P.")], 0),
        Setup::new(vec![maze("P."), maze("P..#")], 0),
        Setup::new(Course::Generated(1), 0),
        Setup::new(Course::Generated(2), 0),
        Setup::new(Course::Generated(2), 0).with_rules(rules("snake.step_ms", 100)),
    ];
    assert_eq!(setups.iter().map(Setup::fingerprint).collect::<BTreeSet<_>>().len(), setups.len());
}

#[test]
fn it_is_fnv_1a_of_a_fixed_layout() {
    let words = |words: &[u64]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let fnv = |parts: &[&[u8]]| {
        parts.concat().iter().fold(0xcbf2_9ce4_8422_2325_u64, |sum, &byte| {
            (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    // Level, players, no generator, mazes; width, height, wraps; the tiles; the settings.
    let listed =
        fnv(&[&words(&[1, 1, 0, 1, 4, 1, 1]), b"P..#", &words(&[2]), b"snake.goal=9\nsnake.length=2\n"]);
    assert_eq!(setup("snake.length = 2\nsnake.goal = 9", "P..#").fingerprint(), listed);
    // Level, players, the generator's version and seed; no settings.
    assert_eq!(
        Setup::new(Course::Generated(7), 0).with_level(3).fingerprint(),
        fnv(&[&words(&[3, 1, 1, 7, 0])])
    );
}

/// Scores are filed under these, so changed play must be a new maze or course.
#[test]
fn built_in_mazes_and_courses_keep_their_fingerprints() {
    let lists = [
        ("pacman", pacman::ARCADE),
        ("pacman", pacman::TURNS),
        ("snake", snake::DEFAULT),
        ("snake", snake::CLASSIC),
        ("snake", snake::CAMPAIGN),
        ("maze", maze::LEVELS),
        ("maze", maze::HUNTED),
    ];
    let mut courses = vec![
        ("pacman arcade".to_owned(), course(pacman::ARCADE)),
        ("snake campaign".to_owned(), course(snake::CAMPAIGN)),
    ];
    for (game, list) in lists {
        courses.extend(list.iter().map(|&maze| (format!("{game} {}", maze.name), course(&[maze]))));
    }
    for (seed, level) in [(0, 1), (0, 4), (7, 12), (u64::MAX, 40)] {
        let mazes =
            [Pacman::generate(seed, level), Snake::generate(seed, level), Escape::generate(seed, level)];
        courses.push((format!("generated seed {seed} level {level}"), mazes.to_vec().into()));
    }
    let line = |(name, course)| format!("{:016x} {name}", Setup::new(course, 0).fingerprint());
    let now: Vec<String> = courses.into_iter().map(line).collect();
    for pinned in include_str!("stored/fingerprints.txt").lines() {
        assert!(now.iter().any(|line| line == pinned), "changed or gone: {pinned}");
    }
}
