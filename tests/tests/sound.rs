//! What the games play into a private sound server.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::net::UnixListener;
use std::time::Duration;

use grid_arcade_tests::{Home, Session, Signal, SoundServer, eventually, key};

const A_WHILE: Duration = Duration::from_millis(600);

/// A home whose `hall.toml` is a Pac-Man maze with no ghost, where the siren sounds for ever.
fn home() -> Home {
    let home = Home::new();
    home.write("hall.toml", "map = '''\n#######\n#P  ..#\n#######'''");
    home
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

/// How often the program's threads have gone to sleep.
fn sleeps(game: &Session) -> u64 {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process_id())).unwrap();
    let statuses: String =
        threads.flat_map(|it| fs::read_to_string(it.unwrap().path().join("status"))).collect();
    let counts = statuses.lines().filter_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
    counts.map(|count| count.trim().parse::<u64>().unwrap()).sum()
}

#[test]
#[ignore = "needs pulseaudio"]
fn each_game_is_heard_in_play_and_neither_heard_nor_woken_when_paused() {
    let (home, server) = (home(), SoundServer::start());
    for line in ["pacman hall.toml", "snake --size 8x8 --bot best --speed 3", "maze level3 --bot best"] {
        let mut game = server.serve(home.command(line)).start();
        server.wait_for_sound();
        let peak = peak(&server.listen(A_WHILE));
        assert!((500..16_000).contains(&peak), "{line} peaks at {peak}");
        game.send("p").wait_for("PAUSED");
        server.wait_for_silence(A_WHILE);
        eventually("a while with no wake-up", || {
            let before = sleeps(&game);
            game.watch(A_WHILE);
            (sleeps(&game) == before).then_some(())
        });
        server.wait_for_silence(A_WHILE);
        game.send("p");
        server.wait_for_sound();
        game.quit();
        server.wait_for_silence(A_WHILE);
    }
}

#[test]
#[ignore = "needs pulseaudio"]
fn m_is_remembered_and_the_flag_and_ssh_start_a_game_muted() {
    let (home, server) = (home(), SoundServer::start());
    let command = || server.serve(home.command("pacman hall.toml"));
    let mut game = command().start();
    server.wait_for_sound();
    game.send("m").wait_for("unmute");
    server.wait_for_silence(A_WHILE);
    game.quit();
    assert!(home.read("config.toml").contains("sound = false"));
    for muted in [command(), command().arg("--mute"), command().env("SSH_TTY", "/dev/pts/1")] {
        let mut game = muted.start();
        game.wait_for("unmute");
        assert_eq!(peak(&server.listen(3 * A_WHILE)), 0);
        game.send("m");
        server.wait_for_sound();
        game.quit();
        server.wait_for_silence(A_WHILE);
        assert!(home.read("config.toml").contains("sound = true"));
    }
}

#[test]
#[ignore = "needs pulseaudio"]
fn a_replay_is_heard_as_it_plays_and_not_as_it_seeks() {
    let (home, server) = (home(), SoundServer::start());
    home.run("pacman sim classic --bot random --seed 1 --ticks 3000 --record game.replay").succeeds();
    let mut viewer = server.serve(home.command("pacman replay game.replay")).start();
    server.wait_for_sound();
    viewer.send("p").wait_for("PAUSED");
    server.wait_for_silence(A_WHILE);
    viewer.send(key::RIGHT).send(".".repeat(30)).send(key::LEFT).watch(A_WHILE);
    assert_eq!(peak(&server.listen(2 * A_WHILE)), 0);
    viewer.send("p");
    server.wait_for_sound();
    viewer.quit();
}

#[test]
#[ignore = "needs pulseaudio"]
fn a_server_that_stalls_or_dies_does_not_stop_the_game() {
    for signal in [Signal::STOP, Signal::KILL] {
        let (home, server) = (home(), SoundServer::start());
        let mut game = server.serve(home.command("pacman hall.toml")).start();
        server.wait_for_sound();
        server.signal(signal);
        game.send(key::RIGHT).wait_for("20").send("p").wait_for("PAUSED").quit();
        assert!(!String::from_utf8_lossy(game.output()).contains("note:"));
    }
}

#[test]
fn a_server_that_is_missing_or_never_answers_shows_only_in_settings() {
    let home = home();
    let command = |line: &str| {
        let socket = format!("unix:{}/socket", home.path().display());
        let private = home.command(line).env("XDG_RUNTIME_DIR", home.path()).env("HOME", home.path());
        private.env("GRID_ARCADE_SILENT", "").env("PULSE_SERVER", socket)
    };
    command("maze").start().choose("Settings").select("Sound").wait_for("no speaker").quit();
    let _deaf = UnixListener::bind(home.path().join("socket")).unwrap();
    let mut game = command("pacman hall.toml").start();
    game.send(key::RIGHT).wait_for("20").quit();
    assert!(!String::from_utf8_lossy(game.output()).contains("note:"));
}

#[test]
fn the_server_is_found_in_each_way_that_pactl_knows() {
    let home = home();
    let folder = home.path().display();
    let host = fs::read_to_string("/proc/sys/kernel/hostname").unwrap();
    let config = home.write("own.conf", format!("; mine\ndefault-server = unix:{folder}/run/native\n"));
    let socket = home.write("run/native", "");
    for (name, value) in [
        ("PULSE_SERVER", format!("{folder}/run/native")),
        ("PULSE_SERVER", format!("{{{}}}unix:{folder}/run/native", host.trim())),
        ("PULSE_SERVER", format!("unix:{folder}/gone unix:{folder}/run/native")),
        ("PULSE_RUNTIME_PATH", format!("{folder}/run")),
        ("PULSE_CLIENTCONFIG", config.display().to_string()),
    ] {
        fs::remove_file(&socket).unwrap();
        let server = UnixListener::bind(&socket).unwrap();
        server.set_nonblocking(true).unwrap();
        let private = home.command("maze").env("GRID_ARCADE_SILENT", "").env("HOME", home.path());
        let private = private.env("PULSE_SERVER", "").env("PULSE_CLIENTCONFIG", home.write("empty.conf", ""));
        let mut game = private.env(name, &value).start();
        let _client = eventually(&format!("a call with {name}={value}"), || server.accept().ok());
        game.quit();
    }
}

#[test]
fn the_volume_is_a_setting_that_stops_at_both_ends() {
    let home = Home::new();
    let mut menu = home.start("snake");
    menu.choose("Settings").wait_for("QWERTY").select("Sound");
    menu.send(key::RIGHT.repeat(6)).send(key::LEFT).wait_for("90%").send(key::LEFT.repeat(12));
    menu.wait_until("off", |screen| screen.row_with("Sound ").is_some_and(|row| row.contains("off"))).quit();
    let config = home.read("config.toml");
    assert!(config.contains("volume = 10\n") && config.contains("sound = false\n"), "{config}");
}

#[test]
fn a_players_own_use_of_m_wins() {
    let home = home();
    home.write("config.toml", "[keys]\npause = 'm'");
    let mut game = home.start("pacman hall.toml");
    assert!(!game.screen().contains("sound"));
    game.send("m").wait_for("PAUSED").quit();
    assert!(!home.read("config.toml").contains("sound"));
}
