//! `maze solve`.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use grid_core::games::maze::{Escape, Solution};
use grid_core::path::{Distances, PreparedMap, Route, Searcher, Trip, Walker, shortest_path};
use grid_core::{Dir, Game, Maze, Pos, Tile, format};
use grid_term::{Failure, PackSource, Source, cli};
use serde_json::json;

use super::search::{Method, SearchTimeline};
use crate::{SPEC, way_out};

#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    /// A built-in name, a name in your maze folder, a file, or - for standard input
    maze: PathBuf,
    /// Take this level of a pack
    #[arg(long, value_name = "N", value_parser = cli::level_parser())]
    level: Option<u32>,
    #[command(flatten)]
    symbols: cli::LegendArg,
    /// Start in this cell, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    from: Option<Pos>,
    /// End in this cell
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    to: Option<Pos>,
    /// Answer each query of this Moving AI scenario file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "watch"])]
    scen: Option<PathBuf>,
    /// Also step diagonally, for the root of two, but cut no corner
    #[arg(long, conflicts_with = "watch")]
    diagonal: bool,
    /// Study the maze first, which pays for many queries in four directions
    #[arg(long, conflicts_with = "watch")]
    prepare: bool,
    /// Print one JSON object for each query
    #[arg(long, conflicts_with = "watch")]
    json: bool,
    /// Show the search at work
    #[arg(long)]
    watch: bool,
    /// The search to watch. Both find a shortest way
    #[arg(long, value_enum, default_value = "astar")]
    search: Method,
    #[command(flatten)]
    look: cli::LookArgs,
}

fn parse_cell(text: &str) -> Result<Pos, &'static str> {
    let (x, y) = text.split_once([',', ':']).unzip();
    let number = |part: Option<&str>| part?.trim().parse().ok();
    number(x).zip(number(y)).map(Pos::from).ok_or("write a cell as column,row, such as 1,2")
}

/// Picks a start and an exit where neither the file nor the flags give one, and says so.
fn with_missing_ends(document: format::Document, args: &SolveArgs) -> format::Document {
    // Picking floods the whole maze.
    if args.from.is_some() && args.to.is_some() {
        return document;
    }
    let (marked, notes) = SPEC.with_markers(&document);
    let say_picked = |what, own: Option<Pos>, picked: Option<Pos>| {
        if let (None, Some(cell)) = (own, picked) {
            cli::say(&format!("note: the file has no {what}: using {cell}"));
        }
    };
    let (own, picked) = (document.maze(), marked.maze());
    match (args.from, args.to) {
        (None, None) => cli::say_notes(&notes),
        (None, Some(_)) => say_picked("start", own.start(), picked.start()),
        (Some(_), _) => say_picked("exit", own.goals().next(), picked.goals().next()),
    }
    marked
}

pub fn run(args: &SolveArgs) -> Result<(), Failure> {
    let (source, document) =
        PackSource::find(&SPEC, &args.maze, args.level, args.symbols.legend())?.into_maze()?;
    cli::say_guesses(&source, &document);
    if args.diagonal && document.maze().has(Tile::is_puzzle) {
        return Err(Failure::Input(format!("{}: --diagonal knows no keys, gems or ice", source.name())));
    }
    if let Some(scenario) = &args.scen {
        return answer_scenario(document.maze(), scenario, args);
    }
    let document = with_missing_ends(document, args);
    let maze = document.maze();
    for cell in [args.from, args.to].into_iter().flatten() {
        if !maze.tiles().contains(cell) {
            let size = format!("{} x {}", maze.width(), maze.height());
            return Err(Failure::Input(format!(
                "{}: cell {cell} is outside the maze, which is {size}",
                source.name()
            )));
        } else if !maze.map().is_open(cell) {
            cli::say(&format!("note: cell {cell} is a {}", maze.tile(cell).name()));
        }
    }
    let goals: Vec<Pos> = args.to.map_or_else(|| maze.goals().collect(), |to| vec![to]);
    let Some(from) = args.from.or_else(|| maze.start()).filter(|_| !goals.is_empty()) else {
        cli::say("note: --from X,Y and --to X,Y stand in for a missing start and exit");
        return Err(source.failure(&document.check(Escape::check)));
    };
    if args.diagonal {
        return solve_diagonally(maze, from, &goals, args);
    }
    if maze.has(Tile::is_puzzle) || maze.is_puzzle() && !args.watch {
        return solve_puzzle(maze, from, args);
    }
    if args.watch {
        return grid_term::watch(&SPEC, &args.look, || {
            Ok(Box::new(SearchTimeline::new(maze, from, &goals, args.search)))
        });
    }
    drop(source);
    let route = match goals[..] {
        [only] if args.prepare => PreparedMap::new(maze.map()).path(from, only),
        _ => nearest(maze, from, &goals),
    };
    let step = |pair: &[Pos]| maze.map().direction(pair[0], pair[1]).map(Dir::letter);
    let moves = route.as_ref().map(|route| route.windows(2).filter_map(step).collect());
    print_answer(maze, from, route.as_deref().zip(moves), args)
}

