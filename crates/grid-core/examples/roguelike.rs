//! A roguelike on `grid-core` and crossterm: sight, hunting by cost fields, fleeing, travel and digging.
//!
//! It has tiles of its own, eight directions and a button, and is recorded like any `Game`.
//!
//! `cargo run --example roguelike [SEED [NEW_FILE]]` plays and records, and `... roguelike FILE` shows that again.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, Stylize};
use crossterm::{cursor, execute, queue, terminal};
use grid_core::games::{Button, Checksum, Course, Input, Keys, Outcome, Setup};
use grid_core::path::{CostField, Searcher, Trip, Walker};
use grid_core::replay::{Playback, Recorder, Replay};
use grid_core::sight::FieldOfView;
use grid_core::{Game, Grid, Maze, Pos, Problem, Problems, Rng, Schema, Settings, Terrain, Tile};

const WIDTH: i32 = 78;
const HEIGHT: i32 = 21;
const DEEPEST: u32 = 5;
const MOST_HEALTH: u32 = 20;
const KEYS: &str = "arrows, hjkl, yubn: move, fight, dig   .: wait   x: explore   z: undo   q: quit";
const EXPLORE: Button = Button::X;

const WATER: Tile = Tile::own('~', Terrain::Floor);
const STAIRS: Tile = Tile::own('>', Terrain::Floor);
const ORC: Tile = Tile::own('O', Terrain::Floor);

#[derive(Debug, Clone)]
struct Orc {
    pos: Pos,
    health: u32,
    is_awake: bool,
}

#[derive(Debug, Clone)]
struct Dungeon {
    setup: Setup,
    maze: Maze,
    /// It holds the map, so that digging keeps the two in step.
    searcher: Searcher,
    is_known: Grid<bool>,
    hero: Pos,
    health: u32,
    orcs: Vec<Orc>,
    depth: u32,
    turns: u64,
    rng: Rng,
    /// What the last turn brought, in words.
    news: Vec<&'static str>,
}

impl Game for Dungeon {
    type Event = &'static str;
    const NAME: &'static str = "roguelike";
    const SCHEMA: Schema = Schema::new(&[("water", WATER), ("stairs", STAIRS), ("orc", ORC)], &[]);

    fn check(maze: &Maze) -> Problems {
        maze.start().is_none().then(|| Problem::error("there is no start")).into_iter().collect()
    }

