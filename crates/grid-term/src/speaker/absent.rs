//! A system whose sound is not supported.

use std::error::Error;
use std::sync::Arc;

use super::feed::Feed;

pub(super) fn run(_: &Arc<Feed>) -> Result<(), Box<dyn Error>> {
    Err("sound is not supported here".into())
}
