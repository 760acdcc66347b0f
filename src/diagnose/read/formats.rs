//! Tries each format in turn, from the one that is hardest to mistake for another.

use super::{Found, Printed, Printout, Stop, columns, grids, side, squares, totals};
use crate::diagnose::{finding::Format, solutions};

/// A program that both draws its boards and lists them is judged by the drawings.
pub fn find_boards(text: &str, given: Option<usize>) -> Found {
    let is_sure =
        |it: &Printout| it.n > 1 && it.boards.iter().any(|board| !board.queens.is_empty());
    let grids = grids::read(text, given)?;
    if grids.as_ref().is_some_and(is_sure) {
        return Ok(grids);
    }
    let hint = given.or_else(|| totals::size_in_heading(text));
    let readers: [&dyn Fn() -> Found; 3] = [
        &|| squares::read_chess(text),
        &|| if hint == Some(2) { Ok(None) } else { squares::read_pairs(text) },
        &|| columns::read(text, hint),
    ];
    let listed = readers.iter().find_map(|read| read().transpose()).transpose();
    match (grids, listed) {
        // Rows of 0s are empty grids, unless their number shows them to be lists.
        (Some(grids), Ok(Some(lists))) if grids.n > 1 && grids.span.contains(&lists.span.start) => {
            let is_one_per_solution = solutions::total(lists.n.min(10))
                .is_some_and(|total| total == lists.boards.len() as u64);
            Ok(Some(if is_one_per_solution { lists } else { grids }))
        }
        (Some(grids), Ok(None) | Err(Stop::Doubt(_))) => Ok(Some(grids)),
        (None, Ok(None)) => Ok(empty_lists(text, hint)),
        (_, listed) => listed,
    }
}

/// `[[], []]`: boards with nothing in them, not even their size.
fn empty_lists(text: &str, n: Option<usize>) -> Option<Printout> {
    let n = side(n?).ok()?;
    let is_empty_list = |&at: &usize| {
        (text[at..].starts_with("[]") || text[at..].starts_with("()"))
            && !text[..at].ends_with(char::is_alphanumeric)
    };
    let starts = || text.match_indices(['[', '(']).map(|(at, _)| at).filter(is_empty_list);
    let span = starts().next()?..starts().next_back()? + 2;
    let boards: Vec<_> = starts().map(|at| Printed { queens: Vec::new(), at }).collect();
    let is_nested = boards.len() > 1 || text[..span.start].ends_with('[');
    is_nested.then_some(Printout { format: Format::ColumnsFrom0, n, boards, span })
}
