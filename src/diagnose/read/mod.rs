//! Reads boards, N and a total out of a text, without being told its format.

mod blocks;
mod clean;
mod columns;
mod formats;
mod grids;
mod lists;
mod mentions;
mod numbers;
mod rows;
mod squares;
mod totals;
mod trace;
mod words;

use std::ops::Range;

pub use clean::{clean, line_at};

use super::DiagnoseError;
use super::finding::{Finding, Format};
use crate::Square;
use crate::queens::Board;

/// What a text says, before any judgement of it.
pub struct Reading {
    pub n: u8,
    pub boards: Vec<Printed>,
    pub total: Total,
    /// How the boards were read.
    pub notes: Vec<Finding>,
}

/// One board: its queens in reading order, and the byte of the text at which it starts.
#[derive(Clone)]
pub struct Printed {
    pub queens: Vec<Square>,
    pub at: usize,
}

pub enum Total {
    Absent,
    Stated {
        value: u64,
        line: usize,
    },
    /// A number whose label says nothing that is understood here.
    Possible {
        value: u64,
        line: usize,
    },
    Doubtful(Finding),
}

/// Why a text has no reading.
pub enum Stop {
    Doubt(Finding),
    /// A total, and nothing to say which N it is for.
    NoSize(u64),
    Refusal(DiagnoseError),
}

/// All the boards of a text, in one format.
struct Printout {
    format: Format,
    n: u8,
    boards: Vec<Printed>,
    /// From the start of the first board to the end of the last.
    span: Range<usize>,
}

/// The boards in one format, or `None` if the text doesn't seem to use that format.
type Found = Result<Option<Printout>, Stop>;

/// `text` has been through [`clean`].
pub fn read(text: &str, given: Option<usize>) -> Result<Reading, Stop> {
    let Some(mut printout) = formats::find_boards(text, given)? else {
        return read_total_alone(text, given);
    };
    let Printout { format, n, .. } = printout;
    if let Some(given) = given.filter(|&given| given != usize::from(n)) {
        return Err(Stop::Doubt(Finding::TwoSizes { n: given, shown: n.into() }));
    }
    let total = totals::beside_boards(text, &printout);
    if given.is_none() && may_be_a_smaller_board(&printout, &total) {
        return Err(Stop::Doubt(Finding::TwoSizes { n: n.into(), shown: usize::from(n) - 1 }));
    }
    let mut notes = vec![Finding::Read { format, n, boards: printout.boards.len() }];
    if trace::keep_full_boards(text, &mut printout)? {
        notes.push(Finding::Trace { full: printout.boards.len() });
    } else if let Some(empty) = trace::starting_board(&printout) {
        return Err(Stop::Doubt(Finding::EmptyBoard { line: line_at(text, empty.at) }));
    }
    Ok(Reading { n, boards: printout.boards, total, notes })
}

/// `0 2 4 1 3` is a solution of N = 5, and also one of N = 4 in an array that counts from 1.
fn may_be_a_smaller_board(Printout { format, n, boards, .. }: &Printout, total: &Total) -> bool {
    let starts_in_corner = |board: &Printed| board.queens.first() == Some(&Square::new(0, 0));
    (*format, *n, boards.len()) == (Format::ColumnsFrom0, 5, 2)
        && matches!(total, Total::Stated { value: 2, .. })
        && boards.iter().all(starts_in_corner)
}

fn read_total_alone(text: &str, given: Option<usize>) -> Result<Reading, Stop> {
    if let Some(at) = unread_boards(text) {
        return Err(Stop::Doubt(Finding::UnreadLines { line: line_at(text, at) }));
    }
    match totals::alone(text, given)? {
        (None, Total::Absent) if text.contains("[]") => Err(Stop::Doubt(Finding::NeedsN)),
        (_, Total::Absent) => Err(Stop::Doubt(Finding::Nothing)),
        (_, Total::Doubtful(doubt)) => Err(Stop::Doubt(doubt)),
        (None, Total::Stated { value, .. }) => Err(Stop::NoSize(value)),
        (None, Total::Possible { .. }) => Err(Stop::Doubt(Finding::NeedsN)),
        (Some(n), total) => {
            Ok(Reading { n: side(n)?, boards: Vec::new(), total, notes: Vec::new() })
        }
    }
}

/// A right total must not vouch for boards that nobody has looked at.
fn unread_boards(text: &str) -> Option<usize> {
    let is_data = |line: &str| {
        let mut words = line.split(|it: char| !it.is_alphanumeric());
        let numbers = words.clone().filter(|word| word.starts_with(|it: char| it.is_ascii_digit()));
        let numbers = numbers.count();
        if words.any(|word| word == "q") || numbers > 1 { 1 + numbers / 4 } else { 0 }
    };
    let mut weight = 0;
    let mut first = None;
    for (at, line) in clean::lines(text) {
        let seen = is_data(line);
        weight += if clean::has_word(line) { seen } else { 2 * seen };
        first = first.or((seen > 0).then_some(at));
    }
    first.filter(|_| weight >= 4)
}

/// A size that a board can have.
pub fn side(n: usize) -> Result<u8, Stop> {
    Board::new(n).map(|board| board.n).map_err(|_| Stop::Refusal(DiagnoseError::Size(n)))
}
