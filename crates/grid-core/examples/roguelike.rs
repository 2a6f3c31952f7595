//! A roguelike on `grid-core` and crossterm: sight, hunting by cost fields, fleeing, travel and digging.
//!
//! `cargo run --example roguelike [SEED]`

use std::io::{self, BufWriter, Write};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, Stylize};
use crossterm::{cursor, execute, queue, terminal};
use grid_core::path::{CostField, Searcher, Trip, Walker};
use grid_core::sight::FieldOfView;
use grid_core::{Grid, Map, Pos, Rng, Terrain};

const WIDTH: i32 = 78;
const HEIGHT: i32 = 21;
const DEEPEST: u32 = 5;
const MOST_HEALTH: u32 = 20;
const KEYS: &str = "arrows, hjkl, yubn: move, fight, dig   .: wait   x: explore   q: quit";

struct Orc {
    pos: Pos,
    health: u32,
    is_awake: bool,
}

struct Dungeon {
    /// It holds the map, so that digging keeps the two in step.
    searcher: Searcher,
    is_water: Grid<bool>,
    is_known: Grid<bool>,
    hero: Pos,
    health: u32,
    stairs: Pos,
    orcs: Vec<Orc>,
    depth: u32,
    rng: Rng,
    news: &'static str,
}

impl Dungeon {
    fn new(mut rng: Rng, depth: u32, health: u32) -> Self {
        let mut map = Map::from_fn(WIDTH, HEIGHT, |_| Terrain::Wall);
        let mut is_water = Grid::new(WIDTH, HEIGHT, false);
        let mut centres: Vec<Pos> = Vec::new();
        for room in 0..9 {
            let centre = Pos::new(6 + 8 * room, 3 + rng.below(HEIGHT as u32 - 6) as i32);
            let (reach, pond) = (2 + rng.below(3) as i32, centre + Pos::new(2, 1));
            let last = centres.last().copied().unwrap_or(centre);
            for pos in map.positions() {
                let is_room = (pos.x - centre.x).abs() <= reach && (pos.y - centre.y).abs() <= 2;
                let is_along = pos.y == last.y && (last.x..=centre.x).contains(&pos.x);
                let is_across = pos.x == centre.x && (pos.y - last.y) * (pos.y - centre.y) <= 0;
                if is_room || is_along || is_across {
                    map.set(pos, Terrain::Floor);
                    is_water[pos] |= room % 3 == 1 && pos.distance_squared(pond) < 5;
                }
            }
            centres.push(centre);
        }
        let mut lairs: Vec<Pos> = map.positions().filter(|&pos| map.is_open(pos) && pos.x > 16).collect();
        rng.shuffle(&mut lairs);
        let orcs = lairs[..3 + 2 * depth as usize]
            .iter()
            .map(|&pos| Orc { pos, health: 4, is_awake: false })
            .collect();
        let (searcher, is_known) = (Searcher::new(&map), Grid::new(WIDTH, HEIGHT, false));
        let (hero, stairs, news) = (centres[0], centres[8], "Find the stairs, >. Orcs shun water.");
        Self { searcher, is_water, is_known, hero, health, stairs, orcs, depth, rng, news }
    }

    fn view(&self) -> FieldOfView {
        FieldOfView::new(self.searcher.map(), self.hero, 8)
    }

    fn is_over(&self) -> bool {
        self.health == 0 || self.depth > DEEPEST
    }

    /// A step toward the nearest cell not yet seen, or else the stairs.
    fn explore(&mut self) -> Pos {
        let map = self.searcher.map();
        let unseen = map.positions().filter(|&pos| map.is_open(pos) && !self.is_known[pos]);
        let trips = [Trip::to_any(self.hero, unseen), Trip::new(self.hero, self.stairs)];
        let walker = Walker::eight_way().cutting_corners();
        trips.iter().find_map(|trip| self.searcher.route(&walker, trip)?.first_step()).unwrap_or(self.hero)
    }

    fn play_turn(&mut self, target: Pos) {
        self.news = "";
        if let Some(orc) = self.orcs.iter_mut().find(|orc| orc.pos == target) {
            orc.health = orc.health.saturating_sub(1 + self.rng.below(3));
            self.news = if orc.health == 0 { "The orc falls." } else { "You hit the orc." };
            self.orcs.retain(|orc| orc.health > 0);
        } else if self.searcher.map().is_open(target) {
            self.hero = target;
        } else if (1..WIDTH - 1).contains(&target.x) && (1..HEIGHT - 1).contains(&target.y) {
            self.searcher.set(target, Terrain::Floor);
            self.news = "You dig through the rock.";
        }
        if self.hero == self.stairs {
            *self = Self::new(self.rng.clone(), self.depth + 1, MOST_HEALTH.min(self.health + 8));
        } else {
            self.move_orcs();
        }
    }

