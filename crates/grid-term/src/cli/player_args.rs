//! The flags that say who plays, and where the game is recorded.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use crate::bots::{Autopilot, BotCommand, CommandLine, Stderr};
use crate::{Failure, Launch};

// What playing and `sim` share.
#[derive(Debug, Args)]
pub(super) struct PlayerArgs {
    /// Let a built-in bot play
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Let a program play: it reads the game as lines of JSON, and prints a direction for each. Give two for a duel
    #[arg(long, value_name = "CMD", conflicts_with = "bot")]
    bot_command: Vec<CommandLine>,
    /// How long that program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "bot_command", value_parser = parse_seconds)]
    bot_timeout: Duration,
    /// Keep the game's replay in this file
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
}

impl PlayerArgs {
    pub(super) fn autopilot(&self, stderr: Stderr) -> Option<Autopilot> {
        let command =
            |line: &CommandLine| BotCommand { line: line.clone(), timeout: self.bot_timeout, stderr };
        let commands: Vec<_> = self.bot_command.iter().map(command).collect();
        self.bot
            .clone()
            .map(Autopilot::BuiltIn)
            .or((!commands.is_empty()).then_some(Autopilot::Commands(commands)))
    }

    /// Makes room for each of several bot commands.
    pub(super) fn set_player_count(&self, launch: Launch) -> Result<Launch, Failure> {
        match self.bot_command.len() {
            0 | 1 => Ok(launch),
            _ if launch.versus.is_some() => {
                Err(Failure::Usage("--versus leaves room for one --bot-command".into()))
            }
            players => Ok(Launch { setup: launch.setup.with_players(players), ..launch }),
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 0.5 or 60")
}
