//! Finding the board among a program's variables.
//!
//! `candidates` gives each `reading`, at each likely `size`, a `score`. The best is taken only if
//! there is `evidence` that the program is about queens at all.
//!
//! The search's labels can't serve as the board: a program may have no recursion, and a faulty
//! one may have no labels, or queens on its board that are on no path.

mod candidates;
mod choice;
pub mod evidence;
mod placements;
mod reading;
mod score;
mod shape;
mod size;
mod slot;

pub use placements::{Node, Placements};
pub use size::fitting;

use queenstep::Square;
use serde::Serialize;
use tsify::Tsify;

use super::wording::Wording;
use crate::Program;
use crate::recursion::Visit;
use crate::search::Variables;
use candidates::{Candidate, candidates};
use choice::Choice;
use reading::{Reading, Rows, Way};
use shape::Shape;
use size::Size;

const MOST_OFFERED: usize = 6;

/// What is known of the board before looking.
pub struct Expectation<'a> {
    /// The N that the program was given.
    pub given: Option<u8>,
    /// The N that its output shows, if all that it prints is right for that N.
    pub solved: Option<u8>,
    pub wording: &'a Wording,
    pub is_queens_task: bool,
    /// The `id` of the reading that the reader has chosen.
    pub chosen: Option<&'a str>,
}

/// A reading, as the reader is told of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardReading {
    id: String,
    variable: String,
    #[tsify(type = r#""grid" | "pairs" | "columns" | "numbers" | "loop" | "bits""#)]
    kind: &'static str,
    pub base: i64,
    is_transposed: bool,
}

pub struct Board {
    pub placements: Placements,
    pub reading: BoardReading,
    pub blocked: Vec<Square>,
    /// Is it good enough to state a fact by? The reader may choose any.
    pub is_trusted: bool,
    /// Does it lack its last queen whenever the program makes no call for her?
    pub follows_calls: bool,
    /// The variables that hold queens in rows which are written over, and so need no clearing.
    pub overwritten: Vec<usize>,
}

impl Board {
    pub fn reaches_a_solution(&self) -> bool {
        let needed = usize::from(self.placements.n) - usize::from(self.follows_calls);
        self.placements.nodes.iter().any(|it| it.is_peaceful && it.depth >= needed)
    }
}

#[derive(Default)]
pub struct Found {
    /// The N that the program is sure to have run with.
    pub n: Option<u8>,
    pub board: Option<Board>,
    pub offered: Vec<BoardReading>,
}

pub fn find(program: &Program, expectation: &Expectation) -> Found {
    let sizes = size::sizes(program, expectation);
    let named: Vec<u8> = sizes.iter().filter(|it| it.is_named).map(|it| it.n).collect();
    // In C, N is as often the room in the arrays as the size of the board.
    let solved = expectation.solved.filter(|_| expectation.given.is_none());
    let only_named =
        (named.len() == 1).then(|| named[0]).filter(|&n| solved.is_none_or(|it| it >= n));
    let Some((size, all)) = at_best_size(program, &sizes, solved) else {
        return Found { n: only_named, ..Found::default() };
    };
    let (n, best) = (size.n, &all[0]);
    let is_close = |it: &Candidate| it.score.points * 3 >= best.score.points;
    let is_plausible = |it: &&Candidate| it.score.most_queens >= best.score.most_queens.min(2);

    let flipped = Reading { is_transposed: !best.reading.is_transposed, ..best.reading.clone() };
    let mut readings = vec![(&best.reading, true), (&flipped, true)];
    for it in all.iter().filter(is_plausible) {
        let is_new = readings.iter().all(|other| other.0.slot.name != it.reading.slot.name);
        readings
            .extend((is_new && readings.len() < MOST_OFFERED).then(|| (&it.reading, is_close(it))));
    }
    let is_overwritten = |it: &&Candidate| {
        is_close(it)
            && matches!(
                it.reading.way,
                Way::Stored(Shape::Columns, _) | Way::Stored(_, Rows::ByDepth { .. })
            )
    };
    let board_of = |&(reading, is_trusted): &(&Reading, bool)| {
        let texts = reading.slot.texts(program.trace, program.trace.steps.len());
        Board {
            placements: Placements::new(&reading.boards(program, &texts, n), n),
            reading: describe(program, reading),
            blocked: blocked_squares(program.variables, n),
            is_trusted,
            follows_calls: matches!(reading.way, Way::Chosen(_)),
            overwritten: all.iter().filter(is_overwritten).map(|it| it.reading.slot.name).collect(),
        }
    };
    let is_sure = |Board { placements, .. }: &Board| {
        let is_of_size = all.iter().any(|it| it.is_of_size && is_close(it));
        let is_sure_of_size =
            size.is_named || size.is_lone || is_of_size || evidence::fills(placements);
        is_sure_of_size && evidence::is_of_queens(placements, expectation)
    };
    let own = Some(board_of(&readings[0])).filter(is_sure);
    let sure_size = own.as_ref().map(|_| n).or(only_named);
    let is_chosen =
        |it: &&(&Reading, bool)| Some(&*describe(program, it.0).id) == expectation.chosen;
    let board = match readings.iter().find(is_chosen) {
        _ if expectation.chosen == Some("") => None,
        Some(chosen) => Some(board_of(chosen)),
        None => own,
    };

    Found {
        n: sure_size,
        board,
        offered: readings.iter().map(|it| describe(program, it.0)).collect(),
    }
}