fn solve_puzzle(maze: &Maze, from: Pos, args: &SolveArgs) -> Result<(), Failure> {
    let found = match (args.from, args.to) {
        (None, None) => way_out::solve(maze),
        _ => Solution::between(maze, from, args.to).map(way_out::with_warning),
    };
    match &found {
        Ok((_, Some(warning))) => cli::say(&format!("warning: {warning}")),
        Ok(_) => {}
        // Past the limit, "no path" would be a guess.
        Err(problem) if args.watch || !problem.is_error() => return Err(Failure::Input(problem.to_string())),
        Err(problem) => cli::say(&format!("note: {problem}")),
    }
    let solution = found.ok().map(|(solution, _)| solution);
    if let Some(solution) = solution.as_ref().filter(|_| args.watch) {
        return grid_term::watch(&SPEC, &args.look, || {
            Ok(Box::new(SearchTimeline::of_puzzle(maze, solution)))
        });
    }
    let moves = solution.as_ref().map(|solution| solution.moves().iter().map(|dir| dir.letter()).collect());
    print_answer(maze, from, solution.as_ref().map(Solution::cells).zip(moves), args)
}

/// `way` is the cells and the moves.
fn print_answer(
    maze: &Maze,
    from: Pos,
    way: Option<(&[Pos], String)>,
    args: &SolveArgs,
) -> Result<(), Failure> {
    cli::print(|out| match &way {
        _ if args.json => {
            let moves = way.as_ref().map(|(_, moves)| moves);
            let to = way.as_ref().and_then(|(route, _)| route.last()).or(args.to.as_ref());
            Ok(writeln!(
                out,
                "{}",
                json!({"from": from, "to": to, "length": moves.map(String::len), "moves": moves})
            )?)
        }
        Some((route, moves)) => draw(maze, route, moves, out),
        None => Ok(writeln!(out, "no path from {from}")?),
    })
}

fn nearest(maze: &Maze, from: Pos, goals: &[Pos]) -> Option<Vec<Pos>> {
    match goals {
        [only] => shortest_path(maze.map(), from, *only),
        _ => Distances::to(maze.map(), goals.iter().copied()).route_from(from),
    }
}

fn draw(maze: &Maze, route: &[Pos], moves: &str, out: &mut dyn Write) -> Result<(), Failure> {
    draw_cells(maze, route, out)?;
    let spelled = if maze.is_puzzle() { format!(": {moves}") } else { String::new() };
    Ok(writeln!(out, "{} moves from {} to {}{spelled}", moves.len(), route[0], route[route.len() - 1])?)
}

fn draw_cells(maze: &Maze, route: &[Pos], out: &mut dyn Write) -> Result<(), Failure> {
    let symbols = |row: &[Tile]| row.iter().map(|tile| tile.symbol() as u8).collect();
    let mut rows: Vec<Vec<u8>> = maze.tiles().rows().map(symbols).collect();
    let (from, to) = (route[0], route[route.len() - 1]);
    // In a puzzle `*` is a gem, the pieces stay in sight, and the order of the way needs spelling out.
    let is_puzzle = maze.is_puzzle();
    let bare = route.iter().filter(|&&cell| !is_puzzle || matches!(maze.tile(cell), Tile::Floor | Tile::Ice));
    let marks =
        bare.map(|&cell| (cell, if is_puzzle { b'+' } else { b'*' })).chain([(to, b'E'), (from, b'P')]);
    marks.for_each(|(cell, mark)| rows[cell.y as usize][cell.x as usize] = mark);
    for row in rows {
        out.write_all(row.trim_ascii_end())?;
        writeln!(out)?;
    }
    Ok(())
}

