//! The two facts about queens. Nothing general can tell that a test is too lax.

use std::collections::HashSet;
use std::ops::Range;

use queenstep::internal::attacks_on;
use queenstep::{Queens, Square};

use super::{Fact, Highlight, Observation, Passed, Run};
use crate::board::{Node, Placements};
use crate::recursion::Visit;
use crate::request::Ended;
use crate::trace::NEVER;

/// A larger search is far longer than a recording.
const LARGEST: u8 = 10;

/// A board, and the calls that built on each of its nodes.
struct Calls<'a> {
    board: &'a Placements,
    visits: &'a [Visit],
    /// For each visit, the node that it builds on.
    nodes: Vec<usize>,
    by_columns: bool,
}

impl<'a> Calls<'a> {
    fn of(run: &Run<'a>) -> Option<Self> {
        let (board, visits) = (&run.board?.placements, &run.program.recursion.visits);
        let nodes = visits
            .iter()
            .map(|it| board.at(it.turns.first().map_or(it.start, |turn| turn.span.start - 1)));
        let firsts: HashSet<u8> =
            board.nodes[0].children.iter().map(|&it| board.nodes[it].square.row).collect();
        let second = board.nodes.iter().find(|it| it.depth == 2 && it.is_peaceful);
        let cols: HashSet<u8> =
            board.nodes[0].children.iter().map(|&it| board.nodes[it].square.col).collect();
        let is_beside = |it: &Node| it.square.row.abs_diff(board.nodes[it.parent].square.row) > 1;
        let by_columns = firsts.len() > cols.len()
            || (firsts.len() == cols.len() && second.is_some_and(is_beside));
        // One board that is simply written down is no search.
        let is_search = !visits.is_empty() || board.nodes.len() > usize::from(board.n) + 1;
        is_search.then(|| Self { board, visits, nodes: nodes.collect(), by_columns })
    }

    fn visit_on(&self, node: usize) -> Option<&'a Visit> {
        let stands = &self.board.nodes[node].stands;
        let first = self.visits.partition_point(|it| it.start < stands.start.saturating_sub(1));
        let later = self.visits[first..].iter().zip(&self.nodes[first..]);
        later.take_while(|it| it.0.start < stands.end).find(|it| *it.1 == node).map(|it| it.0)
    }

    /// The row that a square is in and its place there, or the same for its column.
    fn split(&self, square: Square) -> (u8, u8) {
        if self.by_columns { (square.col, square.row) } else { (square.row, square.col) }
    }

    /// Is a queen out of her turn, in a search that began by filling one row or column?
    fn is_out_of_line(&self, node: usize) -> bool {
        let (nodes, line) =
            (&self.board.nodes, |it: usize| self.split(self.board.nodes[it].square).0);
        let has_lines = nodes[0].children.iter().all(|&it| line(it) == line(1));
        has_lines && nodes[node].depth > 1 && line(node).abs_diff(line(nodes[node].parent)) != 1
    }

    fn is_pursued(&self, node: usize) -> bool {
        !self.board.nodes[node].children.is_empty() || self.visit_on(node).is_some()
    }
}

/// The search went on with a queen that another attacks.
pub fn attacked(run: &Run) -> Option<Observation> {
    let shortcomings = run.shortcomings.filter(|it| it.has_unwanted)?;
    let (calls, trace) = (Calls::of(run)?, run.program.trace);
    let (board, nodes) = (calls.board, &calls.board.nodes);
    let reports: Vec<usize> = match run.search {
        Some(search) => search.answers.all.iter().map(|it| it.position).collect(),
        None => trace
            .prints
            .iter()
            .map(|it| it.position)
            .filter(|&at| board.is_full(board.at(at)))
            .collect(),
    };
    let reported = reports.iter().map(|&at| (board.at(at), at)).find(|it| !nodes[it.0].is_peaceful);
    let is_first =
        |&node: &usize| !nodes[node].is_peaceful && nodes[nodes[node].parent].is_peaceful;
    // Brute force builds on any queen, and tests a board only once it is full.
    let comes_whole =
        |node: usize| nodes[nodes[node].parent].stands.start == nodes[node].stands.start;
    let full = (0..nodes.len())
        .filter(|&it| board.is_full(it) && (comes_whole(it) || calls.visit_on(it).is_some()));
    let tests_when_full =
        shortcomings.claimed.is_some_and(|claimed| full.clone().count() > claimed)
            && !run.program.is_cut;
    let is_built_on = |&node: &usize| {
        let goes_on = calls.visit_on(node).is_some_and(|it| !it.turns.is_empty());
        !nodes[node].children.is_empty() || goes_on || reported.is_some_and(|it| it.0 == node)
    };
    let test_in = |span: Range<usize>, call| {
        span.rev().find(|&at| trace.steps[at].call == call && run.is_test(at))
    };
    let (node, test) = if tests_when_full {
        let (whole, at) = reported?;
        let start = nodes[whole].stands.start;
        let asking =
            (start..=at).rev().find(|&at| run.is_test(at) && run.test_at(at).asked.is_some());
        let call = calls.visit_on(whole).map_or(trace.steps[start].call, |it| it.call);
        let accepted: HashSet<usize> = reports.iter().map(|&at| board.at(at)).collect();
        let mut refused = full.filter(|it| !accepted.contains(it));
        let refusal = refused.find_map(|it| run.last_test(&calls.visit_on(it)?.lines));
        let same_test =
            refusal.and_then(|it| (start..=at).find(|&at| run.line(at) == run.line(it)));
        let test = asking.or(same_test).or_else(|| test_in(start..at + 1, call));
        (board.path(whole).into_iter().find(is_first)?, test)
    } else {
        let node = (1..nodes.len()).filter(is_first).find(is_built_on)?;
        let start = nodes[node].stands.start;
        let went = calls.visit_on(node).map_or(start, |it| it.start - 1);
        let test = match run.program.recursion.visit_at(trace, went) {
            Some(visit) => calls.visits[visit]
                .turns
                .iter()
                .find(|it| it.span.contains(&went))
                .and_then(|it| run.deciding_test(it)),
            None => test_in(
                nodes[nodes[node].parent].stands.start
                    ..nodes[node].children.first().map_or(start, |&it| nodes[it].stands.start),
                trace.steps[start].call,
            ),
        };
        (node, test)
    };
    let attack = attacks_on(&board.queens(nodes[node].parent), nodes[node].square).next()?;
    // A test can't be expected to allow for a row that is out of turn, so then the call is shown.
    let stray = board.path(node).into_iter().find(|&it| calls.is_out_of_line(it));
    let test = test.filter(|_| stray.is_none());
    let call = calls
        .visit_on(stray.map_or(node, |it| nodes[it].parent))
        .map(|it| trace.calling_line(it.call));
    let position = nodes[node].stands.start;
    let line = test.map(|it| run.line(it)).or(call).unwrap_or(run.line(position));
    let highlight = Highlight {
        nodes: vec![node],
        cell: Some((attack.to.row.into(), attack.to.col.into())),
        missing: None,
    };
    Some(Observation {
        position,
        line,
        fact: Fact::Attacked { attack, test: test.map(|it| run.test_at(it)) },
        highlight,
    })
}

