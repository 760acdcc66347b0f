//! A look at the open calls, for drawing the stack and the tree around the current path.

use serde::Serialize;
use tsify::Tsify;

use super::{Call, Kind, Problem, Search};

/// What has become of a candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Fate {
    Waiting,
    Pruned,
    /// Its move stands.
    Open,
    /// Its call had no valid candidate.
    DeadEnd,
    Solution,
    Rejected,
    /// Its call made further calls, and has returned.
    Explored,
}

#[derive(Serialize, Tsify)]
pub(crate) struct OpenCall<B> {
    depth: usize,
    tried: usize,
    candidates: usize,
    /// The candidates around the current one.
    branches: Vec<B>,
}

impl<P: Problem> Search<P> {
    /// The innermost `depth` calls, outermost first, each with at most `width` branches.
    /// `branch` is given a candidate with its number, from 1, and its fate.
    pub(crate) fn open_calls<B>(
        &mut self,
        depth: usize,
        width: usize,
        branch: impl Fn(usize, &P::Move, Fate) -> B,
    ) -> Vec<OpenCall<B>> {
        let (moves_made, first) = (self.moves_made(), self.stack.len().saturating_sub(depth));
        // A candidate can only be tested in the state that its call saw.
        for chosen in self.stack[first..moves_made].iter().rev().filter_map(Call::current) {
            self.problem.undo(chosen);
        }
        let mut calls = Vec::new();
        for (depth, call) in self.stack.iter().enumerate().skip(first) {
            let skipped = (call.tried + 1).min(call.candidates.len()).saturating_sub(width);
            let mut branches = Vec::new();
            for (number, candidate) in (1..).zip(&call.candidates).skip(skipped).take(width) {
                let fate = match number {
                    _ if number > call.tried => Fate::Waiting,
                    _ if number == call.tried && depth < moves_made => Fate::Open,
                    _ => fate_of_tried(&mut self.problem, candidate),
                };
                branches.push(branch(number, candidate, fate));
            }
            calls.push(OpenCall {
                depth,
                tried: call.tried,
                candidates: call.candidates.len(),
                branches,
            });
            if let Some(chosen) = call.current().filter(|_| depth < moves_made) {
                self.problem.apply(chosen);
            }
        }
        calls
    }
}

fn fate_of_tried<P: Problem>(problem: &mut P, candidate: &P::Move) -> Fate {
    if !problem.is_valid(candidate) {
        return Fate::Pruned;
    }
    problem.apply(candidate);
    let call = Call::begin(problem);
    let fate = match call.ending {
        Kind::Solution => Fate::Solution,
        Kind::Reject => Fate::Rejected,
        _ if call.candidates.iter().any(|next| problem.is_valid(next)) => Fate::Explored,
        _ => Fate::DeadEnd,
    };
    problem.undo(candidate);
    fate
}
