//! The text of a pack file whose levels are being added, moved and named, with every earlier version.

use std::path::PathBuf;

use grid_core::format::{self, Legend, Pack};
use grid_core::{Maze, Problems, Schema, Settings};

use super::file::as_text;
use crate::Source;
use crate::message::shown_path;
use crate::store::write_atomically;

#[derive(Debug)]
pub(super) struct PackDraft {
    pub(super) path: PathBuf,
    /// What was last read from there or written there.
    on_disk: Vec<u8>,
    /// That, as a version.
    saved: String,
    /// Each with the index of the level that the change to it was about.
    versions: Vec<(String, usize)>,
    current: usize,
    schema: Schema,
}

impl PackDraft {
    pub(super) fn new(path: PathBuf, bytes: &[u8], legend: &Legend) -> Self {
        let saved = format::embed_legend(&as_text(bytes), legend);
        Self {
            path,
            on_disk: bytes.into(),
            versions: vec![(saved.clone(), 0)],
            saved,
            current: 0,
            schema: legend.schema(),
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.versions[self.current].0
    }

    pub(super) fn is_changed(&self) -> bool {
        self.text() != self.saved
    }

    /// What its file holds, if that is no longer what was read or written.
    pub(super) fn newer_file(&self) -> Option<Source> {
        Source::read(&self.path).ok().filter(|found| found.bytes() != self.on_disk)
    }

    fn order(&self) -> Result<Vec<usize>, Problems> {
        Ok((0..Pack::read_with(self.text().as_bytes(), &Legend::for_schema(self.schema))?.levels().len())
            .collect())
    }

    /// Each change returns the index of the level to select.
    fn change(&mut self, text: String, index: usize) -> usize {
        self.versions.truncate(self.current + 1);
        self.versions.push((text, index));
        self.current += 1;
        index
    }

    pub(super) fn insert(&mut self, index: usize, maze: &Maze) -> Result<usize, Problems> {
        let mut order = self.order()?;
        let longer = format::rewrite_level(
            &format::reorder_levels(self.text(), &order, self.schema)?,
            order.len(),
            maze,
        )?;
        order.insert(index, order.len());
        Ok(self.change(format::reorder_levels(&longer, &order, self.schema)?, index))
    }

    pub(super) fn duplicate(&mut self, index: usize) -> Result<usize, Problems> {
        self.reorder(index + 1, |order| order.insert(index, index))
    }

    pub(super) fn swap(&mut self, index: usize, other: usize) -> Result<usize, Problems> {
        self.reorder(other, |order| order.swap(index, other))
    }

    pub(super) fn delete(&mut self, index: usize) -> Result<usize, Problems> {
        self.reorder(index, |order| _ = order.remove(index))
    }

    fn reorder(&mut self, index: usize, change: impl FnOnce(&mut Vec<usize>)) -> Result<usize, Problems> {
        let mut order = self.order()?;
        change(&mut order);
        Ok(self.change(format::reorder_levels(self.text(), &order, self.schema)?, index))
    }

    pub(super) fn set_settings(&mut self, settings: &Settings, index: usize) -> Result<usize, Problems> {
        Ok(self.change(format::rewrite_pack(self.text(), &settings.clone().with_schema(self.schema))?, index))
    }

    /// Goes back to the saved text, and forgets the other versions.
    pub(super) fn revert(&mut self) {
        (self.versions, self.current) = (vec![(self.saved.clone(), 0)], 0);
    }

    pub(super) fn undo(&mut self) -> Option<usize> {
        self.current = self.current.checked_sub(1)?;
        Some(self.versions[self.current + 1].1)
    }

    pub(super) fn redo(&mut self) -> Option<usize> {
        let index = self.versions.get(self.current + 1)?.1;
        self.current += 1;
        Some(index)
    }

    /// Refuses, once, to write over what another program has saved meanwhile.
    pub(super) fn save(&mut self) -> Result<(), String> {
        if let Some(found) = self.newer_file() {
            self.on_disk = found.bytes().into();
            return Err("The file has changed on disk. Save again to overwrite that".to_owned());
        }
        let text = self.text().to_owned();
        let failed = |error| format!("Cannot write {}: {error}", shown_path(&self.path));
        write_atomically(&self.path, text.as_bytes()).map_err(failed)?;
        (self.on_disk, self.saved) = (text.clone().into_bytes(), text);
        Ok(())
    }
}
