//! Finding the cells in a picture.

use std::collections::BTreeMap;
use std::ops::Range;

use super::area::Area;
use super::pixels::Ink;
use crate::{Grid, Maze, Pos};

/// The cells of a picture that has a margin of one cell, each `side` pixels wide.
pub(super) fn framed(inks: &Grid<Ink>, side: i32) -> Grid<Ink> {
    let centres = |length: i32| (1..length / side - 1).map(|cell| cell * side + side / 2).collect::<Vec<_>>();
    sample(inks, &centres(inks.width()), &centres(inks.height()))
}

/// One block for each cell, or for each room, wall and post if the walls are not as wide as the corridors.
pub(super) fn find(inks: &Grid<Ink>) -> Result<Grid<Ink>, &'static str> {
    let whole = Area::of_maze(inks, Area::all(inks)).ok_or("it has no dark walls")?;
    // A frame round the margin looks like an outer wall with a corridor inside it, until the grid fails to fit.
    let unframed = whole.inside_frame(inks).and_then(|inside| Area::of_maze(inks, inside));
    let parts: Vec<Part> =
        [whole].into_iter().chain(unframed).map(|area| Part::measure(inks, area)).collect();
    if parts[0].corridor == 0 {
        return Err("it has no corridors");
    }
    let is_framed = matches!(&parts[..], [whole, inner] if !inner.is_one_corridor_inside(whole));
    if let Some(inks) = parts
        .iter()
        .skip(is_framed.into())
        .chain(&parts[..is_framed.into()])
        .find_map(|part| thin(inks, part))
    {
        return Ok(inks);
    }
    if parts.iter().all(|part| part.wall > part.corridor * 3) {
        return Err("its light lines are much thinner than the dark between them");
    }
    if let Some(inks) = parts.iter().find_map(|part| part.thick_walls(inks)) {
        return Ok(inks);
    }
    let exact = parts.iter().find_map(|part| Some((part, part.square_cells(inks)?)));
    let estimated =
        || parts.iter().rev().find_map(|part| Some((part, resampled(inks, &part.across, &part.down)?)));
    let (part, inks) = exact.or_else(estimated).ok_or("its walls do not lie on a grid")?;
    let side = part.across.span.len() as i32 / inks.width();
    let is_too_fine = side > 1 && part.wall > side * 7 / 4 + 1 && part.wall > part.corridor;
    if is_too_fine {
        Err("its walls are thicker than its corridors, and not evenly spaced")
    } else {
        Ok(inks)
    }
}

/// The part of a picture that may be the maze.
struct Part {
    across: Axis,
    down: Axis,
    /// The commonest lengths of a light and of a dark stretch.
    corridor: i32,
    wall: i32,
}

impl Part {
    fn measure(inks: &Grid<Ink>, Area { columns, rows }: Area) -> Self {
        let across = Axis::measure(columns.clone(), rows.clone(), |x, y| inks[Pos::new(x, y)] == Ink::Dark);
        let down = Axis::measure(rows, columns, |y, x| inks[Pos::new(x, y)] == Ink::Dark);
        let [corridor, wall] = [0, 1].map(|ink| {
            let mut runs = across.runs[ink].clone();
            down.runs[ink].iter().for_each(|(&length, count)| *runs.entry(length).or_default() += count);
            runs.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(length, _)| length)
        });
        Self { across, down, corridor, wall }
    }

    fn is_one_corridor_inside(&self, outer: &Self) -> bool {
        let (gap, pitch) = (self.across.span.start - outer.across.span.start, self.wall + self.corridor);
        (gap - pitch).abs() * 8 <= pitch
    }

    /// Its rooms, walls and posts, if the walls are clearly thicker than the corridors.
    fn thick_walls(&self, inks: &Grid<Ink>) -> Option<Grid<Ink>> {
        let centres = |axis: &Axis| {
            (self.wall > self.corridor).then(|| axis.walls_and_rooms(self.wall, self.corridor))?
        };
        Some(sample(inks, &centres(&self.across)?, &centres(&self.down)?))
    }

    fn square_cells(&self, inks: &Grid<Ink>) -> Option<Grid<Ink>> {
        let (columns, rows) = thick(&self.across, &self.down)?;
        // Every picture lies on a fine enough grid, so a cell must be about as large as a wall or a corridor is wide.
        let (side, wall, corridor) =
            ((self.across.span.len() / columns.len()) as i32, self.wall, self.corridor);
        let is_plausible =
            side * 3 >= wall.min(corridor) * 2 && (side >= 4 || wall.max(corridor) <= 3 * side);
        is_plausible.then(|| sample(inks, &columns, &rows))
    }
}

