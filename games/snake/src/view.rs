//! How a game of Snake looks.

use std::time::Duration;

use grid_core::games::Outcome;
use grid_core::games::snake::{Body, Death, Snake};
use grid_core::{Dir, Game, Maze, Pos, Tile};
use grid_play::draw::{Color, Figure, Item, Look, Patch, Scene, Stat, Walls, palette, with_commas};
use grid_play::{Ending, View};

grid_play::sprites! {
    include_str!("../sprites.toml");
    head, crash, food, bonus, floor
}

const BONUS_BAR: u32 = 10;
/// A larger board may be drawn in half blocks, where a chequer is only noise.
const WIDEST_CHEQUERED: i32 = 60;

#[derive(Debug, Default)]
pub struct SnakeView;

/// A snake's colour, which is never that of the walls.
fn color_of(player: usize, maze: &Maze) -> Color {
    let [usual, other] = [[palette::GREEN, palette::CYAN], [palette::ORANGE, palette::PINK]][player];
    if palette::of_walls(maze) == usual { other } else { usual }
}

/// The floor shows where a board with no wall ends, and its chequer helps the eye to line up with the food.
fn ground(maze: &Maze, cell: Pos, item: Option<Item>) -> Patch {
    if !maze.map().is_open(cell) {
        return Patch::default();
    }
    let is_lighter = maze.width() <= WIDEST_CHEQUERED && (cell.x + cell.y) % 2 == 0;
    let floor = Item::Figure(SPRITES.floor.in_color(palette::SLATE));
    let color = if is_lighter { Color::Rgb(28, 28, 36) } else { palette::SHADE };
    Patch { ground: Some(color), item: item.or(Some(floor)), ..Patch::default() }
}

impl View<Snake> for SnakeView {
    const WALLS: Walls = Walls::Solid;

    fn marker(tile: Tile) -> Option<Figure> {
        (tile == Tile::Player).then(|| SPRITES.head.in_color(palette::GREEN).frame(Dir::Right as usize))
    }

    fn still(maze: &Maze) -> Scene<'_> {
        Scene::new(maze, Self::WALLS, |cell| {
            ground(maze, cell, Self::marker(maze.tile(cell)).map(Item::Figure))
        })
    }

    fn scene<'a>(&'a self, game: &'a Snake, _: Look) -> Scene<'a> {
        let colors = [0, 1].map(|player| color_of(player, game.maze()));
        let body = move |cell| {
            let segment = game.segment_at(cell)?;
            let (links, color) = (segment.links(), colors[segment.player()]);
            Some(Item::Body { links, color, is_second: segment.player() == 1 })
        };
        let mut scene =
            Scene::new(game.maze(), Self::WALLS, move |cell| ground(game.maze(), cell, body(cell)));
        (scene.focus, scene.beacon) = (game.player(), game.food());
        scene.actors.extend(game.food().map(|cell| SPRITES.food.in_color(palette::RED).at(cell)));
        scene.actors.extend(game.bonus().map(|bonus| {
            let is_fading = bonus.steps_left() * 4 <= bonus.steps();
            SPRITES.bonus.in_color(palette::YELLOW).frame(is_fading.into()).at(bonus.cell())
        }));
        scene.actors.extend(game.snakes().iter().enumerate().map(|(player, snake)| {
            let head = SPRITES.head.in_color(colors[player]).frame(4 * player + snake.heading() as usize);
            if snake.death().is_some() { SPRITES.crash.in_color(palette::RED) } else { head }.at(snake.head())
        }));
        scene
    }

    fn stats(&self, game: &Snake, _: Duration) -> Vec<Stat> {
        let score = |label: &str, snake: &Body| Stat::new(label, with_commas(snake.score()));
        let mut stats = match game.snakes() {
            [one, two] => {
                vec![
                    score("PLAYER 1", one).in_color(color_of(0, game.maze())),
                    score("PLAYER 2", two).in_color(color_of(1, game.maze())),
                ]
            }
            _ => vec![score("SCORE", game.snake())],
        };
        stats.push(match game.goal() {
            Some(goal) => Stat::new("GOAL", format!("{} of {goal}", game.eaten())),
            None => Stat::new("LENGTH", game.snake().length()),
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
        Ending {
            title,
            lines: crashes.chain([format!("Score {} to {}", one.score(), two.score())]).collect(),
        }
    }
}

fn ending_alone(game: &Snake) -> Ending {
    let how = match game.snake().death() {
        Some(death) => format!("You {}", cause(death, "yourself")),
        None if game.goal().is_some_and(|goal| game.eaten() >= goal) => "You reached the goal".to_owned(),
        None => "You filled the board".to_owned(),
    };
    let title = if game.outcome() == Outcome::Won { "YOU WIN" } else { "GAME OVER" };
    Ending {
        title,
        lines: vec![how, format!("Score {}, length {}", with_commas(game.score()), game.snake().length())],
    }
}

fn cause(death: Death, oneself: &str) -> String {
    match death {
        Death::Wall => "hit the wall".to_owned(),
        Death::Itself => format!("ran into {oneself}"),
        Death::HeadOn => "crashed head-on".to_owned(),
        _ => "hit the other snake".to_owned(),
    }
}
