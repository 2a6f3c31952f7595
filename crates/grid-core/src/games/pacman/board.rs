//! All that follows from the maze alone. Clones of a game share it.

use super::Mode;
use super::level::LevelRules;
use crate::chase::{Kind, Scent};
use crate::games::house::{self, Seat};
use crate::settings::{choices::Difficulty, keys};
use crate::{Dir, Grid, Map, Maze, Pos, Tile};

const LONGEST_TUNNEL: usize = 5;
const CLYDES_PLACE: usize = 3;

#[derive(Debug)]
pub(super) struct Board {
    pub(super) maze: Maze,
    /// The map with its doors open.
    pub(super) open: Map,
    pub(super) mode: Mode,
    difficulty: Difficulty,
    pub(super) start: Pos,
    /// Pellets count too.
    pub(super) dots: u32,
    /// Where a level's first and second fruit appear.
    pub(super) fruit_cells: Option<[Pos; 2]>,
    pub(super) seats: Vec<Seat>,
    /// The first Blinky: Inky's partner, and the only one who becomes Elroy.
    pub(super) leader: Option<usize>,
    /// The ghost that the rules wait for after a death: the one in Clyde's place, or else the last one in a house.
    pub(super) straggler: Option<usize>,
    pub(super) slow: Grid<bool>,
    /// One search serves all who hunt by the shortest path, and one all eyes.
    pub(super) scent_of_player: Scent,
    scent_of_home: Scent,
}

impl Board {
    /// Only for a maze that passed the game's check.
    pub(super) fn new(maze: Maze) -> Self {
        let settings = maze.settings();
        let mode = settings.read(keys::PACMAN_MODE);
        let open = maze.map().with_open_doors();
        let seats = house::seats(&maze, &open, &settings.read(keys::PACMAN_GHOSTS));
        let start = maze.start().unwrap_or_default();
        let marked: Vec<Pos> = maze.find(Tile::Fruit).take(2).collect();
        Self {
            mode,
            difficulty: settings.read(keys::PACMAN_DIFFICULTY),
            start,
            dots: (maze.count(Tile::Dot) + maze.count(Tile::Pellet)) as u32,
            fruit_cells: match marked[..] {
                [] => (mode == Mode::Arcade).then_some([start; 2]),
                [only] => Some([only; 2]),
                [first, second, ..] => Some([first, second]),
            },
            leader: seats.iter().position(|seat| seat.kind == Kind::Blinky),
            straggler: match seats.get(CLYDES_PLACE) {
                Some(seat) if is_in_house(seat) => Some(CLYDES_PLACE),
                _ => seats.iter().rposition(is_in_house),
            },
            slow: slow_cells(&maze),
            scent_of_player: Scent::default(),
            scent_of_home: Scent::default(),
            seats,
            open,
            maze,
        }
    }

    pub(super) fn level_rules(&self, level: u32) -> LevelRules {
        LevelRules::new(level, self.dots, self.mode, self.difficulty)
    }

    /// Where a ghost revives: one that starts outside borrows the first seat of a house, if there is one.
    pub(super) fn home(&self, ghost: usize) -> &Seat {
        let own = &self.seats[ghost];
        std::iter::once(own).chain(&self.seats).find(|seat| is_in_house(seat)).unwrap_or(own)
    }

    /// The cell outside the door of a seat's house, or with no house the seat itself.
    pub(super) fn doorstep(&self, seat: &Seat) -> Pos {
        seat.way_out.iter().fold(seat.cell, |cell, &dir| self.open.step_or_stay(cell, dir))
    }

    /// The steps of a ghost's eyes from `from`: a shortest walk to the door, and in.
    pub(super) fn way_home(&self, ghost: usize, from: Pos) -> Vec<Dir> {
        let home = self.home(ghost);
        if !self.open.is_reversible() {
            // The way out may be no way in. With no way at all, the eyes are home at once.
            return self.scent_of_home.steps(&self.open, home.cell, from);
        }
        let mut steps = self.scent_of_home.steps(self.maze.map(), self.doorstep(home), from);
        steps.extend(home.way_out.iter().rev().map(|dir| dir.opposite()));
        steps
    }
}

pub(super) fn is_in_house(seat: &Seat) -> bool {
    !seat.way_out.is_empty()
}

/// The marked cells or, with none marked, the corridor behind each mouth of a tunnel.
fn slow_cells(maze: &Maze) -> Grid<bool> {
    let (map, width, height) = (maze.map(), maze.width(), maze.height());
    let mut slow = Grid::new(width, height, false);
    if maze.count(Tile::Slow) > 0 {
        maze.find(Tile::Slow).for_each(|cell| slow[cell] = true);
        return slow;
    }
    let sides = (0..height).flat_map(|y| [(Pos::new(0, y), Dir::Left), (Pos::new(width - 1, y), Dir::Right)]);
    let ends = (0..width).flat_map(|x| [(Pos::new(x, 0), Dir::Up), (Pos::new(x, height - 1), Dir::Down)]);
    for mouth in sides.chain(ends).filter(|&(cell, outward)| map.exits(cell).contains(outward)) {
        let inward = |&(cell, back): &(Pos, Dir)| {
            map.neighbours(cell).find(|&(dir, _)| dir != back).map(|(dir, next)| (next, dir.opposite()))
        };
        std::iter::successors(Some(mouth), inward)
            .take(LONGEST_TUNNEL)
            .take_while(|&(cell, _)| map.exits(cell).len() <= 2)
            .for_each(|(cell, _)| slow[cell] = true);
    }
    slow
}
