//! What the commands share for files of other programs: `--legend`, and the saying of guesses.

use grid_core::format::{Document, Legend};

use crate::Source;
use crate::message::say;

#[derive(Debug, clap::Args)]
pub struct LegendArg {
    /// What the file's symbols stand for, such as '1=floor,0=wall,X=pellet'
    #[arg(long, value_name = "PAIRS", allow_hyphen_values = true)]
    legend: Option<Legend>,
}

impl LegendArg {
    pub fn legend(&self) -> &Legend {
        static NONE: Legend = Legend::new();
        self.legend.as_ref().unwrap_or(&NONE)
    }
}

pub fn say_guesses(source: &Source, document: &Document) {
    if !document.guesses().is_empty() {
        say(&source.report(document.guesses()));
    }
}

pub fn say_notes<'a>(notes: impl IntoIterator<Item = &'a String>) {
    notes.into_iter().for_each(|note| say(&format!("note: {note}")));
}
