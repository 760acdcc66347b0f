//! Whether a program is plain N-Queens, when neither its task nor its author has said so.

use std::collections::HashSet;

use super::board::{Found, Node, Placements, evidence};

use super::wording::Wording;
use crate::Program;

use queenstep::internal::{BadBoard, Format};
use queenstep::{Diagnosis, Queens, Search, Square, Verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Queens,
    Unsure,
    Other,
}

/// What a run comes to if it is reviewed as N-Queens.
pub struct AsQueens<'a> {
    pub program: &'a Program<'a>,
    pub found: &'a Found,
    pub diagnosis: Option<&'a Diagnosis>,
    pub wording: &'a Wording,
    /// Did it crash, or hit a limit?
    pub is_stopped: bool,
    /// Did it read anything but N?
    pub has_other_input: bool,
}

impl AsQueens<'_> {
    pub fn topic(&self) -> Topic {
        let Wording { names, is_titled, has_hints, tests_diagonals, .. } = *self.wording;
        let hints = usize::from(has_hints) + usize::from(self.wording.measures_diagonals);
        let could_be = !self.wording.has_other_pieces && !self.has_table();

        // One mention below the title may only compare another puzzle with this one.
        let is_named = is_titled || names > 1 || (names == 1 && (hints > 0 || tests_diagonals));
        let weight = if names > 0 { 2 } else { hints };
        let is_deep = |it: &Placements| it.nodes.iter().any(|node| node.depth > 2);
        let is_shown = self.prints_queens(hints > 0)
            || self.placements().is_some_and(|it| evidence::avoids_attacks(it, weight))
            || (could_be && is_named)
            || (could_be && tests_diagonals && self.placements().is_some_and(is_deep));
        let is_fruitless = self.found.board.as_ref().is_some_and(|it| !it.reaches_a_solution());
        let is_faulted = self.diagnosis.is_some_and(|it| {
            it.verdict == Verdict::Wrong || (it.verdict == Verdict::Unclear && is_fruitless)
        });
        if is_shown && !(is_faulted && self.may_be_variant()) {
            return Topic::Queens;
        }
        let is_search =
            |it: &Placements| has_hints || self.diagnosis.is_none() || branches_often(it);
        let is_possible = could_be && hints > 0 && self.placements().is_some_and(is_search);
        let has_review = self.diagnosis.is_some() || self.is_stopped || self.found.board.is_some();
        if has_review && (is_shown || names > 0 || tests_diagonals || is_possible) {
            Topic::Unsure
        } else {
            Topic::Other
        }
    }

    fn placements(&self) -> Option<&Placements> {
        self.found.board.as_ref().map(|board| &board.placements)
    }

    /// Solutions don't come about by chance, though a small total may.
    fn prints_queens(&self, is_hinted: bool) -> bool {
        let Some(Diagnosis { verdict, n, boards, total, facts, .. }) = self.diagnosis else {
            return false;
        };
        let is_right = matches!(verdict, Verdict::Correct | Verdict::Partial) && *n > Some(3);
        (is_right && (!boards.is_empty() || is_hinted || *total > Some(40)))
            || (facts.format == Some(Format::Grids) && self.wording.quotes_a_q)
    }

    /// Could what differs from plain N-Queens be meant? An invalid board never is.
    fn may_be_variant(&self) -> bool {
        let bad_board = self.diagnosis.and_then(|it| it.facts.bad_board);
        if !matches!(bad_board, None | Some(BadBoard::Repeated)) {
            return false;
        }
        let only_omits = bad_board.is_none();
        let is_narrowed = |it| has_fixed_queen(it) || self.reports_a_selection(it);
        self.has_other_input
            || self.has_table()
            || (only_omits && self.wording.names_a_variant)
            || (only_omits && self.placements().is_some_and(is_narrowed))
    }

    /// Does the search begin with a board whose rows differ: scores, blocked squares or a queen?
    fn has_table(&self) -> bool {
        let (Some(search), Some(n)) = (self.program.search, self.found.n) else { return false };
        let n = usize::from(n);
        search.variables.names.iter().any(|&name| {
            let rows = search.variables.first(name).items();
            // An array with room to spare may count from 1.
            let used = rows.get(usize::from(rows.len() > n)..n).unwrap_or_default();
            used.iter().all(|row| row.items().len() >= n) && used.iter().any(|it| *it != used[0])
        })
    }

    /// Does it find every solution on the squares that it uses, and report those or some of them?
    fn reports_a_selection(&self, placements: &Placements) -> bool {
        const LARGEST: u8 = 11;
        let n = usize::from(placements.n);
        let queens = Queens::new(n).ok().filter(|_| placements.n <= LARGEST);
        let (Some(queens), Some(diagnosis)) = (queens, self.diagnosis) else { return false };
        let peaceful = placements.nodes[1..].iter().filter(|it| it.is_peaceful);
        let used: HashSet<Square> = peaceful.map(|it| it.square).collect();
        let all: Vec<_> = Search::new(queens).solutions().collect();
        let possible = all.iter().filter(|it| it.iter().all(|queen| used.contains(queen))).count();
        let reached = placements.solutions().count();
        // A row or a column that is never used points to a slip in a loop's bounds.
        let lines = |of: fn(&Square) -> u8| used.iter().map(of).collect::<HashSet<_>>().len();
        let is_thorough = reached == possible && lines(|it| it.row) == n && lines(|it| it.col) == n;

        let printed = diagnosis.boards.len();
        let claimed = diagnosis.total.and_then(|it| it.try_into().ok()).unwrap_or(printed);
        // A bare total of 1, when more were found, points to a slip in counting.
        let is_counted = claimed == printed || (printed == 0 && (claimed > 1 || reached == 1));
        (1..all.len()).contains(&claimed) && is_counted && (is_thorough || self.program.is_cut)
    }
}

/// A sort also moves numbers about in a list, but it seldom tries two in one place.
fn branches_often(placements: &Placements) -> bool {
    placements.nodes.iter().filter(|it| it.children.len() > 1).count() >= 8
}

/// Does a search that has choices elsewhere always give one queen the same square? Deep in a
/// small search, that happens by chance.
fn has_fixed_queen(Placements { n, nodes }: &Placements) -> bool {
    let is_fixed = |depth: usize| {
        let queens: Vec<_> =
            nodes.iter().filter(|it| it.is_peaceful && it.depth == depth).collect();
        queens.len() >= depth && queens.iter().all(|it| it.square == queens[0].square)
    };
    let choices = |node: &Node| node.children.iter().filter(|&&it| nodes[it].is_peaceful).count();
    (1..=usize::from(*n)).any(is_fixed) && nodes.iter().any(|node| choices(node) > 1)
}
