//! What is kept on disk.

mod atomic;
mod places;

pub use atomic::write_atomically;
pub(crate) use places::Places;
