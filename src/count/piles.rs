//! The search itself: many boards at once, one in each SIMD lane, with no branch to mispredict.

#![expect(clippy::inline_always, reason = "SIMD is enabled only in the function that dispatches")]

use fearless_simd::prelude::*;

use super::interior::Row;

const BATCH: usize = 256;
const MAX_LANES: usize = 32;
const ROOM: usize = 2 * BATCH + MAX_LANES;

#[derive(Clone, Copy)]
struct Boards<V> {
    free: V,
    left: V,
    right: V,
    untried: V,
}

#[derive(Clone)]
struct Pile<T> {
    boards: Boards<[T; ROOM]>,
    len: usize,
}

pub(super) struct Piles<S: Simd, V: SimdInt<S>> {
    simd: S,
    piles: Vec<Pile<V::Element>>,
}

#[inline(always)]
fn splat<S: Simd, V: SimdInt<S>>(simd: S, bits: u32) -> V {
    V::simd_from(simd, V::Element::try_from(bits).expect("a row fits in a lane"))
}

#[inline(always)]
fn load<S: Simd, V: SimdInt<S>>(simd: S, pile: &Pile<V::Element>, at: usize) -> Boards<V> {
    let at = at % (2 * BATCH);
    let Boards { free, left, right, untried } = &pile.boards;
    Boards {
        free: V::from_slice(simd, &free[at..at + V::LEN]),
        left: V::from_slice(simd, &left[at..at + V::LEN]),
        right: V::from_slice(simd, &right[at..at + V::LEN]),
        untried: V::from_slice(simd, &untried[at..at + V::LEN]),
    }
}

#[inline(always)]
fn store<S: Simd, V: SimdInt<S>>(
    pile: &mut Pile<V::Element>,
    at: usize,
    boards: Boards<V>,
    keep: V::Mask,
) -> usize {
    let at = at % (2 * BATCH);
    let Boards { free, left, right, untried } = &mut pile.boards;
    boards.free.compress(keep).store_slice(&mut free[at..at + V::LEN]);
    boards.left.compress(keep).store_slice(&mut left[at..at + V::LEN]);
    boards.right.compress(keep).store_slice(&mut right[at..at + V::LEN]);
    boards.untried.compress(keep).store_slice(&mut untried[at..at + V::LEN]);
    keep.to_bitmask().count_ones() as usize
}

impl<S: Simd, V: SimdInt<S>> Piles<S, V> {
    pub(super) fn new(simd: S, n: usize) -> Self {
        let none = [V::Element::default(); ROOM];
        let boards = Boards { free: none, left: none, right: none, untried: none };
        Self { simd, piles: vec![Pile { boards, len: 0 }; n] }
    }

    pub(super) fn count(&mut self, rows: &[Row]) -> u64 {
        let Some(first) = rows.first() else { return 1 };
        let lane = |bits| V::Element::try_from(bits).expect("a row fits in a lane");
        let Pile { boards, len } = &mut self.piles[0];
        boards.free[0] = lane(rows.iter().fold(0, |all, row| all | row.open));
        boards.left[0] = lane(0);
        boards.right[0] = lane(0);
        boards.untried[0] = lane(first.open);
        *len = usize::from(first.open != 0);
        (0..rows.len())
            .map(|row| work_down::<S, V>(self.simd, &mut self.piles[row..], &rows[row..], 1))
            .sum()
    }
}

fn work_down<S: Simd, V: SimdInt<S>>(
    simd: S,
    piles: &mut [Pile<V::Element>],
    rows: &[Row],
    enough: usize,
) -> u64 {
    let [pile, below @ ..] = piles else { return 0 };
    if rows.len() == 1 {
        return std::mem::take(&mut pile.len) as u64;
    }
    let mut found = 0;
    while pile.len >= enough {
        simd.vectorize(
            #[inline(always)]
            || place_one_each::<S, V>(simd, pile, &mut below[0], rows),
        );
        found += work_down::<S, V>(simd, below, &rows[1..], BATCH);
    }
    found
}

#[inline(always)]
fn place_one_each<S: Simd, V: SimdInt<S>>(
    simd: S,
    pile: &mut Pile<V::Element>,
    next: &mut Pile<V::Element>,
    rows: &[Row],
) {
    let zero: V = splat(simd, 0);
    let open: V = splat(simd, rows[1].open);
    let gap = u32::try_from(rows[1].index - rows[0].index).unwrap_or(0);
    let (start, end) = (pile.len.saturating_sub(BATCH), pile.len);
    zero.store_slice(&mut pile.boards.free[end..end + V::LEN]);
    zero.store_slice(&mut pile.boards.untried[end..end + V::LEN]);
    let (mut kept, mut passed_on) = (start, next.len);
    for at in (start..end).step_by(V::LEN) {
        let Boards { free, left, right, untried } = load::<S, V>(simd, pile, at);
        let queen = untried & (zero - untried);
        let untried = untried ^ queen;
        kept += store(pile, kept, Boards { free, left, right, untried }, !untried.simd_eq(zero));
        let (free, left, right) = (free ^ queen, (left | queen) << gap, (right | queen) >> gap);
        let untried = free & open & !(left | right);
        passed_on +=
            store(next, passed_on, Boards { free, left, right, untried }, !untried.simd_eq(zero));
    }
    (pile.len, next.len) = (kept, passed_on);
}
