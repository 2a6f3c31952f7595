//! Snake's own flags, on the command line and in the menu.

use grid_arcade_mazes::snake::DEFAULT;
use grid_core::games::{Course, Setup};
use grid_core::{Maze, Pos, generate};
use grid_play::Launch;
use grid_term::cli::{InsteadOfMaze, level_parser, parse_size};
use grid_term::{Chosen, DailyArgs, Failure, LaunchRequest, MatchArgs, MenuOption};

use crate::Program;

const POISON: u32 = 12;
const SPRINT_SECONDS: u32 = 60;
/// In free cells.
const SIZES: [(i32, i32); 3] = [(12, 10), (20, 15), (40, 30)];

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
    /// Keep this many foods on the board
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=99))]
    foods: Option<u32>,
    /// A wall appears for each food that is eaten
    #[arg(long)]
    walls: bool,
    /// Poison lies round the food: it costs five points and two cells
    #[arg(long)]
    poison: bool,
    /// Score what you can in one minute
    #[arg(long)]
    sprint: bool,
    #[command(flatten)]
    players: MatchArgs,
    #[command(flatten)]
    daily: DailyArgs,
    /// The menu's Wrap row takes the wall off an empty board, or gives it one. The flags leave a named board's cells alone.
    #[arg(skip)]
    rebuilds_the_wall: bool,
}

/// The free cells of a board that has no obstacle, and either a whole wall round it or none.
fn empty_size(board: &Maze) -> Option<(i32, i32)> {
    let (map, border) = (board.map(), i32::from(!board.map().is_open(Pos::new(0, 0))));
    let (width, height) = (board.width() - 2 * border, board.height() - 2 * border);
    let is_inside =
        |pos: Pos| (border..border + width).contains(&pos.x) && (border..border + height).contains(&pos.y);
    (map.is_reversible() && map.positions().all(|pos| map.is_open(pos) == is_inside(pos)))
        .then_some((width, height))
}

fn is_empty(chosen: Chosen) -> bool {
    !chosen.is_course && empty_size(chosen.maze).is_some()
}

fn has_open_edges(board: &Maze) -> bool {
    let (map, right, bottom) = (board.map(), board.width() - 1, board.height() - 1);
    (0..=bottom).any(|y| map.is_open(Pos::new(0, y)) && map.is_open(Pos::new(right, y)))
        || (0..=right).any(|x| map.is_open(Pos::new(x, 0)) && map.is_open(Pos::new(x, bottom)))
}

impl Flags {
    pub fn in_the_menu() -> Vec<MenuOption<Self>> {
        vec![
            MenuOption {
                id: "mode",
                label: "Mode",
                about: "A twist, or today's challenge",
                values: ["classic", "five foods", "walls", "poison", "sprint", "daily"]
                    .map(String::from)
                    .into(),
                apply: |flags, index| match index {
                    1 => flags.foods = Some(5),
                    2 => flags.walls = true,
                    3 => flags.poison = true,
                    4 => flags.sprint = true,
                    _ => flags.daily = DailyArgs::today(),
                },
                applies: |_, _| true,
            },
            MenuOption {
                id: "speed",
                label: "Speed",
                about: "From 1, slow, to 9, fast",
                values: ["auto".to_owned()]
                    .into_iter()
                    .chain((1..=9).map(|speed| speed.to_string()))
                    .collect(),
                apply: |flags, index| flags.speed = Some(index as u32),
                applies: |flags, _| !flags.daily.is_given(),
            },
            MenuOption {
                id: "size",
                label: "Size",
                about: "Of a board with no obstacles",
                values: ["auto".to_owned()]
                    .into_iter()
                    .chain(SIZES.map(|(width, height)| format!("{width} x {height}")))
                    .chain(["window".to_owned()])
                    .collect(),
                apply: |flags, index| {
                    flags.size = SIZES.get(index - 1).copied();
                    flags.fit = flags.size.is_none();
                },
                applies: |flags, chosen| !flags.daily.is_given() && is_empty(chosen),
            },
            MenuOption {
                id: "wrap",
                label: "Wrap",
                about: "An edge leads to the opposite",
                values: ["auto", "on", "off"].map(String::from).into(),
                apply: |flags, index| {
                    (flags.wrap, flags.no_wrap, flags.rebuilds_the_wall) = (index == 1, index == 2, true)
                },
                applies: |flags, chosen| {
                    !flags.daily.is_given()
                        && (chosen.is_course || is_empty(chosen) || has_open_edges(chosen.maze))
                },
            },
            MenuOption {
                id: "players",
                label: "Players",
                about: "Two play a match to three wins",
                values: MatchArgs::CHOICES.map(String::from).into(),
                apply: |flags, index| flags.players = MatchArgs::choice(index),
                applies: |flags, _| !flags.daily.is_given(),
            },
        ]
    }

    /// The empty board that the flags ask for, if they do. One that was chosen in the menu lends it its rules.
    fn empty_board(&self, request: &LaunchRequest) -> Result<Option<Launch>, Failure> {
        let model = request.chosen.as_ref().and_then(|chosen| match chosen.setup.course() {
            Course::Mazes(boards) if boards.len() == 1 => Some((&boards[0], empty_size(&boards[0])?)),
            _ => None,
        });
        let is_open = |(board, _): (&Maze, _)| board.map().wraps() && has_open_edges(board);
        let wraps = self.wrap || !self.no_wrap && model.is_some_and(is_open);
        let wall = if wraps { 0 } else { 2 };
        let fitted = self.fit.then_some(((request.room.0 - wall).max(4), (request.room.1 - wall).max(4)));
        let rebuilt = model.filter(|&model| self.rebuilds_the_wall && is_open(model) != wraps);
        let Some((width, height)) = self.size.or(fitted).or(rebuilt.map(|(_, size)| size)) else {
            return Ok(None);
        };
        let (mut board, mut title) =
            (generate::empty_board(width, height, !wraps)?, format!("{width} x {height}"));
        if let Some(((model, _), chosen)) = model.zip(request.chosen.as_ref()) {
            (board, title) = (board.with_settings(model.settings()), format!("{}, {title}", chosen.title));
        }
        Ok(Some(Launch::new(title, Setup::new(board, request.seed))))
    }

    pub fn launch(&self, request: LaunchRequest) -> Result<Launch, Failure> {
        let has_other_flags = *self != Self { daily: self.daily, ..Self::default() };
        if let Some(daily) = self.daily.launch(has_other_flags, crate::daily::board)? {
            return Ok(daily);
        }
        let mut launch = match self.empty_board(&request)? {
            Some(launch) => launch,
            None => request.or_entry::<Program>(if self.level.is_some() {
                "campaign"
            } else {
                DEFAULT[0].name
            })?,
        };
        launch.set("snake.foods", self.foods)?;
        launch.set("snake.walls", self.walls.then_some(true))?;
        launch.set("snake.poison", self.poison.then_some(POISON))?;
        launch.set("snake.seconds", self.sprint.then_some(SPRINT_SECONDS))?;
        launch.set("snake.speed", self.speed)?;
        launch.set("wrap", (self.wrap || self.no_wrap).then_some(self.wrap))?;
        launch.set("snake.self_collision", self.no_self_collision.then_some(false))?;
        Ok(self.players.apply(grid_term::start_at::<Program>(launch, self.level)?, "snake.players"))
    }
}
