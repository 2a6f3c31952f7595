//! How a game of Pac-Man looks.

use std::time::Duration;

use grid_core::games::Outcome;
use grid_core::games::pacman::{Event, Fruit, Ghost, GhostState, Mode, Pacman, Phase};
use grid_core::movement::Spot;
use grid_core::{Dir, Game, Maze, Pos, Tile};
use grid_play::draw::{Actor, Figure, Label, Look, Scene, Stat, Walls, marks, palette, with_commas};
use grid_play::{Ending, LegendRow, Moment, View};

use crate::ghosts::name;
use crate::sprites::{self, SPRITES};
use crate::{modes, practice};

const DYING_FRAMES: u32 = 8;
const BLINK_TICKS: u64 = 16;
const WALL_FLASH_TICKS: u32 = 12;
/// The panel shows the fruit of this many levels.
const RECENT_FRUIT: u32 = 5;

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
            Tile::Player => sprites::player(Dir::Left, 0),
            Tile::Ghost => SPRITES.ghost.in_color(palette::RED).letter('G'),
            Tile::Fruit => sprites::fruit(Fruit::Cherry),
            Tile::Slow => SPRITES.slow.in_color(palette::SLATE),
            Tile::NoUp => SPRITES.no_up.in_color(palette::SLATE),
            _ => return marks::of_tile(tile),
        })
    }

    fn still(maze: &Maze) -> Scene<'_> {
        // Only a game knows which ghost sits where, and starting one on a large maze takes too long for a frame.
        let game = (maze.width() * maze.height() <= 100 * 100).then(|| Pacman::new(maze, 0).ok()).flatten();
        let seats: Vec<Pos> = game.iter().flat_map(Pacman::ghosts).map(Ghost::cell).collect();
        let marker = move |cell| Self::marker(maze.tile(cell)).filter(|_| !seats.contains(&cell)).into();
        let mut scene = Scene::new(maze, Self::WALLS, marker);
        if let Some(game) = &game {
            let seated = |ghost: &Ghost| ghost_figure(ghost, game, Look::default()).at(ghost.cell());
            scene.actors.extend(game.ghosts().iter().map(seated));
        }
        scene
    }

    fn scene<'a>(&'a self, game: &'a Pacman, Moment { look, .. }: Moment) -> Scene<'a> {
        let is_live = look.may_flash && game.mode() == Mode::Arcade && game.phase() == Phase::Playing;
        let blink = usize::from(is_live && game.ticks() / BLINK_TICKS % 2 == 1);
        let item = move |cell| {
            let dot = game
                .dot_at(cell)
                .and_then(Self::marker)
                .map(|figure| figure.frame(if game.dot_at(cell) == Some(Tile::Pellet) { blink } else { 0 }));
            dot.or_else(|| marks::of_tile(game.maze().tile(cell))).into()
        };
        let mut scene = Scene::new(game.maze(), Self::WALLS, item);
        scene.focus = game.player();
        if game.phase() == Phase::Flashing
            && (!look.may_flash || (game.phase_ticks() / WALL_FLASH_TICKS).is_multiple_of(2))
        {
            scene.wall_color = palette::WHITE;
        }
        if self.shows_plans {
            scene.actors.extend(practice::marks(game));
        }
        scene.actors.extend(game.fruit().map(|(fruit, cell)| sprites::fruit(fruit).at(cell)));
        // He is in front, but for the last moment, which shows who has caught him.
        let (behind, in_front) = if game.is_over() { (player(game), None) } else { (None, player(game)) };
        scene.actors.extend(behind);
        if !matches!(game.phase(), Phase::Dying | Phase::Flashing) {
            let ghosts = game.ghosts().iter().filter(|ghost| ghost.prize().is_none());
            scene.actors.extend(ghosts.map(|ghost| ghost_figure(ghost, game, look).on(ghost.spot())));
        }
        scene.actors.extend(modes::pointer(game).into_iter().chain(in_front));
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
        if game.players() > 1 {
            return modes::scores_of_two(game);
        }
        let lives = match game.lives() {
            many @ 7.. => format!("● × {many}"),
            few => vec!["●"; few as usize].join(" "),
        };
        let life = sprites::player(Dir::Right, 0);
        let fruit = (game.level().saturating_sub(RECENT_FRUIT) + 1..=game.level()).map(Fruit::of_level);
        let mut stats = vec![
            Stat::new("SCORE", with_commas(game.score())),
            Stat::name_of(format!("LEVEL {}", game.level()), game.maze()),
            Stat::new("LIVES", lives).in_color(palette::YELLOW).with_icons(vec![
                life;
                if game.lives() < 6 {
                    game.lives() as usize
                } else {
                    0
                }
            ]),
            Stat::new("", "")
                .with_icons(fruit.filter(|_| game.mode() == Mode::Arcade).map(sprites::fruit).collect()),
        ];
        if game.time_left().is_some() {
            // The fruit goes by the refills, and not by the level.
            stats.pop();
            stats.splice(1..1, modes::clock(game));
        }
        if self.shows_plans {
            stats.extend(practice::modes(game));
        }
        stats
    }

    fn ending(&self, game: &Pacman) -> Ending {
        if game.players() > 1 {
            return modes::ending_of_two(game);
        }
        let how_far =
            game.pace().map_or_else(|| format!("level {}", game.level()), |pace| format!("pace {pace}"));
        let result = format!("Score {} at {how_far}", with_commas(game.score()));
        let ending = match game.catcher().filter(|_| game.outcome() == Outcome::Lost) {
            Some(ghost) => {
                Ending::new("GAME OVER", vec![format!("Caught by {}", name(ghost.kind())), result])
            }
            None if game.time_left().is_some() => Ending::new("TIME'S UP", vec![result]),
            None => Ending::new("YOU WIN", vec!["You ate every dot".into(), result]),
        };
        let eaten = game.eaten();
        ending.with_eaten(&[
            (eaten.dots, "dot", "dots"),
            (eaten.ghosts, "ghost", "ghosts"),
            (eaten.fruit, "fruit", "fruit"),
        ])
    }

    fn legend(game: &Pacman) -> Vec<LegendRow> {
        let own = [
            ("player", "Pac-Man"),
            ("dot", "dot"),
            ("pellet", "pellet: turns ghosts blue"),
            ("ghost", "ghost"),
        ];
        let mut rows = marks::legend(game.maze(), Self::marker, &own);
        let can_frighten = game.maze().count(Tile::Pellet) > 0 && !game.ghosts().is_empty();
        rows.extend(can_frighten.then(|| (Some(sprites::frightened(false, 0)).into(), "blue ghost: eat it")));
        let has_fruit = game.mode() == Mode::Arcade || game.maze().count(Tile::Fruit) > 0;
        rows.extend(
            has_fruit.then(|| (Some(sprites::fruit(Fruit::of_level(game.level()))).into(), "fruit: a bonus")),
        );
        rows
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
                Event::PaceRose { .. } => {
                    let at = Pos::new(game.maze().width() / 2, 0);
                    self.popups.push((Label { at, text: "FASTER!".into(), color: palette::YELLOW }, until));
                }
                Event::LevelStarted { .. } | Event::Swapped { .. } => self.popups.clear(),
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
    const SHUT: usize = 4;
    let mouth = |steps| sprites::player(game.heading(), steps);
    let figure = match game.phase() {
        Phase::GhostEaten => return None,
        Phase::Dying => {
            let percent = (game.phase_ticks() * 100 / Phase::Dying.length().unwrap_or(1)).min(99);
            SPRITES.dying.in_color(palette::YELLOW).frame((percent * DYING_FRAMES / 100) as usize).detail([
                percent as u8,
                0,
                0,
                0,
            ])
        }
        Phase::Cleared | Phase::Flashing => mouth(SHUT),
        _ if game.mode() == Mode::Turns => mouth(2 * (way_come(game.spot()) / 8 % 2)),
        _ => mouth(way_come(game.spot())),
    };
    Some(figure.on(game.spot()))
}

