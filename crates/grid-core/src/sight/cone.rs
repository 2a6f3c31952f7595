use crate::Pos;

/// The cosine's denominator.
const ONE: i128 = 1 << 30;

/// The directions round the way that somebody faces, for [`FieldOfView::in_cone`](super::FieldOfView::in_cone).
///
/// ```
/// use grid_core::{Dir, Pos, sight::Cone};
///
/// let torch = Cone::new(Dir::Right, 90);
/// assert!(torch.contains(Pos::new(3, -3)) && !torch.contains(Pos::new(3, 4)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cone {
    facing: Pos,
    /// Of half its angle, rounded down so that a cell on its edge is inside.
    cosine: i128,
}

impl Cone {
    /// A cone that is `degrees` wide in all. `facing` is a [`Dir`](crate::Dir) or any offset, such as `target - eye`;
    /// with no offset, or 360 degrees, it is the whole circle.
    pub fn new(facing: impl Into<Pos>, degrees: u32) -> Self {
        const SCALE: u32 = 56;
        const PI: i128 = 0x0324_3f6a_8885_a309;
        let angle = PI * i128::from(degrees.min(360)) / 360;
        let (mut term, mut cosine) = (1 << SCALE, 0);
        for power in (2..40).step_by(2) {
            cosine += term;
            term = -((((term * angle) >> SCALE) * angle) >> SCALE) / (power * (power - 1));
        }
        Self { facing: shortened(facing.into()), cosine: (cosine - (1 << 16)) >> (SCALE - ONE.ilog2()) }
    }

    /// Whether the cell at `offset` from the eye has its centre in the cone. The eye's own has.
    #[must_use]
    pub fn contains(self, offset: Pos) -> bool {
        let dot = |one: Pos, other: Pos| {
            i128::from(one.x) * i128::from(other.x) + i128::from(one.y) * i128::from(other.y)
        };
        let (offset, squared) = (shortened(offset), |signed: i128| signed * signed.abs());
        squared(dot(offset, self.facing) * ONE)
            >= squared(self.cosine) * dot(offset, offset) * dot(self.facing, self.facing)
    }
}

/// The same direction, as nearly as numbers that are safe to multiply can give it.
fn shortened(offset: Pos) -> Pos {
    let times = 1 + (offset.chebyshev(Pos::default()) >> 15) as i32;
    Pos::new(offset.x / times, offset.y / times)
}
