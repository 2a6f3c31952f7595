//! How a game of Pac-Man looks.

use std::time::Duration;

use grid_core::games::Outcome;
use grid_core::games::pacman::{Event, Fruit, Ghost, GhostState, Mode, Pacman, Phase};
use grid_core::movement::Spot;
use grid_core::{Dir, Game, Maze, Pos, Tile};
use grid_play::draw::{Actor, Color, Figure, Label, Look, Scene, Stat, Walls, palette, with_commas};
use grid_play::{Ending, View};

use crate::ghosts::{color_and_letter, name};
use crate::practice;
use crate::sprites::SPRITES;

const DYING_FRAMES: u32 = 8;
const BLINK_TICKS: u64 = 16;
const WALL_FLASH_TICKS: u32 = 12;
/// Light enough to be seen against blue walls.
const FRIGHT_BLUE: Color = Color::Rgb(84, 116, 255);

#[derive(Debug, Default)]
pub struct PacmanView {
    /// Points that were just won, each with the tick at which it fades.
    popups: Vec<(Label, u64)>,
    shows_plans: bool,
}

impl View<Pacman> for PacmanView {
    const WALLS: Walls = Walls::Outline;

    fn marker(tile: Tile) -> Option<Figure> {
        Some(match tile {
            Tile::Dot => SPRITES.dot.in_color(palette::PEACH),
            Tile::Pellet => SPRITES.pellet.in_color(palette::PEACH),
            Tile::Player => SPRITES.player.in_color(palette::YELLOW).frame(Dir::Left as usize),
            Tile::Ghost => SPRITES.ghost.in_color(palette::RED).letter('G'),
            Tile::Fruit => fruit_figure(Fruit::Cherry),
            Tile::Slow => SPRITES.slow.in_color(palette::SLATE),
            Tile::NoUp => SPRITES.no_up.in_color(palette::SLATE),
            _ => return None,
        })
    }

    fn still(maze: &Maze) -> Scene<'_> {
        let mut scene = Scene::new(maze, Self::WALLS, |cell| Self::marker(maze.tile(cell)).into());
        // Only a game knows which ghost sits where, and starting one on a large maze takes too long for a frame.
        let game = (maze.width() * maze.height() <= 100 * 100).then(|| Pacman::new(maze, 0).ok()).flatten();
        if let Some(game) = &game {
            let seated = |ghost: &Ghost| ghost_figure(ghost, game, Look::default()).at(ghost.cell());
            scene.actors.extend(game.ghosts().iter().map(seated));
        }
        scene
    }

    fn scene<'a>(&'a self, game: &'a Pacman, look: Look) -> Scene<'a> {
        let is_live = look.may_flash && game.mode() == Mode::Arcade && game.phase() == Phase::Playing;
        let blink = usize::from(is_live && game.ticks() / BLINK_TICKS % 2 == 1);
        let dot =
            move |cell| game.dot_at(cell).and_then(Self::marker).map(|figure| figure.frame(blink)).into();
        let mut scene = Scene::new(game.maze(), Self::WALLS, dot);
        scene.focus = game.player();
        if game.phase() == Phase::Flashing
            && (!look.may_flash || (game.phase_ticks() / WALL_FLASH_TICKS).is_multiple_of(2))
        {
            scene.wall_color = palette::WHITE;
        }
        if self.shows_plans {
            scene.actors.extend(practice::marks(game));
        }
        scene.actors.extend(game.fruit().map(|(fruit, cell)| fruit_figure(fruit).at(cell)));
        scene.actors.extend(player(game));
        if !matches!(game.phase(), Phase::Dying | Phase::Flashing) {
            let ghosts = game.ghosts().iter().filter(|ghost| ghost.prize().is_none());
            scene.actors.extend(
                ghosts.map(|ghost| Actor { figure: ghost_figure(ghost, game, look), spot: ghost.spot() }),
            );
        }
        scene.labels.extend(
            self.popups.iter().filter(|(_, until)| game.ticks() < *until).map(|(label, _)| label.clone()),
        );
        scene
            .labels
            .extend(game.ghosts().iter().filter_map(|ghost| Some(points(ghost.cell(), ghost.prize()?))));
        scene.labels.extend(banner(game));
        scene
    }

    fn stats(&self, game: &Pacman, _: Duration) -> Vec<Stat> {
        let lives = match game.lives() {
            many @ 7.. => format!("● × {many}"),
            few => vec!["●"; few as usize].join(" "),
        };
        let mut stats = vec![
            Stat::new("SCORE", with_commas(game.score())),
            Stat::name_of(format!("LEVEL {}", game.level()), game.maze()),
            Stat::new("LIVES", lives).in_color(palette::YELLOW),
        ];
        if self.shows_plans {
            stats.extend(practice::modes(game));
        }
        stats
    }

    fn ending(&self, game: &Pacman) -> Ending {
        let result = format!("Score {} at level {}", with_commas(game.score()), game.level());
        match game.catcher().filter(|_| game.outcome() == Outcome::Lost) {
            Some(ghost) => Ending {
                title: "GAME OVER",
                lines: vec![format!("Caught by {}", name(ghost.kind())), result],
            },
            None => Ending { title: "YOU WIN", lines: vec!["You ate every dot".into(), result] },
        }
    }

    fn observe(&mut self, game: &Pacman) {
        self.popups.retain(|(_, until)| game.ticks() < *until);
        let is_arcade = game.mode() == Mode::Arcade;
        let until = game.ticks() + if is_arcade { 120 } else { 4 };
        for event in game.events() {
            match *event {
                Event::FruitEaten { cell, points: won, .. } => self.popups.push((points(cell, won), until)),
                Event::GhostEaten { cell, points: won, .. } if !is_arcade => {
                    self.popups.push((points(cell, won), until))
                }
                Event::Caught { cell, .. } if !is_arcade && !game.is_over() => {
                    self.popups.push((
                        Label { at: cell, text: "CAUGHT!".into(), color: palette::RED },
                        game.ticks() + 1,
                    ));
                }
                Event::LevelStarted { .. } => self.popups.clear(),
                _ => {}
            }
        }
    }

    fn reveal(&mut self, _: &Pacman) {
        self.shows_plans ^= true;
    }
}