fn ghost_figure(ghost: &Ghost, game: &Pacman, look: Look) -> Figure {
    const LAST_FRIGHT_TICKS: u32 = 128;
    let is_fidgeting = ghost.state() == GhostState::Waiting && game.phase() == Phase::Playing;
    let steps = if is_fidgeting { game.ticks() as usize / 2 } else { way_come(ghost.spot()) };
    let is_warning = if look.may_flash || game.mode() == Mode::Turns {
        game.is_flashing()
    } else {
        game.fright_ticks_left() <= LAST_FRIGHT_TICKS
    };
    match ghost.state() {
        GhostState::Eyes => sprites::eyes(ghost.heading()),
        _ if ghost.is_frightened() => sprites::frightened(is_warning, steps),
        _ => sprites::ghost(ghost.kind(), ghost.heading(), steps),
    }
}

fn points(at: Pos, points: u32) -> Label {
    Label { at, text: points.to_string(), color: palette::CYAN }
}

/// The word below the house, or near the player where the maze marks no place for fruit.
fn banner(game: &Pacman) -> Option<Label> {
    let text = match game.phase() {
        Phase::Ready if game.players() > 1 => ["PLAYER 1 RUNS", "PLAYER 2 RUNS"][game.runner()],
        Phase::Ready => "READY!",
        Phase::Flashing => "CLEARED!",
        _ => return None,
    };
    let near_player = game.player().ahead(if game.player().y >= 2 { Dir::Up } else { Dir::Down }, 2);
    let at = game.maze().find(Tile::Fruit).next().unwrap_or(near_player);
    Some(Label { at, text: text.into(), color: palette::YELLOW })
}
