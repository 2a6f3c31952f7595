//! Few colours for art with smooth edges.
//!
//! A colour is given its stand-in when it is first seen, and keeps it. So parts of a picture that are sent
//! at different times meet without a seam.

// The standard hasher would take most of a frame's time.
use foldhash::HashMap;

/// How far a colour that fills an area may be from its stand-in, by [`distance`].
const FLAT_TOLERANCE: u32 = 2;

/// Beyond either of these, looking colours up gets slow, and it is better to start again.
const MOST_COLORS: usize = 2000;
const MOST_SEEN: usize = 200_000;

#[derive(Debug)]
pub(crate) struct Palette {
    colors: Vec<[u8; 3]>,
    stand_ins: HashMap<u32, u16>,
    /// How far a colour on an edge or in a slope may be from its stand-in.
    tolerance: u32,
}

impl Palette {
    pub(crate) fn new(tolerance: u32) -> Self {
        Self { colors: Vec::new(), stand_ins: HashMap::default(), tolerance }
    }

    pub(crate) fn color(&self, index: u16) -> [u8; 3] {
        self.colors[usize::from(index)]
    }

    /// Starts again if it has grown too large, and says so: the indices given so far then mean nothing.
    pub(super) fn clear_if_full(&mut self) -> bool {
        let is_full = self.colors.len() >= MOST_COLORS || self.stand_ins.len() > MOST_SEEN;
        if is_full {
            *self = Self::new(self.tolerance);
        }
        is_full
    }

    /// Lets `color` stand for itself, even if it is first seen in a thin line.
    pub(super) fn keep(&mut self, color: [u8; 3]) {
        self.stand_ins.entry(key(color)).or_insert_with(|| {
            self.colors.push(color);
            (self.colors.len() - 1) as u16
        });
    }

    /// The index of each pixel, for rows of `width`.
    pub(super) fn indices(&mut self, pixels: &[[u8; 3]], width: usize) -> Vec<u16> {
        self.look_up(pixels).unwrap_or_else(|| {
            self.learn(pixels, width);
            self.look_up(pixels).expect("every colour has been learnt")
        })
    }

    fn look_up(&self, pixels: &[[u8; 3]]) -> Option<Vec<u16>> {
        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(|a, b| a == b) {
            indices.resize(indices.len() + run.len(), *self.stand_ins.get(&key(run[0]))?);
        }
        Some(indices)
    }

    fn learn(&mut self, pixels: &[[u8; 3]], width: usize) {
        let mut new: HashMap<u32, (bool, usize, [u8; 3])> = HashMap::default();
        let mut start = 0;
        for run in pixels.chunk_by(|a, b| a == b) {
            if !self.stand_ins.contains_key(&key(run[0])) {
                let (is_flat, count, _) = new.entry(key(run[0])).or_insert((false, 0, run[0]));
                let has_run_below = |rows| {
                    pixels.get(start + rows * width..).is_some_and(|below| below.starts_with(&[run[0]; 3]))
                };
                *is_flat = *is_flat || (run.len() >= 3 && has_run_below(1) && has_run_below(2));
                *count += run.len();
            }
            start += run.len();
        }
        // The colours that matter most come first, and so stand for themselves.
        let mut new: Vec<_> = new.into_values().collect();
        new.sort_unstable();
        for (is_flat, _, color) in new.into_iter().rev() {
            let tolerance = if is_flat { FLAT_TOLERANCE } else { self.tolerance };
            let nearest = self.colors.iter().map(|&known| distance(known, color)).zip(0..).min();
            let index = match nearest {
                Some((distance, index)) if distance <= tolerance || self.colors.len() >= 2 * MOST_COLORS => {
                    index
                }
                _ => {
                    self.colors.push(color);
                    (self.colors.len() - 1) as u16
                }
            };
            self.stand_ins.insert(key(color), index);
        }
    }
}

const fn key([r, g, b]: [u8; 3]) -> u32 {
    u32::from_le_bytes([r, g, b, 0])
}

/// The largest difference in one channel. It counts fully near black or white, where a glow or a shadow
/// would show steps, and down to a quarter between them, where the colours of edges are.
pub(crate) fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let most = (0..3).map(|i| one[i].abs_diff(other[i])).max().unwrap_or(0);
    let from_black = one.into_iter().chain(other).max().unwrap_or(0);
    let from_white = 255 - one.into_iter().chain(other).min().unwrap_or(0);
    (u32::from(most) * 64).div_ceil(u32::from(from_black.min(from_white)).max(64))
}
