//! Holds one reading against the rules and the true total.

use std::{collections::HashMap, ops::Range};

use super::read::{Printed, Reading, clean::line_at};
use super::{BadBoard, Finding, Verdict, solutions};
use crate::problems::queens::attacks_among;

/// Above this N, no text within the size limit can hold all the solutions.
const MAX_LISTED: u8 = 14;

pub struct Judged {
    pub verdict: Verdict,
    pub reading: Reading,
    /// The reasons for the verdict.
    pub findings: Vec<Finding>,
    /// The true total, where it was needed and can be counted.
    pub right: Option<u64>,
    /// Where the first board that is invalid or repeated stands.
    pub fault: Option<Range<usize>>,
    pub bad_board: Option<BadBoard>,
    /// Is each solution printed once, and no other board?
    pub is_complete: bool,
}

pub fn judge(text: &str, reading: Reading) -> Judged {
    let Reading { n, ref boards, total, .. } = reading;
    let doubt = reading.doubt.as_ref().map(|it| it.finding.clone());
    let Some(n) = n.filter(|_| doubt.is_none() || !boards.is_empty()) else {
        let findings = vec![doubt.unwrap_or(Finding::NeedsN)];
        let (verdict, right, fault, bad_board) = (Verdict::Unclear, None, None, None);
        return Judged { verdict, reading, findings, right, fault, bad_board, is_complete: false };
    };
    let (finding, fault) = first_fault(text, n, boards).unzip();
    let bad_board = finding.as_ref().map(|finding| match finding {
        Finding::TooFewQueens { .. } => BadBoard::TooFewQueens,
        Finding::Repeated { .. } => BadBoard::Repeated,
        _ => BadBoard::Invalid,
    });
    let count = boards.len() as u64;
    let right = (n <= MAX_LISTED || total.is_some()).then(|| solutions::total(n)).flatten();

    // Every N above 3 has a solution, so some totals are too low without any counting.
    let is_wrong = |total| right.map_or(total < count.max(1), |right| total != right);
    let has_wrong_total = total.is_some_and(is_wrong);
    let is_complete = fault.is_none() && right == Some(count);
    let verdict = match (total, right) {
        _ if fault.is_some() || has_wrong_total => Verdict::Wrong,
        _ if doubt.is_some() => Verdict::Unclear,
        (Some(_), None) => Verdict::Unclear,
        (None, _) if !is_complete => Verdict::Partial,
        _ => Verdict::Correct,
    };

    let of_boards = finding.or(match right {
        Some(right) if is_complete && (count > 0 || total.is_none()) => {
            Some(Finding::AllSolutions { n, right })
        }
        _ => (count > 0).then_some(Finding::ValidBoards),
    });
    let of_total = match (total, right) {
        _ if has_wrong_total => Some(Finding::WrongTotal { n, right }),
        (Some(_), Some(right)) => Some(Finding::RightTotal { n, right }),
        (Some(_), None) => Some(Finding::TotalUnchecked { max: solutions::MAX_COUNTED }),
        _ if verdict == Verdict::Partial => {
            Some(Finding::NotAll { n, boards: boards.len(), right })
        }
        _ => doubt.filter(|_| verdict == Verdict::Unclear),
    };
    let findings = of_boards.into_iter().chain(of_total).collect();
    Judged { verdict, reading, findings, right, fault, bad_board, is_complete }
}

/// The first invalid board or, if all are valid, the first that is repeated.
fn first_fault(text: &str, n: u8, boards: &[Printed]) -> Option<(Finding, Range<usize>)> {
    let numbered = || boards.iter().zip(1..);
    let invalid = numbered().find_map(|(Printed { queens, span }, board)| {
        let is_off_board = queens.iter().any(|queen| queen.col >= n);
        let attack = attacks_among(queens).next();
        if !is_off_board && attack.is_none() && queens.len() == usize::from(n) {
            return None;
        }
        let has_extra_rows = queens.iter().any(|queen| queen.row >= n);
        let (line, mut queens) = (line_at(text, span.start), queens.to_vec());
        queens.retain(|queen| queen.col < n);
        let finding = match attack {
            _ if has_extra_rows => Finding::TooManyQueens { board, line, n },
            _ if is_off_board => Finding::OffBoard { board, line, queens },
            Some(attack) => Finding::Attacked { board, line, queens, attack },
            None => Finding::TooFewQueens { board, line, queens, n },
        };
        Some((finding, span.clone()))
    });
    invalid.or_else(|| {
        let mut seen = HashMap::new();
        numbered().find_map(|(Printed { queens, span }, board)| {
            let earlier = seen.insert(queens, board)?;
            let (line, queens) = (line_at(text, span.start), queens.to_vec());
            Some((Finding::Repeated { board, line, queens, earlier }, span.clone()))
        })
    })
}
