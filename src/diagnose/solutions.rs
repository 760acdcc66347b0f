//! What a right program prints.

use std::collections::HashSet;

use crate::{Kind, Queens, Search, Square, Strategy, count_solutions};

/// The largest N that one core counts within a few seconds.
pub const MAX_COUNTED: u8 = 17;

/// Up to this N, counting is quick enough to help in reading a text as well as in judging it.
pub const MAX_COUNTED_TWICE: u8 = 15;

/// How far to search for a missing solution, which is only an illustration.
const MAX_STEPS: usize = 500_000;

pub fn total(n: u8) -> Option<u64> {
    let count = (n <= MAX_COUNTED).then(|| count_solutions(n.into()))?;
    count.ok().map(|count| count.total)
}

/// The solutions that are left if rotations and reflections count as one.
pub fn unique(n: u8) -> Option<u64> {
    let count = (n <= MAX_COUNTED_TWICE).then(|| count_solutions(n.into()))?;
    count.ok().map(|count| count.fundamental)
}

/// A solution that is not among these, which are all valid.
pub fn missing(n: u8, printed: &[Vec<Square>]) -> Option<Vec<Square>> {
    let known: HashSet<&[Square]> = printed.iter().map(Vec::as_slice).collect();
    let is_new = |queens: &Vec<Square>| !known.contains(queens.as_slice());
    let mirrored = |queens: &Vec<Square>| {
        queens.iter().map(|queen| Square::new(queen.row, n - 1 - queen.col)).collect()
    };
    printed.iter().map(mirrored).find(is_new).or_else(|| {
        let mut search = Search::new(Queens::with_strategy(n.into(), Strategy::Fewest).ok()?);
        for _ in 0..MAX_STEPS {
            if search.advance()? == Kind::Solution {
                let mut queens: Vec<Square> = search.moves().copied().collect();
                queens.sort_unstable();
                if is_new(&queens) {
                    return Some(queens);
                }
            }
        }
        None
    })
}
