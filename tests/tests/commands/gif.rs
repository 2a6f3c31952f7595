//! `replay --gif`.

use grid_arcade_tests::Home;

/// A snake that takes 30 steps of a tenth of a second along an empty lane.
fn home() -> Home {
    let (home, lane) = (Home::new(), ".".repeat(59));
    let settings = "[snake]\nlength = 1\nheading = 'right'\nstep_ms = 100";
    home.write("lane.toml", format!("map = '''\n.{lane}\nP{lane}\n.{lane}\n'''\n{settings}"));
    home.run("snake sim lane.toml --moves .30 --record game.replay").succeeds();
    home
}

/// Each frame as a viewer shows it, and the hundredths of a second that they all last.
fn played(home: &Home, flags: &str) -> (Vec<Vec<[u8; 3]>>, u32) {
    home.run(&format!("snake replay game.replay --gif out.gif --force {flags}")).succeeds();
    let file = std::fs::File::open(home.path().join("out.gif")).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut shown, mut frames, mut time) =
        (vec![[9; 3]; width * usize::from(decoder.height())], Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let palette = frame.palette.as_ref().unwrap().as_chunks::<3>().0;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &color) in
                (usize::from(frame.left)..).zip(row).filter(|it| Some(*it.1) != frame.transparent)
            {
                shown[y * width + x] = palette[usize::from(color)];
            }
        }
        assert!(frame.delay >= 2, "browsers slow shorter frames down");
        time += u32::from(frame.delay);
        frames.push(shown.clone());
    }
    (frames, time)
}

/// Whether they differ by no more than the choice of colours can.
fn look_alike(one: &[[u8; 3]], other: &[[u8; 3]]) -> bool {
    one.as_flattened().iter().zip(other.as_flattened()).all(|(a, b)| a.abs_diff(*b) < 48)
}

#[test]
fn a_stretch_lasts_as_long_as_was_asked_and_shows_that_part() {
    let (home, rest) = (home(), 150);
    let (first, time) = played(&home, "--to 1");
    assert_eq!(time, 100 + rest);
    let (second, time) = played(&home, "--from 0:01 --to 2 --speed 2");
    assert_eq!(time, 50 + rest);
    assert!(first.len() > 10 && !look_alike(&first[0], &second[0]));
    assert!(look_alike(first.last().unwrap(), &second[0]), "the updates add up to the frame drawn whole");
}

#[test]
fn the_theme_is_obeyed() {
    let home = home();
    let corner = |flags| played(&home, flags).0[0][0];
    assert_eq!([corner("--to 0.1"), corner("--to 0.1 --theme light")], [[0; 3], [255; 3]]);
}

#[test]
fn what_cannot_be_made_is_refused_and_nothing_is_lost() {
    let home = home();
    home.run("snake sim wraparound --bot best --ticks 1000 --record long.replay").succeeds();
    let replay = home.read("game.replay");
    for (line, status, cause) in [
        ("game.replay --gif out.gif --from 9", 1, "the replay lasts 0:03"),
        ("game.replay --gif out.gif --from 2 --to 1", 2, "later than --from"),
        ("game.replay --gif out.gif --from soon", 2, "such as 45"),
        ("game.replay --gif out.gif --speed 0", 2, "from 0.1"),
        ("game.replay --from 1", 2, "--gif"),
        ("game.replay --gif nowhere/out.gif", 1, "cannot write"),
        ("game.replay --gif ./game.replay", 1, "among the inputs"),
        ("long.replay --gif out.gif --speed 0.1", 1, "at most 10:00"),
        (
            "long.replay --gif out.gif --speed 0.1 --to 60.002",
            1,
            "would last 10:00.02, and may last at most 10:00:",
        ),
    ] {
        home.run(&format!("snake replay {line}")).exits(status).says(cause);
    }
    assert!(!home.path().join("out.gif").exists());
    assert_eq!(home.read("game.replay"), replay);
}

#[test]
fn only_the_same_animation_is_overwritten() {
    let home = Home::new();
    home.write("mine.toml", "map = '#PE#'");
    home.run("maze sim mine.toml --moves R --record game").succeeds();
    home.run("maze replay game --gif mine.toml").exits(1).says("--force");
    assert_eq!(home.read("mine.toml"), "map = '#PE#'");
    for _ in 0..2 {
        home.run("maze replay game --gif out.gif").succeeds();
    }
}
