//! How the maze game looks.

use std::cell::OnceCell;
use std::time::Duration;

use grid_core::chase::Kind;
use grid_core::games::Outcome;
use grid_core::games::maze::{Escape, Event, Ghost, Sight};
use grid_core::settings::Value;
use grid_core::{Dir, Game, KeyColor, Maze, Pos, Tile};
use grid_play::draw::{
    Actor, CellLook, Color, Figure, Light, Scene, Sprite, Stat, Walls, marks, minutes_and_seconds, palette,
    with_commas,
};
use grid_play::{Ending, LegendRow, Moment, Playable, View};

use crate::hint::Hint;
use crate::sprites::SPRITES;

const SLIDE: Duration = Duration::from_millis(100);
const LAMPLIGHT: Color = Color::Rgb(46, 38, 36);
const ICE: [Color; 2] = [Color::Rgb(44, 92, 132), Color::Rgb(36, 78, 116)];

#[derive(Debug, Default)]
pub struct MazeView {
    hint: Hint,
    /// Looking for it takes a pass over the maze, so it is kept.
    goal: OnceCell<Option<Pos>>,
    /// Where the player and then each ghost stood before the last tick, and after it.
    places: [Vec<Pos>; 2],
    /// Whether no way leads out from where the player is.
    is_stuck: bool,
}

impl View<Escape> for MazeView {
    const WALLS: Walls = Walls::Thin;

    fn marker(tile: Tile) -> Option<Figure> {
        match tile {
            Tile::Player => Some(SPRITES.player.in_color(palette::MINT)),
            Tile::Exit => Some(SPRITES.goal.in_color(palette::YELLOW)),
            Tile::Ghost => Some(SPRITES.ghost.in_color(palette::RED).letter('G')),
            Tile::Gem => Some(SPRITES.gem.in_color(palette::CYAN)),
            Tile::Ice => Some(SPRITES.ice.in_color(palette::CYAN)),
            _ => {
                let key = tile.key().map(|color| in_key_color(&SPRITES.key, color, false));
                key.or(tile.lock().map(|color| in_key_color(&SPRITES.lock, color, true)))
                    .or(marks::of_tile(tile))
            }
        }
    }

