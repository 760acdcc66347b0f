//! Whether a run is right, and if not, which way its result is off.

use serde::Serialize;
use tsify::Tsify;

use crate::expected::AnswerStatus;
use crate::facts::Shortcomings;
use crate::matching::Compared;
use crate::queens::Queens;
use crate::request::{Ended, Request, Tested};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RunVerdict {
    Correct,
    Partial,
    Wrong,
    Unclear,
    /// It ran to its end, and nothing judges it.
    Finished,
    Error,
    Limit,
}

/// A task's tests come first, then how it ended, then Expected, and last N-Queens.
pub fn verdict_of(request: &Request, compared: Option<&Compared>, queens: &Queens) -> RunVerdict {
    match (request.tested, request.ended, compared) {
        (Some(Tested::Passed), ..) => RunVerdict::Correct,
        (Some(Tested::Nearly | Tested::Wrong), ..) => RunVerdict::Wrong,
        (Some(Tested::BadStatus), ..) | (_, Ended::Crashed | Ended::Failed, _) => RunVerdict::Error,
        (_, Ended::OutOfTime | Ended::OverLimit, _) => RunVerdict::Limit,
        (Some(Tested::Exempt), ..) => RunVerdict::Finished,
        (.., Some(it)) if it.comparison.is_equal => RunVerdict::Correct,
        (.., Some(_)) => RunVerdict::Wrong,
        (.., None) => match queens.diagnosis.as_ref().map(|it| it.verdict) {
            Some(queenstep::Verdict::Correct) => RunVerdict::Correct,
            Some(queenstep::Verdict::Partial) => RunVerdict::Partial,
            Some(queenstep::Verdict::Wrong) => RunVerdict::Wrong,
            Some(_) => RunVerdict::Unclear,
            None => RunVerdict::Finished,
        },
    }
}

/// None if nothing says that the run is wrong.
pub fn shortcomings(
    request: &Request,
    compared: Option<&Compared>,
    queens: &Queens,
) -> Option<Shortcomings> {
    let Some(comparison) = compared.map(|it| &it.comparison) else {
        let has_crashed = request.ended == Ended::Crashed;
        let unfinished = (request.ended != Ended::Finished)
            .then(|| Shortcomings { has_unwanted: has_crashed, ..Shortcomings::default() });
        return queens.shortcomings(request.is_cut).or(unfinished);
    };
    // A count says which way it is off. Anything else that is wrong may be so either way.
    let number =
        |text: Option<&String>| text?.trim().parse::<usize>().ok().filter(|_| !comparison.is_list);
    let counts =
        number(comparison.given.first().map(|it| &it.text)).zip(number(comparison.missing.first()));
    let has_bad_answer = comparison.given.iter().any(|it| it.status != AnswerStatus::Right);
    let (has_too_few, has_unwanted) = match counts {
        Some((given, expected)) => (given < expected, given > expected),
        None => (!comparison.missing.is_empty(), has_bad_answer),
    };
    Some(Shortcomings {
        has_too_few,
        has_unwanted,
        is_partial: false,
        claimed: counts.map(|it| it.0),
    })
}