/// A size that is too small loses boards. One that is too large loses none, but is never filled.
fn at_best_size(
    program: &Program,
    sizes: &[Size],
    solved: Option<u8>,
) -> Option<(Size, Vec<Candidate>)> {
    let mut all = candidates(program, &sizes.iter().map(|it| it.n).collect::<Vec<_>>());
    let best_at = |size: &Size| Some((*size, all.iter().find(|it| it.n == size.n)?));
    let top = sizes.iter().filter_map(best_at).map(|it| it.1.score.firm_points).max()?;
    // With N queens standing, a call would do something besides looking for a place for one more.
    let is_outgrown = |n: u8| {
        let visits = &program.recursion.visits;
        let goes_on = |it: &&Visit| it.depth == usize::from(n) && !it.turns.is_empty();
        visits
            .iter()
            .find(goes_on)
            .is_some_and(|it| it.before_loop().len() == visits[0].before_loop().len())
    };
    let rank = |(size, best): &(Size, &Candidate)| {
        let (firm, is_filled) =
            (best.score.firm_points, best.score.most_queens == usize::from(size.n));
        (
            solved == Some(size.n) && is_filled && firm == top,
            size.is_named && firm * 2 >= top,
            !is_outgrown(size.n),
            firm,
            best.is_of_size,
            is_filled,
            std::cmp::Reverse(size.n),
        )
    };
    let (size, _) = sizes.iter().filter_map(best_at).max_by_key(rank)?;
    all.retain(|it| it.n == size.n);
    Some((size, all))
}

/// Those with a `#` in a grid that the search begins with, unless that is all of them.
fn blocked_squares(variables: &Variables, n: u8) -> Vec<Square> {
    let blocked_in = |&name: &usize| {
        let rows = variables.first(name).rows()?;
        let mut blocked = Vec::new();
        for (row, words) in (0..n).zip(rows.get(..n.into())?) {
            let marked = (0..n).zip(words.get(..n.into())?).filter(|it| *it.1 == "#");
            blocked.extend(marked.map(|(col, _)| Square::new(row, col)));
        }
        (1..usize::from(n).pow(2)).contains(&blocked.len()).then_some(blocked)
    };
    variables.names.iter().find_map(blocked_in).unwrap_or_default()
}

fn describe(program: &Program, reading: &Reading) -> BoardReading {
    let variable = program.trace.texts[reading.slot.name].clone();
    let kind = match reading.way {
        Way::Stored(Shape::Grid { .. }, _) => "grid",
        Way::Stored(Shape::Pairs, _) => "pairs",
        Way::Stored(Shape::Columns, _) => "columns",
        Way::Stored(Shape::Numbers, _) => "numbers",
        Way::Chosen(Choice::Number) => "loop",
        Way::Chosen(_) => "bits",
    };
    let Reading { bases, is_transposed, .. } = *reading;
    let id = format!("{variable} {is_transposed}");
    BoardReading { id, variable, kind, base: bases.col, is_transposed }
}
