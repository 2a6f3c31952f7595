//! The flags that stand in for preferences.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command};

use super::settings::preferences::{PREFERENCES, Preference, Preferences};
use crate::terminal::Graphics;

/// Each preference that has been given, with its word. A switch has none.
#[derive(Debug, Clone, Default)]
pub struct LookArgs(Vec<(&'static Preference, String)>);

impl LookArgs {
    /// `preferences`, except where a flag says otherwise. A switch gives the opposite of the default.
    pub(crate) fn over(&self, mut preferences: Preferences) -> Preferences {
        for (row, word) in &self.0 {
            let switched = row.get(Preferences::default()).as_bool().map(|usual| (!usual).into());
            (row.field)(&mut preferences).set(&switched.unwrap_or_else(|| word.into()));
            preferences.look.is_form_fixed |= row.key == "form";
        }
        preferences
    }

    /// Some terminals break on queries, and `--graphics off` is the way out.
    pub(super) fn may_ask_terminal(&self) -> bool {
        self.over(Preferences::default()).graphics != Graphics::Off
    }
}

impl clap::Args for LookArgs {
    fn augment_args(command: Command) -> Command {
        command.args(PREFERENCES.iter().filter_map(|row| {
            let flag = row.flag.map(|(flag, help)| Arg::new(row.key).long(flag).help(help))?;
            let value = |name: &'static str| PossibleValue::new(name).alias(name.replace("color", "colour"));
            Some(match row.names() {
                names if names.is_empty() => {
                    flag.action(clap::ArgAction::Set).num_args(0).default_missing_value("")
                }
                names => {
                    let names = PossibleValuesParser::new(names.into_iter().map(value));
                    flag.value_name(row.key.to_uppercase()).value_parser(names).ignore_case(true)
                }
            })
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for LookArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = PREFERENCES.iter().filter(|row| row.flag.is_some());
        Ok(Self(flags.filter_map(|row| Some((row, matches.get_one::<String>(row.key)?.clone()))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
