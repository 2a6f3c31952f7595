use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

/// Writes `bytes` so that, whenever the program dies, `path` is the old file or the new one, whole.
///
/// A link is followed and the old file's permissions are kept. What is no ordinary file, such as a pipe, is
/// written in place.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    survive_size_limit();
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let (path, mut draft) = target_and_draft(path)?;
    draft.as_file_mut().write_all(bytes)?;
    // A network share may support neither of these.
    let _ = old.map(|old| draft.as_file().set_permissions(old.permissions()));
    draft.as_file().sync_all().or_else(|error| if means_data_loss(&error) { Err(error) } else { Ok(()) })?;
    let mut draft = draft.into_temp_path();
    retry(|| fs::rename(&draft, &path)).map(|()| draft.disable_cleanup(true))
}

/// Fails as [`write_atomically`] would for want of a folder or of permission, but changes nothing.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    if path.exists() && !path.is_file() {
        return Ok(());
    }
    target_and_draft(path).map(drop)
}

/// The file that `path` leads to, and a new one beside it, which is removed when it is dropped.
fn target_and_draft(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(&path);
    let draft = Builder::new().prefix(".").suffix(".tmp").make_in(folder, |draft| File::create_new(draft))?;
    Ok((path, draft))
}

/// Whether a failed sync says that the bytes did not reach the disk, and not merely that it cannot tell.
fn means_data_loss(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO) {
        return true;
    }
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)
}

/// Tries for up to a second: Windows refuses a rename while a virus scanner or an indexer has the file open.
pub(super) fn retry(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for power in 0..10 {
        match rename() {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                std::thread::sleep(Duration::from_millis(1 << power))
            }
            done => return done,
        }
    }
    rename()
}

/// A write past `ulimit -f` is to fail as on a full disk. By default it would end the program.
#[cfg(unix)]
fn survive_size_limit() {
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_is_refused_for_a_moment_is_tried_again() {
        let mut answers =
            [Err(ErrorKind::PermissionDenied), Err(ErrorKind::ResourceBusy), Ok(())].into_iter();
        retry(|| Ok(answers.next().unwrap()?)).unwrap();
        assert_eq!(answers.len(), 0);
    }

    #[test]
    #[cfg(unix)]
    fn only_a_sync_that_lost_data_fails_the_write() {
        use rustix::io::Errno;
        let fails = |errno: Errno| means_data_loss(&errno.into());
        assert_eq!([Errno::NOTSUP, Errno::INVAL, Errno::NOTTY, Errno::NOSYS].map(fails), [false; 4]);
        assert_eq!([Errno::IO, Errno::NOSPC, Errno::DQUOT].map(fails), [true; 3]);
    }
}
