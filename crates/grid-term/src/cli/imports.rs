//! What the commands share for files of other programs: `--legend`, and the saying of guesses.

use grid_core::Tile;
use grid_core::format::{Document, Legend, Pack};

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
    let tunnelled = has_tunnels::<C>().then(|| document.with_tunnels());
    tunnelled.as_ref().unwrap_or(document).with_missing_markers(needs_exit::<C>())
}

/// The same for each level.
pub(crate) fn pack_with_markers<C: Cabinet>(pack: &Pack) -> (Pack, Vec<String>) {
    let tunnelled = has_tunnels::<C>().then(|| pack.with_tunnels());
    tunnelled.as_ref().unwrap_or(pack).with_missing_markers(needs_exit::<C>())
}

pub(super) fn needs_exit<C: Cabinet>() -> bool {
    C::ABOUT.tiles.contains(&Tile::Exit)
}

/// The slow tile is what lines a tunnel.
fn has_tunnels<C: Cabinet>() -> bool {
    C::ABOUT.tiles.contains(&Tile::Slow)
}

pub fn say_notes<'a>(notes: impl IntoIterator<Item = &'a String>) {
    notes.into_iter().for_each(|note| say(&format!("note: {note}")));
}
