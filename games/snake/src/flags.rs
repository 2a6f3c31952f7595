//! Snake's own flags, on the command line and in the menu.

use grid_arcade_mazes::snake::DEFAULT;
use grid_core::games::Setup;
use grid_core::generate;
use grid_play::Launch;
use grid_term::cli::{InsteadOfMaze, level_parser, parse_size};
use grid_term::{Failure, LaunchRequest, MenuOption};

use crate::Program;

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct Flags {
    /// Play an empty board with this many free cells
    #[arg(long, value_name = "WxH", value_parser = parse_size, conflicts_with_all = ["fit", "level"], instead_of_maze())]
    size: Option<(i32, i32)>,
    /// Play an empty board that fills the window
    #[arg(long, conflicts_with = "level", instead_of_maze())]
    fit: bool,
    /// Start at this board of the campaign, or of the pack that is named
    #[arg(long, value_name = "N", value_parser = level_parser())]
    level: Option<u32>,
    /// From 1, slow, to 9, fast
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=9))]
    speed: Option<u32>,
    /// An open edge leads to the opposite edge. An empty board then has no wall
    #[arg(long, overrides_with = "no_wrap")]
    wrap: bool,
    /// An open edge is a wall
    #[arg(long, overrides_with = "wrap")]
    no_wrap: bool,
    /// Let the snake cross itself
    #[arg(long)]
    no_self_collision: bool,
    /// With 2, one player has WASD and the other the arrows
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// Play against the best bot
    #[arg(long, conflicts_with = "players")]
    versus: bool,
}

impl Flags {
    pub fn in_the_menu() -> Vec<MenuOption<Self>> {
        vec![
            MenuOption {
                id: "speed",
                label: "Speed",
                about: "The board's own, or from 1, slow, to 9, fast",
                values: ["auto".to_owned()]
                    .into_iter()
                    .chain((1..=9).map(|speed| speed.to_string()))
                    .collect(),
                apply: |flags, index| flags.speed = Some(index as u32),
            },
            MenuOption {
                id: "players",
                label: "Players",
                about: "Two share the keyboard: WASD and the arrows",
                values: ["one", "two", "versus bot"].map(String::from).into(),
                apply: |flags, index| (flags.players, flags.versus) = (Some(2), index == 2),
            },
        ]
    }

    pub fn launch(&self, request: LaunchRequest) -> Result<Launch, Failure> {
        let wall = if self.wrap { 0 } else { 2 };
        let size = self
            .size
            .or(self.fit.then_some(((request.room.0 - wall).max(4), (request.room.1 - wall).max(4))));
        let mut launch = match size {
            Some((width, height)) => {
                let board = generate::empty_board(width, height, !self.wrap)?;
                Launch::new(format!("{width} x {height}"), Setup::new(board, request.seed))
            }
            None => request.or_entry::<Program>(if self.level.is_some() {
                "campaign"
            } else {
                DEFAULT[0].name
            })?,
        };
        launch.set("snake.speed", self.speed)?;
        launch.set("wrap", (self.wrap || self.no_wrap).then_some(self.wrap))?;
        launch.set("snake.self_collision", self.no_self_collision.then_some(false))?;
        // A lone board is the same at every level.
        let level = self.level.filter(|_| launch.levels.has(2));
        let players = if self.versus { 2 } else { self.players.unwrap_or(1).into() };
        launch.setup = launch.setup.with_players(players);
        Ok(Launch { is_versus: self.versus, ..grid_term::start_at::<Program>(launch, level)? })
    }
}
