//! Advice for a reader who places queens by hand, in any rows and any order.

use super::{Queens, Square, Strategy, attacks_among};
use crate::{Error, Kind, Problem, Search};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The board can be finished, with a queen on this square next unless it is full.
    Possible(Option<Square>),
    /// It can't, but it can without this queen.
    Lift(Square),
    /// It can't, and no one queen was found whose going would be enough.
    Impossible,
    /// The budget ran out.
    Unknown,
}

/// Budgets in steps, which keep a hint on the largest board to a few frames.
const FOR_THE_BOARD: u64 = 300_000;
const FOR_EACH_QUEEN: u64 = 20_000;

pub(crate) fn hint(n: usize, queens: &[Square]) -> Result<Hint, Error> {
    let empty = Queens::with_strategy(n, Strategy::Fewest)?;
    let verdict = try_to_finish(&empty, queens, FOR_THE_BOARD);
    if verdict != Hint::Impossible {
        return Ok(verdict);
    }
    let is_in_the_way = |lifted: &&Square| {
        let mut others = queens.to_vec();
        others.retain(|queen| queen != *lifted);
        matches!(try_to_finish(&empty, &others, FOR_EACH_QUEEN), Hint::Possible(_))
    };
    Ok(queens.iter().rev().find(is_in_the_way).map_or(Hint::Impossible, |&queen| Hint::Lift(queen)))
}

fn try_to_finish(empty: &Queens, queens: &[Square], budget: u64) -> Hint {
    if attacks_among(queens).next().is_some() {
        return Hint::Impossible;
    }
    let mut problem = empty.clone();
    for queen in queens {
        problem.apply(queen);
    }
    let mut search = Search::new(problem);
    while search.steps_taken() < budget {
        match search.advance() {
            Some(Kind::Solution) => return Hint::Possible(search.moves().next().copied()),
            Some(_) => {}
            None => return Hint::Impossible,
        }
    }
    Hint::Unknown
}
