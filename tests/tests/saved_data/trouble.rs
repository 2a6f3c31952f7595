use std::time::Duration;
use std::{fs, thread};

use grid_arcade_tests::{Home, Session, key};

use crate::{column, files, home, kill, resume, times_said, win};

/// Pauses and wins two games of `way.toml`.
fn assert_plays_and_says_once(mut game: Session) {
    for _ in 0..2 {
        game.send(key::arrows("RL") + "p").wait_for("PAUSED").wait_for("cannot save the game").send("p");
        win(&mut game, 0).wait_for("cannot save the score").send(key::ENTER).wait_for_no("YOU WIN");
    }
    game.quit();
    for what in ["the game", "the score", "the replay"] {
        assert_eq!(times_said(&game, &format!("cannot save {what}")), 1, "{what}");
    }
}

#[test]
fn with_a_folder_that_cannot_be_made_it_plays_and_says_so_once() {
    let home = home();
    let blocked = home.write("file", "").join("below");
    assert_plays_and_says_once(home.command("maze way.toml").env("GRID_ARCADE_HOME", blocked).start());
}

#[test]
fn with_a_full_disk_it_plays_says_so_once_and_keeps_the_old_files() {
    let home = home();
    win(&mut home.start("maze way.toml"), 3).send(key::ENTER).send(key::RIGHT).quit();
    home.write("copy.toml", home.read("way.toml"));
    assert_plays_and_says_once(home.shell().arg("-c").arg("ulimit -f 0; exec maze copy.toml").start());
    assert_eq!(column(&home, "maze", "steps"), [9]);
    resume(&home, 1).quit();
    for folder in ["maze/saves", "maze/scores", "maze/replays"] {
        assert_eq!(files(&home, folder, "tmp").len(), 0);
    }
}

/// A home with one file of each kind, and those files.
fn stocked() -> (Home, Vec<std::path::PathBuf>) {
    let home = home();
    home.start("maze").send(key::RIGHT).quit();
    win(&mut home.start("maze way.toml"), 3).send(key::ENTER).send(key::RIGHT).quit();
    let mut paths = ["maze", "maze/saves", "maze/scores"].map(|folder| files(&home, folder, "toml")).concat();
    paths.push(home.path().join("maze/replays/last.toml"));
    assert_eq!(paths.len(), 4);
    (home, paths)
}

/// Does what would write each of those files anew.
fn use_every_file(home: &Home) -> Session {
    let mut game = home.start("maze way.toml");
    // If a save is in the way, it is replaced. Otherwise the key does nothing.
    game.send("y").send(key::arrows("RL") + "pp");
    win(&mut game, 0).send(key::ESC).wait_for("enter select").send(key::RIGHT).quit();
    game
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let (home, paths) = stocked();
    for (rubbish, ending) in [(&b"format = 1\n[[sco"[..], "damaged"), (b"\xff\x00", "2.damaged")] {
        paths.iter().for_each(|path| fs::write(path, rubbish).unwrap());
        assert_eq!(times_said(&use_every_file(&home), "set aside"), paths.len());
        paths.iter().for_each(|path| assert_eq!(fs::read(path.with_extension(ending)).unwrap(), rubbish));
        assert_eq!(column(&home, "maze", "steps"), [5]);
    }
    assert!(
        paths.iter().all(|path| fs::read(path.with_extension("damaged")).unwrap().starts_with(b"format"))
    );
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let (home, mut paths) = stocked();
    paths.push(home.path().join("config.toml"));
    let newer = "format = 99\nwho knows what comes here\n";
    paths.iter().for_each(|path| fs::write(path, newer).unwrap());
    let game = use_every_file(&home);
    home.start("maze").choose("Settings").send(key::RIGHT).wait_for("cannot save the settings").quit();
    for path in paths {
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
        assert!(times_said(&game, path.file_name().unwrap().to_str().unwrap()) > 0, "{path:?}");
    }
}