fn solve_diagonally(maze: &Maze, from: Pos, goals: &[Pos], args: &SolveArgs) -> Result<(), Failure> {
    let route = diagonal_route(&mut Searcher::new(maze.map()), from, goals);
    let to = route.as_ref().and_then(|route| route.cells().last().copied()).or(args.to);
    cli::print(|out| {
        let answer = Answer::of_route(from, to, route.as_ref());
        if args.json {
            let mut fields = answer.to_json(true);
            (fields["moves"], fields["cells"]) = (json!(null), json!(route.as_ref().map(Route::cells)));
            return Ok(writeln!(out, "{fields}")?);
        }
        route.iter().try_for_each(|route| draw_cells(maze, route.cells(), out))?;
        Ok(writeln!(out, "{answer}")?)
    })
}

fn diagonal_route(searcher: &mut Searcher, from: Pos, goals: &[Pos]) -> Option<Route> {
    let trip = searcher.map().is_open(from).then(|| Trip::to_any(from, goals.iter().copied()))?;
    searcher.route(&Walker::eight_way(), &trip)
}

/// What one query comes to.
struct Answer {
    from: Pos,
    to: Option<Pos>,
    length: Option<usize>,
    /// Only with diagonals, rounded to six places.
    cost: Option<f64>,
}

impl Answer {
    fn of_route(from: Pos, to: Option<Pos>, route: Option<&Route>) -> Self {
        let cost = route.map(|route| (route.cost().to_f64() * 1e6).round() / 1e6);
        Self { from, to, length: route.map(|route| route.cells().len() - 1), cost }
    }

    fn to_json(&self, has_cost: bool) -> serde_json::Value {
        let mut fields = json!({"from": self.from, "to": self.to, "length": self.length});
        if has_cost {
            fields["cost"] = json!(self.cost);
        }
        fields
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            Some(length) => write!(f, "{length} moves from {}", self.from)?,
            None => write!(f, "no path from {}", self.from)?,
        }
        self.to.iter().try_for_each(|to| write!(f, " to {to}"))?;
        self.cost.iter().try_for_each(|cost| write!(f, ", costing {cost:.3}"))
    }
}

fn answer_scenario(maze: &Maze, path: &Path, args: &SolveArgs) -> Result<(), Failure> {
    let source = Source::read(path)?;
    let queries = format::read_scenario(source.bytes()).map_err(|problems| source.failure(&problems))?;
    let size = (maze.width(), maze.height());
    if let Some(query) = queries.iter().find(|query| query.map_size() != size) {
        let ((width, height), place) = (query.map_size(), format!("{}:{}:1", source.name(), query.line()));
        let cause =
            format!("this query is for a map of {width} x {height}, and the maze is {} x {}", size.0, size.1);
        return Err(Failure::Input(format!("{place}: {cause}")));
    }
    let mut searcher = Searcher::new(maze.map());
    let mut prepared = (args.prepare && !args.diagonal).then(|| PreparedMap::new(maze.map()));
    cli::print(|out| {
        for query in &queries {
            let (from, to) = (query.from(), query.to());
            let answer = if args.diagonal {
                Answer::of_route(from, Some(to), diagonal_route(&mut searcher, from, &[to]).as_ref())
            } else {
                let cells =
                    prepared.as_mut().map_or_else(|| searcher.path(from, to), |map| map.path(from, to));
                Answer { from, to: Some(to), length: cells.map(|cells| cells.len() - 1), cost: None }
            };
            if args.json {
                writeln!(out, "{}", answer.to_json(args.diagonal))?;
            } else {
                writeln!(out, "{answer}")?;
            }
        }
        Ok(())
    })
}