/// The cells of a picture that was stretched, or scaled by an odd amount, if they account for nearly all its pixels.
fn resampled(inks: &Grid<Ink>, across: &Axis, down: &Axis) -> Option<Grid<Ink>> {
    let (columns, rows) = (across.best_fit()?, down.best_fit()?);
    let blocks = sample(inks, &across.centres(columns), &down.centres(rows));
    let cell = |axis: &Axis, cells: i64, at: i32| {
        ((i64::from(at - axis.span.start) * 2 + 1) * cells / (axis.span.len() as i64 * 2)) as i32
    };
    let pixels = down.span.clone().flat_map(|y| across.span.clone().map(move |x| Pos::new(x, y)));
    let differs = |&pixel: &Pos| {
        let block = blocks[Pos::new(cell(across, columns, pixel.x), cell(down, rows, pixel.y))];
        (inks[pixel] == Ink::Dark) != (block == Ink::Dark)
    };
    let blur = (across.span.len() * rows as usize + down.span.len() * columns as usize) / 2;
    (pixels.filter(differs).count() <= blur).then_some(blocks)
}

fn sample(inks: &Grid<Ink>, columns: &[i32], rows: &[i32]) -> Grid<Ink> {
    let pixel = |cell: Pos| Pos::new(columns[cell.x as usize], rows[cell.y as usize]);
    Grid::from_fn(columns.len() as i32, rows.len() as i32, |cell| inks[pixel(cell)])
}

/// What the picture shows along one direction, for each line of pixels that crosses it.
struct Axis {
    span: Range<i32>,
    /// How many pixels of each line differ from those of the line before.
    changes: Vec<i32>,
    /// The longest dark stretch of each line.
    longest: Vec<i32>,
    /// How often each length of light stretch, and of dark stretch, occurs.
    runs: [BTreeMap<i32, usize>; 2],
}

impl Axis {
    fn measure(span: Range<i32>, other: Range<i32>, is_dark: impl Fn(i32, i32) -> bool) -> Self {
        let mut axis =
            Self { span: span.clone(), changes: Vec::new(), longest: Vec::new(), runs: Default::default() };
        let mut before = Vec::new();
        for at in span {
            let line: Vec<bool> = other.clone().map(|along| is_dark(at, along)).collect();
            let mut longest = 0;
            for run in line.chunk_by(|a, b| a == b) {
                *axis.runs[usize::from(run[0])].entry(run.len() as i32).or_default() += 1;
                longest = longest.max(if run[0] { run.len() as i32 } else { 0 });
            }
            axis.changes.push(line.iter().zip(&before).filter(|(a, b)| a != b).count() as i32);
            axis.longest.push(longest);
            before = line;
        }
        axis
    }

    /// Whether nearly all change falls on the borders of so many equal cells. Scaling may move one by a pixel.
    fn fits(&self, cells: i64) -> bool {
        let length = self.span.len() as i64;
        let side = length / cells;
        let slack = if side < 4 { 0 } else { (length / 5).max(cells) };
        let mut budget = self.changes.iter().map(|&change| i64::from(change)).sum::<i64>() / 200;
        (0..).zip(&self.changes).all(|(at, &change)| {
            let off = (at * cells) % length;
            if off.min(length - off) > slack {
                budget -= i64::from(change);
            }
            budget >= 0
        })
    }

    /// The number of equal cells whose borders lie nearest to the changes, if that is clearly nearer than by chance.
    fn best_fit(&self) -> Option<i64> {
        let length = self.span.len() as i64;
        let all: i64 = self.changes.iter().map(|&change| i64::from(change)).sum();
        let distance = |cells: i64| {
            let off = |(at, &change): (i64, &i32)| {
                (at * cells % length).min(length - at * cells % length) * i64::from(change)
            };
            (0..).zip(&self.changes).filter(|(_, change)| **change > 0).map(off).sum::<i64>()
        };
        let (distance, cells) =
            (3..=(length / 2).min(Maze::MAX_SIDE.into())).map(|cells| (distance(cells), cells)).min()?;
        // By chance, a change is a quarter of a cell from a border.
        (distance * 6 < all * length).then_some(cells)
    }

    fn centres(&self, cells: i64) -> Vec<i32> {
        let length = self.span.len() as i64;
        (0..cells).map(|cell| self.span.start + ((2 * cell + 1) * length / (2 * cells)) as i32).collect()
    }

    /// The centres of walls and rooms by turns, if nearly all change falls on their borders. Scaling may have
    /// moved each border, and each of the two widths, by a pixel.
    fn walls_and_rooms(&self, wall: i32, corridor: i32) -> Option<Vec<i32>> {
        let (wall, pitch) = (i64::from(wall), i64::from(wall + corridor));
        let length = self.span.len() as i64 - wall;
        let slack = i64::from(corridor > 2);
        let all: i64 = self.changes.iter().map(|&change| i64::from(change)).sum();
        let fits = |&rooms: &i64| {
            // In units of which a pixel has `rooms`, so that a pitch is `length`.
            let is_border = |at: i64| {
                let off = |from: i64| ((at - from) * rooms).rem_euclid(length);
                [0, wall].iter().any(|&from| off(from).min(length - off(from)) <= slack * rooms)
            };
            let stray = (0..).zip(&self.changes).filter(|&(at, _)| !is_border(at));
            stray.map(|(_, &change)| i64::from(change)).sum::<i64>() <= all / 200
        };
        let rooms = ((length / (pitch + slack)).max(3)..=length / (pitch - slack)).find(fits)?;
        let centre = |block: i64| self.span.start + ((block * length + wall * rooms) / (2 * rooms)) as i32;
        Some((0..=2 * rooms).map(centre).collect())
    }

