//! How a game of Snake looks.

use std::time::Duration;

use grid_core::bots::{self, Bot};
use grid_core::games::Outcome;
use grid_core::games::snake::{Body, Death, Event, Segment, Snake};
use grid_core::path::Distances;
use grid_core::{Dir, Game, Maze, Pos, Settings, Tile};
use grid_play::draw::{
    Actor, CellLook, Color, Figure, Label, Scene, Stat, Walls, marks, palette, with_commas,
};
use grid_play::{Ending, LegendRow, Moment, View};

use crate::art::{self, Piece};

grid_play::sprites! {
    include_str!("../sprites.toml");
    head, body, crash, food, bonus, poison, floor
}

const LOSS_STEPS: u64 = 8;
const BONUS_BAR: u32 = 10;
/// A larger board may be drawn in half blocks, where a chequer is only noise.
const WIDEST_CHEQUERED: i32 = 60;

/// On a board of more cells, a snake would be lost in the preview.
const LARGEST_POSED: i32 = 4096;
const PREVIEW_WALLS: u32 = 6;

const LAWN: Color = Color::Rgb(30, 63, 37);
const SKY_BLUE: Color = Color::Rgb(80, 156, 255);
const BUMP: Duration = Duration::from_millis(360);

#[derive(Debug, Default)]
pub struct SnakeView {
    /// Where each tail is, and the way to the cell that it has just left.
    tails: [(Option<Pos>, Option<Dir>); 2],
    /// What poison has just cost, and the tick at which that fades.
    loss: Option<(Label, u64)>,
}

/// A snake's colour, which is never that of the walls.
fn color_of(player: usize, maze: &Maze) -> Color {
    match (player, palette::of_walls(maze)) {
        (0, palette::BLUE | palette::CYAN) => palette::GREEN,
        (0, _) => SKY_BLUE,
        (_, palette::ORANGE) => palette::PINK,
        _ => palette::ORANGE,
    }
}

/// The floor shows where a board with no wall ends, and its chequer helps the eye to line up with the food.
fn garden<'a>(maze: &'a Maze, item: impl Fn(Pos) -> Option<Figure> + 'a) -> Scene<'a> {
    let lawn = maze.floor_rgb().map_or(LAWN, Color::from);
    let cell_look = move |cell: Pos| {
        if !maze.map().is_open(cell) {
            return CellLook::default();
        }
        let is_darker = maze.width() <= WIDEST_CHEQUERED && (cell.x + cell.y) % 2 == 1;
        let scattered = (cell.x * cell.x * 7 + cell.y * 53 + cell.x * cell.y % 97 * 11) as usize % 41;
        let floor = marks::of_tile(maze.tile(cell))
            .unwrap_or(SPRITES.floor.in_color(palette::SLATE).frame(scattered));
        CellLook {
            ground: is_darker.then(|| palette::dim(lawn, 88)),
            item: item(cell).or(Some(floor)),
            ..CellLook::default()
        }
    };
    Scene { floor_color: Some(lawn), ..Scene::new(maze, SnakeView::WALLS, cell_look) }
}

impl SnakeView {
    /// A snake is drawn on its way into the cells that the rules have put it in, and gets there as the next step is due.
    fn lag(game: &Snake, snake: &Body, moment: Moment) -> f32 {
        let has_moved = snake.death().is_none()
            && !game.events().iter().any(|event| matches!(event, Event::BoardStarted { .. }));
        game.tick_length().filter(|_| has_moved).map_or(0.0, |step| 1.0 - moment.progress(step))
    }

    fn piece(&self, game: &Snake, segment: Segment, lag: f32) -> Figure {
        let (player, trace) = (segment.player(), self.tails[segment.player()].1);
        let behind = game.snakes()[player].length().saturating_sub(segment.index() + 1);
        let piece = Piece {
            toward_tail: segment.toward_tail().or(trace.filter(|_| lag > 0.0)),
            toward_head: segment.toward_head(),
            to_tip: behind as f32 + if trace.is_some() { lag } else { 0.0 },
            to_head: segment.index() as f32 - lag,
        };
        let links: usize = segment.links().iter().map(|dir| 1 << dir as usize).sum();
        let frame = links + 16 * player + 32 * usize::from(behind == 0);
        SPRITES.body.in_color(color_of(player, game.maze())).frame(frame).detail(piece.to_detail())
    }
}

fn nearest_food(game: &Snake, head: Pos) -> Option<Pos> {
    game.foods().iter().copied().min_by_key(|food| food.distance_squared(head))
}

