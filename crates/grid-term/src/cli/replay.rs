use grid_core::replay::{Replay, ReplayError};
use grid_play::ReplayTimeline;

use super::args::ReplayArgs;
use super::sim;
use crate::shell;
use crate::terminal::Loading;
use crate::{Cabinet, Failure, Source};

pub(super) fn run<C: Cabinet>(args: &ReplayArgs) -> Result<(), Failure> {
    let _loading = (!args.verify).then(Loading::start);
    let source = Source::read(&args.file)?;
    let refusal = |error: ReplayError| Failure::Input(format!("{}: {error}", source.name()));
    let replay = Replay::read(source.bytes()).map_err(refusal)?;
    let game = replay.verify::<C::Game>().map_err(refusal)?;
    if !args.verify {
        return shell::watch(C::ABOUT.title, ReplayTimeline::<C>::new(&replay).map_err(refusal)?, args.look);
    }
    let result = sim::result_line::<C>(&game, replay.setup().seed(), args.json);
    super::print(|out| {
        Ok(if args.json { writeln!(out, "{result}") } else { writeln!(out, "verified: {result}") }?)
    })
}
