//! The search passed by a safe square that leads to a solution, or made nothing of a solution.

use std::collections::BTreeSet;

use queenstep::{Queens, Search, Square};

use super::{Calls, highlight};
use crate::facts::{Fact, Observation, Passed, Run, Shortcomings};
use crate::request::Ended;
use crate::trace::NEVER;

/// A larger search is far longer than a recording.
const LARGEST: u8 = 10;
const SQUARES_TRIED: usize = 50;

pub fn passed_by(run: &Run) -> Option<Observation> {
    let shortcomings = run.shortcomings.filter(|_| run.ended == Ended::Finished)?;
    let calls = Calls::of(run).filter(|it| it.board.n <= LARGEST)?;
    // Another puzzle has rules of its own, and blocked squares are the only ones that show.
    let blocked = Some(&run.board?.blocked).filter(|it| !run.is_other_puzzle || !it.is_empty())?;
    let untried = calls.untried_squares(blocked)?.into_iter().take(SQUARES_TRIED);
    let passings = untried.filter_map(|(node, square)| calls.passing(node, square, shortcomings));
    passings.min_by_key(|it| it.position).or_else(|| calls.unreported(shortcomings))
}

impl Calls<'_> {
    /// For each solution that the search missed, the node where it turned off and the next square.
    fn untried_squares(&self, blocked: &[Square]) -> Option<BTreeSet<(usize, Square)>> {
        let (n, nodes) = (self.board.n, &self.board.nodes);
        let first_line = nodes.get(1).map_or(0, |it| self.split(it.square).0);
        let side = if first_line * 2 < n { 0 } else { n };
        let child = |node: usize, square| {
            let mut there =
                nodes[node].children.iter().copied().filter(|&it| nodes[it].square == square);
            there.find(|&it| self.board.is_full(it) || self.is_pursued(it)).ok_or((node, square))
        };
        let turning_off = |mut solution: Vec<Square>| {
            solution.sort_by_key(|&it| self.split(it).0.abs_diff(side));
            solution.into_iter().try_fold(0, child).err()
        };
        let solutions = Search::new(Queens::new(n.into()).ok()?).solutions();
        let allowed = solutions.filter(|queens| !queens.iter().any(|it| blocked.contains(it)));
        Some(allowed.filter_map(turning_off).collect())
    }

    /// How the call that built on a node came not to take a square, unless that seems to be meant.
    fn passing(
        &self,
        node: usize,
        square: Square,
        shortcomings: Shortcomings,
    ) -> Option<Observation> {
        let (run, board, nodes) = (self.run, self.board, &self.board.nodes);
        let visit = self.visit_on(node).filter(|it| it.end != NEVER)?;
        let observe = |position, how| {
            run.observation(position, Fact::PassedSquare { square, how })
                .showing(highlight(node, square))
        };
        if nodes[node].children.first().is_some_and(|&it| self.is_out_of_line(it)) {
            let line = run.program.trace.calling_line(visit.call);
            return Some(observe(visit.start, Passed::NotTaken).on_line(line));
        }
        let place = |square| self.split(square).1.to_string();
        let taken = |visit: usize| Some(place(nodes[self.built_on[visit]].square));
        let (position, how) = run.passing(visit, &place(square), &taken)?;

        // A program that means to stop at a solution leaves much untried on its way out.
        let is_reached =
            |&it: &usize| board.is_solution(it) || (board.is_full(it) && self.is_pursued(it));
        let last = (1..nodes.len()).rfind(is_reached);
        let stop = last.filter(|&it| shortcomings.is_partial || it + 1 == nodes.len());
        let has_stopped = stop.is_some_and(|it| nodes[it].stands.start <= position);
        // Some programs count the last queen, and never put her down.
        let is_hidden = usize::from(board.n) == nodes[node].depth + 1
            && last.is_none()
            && !visit.turns.is_empty()
            && shortcomings.claimed > Some(0);
        // Half of the first row may be left to symmetry.
        let is_mirrored = node == 0
            && matches!(how, Passed::LoopEnded)
            && (shortcomings.is_partial || !shortcomings.has_too_few);
        (!has_stopped && !is_hidden && !is_mirrored).then(|| observe(position, how))
    }

    fn unreported(&self, Shortcomings { claimed, .. }: Shortcomings) -> Option<Observation> {
        let is_silent =
            self.run.program.search?.answers.all.is_empty() && claimed.is_none_or(|it| it == 0);
        let visit = self.visit_on(self.board.solutions().next().filter(|_| is_silent)?)?;
        Some(self.run.observation(self.run.last_test(visit.before_loop())?, Fact::Unreported))
    }
}
