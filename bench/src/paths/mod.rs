//! Shortest paths, with the whole path built. Reading and setting up a map is not timed, for us or for a peer.

mod cases;
mod solvers;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use grid_core::Pos;
use grid_core::path::Distances;

use crate::table::{Table, Target, rounded};
use crate::timing::{ROUNDS, timed};
use cases::Case;
use solvers::{SOLVERS, Solver};

/// The seconds that one solver gets for one map. It always gets one round, or that long into the first.
const PATIENCE: f64 = 1.5;
/// A round repeats its queries until it is long enough to time.
const SHORTEST_ROUND: f64 = 0.02;

pub fn run(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    let cases = folder.map_or_else(cases::generated, cases::read_folder)?;
    println!(
        "Microseconds a query. `~`: estimated from some of the queries. `!`: not all paths were shortest."
    );
    println!("The lead is over the fastest peer without a `!`, and in brackets over the fastest of all.\n");
    let names = SOLVERS.map(|(name, _)| name);
    println!("| {:18} | {} | Lead |", "Map", names.join(" | "));
    println!("|{}", "---|".repeat(names.len() + 2));
    let mut leads = Vec::new();
    for case in &cases {
        let scores = race(case).with_context(|| case.name.clone())?;
        let lead_over = |counts: fn(&&Score) -> bool| {
            scores[1..]
                .iter()
                .filter(counts)
                .map(|peer| peer.seconds / scores[0].seconds)
                .fold(f64::INFINITY, f64::min)
        };
        let lead = lead_over(|peer| !peer.is_wrong);
        print!("| {:18} ", case.name);
        for (score, name) in scores.iter().zip(names) {
            print!("| {:>1$} ", score.label(), name.len());
        }
        println!("| {lead:.1} ({:.1}) |", lead_over(|_| true));
        leads.push((lead, &case.name));
    }
    println!();
    let (least, name) =
        leads.iter().min_by(|a, b| a.0.total_cmp(&b.0)).context("no map has a scenario file")?;
    let mean = (leads.iter().map(|(lead, _)| lead.ln()).sum::<f64>() / leads.len() as f64).exp();
    for (which, lead, target) in
        [(format!("worst map ({name})"), *least, 3.0), ("geometric mean".into(), mean, 8.0)]
    {
        // The targets were set for the Moving AI maps.
        match folder {
            Some(_) => table.judge(format!("Lead in paths, {which}"), lead, "times", Target::AtLeast(target)),
            None => table.note(format!("Lead in paths on generated maps, {which}"), lead, "times"),
        }
    }
    Ok(())
}

struct Score {
    /// For one query, in the best round.
    seconds: f64,
    spent: f64,
    is_partial: bool,
    is_wrong: bool,
}

impl Score {
    fn label(&self) -> String {
        let (partial, wrong) = (if self.is_partial { "~" } else { "" }, if self.is_wrong { "!" } else { "" });
        format!("{partial}{}{wrong}", rounded(self.seconds * 1e6))
    }

    fn play_round(&mut self, solver: &mut Solver, queries: &[(Pos, Pos)], expected: &[Option<usize>]) {
        let (mut answered, mut seconds) = (0, 0.0);
        // A quick solver is timed over all the queries at once, as reading the clock would outweigh one of them.
        let batch = if self.seconds * (queries.len() as f64) < PATIENCE / 10.0 { queries.len() } else { 1 };
        while seconds < SHORTEST_ROUND {
            for (queries, expected) in queries.chunks(batch).zip(expected.chunks(batch)) {
                let count_wrong = || {
                    queries
                        .iter()
                        .zip(expected)
                        .filter(|&(&(from, to), &moves)| solver(from, to) != moves)
                        .count()
                };
                let (wrong, taken) = timed(count_wrong);
                self.is_wrong |= wrong > 0;
                (answered, seconds) = (answered + queries.len(), seconds + taken);
                if seconds > PATIENCE {
                    break;
                }
            }
        }
        self.is_partial |= answered < queries.len();
        self.seconds = self.seconds.min(seconds / answered as f64);
        self.spent += seconds;
    }
}

/// The score of each of [`SOLVERS`]. They take turns, round by round.
fn race(case: &Case) -> Result<Vec<Score>> {
    let mut field = Distances::to(&case.map, []);
    let flood = |&(from, to): &(Pos, Pos)| {
        field.retarget([to]);
        field.get(from).map(|moves| moves as usize)
    };
    let expected: Vec<_> = case.queries.iter().map(flood).collect();
    let mut solvers = SOLVERS.map(|(_, set_up)| set_up(&case.map));
    let mut scores =
        SOLVERS.map(|_| Score { seconds: f64::INFINITY, spent: 0.0, is_partial: false, is_wrong: false });
    for _ in 0..ROUNDS {
        for (solver, score) in solvers.iter_mut().zip(&mut scores).filter(|(_, score)| score.spent < PATIENCE)
        {
            score.play_round(solver, &case.queries, &expected);
        }
    }
    ensure!(!scores[0].is_wrong, "our search and our flood disagree");
    ensure!(scores[1..].iter().any(|peer| !peer.is_wrong), "no peer agrees with our lengths");
    Ok(scores.into())
}
