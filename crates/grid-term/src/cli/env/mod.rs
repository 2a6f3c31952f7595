//! A game for a learner to drive: lines of JSON that reset, step, snapshot and restore it.

mod history;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};

use grid_core::games::Input;
use grid_core::replay::Recorder;
use grid_core::{Dir, Game, text};
use grid_play::Bots;
use serde::Deserialize;
use serde_json::{Value, json};

use self::history::History;
use super::args::EnvArgs;
use crate::bots::{BotPlayers, Decision, StateWriter, answer};
use crate::{Failure, Launch, Spec, TerminalGame};

const LONGEST_LINE: u64 = 4096;
/// The cells that the snapshots may cover together. A game takes up to 30 bytes for each.
const MOST_KEPT_CELLS: u64 = 1 << 26;
/// What a snapshot of a smaller maze counts as.
const LEAST_CELLS: u64 = 512;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase", deny_unknown_fields)]
#[serde(expecting = r#"an object such as {"do": "reset"}"#)]
enum Request {
    Reset {
        seed: Option<u64>,
    },
    Step {
        #[serde(default, rename = "move")]
        first: Value,
        #[serde(default)]
        second: Value,
    },
    Snapshot {},
    Replay {},
    Restore {
        snapshot: u64,
    },
    Forget {
        snapshot: u64,
    },
}

pub(super) fn run<P: TerminalGame>(spec: Spec, args: &EnvArgs) -> Result<(), Failure> {
    if args.game.maze().is_some_and(|maze| maze.as_os_str() == "-") {
        return Err(Failure::Usage(
            "env reads its requests from standard input, so the maze needs a file".into(),
        ));
    }
    let first = args.game.first_of_series(spec)?;
    P::Game::start(&first.setup)?;
    let next_seed = first.setup.seed();
    let mut env = Env::<P> {
        args,
        first,
        next_seed,
        episode: None,
        snapshots: BTreeMap::new(),
        taken: 0,
        kept_cells: 0,
    };
    let (mut requests, mut line) = (io::stdin().lock(), Vec::new());
    let unreadable = |error| Failure::Input(format!("cannot read standard input: {error}"));
    super::print(|out| {
        while requests.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(unreadable)? > 0 {
            let reply = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                requests.skip_until(b'\n').map_err(unreadable)?;
                Err(format!("the line is over {LONGEST_LINE} bytes"))
            } else {
                let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
                serde_json::from_slice(request)
                    .map_err(|error| error.to_string())
                    .and_then(|it| env.answer(it))
            };
            let reply = reply.unwrap_or_else(|cause| json!({"error": text::plain(&cause, 300)}));
            serde_json::to_writer(&mut *out, &reply).map_err(io::Error::from)?;
            writeln!(out)?;
            out.flush()?;
            line.clear();
        }
        Ok(())
    })
}

struct Env<'a, P: TerminalGame> {
    args: &'a EnvArgs,
    first: Launch,
    next_seed: u64,
    episode: Option<Episode<P>>,
    snapshots: BTreeMap<u64, (Launch, P::Game, History)>,
    taken: u64,
    kept_cells: u64,
}

