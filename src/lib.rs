//! A backtracking search that you can step forward and back, with N-Queens to try it on.
//!
//! A [`Problem`] has five parts: a goal, candidates, a test, apply and undo. A [`Search`]
//! runs them depth first, and is an [`Iterator`] of the [`Step`]s that it takes.
//!
//! ```
//! use queenstep::{Kind, Queens, Search};
//!
//! let mut search = Search::new(Queens::new(4)?);
//! search.find(|step| step.kind == Kind::Solution);
//! assert_eq!(search.steps_taken(), 44);
//! assert_eq!(search.counts()[Kind::Backtrack], 4);
//!
//! search.back();
//! search.seek(110);
//! assert!(search.is_finished());
//! # Ok::<(), queenstep::Error>(())
//! ```
//!
//! [`Queens`], [`Sudoku`] and [`SubsetSum`] are ready to use. To read the source, start
//! with `search/problem.rs`, then `problems/queens/strategies/marks.rs`, then
//! `search/mod.rs`.

mod count;
mod diagnose;
mod error;
mod problems;
mod search;
mod timeline;
mod wasm;

/// What the workshop's crates use besides the public items. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::diagnose::{BadBoard, Facts, Format, WordedFinding, original_lines, own_output};
    pub use crate::problems::queens::{Attack, at_peace, attacks_on};

    pub const MAX_N: usize = crate::problems::queens::Board::MAX_N;
}

pub use count::{SolutionCount, count_solutions, count_solutions_in_parallel};
pub use diagnose::{DiagnoseError, Diagnosis, Verdict, diagnose};
pub use error::Error;
pub use problems::queens::mistakes::Mistake;
pub use problems::queens::{Line, Queens, Square, Strategy};
pub use problems::subset_sum::{Pick, SubsetSum};
pub use problems::sudoku::{Cell, Guess, Sudoku};
pub use search::{Counts, Kind, Problem, Search, Step, Subtree};
