//! The `.scen` files of the Moving AI benchmarks.

use super::places::Place;
use super::{decode, filled_lines};
use crate::{Pos, Problem, Problems, text};

/// One line of a scenario: a route to find.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Query {
    from: Pos,
    to: Pos,
    map_size: (i32, i32),
    line: usize,
}

impl Query {
    /// Where the route starts.
    #[must_use]
    pub const fn from(&self) -> Pos {
        self.from
    }

    /// Where it ends.
    #[must_use]
    pub const fn to(&self) -> Pos {
        self.to
    }

    /// The width and the height of the map that the query was made for.
    #[must_use]
    pub const fn map_size(&self) -> (i32, i32) {
        self.map_size
    }

    /// Its line in the file, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }
}

/// The queries of a Moving AI scenario. Its lengths are for eight directions, and are left out.
///
/// ```
/// use grid_core::{Pos, format::read_scenario};
///
/// let queries = read_scenario(b"version 1\n0\tyard.map\t8\t6\t1\t2\t3\t4\t2.83\n")?;
/// assert_eq!((queries[0].from(), queries[0].to()), (Pos::new(1, 2), Pos::new(3, 4)));
/// # Ok::<(), grid_core::Problems>(())
/// ```
///
/// # Errors
/// If a line is no query.
pub fn read_scenario(bytes: &[u8]) -> Result<Vec<Query>, Problems> {
    let text = decode(bytes)?;
    if !recognises(super::clip(text.trim_ascii_start(), 200)) {
        let problem = Problem::error("this is not a Moving AI scenario");
        return Err(problem.with_help("a scenario starts with the line `version 1`").with_place(1, 1).into());
    }
    let (mut queries, mut problems) = (Vec::new(), Problems::default());
    for (number, line) in filled_lines(&text).skip(1) {
        match read_query(number, line) {
            Ok(query) => queries.push(query),
            Err(fault) => problems.push_with(|| explain(number, line, fault)),
        }
    }
    problems.into_result().map(|()| queries)
}

pub(super) fn recognises(head: &str) -> bool {
    let mut words = head.split_whitespace();
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
        && words.next().is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn is_no_maze() -> Problem {
    Problem::error("this is a scenario, not a maze")
        .with_help("open the `.map` file that it names, and give this one as its scenario")
        .with_place(1, 1)
}

/// The fields are counted from the end, because a map's path may hold spaces.
/// The error is the field at fault, if there are enough of them.
fn read_query(number: usize, line: &str) -> Result<Query, Option<&str>> {
    let mut fields = line.split_whitespace().rev();
    let last: Vec<&str> = fields.by_ref().take(7).collect();
    let (&[_, to_y, to_x, from_y, from_x, height, width], Some(_)) = (last.as_slice(), fields.nth(1)) else {
        return Err(None);
    };
    let pair = |x, y| Ok::<_, Option<&str>>((whole(x)?, whole(y)?));
    let map_size = pair(width, height)?;
    Ok(Query { from: pair(from_x, from_y)?.into(), to: pair(to_x, to_y)?.into(), map_size, line: number })
}

fn whole(field: &str) -> Result<i32, Option<&str>> {
    field.parse().ok().filter(|&number| number >= 0).ok_or(Some(field))
}

fn explain(number: usize, line: &str, field: Option<&str>) -> Problem {
    let start = Place::new(number, 1);
    let problem = match field {
        Some(field) => start
            .after(&line[..field.as_ptr().addr() - line.as_ptr().addr()])
            .mark(Problem::error(format!("`{}` is not a whole number from 0 up", text::plain(field, 40)))),
        None => start.mark(Problem::error("this query has fewer than nine fields")),
    };
    problem.with_help("write bucket, map, map width, map height, start x, start y, goal x, goal y and length")
}
