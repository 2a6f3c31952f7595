//! Shortest paths, with the whole path built. Reading and setting up a map is not timed, for us or for a peer.

mod cases;
pub mod prepared;
pub mod routes;
pub mod sight;
mod solvers;
pub mod terrain;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use grid_core::Pos;

use crate::table::{Table, Target, rounded};
use crate::timing::{ROUNDS, timed};
use solvers::{SOLVERS, Solver};

/// The seconds that one solver gets for one map. It always gets one round, or that long into the first.
const PATIENCE: f64 = 1.5;
/// A round repeats its queries until it is long enough to time.
const SHORTEST_ROUND: f64 = 0.02;

pub fn run(table: &mut Table, folder: Option<&Path>) -> Result<()> {
    let cases = cases::all(folder)?;
    println!(
        "Microseconds a query. `~`: estimated from some of the queries. `!`: not all paths were shortest."
    );
    println!("The lead is over the fastest peer without a `!`, and in brackets over the fastest of all.\n");
    let names = SOLVERS.map(|(name, _)| name);
    println!("| {:18} | {} | Lead |", "Map", names.join(" | "));
    println!("|{}", "---|".repeat(names.len() + 2));
    let mut leads = Leads::new(folder);
    for case in &cases {
        let scores = race(&mut SOLVERS.map(|(_, set_up)| set_up(&case.map)), &case.queries, &case.moves());
        ensure!(!scores[0].is_wrong, "{}: our search and our flood disagree", case.name);
        ensure!(
            scores[1..].iter().any(|peer| !peer.is_wrong),
            "{}: no peer agrees with our lengths",
            case.name
        );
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
        leads.add(&case.name, lead);
    }
    println!();
    leads.report(table, "in paths", Some(8.0), Some(3.0))
}

/// How many times as fast we are on each map.
struct Leads {
    leads: Vec<(f64, String)>,
    /// The targets were set for the Moving AI maps.
    has_targets: bool,
}

impl Leads {
    fn new(folder: Option<&Path>) -> Self {
        Self { leads: Vec::new(), has_targets: folder.is_some() }
    }

    fn add(&mut self, map: &str, lead: f64) -> f64 {
        self.leads.push((lead, map.to_owned()));
        lead
    }

    fn report(
        &self,
        table: &mut Table,
        what: &str,
        in_mean: Option<f64>,
        at_worst: Option<f64>,
    ) -> Result<()> {
        let (least, name) =
            self.leads.iter().min_by(|a, b| a.0.total_cmp(&b.0)).context("no map to measure")?;
        let mean =
            (self.leads.iter().map(|(lead, _)| lead.ln()).sum::<f64>() / self.leads.len() as f64).exp();
        for (which, lead, target) in
            [(format!("worst map ({name})"), *least, at_worst), ("geometric mean".into(), mean, in_mean)]
        {
            let what = format!("Lead {what}, {which}");
            match target.filter(|_| self.has_targets) {
                Some(target) => table.judge(what, lead, "times", Target::AtLeast(target)),
                None => table.note(what, lead, "times"),
            }
        }
        Ok(())
    }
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

/// The score of each solver. They take turns, round by round.
fn race(solvers: &mut [Solver], queries: &[(Pos, Pos)], expected: &[Option<usize>]) -> Vec<Score> {
    let unplayed = |_| Score { seconds: f64::INFINITY, spent: 0.0, is_partial: false, is_wrong: false };
    let mut scores: Vec<Score> = solvers.iter().map(unplayed).collect();
    for _ in 0..ROUNDS {
        for (solver, score) in solvers.iter_mut().zip(&mut scores).filter(|(_, score)| score.spent < PATIENCE)
        {
            score.play_round(solver, queries, expected);
        }
    }
    scores
}
