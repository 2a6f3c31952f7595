//! Pictures, through the kitty protocol or as sixel.

mod bitmap;
mod kitty;
mod marks;
mod palette;
mod sixel;
mod support;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use grid_play::draw::Frame;
use ratatui::layout::Size;

pub(crate) use bitmap::{Bitmap, colors_by_use};
pub(crate) use palette::{Palette, distance};
pub(super) use support::{ASK_CELL_SIZE, Support};
pub use support::{Graphics, Reply};

use kitty::Kitty;
use sixel::Sixel;
use support::Protocol;

/// Sixel takes many bytes, so over a network it gets half the frames.
const REMOTE_SIXEL_FRAME: Duration = Duration::from_millis(33);

/// What has been sent. The panic hook and the watchdog need to know.
static HAS_SENT_KITTY: AtomicBool = AtomicBool::new(false);
static HAS_SENT_SIXEL: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
enum Encoder {
    Kitty(Kitty),
    Sixel(Sixel),
}

/// Knows what the terminal shows of the picture, and sends what differs.
#[derive(Debug, Default)]
pub(super) struct Pictures {
    chosen: Option<(Protocol, Size)>,
    encoder: Option<Encoder>,
    is_remote: bool,
    /// No frame is sent before this.
    pub(super) resting_until: Option<Instant>,
}

impl Pictures {
    pub(super) fn new(is_remote: bool) -> Self {
        Self { is_remote, ..Self::default() }
    }

    /// Goes over to a protocol and a size of cell, and says whether that is a change.
    pub(super) fn switch(&mut self, chosen: Option<(Protocol, Size)>, out: &mut Vec<u8>) -> bool {
        if std::mem::replace(&mut self.chosen, chosen) == chosen {
            return false;
        }
        self.clear(out);
        self.encoder = chosen.map(|(protocol, cell)| match protocol {
            Protocol::Kitty => Encoder::Kitty(Kitty::new(cell)),
            Protocol::Sixel => Encoder::Sixel(Sixel::new(cell)),
        });
        true
    }

    /// What turns the last picture into that of `frame`, once its text has been sent.
    pub(super) fn paint(&mut self, frame: &Frame, is_still: bool) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        match &mut self.encoder {
            Some(Encoder::Kitty(kitty)) => {
                HAS_SENT_KITTY.store(true, Ordering::SeqCst);
                kitty.paint(frame, &mut out)?;
            }
            Some(Encoder::Sixel(sixel)) => {
                HAS_SENT_SIXEL.store(true, Ordering::SeqCst);
                self.resting_until =
                    (self.is_remote && !is_still).then(|| Instant::now() + REMOTE_SIXEL_FRAME);
                sixel.paint(frame, is_still, &mut out)?;
            }
            None => {}
        }
        Ok(out)
    }

    /// Removes the images that text would not erase. The next frame is sent whole.
    pub(super) fn clear(&mut self, out: &mut Vec<u8>) {
        match &mut self.encoder {
            Some(Encoder::Kitty(kitty)) => kitty.clear(out),
            Some(Encoder::Sixel(sixel)) => sixel.forget(),
            None => {}
        }
    }

    /// The window may have been covered, and xterm then loses all but its last few images.
    pub(super) fn uncover(&mut self) {
        if let Some(Encoder::Sixel(sixel)) = &mut self.encoder {
            sixel.forget();
        }
    }
}

/// Leaves no image behind, even if the output broke off in the middle of one.
pub(super) fn write_ending(out: &mut impl Write) -> io::Result<()> {
    let [kitty, sixel] = [&HAS_SENT_KITTY, &HAS_SENT_SIXEL].map(|sent| sent.load(Ordering::SeqCst));
    if kitty || sixel {
        write!(out, "\x1b\\\x1b[?2026l{}", if kitty { kitty::REMOVE_ALL } else { "" })?;
    }
    Ok(())
}