fn head(game: &Snake, player: usize, moment: Moment) -> Actor {
    let (snake, color) = (&game.snakes()[player], color_of(player, game.maze()));
    let (figure, ahead) = if snake.death().is_some() {
        let time = moment.progress(BUMP);
        let color = if moment.since_tick.is_some() { color } else { palette::RED };
        let dazed = SPRITES.crash.in_color(color).frame(snake.heading() as usize).detail([
            (time * 8.0) as u8,
            0,
            0,
            0,
        ]);
        (dazed, 0.4 * (time * 5.0).min(1.0 - time).min(0.8) / 0.8)
    } else {
        let lag = SnakeView::lag(game, snake, moment);
        let is_near =
            nearest_food(game, snake.head()).is_some_and(|food| food.distance_squared(snake.head()) <= 9);
        let tongue = if is_near || game.ticks() % 12 < 2 { (3.9 - (7.0 * lag - 3.5).abs()) as u8 } else { 0 };
        // It looks round at once, though it turns only in the middle of the cell.
        let facing = moment.turns.get(player).unwrap_or(snake.heading());
        (SPRITES.head.in_color(color).frame(4 * player + facing as usize).detail([tongue, 0, 0, 0]), -lag)
    };
    let (dx, dy) = snake.heading().delta();
    figure.at(snake.head()).moved(dx as f32 * ahead, dy as f32 * ahead)
}

impl View<Snake> for SnakeView {
    const WALLS: Walls = Walls::Solid;

    fn marker(tile: Tile) -> Option<Figure> {
        let head = SPRITES.head.in_color(SKY_BLUE).frame(Dir::Right as usize);
        (tile == Tile::Player).then_some(head).or_else(|| marks::of_tile(tile))
    }

