//! Boards that wait at one row, laid out so that a SIMD vector holds one mask of many boards.

use fearless_simd::prelude::*;

/// A pile is worked on once it holds this many boards, and never holds twice as many.
pub(super) const BATCH: usize = 256;

/// The length of each of a pile's four lists. The widest vector has 32 lanes, and may hang
/// over the top.
const ROOM: usize = 2 * BATCH + 32;

/// One board in each lane of `V`, as it is seen from its next row. A bit is a column.
#[derive(Clone, Copy)]
pub(super) struct Boards<V> {
    /// The columns with no queen.
    pub(super) free: V,
    /// The squares attacked along diagonals that run towards the high bits.
    pub(super) left: V,
    /// The squares attacked along diagonals that run towards the low bits.
    pub(super) right: V,
    /// The safe squares that are still to be tried.
    pub(super) untried: V,
}

#[derive(Clone)]
pub(super) struct Pile<S: Simd, V: SimdInt<S>> {
    pub(super) simd: S,
    /// A list for each field of [`Boards`], one after another.
    lists: [V::Element; 4 * ROOM],
    pub(super) len: usize,
}

impl<S: Simd, V: SimdInt<S>> Pile<S, V> {
    pub(super) fn new(simd: S) -> Self {
        Self { simd, lists: [V::Element::default(); 4 * ROOM], len: 0 }
    }

    /// Makes this a pile of one board.
    pub(super) fn start(&mut self, Boards { free, left, right, untried }: Boards<V::Element>) {
        for (list, mask) in [free, left, right, untried].into_iter().enumerate() {
            self.lists[list * ROOM] = mask;
        }
        self.len = usize::from(untried != V::Element::default());
    }

    /// Clears the lanes above the top, so that a vector can be read across it.
    #[inline(always)]
    pub(super) fn pad(&mut self) {
        for list in 0..4 {
            self.lists[list * ROOM + self.len..][..V::LEN].fill(V::Element::default());
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, at: usize) -> Boards<V> {
        // The remainder changes nothing, but spares the checks on each index.
        let lists = &self.lists[at % (2 * BATCH)..];
        Boards {
            free: V::from_slice(self.simd, &lists[..V::LEN]),
            left: V::from_slice(self.simd, &lists[ROOM..][..V::LEN]),
            right: V::from_slice(self.simd, &lists[2 * ROOM..][..V::LEN]),
            untried: V::from_slice(self.simd, &lists[3 * ROOM..][..V::LEN]),
        }
    }

    /// Writes the boards that have a square to try, with no gaps, and tells how many they are.
    /// What follows them, up to the length of a vector, is overwritten too.
    #[inline(always)]
    pub(super) fn write_live(
        &mut self,
        at: usize,
        Boards { free, left, right, untried }: Boards<V>,
    ) -> usize {
        let live = !untried.simd_eq(V::Element::default());
        let lists = &mut self.lists[at % (2 * BATCH)..];
        free.compress(live).store_slice(&mut lists[..V::LEN]);
        left.compress(live).store_slice(&mut lists[ROOM..][..V::LEN]);
        right.compress(live).store_slice(&mut lists[2 * ROOM..][..V::LEN]);
        untried.compress(live).store_slice(&mut lists[3 * ROOM..][..V::LEN]);
        live.to_bitmask().count_ones() as usize
    }
}