    /// The middle of each thin wall that runs across this direction, and is longer than `least`.
    fn walls(&self, least: i32) -> Vec<i32> {
        let lines: Vec<(i32, bool)> =
            self.span.clone().zip(&self.longest).map(|(at, &longest)| (at, longest > least)).collect();
        let walls = lines.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
        walls.map(|run| run[run.len() / 2].0).collect()
    }
}

/// The centres of the fewest square cells that the picture can be made of.
fn thick(across: &Axis, down: &Axis) -> Option<(Vec<i32>, Vec<i32>)> {
    let (width, height) = (across.span.len() as i64, down.span.len() as i64);
    // Below two pixels a cell, only exactly one is told from noise.
    (3..=width / 2).chain([width]).find_map(|columns| {
        let rows = (height * columns + width / 2) / width;
        let is_square = (rows * width - height * columns).abs() * 3 <= width;
        (rows >= 3 && is_square && across.fits(columns) && down.fits(rows))
            .then(|| (across.centres(columns), down.centres(rows)))
    })
}

/// The blocks of a maze whose walls are thin lines, or `None` if it is no such maze.
fn thin(inks: &Grid<Ink>, part: &Part) -> Option<Grid<Ink>> {
    // A letter in a room is shorter than any wall.
    let lines = |axis: &Axis| {
        let leasts = [part.wall * 2 + 1, part.corridor.max(part.wall * 2 + 1)];
        leasts.into_iter().rev().find_map(|least| lattice(&axis.walls(least), part.wall))
    };
    let (columns, rows) = (lines(&part.across)?, lines(&part.down)?);
    let mut blocks = sample(inks, &columns, &rows);
    let is_dark = |x: i32, y: i32| inks[Pos::new(x, y)] == Ink::Dark;
    let quarters = |centres: &[i32], at: usize| match at % 2 {
        0 => [centres[at]; 2],
        _ => [at - 1, at + 1].map(|wall| (centres[at] * 2 + centres[wall] + 1) / 3),
    };
    // A wall or a room is the same from end to end.
    let is_uneven = |&(cell, ink): &(Pos, &Ink)| {
        let (xs, ys) = (quarters(&columns, cell.x as usize), quarters(&rows, cell.y as usize));
        xs.into_iter().zip(ys).any(|(x, y)| is_dark(x, y) != (*ink == Ink::Dark))
    };
    if blocks.iter().filter(is_uneven).count() * 50 > columns.len() * rows.len() {
        return None;
    }
    for room in blocks.positions().filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1).collect::<Vec<_>>() {
        let (x, y) = (room.x as usize, room.y as usize);
        let near = |centres: &[i32], at: usize| (centres[at - 1] + part.wall + 1).min(centres[at]);
        // A room that is dark in its middle but not in its corner holds a letter.
        if blocks[room] == Ink::Dark && !is_dark(near(&columns, x), near(&rows, y)) {
            blocks[room] = Ink::Light;
        }
    }
    // Lines with square ends may leave a corner open.
    for y in (0..blocks.height()).step_by(2) {
        for x in (0..blocks.width()).step_by(2) {
            let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            if beside.iter().any(|&(x, y)| blocks.get(Pos::new(x, y)) == Some(&Ink::Dark)) {
                blocks[Pos::new(x, y)] = Ink::Dark;
            }
        }
    }
    Some(blocks)
}

/// The centres of walls and rooms by turns, with the lines filled in on which no wall was drawn.
fn lattice(walls: &[i32], thickness: i32) -> Option<Vec<i32>> {
    let mut gaps: Vec<i32> = walls.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    let pitch = *gaps.get(gaps.len() / 4).filter(|&&pitch| gaps.len() > 1 && pitch * 4 > thickness * 9)?;
    let mut centres = vec![walls[0]];
    for pair in walls.windows(2) {
        let gap = pair[1] - pair[0];
        let rooms = (gap + pitch / 2) / pitch;
        if rooms == 0 || (gap - rooms * pitch).abs() * 4 > pitch * rooms.min(2) + 2 {
            return None;
        }
        centres.extend((1..=2 * rooms).map(|half| pair[0] + (gap * half + rooms) / (2 * rooms)));
    }
    Some(centres)
}
