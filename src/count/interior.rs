//! What is left to solve once the border queens stand.

use super::border::Border;

/// A row that has no queen yet.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Its place on the whole board.
    pub(super) index: usize,
    /// The squares that no border queen attacks. Bit 0 is column 1: the outer columns are
    /// taken, and without them a board of 18 fits in 16 bits.
    pub(super) open: u32,
}

/// The empty rows, from the top.
pub(super) fn empty_rows(border: Border) -> Vec<Row> {
    let (n, queens) = (border.size(), border.queens());
    let is_empty = |&index: &usize| queens.iter().all(|&(row, _)| row != index);
    let mut rows = Vec::with_capacity(n);
    rows.extend((0..n).filter(is_empty).map(|index| {
        let attacked = queens.iter().fold(0_u32, |attacked, &(row, col)| {
            let (bit, distance) = (1 << col, row.abs_diff(index));
            attacked | bit | bit << distance | bit >> distance
        });
        Row { index, open: (!attacked & ((1 << n) - 1)) >> 1 }
    }));
    rows
}