    fn still(maze: &Maze) -> Scene<'_> {
        let lone_dot = (maze.count(Tile::Exit) == 0).then(|| maze.goals().next()).flatten();
        let tile = move |cell| if Some(cell) == lone_dot { Tile::Exit } else { maze.tile(cell) };
        floored(maze, move |cell| CellLook {
            ground: ice(tile(cell), cell),
            ..Self::marker(tile(cell)).into()
        })
    }

    fn preview(maze: &Maze) -> Scene<'_> {
        let scene = Self::still(maze);
        if maze.settings().get("maze.fog") != Some(&Value::Flag(true)) {
            return scene;
        }
        let (cell_look, start) = (scene.cell_look, maze.find(Tile::Player).next());
        let fogged = move |cell: Pos| match start.is_some_and(|start| start.distance_squared(cell) <= 2) {
            true => cell_look(cell),
            false => CellLook { light: Light::Dark, ..CellLook::default() },
        };
        Scene { cell_look: Box::new(fogged), floor_color: Some(LAMPLIGHT), ..scene }
    }

    fn scene<'a>(&'a self, game: &'a Escape, moment: Moment) -> Scene<'a> {
        let (maze, goal) = (game.maze(), *self.goal.get_or_init(|| game.maze().goals().next()));
        let trail_color = trail_color(maze);
        let mut scene = floored(maze, move |cell| {
            let tile = if Some(cell) == goal { Tile::Exit } else { game.tile_at(cell) };
            let trail = || {
                game.has_visited(cell)
                    .then(|| SPRITES.trail.in_color(trail_color).frame(trail_links(game, cell)))
            };
            let item = match tile {
                Tile::Player | Tile::Ghost => trail(),
                Tile::Exit if game.gems_left() > 0 => Some(SPRITES.goal.in_color(palette::PEACH).frame(1)),
                _ => Self::marker(tile).or_else(trail),
            };
            let light = match game.sight(cell) {
                Sight::Unknown => Light::Dark,
                Sight::Remembered => Light::Dim,
                _ => Light::Lit,
            };
            CellLook { light, ground: ice(tile, cell), item }
        });
        if game.has_fog() {
            // A black floor could not be told from the dark.
            let floor = maze.floor_rgb().filter(|&rgb| rgb != [0; 3]);
            scene.floor_color = Some(floor.map_or(LAMPLIGHT, Color::from));
        }
        scene.focus = game.player();
        scene.beacon = goal.filter(|&goal| game.sight(goal) != Sight::Unknown);
        self.hint.draw(game.player(), &mut scene);
        let (left, hero) = (1.0 - moment.progress(SLIDE), SPRITES.player.in_color(palette::MINT));
        scene.actors.push(match game.events() {
            [Event::Bumped { dir, .. }] => {
                let (dx, dy) = dir.delta();
                let facing = if moment.since_tick.is_some() { *dir } else { game.heading() };
                hero.frame(facing as usize)
                    .at(game.player())
                    .moved(dx as f32 * 0.2 * left, dy as f32 * 0.2 * left)
            }
            _ => self.sliding(0, hero.frame(game.heading() as usize).at(game.player()), left),
        });
        let ghosts =
            game.ghosts().iter().zip(1..).filter(|(ghost, _)| game.sight(ghost.cell()) == Sight::Visible);
        scene.actors.extend(ghosts.map(|(ghost, index)| {
            self.sliding(
                index,
                hunter(ghost.kind()).frame(ghost.heading().unwrap_or(Dir::Down) as usize).at(ghost.cell()),
                left,
            )
        }));
        scene
    }

    fn motion_length(&self, _: &Escape) -> Duration {
        SLIDE
    }

    fn stats(&self, game: &Escape, played: Duration) -> Vec<Stat> {
        let mut stats = vec![
            Stat::new("STEPS", with_commas(game.steps())),
            Stat::new("PAR", game.par().map_or_else(|| "none".to_owned(), with_commas)),
            Stat::new("TIME", minutes_and_seconds(played)),
        ];
        stats.extend(self.hint.stat(game.player()));
        let held = [KeyColor::Red, KeyColor::Green, KeyColor::Blue, KeyColor::Yellow]
            .into_iter()
            .filter(|&color| game.has_key(color));
        let keys: Vec<Figure> = held.map(|color| in_key_color(&SPRITES.key, color, true)).collect();
        let letters: Vec<String> = keys.iter().map(|key| key.letter.to_string()).collect();
        stats.extend((!keys.is_empty()).then(|| Stat::new("KEYS", letters.join(" ")).with_icons(keys)));
        let gems = game.maze().count(Tile::Gem);
        stats.extend((gems > 0).then(|| Stat::new("GEMS", format!("{} of {gems}", gems - game.gems_left()))));
        stats.extend(self.is_stuck.then(|| Stat::new("", "No way out now").in_color(palette::ORANGE)));
        stats.extend(game.maze().name().map(|_| Stat::name_of("", game.maze())));
        stats
    }

    fn ending(&self, game: &Escape) -> Ending {
        let par = game.par().map(|par| format!(", par {}", with_commas(par))).unwrap_or_default();
        let steps = format!("{} steps{par}", with_commas(game.steps()));
        if game.outcome() != Outcome::Won {
            return Ending::new("GAME OVER", vec!["Caught by a ghost".into(), steps]);
        }
        let Some(stars) = game.stars().map(usize::from) else {
            return Ending::new("YOU WIN", vec![steps]);
        };
        let verdict = if crate::MazeGame::is_perfect(game) {
            "Perfect"
        } else {
            ["You got out", "Good", "Great"][stars - 1]
        };
        let rating = format!("{}{} {verdict}", "★ ".repeat(stars), "☆ ".repeat(3 - stars));
        let award = |star| SPRITES.goal.in_color(palette::YELLOW).frame((star >= stars).into());
        Ending { awards: (0..3).map(award).collect(), ..Ending::new("YOU WIN", vec![rating, steps]) }
    }

    fn legend(game: &Escape) -> Vec<LegendRow> {
        let (maze, row) = (game.maze(), |tile, words| (Self::marker(tile).into(), words));
        let own = [
            ("key", "key to its colour's locks"),
            ("lock", "lock: a wall without its key"),
            ("gem", "gem: take all to open the exit"),
            ("ghost", "ghost: it moves when you do"),
        ];
        let ice = CellLook { ground: Some(ICE[0]), ..Self::marker(Tile::Ice).into() };
        let ice = (maze.count(Tile::Ice) > 0).then_some((ice, "ice: you slide until stopped"));
        let first = [row(Tile::Player, "you"), row(Tile::Exit, "the way out")];
        first.into_iter().chain(ice).chain(marks::legend(maze, Self::marker, &own)).collect()
    }

    fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    fn jump_to(&mut self, game: &Escape) {
        self.hint = Hint::default();
        self.observe(game);
        self.places[0].clear();
    }

    fn observe(&mut self, game: &Escape) {
        self.is_stuck = game.steps() > 0 && game.is_stuck();
        self.places.swap(0, 1);
        self.places[1] = [game.player()].into_iter().chain(game.ghosts().iter().map(Ghost::cell)).collect();
        self.hint.follow(game);
    }

    fn reveal(&mut self, game: &Escape) {
        self.hint = Hint::of(game);
    }
}

