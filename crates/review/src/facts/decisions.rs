//! Where a call decided about one of its candidates, and what the test saw.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::Run;
use crate::recursion::{Turn, Visit};
use crate::trace::{Action, Call};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Test {
    /// The function that it asked, what that returned, and at which line.
    pub asked: Option<(String, String, usize)>,
    /// The variables that it names, with their values.
    values: Vec<(String, String)>,
}

/// How a search came not to take a choice.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Passed {
    /// The loop came to it, and a test turned it away.
    Refused {
        test: Test,
    },
    /// The call returned before its loop.
    Returned {
        test: Test,
    },
    /// The loop ran to its end without it.
    LoopEnded,
    LoopLeft,
    /// The call went deeper in other ways.
    NotTaken,
}

impl Run<'_> {
    pub(super) fn is_test(&self, position: usize) -> bool {
        let step = self.program.trace.steps[position];
        step.action == Action::Line && self.program.syntax.line(step.line).is_test
    }

    pub(super) fn last_test<'p>(
        &self,
        positions: impl IntoIterator<Item = &'p usize>,
    ) -> Option<usize> {
        positions.into_iter().copied().filter(|&at| self.is_test(at)).last()
    }

    /// The last test of a turn that is also made on the way to a deeper call.
    pub(super) fn deciding_test(&self, turn: &Turn) -> Option<usize> {
        const TURNS_TRIED: usize = 50;
        let turns = || self.program.recursion.turns().map(|it| it.1).take(TURNS_TRIED * 20);
        let refusing = turns().filter(|it| it.child.is_none()).take(TURNS_TRIED);
        let gates: Vec<usize> =
            refusing.filter_map(|it| self.last_test(&it.lines)).map(|at| self.line(at)).collect();
        let is_gate = |&&at: &&usize| {
            gates.iter().filter(|&&it| it == self.line(at)).count() * 4 >= gates.len()
        };
        // `if solve(row + 1)` asks how it went, and not whether to go.
        let child = turn.child.map(|it| self.program.recursion.visits[it].start);
        let before = || turn.lines.iter().filter(|&&at| Some(at + 1) != child);
        self.last_test(before().filter(is_gate)).or_else(|| self.last_test(before()))
    }

    pub(super) fn test_at(&self, position: usize) -> Test {
        const MOST_VALUES: usize = 5;
        const LONGEST_VALUE: usize = 48;
        let (trace, step) = (self.program.trace, self.program.trace.steps[position]);
        let helper =
            trace.steps.get(position + 1).filter(|it| it.action == Action::Call).map(|it| it.call);
        let helper =
            helper.filter(|&it| trace.calls[it].signature != self.program.recursion.signature);
        let asked = helper.and_then(|call| {
            let Call { result, end, .. } = trace.calls[call];
            Some((
                trace.function(call).to_owned(),
                trace.texts[result].clone(),
                trace.steps.get(end)?.line,
            ))
        });
        let value = |name: &String| {
            let value = trace.value(step.call, name, position - 1)?;
            (value.len() <= LONGEST_VALUE).then(|| (name.clone(), value.to_owned()))
        };
        let values =
            self.program.syntax.line(step.line).names.iter().filter_map(value).take(MOST_VALUES);
        Test { asked, values: values.collect() }
    }

    /// The step at which a visit passed a choice by. `taken` has the choice of each other visit.
    pub(super) fn passing(
        &self,
        visit: &Visit,
        wanted: &str,
        taken: &dyn Fn(usize) -> Option<String>,
    ) -> Option<(usize, Passed)> {
        let Some(last) = visit.turns.last() else {
            // The test that turned it back is one that the first call made too.
            let first = &self.program.recursion.visits[0];
            let is_usual =
                |&&at: &&usize| first.lines.iter().any(|&it| self.line(it) == self.line(at));
            let position = self.last_test(visit.lines.iter().filter(is_usual))?;
            let test = self.test_at(position);
            let how = if visit.children.is_empty() {
                Passed::Returned { test }
            } else {
                Passed::NotTaken
            };
            return Some((position, how));
        };
        let turn = self.turn_for(visit, wanted, taken);
        if let Some(position) = turn.and_then(|it| self.deciding_test(it)) {
            return Some((position, Passed::Refused { test: self.test_at(position) }));
        }
        // A call that passes good news up leaves its loop on purpose.
        let (variables, visits) = (self.program.variables, &self.program.recursion.visits);
        let result = last.child.map(|it| variables.result(&visits[it]));
        result.is_none_or(|it| it.is_falsy() || it.word().is_none()).then_some(())?;
        let leaves = |&&at: &&usize| {
            at > last.span.start && self.program.syntax.line(self.line(at)).leaves_loop
        };
        let left = visit.lines.iter().find(leaves);
        Some(left.map_or((last.span.start, Passed::LoopEnded), |&at| (at, Passed::LoopLeft)))
    }

    /// The turn that was about a choice. Some variable of the loop has one value for each.
    fn turn_for<'v>(
        &self,
        visit: &'v Visit,
        wanted: &str,
        taken: &dyn Fn(usize) -> Option<String>,
    ) -> Option<&'v Turn> {
        const TURNS_TRIED: usize = 300;
        let (variables, recursion) = (self.program.variables, self.program.recursion);
        let value = |visit: &Visit, turn: &Turn, name| {
            Some(variables.word(variables.text(visit.call, name, *turn.lines.last()?)))
        };
        let descents =
            recursion.turns().filter_map(|(visit, turn)| Some((visit, turn, taken(turn.child?)?)));
        let descents: Vec<_> = descents.take(TURNS_TRIED).collect();
        let locals =
            variables.names.iter().filter(|&&name| !variables.parameters().contains(&name));
        locals.copied().find_map(|name| {
            let mut choices: HashMap<&str, &str> = HashMap::new();
            for (visit, turn, choice) in &descents {
                if choices.insert(value(visit, turn, name)?, choice).is_some_and(|it| it != choice)
                {
                    return None;
                }
            }
            let offset = |value: &str, choice: &str| {
                choice.parse::<i64>().ok()?.checked_sub(value.parse().ok()?)
            };
            let mut offsets = choices.iter().map(|(value, choice)| offset(value, choice));
            let usual = offsets.next()?.filter(|&first| offsets.all(|it| it == Some(first)));
            let is_wanted = |value: &str| match choices.get(value) {
                Some(&choice) => choice == wanted,
                None => value == wanted || (usual.is_some() && offset(value, wanted) == usual),
            };
            let is_refused =
                |turn: &&Turn| turn.child.is_none() && self.last_test(&turn.lines).is_some();
            visit
                .turns
                .iter()
                .filter(is_refused)
                .find(|it| value(visit, it, name).is_some_and(is_wanted))
        })
    }
}
