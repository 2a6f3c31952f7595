//! Where the snakes start, and whether a board has room for them.

use super::Body;
use super::field::{Field, bears_food};
use super::rules::Rules;
use crate::games::checks;
use crate::path::Reach;
use crate::settings::choices::Heading;
use crate::{Dir, Grid, Map, Maze, Pos, Problem, Problems, Rng, Tile};

/// A clear run of fewer cells than this is too short to start on, if there is a longer one.
const SHORT_RUN: usize = 3;
/// The clear cells ahead that a start drawn by chance looks for.
const EASY_RUN: usize = 8;
/// The draws after which the best start so far will do.
const DRAWS: usize = 64;

#[derive(Debug, Clone, Copy)]
struct Start {
    cell: Pos,
    heading: Dir,
}

pub(super) fn check(maze: &Maze, players: usize) -> Problems {
    let mut problems = Problems::default();
    let reach = reach(maze, players);
    checks::check_portals(maze, &mut problems);
    checks::warn_of_puzzle_tiles(maze, "snake", &mut problems);
    checks::warn_of_look_alikes(maze, "snake", &[(Tile::NoUp, Tile::OneWayUp)], &mut problems);
    checks::warn_of_no_return(maze, &reach, food_cells(maze.map(), &reach), "food", &mut problems);
    if food_cells(maze.map(), &reach).nth(players).is_none() {
        let who = if players == 1 { "a snake and its food" } else { "two snakes and their food" };
        let problem = Problem::error(format!("the board has no room for {who}"))
            .with_help(format!("open at least {} cells that join", players + 1));
        problems.push(maze.start().into_iter().fold(problem, Problem::with_cell));
        return problems;
    }
    warn_of_dead_ends(maze.map(), &reach, &mut problems);
    let starts = || maze.find(Tile::Player).take(players);
    problems.push_each(starts().filter(|&cell| maze.map().exits(cell).is_empty()), |cell| {
        Problem::error("this snake is walled in").with_help("open a cell beside it").with_cell(cell)
    });
    if let (Some(cell), Heading::Fixed(dir)) = (maze.start(), Rules::new(maze.settings()).heading)
        && maze.map().step(cell, dir).is_none()
    {
        let problem = Problem::warning("the snake starts facing a wall");
        problems.push(problem.with_help("change `snake.heading`, or move the `P`").with_cell(cell));
    }
    problems
}

/// A snake cannot turn back, so it never leaves a cell whose only way out is its only way in.
fn warn_of_dead_ends(map: &Map, reach: &Reach, problems: &mut Problems) {
    let is_dead_end = |&cell: &Pos| {
        let leads_on = |way_in: Dir| !map.exits(cell).without(way_in.opposite()).is_empty();
        let mut ways_in = Dir::ALL.into_iter().filter(|&dir| map.step_back(cell, dir).is_some()).peekable();
        map.exits(cell).len() == 1 && ways_in.peek().is_some() && !ways_in.any(leads_on)
    };
    let mut dead_ends = food_cells(map, reach).filter(is_dead_end);
    let Some(first) = dead_ends.next() else { return };
    let others = match dead_ends.count() {
        0 => String::new(),
        count => format!(", and in {count} more"),
    };
    let problem =
        Problem::warning(format!("food can land in this dead end{others}, where no snake survives it"));
    problems.push(problem.with_help("open a second way out of it, or wall it up").with_cell(first));
}

/// The field with the snakes on it, and at least one cell free. Only for a maze that passed [`check`].
pub(super) fn lay_out(maze: &Maze, rules: &Rules, players: usize, rng: &mut Rng) -> (Field, Vec<Body>) {
    let reach = reach(maze, players);
    let map = maze.map();
    let side = if rules.heading == Heading::Sideways && rng.chance(50) { Dir::Left } else { Dir::Right };
    let facing = |cell| Start { cell, heading: first_heading(map, cell, rules.heading, side) };
    let first = match maze.start() {
        Some(cell) => facing(cell),
        None => draw_start(map, &reach, rules, players, facing, rng),
    };
    let second = (players > 1).then(|| second_start(maze, &reach, first));
    let starts: Vec<Start> = [first].into_iter().chain(second).collect();

    let mut field = Field::new(map, rules.food_apart, |pos| reach.get(pos).is_some() && bears_food(map, pos));
    // Once they have uncoiled, the snakes still leave a cell for food.
    let length = rules.length.min(((field.free_cells() - 1) / players) as u32);
    let mut snakes: Vec<Body> = (0..players)
        .map(|player| Body::new(player, starts[player].cell, starts[player].heading, length, &mut field))
        .collect();
    lay_bodies(map, &mut field, &mut snakes);
    (field, snakes)
}

/// Lays the bodies straight behind the heads, a cell each at a time, so that neither takes the other's room.
fn lay_bodies(map: &Map, field: &mut Field, snakes: &mut [Body]) {
    let ahead: Vec<Pos> = snakes.iter().filter_map(|snake| map.step(snake.head(), snake.heading)).collect();
    loop {
        let wanted = [0, 1].map(|player| {
            let snake = snakes.get(player).filter(|snake| snake.owed > 0)?;
            let behind = map.step_back(snake.tail(), snake.heading)?;
            (field.mark(behind).is_none() && !ahead.contains(&behind)).then_some(behind)
        });
        if wanted[0] == wanted[1] || field.free_cells() <= wanted.iter().flatten().count() {
            return;
        }
        for (snake, cell) in snakes.iter_mut().zip(wanted) {
            if let Some(cell) = cell {
                snake.uncoil(cell, field);
            }
        }
    }
}

