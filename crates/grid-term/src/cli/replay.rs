use std::io::{self, IsTerminal};
use std::path::Path;

use grid_core::replay::{Replay, ReplayError};

use super::args::ReplayArgs;
use super::output::Output;
use super::sim;
use crate::catalog::CatalogItem;
use crate::shell::{self, Context};
use crate::{Failure, Source, Spec, TerminalGame};

pub(super) fn run<P: TerminalGame>(spec: Spec, args: &ReplayArgs) -> Result<(), Failure> {
    let read = || {
        let source = Source::read_within(&args.file, Replay::MAX_FILE_BYTES)?;
        let refusal = |error: ReplayError| Failure::Input(format!("{}: {error}", source.name()));
        let replay = Replay::read(source.bytes()).map_err(refusal)?;
        let game = replay.verify::<P::Game>().map_err(refusal)?;
        Ok::<_, Failure>((replay, game))
    };
    let timeline = || (spec.timeline)(&read()?.0).map_err(|error| Failure::Input(error.to_string()));
    if let Some(path) = &args.gif.gif {
        if path == Path::new("-") && io::stdout().is_terminal() {
            return Err(Failure::Input("cannot write -: standard output is a terminal".into()));
        }
        let output = Output::new(path, Some(&CatalogItem::File(args.file.clone())))?;
        return output
            .write(args.gif.make(timeline()?, Context::of_player(spec, &args.look).look())?, args.force);
    }
    if !args.verify {
        return shell::watch(spec, &args.look, timeline);
    }
    let (replay, game) = read()?;
    let result = sim::result_line::<P>(&game, replay.setup().seed(), args.json);
    super::print(|out| {
        Ok(if args.json { writeln!(out, "{result}") } else { writeln!(out, "verified: {result}") }?)
    })
}
