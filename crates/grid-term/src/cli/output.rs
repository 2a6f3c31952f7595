//! A file that a command is told to write. Every command has the same rule for what is there already.

use std::fs;
use std::path::Path;

use crate::Failure;
use crate::catalog::CatalogItem;
use crate::message::shown_path;
use crate::store::{check_writable, write_atomically};

#[derive(Debug, Clone, Copy, clap::Args)]
pub(super) struct ForceArg {
    /// Replace the file that is written, if a different one is there
    #[arg(long)]
    force: bool,
}

#[derive(Debug)]
pub(super) struct Output<'a> {
    path: &'a Path,
}

impl<'a> Output<'a> {
    /// Refuses, before the work is done, a file that cannot be written or that belongs to `input`. `-` is standard output.
    pub(super) fn new(path: &'a Path, input: Option<&CatalogItem>) -> Result<Self, Failure> {
        let output = Self { path };
        if path == Path::new("-") {
            return Ok(output);
        }
        if input.is_some_and(|input| input.includes(path)) {
            return Err(output
                .failure("it is among the inputs\n  help: name another file, outside a folder of levels"));
        }
        check_writable(path).map_err(|error| output.failure(&error.to_string()))?;
        Ok(output)
    }

    pub(super) fn write(&self, bytes: impl AsRef<[u8]>, ForceArg { force }: ForceArg) -> Result<(), Failure> {
        let (path, bytes) = (self.path, bytes.as_ref());
        if path == Path::new("-") {
            return super::print(|out| Ok(out.write_all(bytes)?));
        }
        let old_length = path.metadata().map_or(0, |old| if old.is_file() { old.len() } else { 0 });
        let is_same = || old_length == bytes.len() as u64 && fs::read(path).is_ok_and(|old| old == bytes);
        if old_length > 0 && !force && !is_same() {
            return Err(
                self.failure("a different file is there\n  help: name another, or add --force to replace it")
            );
        }
        write_atomically(path, bytes).map_err(|error| self.failure(&error.to_string()))
    }

    fn failure(&self, cause: &str) -> Failure {
        Failure::Input(format!("cannot write {}: {cause}", shown_path(self.path)))
    }
}
