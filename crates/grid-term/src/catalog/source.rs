use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use grid_core::Problems;
use grid_core::format;
use grid_play::share::{self, Shared};

use crate::Failure;
use crate::message::shown_path;
use crate::terminal::Terminal;

/// A file as it was read, with the name that messages give it.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    bytes: Cow<'static, [u8]>,
    /// If it came as a code.
    pub(crate) code: Option<Box<CodeHeader>>,
}

#[derive(Debug, Clone)]
pub(crate) struct CodeHeader {
    pub(crate) game: String,
    /// Who claims to have played it.
    pub(crate) player: Option<String>,
}

/// Another link may head a maze, to say where that is from.
fn starts_with_code(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    share::is_code(first) && Shared::read(first) != Err(share::CodeError::NoCode)
}

impl Source {
    /// Reads the file at `path`, or standard input for `-`. A code or a link, typed or read, stands for the file in it.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Self::read_within(path, format::MAX_FILE_BYTES)
    }

    /// The same, for a kind of file whose size limit is not a maze's.
    pub(crate) fn read_within(path: &Path, limit: usize) -> Result<Self, Failure> {
        if Self::is_code(path) {
            return Self::of_code(&path.to_string_lossy());
        }
        let name = if path == Path::new("-") { "<stdin>".to_owned() } else { shown_path(path) };
        match read_limited(path, limit) {
            Ok(bytes) => match format::decode(&bytes) {
                Ok(text) if starts_with_code(&text) => match Self::of_code(&text) {
                    Ok(source) => Ok(Self { name, ..source }),
                    Err(failure) => Err(Failure::Input(format!("{name}: {}", failure.into_message()))),
                },
                _ => Ok(Self { name, bytes: bytes.into(), code: None }),
            },
            Err(error) => Err(Failure::Input(format!("cannot read {name}: {error}"))),
        }
    }

    /// Whether what was typed for a file is a code or a link.
    pub(crate) fn is_code(path: &Path) -> bool {
        share::is_code(&path.to_string_lossy()) && path.symlink_metadata().is_err()
    }

    fn of_code(typed: &str) -> Result<Self, Failure> {
        let Shared { game, player, file, .. } =
            Shared::read(typed).map_err(|error| Failure::Input(error.to_string()))?;
        Ok(Self { code: Some(Box::new(CodeHeader { game, player })), ..Self::from_text("<code>", file) })
    }

    pub(crate) fn from_text(name: &str, text: impl Into<Cow<'static, str>>) -> Self {
        let bytes = match text.into() {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        };
        Self { name: name.to_owned(), bytes, code: None }
    }

    /// Its path or built-in name, safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The failure that shows `problems` at their places in this file.
    pub fn failure(&self, problems: &Problems) -> Failure {
        Failure::Report(self.report(problems))
    }

    pub(crate) fn report(&self, problems: &Problems) -> String {
        super::report::render(&self.name, &format::decode(&self.bytes).unwrap_or_default(), problems)
    }
}

/// Reads one byte past the size limit and no further, so that an endless pipe is refused too.
fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let most = limit as u64 + 1;
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        Terminal::allow_piped_stdin();
        io::stdin().lock().take(most).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        bytes.reserve(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
