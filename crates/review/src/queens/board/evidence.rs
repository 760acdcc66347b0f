//! Whether a reading is sure enough to be drawn. Almost any list can be read as queens.

use std::collections::HashSet;

use super::Expectation;
use super::placements::{Node, Placements};

use queenstep::Line;
use queenstep::internal::attacks_on;

const LINES: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::Antidiagonal];

pub fn is_of_queens(placements: &Placements, expectation: &Expectation) -> bool {
    let wording = expectation.wording;
    let has_words = wording.names > 0 || wording.has_hints;
    if placements.nodes.iter().all(|it| it.depth < 2) {
        return has_words && expectation.is_queens_task;
    }
    let [row, column, diagonal, antidiagonal] = LINES.map(|it| keeps_off(placements, it));
    let turns = turns_both_ways(placements);
    // Nothing but N-Queens keeps off all four lines. A program that is said to solve it needs less.
    let is_meant = has_words || (turns && (diagonal || antidiagonal)) || wording.measures_diagonals;
    (turns && row && column && diagonal && antidiagonal)
        || (expectation.solved.is_some() && (turns || is_meant))
        || (expectation.is_queens_task && is_meant)
}

/// Does the search keep off all of a queen's lines, or all but one, too often for chance? The
/// more `hints` its source has, the fewer boards it takes.
pub fn avoids_attacks(placements: &Placements, hints: usize) -> bool {
    const SAMPLED: usize = 100;
    let is_built_on = |it: &&Node| it.is_peaceful && it.depth > 1 && !it.children.is_empty();
    let built_on = placements.nodes.iter().filter(is_built_on).take(SAMPLED);
    let boards: HashSet<_> = built_on.map(|it| (placements.queens(it.parent), it.square)).collect();
    let kept = LINES.into_iter().filter(|&line| keeps_off(placements, line)).count();
    kept >= 3 && boards.len() >= 6 >> hints && turns_both_ways(placements)
}

/// Does it ever stand N queens, and build on the last row or column?
pub fn fills(placements: &Placements) -> bool {
    let is_far = |it: &Node| {
        it.square.row.min(it.square.col) < placements.n - 1
            && it.square.row.max(it.square.col) == placements.n - 1
    };
    let is_exceeded = placements.nodes.iter().any(|it| it.depth > usize::from(placements.n));
    !is_exceeded
        && (0..placements.nodes.len()).any(|it| placements.is_full(it))
        && placements.nodes.iter().any(is_far)
}

/// Does the search never go deeper in spite of an attack along this line?
fn keeps_off(placements: &Placements, line: Line) -> bool {
    let is_attacked = |node: &Node| {
        attacks_on(&placements.queens(node.parent), node.square).any(|it| it.line == line)
    };
    !placements.nodes[1..].iter().filter(|it| !it.children.is_empty()).any(is_attacked)
}

/// A search for subsets or combinations only ever leans one way.
fn turns_both_ways(placements: &Placements) -> bool {
    let slopes = || {
        placements.nodes.iter().filter(|it| it.depth > 1).map(|node| {
            let above = placements.nodes[node.parent].square;
            (node.square.row > above.row) == (node.square.col > above.col)
        })
    };
    slopes().any(|falls| falls) && slopes().any(|falls| !falls)
}