/// The earliest step at which the search passed by a safe square that leads to a solution.
pub fn passed_by(run: &Run) -> Option<Observation> {
    let shortcomings =
        run.shortcomings.filter(|_| run.ended == Ended::Finished && run.is_plain_queens)?;
    let calls = Calls::of(run).filter(|it| it.board.n <= LARGEST)?;
    let (board, nodes) = (calls.board, &calls.board.nodes);
    let first_line = nodes.get(1).map_or(0, |it| calls.split(it.square).0);
    let mut wanted = HashSet::new();
    for mut solution in queenstep::Search::new(Queens::new(board.n.into()).ok()?).solutions() {
        solution.sort_by_key(|&it| {
            calls.split(it).0.abs_diff(if first_line * 2 < board.n { 0 } else { board.n })
        });
        let child = |node: usize, square| {
            let is_it = |&&it: &&usize| {
                nodes[it].square == square && (board.is_full(it) || calls.is_pursued(it))
            };
            nodes[node].children.iter().find(is_it).copied().ok_or((node, square))
        };
        wanted.extend(solution.into_iter().try_fold(0, child).err());
    }
    // A program that means to stop at a solution leaves much untried on its way out.
    let last = (1..nodes.len())
        .rfind(|&it| board.is_full(it) && calls.is_pursued(it) || board.is_solution(it));
    let stop = last
        .filter(|&it| shortcomings.is_partial || it + 1 == nodes.len())
        .map_or(NEVER, |it| nodes[it].stands.start);
    let place = |node: usize| calls.split(nodes[node].square).1.to_string();
    let observe = |(node, square): (usize, Square)| {
        let visit = calls.visit_on(node).filter(|it| it.end != NEVER)?;
        let highlight = Highlight {
            nodes: vec![node],
            cell: Some((square.row.into(), square.col.into())),
            missing: None,
        };
        if nodes[node].children.first().is_some_and(|&it| calls.is_out_of_line(it)) {
            let line = run.program.trace.calling_line(visit.call);
            return Some(Observation {
                position: visit.start,
                line,
                fact: Fact::PassedSquare { square, how: Passed::NotTaken },
                highlight,
            });
        }
        let (position, how) = run.passing(visit, &calls.split(square).1.to_string(), &|it| {
            Some(place(calls.nodes[it]))
        })?;
        // Some programs count the last queen, and never put her down.
        let is_hidden = usize::from(board.n) == nodes[node].depth + 1
            && last.is_none()
            && !visit.turns.is_empty()
            && shortcomings.claimed > Some(0);
        // Half of the first row may be left to symmetry.
        let is_meant = node == 0
            && matches!(how, Passed::LoopEnded)
            && (shortcomings.is_partial || !shortcomings.has_too_few);
        (position < stop && !is_hidden && !is_meant).then(|| Observation {
            highlight,
            ..run.observation(position, Fact::PassedSquare { square, how })
        })
    };
    let mut wanted: Vec<(usize, Square)> = wanted.into_iter().collect();
    wanted.sort_unstable();
    let unreported = || {
        let is_silent =
            run.search?.answers.all.is_empty() && shortcomings.claimed.is_none_or(|it| it == 0);
        let visit = calls.visit_on(board.solutions().next().filter(|_| is_silent)?)?;
        Some(run.observation(run.last_test(visit.before_loop())?, Fact::Unreported))
    };
    wanted.into_iter().take(50).filter_map(observe).min_by_key(|it| it.position).or_else(unreported)
}
