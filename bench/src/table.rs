//! The results, as a Markdown table.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Table(Vec<[String; 4]>);

impl Table {
    /// Adds a figure, and whether it meets its target.
    pub fn judge(&mut self, what: impl Into<String>, value: f64, unit: &str, target: Target) {
        let (bound, limit, is_met) = match target {
            Target::AtLeast(limit) => ("at least", limit, value >= limit),
            Target::AtMost(limit) => ("at most", limit, value <= limit),
        };
        let verdict = if is_met { "met" } else { "MISSED" };
        self.0.push([
            what.into(),
            format!("{} {unit}", rounded(value)),
            format!("{bound} {limit}"),
            verdict.into(),
        ]);
    }

    /// Adds a figure that has no target.
    pub fn note(&mut self, what: impl Into<String>, value: f64, unit: &str) {
        self.0.push([what.into(), format!("{} {unit}", rounded(value)), String::new(), String::new()]);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = ["What", "Result", "Target", ""].map(String::from);
        let width =
            |column: usize| self.0.iter().chain([&head]).map(|row| row[column].len()).max().unwrap_or(0);
        let widths = [0, 1, 2, 3].map(|column| width(column).max(3));
        for row in [&head, &widths.map(|width| "-".repeat(width))].into_iter().chain(&self.0) {
            row.iter().zip(widths).try_for_each(|(cell, width)| write!(f, "| {cell:width$} "))?;
            writeln!(f, "|")?;
        }
        Ok(())
    }
}

/// Three figures, or all of a whole number's.
pub fn rounded(value: f64) -> String {
    let decimals =
        if value.fract() == 0.0 { 0 } else { usize::from(value < 100.0) + usize::from(value < 10.0) };
    format!("{value:.decimals$}")
}
