use std::io::{self, IsTerminal};
use std::path::Path;

use grid_core::replay::{Replay, ReplayError};
use grid_play::ReplayTimeline;

use super::args::ReplayArgs;
use super::output::Output;
use super::sim;
use crate::catalog::CatalogItem;
use crate::shell;
use crate::terminal::Loading;
use crate::{Cabinet, Failure, Source};

pub(super) fn run<C: Cabinet>(args: &ReplayArgs) -> Result<(), Failure> {
    let _loading = (!args.verify && args.gif.gif.is_none()).then(Loading::start);
    let source = Source::read_within(&args.file, Replay::MAX_FILE_BYTES)?;
    let refusal = |error: ReplayError| Failure::Input(format!("{}: {error}", source.name()));
    let replay = Replay::read(source.bytes()).map_err(refusal)?;
    let game = replay.verify::<C::Game>().map_err(refusal)?;
    if let Some(path) = &args.gif.gif {
        if path == Path::new("-") && io::stdout().is_terminal() {
            return Err(Failure::Input("cannot write -: standard output is a terminal".into()));
        }
        let output = Output::new(path, Some(&CatalogItem::File(args.file.clone())))?;
        let timeline = ReplayTimeline::<C>::new(&replay).map_err(refusal)?;
        return output.write(args.gif.make(timeline, shell::Context::of_player(args.look).look)?, args.force);
    }
    if !args.verify {
        return shell::watch(C::ABOUT.title, ReplayTimeline::<C>::new(&replay).map_err(refusal)?, args.look);
    }
    let result = sim::result_line::<C>(&game, replay.setup().seed(), args.json);
    super::print(|out| {
        Ok(if args.json { writeln!(out, "{result}") } else { writeln!(out, "verified: {result}") }?)
    })
}
