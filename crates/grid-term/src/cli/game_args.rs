//! The flags that say what is played, and the request that they make.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args};
use grid_core::games::Course;
use grid_core::text;
use grid_play::options::GameOption;
use grid_play::{LevelProgress, PlayRequest, PlaylistKind, Progress};
use ratatui::layout::Size;

use super::LegendArg;
use super::output::Output;
use crate::catalog::{CatalogItem, request};
use crate::message::say;
use crate::terminal::Terminal;
use crate::{Failure, Launch, Spec};

// What playing, `sim` and `env` share.
#[derive(Debug, Args)]
pub(super) struct GameArgs {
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
    /// Replace a setting of the maze file, such as wrap=false. It may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// The game's own flags in the order given, each with its argument.
    #[arg(skip)]
    options: Vec<(&'static GameOption, String)>,
}

/// A flag for each of the game's options. They come first in the help.
pub(super) fn option_flags(spec: Spec) -> impl Iterator<Item = Arg> {
    spec.options.iter().map(move |option| {
        let conflicts =
            option.conflicts.iter().chain(option.conflicts.contains(&"maze").then_some(&"bare_maze"));
        let flag = Arg::new(option.flag)
            .long(option.flag)
            .help(option.help)
            .conflicts_with_all(conflicts)
            .display_order(0);
        let Some(value_name) = option.value_name else {
            return flag.action(ArgAction::Set).num_args(0).default_missing_value("");
        };
        let flag = match option.words(spec.schema) {
            ([], _) => flag.value_parser(move |argument: &str| {
                option.apply(&mut PlayRequest::new(spec, 0), argument).map(|()| argument.to_owned())
            }),
            (words, is_list) => {
                let flag = flag.value_parser(PossibleValuesParser::new(words)).ignore_case(true);
                if is_list { flag.value_delimiter(',').action(ArgAction::Append) } else { flag }
            }
        };
        match option.implied {
            Some(implied) => flag.num_args(0..=1).require_equals(true).default_missing_value(implied),
            None => flag,
        }
        .value_name(value_name)
    })
}

impl GameArgs {
    pub(super) fn read_options(&mut self, spec: Spec, matches: &ArgMatches) {
        let given = |option: &'static GameOption| {
            Some((option, Vec::from_iter(matches.get_many::<String>(option.flag)?.cloned()).join(",")))
        };
        self.options = spec.options.iter().filter_map(given).collect();
        self.options.sort_by_key(|(option, _)| matches.index_of(option.flag));
    }

    pub(super) fn maze(&self) -> Option<&PathBuf> {
        self.maze.as_ref().or(self.bare_maze.as_ref())
    }

    /// The file of `--record`, which must be no part of the maze.
    pub(super) fn output<'a>(
        &self,
        spec: Spec,
        record: Option<&'a Path>,
    ) -> Result<Option<Output<'a>>, Failure> {
        let maze = self.maze().and_then(|name| CatalogItem::find(spec, name).ok());
        record.map(|path| Output::new(path, maze.as_ref())).transpose()
    }

    pub(super) fn has_legend(&self) -> bool {
        !self.symbols.legend().is_empty()
    }

    /// Whether they say what to play.
    pub(super) fn are_given(&self) -> bool {
        self.maze().is_some() || !self.options.is_empty() || !self.settings.is_empty() || self.has_legend()
    }

    /// With the player's `progress`, a pack goes on from where they have come to.
    pub(super) fn launch(
        &self,
        spec: Spec,
        seed: u64,
        progress: Option<&Progress>,
    ) -> Result<Launch, Failure> {
        let window =
            Terminal::unusable_reason().is_none().then(Terminal::window).unwrap_or(Size::new(80, 24));
        let mut request = PlayRequest { is_seed_given: self.seed.is_some(), ..request(spec, seed, window) };
        if let Some(name) = self.maze() {
            let playlist = CatalogItem::find(spec, name)?.playlist(spec, seed, self.symbols.legend())?;
            let progress =
                progress.filter(|_| playlist.kind == PlaylistKind::Pack || playlist.generator.is_some());
            request.level = progress.map(|progress| LevelProgress::of(&playlist, progress).start);
            request.playlist = Some(playlist);
        } else if self.has_legend() {
            return Err(Failure::Usage("--legend needs a maze file".into()));
        }
        for (option, argument) in &self.options {
            option.apply(&mut request, argument).map_err(Failure::Usage)?;
        }
        for assignment in &self.settings {
            let refuse = |cause| Failure::Usage(format!("--set {}: {cause}", text::plain(assignment, 60)));
            request.add_override(assignment).map_err(refuse)?;
        }
        Ok(request.resolve()?)
    }

    /// The first of a series of games with no terminal. Its notes go to standard error.
    pub(super) fn first_of_series(&self, spec: Spec) -> Result<Launch, Failure> {
        let first = self.launch(spec, self.seed.unwrap_or(0), None)?;
        first.notes.iter().for_each(|note| say(&format!("note: {note}")));
        Ok(first)
    }

    /// The game of that series with `seed`. A generated course follows the seed, a daily challenge keeps its own, and a
    /// file is read only once.
    pub(super) fn in_series(&self, first: &Launch, seed: u64) -> Result<Launch, Failure> {
        match first.setup.course() {
            _ if first.is_daily => Ok(first.clone()),
            Course::Generated(_) if seed != first.setup.seed() => {
                self.launch(first.playlist.spec, seed, None)
            }
            _ => Ok(Launch { setup: first.setup.clone().with_seed(seed), ..first.clone() }),
        }
    }
}
