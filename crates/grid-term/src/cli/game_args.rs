//! The flags that say what is played, and the game that they make.

use std::path::{Path, PathBuf};

use clap::Args;
use grid_core::games::Course;
use grid_core::settings::{Kind, Setting, Value};
use grid_core::{Game, Problem, text};
use ratatui::layout::Size;

use super::LegendArg;
use super::output::Output;
use crate::catalog::{CatalogItem, Offer, OfferKind, Standing, start_at};
use crate::draw::stage;
use crate::message::say;
use crate::store::Progress;
use crate::terminal::Terminal;
use crate::{Cabinet, Failure, Launch, LaunchRequest};

// What playing, `sim` and `env` share.
#[derive(Debug, Args)]
pub(super) struct GameArgs<F: Args> {
    /// A built-in name, a name in your maze folder, a file, or - for standard input
    #[arg(value_name = "MAZE", conflicts_with = "maze")]
    bare_maze: Option<PathBuf>,
    /// MAZE, as a flag
    #[arg(long)]
    maze: Option<PathBuf>,
    #[command(flatten)]
    pub(super) symbols: LegendArg,
    /// Decides all that is left to chance: the same seed gives the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Replace a setting of the maze file, such as wrap=false or pacman.mode=turns. It may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub(super) settings: Vec<String>,
    #[command(flatten)]
    pub(super) flags: F,
}

impl<F: Args> GameArgs<F> {
    pub(super) fn maze(&self) -> Option<&PathBuf> {
        self.maze.as_ref().or(self.bare_maze.as_ref())
    }

    /// The file of `--record`, which must be no part of the maze.
    pub(super) fn output<'a, C: Cabinet>(
        &self,
        record: Option<&'a Path>,
    ) -> Result<Option<Output<'a>>, Failure> {
        let maze = self.maze().and_then(|name| CatalogItem::find::<C>(name).ok());
        record.map(|path| Output::new(path, maze.as_ref())).transpose()
    }

    pub(super) fn has_legend(&self) -> bool {
        !self.symbols.legend().is_empty()
    }

    /// With the player's `progress`, a pack goes on from where they have come to.
    pub(super) fn launch<C: Cabinet<Flags = F>>(
        &self,
        seed: u64,
        room: (i32, i32),
        progress: Option<&Progress>,
    ) -> Result<Launch, Failure> {
        let choose = |name: &PathBuf| -> Result<Launch, Failure> {
            let offer = Offer::with_legend::<C>(&CatalogItem::find::<C>(name)?, seed, self.symbols.legend())?;
            let progress = progress.filter(|_| offer.kind == OfferKind::Pack);
            let start = progress.map(|progress| Standing::of::<C>(&offer, progress).start);
            start_at::<C>(offer.launch::<C>(seed), start)
        };
        if self.maze().is_none() && self.has_legend() {
            return Err(Failure::Usage("--legend needs a maze file".into()));
        }
        let chosen = self.maze().map(choose).transpose()?;
        let mut launch =
            C::launch(&self.flags, LaunchRequest { chosen, seed, is_seed_given: self.seed.is_some(), room })?;
        if launch.is_daily && !self.settings.is_empty() {
            return Err(super::daily::refusal());
        }
        for assignment in &self.settings {
            let refuse = |cause| Failure::Usage(format!("--set {}: {cause}", text::plain(assignment, 60)));
            let (key, value) = read_assignment(assignment, C::Game::NAME).map_err(refuse)?;
            launch.set(key, Some(value)).map_err(refuse)?;
            if let Some(&Value::Number(players)) =
                launch.setup.rules().get(key).filter(|_| key.ends_with(".players"))
            {
                launch.setup = launch.setup.with_players(players as usize);
            }
        }
        if launch.versus.is_some() && launch.setup.players() < 2 {
            return Err(Failure::Usage("--versus needs two players".into()));
        }
        Ok(launch)
    }

    /// The first of a series of games with no terminal. Its notes go to standard error.
    pub(super) fn first_of_series<C: Cabinet<Flags = F>>(&self) -> Result<Launch, Failure> {
        let first = self.launch::<C>(self.seed.unwrap_or(0), room(), None)?;
        first.notes.iter().for_each(|note| say(&format!("note: {note}")));
        Ok(first)
    }

    /// The game of that series with `seed`. A generated course follows the seed, a daily challenge keeps its own, and a
    /// file is read only once.
    pub(super) fn in_series<C: Cabinet<Flags = F>>(
        &self,
        first: &Launch,
        seed: u64,
    ) -> Result<Launch, Failure> {
        match first.setup.course() {
            _ if first.is_daily => Ok(first.clone()),
            Course::Generated(_) if seed != first.setup.seed() => self.launch::<C>(seed, room(), None),
            _ => Ok(Launch { setup: first.setup.clone().with_seed(seed), ..first.clone() }),
        }
    }
}

/// Reads `KEY=VALUE`. A key of `game`'s own section needs no section, and a value no quotes or brackets.
fn read_assignment(assignment: &str, game: &str) -> Result<(&'static str, Value), Problem> {
    let (key, value) = assignment.split_once('=').ok_or_else(|| Problem::error("write KEY=VALUE"))?;
    let setting = Setting::find(&format!("{game}.{}", key.trim())).or_else(|_| Setting::find(key.trim()))?;
    if let Some((owner, _)) = setting.key().split_once('.').filter(|(owner, _)| *owner != game) {
        return Err(Problem::error(format!("that is a setting of {owner}, and this is {game}")));
    }
    let word = |word: &str| word.trim().trim_matches(['"', '\'']).to_owned();
    let typed = match setting.kind() {
        Kind::Flag { .. } => word(value).to_lowercase().parse().ok().map(Value::Flag),
        Kind::Number { .. } => word(value).parse().ok().map(Value::Number),
        Kind::List { .. } => {
            Some(Value::List(value.trim().trim_matches(['[', ']']).split(',').map(word).collect()))
        }
        _ => None,
    };
    Ok((setting.key(), typed.unwrap_or_else(|| Value::Text(word(value)))))
}

/// The most cells that fit in the window. With no window, in the usual one.
pub(super) fn room() -> (i32, i32) {
    let window = Terminal::refusal().is_none().then(Terminal::window);
    stage::room_for_cells(window.unwrap_or(Size::new(80, 24)))
}
