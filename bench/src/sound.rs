//! The real games, heard through a private PulseAudio server.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use grid_arcade_tests::{Home, Session, SoundServer, key};

use crate::table::{Table, Target};

const KEYS: usize = 41;
const PLAY: Duration = Duration::from_secs(10);

pub fn run(table: &mut Table) -> Result<()> {
    let (home, server) = (Home::new(), SoundServer::start());
    // Maze answers a key at once, so the key's time is the event's.
    home.write("room.txt", "#####\n#P E#\n#####");
    let mut maze = server.serve(home.command("maze room.txt")).start();
    let mut delays: Vec<f64> = (0..KEYS)
        .map(|_| {
            server.wait_for_silence(Duration::from_millis(300));
            let pressed = Instant::now();
            maze.send(key::UP);
            (server.wait_for_sound() - pressed).as_secs_f64() * 1e3
        })
        .collect();
    maze.quit();
    server.wait_for_silence(Duration::from_millis(300));
    delays.sort_by(f64::total_cmp);
    table.judge("From a key to its sound, median", delays[KEYS / 2], "ms", Target::AtMost(80.0));
    table.note("From a key to its sound, slowest", delays[KEYS - 1], "ms");

    let mut pacman = server.serve(home.command("pacman classic --bot best --seed 1")).start();
    server.wait_for_sound();
    let before = sound_seconds(&pacman)?;
    pacman.watch(PLAY);
    let share = (sound_seconds(&pacman)? - before) / PLAY.as_secs_f64();
    ensure!(
        server.listen(PLAY).iter().filter(|&&sample| sample != 0).count() > 400_000,
        "Pac-Man fell silent"
    );
    table.judge("Pac-Man's sound thread", share * 100.0, "% of a core", Target::AtMost(1.0));
    Ok(())
}

/// The CPU time of the game's sound thread.
fn sound_seconds(game: &Session) -> Result<f64> {
    for thread in fs::read_dir(format!("/proc/{}/task", game.process_id()))? {
        let thread = thread?.path();
        if fs::read_to_string(thread.join("comm"))?.trim() == "sound" {
            let figures = fs::read_to_string(thread.join("schedstat"))?;
            return Ok(figures.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9);
        }
    }
    anyhow::bail!("the game has no sound thread")
}
