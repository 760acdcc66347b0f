//! Judging what a learner's program printed.
//!
//! `read` turns the text into boards and a total, and `judge` holds those against the rules.
//! Before a text is called wrong, `weigh` tries its other likely readings. `suspects` then runs
//! each known mistake to see whether it prints the same.

mod alternatives;
mod crash;
mod english;
mod facts;
mod finding;
mod judge;
mod labels;
mod leftovers;
mod passages;
mod read;
mod solutions;
mod suspects;
mod weigh;

pub(crate) use passages::{Correction, Passage};
// With `diagnose` and `own_output`, this is all that the workshop uses.
pub use {
    english::WordedFinding,
    facts::{BadBoard, Facts},
    finding::Format,
    read::clean::original_lines,
};

use crate::problems::queens::Board;
use crate::{Mistake, Square};
use finding::Finding;
use judge::Judged;
use read::{Doubt, Given, Reading, clean};

pub(crate) const MAX_BYTES: usize = 16 << 20;

/// Whether a program's output is right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// All the solutions in any order, or the right total with only valid, distinct boards.
    Correct,
    /// Valid, distinct boards, but not all of them, and no total.
    Partial,
    /// An invalid or repeated board, or a wrong total.
    Wrong,
    /// Unreadable, too large to check, or open to two readings. The message says which.
    Unclear,
}

/// What [`diagnose`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Whether the output is right.
    pub verdict: Verdict,
    /// The size of the board, if it was given or the text shows it.
    pub n: Option<usize>,
    /// The boards that were judged, each as its queens in reading order.
    pub boards: Vec<Vec<Square>>,
    /// The count that the text states.
    pub total: Option<u64>,
    /// The mistakes that would print this output.
    pub suspects: Vec<Mistake>,
    /// How the text was read and what was found, in English.
    pub message: String,
    #[doc(hidden)]
    pub facts: Facts,
    #[doc(hidden)]
    pub findings: Vec<WordedFinding>,
}

/// Why [`diagnose`] refused a text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagnoseError {
    /// The text has this many bytes, which is over 16 MB.
    #[error("text must be at most 16 MB, but this one has {0} bytes")]
    Length(usize),
    /// The size that was given, or that the text shows, is not from 1 to 32.
    #[error("n must be a whole number from 1 to {max}, not {0}", max = Board::MAX_N)]
    Size(usize),
}

/// Reads the output of an N-Queens program, in any usual format, and judges it.
/// `n` is needed only where the text doesn't show it, as with a total alone.
///
/// ```
/// use queenstep::{Mistake, Verdict, diagnose};
///
/// assert_eq!(diagnose("2 4 1 3\n3 1 4 2\n2", None)?.verdict, Verdict::Correct);
///
/// let diagnosis = diagnose("Total: 720", Some(6))?;
/// assert_eq!(diagnosis.verdict, Verdict::Wrong);
/// assert_eq!(diagnosis.suspects, [Mistake::NoDiagonals]);
/// # Ok::<(), queenstep::DiagnoseError>(())
/// ```
///
/// # Errors
/// If the text is over 16 MB, or the board's size is not from 1 to 32.
pub fn diagnose(text: &str, n: Option<usize>) -> Result<Diagnosis, DiagnoseError> {
    let (cleaned, given, crash) = prepare(text, n)?;
    let judged = weigh::weigh(&cleaned, &given, &[])?;
    let boards = judged.reading.boards.iter().map(|it| it.queens.to_vec()).collect();
    Ok(Diagnosis { boards, ..conclude(judged, crash) })
}

/// A diagnosis for a reader who may correct it, with the passages that they can correct.
/// It has no `boards`: there can be millions.
pub(crate) fn review(
    text: &str,
    n: Option<usize>,
    corrections: &[Correction],
) -> Result<(Diagnosis, Vec<Passage>), DiagnoseError> {
    let (mut cleaned, mut given, crash) = prepare(text, n)?;
    let mut judged = weigh::weigh(&cleaned, &given, &[])?;
    // The passages are those of the first reading, so that correcting one moves no other.
    let mut passages = passages::passages(text, &cleaned, &judged);
    if !corrections.is_empty() {
        drop(judged);
        let boards = passages::correct(&mut cleaned, &mut given, &passages, corrections);
        judged = weigh::weigh(&cleaned, &given, &boards)?;
        passages::retake(&mut passages, &judged, corrections);
    }
    Ok((conclude(judged, crash), passages))
}

/// A pasted text in lower case, without what is not the program's own, and whether it crashed.
#[must_use]
pub fn own_output(text: &str) -> (String, bool) {
    prepare(text, None).map(|(cleaned, _, crash)| (cleaned, crash.is_some())).unwrap_or_default()
}

/// The program's own output, cleaned; what is known of it; and the crash that ended it.
fn prepare(
    text: &str,
    n: Option<usize>,
) -> Result<(String, Given, Option<Finding>), DiagnoseError> {
    if text.len() > MAX_BYTES {
        return Err(DiagnoseError::Length(text.len()));
    }
    n.map(read::side).transpose()?;
    let mut cleaned = clean::clean(text);
    let crash = crash::take_crash(text, &mut cleaned);
    let expected = read::take_expected(&mut cleaned);
    Ok((cleaned, Given { n: n.or(expected), total: None }, crash))
}

fn conclude(mut judged: Judged, crash: Option<Finding>) -> Diagnosis {
    // What a crash cut short proves nothing, though a bad board is still a bad board.
    if crash.is_some() && judged.fault.is_none() {
        judged.verdict = Verdict::Unclear;
        judged
            .findings
            .retain(|it| !matches!(it, Finding::WrongTotal { .. } | Finding::SizeOrTotal { .. }));
    }
    let (suspects, causes) = suspects::explain(&judged);
    let Judged { verdict, reading, findings: reasons, bad_board, .. } = judged;
    let Reading { format, boards_read, total_line, .. } = reading;
    let has_doubtful_boards = reading.doubt.as_ref().is_some_and(Doubt::is_of_boards);
    let repeated_line = reasons.iter().find_map(|finding| match finding {
        Finding::Repeated { line, .. } => Some(*line),
        _ => None,
    });
    let facts =
        Facts { format, boards_read, total_line, bad_board, repeated_line, has_doubtful_boards };
    let findings = crash.into_iter().chain(reading.notes).chain(reasons).chain(causes);
    let findings: Vec<_> = findings.map(english::worded).collect();
    let message = findings.iter().map(|it| it.message.as_str()).collect::<Vec<_>>().join(" ");
    let (n, total) = (reading.n.map(usize::from), reading.total);
    Diagnosis { verdict, n, boards: Vec::new(), total, suspects, message, facts, findings }
}
