//! Playing with no terminal.

mod in_order;
mod summary;

use std::io::{self, IsTerminal};

use grid_core::Game;
use grid_core::games::Input;
use grid_core::replay::{Moves, Recorder};
use grid_play::{BotDelay, Bots};
use serde_json::Value;

use super::args::SimArgs;
use super::output::Output;
use crate::bots::{self, Autopilot, BotPlayers, Stderr};
use crate::{Failure, Launch, Spec, TerminalGame};
use summary::Summary;

pub(super) fn run<P: TerminalGame>(spec: Spec, args: &SimArgs) -> Result<(), Failure> {
    if args.players.record.is_some() && args.games > 1 {
        return Err(Failure::Usage("--record keeps one game, so it cannot go with --games".into()));
    }
    let record = args.game.output(spec, args.players.record.as_deref())?;
    let first = args.game.first_of_series(spec)?;
    let first_seed = first.setup.seed();
    if matches!(args.players.autopilot(Stderr::Shown), Some(Autopilot::Commands(_))) {
        bots::end_all_on_signal()?;
    }
    let play = |index: u64| {
        let seed = first_seed.wrapping_add(index);
        let launch = args.players.set_player_count(args.game.in_series(&first, seed)?)?;
        let game = play_out::<P>(&launch, record.as_ref(), args)?;
        Ok((
            result_line::<P>(&game, launch.setup.seed(), args.json),
            game.outcome(),
            game.score(),
            game.ticks(),
        ))
    };

    let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let bar = super::progress_bar(args.games, "games");
    let shares_the_screen = !bar.is_hidden() && io::stdout().is_terminal();
    let mut summary = Summary::default();
    let printed = super::print(|out| {
        let mut take = |result: Result<_, Failure>| {
            let (line, outcome, score, ticks) = result?;
            summary.add(outcome, score, ticks);
            bar.inc(1);
            if shares_the_screen {
                return Ok(bar.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?);
            }
            Ok(writeln!(out, "{line}")?)
        };
        // After a failure, the games on the other threads are not waited for.
        let take_or_stop = |result| take(result).inspect_err(|_: &Failure| bots::end_all());
        in_order::map(args.games, args.jobs.unwrap_or_else(cores), play, take_or_stop)
    });
    bar.finish_and_clear();
    printed?;
    if args.moves.is_none() || args.games > 1 {
        super::say(&summary.describe(tick_limit(spec, args)));
    }
    Ok(())
}

fn tick_limit(spec: Spec, args: &SimArgs) -> Option<u64> {
    args.ticks.or(args.moves.is_none().then_some(spec.tick_limit))
}

fn play_out<P: TerminalGame>(
    launch: &Launch,
    record: Option<&Output>,
    args: &SimArgs,
) -> Result<P::Game, Failure> {
    let Some(record) = record else {
        let mut game = P::Game::start(&launch.setup)?;
        drive::<P, _>(&mut game, |game| game, |game, input| _ = game.tick(input), launch, args)?;
        return Ok(game);
    };
    let mut recorder = Recorder::<P::Game>::start(&launch.setup)?;
    let driven = drive::<P, _>(
        &mut recorder,
        Recorder::game,
        |recorder, input| _ = recorder.tick(input),
        launch,
        args,
    );
    record.write(recorder.replay().to_string(), args.force)?;
    driven.map(|()| recorder.game().clone())
}

/// Ticks `holder`, a game or its recorder, until the moves, the ticks or the game end.
fn drive<P: TerminalGame, H>(
    holder: &mut H,
    game: impl Fn(&H) -> &P::Game,
    tick: impl Fn(&mut H, Input),
    launch: &Launch,
    args: &SimArgs,
) -> Result<(), Failure> {
    let mut players = BotPlayers::<P>::new(launch, args.players.autopilot(Stderr::Shown).as_ref());
    let mut moves = args.moves.as_ref().map(Moves::keys);
    for _ in 0..tick_limit(launch.playlist.spec, args).unwrap_or(u64::MAX) {
        let Some(key) = moves.as_mut().map_or(Some(Default::default()), Iterator::next) else { break };
        if game(holder).is_over() {
            break;
        }
        let input = loop {
            match players.steer(game(holder), key.into()) {
                Ok(input) => break input,
                Err(BotDelay::Thinking) => {}
                Err(BotDelay::Failed(message)) => {
                    return Err(Failure::Input(format!("seed {}: {message}", launch.setup.seed())));
                }
            }
        };
        tick(holder, input);
    }
    players.dismiss(game(holder));
    Ok(())
}

/// How a game stands, as a JSON object or as the same fields in words.
pub(super) fn result_line<P: TerminalGame>(game: &P::Game, seed: u64, as_json: bool) -> String {
    let fields = bots::result::<P>(game, seed);
    if as_json {
        return Value::Object(fields).to_string();
    }
    let in_words = |(name, value): (String, Value)| format!("{name} {}", value.to_string().replace('"', ""));
    fields.into_iter().filter(|(_, value)| !value.is_null()).map(in_words).collect::<Vec<_>>().join(", ")
}
