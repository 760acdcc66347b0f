//! The search itself: a board in each SIMD lane, and no branch that depends on a board.

use fearless_simd::prelude::*;

use super::{
    interior::Row,
    pile::{BATCH, Boards, Pile},
};

/// The ways to fill `rows`. It needs an empty pile for each row, and leaves them empty.
pub(super) fn count<S: Simd, V: SimdInt<S>>(piles: &mut [Pile<S, V>], rows: &[Row]) -> u64 {
    let Some(first) = rows.first() else { return 1 };
    let free = rows.iter().fold(0, |free, row| free | row.open);
    let none = V::Element::default();
    piles[0].start(Boards {
        free: to_lane(free),
        left: none,
        right: none,
        untried: to_lane(first.open),
    });
    (0..rows.len()).map(|row| work_down(&mut piles[row..], &rows[row..], 1)).sum()
}

/// Works on the first pile until it holds fewer than `enough` boards.
fn work_down<S: Simd, V: SimdInt<S>>(piles: &mut [Pile<S, V>], rows: &[Row], enough: usize) -> u64 {
    let ([pile, below @ ..], [row, next_row, ..]) = (&mut *piles, rows) else {
        // A board with a safe square in the last row is a solution.
        return std::mem::take(&mut piles[0].len) as u64;
    };
    let open: V::Element = to_lane(next_row.open);
    let mut found = 0;
    while pile.len >= enough {
        pile.simd.vectorize(
            #[inline(always)]
            || {
                let open = V::simd_from(pile.simd, open);
                // A shift by a constant is cheaper in wasm, so each distance gets its own loop.
                match next_row.index - row.index {
                    1 => place_one_each(pile, &mut below[0], open, 1),
                    2 => place_one_each(pile, &mut below[0], open, 2),
                    // At most two rows in between belong to border queens.
                    _ => place_one_each(pile, &mut below[0], open, 3),
                }
            },
        );
        found += work_down(below, &rows[1..], BATCH);
    }
    found
}

/// Puts a queen on one untried square of each board in the top batch of a pile. The results go
/// to the pile of the next empty row, which is `distance` rows down and has the squares `open`.
#[inline(always)]
pub(super) fn place_one_each<S: Simd, V: SimdInt<S>>(
    pile: &mut Pile<S, V>,
    next: &mut Pile<S, V>,
    open: V,
    distance: u32,
) {
    let zero = V::simd_from(pile.simd, V::Element::default());
    let batch = pile.len.saturating_sub(BATCH)..pile.len;
    let (mut kept, mut passed_on) = (batch.start, next.len);
    pile.pad();
    for at in batch.step_by(V::LEN) {
        let Boards { free, left, right, untried } = pile.read(at);
        let queen = untried & (zero - untried);
        kept += pile.write_live(kept, Boards { free, left, right, untried: untried ^ queen });

        let free = free ^ queen;
        let left = (left | queen) << distance;
        let right = (right | queen) >> distance;
        let untried = free & open & !(left | right);
        passed_on += next.write_live(passed_on, Boards { free, left, right, untried });
    }
    (pile.len, next.len) = (kept, passed_on);
}

fn to_lane<T: SimdIntElement>(mask: u32) -> T {
    T::try_from(mask).expect("the lanes are as wide as the board's inner columns")
}
