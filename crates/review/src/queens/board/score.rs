//! How much a run of boards looks like a search.
//!
//! Peace alone won't do: in a faulty program, a reading that loses queens finds more of it than
//! the true one. What every search does is to grow boards, one queen at a time.

use std::collections::HashSet;

use super::reading::Boards;
use queenstep::Square;
use queenstep::internal::at_peace;

#[derive(Default)]
pub struct Score {
    pub points: u64,
    /// The points of just those boards that were built on, or are solutions.
    pub firm_points: usize,
    pub most_queens: usize,
}

impl Score {
    pub fn of(boards: &Boards, n: u8) -> Self {
        let mut score = Self::default();
        let mut grown: HashSet<Vec<Square>> = HashSet::from([Vec::new()]);
        let (mut whole, mut parents) = (HashSet::new(), HashSet::new());
        let (mut regrown, mut previous) = (0, &[][..]);
        for (_, queens) in boards.iter().filter(|it| it.1.len() <= n.into()) {
            let newest = queens.iter().rposition(|it| !previous.contains(it));
            previous = queens;
            let Some(newest) = newest else { continue };
            let mut board = queens.clone();
            let queen = board.remove(newest);
            board.sort_unstable();
            let (is_full, is_peaceful) = (queens.len() == usize::from(n), at_peace(queens));
            let points = if grown.contains(&board) {
                score.firm_points += usize::from(parents.insert(board.clone()));
                board.insert(board.partition_point(|&it| it < queen), queen);
                let is_new = grown.insert(board);
                regrown += usize::from(!is_new);
                usize::from(is_new)
                    * (1 + 2 * usize::from(is_peaceful))
                    * if is_tidy(queens, n) { 3 } else { 1 }
            } else {
                // Brute force may bring each board whole.
                let is_shuffled =
                    || queens.iter().map(|it| it.col).collect::<HashSet<_>>().len() == queens.len();
                usize::from(is_full && is_shuffled() && whole.insert(queens))
            };
            if points > 0 {
                score.points += (points * queens.len()) as u64;
                score.firm_points += usize::from(is_full && is_peaceful);

                score.most_queens = score.most_queens.max(queens.len());
            }
        }
        // A variable that comes and goes shows the same boards again and again.
        score.points *= if regrown * 4 > grown.len() { 7 } else { 10 };
        // Rows that are never cleared make a search seem never to go back.
        score.points *=
            if boards.windows(2).any(|it| it[1].1.len() < it[0].1.len()) { 11 } else { 10 };

        score
    }
}

/// Has it one queen in each of the first few rows or columns, from either side?
fn is_tidy(queens: &[Square], n: u8) -> bool {
    let first = (1_u64 << queens.len().min(n.into())) - 1;
    let lines = |of: fn(&Square) -> u8| queens.iter().fold(0, |mask, it| mask | 1_u64 << of(it));
    let last = first << (u32::from(n) - first.count_ones());
    let is_packed =
        |mask: u64| mask.count_ones() as usize == queens.len() && [first, last].contains(&mask);
    is_packed(lines(|it| it.row)) || is_packed(lines(|it| it.col))
}
