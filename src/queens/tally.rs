//! Counts the peaceful boards below a given one, several times faster than recursion does.
//!
//! Recursion spends most of its time on branches that the processor guesses wrong. Here
//! boards wait in one pile per row, and a pile is worked through with no branch at all:
//! every result is written, and the write position moves on only if it is worth keeping.

use super::Masks;
use crate::Subtree;

/// A board, with the safe squares of its next row that are still to be tried.
#[derive(Clone, Copy, Default)]
struct Waiting {
    masks: Masks,
    untried: u32,
}

/// A pile is worked on once it holds this many boards, and never holds twice as many.
const BATCH: usize = 64;

struct Pile {
    boards: [Waiting; 2 * BATCH],
    len: usize,
}

pub(super) fn tally(masks: Masks, rows: usize, all_columns: u32) -> Subtree {
    let untried = all_columns & !masks.attacked();
    let mut found = Subtree { calls: 1, solutions: u64::from(rows == 0), ..Subtree::default() };
    if untried == 0 {
        return found;
    }
    let empty = || Pile { boards: [Waiting::default(); 2 * BATCH], len: 0 };
    let mut piles: Vec<Pile> = std::iter::repeat_with(empty).take(rows + 1).collect();
    piles[0].boards[0] = Waiting { masks, untried };
    piles[0].len = 1;
    for row in 0..rows {
        work_down(&mut piles[row..], 1, all_columns, &mut found);
    }
    found
}

/// Works on the first pile until it holds fewer than `enough` boards.
fn work_down(piles: &mut [Pile], enough: usize, all_columns: u32, found: &mut Subtree) {
    let [pile, below @ ..] = piles else { return };
    while pile.len >= enough {
        let placed = place_one_each(pile, &mut below[0], all_columns) as u64;
        found.calls += placed;
        if below.len() == 1 {
            found.solutions += placed;
        } else {
            work_down(below, BATCH, all_columns, found);
        }
    }
}

/// Puts a queen on one untried square of each board in the top batch of a pile.
fn place_one_each(pile: &mut Pile, next: &mut Pile, all_columns: u32) -> usize {
    let (start, end) = (pile.len.saturating_sub(BATCH), pile.len);
    let (mut kept, mut passed_on) = (start, next.len);
    // The remainders change nothing, but spare the checks on each index.
    for index in start..end {
        let Waiting { masks, untried } = pile.boards[index % (2 * BATCH)];
        let bit = untried & untried.wrapping_neg();
        pile.boards[kept % (2 * BATCH)] = Waiting { masks, untried: untried ^ bit };
        kept += usize::from(untried != bit);

        let masks = masks.next_row(bit);
        let untried = all_columns & !masks.attacked();
        next.boards[passed_on % (2 * BATCH)] = Waiting { masks, untried };
        passed_on += usize::from(untried != 0);
    }
    (pile.len, next.len) = (kept, passed_on);
    end - start
}