/// The sub-steps from the top left, which drive the mouth and the feet: what stands still does not flutter.
fn way_come(spot: Spot) -> usize {
    let (Pos { x, y }, (dx, dy)) = (spot.cell(), spot.offset());
    ((x + y + 1) * Spot::STEPS + dx + dy) as usize
}

fn player(game: &Pacman) -> Option<Actor> {
    const OPEN: usize = 0;
    const AJAR: usize = 1;
    const SHUT: usize = 2;
    let mouth =
        |mouth: usize| SPRITES.player.in_color(palette::YELLOW).frame(4 * mouth + game.heading() as usize);
    let figure = match game.phase() {
        Phase::GhostEaten => return None,
        Phase::Dying => {
            let frame = game.phase_ticks() * DYING_FRAMES / Phase::Dying.length().unwrap_or(1);
            SPRITES.dying.in_color(palette::YELLOW).frame(frame.min(DYING_FRAMES - 1) as usize)
        }
        Phase::Cleared | Phase::Flashing => mouth(SHUT),
        _ if game.mode() == Mode::Turns => mouth([OPEN, AJAR][way_come(game.spot()) / 8 % 2]),
        _ => mouth([OPEN, AJAR, SHUT, AJAR][way_come(game.spot()) / 2 % 4]),
    };
    Some(Actor { figure, spot: game.spot() })
}

fn ghost_figure(ghost: &Ghost, game: &Pacman, look: Look) -> Figure {
    const LAST_FRIGHT_TICKS: u32 = 128;
    let is_fidgeting = ghost.state() == GhostState::Waiting && game.phase() == Phase::Playing;
    let beat = if is_fidgeting { (game.ticks() / BLINK_TICKS) as usize } else { way_come(ghost.spot()) / 8 };
    let (heading, feet) = (ghost.heading() as usize, beat % 2);
    let is_warning = if look.may_flash || game.mode() == Mode::Turns {
        game.is_flashing()
    } else {
        game.fright_ticks_left() <= LAST_FRIGHT_TICKS
    };
    match ghost.state() {
        GhostState::Eyes => SPRITES.eyes.in_color(palette::WHITE).frame(heading),
        _ if ghost.is_frightened() && is_warning => SPRITES.flashing.in_color(palette::WHITE).frame(feet),
        _ if ghost.is_frightened() => SPRITES.frightened.in_color(FRIGHT_BLUE).frame(feet),
        _ => {
            let (color, letter) = color_and_letter(ghost.kind());
            SPRITES.ghost.in_color(color).letter(letter).frame(4 * feet + heading)
        }
    }
}

fn fruit_figure(fruit: Fruit) -> Figure {
    use palette::{CYAN, GREEN, ORANGE, PURPLE, RED, YELLOW};
    let frame = Fruit::ALL.iter().position(|&kind| kind == fruit).unwrap_or(0);
    let colors = [RED, RED, ORANGE, GREEN, PURPLE, CYAN, YELLOW, CYAN];
    SPRITES.fruit.in_color(colors[frame % colors.len()]).frame(frame)
}

fn points(at: Pos, points: u32) -> Label {
    Label { at, text: points.to_string(), color: palette::CYAN }
}

/// The word below the house, or near the player where the maze marks no place for fruit.
fn banner(game: &Pacman) -> Option<Label> {
    let text = match game.phase() {
        Phase::Ready => "READY!",
        Phase::Flashing => "CLEARED!",
        _ => return None,
    };
    let near_player = game.player().ahead(if game.player().y >= 2 { Dir::Up } else { Dir::Down }, 2);
    let at = game.maze().find(Tile::Fruit).next().unwrap_or(near_player);
    Some(Label { at, text: text.into(), color: palette::YELLOW })
}
