//! The program kept a queen that another attacks.

use std::collections::HashSet;
use std::ops::Range;

use queenstep::internal::attacks_on;

use super::{Calls, highlight};
use crate::facts::{Fact, Observation, Run};

pub fn attacked(run: &Run) -> Option<Observation> {
    let shortcomings = run.shortcomings.filter(|it| it.has_unwanted)?;
    let calls = Calls::of(run)?;
    let (board, nodes) = (calls.board, &calls.board.nodes);
    let false_answer = calls.answers().into_iter().find(|&at| !nodes[board.at(at)].is_peaceful);
    let is_first_attacked =
        |&node: &usize| !nodes[node].is_peaceful && nodes[nodes[node].parent].is_peaceful;
    let is_built_on = |node: usize| {
        !nodes[node].children.is_empty()
            || calls.visit_on(node).is_some_and(|it| !it.turns.is_empty())
    };

    // Brute force builds on any queen, and tests a board only once it is full.
    let is_brute_force = !run.program.is_cut
        && shortcomings.claimed.is_some_and(|claimed| calls.full_boards().count() > claimed);
    let (node, test) = if is_brute_force {
        let answer = false_answer?;
        let node = board.path(board.at(answer)).into_iter().find(is_first_attacked)?;
        (node, calls.test_of_board(answer))
    } else {
        let answer = false_answer.map(|at| board.at(at));
        let mut attacked = (1..nodes.len()).filter(is_first_attacked);
        let node = attacked.find(|&it| is_built_on(it) || Some(it) == answer)?;
        (node, calls.test_of_queen(node))
    };

    // A test can't be expected to allow for a row that is out of turn, so then the call is shown.
    let stray = board.path(node).into_iter().find(|&it| calls.is_out_of_line(it));
    let test = test.filter(|_| stray.is_none());
    let call = calls.visit_on(stray.map_or(node, |it| nodes[it].parent));
    let calling_line = call.map(|it| run.program.trace.calling_line(it.call));
    let position = nodes[node].stands.start;
    let line = test.map(|at| run.line(at)).or(calling_line).unwrap_or(run.line(position));

    let attack = attacks_on(&board.queens(nodes[node].parent), nodes[node].square).next()?;
    let is_answer = is_brute_force || !calls.is_pursued(node);
    // A board that is read from the calls' choices may be one that the program never wrote to.
    let is_stored = !run.board?.follows_calls;
    let test = test.map(|at| run.test_at(at));
    let fact = Fact::Attacked { attack, test, is_answer, is_stored };
    Some(run.observation(position, fact).on_line(line).showing(highlight(node, attack.to)))
}

impl Calls<'_> {
    /// The steps that report an answer.
    fn answers(&self) -> Vec<usize> {
        let Some(search) = self.run.program.search else {
            let prints = self.run.program.trace.prints.iter().map(|it| it.position);
            return prints.filter(|&at| self.board.is_full(self.board.at(at))).collect();
        };
        search.answers.all.iter().map(|it| it.position).collect()
    }

    /// Those that a call was made for, or that came whole.
    fn full_boards(&self) -> impl Iterator<Item = usize> {
        let nodes = &self.board.nodes;
        let comes_whole =
            |node: usize| nodes[nodes[node].parent].stands.start == nodes[node].stands.start;
        let full = (0..nodes.len()).filter(|&it| self.board.is_full(it));
        full.filter(move |&it| comes_whole(it) || self.visit_on(it).is_some())
    }

    /// The test that let a full board through to be an answer: one that asks a function, or the
    /// one that refuses other boards, or else the last.
    fn test_of_board(&self, answer: usize) -> Option<usize> {
        let (run, node) = (self.run, self.board.at(answer));
        let start = self.board.nodes[node].stands.start;
        let asking =
            (start..=answer).rfind(|&at| run.is_test(at) && run.test_at(at).asked.is_some());
        let accepted: HashSet<usize> =
            self.answers().into_iter().map(|at| self.board.at(at)).collect();
        let mut refused = self.full_boards().filter(|it| !accepted.contains(it));
        let refusal = refused.find_map(|it| run.last_test(&self.visit_on(it)?.lines));
        let refusing =
            refusal.and_then(|it| (start..=answer).find(|&at| run.line(at) == run.line(it)));
        let call = self.visit_on(node).map_or(run.program.trace.steps[start].call, |it| it.call);
        asking.or(refusing).or_else(|| self.last_test_of(call, start..answer + 1))
    }

    /// The test that let one queen through.
    fn test_of_queen(&self, node: usize) -> Option<usize> {
        let (program, nodes) = (self.run.program, &self.board.nodes);
        let start = nodes[node].stands.start;
        let went_on = self.visit_on(node).map_or(start, |it| it.start - 1);
        let Some(visit) = program.recursion.visit_at(program.trace, went_on) else {
            let from = nodes[nodes[node].parent].stands.start;
            let to = nodes[node].children.first().map_or(start, |&it| nodes[it].stands.start);
            return self.last_test_of(program.trace.steps[start].call, from..to);
        };
        let turn = self.visits[visit].turns.iter().find(|it| it.span.contains(&went_on))?;
        self.run.deciding_test(turn)
    }

    fn last_test_of(&self, call: usize, mut span: Range<usize>) -> Option<usize> {
        span.rfind(|&at| self.run.program.trace.steps[at].call == call && self.run.is_test(at))
    }
}
