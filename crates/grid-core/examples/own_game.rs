//! A fourth game, with no screen: paint every cell before the paint runs out. Implementing `Game` gives it a
//! recorder, rewinding, replay files and bots.
//!
//! `cargo run --example own_game`

use std::error::Error;

use grid_core::bots::Bot;
use grid_core::games::{Checksum, Input, Outcome, Setup};
use grid_core::path::{Distances, Reach};
use grid_core::replay::{Recorder, Replay};
use grid_core::{Dir, Game, Grid, Maze, Pos, Problem, Problems, Rng};

const HALL: &str = "\
#########
#P  #   #
# #   # #
#   #   #
#########";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Event {
    Painted(Pos),
    Spilled,
}

#[derive(Debug, Clone)]
struct Painter {
    maze: Maze,
    player: Pos,
    is_bare: Grid<bool>,
    paint: u32,
    score: u64,
    ticks: u64,
    rng: Rng,
    events: Vec<Event>,
}

impl Painter {
    fn bare_cells(&self) -> impl Iterator<Item = Pos> {
        self.is_bare.iter().filter(|(_, is_bare)| **is_bare).map(|(pos, _)| pos)
    }
}

impl Game for Painter {
    type Event = Event;
    const NAME: &'static str = "painter";

    fn check(maze: &Maze) -> Problems {
        let Some(start) = maze.start() else {
            return Problem::error("there is no start").with_help("draw a `P`").into();
        };
        let (map, reach) = (maze.map(), Reach::new(maze.map(), [start]));
        let shut_off = map.positions().filter(|&pos| map.is_open(pos) && reach.get(pos).is_none());
        shut_off.map(|pos| Problem::error("this cell cannot be painted").with_cell(pos)).collect()
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check::<Self>(1)?;
        let maze = setup.maze::<Self>(setup.level());
        let player = maze.start().expect("a checked maze has a start");
        let is_bare =
            Grid::from_fn(maze.width(), maze.height(), |pos| maze.map().is_open(pos) && pos != player);
        let paint = 2 * is_bare.iter().filter(|(_, is_bare)| **is_bare).count() as u32;
        let rng = Rng::new(setup.seed());
        Ok(Self { maze, player, is_bare, paint, score: 0, ticks: 0, rng, events: Vec::new() })
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[Event] {
        self.events.clear();
        if self.is_over() {
            return &self.events;
        }
        self.ticks += 1;
        self.paint -= 1;
        self.player = self.maze.map().step_or_stay(self.player, input.into().get(0));
        if std::mem::take(&mut self.is_bare[self.player]) {
            self.score += 10;
            self.events.push(Event::Painted(self.player));
        }
        if self.rng.chance(10) {
            self.paint = self.paint.saturating_sub(1);
            self.events.push(Event::Spilled);
        }
        &self.events
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn player(&self) -> Pos {
        self.player
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        match (self.bare_cells().next(), self.paint) {
            (None, _) => Outcome::Won,
            (_, 0) => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    fn checksum(&self) -> u64 {
        Checksum::new().add_pos(self.player).add(self.paint).add(self.score).finish()
    }
}

/// Makes for the nearest bare cell.
struct Nearest;

impl Bot<Painter> for Nearest {
    fn steer(&mut self, game: &Painter) -> Option<Dir> {
        Distances::to(game.maze.map(), game.bare_cells()).downhill(game.player)
    }
}

fn play(mut bot: impl Bot<Painter>, setup: &Setup) -> Result<Recorder<Painter>, Problems> {
    let mut recorder = Recorder::<Painter>::start(setup)?;
    while !recorder.game().is_over() {
        recorder.tick(bot.steer(recorder.game()));
    }
    Ok(recorder)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut recorder = play(Nearest, &Setup::new(Maze::from_picture(HALL)?, 7))?;
    let file = recorder.replay().to_string();
    println!("{file}");

    let again: Painter = Replay::read_with(file.as_bytes(), Painter::SCHEMA)?.verify()?;
    println!("Played again from the file: {} with {} points.", again.outcome().name(), again.score());

    recorder.rewind(5);
    println!("Five steps before the end, {} cells were bare.", recorder.game().bare_cells().count());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn setup(picture: &str) -> Setup {
        Setup::new(Maze::from_picture(picture).unwrap(), 7)
    }

    #[test]
    fn it_is_recorded_read_back_and_rewound() {
        let mut recorder = play(Nearest, &setup(HALL)).unwrap();
        let again: Painter =
            Replay::read(recorder.replay().to_string().as_bytes()).unwrap().verify().unwrap();
        assert_eq!((again.outcome(), again.score()), (Outcome::Won, 160));
        recorder.rewind(again.ticks() - 1);
        assert_eq!(recorder.game().score(), 10);
        assert!(
            play(grid_core::bots::Random::new(1), &setup(HALL)).unwrap().replay().verify::<Painter>().is_ok()
        );
    }

    #[test]
    fn it_reports_problems_of_its_own_as_plain_text() {
        let problems = Painter::start(&setup("#P# #")).unwrap_err();
        assert_eq!(problems.to_string(), "cell (3, 0): this cell cannot be painted");
        assert_eq!(Problem::warning("\x1b[2J").with_help("\n").to_string(), "?[2J (?)");
    }
}