    fn still(maze: &Maze) -> Scene<'_> {
        garden(maze, |cell| Self::marker(maze.tile(cell)))
    }

    fn pose(maze: &Maze) -> Option<Snake> {
        let cells = Some(maze.width() * maze.height()).filter(|&cells| cells <= LARGEST_POSED)?;
        let length = (cells / 12).clamp(1, 18);
        let rules = Settings::new().with("snake.length", i64::from(length)).ok()?;
        let mut game = Snake::new(&maze.with_settings(&rules), 0).ok()?;
        // New walls come with the food that is eaten.
        if game.rules().has_walls() {
            let mut bot = bots::snake::Best::new(0);
            while game.eaten() < PREVIEW_WALLS.min(game.goal().unwrap_or(u32::MAX) - 1)
                && game.ticks() < 200
                && !game.is_over()
            {
                let input = bot.steer(&game);
                game.tick(input);
            }
            return Some(game).filter(|game| !game.is_over());
        }
        // It uncoils on its way to the food, and stops short of a crash.
        for _ in 0..length {
            let mut next = game.clone();
            next.tick(Distances::to(maze.map(), game.foods().iter().copied()).downhill(game.player()));
            if next.is_over() || next.level() != game.level() || next.score() > 0 {
                break;
            }
            game = next;
        }
        Some(game)
    }

    fn scene<'a>(&'a self, game: &'a Snake, moment: Moment) -> Scene<'a> {
        let lags: Vec<f32> = game.snakes().iter().map(|snake| Self::lag(game, snake, moment)).collect();
        let (lag, food) = (lags[0], SPRITES.food.in_color(palette::RED));
        let mut scene = garden(game.maze(), move |cell| {
            game.segment_at(cell).map(|segment| self.piece(game, segment, lags[segment.player()]))
        });
        (scene.focus, scene.beacon) = (game.player(), nearest_food(game, game.player()));
        // Food that has been eaten lasts until the mouth is seen to get there.
        scene.actors.extend(game.events().iter().filter(|_| lag > 0.3).filter_map(|event| match *event {
            Event::FoodEaten { cell, .. } => Some(food.at(cell)),
            _ => None,
        }));
        scene.actors.extend(game.foods().iter().map(|&cell| food.at(cell)));
        scene
            .actors
            .extend(game.poison().iter().map(|&cell| SPRITES.poison.in_color(palette::PURPLE).at(cell)));
        scene.labels.extend(self.loss.clone().filter(|_| !game.is_over()).map(|(label, _)| label));
        scene.actors.extend(game.bonus().map(|bonus| {
            let is_fading = bonus.steps_left() * 4 <= bonus.steps();
            SPRITES.bonus.in_color(palette::YELLOW).frame(is_fading.into()).at(bonus.cell())
        }));
        scene.actors.extend((0..game.snakes().len()).map(|player| head(game, player, moment)));
        scene
    }

    fn motion_length(&self, game: &Snake) -> Duration {
        game.tick_length().filter(|_| !game.is_over()).unwrap_or(BUMP)
    }

    fn observe(&mut self, game: &Snake) {
        self.loss.take_if(|(_, until)| game.ticks() >= *until);
        for event in game.events() {
            if let Event::PoisonEaten { cell, points_lost, .. } = *event {
                let text = if points_lost > 0 { format!("-{points_lost}") } else { "YUCK".into() };
                let label = Label { at: cell.ahead(Dir::Up, 1), text, color: palette::PURPLE };
                self.loss = Some((label, game.ticks() + LOSS_STEPS));
            }
        }
        for (snake, (tail, trace)) in game.snakes().iter().zip(&mut self.tails) {
            let leads_here = |left| {
                Dir::ALL.into_iter().find(|&dir| game.maze().map().step(left, dir) == Some(snake.tail()))
            };
            *trace = tail.replace(snake.tail()).and_then(leads_here).map(Dir::opposite);
        }
    }

    fn stats(&self, game: &Snake, _: Duration) -> Vec<Stat> {
        let of_player = |(player, snake): (usize, &Body)| {
            Stat::of_player(player, snake.score()).in_color(color_of(player, game.maze()))
        };
        let mut stats = match game.snakes() {
            [snake] => vec![Stat::new("SCORE", with_commas(snake.score()))],
            both => both.iter().enumerate().map(of_player).collect(),
        };
        stats.extend(game.time_left().map(Stat::time_left));
        let lengths: Vec<String> = game.snakes().iter().map(|snake| snake.length().to_string()).collect();
        stats.push(match game.goal() {
            Some(goal) => Stat::new("GOAL", format!("{} of {goal}", game.eaten())),
            None => Stat::new("LENGTH", lengths.join(" to ")),
        });
        if game.maze().name().is_some() {
            let label =
                if game.boards() == Some(1) { "BOARD".to_owned() } else { format!("BOARD {}", game.level()) };
            stats.push(Stat::name_of(label, game.maze()));
        }
        stats.extend(game.bonus().map(|bonus| {
            let left = (bonus.steps_left() * BONUS_BAR).div_ceil(bonus.steps());
            Stat::new("BONUS", "■".repeat(left as usize)).in_color(palette::YELLOW)
        }));
        stats
    }

    fn ending(&self, game: &Snake) -> Ending {
        let [one, two] = game.snakes() else { return ending_alone(game) };
        let title = game.winner().map_or("DRAW", |winner| ["PLAYER 1 WINS", "PLAYER 2 WINS"][winner]);
        let crash = |(snake, number): (&Body, u8)| {
            Some(format!("Player {number} {}", cause(snake.death()?, "itself")))
        };
        let crashes = [(one, 1), (two, 2)].into_iter().filter_map(crash);
        Ending::new(title, crashes.chain([format!("Score {} to {}", one.score(), two.score())]).collect())
    }

    fn legend(game: &Snake) -> Vec<LegendRow> {
        let head = |player| {
            SPRITES.head.in_color(color_of(player, game.maze())).frame(4 * player + Dir::Right as usize)
        };
        let is_alone = game.snakes().len() == 1;
        let own = [
            (true, head(0), if is_alone { "you" } else { "player 1" }),
            (!is_alone, head(1), "player 2"),
            (true, SPRITES.food.in_color(palette::RED), "food"),
            (game.rules().has_bonus(), SPRITES.bonus.in_color(palette::YELLOW), "bonus: it soon goes"),
            (
                game.rules().has_poison(),
                SPRITES.poison.in_color(palette::PURPLE),
                "poison: costs points and length",
            ),
        ];
        let own = own.into_iter().filter(|row| row.0).map(|(_, figure, words)| (Some(figure).into(), words));
        own.chain(marks::legend(game.maze(), Self::marker, &[])).collect()
    }
}

fn ending_alone(game: &Snake) -> Ending {
    let is_time_up = game.events().iter().any(|event| matches!(event, Event::TimeUp { .. }));
    let how = match game.snake().death() {
        Some(death) => format!("You {}", cause(death, "yourself")),
        None if is_time_up && game.goal().is_some() => "You missed the goal".to_owned(),
        None if is_time_up => "You lasted to the end".to_owned(),
        None if game.goal().is_some_and(|goal| game.eaten() >= goal) => "You reached the goal".to_owned(),
        None => "You filled the board".to_owned(),
    };
    let title = match game.outcome() {
        _ if is_time_up => "TIME'S UP",
        Outcome::Won => "YOU WIN",
        _ => "GAME OVER",
    };
    let result = format!("Score {}, length {}", with_commas(game.score()), game.snake().length());
    Ending::new(title, vec![how, result]).with_eaten(&[(game.eaten_in_all(), "food", "foods")])
}

fn cause(death: Death, oneself: &str) -> String {
    match death {
        Death::Wall => "hit the wall".to_owned(),
        Death::Itself => format!("ran into {oneself}"),
        Death::Poison => "ate poison".to_owned(),
        Death::HeadOn => "crashed head-on".to_owned(),
        _ => "hit the other snake".to_owned(),
    }
}
