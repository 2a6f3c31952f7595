//! `share`: a maze, a pack or a replay as a code or a link.

use grid_core::replay::Replay;
use grid_core::text;
use grid_play::share::{self, Shared};

use super::args::ShareArgs;
use crate::catalog::CatalogItem;
use crate::shell::Config;
use crate::store::{Places, Store};
use crate::{Failure, PackSource, Source, Spec, TerminalGame};

pub(super) fn run<P: TerminalGame>(spec: Spec, args: &ShareArgs) -> Result<(), Failure> {
    let (item, legend) = (CatalogItem::find_unambiguous(spec, &args.file)?, args.symbols.legend());
    let shared = match &item {
        CatalogItem::File(path) if !path.is_dir() => {
            let source = Source::read(path)?;
            match Replay::game_of(source.bytes()).is_some() {
                true => of_replay::<P>(&source, args)?,
                false => of_pack(
                    spec,
                    PackSource { wanted: args.level, ..PackSource::of_game(spec, source, legend)? },
                    args,
                )?,
            }
        }
        _ => of_pack(spec, item.read_and_print_notes(spec, args.level, legend)?, args)?,
    };
    let code = shared.to_code().map_err(|error| Failure::Input(error.to_string()))?;
    let configured = || Config::read(&Store::at(Places::find()).config()?).0.site;
    let site = args.site.clone().or_else(configured).filter(|site| !site.is_empty());
    let line = site.map(|site| share::link(&text::plain(&site, 2000), &code)).unwrap_or(code);
    super::print(|out| Ok(writeln!(out, "{line}")?))
}

fn of_replay<P: TerminalGame>(source: &Source, args: &ShareArgs) -> Result<Shared, Failure> {
    if args.level.is_some() || !args.symbols.legend().is_empty() {
        return Err(Failure::Usage("--level and --legend are for a maze, and this is a replay".into()));
    }
    let (replay, _): (Replay, P::Game) = super::replay::verified(source)?;
    let claimed = source.code.as_deref().and_then(|code| code.player.as_deref());
    Ok(Shared::of_replay(&replay, args.name.as_deref().or(claimed).unwrap_or_default()))
}

/// Only what can be played is worth sending.
fn of_pack(spec: Spec, mut source: PackSource, args: &ShareArgs) -> Result<Shared, Failure> {
    if args.name.is_some() {
        return Err(Failure::Usage("--name is for a replay: a maze has its `author`".into()));
    }
    if source.wanted.is_some() {
        let maze = super::convert::playable_maze(spec, source)?.1;
        let file = Source::from_text("the level", grid_core::format::to_toml(maze.maze()));
        source = PackSource::of_game(spec, file, &Default::default())?;
    }
    let playlist = source.playlist(spec, None, "")?;
    super::say_notes(&playlist.notes);
    if let Some(problems) = playlist.faults().next() {
        return Err(source.failure(problems));
    }
    Shared::of_pack(spec, &source.pack).map_err(|problems| source.failure(&problems))
}