impl<P: TerminalGame> Env<'_, P> {
    fn answer(&mut self, request: Request) -> Result<Value, String> {
        let tick_limit = self.args.ticks.unwrap_or(self.first.playlist.spec.tick_limit);
        let (unstarted, unknown) =
            ("there is no game yet: reset first", |id| format!("there is no snapshot {id}"));
        let (launch, game, history) = match request {
            Request::Reset { seed } => {
                let seed = seed.unwrap_or(self.next_seed);
                self.next_seed = seed.wrapping_add(1);
                let launch = self.args.game.in_series(&self.first, seed).map_err(Failure::into_message)?;
                let game = P::Game::start(&launch.setup).map_err(|problems| problems.to_string())?;
                (launch, game, History::default())
            }
            Request::Restore { snapshot } => {
                self.snapshots.get(&snapshot).ok_or_else(|| unknown(snapshot))?.clone()
            }
            Request::Step { first, second } => {
                if !second.is_null() && (self.first.setup.players() == 1 || self.first.versus.is_some()) {
                    return Err("`second` needs a game with --players 2".into());
                }
                let input = Input::from(key(&first)?).with(1, key(&second)?);
                return self.episode.as_mut().ok_or(unstarted)?.step(input, tick_limit);
            }
            Request::Snapshot {} => {
                let episode = self.episode.as_mut().ok_or(unstarted)?;
                let kept_cells = self.kept_cells + cells_of(&episode.game);
                if kept_cells > MOST_KEPT_CELLS {
                    let count = self.snapshots.len();
                    return Err(format!(
                        "there is no room beside {count} snapshots (the limit is {MOST_KEPT_CELLS} cells in all): forget one"
                    ));
                }
                self.kept_cells = kept_cells;
                // A rival's memory cannot be copied, so it starts afresh here as it will after each restore.
                episode.rivals.reset();
                self.taken += 1;
                self.snapshots.insert(
                    self.taken,
                    (episode.launch.clone(), episode.game.clone(), episode.history.share()),
                );
                return Ok(json!({"snapshot": self.taken}));
            }
            Request::Replay {} => {
                let episode = self.episode.as_ref().ok_or(unstarted)?;
                let mut recorder =
                    Recorder::<P::Game>::start(&episode.launch.setup).map_err(|it| it.to_string())?;
                episode.history.inputs().for_each(|input| _ = recorder.tick(input));
                return Ok(json!({"replay": recorder.replay().to_string()}));
            }
            Request::Forget { snapshot } => {
                let (_, game, _) = self.snapshots.remove(&snapshot).ok_or_else(|| unknown(snapshot))?;
                self.kept_cells -= cells_of(&game);
                return Ok(json!({}));
            }
        };
        let (rivals, writer) = (BotPlayers::new(&launch, None), StateWriter::new(0, launch.setup.seed()));
        Ok(self.episode.insert(Episode { launch, game, history, rivals, writer }).reply(
            0,
            Vec::new(),
            tick_limit,
        ))
    }
}

fn cells_of(game: &impl Game) -> u64 {
    (game.maze().width() as u64 * game.maze().height() as u64).max(LEAST_CELLS)
}

fn key(value: &Value) -> Result<Option<Dir>, String> {
    answer::from_json(value).ok_or_else(|| format!("{value} is not up, down, left, right or null"))
}

struct Episode<P: TerminalGame> {
    launch: Launch,
    game: P::Game,
    history: History,
    rivals: BotPlayers<P>,
    writer: StateWriter,
}

impl<P: TerminalGame> Episode<P> {
    /// Plays up to the next decision.
    fn step(&mut self, mut input: Input, tick_limit: u64) -> Result<Value, String> {
        let has_ended = |game: &P::Game| game.is_over() || game.ticks() >= tick_limit;
        if has_ended(&self.game) {
            return Err("the game has ended: reset or restore it".into());
        }
        let (decided, score, mut events) = (Decision::of(&self.game), self.game.score(), Vec::new());
        loop {
            let keys =
                self.rivals.steer(&self.game, std::mem::take(&mut input)).map_err(|_| "the rival failed")?;
            self.history.push(keys);
            events.extend(self.game.tick(keys).iter().map(|event| json!(event)));
            if has_ended(&self.game) || decided.needs_decision(&self.game) {
                return Ok(self.reply(self.game.score().wrapping_sub(score) as i64, events, tick_limit));
            }
        }
    }

    fn reply(&mut self, reward: i64, events: Vec<Value>, tick_limit: u64) -> Value {
        let is_over = self.game.is_over();
        let is_cut_short = !is_over && self.game.ticks() >= tick_limit;
        let mut reply = json!({"reward": reward, "terminated": is_over, "truncated": is_cut_short});
        reply["events"] = events.into();
        reply["state"] = self.writer.state::<P>(&self.game);
        reply
    }
}
