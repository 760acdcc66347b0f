//! Every solution has one queen on each side of the board. Together they are its border.

/// Where each side's queen stands: bottom, right, top, left. Each is counted from the corner
/// at which a walk around the board, in that order, enters the side. A queen in a corner
/// stands on two sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Border {
    along: [usize; 4],
    /// The number of the last row and column.
    last: usize,
}

impl Border {
    /// One border from each family of borders that turning and flipping make of one another,
    /// with the size of that family.
    ///
    /// The one chosen has the queen nearest to a corner in the bottom row. The search runs
    /// from the top, and meets the fewest boards that way round.
    pub(super) fn families(n: usize) -> Vec<(Self, u64)> {
        let mut families = Vec::new();
        for bottom in 0..n.div_ceil(2) {
            let no_nearer = bottom..n - bottom;
            for right in no_nearer.clone() {
                for top in no_nearer.clone() {
                    let borders = no_nearer
                        .clone()
                        .map(|left| Self { along: [bottom, right, top, left], last: n - 1 })
                        .filter(|border| border.is_peaceful());
                    families.extend(borders.filter_map(Self::with_family_size));
                }
            }
        }
        families
    }

    pub(super) fn size(self) -> usize {
        self.last + 1
    }

    /// Each queen's row and column.
    pub(super) fn queens(self) -> [(usize, usize); 4] {
        let Self { along: [bottom, right, top, left], last } = self;
        [(last, bottom), (last - right, last), (0, last - top), (left, 0)]
    }

    pub(super) fn turned(self, quarters: usize) -> Self {
        Self { along: [0, 1, 2, 3].map(|side| self.along[(side + quarters) % 4]), ..self }
    }

    fn flipped(self) -> Self {
        Self { along: [0, 3, 2, 1].map(|side| self.last - self.along[side]), ..self }
    }

    fn is_peaceful(self) -> bool {
        let queens = self.queens();
        (1..4).all(|i| queens[..i].iter().all(|&other| !attack(queens[i], other)))
    }

    /// `None` unless this is the first of its family in dictionary order.
    fn with_family_size(self) -> Option<(Self, u64)> {
        let mut same = 0;
        for face in [self, self.flipped()] {
            for quarters in 0..4 {
                let image = face.turned(quarters);
                if image.along < self.along {
                    return None;
                }
                same += u64::from(image == self);
            }
        }
        Some((self, 8 / same))
    }
}

/// Whether two squares differ and share a line.
fn attack(a: (usize, usize), b: (usize, usize)) -> bool {
    let (rows, cols) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    a != b && (rows == 0 || cols == 0 || rows == cols)
}