#[test]
fn a_cut_off_edited_or_oversized_replay_gets_a_clear_error() {
    let home = home();
    home.run("maze sim way.toml --moves R3 --record good.toml").succeeds();
    let good = home.read("good.toml");
    home.write("cut.toml", &good[..good.len() / 2]);
    home.write("edited.toml", good.replace("ticks = 3", "ticks = 2"));
    fs::File::options().write(true).open(home.write("huge.toml", &good)).unwrap().set_len(1 << 30).unwrap();
    for (file, cause) in [("cut.toml", "cut off"), ("edited.toml", "edited"), ("huge.toml", "too large")] {
        home.run(&format!("maze replay --verify {file}")).exits(1).says(file).says(cause);
    }
}

/// Kills that close in on a write, however fast the machine: each is earlier than one that came after it, or later
/// than one that came before it.
#[derive(Default)]
struct Kills {
    delay: Duration,
    late: u32,
}

impl Kills {
    fn during(&self, mut game: Session, keys: &str) {
        game.send(keys);
        thread::sleep(self.delay);
        kill(game);
    }

    fn note(&mut self, was_late: bool) {
        self.late += u32::from(was_late);
        self.delay = if was_late { self.delay / 2 } else { self.delay * 3 / 2 + Duration::from_micros(100) };
    }

    #[track_caller]
    fn assert_both_sides_were_hit(&self) {
        assert!((10..=90).contains(&self.late), "{} of 100 kills came after the write", self.late);
    }
}

#[test]
#[ignore = "it starts 400 programs"]
fn after_200_kills_around_saving_every_file_is_the_old_or_the_new() {
    let home = home();
    home.start("maze way.toml").send(key::arrows("RL")).quit();
    let (mut steps, mut kills) = (2, Kills::default());
    for _ in 0..100 {
        kills.during(resume(&home, steps), &(key::arrows("RL") + "p"));
        let [save] = &files(&home, "maze/saves", "toml")[..] else { panic!("there is one save") };
        let is_new = !fs::read_to_string(save).unwrap().contains(&format!("step {steps},"));
        steps += 2 * u64::from(is_new);
        kills.note(is_new);
    }
    resume(&home, steps).quit();
    kills.assert_both_sides_were_hit();

    win(home.start("maze way.toml").send("y"), 101).quit();
    let mut kills = Kills::default();
    for round in 0..100 {
        let (old, detours) = (column(&home, "maze", "steps"), 100 - round);
        // A save that the last kill left would be asked about.
        files(&home, "maze/saves", "toml").iter().for_each(|save| fs::remove_file(save).unwrap());
        let mut game = home.start("maze way.toml");
        game.send(key::arrows(&("RL".repeat(detours as usize) + "RR")) + "p").wait_for("PAUSED");
        kills.during(game, &format!("p{}", key::RIGHT));
        let new: Vec<u64> = [2 * detours + 3].into_iter().chain(old.iter().copied()).take(10).collect();
        let found = column(&home, "maze", "steps");
        assert!(found == old || found == new, "{found:?}");
        kills.note(found == new);
    }
    kills.assert_both_sides_were_hit();
    for replay in files(&home, "maze/replays", "toml") {
        home.command("maze replay --verify").arg(replay).run().succeeds();
    }
    for folder in ["maze/saves", "maze/scores", "maze/replays"] {
        assert_eq!(files(&home, folder, "damaged").len(), 0);
    }
}

#[test]
fn a_lock_that_is_held_is_told_of_and_waited_for_only_during_play() {
    let home = home();
    let lock = fs::File::open(home.write("maze/lock", "")).unwrap();
    lock.lock().unwrap();
    let mut game = home.start("maze way.toml");
    win(&mut game, 0).wait_for("waits for another program");
    lock.unlock().unwrap();
    game.quit();
    assert_eq!(column(&home, "maze", "steps"), [3]);

    lock.lock().unwrap();
    let mut game = home.start("maze way.toml");
    game.send(key::RIGHT).quit();
    assert_eq!(times_said(&game, "another program has it locked"), 1);
    resume(&home, 1).quit();
}

#[test]
fn a_lock_that_is_a_pipe_is_refused() {
    let home = home();
    home.shell().arg("-c").arg("mkdir maze; mkfifo maze/lock").run().succeeds();
    win(&mut home.start("maze way.toml"), 0).wait_for("cannot save the score").quit();
}
