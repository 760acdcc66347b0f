//! Reads boards, N and a total out of a text, without being told its format.
//!
//! Two rules do most of the work. Every format is tried, and the one that finds the most
//! solutions is taken (`boards`). A number is the total if it plainly says so, or if it is the
//! right one; any other number that could be the total is a doubt, never a fault (`total`).

mod boards;
pub mod clean;
mod mentions;
pub mod numbers;
pub mod sections;
mod total;
pub mod words;

use std::ops::Range;

pub use boards::{Printed, is_solution};

use super::DiagnoseError;
use super::finding::{Finding, Format};
use super::passages::Taken;
use crate::problems::queens::Board;

const EXPECTED: &str = "expected 预期 期望";
const OWN: &str = "output stdout your actual got received found 输出 实际 你的";

/// What the caller has said about a text, which is not open to doubt.
#[derive(Clone, Default)]
pub struct Given {
    pub n: Option<usize>,
    /// The total, and where it stands.
    pub total: Option<(u64, Range<usize>)>,
}

/// What a text says, before any judgement of it.
#[derive(Default)]
pub struct Reading {
    pub n: Option<u8>,
    /// Do the caller or the text's words say what N is, or only the boards?
    pub is_n_stated: bool,
    pub format: Option<Format>,
    pub boards: Vec<Printed>,
    /// With the unfinished boards of a trace, which are left out of `boards`.
    pub boards_read: usize,
    pub total: Option<u64>,
    pub total_line: Option<usize>,
    /// How the text was read.
    pub notes: Vec<Finding>,
    pub doubt: Option<Doubt>,
    /// The parts of the text that were used.
    pub parts: Vec<(Range<usize>, Taken)>,
}

/// Why a text has no verdict, and the parts of it that are the cause.
pub struct Doubt {
    pub finding: Finding,
    pub parts: Vec<Range<usize>>,
}

impl Doubt {
    pub fn new(finding: Finding) -> Self {
        Self { finding, parts: Vec::new() }
    }

    pub fn is_of_boards(&self) -> bool {
        matches!(
            self.finding,
            Finding::EmptyBoard { .. }
                | Finding::UnevenGrid { .. }
                | Finding::UnreadLines { .. }
                | Finding::MaybeNotSolutions { .. }
                | Finding::BrokenTrace { .. }
        )
    }

    /// `finding` is given the line on which the part starts.
    fn about(text: &str, part: Range<usize>, finding: impl FnOnce(usize) -> Finding) -> Self {
        Self { finding: finding(clean::line_at(text, part.start)), parts: vec![part] }
    }
}

/// `text` has been through [`clean::clean`].
pub fn read(text: &str, given: &Given) -> Result<Reading, DiagnoseError> {
    let stated = given.n.or_else(|| mentions::size_in_heading(text));
    let mut reading = Reading { n: given.n.map(side).transpose()?, ..Reading::default() };
    let Some(printout) = boards::find(text, stated) else {
        reading.doubt = boards::unread(text).filter(|_| given.total.is_none());
        if reading.doubt.is_none() {
            total::read(text, given, &mut reading)?;
        }
        return Ok(reading);
    };
    reading.take_boards(text, &printout.boards);
    if printout.doubt.is_some() {
        return Ok(Reading { doubt: printout.doubt, ..reading });
    }
    let (n, format) = (side(printout.n)?, printout.format);
    if let Some(given) = given.n.filter(|&given| given != printout.n) {
        let doubt = Doubt::new(Finding::TwoSizes { n: given, shown: printout.n });
        return Ok(Reading { doubt: Some(doubt), ..reading });
    }
    reading.boards_read = printout.boards.len();
    reading.notes.push(Finding::Read { format, n, boards: reading.boards_read });
    (reading.n, reading.format, reading.boards) = (Some(n), Some(format), printout.boards);
    reading.is_n_stated = stated == Some(printout.n);
    total::read(text, given, &mut reading)?;
    boards::keep_full_boards(text, n, &mut reading);
    Ok(reading)
}

impl Reading {
    /// Boards with no word or number between them are one part, since there can be millions.
    fn take_boards(&mut self, text: &str, boards: &[Printed]) {
        let are_next = |a: &Printed, b: &Printed| {
            !text.get(a.span.end..b.span.start).is_some_and(|it| it.contains(char::is_alphanumeric))
        };
        let span = |run: &[Printed]| run[0].span.start..run[run.len() - 1].span.end;
        self.parts.extend(boards.chunk_by(are_next).map(|run| (span(run), Taken::Boards)));
    }
}

/// Blanks the right answer that a judge shows beside the program's own, and gives its size.
pub fn take_expected(text: &mut String) -> Option<usize> {
    let (mut parts, mut expected) = (Vec::new(), String::new());
    let mut is_in_section = false;
    for (start, line) in clean::lines(text) {
        let label = line.trim_start();
        // `Expected 92, got 90` is read like any other sentence.
        let is_labelled =
            words::starts_with(label, EXPECTED) && !words::has(label, "got actual found 实际");
        if is_labelled {
            let has_its_total = numbers::numbers_in(line, 0..line.len()).len() == 1;
            is_in_section = !has_its_total || line.trim_end().ends_with(':');
        } else if is_in_section && words::starts_with(label, OWN) {
            is_in_section = false;
        }
        if is_labelled || is_in_section {
            expected.extend([line, "\n"]);
            parts.push(start..start + line.len());
        }
    }
    clean::blank(text, parts);
    boards::find(&expected, None).filter(|it| it.doubt.is_none()).map(|it| it.n)
}

/// A size that a board can have.
pub fn side(n: usize) -> Result<u8, DiagnoseError> {
    Board::new(n).map(|board| board.n).map_err(|_| DiagnoseError::Size(n))
}
