use grid_core::games::Outcome;

/// The outcomes, scores and lengths of many games.
#[derive(Debug, Default)]
pub(super) struct Summary {
    won: u64,
    drawn: u64,
    unfinished: u64,
    scores: Spread,
    ticks: Spread,
}

impl Summary {
    pub(super) fn add(&mut self, outcome: Outcome, score: u64, ticks: u64) {
        self.won += u64::from(outcome == Outcome::Won);
        self.drawn += u64::from(outcome == Outcome::Draw);
        self.unfinished += u64::from(outcome == Outcome::Playing);
        self.scores.add(score);
        self.ticks.add(ticks);
    }

    pub(super) fn describe(&self, tick_limit: Option<u64>) -> String {
        let games = self.scores.count;
        let stopped = match tick_limit {
            Some(limit) if self.unfinished > 0 => {
                format!(", {} stopped at the limit of {limit} ticks", self.unfinished)
            }
            _ => String::new(),
        };
        let drawn = if self.drawn > 0 { format!(", {} drawn", self.drawn) } else { String::new() };
        let (plural, scores, ticks) = (if games == 1 { "" } else { "s" }, &self.scores, &self.ticks);
        format!("{games} game{plural}: {} won{drawn}{stopped}\nscore: {scores}\nticks: {ticks}", self.won)
    }
}

/// A running mean and variance, by Welford's method.
#[derive(Debug, Default)]
struct Spread {
    count: u64,
    mean: f64,
    squares: f64,
    range: Option<(u64, u64)>,
}

impl Spread {
    fn add(&mut self, value: u64) {
        self.count += 1;
        let gap = value as f64 - self.mean;
        self.mean += gap / self.count as f64;
        self.squares += gap * (value as f64 - self.mean);
        self.range =
            Some(self.range.map_or((value, value), |(least, most)| (least.min(value), most.max(value))));
    }
}

impl std::fmt::Display for Spread {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let deviation = (self.squares / (self.count.max(2) - 1) as f64).sqrt();
        let (least, most) = self.range.unwrap_or_default();
        write!(f, "mean {:.1}, standard deviation {deviation:.1}, from {least} to {most}", self.mean)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spread_is_the_sample_standard_deviation() {
        let mut spread = Spread::default();
        [10, 30, 20].into_iter().for_each(|value| spread.add(value));
        assert_eq!(spread.to_string(), "mean 20.0, standard deviation 10.0, from 10 to 30");
    }
}