    fn move_orcs(&mut self) {
        let (map, view) = (self.searcher.map(), self.view());
        let costs = |pos| Some(if self.is_water[pos] { 6 } else { 1 });
        let walker = Walker::eight_way().cutting_corners().with_costs(costs);
        let hunt = CostField::to(map, &walker, [self.hero]);
        let flight = CostField::away_from(map, &walker, [self.hero]);
        self.orcs.sort_by_key(|orc| hunt.get(orc.pos));
        for index in 0..self.orcs.len() {
            // Sight is symmetric, so the hero's view also tells who sees the hero.
            self.orcs[index].is_awake |= view.contains(self.orcs[index].pos);
            let Orc { pos, health, is_awake: true } = self.orcs[index] else { continue };
            let is_taken = |cell| cell == self.hero || self.orcs.iter().any(|orc| orc.pos == cell);
            if health > 1 && pos.distance_squared(self.hero) <= 2 {
                self.health = self.health.saturating_sub(self.rng.below(3));
                self.news = "An orc swings at you.";
            } else {
                let field = if health > 1 { &hunt } else { &flight };
                self.orcs[index].pos = field.downhill_avoiding(pos, is_taken).unwrap_or(pos);
            }
        }
    }

    fn draw(&mut self, out: &mut impl Write) -> io::Result<()> {
        let view = self.view();
        view.cells().iter().for_each(|&pos| self.is_known[pos] = true);
        for pos in self.is_known.positions() {
            let (symbol, color) = match self.orcs.iter().find(|orc| orc.pos == pos && view.contains(pos)) {
                _ if pos == self.hero => ('@', Color::Yellow),
                Some(orc) => (if orc.health > 1 { 'O' } else { 'o' }, Color::Red),
                _ if !self.is_known[pos] => (' ', Color::Reset),
                _ if pos == self.stairs => ('>', Color::Green),
                _ if !self.searcher.map().is_open(pos) => ('#', Color::DarkYellow),
                _ if self.is_water[pos] => ('~', Color::Blue),
                _ => ('.', Color::Reset),
            };
            let color = if view.contains(pos) { color } else { Color::DarkGrey };
            queue!(out, cursor::MoveTo(pos.x as u16, pos.y as u16), Print(symbol.with(color)))?;
        }
        let status = match self.health {
            0 => format!("You die at depth {}.", self.depth),
            _ if self.depth > DEEPEST => "You have come through the dungeon alive!".to_owned(),
            health => format!("Depth {} of {DEEPEST}   Health {health}   {}", self.depth, self.news),
        };
        for (row, line) in (HEIGHT as u16..).zip([status.as_str(), KEYS]) {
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

fn play(mut dungeon: Dungeon, out: &mut impl Write) -> io::Result<()> {
    loop {
        dungeon.draw(out)?;
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let step = match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
            _ if dungeon.is_over() => continue,
            KeyCode::Char('h') | KeyCode::Left => (-1, 0),
            KeyCode::Char('j') | KeyCode::Down => (0, 1),
            KeyCode::Char('k') | KeyCode::Up => (0, -1),
            KeyCode::Char('l') | KeyCode::Right => (1, 0),
            KeyCode::Char('y') => (-1, -1),
            KeyCode::Char('u') => (1, -1),
            KeyCode::Char('b') => (-1, 1),
            KeyCode::Char('n') => (1, 1),
            KeyCode::Char('.') => (0, 0),
            KeyCode::Char('x') => (dungeon.explore() - dungeon.hero).into(),
            _ => continue,
        };
        dungeon.play_turn(dungeon.hero + step.into());
    }
}

/// Gives the terminal back when it is dropped, after an error or a panic too.
struct RawScreen;

impl Drop for RawScreen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(std::process::id().into()), |seed| seed.parse())?;
    terminal::enable_raw_mode()?;
    let (_screen, mut out) = (RawScreen, BufWriter::with_capacity(1 << 16, io::stdout()));
    execute!(out, terminal::EnterAlternateScreen, cursor::Hide)?;
    Ok(play(Dungeon::new(Rng::new(seed), 1, MOST_HEALTH), &mut out)?)
}
