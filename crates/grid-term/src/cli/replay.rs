use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use grid_core::replay::{Replay, ReplayError};
use grid_play::ReplayTimeline;

use super::args::ReplayArgs;
use super::sim;
use crate::catalog::is_same_file;
use crate::message::shown_path;
use crate::shell;
use crate::store::check_writable;
use crate::terminal::Loading;
use crate::{Cabinet, Failure, Source};

pub(super) fn run<C: Cabinet>(args: &ReplayArgs) -> Result<(), Failure> {
    let _loading = (!args.verify && args.gif.gif.is_none()).then(Loading::start);
    let source = Source::read_within(&args.file, Replay::MAX_FILE_BYTES)?;
    let refusal = |error: ReplayError| Failure::Input(format!("{}: {error}", source.name()));
    let replay = Replay::read(source.bytes()).map_err(refusal)?;
    let game = replay.verify::<C::Game>().map_err(refusal)?;
    if let Some(path) = &args.gif.gif {
        check_destination(path, &args.file)?;
        let timeline = ReplayTimeline::<C>::new(&replay).map_err(refusal)?;
        return super::write_file(path, args.gif.make(timeline, shell::Context::of_player(args.look).look)?);
    }
    if !args.verify {
        return shell::watch(C::ABOUT.title, ReplayTimeline::<C>::new(&replay).map_err(refusal)?, args.look);
    }
    let result = sim::result_line::<C>(&game, replay.setup().seed(), args.json);
    super::print(|out| {
        Ok(if args.json { writeln!(out, "{result}") } else { writeln!(out, "verified: {result}") }?)
    })
}

/// Refuses before the work, which may take a minute, and not after it.
fn check_destination(path: &Path, replay: &Path) -> Result<(), Failure> {
    let cause = if path == Path::new("-") {
        io::stdout().is_terminal().then(|| "standard output is a terminal".to_owned())
    } else if is_same_file(path, replay) {
        Some("that is the replay itself".to_owned())
    } else if holds_other_than_a_gif(path) {
        Some("it holds something other than a GIF".to_owned())
    } else {
        check_writable(path).err().map(|error| error.to_string())
    };
    cause.map_or(Ok(()), |cause| Err(Failure::Input(format!("cannot write {}: {cause}", shown_path(path)))))
}

fn holds_other_than_a_gif(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && File::open(path).and_then(|file| file.take(3).read_to_end(&mut start)).is_ok();
    is_read && !b"GIF".starts_with(&start)
}
