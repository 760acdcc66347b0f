//! What a diagnosis knows of an output, for code that acts on it. Findings are only for showing.

use super::Format;

/// What was read, besides the size, the boards and the total.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Facts {
    /// None unless boards were read.
    pub format: Option<Format>,
    /// How many boards were read, with the unfinished ones of a trace.
    pub boards_read: usize,
    /// The line that gives the total, from 1.
    pub total_line: Option<usize>,
    /// What is wrong with the first board that is invalid or, failing that, repeated.
    pub bad_board: Option<BadBoard>,
    /// The line of the output where that board is repeated.
    pub repeated_line: Option<usize>,
    /// Are some boards empty, misshapen or unread, or perhaps not meant as solutions?
    pub has_doubtful_boards: bool,
}

/// Why a printed board doesn't count as a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadBoard {
    /// It has an attack, too many queens, or a queen off the board.
    Invalid,
    /// It has fewer queens than rows.
    TooFewQueens,
    /// It was printed before.
    Repeated,
}
