//! Who plays: one person, two, or one against the bot.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use grid_core::bots::Strength;
use grid_core::settings::Value;

use crate::Launch;

#[derive(Debug, Clone, Copy, Default, PartialEq, clap::Args)]
pub struct MatchArgs {
    /// With 2, a match to three wins: one player has WASD and the other the arrows
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// Play a match against the bot, which is hard unless you say otherwise
    #[arg(long, value_name = "STRENGTH", num_args = 0..=1, require_equals = true, default_missing_value = "hard")]
    #[arg(value_parser = strength_parser(), ignore_case = true, conflicts_with = "players")]
    versus: Option<Strength>,
}

impl MatchArgs {
    /// The values of a menu row. Release 1 stored `versus bot` for the hard one.
    pub const CHOICES: [&str; 5] = ["one", "two", "easy bot", "normal bot", "versus bot"];

    /// For the value of [`Self::CHOICES`] at `index`, which is not the first.
    pub fn choice(index: usize) -> Self {
        Self { players: Some(2), versus: index.checked_sub(2).map(|strength| Strength::ALL[strength]) }
    }

    /// Without a flag, the setting `key` of the first maze says how many play.
    pub fn apply(self, mut launch: Launch, key: &str) -> Launch {
        let first = launch.levels.get(launch.level).and_then(|level| level.maze());
        let is_for_two = first.and_then(|maze| maze.settings().get(key)) == Some(&Value::Number(2));
        let players = self.versus.map(|_| 2).or(self.players).unwrap_or(1 + u8::from(is_for_two));
        launch.setup = launch.setup.with_players(players.into());
        Launch { versus: self.versus, ..launch }
    }
}

fn strength_parser() -> impl TypedValueParser<Value = Strength> {
    PossibleValuesParser::new(Strength::ALL.iter().map(|strength| strength.name())).try_map(|word| {
        Strength::ALL
            .iter()
            .copied()
            .find(|it| it.name().eq_ignore_ascii_case(&word))
            .ok_or("no such strength")
    })
}
