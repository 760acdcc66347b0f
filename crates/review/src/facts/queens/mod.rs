//! The two facts about queens. Nothing general can tell that a test is too lax.

mod attacked;
mod passed_by;

pub use attacked::attacked;
pub use passed_by::passed_by;

use std::collections::HashSet;

use queenstep::Square;

use super::{Highlight, Run};
use crate::queens::{Node, Placements};
use crate::recursion::Visit;

/// A board, and the calls that built on each of its nodes.
struct Calls<'a> {
    run: &'a Run<'a>,
    board: &'a Placements,
    visits: &'a [Visit],
    /// For each visit, the node that it builds on.
    built_on: Vec<usize>,
    by_columns: bool,
}

impl<'a> Calls<'a> {
    fn of(run: &'a Run) -> Option<Self> {
        let (board, visits) = (&run.board?.placements, &run.program.recursion.visits);
        let before_loop =
            |it: &Visit| it.turns.first().map_or(it.start, |turn| turn.span.start - 1);
        let built_on = visits.iter().map(|it| board.at(before_loop(it))).collect();
        // One board that is simply written down is no search.
        let is_search = !visits.is_empty() || board.nodes.len() > usize::from(board.n) + 1;
        is_search.then(|| Self { run, board, visits, built_on, by_columns: fills_columns(board) })
    }

    fn visit_on(&self, node: usize) -> Option<&'a Visit> {
        let stands = &self.board.nodes[node].stands;
        let first = self.visits.partition_point(|it| it.start < stands.start.saturating_sub(1));
        let later = self.visits[first..].iter().zip(&self.built_on[first..]);
        later.take_while(|it| it.0.start < stands.end).find(|it| *it.1 == node).map(|it| it.0)
    }

    fn is_pursued(&self, node: usize) -> bool {
        !self.board.nodes[node].children.is_empty() || self.visit_on(node).is_some()
    }

    /// The row that a square is in and its place there, or the same for its column.
    fn split(&self, square: Square) -> (u8, u8) {
        if self.by_columns { (square.col, square.row) } else { (square.row, square.col) }
    }

    /// Is a queen out of her turn, in a search that began by filling one row or column?
    fn is_out_of_line(&self, node: usize) -> bool {
        let nodes = &self.board.nodes;
        let line = |node: usize| self.split(nodes[node].square).0;
        let has_lines = nodes[0].children.iter().all(|&it| line(it) == line(1));
        has_lines && nodes[node].depth > 1 && line(node).abs_diff(line(nodes[node].parent)) != 1
    }
}

/// Does the first queen move down a column, or failing that the second skip a row?
fn fills_columns(Placements { nodes, .. }: &Placements) -> bool {
    let lines_tried = |line: fn(Square) -> u8| {
        nodes[0].children.iter().map(|&it| line(nodes[it].square)).collect::<HashSet<_>>().len()
    };
    let (rows, cols) = (lines_tried(|it| it.row), lines_tried(|it| it.col));
    let second = nodes.iter().find(|it| it.depth == 2 && it.is_peaceful);
    let skips_a_row = |it: &Node| it.square.row.abs_diff(nodes[it.parent].square.row) > 1;
    rows > cols || (rows == cols && second.is_some_and(skips_a_row))
}

fn highlight(node: usize, Square { row, col }: Square) -> Highlight {
    Highlight { nodes: vec![node], cell: Some((row.into(), col.into())), missing: None }
}
