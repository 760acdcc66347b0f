//! The few solutions that look the same after a turn, found by plain recursion.

use super::interior::Row;

/// A turn that may leave a solution as it was.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Half,
    Quarter,
}

/// The lines that have a queen, one bit each.
#[derive(Clone, Copy, Default)]
struct Taken {
    rows: u32,
    columns: u32,
    diagonals: u64,
    antidiagonals: u64,
}

impl Taken {
    fn with_queen(self, row: usize, col: usize) -> Option<Self> {
        let (diagonal, antidiagonal) = (1 << (32 + row - col), 1 << (row + col));
        let is_safe = self.rows & 1 << row == 0
            && self.columns & 1 << col == 0
            && self.diagonals & diagonal == 0
            && self.antidiagonals & antidiagonal == 0;
        is_safe.then_some(Self {
            rows: self.rows | 1 << row,
            columns: self.columns | 1 << col,
            diagonals: self.diagonals | diagonal,
            antidiagonals: self.antidiagonals | antidiagonal,
        })
    }
}

/// The ways to fill `rows`, on a board of size `n`, that `turn` leaves as they were.
pub(super) fn count(n: usize, rows: &[Row], turn: Turn) -> u64 {
    let mut open = [0; 32];
    for row in rows {
        open[row.index] = row.open << 1;
    }
    Search { last: n - 1, open, turn }.fill(rows, Taken::default())
}

struct Search {
    last: usize,
    open: [u32; 32],
    turn: Turn,
}

impl Search {
    fn fill(&self, rows: &[Row], taken: Taken) -> u64 {
        let [row, below @ ..] = rows else { return 1 };
        if taken.rows & 1 << row.index != 0 {
            return self.fill(below, taken);
        }
        let mut untried = self.open[row.index] & !taken.columns;
        let mut found = 0;
        while untried != 0 {
            if let Some(taken) =
                self.place_with_images(taken, row.index, untried.trailing_zeros() as usize)
            {
                found += self.fill(below, taken);
            }
            untried &= untried - 1;
        }
        found
    }

    /// Places a queen, and one on each square that turning again and again takes it to.
    fn place_with_images(&self, mut taken: Taken, row: usize, col: usize) -> Option<Taken> {
        let start = (row, col);
        let (mut row, mut col) = start;
        while self.open[row] & 1 << col != 0 {
            taken = taken.with_queen(row, col)?;
            (row, col) = match self.turn {
                Turn::Half => (self.last - row, self.last - col),
                Turn::Quarter => (col, self.last - row),
            };
            if (row, col) == start {
                return Some(taken);
            }
        }
        None
    }
}
