//! `replay`: watching a recorded game, verifying it, and ranking several.

use std::io::{self, IsTerminal};
use std::path::Path;

use grid_core::Game;
use grid_core::format::Legend;
use grid_core::games::Outcome;
use grid_core::replay::{Replay, ReplayError};
use grid_play::{PlayRequest, Ranking, share};
use serde_json::Value;

use super::args::ReplayArgs;
use super::output::Output;
use super::sim;
use crate::catalog::CatalogItem;
use crate::shell::{self, Context};
use crate::{Failure, Source, Spec, TerminalGame, bots};

pub(super) fn verified<G: Game>(source: &Source) -> Result<(Replay, G), Failure> {
    let to_error = |error: ReplayError| Failure::Input(format!("{}: {error}", source.name()));
    // Another game's tiles and settings would look like damage.
    if let Some(game) = Replay::game_of(source.bytes()).filter(|game| game != G::NAME) {
        return Err(Failure::Input(format!(
            "{}: it is a replay of {game}, not of {}",
            source.name(),
            G::NAME
        )));
    }
    let replay = Replay::read_with(source.bytes(), G::SCHEMA).map_err(to_error)?;
    let game = replay.verify().map_err(to_error)?;
    Ok((replay, game))
}

fn read(file: &Path) -> Result<Source, Failure> {
    Source::read_within(file, Replay::MAX_FILE_BYTES)
}

pub(super) fn run<P: TerminalGame>(spec: Spec, args: &ReplayArgs) -> Result<(), Failure> {
    let file = match &args.files[..] {
        _ if args.verify => return verify::<P>(spec, args),
        [file] => file,
        _ => return Err(Failure::Usage("only --verify takes several replays".into())),
    };
    let timeline = || {
        (spec.timeline)(&verified::<P::Game>(&read(file)?)?.0)
            .map_err(|error| Failure::Input(error.to_string()))
    };
    let Some(path) = &args.gif.gif else { return shell::watch(spec, &args.look, timeline) };
    if path == Path::new("-") && io::stdout().is_terminal() {
        return Err(Failure::Input("cannot write -: standard output is a terminal".into()));
    }
    let output = Output::new(path, Some(&CatalogItem::File(file.clone())))?;
    output.write(args.gif.make(timeline()?, Context::of_player(spec, &args.look).look())?, args.force)
}

/// A replay that has been verified.
struct Entry<G> {
    file: String,
    player: Option<String>,
    replay: Replay,
    game: G,
}

fn verify<P: TerminalGame>(spec: Spec, args: &ReplayArgs) -> Result<(), Failure> {
    let table = args.maze.as_deref().map(|maze| table_key(spec, maze, args.level)).transpose()?;
    let (mut entries, mut are_all_sound) = (Vec::new(), true);
    for (file, number) in args.files.iter().zip(1..) {
        let entry = read(file).and_then(|source| {
            let (replay, game) = verified::<P::Game>(&source)?;
            let file =
                if Source::is_code(file) { format!("code {number}") } else { source.name().to_owned() };
            if table.is_some_and(|table| table != spec.ranking.key(replay.setup())) {
                let cause =
                    format!("was played on another maze, or by other rules: {}", share::maze_title(&replay));
                return Err(Failure::Input(format!("{file} {cause}")));
            }
            Ok(Entry { file, player: source.code.and_then(|code| code.player), replay, game })
        });
        match entry {
            Ok(entry) => entries.push(entry),
            Err(failure) if args.files.len() == 1 => return Err(failure),
            Err(failure) => {
                are_all_sound = false;
                super::say(&format!("error: replay {number}: {}", failure.into_message()));
            }
        }
    }
    // The time played cannot be verified, so it decides nothing.
    let place = |Entry { replay, game, .. }: &Entry<P::Game>| match spec.ranking {
        Ranking::Steps => {
            (replay.is_helped(), game.outcome() != Outcome::Won, spec.ranking.order(P::steps(game), 0))
        }
        Ranking::Points => (replay.is_helped(), false, spec.ranking.order(game.score(), 0)),
    };
    if table.is_some() {
        entries.sort_by_key(place);
    }
    super::print(|out| {
        for entry in &entries {
            let rank = table.map(|_| 1 + entries.partition_point(|other| place(other) < place(entry)));
            let line = if args.json {
                as_json::<P>(entry, rank).to_string()
            } else {
                in_words::<P>(entry, rank, args)
            };
            writeln!(out, "{line}")?;
        }
        Ok(())
    })?;
    if are_all_sound { Ok(()) } else { Err(Failure::Status(1)) }
}

/// What names the games on `maze` by its own rules.
fn table_key(spec: Spec, maze: &Path, level: Option<u32>) -> Result<u64, Failure> {
    let playlist = CatalogItem::find_unambiguous(spec, maze)?.playlist(spec, 0, &Legend::new())?;
    let launch = PlayRequest { playlist: Some(playlist), level, ..PlayRequest::new(spec, 0) }.resolve()?;
    Ok(spec.ranking.key(&launch.setup))
}

fn as_json<P: TerminalGame>(entry: &Entry<P::Game>, rank: Option<usize>) -> Value {
    let mut json = Value::Object(bots::result::<P>(&entry.game, entry.replay.setup().seed()));
    (json["maze"], json["claimed_player"]) =
        (share::maze_title(&entry.replay).into(), entry.player.clone().into());
    (json["helped"], json["file"], json["rank"]) =
        (entry.replay.is_helped().into(), entry.file.as_str().into(), rank.into());
    json
}

fn in_words<P: TerminalGame>(entry: &Entry<P::Game>, rank: Option<usize>, args: &ReplayArgs) -> String {
    let rank = rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
    let file = if args.files.len() > 1 { format!("{}: ", entry.file) } else { String::new() };
    let result = sim::result_line::<P>(&entry.game, entry.replay.setup().seed(), false);
    let help = if entry.replay.is_helped() { ", with help" } else { "" };
    let player = entry.player.as_ref().map(|player| format!(", claimed by {player}")).unwrap_or_default();
    format!("{rank}{file}verified: {result}\n  on {}{help}{player}", share::maze_title(&entry.replay))
}
