//! What the commands share for files of other programs: `--legend`, and the saying of guesses.

use grid_core::Tile;
use grid_core::format::{Document, Legend};

use crate::message::say;
use crate::{Cabinet, Source};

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

/// The maze as `C` would play it, with a note for each marker that had to be picked.
pub fn with_markers<C: Cabinet>(document: &Document) -> (Document, Vec<String>) {
    document.with_missing_markers(C::ABOUT.tiles.contains(&Tile::Exit))
}

pub fn say_notes<'a>(notes: impl IntoIterator<Item = &'a String>) {
    notes.into_iter().for_each(|note| say(&format!("note: {note}")));
}
