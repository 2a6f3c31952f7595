//! What makes a good Pac-Man maze, stated on its picture alone: none of the library's maps or searches is used.

use std::collections::BTreeSet;

type Cell = (i32, i32);
type Rule = fn(&Picture) -> bool;

const SIDES: [Cell; 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
const RULES: [(&str, Rule); 11] = [
    ("mirrored", Picture::is_mirrored),
    ("connected", Picture::is_connected),
    ("no dead end", Picture::has_no_dead_end),
    ("narrow corridors", Picture::has_narrow_corridors),
    ("thick walls", Picture::has_thick_walls),
    ("corner pellets", Picture::has_corner_pellets),
    ("tunnels", Picture::has_tunnels),
    ("ring", Picture::has_dotless_ring),
    ("ghosts", Picture::has_ghosts_in_place),
    ("fruit and start", Picture::has_fruit_and_start_below),
    ("dotted", Picture::is_mostly_dotted),
];

/// The names of the rules that `picture` breaks.
pub fn broken(picture: &str) -> Vec<&'static str> {
    let mut picture = Picture { rows: picture.lines().map(Vec::from).collect(), house: [(0, 0); 2] };
    let Some(house) = picture.find_house() else { return vec!["house"] };
    picture.house = house;
    RULES.into_iter().filter(|(_, holds)| !holds(&picture)).map(|(name, _)| name).collect()
}

struct Picture {
    rows: Vec<Vec<u8>>,
    /// The top left and bottom right tiles of the house's wall.
    house: [Cell; 2],
}

impl Picture {
    fn size(&self) -> Cell {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn wrapped(&self, (x, y): Cell) -> Cell {
        (x.rem_euclid(self.size().0), y.rem_euclid(self.size().1))
    }

    fn at(&self, cell: Cell) -> u8 {
        let (x, y) = self.wrapped(cell);
        self.rows[y as usize][x as usize]
    }

    fn find(&self, symbol: u8) -> Vec<Cell> {
        self.cells().filter(|&cell| self.at(cell) == symbol).collect()
    }

    fn is_open(&self, cell: Cell) -> bool {
        !b"#-".contains(&self.at(cell))
    }

    fn exits(&self, (x, y): Cell) -> impl Iterator<Item = Cell> {
        SIDES.into_iter().map(move |(dx, dy)| self.wrapped((x + dx, y + dy))).filter(|&to| self.is_open(to))
    }

    fn flood(&self, from: Cell) -> BTreeSet<Cell> {
        let (mut seen, mut pending) = (BTreeSet::from([from]), vec![from]);
        while let Some(cell) = pending.pop() {
            pending.extend(self.exits(cell).filter(|&next| seen.insert(next)));
        }
        seen
    }

    /// The walls of the room below the door, if that room is a closed rectangle.
    fn find_house(&self) -> Option<[Cell; 2]> {
        let &(x, y) = self.find(b'-').first()?;
        let room = self.flood((x, y + 1));
        let (&(left, top), &(right, bottom)) = (room.first()?, room.last()?);
        let is_rectangle = room.len() as i32 == (right - left + 1) * (bottom - top + 1);
        is_rectangle.then_some([(left - 1, top - 1), (right + 1, bottom + 1)])
    }

    fn is_near_house(&self, (x, y): Cell, margin: i32) -> bool {
        let [(left, top), (right, bottom)] = self.house;
        (left - margin..=right + margin).contains(&x) && (top - margin..=bottom + margin).contains(&y)
    }

    fn outdoors(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| !self.is_near_house(cell, 0))
    }

    fn corridors(&self) -> impl Iterator<Item = Cell> {
        self.outdoors().filter(|&cell| self.is_open(cell))
    }

    /// A lone marker has no twin where the width is even, so it counts as floor.
    fn is_mirrored(&self) -> bool {
        let ground = |&symbol: &u8| if b"PGF".contains(&symbol) { b' ' } else { symbol };
        self.rows.iter().all(|row| row.iter().map(ground).eq(row.iter().rev().map(ground)))
    }

    fn is_connected(&self) -> bool {
        self.corridors().next().is_some_and(|first| self.flood(first) == self.corridors().collect())
    }

    fn has_no_dead_end(&self) -> bool {
        self.corridors().all(|cell| self.exits(cell).count() >= 2)
    }

    fn has_narrow_corridors(&self) -> bool {
        self.corridors()
            .all(|(x, y)| ![(x + 1, y), (x, y + 1), (x + 1, y + 1)].iter().all(|&cell| self.is_open(cell)))
    }

    /// Every wall tile inside the border is part of a 2 x 2 block of wall.
    fn has_thick_walls(&self) -> bool {
        let (width, height) = self.size();
        let is_inner = |&(x, y): &Cell| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
        self.outdoors().filter(is_inner).filter(|&cell| !self.is_open(cell)).all(|(x, y)| {
            [(-1, -1), (1, -1), (-1, 1), (1, 1)].iter().any(|(dx, dy)| {
                [(x + dx, y), (x, y + dy), (x + dx, y + dy)].iter().all(|&cell| !self.is_open(cell))
            })
        })
    }

    fn has_corner_pellets(&self) -> bool {
        let ((width, height), pellets) = (self.size(), self.find(b'o'));
        let has_pellet = |(x, y): Cell| pellets.iter().any(|at| (at.0 - x).abs() + (at.1 - y).abs() <= 5);
        pellets.len() == 4
            && [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)].map(has_pellet) == [true; 4]
    }

    /// One or two, each with two dotless mouths that face each other.
    fn has_tunnels(&self) -> bool {
        let (width, height) = self.size();
        let across = (0..height).map(|y| [(0, y), (width - 1, y)]);
        let down = (0..width).map(|x| [(x, 0), (x, height - 1)]);
        let ends: Vec<_> = across.chain(down).map(|ends| ends.map(|end| self.at(end))).collect();
        let tunnels = ends.iter().filter(|&ends| ends == b"  ").count();
        (1..=2).contains(&tunnels) && ends.iter().all(|ends| ends == b"  " || ends == b"##")
    }

    fn has_dotless_ring(&self) -> bool {
        self.outdoors()
            .filter(|&cell| self.is_near_house(cell, 1))
            .all(|cell| b" GF^".contains(&self.at(cell)))
    }

    /// One above the door, and three inside with the middle one below it.
    fn has_ghosts_in_place(&self) -> bool {
        let ((x, y), ghosts) = (self.find(b'-')[0], self.find(b'G'));
        ghosts.len() == 4
            && [ghosts[0], ghosts[2]] == [(x, y - 1), (x, y + 1)]
            && ghosts[1..].iter().all(|&ghost| self.is_near_house(ghost, -1))
    }

    fn has_fruit_and_start_below(&self) -> bool {
        let (middle, below) = (self.find(b'-')[0].0, self.house[1].1 + 1);
        self.find(b'F') == [(middle, below)]
            && matches!(self.find(b'P')[..], [(x, y)] if x == middle && y > below)
    }

    fn is_mostly_dotted(&self) -> bool {
        self.find(b'.').len() * 2 > self.corridors().count()
    }
}
