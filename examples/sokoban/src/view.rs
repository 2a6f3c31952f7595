//! How it looks, in every form of drawing.

use std::time::Duration;

use grid_core::{Dir, Game, Maze, Pos, Tile};
use grid_play::draw::{Actor, CellLook, Color, Figure, Scene, Stat, Walls, palette};
use grid_play::{Ending, LegendRow, Moment, View};

use crate::rules::{CRATE, CRATE_ON_GOAL, Event, GOAL, Sokoban, is_goal};

grid_play::sprites! {
    include_str!("../sprites.toml");
    keeper, cargo, goal
}

const SLIDE: Duration = Duration::from_millis(90);
const FLOOR: Color = Color::Rgb(30, 30, 38);

#[derive(Default)]
pub struct SokobanView {
    is_stuck: bool,
}

fn keeper(heading: Dir) -> Figure {
    SPRITES.keeper.in_color(palette::PEACH).frame(heading as usize)
}

fn cargo(is_home: bool) -> Figure {
    SPRITES.cargo.in_color(if is_home { palette::MINT } else { palette::YELLOW }).frame(is_home.into())
}

fn room<'a>(maze: &'a Maze, item: impl Fn(Pos) -> Option<Figure> + 'a) -> Scene<'a> {
    let scene = Scene::new(maze, SokobanView::WALLS, move |cell| CellLook::from(item(cell)));
    Scene { floor_color: scene.floor_color.or(Some(FLOOR)), ..scene }
}

impl View<Sokoban> for SokobanView {
    const WALLS: Walls = Walls::Solid;

    fn marker(tile: Tile) -> Option<Figure> {
        match tile {
            Tile::Player => Some(keeper(Dir::Down)),
            CRATE | CRATE_ON_GOAL => Some(cargo(tile == CRATE_ON_GOAL)),
            GOAL => Some(SPRITES.goal.in_color(palette::MINT)),
            _ => None,
        }
    }

    fn still(maze: &Maze) -> Scene<'_> {
        room(maze, |cell| Self::marker(maze.tile(cell)))
    }

    fn scene<'a>(&'a self, game: &'a Sokoban, moment: Moment) -> Scene<'a> {
        let (maze, (dx, dy)) = (game.maze(), game.heading.delta());
        let mut scene = room(maze, |cell| Self::marker(GOAL).filter(|_| is_goal(maze, cell)));
        let behind = if game.events().is_empty() { 0.0 } else { 0.6 * (moment.progress(SLIDE) - 1.0) };
        let sliding = |actor: Actor| actor.moved(dx as f32 * behind, dy as f32 * behind);
        scene.actors.extend(game.position.crates.iter().map(|&cell| {
            let actor = cargo(is_goal(maze, cell)).at(cell);
            if game.events() == [Event::Pushed { dir: game.heading, to: cell }] {
                sliding(actor)
            } else {
                actor
            }
        }));
        scene.actors.push(sliding(keeper(game.heading).at(game.player())));
        Scene { focus: game.player(), ..scene }
    }

    fn motion_length(&self, _: &Sokoban) -> Duration {
        SLIDE
    }

    fn stats(&self, game: &Sokoban, _: Duration) -> Vec<Stat> {
        let home = format!("{} of {}", game.score(), game.position.crates.len());
        let mut stats = vec![Stat::new("STEPS", game.steps.to_string()), Stat::new("STORED", home)];
        stats.extend(self.is_stuck.then(|| Stat::new("", "A crate is stuck").in_color(palette::ORANGE)));
        stats.extend(game.maze().name().map(|_| Stat::name_of("", game.maze())));
        stats
    }

    fn ending(&self, game: &Sokoban) -> Ending {
        Ending::new("YOU WIN", vec![format!("{} steps", game.steps)])
    }

    fn legend(_: &Sokoban) -> Vec<LegendRow> {
        let rows = [
            (Tile::Player, "you"),
            (CRATE, "crate: push it"),
            (GOAL, "goal"),
            (CRATE_ON_GOAL, "a crate on a goal"),
        ];
        rows.map(|(tile, words)| (Self::marker(tile).into(), words)).into()
    }

    fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    fn jump_to(&mut self, game: &Sokoban) {
        self.observe(game);
    }

    fn observe(&mut self, game: &Sokoban) {
        self.is_stuck = game.position.is_stuck(game.maze());
    }
}

/// The sprites as shapes, for terminals that show pictures.
mod art {
    use grid_core::Dir;
    use grid_play::draw::palette::{BLACK, RED, WHITE};
    use grid_play::draw::{Art, Figure, Shape};

    pub fn keeper(art: &mut Art, figure: &Figure) {
        let (head, (dx, dy)) = (|| Shape::circle((0.0, 0.0), 0.42), Dir::ALL[figure.frame % 4].delta());
        art.fill(head(), art.color);
        art.fill(
            head().and(Shape::rect((0.0, -0.4), (0.5, 0.24), 0.0)).or(Shape::rect(
                (0.0, -0.17),
                (0.46, 0.04),
                0.04,
            )),
            RED,
        );
        for x in [-0.15, 0.15] {
            art.fill(Shape::circle((x + 0.08 * dx as f32, 0.08 + 0.06 * dy as f32), 0.06), BLACK);
        }
    }

    pub fn cargo(art: &mut Art, figure: &Figure) {
        let square = |half| Shape::rect((0.0, 0.0), (half, half), 0.06);
        art.fill(square(0.44), art.color);
        art.fill(square(0.32), art.mixed(BLACK, 45));
        if figure.frame == 1 {
            art.fill(Shape::line(&[(-0.17, 0.0), (-0.04, 0.14), (0.18, -0.14)], 0.055), WHITE);
        } else {
            [-0.3, 0.3]
                .into_iter()
                .for_each(|x| art.fill(Shape::line(&[(x, -0.3), (-x, 0.3)], 0.05), art.color));
        }
    }

    pub fn goal(art: &mut Art, _: &Figure) {
        art.fill(Shape::rect((0.0, 0.0), (0.17, 0.17), 0.03).outline(0.04).turned(0.125), art.color);
    }
}