fn food_cells<'a>(map: &'a Map, reach: &'a Reach) -> impl Iterator<Item = Pos> + 'a {
    reach.reached().filter(|&cell| bears_food(map, cell))
}

/// The cells that the snakes can reach: from their `P`s or, with none, the largest open region.
fn reach(maze: &Maze, players: usize) -> Reach {
    let map = maze.map();
    let mut field = Reach::new(map, maze.find(Tile::Player).take(players));
    if maze.start().is_some() {
        return field;
    }
    let mut seen = Grid::new(map.width(), map.height(), false);
    let (mut largest, mut most_cells) = (None, 0);
    for cell in map.positions() {
        if map.is_open(cell) && !seen[cell] {
            field.restart([cell]);
            field.reached().for_each(|pos| seen[pos] = true);
            if field.reached().len() > most_cells {
                (largest, most_cells) = (Some(cell), field.reached().len());
            }
        }
    }
    if largest.is_some_and(|cell| field.get(cell).is_none()) {
        field.restart(largest);
    }
    field
}

/// The best of a few cells drawn by chance: a clear run ahead matters most, then room for the body.
fn draw_start(
    map: &Map,
    reach: &Reach,
    rules: &Rules,
    players: usize,
    facing: impl Fn(Pos) -> Start,
    rng: &mut Rng,
) -> Start {
    let cells: Vec<Pos> =
        map.positions().filter(|&pos| reach.get(pos).is_some() && bears_food(map, pos)).collect();
    let body = (rules.length as usize - 1).min(EASY_RUN);
    let ease = |Start { cell, heading }| {
        let mut ahead = run(map, cell, heading, EASY_RUN);
        if players > 1 {
            ahead = ahead.min(cell.manhattan(mirrored(map, cell)) as usize / 2);
        }
        (ahead, run(map, cell, heading.opposite(), body))
    };
    let mut draw = || facing(cells[rng.below(cells.len() as u32) as usize]);
    let mut best = draw();
    for _ in 1..DRAWS {
        if ease(best) == (EASY_RUN, body) {
            break;
        }
        let other = draw();
        if ease(other) > ease(best) {
            best = other;
        }
    }
    let is_safe = |start: &Start| map.step(start.cell, start.heading).is_some();
    [best].into_iter().chain(cells.iter().map(|&cell| facing(cell))).find(is_safe).unwrap_or(best)
}

/// `side` is the way that chance picked for [`Heading::Sideways`].
fn first_heading(map: &Map, cell: Pos, heading: Heading, side: Dir) -> Dir {
    match heading {
        Heading::Fixed(dir) => dir,
        Heading::Auto => clear_heading(map, cell, Dir::Right),
        Heading::Sideways if map.step(cell, side).is_some() => side,
        Heading::Sideways if map.step(cell, side.opposite()).is_some() => side.opposite(),
        Heading::Sideways => clear_heading(map, cell, side),
    }
}

/// `wanted`, or the way of the longest clear run if that one is short. Ties go clockwise from `wanted`.
fn clear_heading(map: &Map, cell: Pos, wanted: Dir) -> Dir {
    if run(map, cell, wanted, SHORT_RUN) == SHORT_RUN {
        return wanted;
    }
    let longest = map.width().max(map.height()) as usize;
    let ways = std::iter::successors(Some(wanted), |dir| Some(dir.clockwise())).take(Dir::ALL.len());
    ways.min_by_key(|&dir| longest - run(map, cell, dir, longest)).unwrap_or(wanted)
}

/// The second `P`, or else the cell nearest the first start's mirror image. It heads the mirrored way.
fn second_start(maze: &Maze, reach: &Reach, first: Start) -> Start {
    let map = maze.map();
    let cell = maze.find(Tile::Player).nth(1).unwrap_or_else(|| {
        let image = mirrored(map, first.cell);
        let others = food_cells(map, reach).filter(|&cell| cell != first.cell);
        others.min_by_key(|&cell| (cell.manhattan(image), cell)).unwrap_or(image)
    });
    let is_across =
        if first.heading.is_horizontal() { cell.x != first.cell.x } else { cell.y != first.cell.y };
    let wanted = if is_across { first.heading.opposite() } else { first.heading };
    let is_as_clear = run(map, cell, wanted, SHORT_RUN) >= run(map, first.cell, first.heading, SHORT_RUN);
    Start { cell, heading: if is_as_clear { wanted } else { clear_heading(map, cell, wanted) } }
}

/// The cell opposite `cell` through the centre of the board.
fn mirrored(map: &Map, cell: Pos) -> Pos {
    Pos::new(map.width() - 1 - cell.x, map.height() - 1 - cell.y)
}

/// The steps that succeed in a straight line from `cell`, up to `most`.
fn run(map: &Map, cell: Pos, dir: Dir, most: usize) -> usize {
    std::iter::successors(map.step(cell, dir), |&at| map.step(at, dir)).take(most).count()
}
