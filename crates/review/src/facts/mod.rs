//! Things that happened in a run, each at a step where the reader can check it.
//!
//! A fact never claims to be the cause. None reads the program's text: a `Run` doesn't have it.

mod answers;
mod calls;
mod decisions;
mod queens;
mod state;
mod undoing;

use serde::Serialize;
use tsify::Tsify;

use crate::Program;
use crate::expected::{Comparison, Order};
use crate::queens::Board;
use crate::request::Ended;

use crate::value::Cell;
use decisions::{Passed, Test};
use queenstep::Square;
use queenstep::internal::Attack;

type Finder = fn(&Run) -> Option<Observation>;

/// In the order that they are shown.
const FINDERS: &[Finder] = &[
    calls::repeated_call,
    calls::went_on_after_answer,
    state::read_unset,
    state::changed_after_storing,
    state::shared_rows,
    calls::never_ran,
    undoing::not_undone,
    calls::lost_result,
    calls::never_deeper,
    queens::attacked,
    answers::unwanted,
    queens::passed_by,
    answers::missing,
];

/// These are so rare in right programs that they are worth a note even where nothing says that the
/// run is wrong.
const NOTES: &[Finder] = &[state::changed_after_storing, state::shared_rows, undoing::not_undone];

pub struct Run<'a> {
    pub program: &'a Program<'a>,

    pub board: Option<&'a Board>,
    /// Is it known not to be plain N-Queens?
    pub is_other_puzzle: bool,
    pub ended: Ended,
    pub comparison: Option<(&'a Comparison, Order)>,
    /// None if nothing says that the run is wrong.
    pub shortcomings: Option<Shortcomings>,
}

/// What is known to be wrong with the result.
#[derive(Default, Clone, Copy)]
pub struct Shortcomings {
    pub has_too_few: bool,
    /// Something in it is no answer, or it counts too many.
    pub has_unwanted: bool,
    /// It may have meant to give only some.
    pub is_partial: bool,
    /// How many answers it says that there are.
    pub claimed: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Observation {
    pub position: usize,
    pub line: usize,
    pub fact: Fact,
    #[serde(skip)]
    pub highlight: Highlight,
}

/// What the picture picks out.
#[derive(Default, Clone)]
pub struct Highlight {
    pub nodes: Vec<usize>,
    pub cell: Option<Cell>,
    /// A node, and the labels of the branch that it lacks.
    pub missing: Option<(usize, Vec<String>)>,
}

/// Squares count from 0. Other numbers, names and values are as the program has them.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(missing_as_null)]
pub enum Fact {
    RepeatedCall { call: String },
    WentOn,
    Unset { place: String },
    ChangedAfterStoring { stored: String, changed: usize, now: String },
    SharedRows { variable: String, changed: usize },
    NeverRan { functions: Vec<String> },
    NeverDeeper { test: Test },
    LeftSet { place: String, value: String },
    LeftIn { variable: String, item: String },
    IgnoredResult { function: String, result: String },
    LostResult { function: String, result: String, passed_on: String },
    Unreported,
    Attacked { attack: Attack, test: Option<Test>, is_answer: bool, is_stored: bool },
    Repeated { answer: String, earlier: Option<String> },
    Unexpected { answer: String },
    PassedSquare { square: Square, how: Passed },
    PassedAnswer { answer: String, path: Vec<String>, next: Option<String>, how: Passed },
}

pub fn observe(run: &Run) -> Vec<Observation> {
    let finders = if run.shortcomings.is_some() { FINDERS } else { NOTES };
    finders.iter().filter_map(|find| find(run)).collect()
}

impl Run<'_> {
    fn line(&self, position: usize) -> usize {
        self.program.trace.steps[position].line
    }

    fn observation(&self, position: usize, fact: Fact) -> Observation {
        Observation { position, line: self.line(position), fact, highlight: Highlight::default() }
    }
}

impl Observation {
    fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    fn showing(self, highlight: Highlight) -> Self {
        Self { highlight, ..self }
    }
}
