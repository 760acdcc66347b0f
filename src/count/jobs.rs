//! A count, cut into small jobs that can be done in any order and on any thread.

use std::ops::Add;

use fearless_simd::{Level, Simd, SimdInt, dispatch};

use super::{
    border::Border,
    interior::{Row, empty_rows},
    piles::Piles,
    symmetric::{self, Turn},
};
use crate::Error;

const MAX_SIZE: usize = 20;

/// The largest board whose inner columns fit in 16 bits.
const MAX_NARROW_SIZE: usize = 18;

/// A prime above any number of jobs, so that stepping by it reaches each job once.
const STRIDE: u64 = 2_654_435_761;

/// What some jobs add to the count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) total: u64,
    /// Only the sum over all jobs need be a multiple of eight.
    pub(crate) fundamental_eighths: u64,
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            fundamental_eighths: self.fundamental_eighths + other.fundamental_eighths,
        }
    }
}

/// A job is one border and, on large boards, one column for each of the first empty rows.
pub(crate) struct Jobs {
    n: usize,
    families: Vec<(Border, u64)>,
    fixed_rows: u32,
}

impl Jobs {
    pub(crate) fn new(n: usize) -> Result<Self, Error> {
        let fixed_rows = match n {
            1..=17 => 0,
            18 | 19 => 1,
            MAX_SIZE => 2,
            _ => return Err(Error::Size { n, max: MAX_SIZE }),
        };
        Ok(Self { n, families: Border::families(n), fixed_rows })
    }

    pub(crate) fn len(&self) -> usize {
        self.families.len() * self.n.saturating_sub(2).pow(self.fixed_rows)
    }

    pub(crate) fn run(&self, jobs: impl Iterator<Item = usize>) -> Share {
        dispatch!(Level::new(), simd => self.run_on(simd, jobs))
    }

    fn run_on<S: Simd>(&self, simd: S, jobs: impl Iterator<Item = usize>) -> Share {
        if self.n <= MAX_NARROW_SIZE {
            self.run_in_lanes::<S, S::u16s>(simd, jobs)
        } else {
            self.run_in_lanes::<S, S::u32s>(simd, jobs)
        }
    }

    fn run_in_lanes<S: Simd, V: SimdInt<S>>(
        &self,
        simd: S,
        jobs: impl Iterator<Item = usize>,
    ) -> Share {
        let mut piles = Piles::<S, V>::new(simd, self.n);
        let mut rows = Vec::with_capacity(self.n);
        let shares = jobs.map(|job| {
            let (border, family_size) = self.set_up(job, &mut rows);
            let found = piles.count(&rows);
            Share {
                total: family_size * found,
                fundamental_eighths: family_size * (found + symmetries(border, &rows)),
            }
        });
        shares.fold(Share::default(), Share::add)
    }

    /// Neighbouring borders cost about the same, and distant ones don't. So the jobs are
    /// numbered in a scattered order, and any long run of them takes its fair share of time.
    fn set_up(&self, job: usize, rows: &mut Vec<Row>) -> (Border, u64) {
        let scattered = usize::try_from(job as u64 * STRIDE % self.len() as u64).unwrap_or(job);
        let (border, family_size) = self.families[scattered % self.families.len()];
        rows.clear();
        rows.extend(empty_rows(border));
        let mut columns = scattered / self.families.len();
        for row in &mut rows[..self.fixed_rows as usize] {
            row.open &= 1 << (columns % (self.n - 2));
            columns /= self.n - 2;
        }
        (border, family_size)
    }
}

/// For each of the seven ways to turn or flip the board, the solutions that it leaves as they
/// were. With these, every family of solutions is counted eight times (Burnside's lemma).
fn symmetries(border: Border, rows: &[Row]) -> u64 {
    // Only a lone queen is its own mirror image: any other would attack its reflection.
    if border.size() == 1 {
        return 7;
    }
    let unchanged = |quarters, turn| {
        if border.turned(quarters) == border {
            symmetric::count(border.size(), rows, turn)
        } else {
            0
        }
    };
    unchanged(2, Turn::Half) + 2 * unchanged(1, Turn::Quarter)
}