impl MazeView {
    /// `actor`, with `left` of its last move still to go. Some of it is made at once, so that a key shows no later.
    fn sliding(&self, index: usize, actor: Actor, left: f32) -> Actor {
        let from = self.places[0].get(index).copied().unwrap_or(actor.cell);
        let (dx, dy) = (from.x - actor.cell.x, from.y - actor.cell.y);
        let share = if dx == 0 || dy == 0 { 0.6 * left * left } else { 0.0 };
        actor.moved(dx as f32 * share, dy as f32 * share)
    }
}

/// A scene whose floor, unless the maze names a colour, is a shade of its walls.
fn floored<'a>(maze: &'a Maze, cell_look: impl Fn(Pos) -> CellLook + 'a) -> Scene<'a> {
    let scene = Scene::new(maze, MazeView::WALLS, cell_look);
    let floor_color = scene.floor_color.or(Some(palette::dim(scene.wall_color, 9)));
    Scene { floor_color, wants_minimap: true, ..scene }
}

/// The ground of a cell of ice. It is chequered, so that the eye can follow a slide to its end.
fn ice(tile: Tile, cell: Pos) -> Option<Color> {
    (tile == Tile::Ice).then_some(ICE[(cell.x + cell.y) as usize % 2])
}

/// Mint, or orange where the walls are green or cyan, so that it is never taken for a wall.
fn trail_color(maze: &Maze) -> Color {
    let [red, green, _] = palette::rgb(palette::of_walls(maze));
    if green > red.saturating_add(60) { palette::ORANGE } else { palette::MINT }
}

/// A bit for each visited neighbour. Where a whole square has been walked the way is not known, and only dots are left.
fn trail_links(game: &Escape, cell: Pos) -> usize {
    let is_link = |&dir: &Dir| {
        let has_pair = |at: Pos| game.has_visited(at) && game.has_visited(at.ahead(dir, 1));
        has_pair(cell)
            && ![dir.clockwise(), dir.counter_clockwise()].iter().any(|&side| has_pair(cell.ahead(side, 1)))
    };
    Dir::ALL.into_iter().filter(is_link).map(|dir| 1 << dir as usize).sum()
}

/// Without colour a key has a small letter, and its lock a capital.
fn in_key_color(sprite: &'static Sprite, color: KeyColor, is_capital: bool) -> Figure {
    let (color, letter) = match color {
        KeyColor::Red => (palette::RED, 'r'),
        KeyColor::Green => (palette::GREEN, 'g'),
        KeyColor::Blue => (Color::Rgb(70, 130, 255), 'b'),
        _ => (palette::YELLOW, 'y'),
    };
    sprite.in_color(color).letter(if is_capital { letter.to_ascii_uppercase() } else { letter })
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
