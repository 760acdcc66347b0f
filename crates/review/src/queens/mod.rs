//! A run as N-Queens: its board, and what `diagnose` makes of its output.

mod board;
mod topic;
mod wording;

pub use board::{Board, BoardReading, Node, Placements};

use std::collections::{BTreeSet, HashSet};

use queenstep::internal::BadBoard;
use queenstep::{Diagnosis, Verdict, count_solutions, diagnose};

use crate::Program;
use crate::facts::Shortcomings;
use crate::request::{Ended, Request};
use board::{Expectation, Found};
use topic::{AsQueens, Topic};
use wording::Wording;

/// It is empty for a program that is about something else, or may be.
#[derive(Default)]
pub struct Queens {
    pub found: Found,
    pub diagnosis: Option<Diagnosis>,
    pub is_unsure: bool,
    /// Does the program take its N from the input?
    pub reads_size: bool,
}

impl Queens {
    pub fn of(program: &Program, request: &Request, output: &str, has_read: bool) -> Self {
        let wording = &Wording::of(&request.source, &request.code);
        let takes_input = has_read || request.was_called || request.source.contains("argv");
        let given = request.size.filter(|_| takes_input).and_then(board::fitting);
        let (found, diagnosis) = board_and_diagnosis(program, wording, request, output, given);
        let reads_size = given.is_some() && found.n.is_none_or(|n| Some(n) == given);
        let as_queens = AsQueens {
            program,
            wording,
            found: &found,
            diagnosis: diagnosis.as_ref(),
            has_other_input: has_read && !reads_size,
            is_stopped: request.ended != Ended::Finished,
        };
        match request.choices.is_about_queens.map_or_else(|| as_queens.topic(), |_| Topic::Queens) {
            Topic::Queens => Self { found, diagnosis, is_unsure: false, reads_size },
            topic => Self { is_unsure: topic == Topic::Unsure, ..Self::default() },
        }
    }

    /// How many solutions stood on the board, and how many there are.
    pub fn reached(&self) -> Option<(usize, usize)> {
        let board = &self.found.board.as_ref()?.placements;
        let solutions = board.solutions().map(|node| BTreeSet::from_iter(board.queens(node)));
        Some((solutions.collect::<HashSet<_>>().len(), total(board.n.into())?))
    }

    /// The output as far as the first board that is printed a second time.
    pub fn output_until_repeat(&self, output: &str) -> Option<String> {
        let line = self.diagnosis.as_ref()?.facts.repeated_line?;
        Some(output.split_inclusive('\n').take(line).collect::<String>().trim_end().to_owned())
    }

    /// None if the output may be right as far as it goes.
    pub fn shortcomings(&self, is_cut: bool) -> Option<Shortcomings> {
        let Diagnosis { verdict, n, total: stated, facts, .. } = self.diagnosis.as_ref()?;
        let claimed = stated.and_then(|it| it.try_into().ok()).unwrap_or(facts.boards_read);
        let all = n.and_then(total).unwrap_or(usize::MAX);
        let is_fruitless = !is_cut
            && self.found.board.as_ref().is_none_or(|it| !it.reaches_a_solution() && all > 0);
        let is_invalid = facts.bad_board == Some(BadBoard::Invalid);
        let lacks_queens = facts.bad_board == Some(BadBoard::TooFewQueens);
        let has_too_few = match verdict {
            Verdict::Correct => return None,
            Verdict::Unclear if !is_fruitless && !facts.has_doubtful_boards => return None,
            Verdict::Unclear => is_fruitless,
            _ => claimed < all || is_invalid || lacks_queens,
        };
        let is_uncounted = *verdict == Verdict::Wrong && facts.boards_read < claimed;
        let counts_too_many = is_uncounted || claimed > all || (is_fruitless && claimed > 0);
        Some(Shortcomings {
            has_too_few,
            has_unwanted: is_invalid || facts.has_doubtful_boards || counts_too_many,
            is_partial: *verdict == Verdict::Partial,
            claimed: Some(claimed).filter(|_| *verdict != Verdict::Unclear),
        })
    }
}

/// None unless it can be counted at once.
fn total(n: usize) -> Option<usize> {
    const LARGEST: usize = 12;
    (n <= LARGEST).then(|| count_solutions(n).ok()?.total.try_into().ok())?
}

/// A run that is known not to be N-Queens has only a board.
fn board_and_diagnosis(
    program: &Program,
    wording: &Wording,
    request: &Request,
    output: &str,
    given: Option<u8>,
) -> (Found, Option<Diagnosis>) {
    let is_queens_task = request.choices.is_about_queens != Some(false);
    let is_judged = is_queens_task && !matches!(request.ended, Ended::Crashed | Ended::Failed);
    // What a limit cut short proves nothing, but for a board that came twice.
    let is_proven = |it: &Diagnosis| {
        request.ended == Ended::Finished || it.facts.bad_board == Some(BadBoard::Repeated)
    };
    let judge = |n: Option<u8>| {
        is_judged.then(|| diagnose(output, n.map(usize::from)).ok())?.filter(is_proven)
    };
    let unaided = judge(None);
    let shows = |it: &Diagnosis| {
        it.n > Some(3) && matches!(it.verdict, Verdict::Correct | Verdict::Partial)
    };
    let solved = unaided.as_ref().filter(|it| shows(it)).and_then(|it| u8::try_from(it.n?).ok());
    let chosen = request.choices.chosen.as_deref();
    let expectation = Expectation { given, solved, wording, is_queens_task, chosen };
    let mut found = board::find(program, &expectation);
    let mut diagnosis = found.n.and_then(|n| judge(Some(n))).or(unaided);
    // A program that has found a solution must have stood one on its board.
    if diagnosis.as_ref().is_some_and(shows) && !request.is_cut && chosen.is_none() {
        found.board.take_if(|board| !board.reaches_a_solution());
    }
    // Boards that were emptied after they were stored print as blank lines, beside a right total.
    if let Some(it) = diagnosis.as_mut().filter(|it| is_blank_but_for_total(it, output)) {
        it.verdict = Verdict::Unclear;
    }
    (found, diagnosis)
}

fn is_blank_but_for_total(diagnosis: &Diagnosis, output: &str) -> bool {
    let blank_lines = output.lines().filter(|line| line.trim().is_empty()).count() as u64;
    let total = diagnosis.total.filter(|&total| total > 1 && blank_lines >= total);
    diagnosis.verdict == Verdict::Correct && diagnosis.facts.format.is_none() && total.is_some()
}
