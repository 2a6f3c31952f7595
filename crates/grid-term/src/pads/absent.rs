//! A system whose pads are not supported.

use super::controls::Controls;

pub(super) fn listen(_: Controls<()>) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
