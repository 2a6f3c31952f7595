//! How the maze game looks.

use std::cell::OnceCell;
use std::time::Duration;

use grid_core::chase::Kind;
use grid_core::games::maze::{Escape, Sight};
use grid_core::{Dir, Game, Maze, Pos, Tile};
use grid_play::draw::{
    Figure, Light, Look, Patch, Scene, Stat, Walls, minutes_and_seconds, palette, with_commas,
};
use grid_play::{Ending, View};

grid_play::sprites! {
    include_str!("../sprites.toml");
    player, goal, ghost, trail, step
}

const HINTED_STEPS: usize = 8;

#[derive(Debug, Default)]
pub struct MazeView {
    /// The cells ahead that Tab has shown, each with the way on from it.
    hint: Vec<(Pos, Dir)>,
    /// Looking for it takes a pass over the maze, so it is kept.
    goal: OnceCell<Option<Pos>>,
}

impl View<Escape> for MazeView {
    const WALLS: Walls = Walls::Solid;

    fn marker(tile: Tile) -> Option<Figure> {
        match tile {
            Tile::Player => Some(SPRITES.player.in_color(palette::WHITE)),
            Tile::Exit => Some(SPRITES.goal.in_color(palette::YELLOW)),
            Tile::Ghost => Some(SPRITES.ghost.in_color(palette::RED).letter('G')),
            _ => None,
        }
    }

    fn still(maze: &Maze) -> Scene<'_> {
        let lone_dot = (maze.count(Tile::Exit) == 0).then(|| maze.goals().next()).flatten();
        Scene::new(maze, Self::WALLS, move |cell| {
            Self::marker(if Some(cell) == lone_dot { Tile::Exit } else { maze.tile(cell) }).into()
        })
    }

    fn scene<'a>(&'a self, game: &'a Escape, _: Look) -> Scene<'a> {
        let (maze, goal) = (game.maze(), *self.goal.get_or_init(|| game.maze().goals().next()));
        let mut scene = Scene::new(maze, Self::WALLS, move |cell| {
            let trail = || game.has_visited(cell).then(|| SPRITES.trail.in_color(palette::PEACH));
            let figure = if Some(cell) == goal || maze.tile(cell) == Tile::Exit {
                Self::marker(Tile::Exit)
            } else {
                trail()
            };
            let (light, ground) = match game.sight(cell) {
                Sight::Unknown => (Light::Dark, None),
                Sight::Remembered => (Light::Dim, None),
                _ => (
                    Light::Lit,
                    (game.has_fog() && maze.map().is_open(cell)).then_some(palette::dim(palette::PEACH, 14)),
                ),
            };
            Patch { light, ground, ..figure.into() }
        });
        (scene.focus, scene.wants_minimap) = (game.player(), true);
        scene.beacon = goal.filter(|&goal| game.sight(goal) != Sight::Unknown);
        let step = SPRITES.step.in_color(palette::GREEN);
        scene.actors.extend(self.hint.iter().map(|&(cell, dir)| step.frame(dir as usize).at(cell)));
        scene
            .actors
            .push(SPRITES.player.in_color(palette::WHITE).frame(game.heading() as usize).at(game.player()));
        scene.actors.extend(
            game.ghosts()
                .iter()
                .filter(|ghost| game.sight(ghost.cell()) == Sight::Visible)
                .map(|ghost| hunter(ghost.kind()).at(ghost.cell())),
        );
        scene
    }

    fn stats(&self, game: &Escape, played: Duration) -> Vec<Stat> {
        let mut stats = vec![
            Stat::new("STEPS", with_commas(game.steps())),
            Stat::new("PAR", with_commas(game.par())),
            Stat::new("TIME", minutes_and_seconds(played)),
        ];
        stats.extend(game.maze().name().map(|_| Stat::name_of("", game.maze())));
        stats
    }

    fn ending(&self, game: &Escape) -> Ending {
        let steps = format!("{} steps, par {}", with_commas(game.steps()), with_commas(game.par()));
        let Some(stars) = game.stars().map(usize::from) else {
            return Ending { title: "GAME OVER", lines: vec!["Caught by a ghost".into(), steps] };
        };
        let verdict =
            if game.steps() <= game.par() { "Perfect" } else { ["You got out", "Good", "Great"][stars - 1] };
        let rating = format!("{}{} {verdict}", "★ ".repeat(stars), "☆ ".repeat(3 - stars));
        Ending { title: "YOU WIN", lines: vec![rating, steps] }
    }

    fn observe(&mut self, game: &Escape) {
        if let Some(reached) = self.hint.iter().position(|&(cell, _)| cell == game.player()) {
            self.hint.drain(..=reached);
        }
    }

    fn reveal(&mut self, game: &Escape) {
        let steps = game.hint(HINTED_STEPS + 1);
        let cells = steps.iter().scan(game.player(), |at, &dir| {
            *at = game.maze().map().step(*at, dir)?;
            Some(*at)
        });
        self.hint = cells.zip(steps.iter().copied().skip(1)).collect();
    }
}

/// Each kind has its colour and, where there is no colour, its initial.
fn hunter(kind: Kind) -> Figure {
    use palette::{BROWN, CYAN, GREEN, ORANGE, PINK, PURPLE, RED};
    let colors = [
        (Kind::Blinky, RED),
        (Kind::Pinky, PINK),
        (Kind::Inky, CYAN),
        (Kind::Clyde, ORANGE),
        (Kind::AStar, PURPLE),
        (Kind::Random, BROWN),
    ];
    let color = colors.into_iter().find(|pair| pair.0 == kind).map_or(GREEN, |pair| pair.1);
    SPRITES.ghost.in_color(color).letter(kind.name().as_bytes()[0].to_ascii_uppercase().into())
}