    fn generate(seed: u64, depth: u32) -> Maze {
        let (mut tiles, mut rng) =
            (Grid::new(WIDTH, HEIGHT, Tile::Wall), Rng::with_stream(seed, depth.into()));
        let mut centres: Vec<Pos> = Vec::new();
        for room in 0..9 {
            let centre = Pos::new(6 + 8 * room, rng.range(3..HEIGHT - 3));
            let (reach, pond) = (rng.range(2..=4), centre + Pos::new(2, 1));
            let last = centres.last().copied().unwrap_or(centre);
            for (pos, tile) in tiles.iter_mut().filter(|(_, tile)| **tile == Tile::Wall) {
                let is_room = (pos.x - centre.x).abs() <= reach && (pos.y - centre.y).abs() <= 2;
                let is_along = pos.y == last.y && (last.x..=centre.x).contains(&pos.x);
                let is_across = pos.x == centre.x && (pos.y - last.y) * (pos.y - centre.y) <= 0;
                if is_room || is_along || is_across {
                    *tile = if room % 3 == 1 && pos.distance_squared(pond) < 5 { WATER } else { Tile::Floor };
                }
            }
            centres.push(centre);
        }
        (tiles[centres[0]], tiles[centres[8]]) = (Tile::Player, STAIRS);
        let mut lairs: Vec<Pos> =
            tiles.positions().filter(|&pos| tiles[pos] == Tile::Floor && pos.x > 16).collect();
        rng.shuffle(&mut lairs);
        lairs.into_iter().take(3 + 2 * depth as usize).for_each(|pos| tiles[pos] = ORC);
        Maze::new(tiles, Settings::new().with_schema(Self::SCHEMA)).expect("it is within the limits")
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check::<Self>(1)?;
        Ok(Self::at_depth(setup, setup.level(), MOST_HEALTH, 0))
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[&'static str] {
        self.news.clear();
        if !self.is_over() {
            let keys = input.into().keys(0);
            let target = if keys.has(EXPLORE) { self.explore() } else { self.hero + keys.step() };
            self.turns += 1;
            self.play_turn(target);
            self.look_round();
        }
        &self.news
    }

    fn events(&self) -> &[&'static str] {
        &self.news
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn player(&self) -> Pos {
        self.hero
    }

    fn level(&self) -> u32 {
        self.depth
    }

    fn score(&self) -> u64 {
        (self.depth - self.setup.level()).into()
    }

    fn ticks(&self) -> u64 {
        self.turns
    }

    fn outcome(&self) -> Outcome {
        match self.health {
            0 => Outcome::Lost,
            _ if self.depth > DEEPEST => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        self.orcs
            .iter()
            .fold(sum.add_pos(self.hero).add(self.health), |sum, orc| sum.add_pos(orc.pos))
            .finish()
    }
}

impl Dungeon {
    fn at_depth(setup: &Setup, depth: u32, health: u32, turns: u64) -> Self {
        let maze = setup.maze::<Self>(depth);
        let mut dungeon = Self {
            setup: setup.clone(),
            searcher: Searcher::new(maze.map()),
            is_known: maze.tiles().map(|_| false),
            hero: maze.start().expect("a checked maze has a start"),
            health,
            orcs: maze.find(ORC).map(|pos| Orc { pos, health: 4, is_awake: false }).collect(),
            depth,
            turns,
            rng: Rng::with_stream(setup.seed(), turns),
            news: vec!["Find the stairs, >. Orcs shun water."],
            maze,
        };
        dungeon.look_round();
        dungeon
    }

    fn look_round(&mut self) {
        self.view().cells().iter().for_each(|&pos| self.is_known[pos] = true);
    }

    fn view(&self) -> FieldOfView {
        FieldOfView::new(self.searcher.map(), self.hero, 8)
    }

    /// A step toward the nearest cell not yet seen, or else the stairs.
    fn explore(&mut self) -> Pos {
        let map = self.searcher.map();
        let unseen = map.positions().filter(|&pos| map.is_open(pos) && !self.is_known[pos]);
        let trips = [Trip::to_any(self.hero, unseen), Trip::to_any(self.hero, self.maze.find(STAIRS))];
        let walker = Walker::eight_way().cutting_corners();
        trips.iter().find_map(|trip| self.searcher.route(&walker, trip)?.first_step()).unwrap_or(self.hero)
    }

    fn play_turn(&mut self, target: Pos) {
        if let Some(orc) = self.orcs.iter_mut().find(|orc| orc.pos == target) {
            orc.health = orc.health.saturating_sub(1 + self.rng.below(3));
            self.news.push(if orc.health == 0 { "The orc falls." } else { "You hit the orc." });
            self.orcs.retain(|orc| orc.health > 0);
        } else if self.searcher.map().is_open(target) {
            self.hero = target;
        } else if (1..WIDTH - 1).contains(&target.x) && (1..HEIGHT - 1).contains(&target.y) {
            self.searcher.set(target, Terrain::Floor);
            self.news.push("You dig through the rock.");
        }
        if self.maze.tile(self.hero) == STAIRS {
            *self = Self::at_depth(&self.setup, self.depth + 1, MOST_HEALTH.min(self.health + 8), self.turns);
        } else {
            self.move_orcs();
        }
    }

    fn move_orcs(&mut self) {
        let (map, view) = (self.searcher.map(), self.view());
        let costs = |pos| Some(if self.maze.tile(pos) == WATER { 6 } else { 1 });
        let walker = Walker::eight_way().cutting_corners().with_costs(costs);
        let hunt = CostField::to(map, &walker, [self.hero]);
        let flight = CostField::away_from(map, &walker, [self.hero]);
        self.orcs.sort_by_key(|orc| hunt.get(orc.pos));
        for index in 0..self.orcs.len() {
            // Sight is symmetric, so the hero's view also tells who sees the hero.
            self.orcs[index].is_awake |= view.contains(self.orcs[index].pos);
            let Orc { pos, health, is_awake: true } = self.orcs[index] else { continue };
            let is_taken = |cell| cell == self.hero || self.orcs.iter().any(|orc| orc.pos == cell);
            if health > 1 && pos.chebyshev(self.hero) <= 1 {
                self.health = self.health.saturating_sub(self.rng.below(3));
                self.news.push("An orc swings at you.");
            } else {
                let field = if health > 1 { &hunt } else { &flight };
                self.orcs[index].pos = field.downhill_avoiding(pos, is_taken).unwrap_or(pos);
            }
        }
    }

    fn draw(&self, keys: &str, out: &mut impl Write) -> io::Result<()> {
        let view = self.view();
        for pos in self.is_known.positions() {
            let (symbol, color) = match self.orcs.iter().find(|orc| orc.pos == pos && view.contains(pos)) {
                _ if pos == self.hero => ('@', Color::Yellow),
                Some(orc) => (if orc.health > 1 { 'O' } else { 'o' }, Color::Red),
                _ if !self.is_known[pos] => (' ', Color::Reset),
                _ if self.maze.tile(pos) == STAIRS => ('>', Color::Green),
                _ if !self.searcher.map().is_open(pos) => ('#', Color::DarkYellow),
                _ if self.maze.tile(pos) == WATER => ('~', Color::Blue),
                _ => ('.', Color::Reset),
            };
            let color = if view.contains(pos) { color } else { Color::DarkGrey };
            queue!(out, cursor::MoveTo(pos.x as u16, pos.y as u16), Print(symbol.with(color)))?;
        }
        let status = match self.health {
            0 => format!("You die at depth {}.", self.depth),
            _ if self.depth > DEEPEST => "You have come through the dungeon alive!".to_owned(),
            health => format!(
                "Depth {} of {DEEPEST}   Health {health}   {}",
                self.depth,
                self.news.last().unwrap_or(&"")
            ),
        };
        for (row, line) in (HEIGHT as u16..).zip([status.as_str(), keys]) {
            queue!(
                out,
                cursor::MoveTo(0, row),
                Print(line),
                terminal::Clear(terminal::ClearType::UntilNewLine)
            )?;
        }
        out.flush()
    }
}

fn play(recorder: &mut Recorder<Dungeon>, out: &mut impl Write) -> io::Result<()> {
    loop {
        recorder.game().draw(KEYS, out)?;
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let toward = |x, y| Keys::toward(Pos::new(x, y));
        let keys = match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
            KeyCode::Char('h') | KeyCode::Left => toward(-1, 0),
            KeyCode::Char('j') | KeyCode::Down => toward(0, 1),
            KeyCode::Char('k') | KeyCode::Up => toward(0, -1),
            KeyCode::Char('l') | KeyCode::Right => toward(1, 0),
            KeyCode::Char('y') => toward(-1, -1),
            KeyCode::Char('u') => toward(1, -1),
            KeyCode::Char('b') => toward(-1, 1),
            KeyCode::Char('n') => toward(1, 1),
            KeyCode::Char('.') => Keys::NONE,
            KeyCode::Char('x') => EXPLORE.into(),
            KeyCode::Char('z') => {
                recorder.rewind(1);
                continue;
            }
            _ => continue,
        };
        recorder.tick(keys);
    }
}

fn watch(mut playback: Playback<Dungeon>, out: &mut impl Write) -> io::Result<()> {
    while !(event::poll(Duration::from_millis(80))? && event::read()?.is_key_press()) {
        playback.game().draw("a replay: any key ends it", out)?;
        playback.step();
    }
    Ok(())
}

/// Gives the terminal back when it is dropped, after an error or a panic too.
struct RawScreen;

impl Drop for RawScreen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

fn on_raw_screen(show: impl FnOnce(&mut BufWriter<io::Stdout>) -> io::Result<()>) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let (_screen, mut out) = (RawScreen, BufWriter::with_capacity(1 << 16, io::stdout()));
    execute!(out, terminal::EnterAlternateScreen, cursor::Hide)?;
    show(&mut out)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let first = arguments.next().unwrap_or_else(|| std::process::id().to_string());
    let Ok(seed) = first.parse() else {
        let playback = Playback::new(&Replay::read_with(&fs::read(first)?, Dungeon::SCHEMA)?)?;
        return Ok(on_raw_screen(|out| watch(playback, out))?);
    };
    let file = arguments.next().map(File::create_new).transpose()?;
    let mut recorder = Recorder::start(&Setup::new(Course::Generated(seed), seed))?;
    on_raw_screen(|out| play(&mut recorder, out))?;
    Ok(file.map_or(Ok(()), |mut file| write!(file, "{}", recorder.replay()))?)
}

#[test]
fn diagonals_and_a_button_are_recorded_read_back_and_rewound() {
    let mut recorder = Recorder::<Dungeon>::start(&Setup::new(Course::Generated(3), 3)).unwrap();
    let start = recorder.game().hero;
    recorder.tick(Keys::toward(Pos::new(1, -1)));
    (0..60).for_each(|_| _ = recorder.tick(EXPLORE));
    let file = recorder.replay().to_string();
    assert!(file.starts_with("format = 4") && file.contains("(UR)(X)"), "{file}");
    let again: Dungeon = Replay::read_with(file.as_bytes(), Dungeon::SCHEMA).unwrap().verify().unwrap();
    assert_eq!(again.hero, recorder.game().hero);
    recorder.rewind(again.ticks() - 1);
    assert_eq!(recorder.game().hero, start + Pos::new(1, -1));
}
