//! Facts about which calls were made, and what became of their results.

use std::collections::{HashMap, HashSet};

use super::{Fact, Observation, Run};
use crate::recursion::Visit;
use crate::request::Ended;
use crate::search::{AnswerKind, Way};
use crate::trace::{Action, NEVER};

/// A call begins with everything as one that is still open had it, but for a path that grows.
pub fn repeated_call(run: &Run) -> Option<Observation> {
    const CALLS_TRIED: usize = 3000;
    let search = run.program.search?;
    let (variables, visits) = (search.variables, &run.program.recursion.visits);
    let is_endless = run.ended != Ended::Finished;
    let path = search.labelling.filter(|it| it.way == Way::Added && is_endless).map(|it| it.name);
    let names =
        variables.names.iter().filter(|&&it| variables.first_text(it) > 0 && Some(it) != path);
    let (mut open, mut latest) = (Vec::new(), HashMap::new());
    for (index, visit) in visits.iter().enumerate().take(CALLS_TRIED) {
        let state: Vec<usize> =
            names.clone().map(|&it| variables.text(visit.call, it, visit.start)).collect();
        open.truncate(visit.depth);
        // If it came to an end, something that isn't recorded was different.
        if latest.insert(state, index).is_some_and(|it| open.get(visits[it].depth) == Some(&it))
            && visit.end == NEVER
        {
            let line = run.program.trace.calling_line(visit.call);
            let fact = Fact::RepeatedCall { call: run.program.trace.call_text(visit.call) };
            return Some(run.observation(visit.start, fact).on_line(line));
        }
        open.push(index);
    }
    None
}

/// The call that crashed had found the search's first answer.
pub fn went_on_after_answer(run: &Run) -> Option<Observation> {
    let (trace, recursion) = (run.program.trace, run.program.recursion);
    let answer = run.program.search?.answers.all.first().filter(|_| run.ended == Ended::Crashed)?;
    let visit = &recursion.visits[answer.visit];
    let has_gone_on = visit.turns.iter().any(|it| it.span.start > answer.position);
    let is_crash_in_it =
        visit.depth > 0 && visit.end == NEVER && recursion.visit_at(trace, trace.last()).is_some();
    (has_gone_on && is_crash_in_it)
        .then(|| run.observation(recursion.own_step(trace, answer.position), Fact::WentOn))
}

/// No function that would call itself was ever called.
pub fn never_ran(run: &Run) -> Option<Observation> {
    let (trace, functions) = (run.program.trace, &run.program.syntax.functions);
    let called: HashSet<&str> = (1..trace.calls.len()).map(|it| trace.function(it)).collect();
    let idle = || functions.iter().filter(|it| !called.contains(it.name.as_str()));
    let search = idle().find(|it| it.calls.contains(&it.name))?;
    let leading = idle().filter(|it| it.calls.contains(&search.name));
    let fact = Fact::NeverRan { functions: leading.map(|it| it.name.clone()).collect() };
    let has_had_its_chance = run.program.search.is_none() && run.ended == Ended::Finished;
    has_had_its_chance.then(|| run.observation(trace.last(), fact).on_line(search.line))
}

/// The search was called, and never called itself.
pub fn never_deeper(run: &Run) -> Option<Observation> {
    let visits = &run.program.recursion.visits;
    let root =
        visits.first().filter(|_| visits.iter().all(|it| it.depth == 0 && it.end != NEVER))?;
    let lines =
        root.turns.iter().map(|it| &it.lines).find(|it| it.len() > 1).unwrap_or(&root.lines);
    let position = run.last_test(lines)?;
    Some(run.observation(position, Fact::NeverDeeper { test: run.test_at(position) }))
}

/// A deeper call gave something back, and its caller dropped it, or itself returned nothing.
pub fn lost_result(run: &Run) -> Option<Observation> {
    let (trace, visits) = (run.program.trace, &run.program.recursion.visits);
    let variables = run.program.search?.variables;
    let has_result = |visit: &Visit| !variables.result(visit).is_falsy();
    let function = trace.function(visits[0].call).to_owned();
    let is_dropped = |line| run.program.syntax.line(line).ignores.contains(&function);
    // A generator that nothing goes through never starts.
    if visits.len() == 1 && trace.steps.iter().all(|it| it.action != Action::Yield) {
        let position = *visits[0].lines.iter().find(|&&at| is_dropped(run.line(at)))?;
        return Some(
            run.observation(position, Fact::IgnoredResult { function, result: String::new() }),
        );
    }
    // Where answers are stored or printed, a result may have been meant for nothing.
    let is_kept = !matches!(run.program.search?.answers.kind, None | Some(AnswerKind::Returned));
    let givers =
        visits.iter().filter(|it| !is_kept && it.depth > 0 && it.end != NEVER && has_result(it));
    let giver = givers.clone().min_by_key(|it| it.end)?;
    let line = trace.calling_line(giver.call);
    if is_dropped(line) {
        let fact = Fact::IgnoredResult { function, result: variables.result(giver).to_string() };
        return Some(run.observation(giver.end, fact).on_line(line));
    }
    // It may add to the result or take the best of several, but it can hardly make less of it.
    run.shortcomings.filter(|it| it.has_too_few)?;
    let pairs = givers.filter_map(|it| Some((it, &visits[it.parent?])));
    let (lost, caller) =
        pairs.filter(|it| it.1.end != NEVER && !has_result(it.1)).min_by_key(|it| it.1.end)?;
    let [result, passed_on] =
        [lost, caller].map(|it| trace.texts[trace.calls[it.call].result].clone());
    let fact = Fact::LostResult { function, result, passed_on };
    Some(run.observation(caller.end, fact).on_line(trace.calling_line(lost.call)))
}
