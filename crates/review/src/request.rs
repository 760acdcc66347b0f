//! What the page knows of a run, besides its trace.

use serde::Deserialize;
use tsify::Tsify;

use crate::expected::Order;
use crate::syntax::Syntax;

/// Each line's pieces, as the editor colours them: a text, and perhaps its kind.
pub type Code = Vec<Vec<Vec<String>>>;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Request {
    pub source: String,
    #[tsify(type = "(string | undefined)[][][]")]
    pub code: Code,
    pub syntax: Syntax,
    /// The N in its input, if that is all the input.
    pub size: Option<i64>,
    /// Was it called with that N, for want of a caller?
    pub was_called: bool,
    /// Did it run on past the end of its trace?
    pub is_cut: bool,
    pub ended: Ended,
    /// The line that it stopped at, unless it finished.
    pub last_line: Option<usize>,
    /// What it should print or return.
    pub expected: Option<String>,
    pub order: Option<Order>,
    /// The literal of what its function gave, if the page called one.
    pub returned: Option<String>,
    /// What a set task's tests have found. A run that is only recorded for watching can't undo it.
    pub tested: Option<Tested>,
    /// The output up to the end of the first line that a task's judge refused.
    pub refused_output: Option<String>,
    pub choices: Choices,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ended {
    Finished,
    Crashed,
    /// By an error that no search can have caused, such as a misspelt name.
    Failed,
    OutOfTime,
    /// Of depth, memory or output.
    OverLimit,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tested {
    Passed,
    /// The answer is right, and only its form is refused.
    Nearly,
    Wrong,
    /// The answer is right, and the exit status is not 0.
    BadStatus,
    /// It is our own answer, which is only watched.
    Exempt,
}

/// What the reader has said of a run.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Choices {
    /// The `id` of a reading of the board, or "" for none.
    pub chosen: Option<String>,
    /// The variables for the tree's labels and for the grid, or "" for none.
    pub labels: Option<String>,
    pub grid: Option<String>,
    pub shows_every_call: bool,
    /// If neither the task nor the reader says, the program has to show it.
    pub is_about_queens: Option<bool>,
}
