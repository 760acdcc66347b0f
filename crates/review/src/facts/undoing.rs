//! The fact that a change was not undone.

use std::collections::HashSet;

use super::{Fact, Highlight, Observation, Run};
use crate::recursion::Visit;
use crate::search::{LabelKind, Variables};
use crate::trace::NEVER;
use crate::value::{Cell, Value};

const CALLS_TRIED: usize = 2000;

/// A call left a shared variable otherwise than it found it, and the search went on.
pub fn not_undone(run: &Run) -> Option<Observation> {
    let search = run.program.search?;
    let (variables, recursion) = (search.variables, run.program.recursion);
    let turns = recursion.turns().map(|it| it.1.span.start);
    let last_move = turns.chain(recursion.visits.iter().map(|it| it.start)).max()?;
    let mut ended: Vec<&Visit> =
        recursion.visits.iter().take(CALLS_TRIED).filter(|it| it.end < last_move).collect();
    ended.sort_by_key(|it| it.end);
    let answers = search.answers.variable().map(|it| variables.first_target(it));
    let others = variables.names.iter().filter(|&&it| Some(variables.first_target(it)) != answers);
    let all: Vec<Shared> = others.filter_map(|&name| Shared::of(run, variables, name)).collect();

    // A flood fill, or a filter of duplicates, is never meant to be undone.
    let is_undone = |it: &Shared| {
        ended.iter().any(|visit| it.choices(visit).next().is_some() && it.left_by(visit).is_none())
    };
    let is_meant_to =
        run.shortcomings.is_some_and(|it| it.has_too_few) || all.iter().any(is_undone);
    let has_slots = |name| {
        search.offered.iter().any(|it| it.name == name && it.way.kind() == LabelKind::Slot)
            || run.board.is_some_and(|board| board.overwritten.contains(&name))
    };
    let observe = |visit: &Visit, shared: &Shared| {
        let [entry, exit] = shared.left_by(visit)?.map(|it| variables.read(it));
        let (fact, cell) = difference(variables.word(shared.name), &entry, &exit)?;
        let is_swapped = shared.is_swapped;
        let is_harmless = match run.shortcomings {
            Some(_) if !is_meant_to => !matches!(exit, Value::List(_)) || exit.len() == entry.len(),
            Some(_) => has_slots(shared.name) && shared.is_written_over && !is_swapped,
            None => {
                !is_meant_to || has_slots(shared.name) || entry.len() == 0 || run.board.is_some()
            }
        };
        let text = |at| variables.value(visit.call, shared.name, at);
        let left = place_of(&fact);
        let makes_it = |&at: &usize| {
            difference(variables.word(shared.name), &text(at - 1), &text(at))
                .is_some_and(|it| place_of(&it.0) == left)
        };
        let set =
            shared.choices(visit).filter(|_| !is_harmless).find(|at| is_swapped || makes_it(at))?;
        let observation = run.observation(visit.end, fact).on_line(line_of_change(run, set));
        Some(observation.showing(Highlight { cell, ..Highlight::default() }))
    };
    ended.iter().find_map(|visit| all.iter().find_map(|shared| observe(visit, shared)))
}

/// A helper that several lines call may also do the undoing, so then the calling line says more.
fn line_of_change(run: &Run, position: usize) -> usize {
    let (trace, recursion) = (run.program.trace, run.program.recursion);
    let signature = trace.calls[trace.steps[position].call].signature;
    let calls = (1..trace.calls.len()).filter(|&it| trace.calls[it].signature == signature);
    let callers: HashSet<usize> = calls.map(|it| trace.calling_line(it)).collect();
    if callers.len() > 1 { recursion.own_line(trace, position) } else { run.line(position) }
}

/// A variable that the calls share, and change on the way to a deeper call.
struct Shared<'a> {
    variables: &'a Variables<'a>,
    name: usize,
    /// The lines that do so.
    choosing: HashSet<usize>,
    /// Does one of them ever replace an earlier choice?
    is_written_over: bool,
    /// Does every call find the same items in it, in one order or another?
    is_swapped: bool,
}

impl<'a> Shared<'a> {
    fn of(run: &Run, variables: &'a Variables<'a>, name: usize) -> Option<Self> {
        let Variables { trace, recursion, .. } = variables;
        let first = variables.first(name);
        let (root, child) = (&recursion.visits[0], recursion.visits.get(1)?);
        let is_shared = match first {
            Value::Plain(_) | Value::Text(_) => {
                !variables.parameters().contains(&name) && variables.first_text(name) > 0
            }
            _ => {
                variables.target(root.call, name, child.start - 1)
                    == variables.target(child.call, name, child.start)
            }
        };
        let history: Vec<(usize, usize)> =
            is_shared.then(|| variables.early_history(name).collect())?;
        let (mut choosing, mut is_written_over, mut only_counts) = (HashSet::new(), false, true);
        for pair in history.windows(2) {
            let ([before, after], position) =
                ([0, 1].map(|at| variables.read(pair[at].1)), pair[1].0);
            let Some(index) = recursion.visit_at(trace, position) else { continue };
            let (visit, line) = (&recursion.visits[index], trace.steps[position].line);
            let mut starts = visit.children.iter().map(|&it| recursion.visits[it].start);
            let next = starts.find(|&it| it > position);
            let turn = visit.turns.iter().find(|it| it.span.contains(&position));
            let is_own = variables.own(visit.call, name, visit.start).is_none()
                && variables.own(visit.call, name, position).is_some();
            if next.is_some_and(|next| turn.is_none_or(|it| next < it.span.end))
                && !is_own
                && !(first.len() == 0 && run.program.syntax.line(line).is_loop)
            {
                choosing.insert(line);
                let (old, new, initial) = (before.items(), after.items(), first.items());
                let is_replaced =
                    |at: usize| old.get(at) != new.get(at) && old.get(at) != initial.get(at);
                let is_row_kept =
                    after.cells_unlike(&before).len() == 1 && new.iter().all(|it| it.len() > 1);
                is_written_over |= (0..old.len()).any(is_replaced) && !is_row_kept;
            }
            only_counts &=
                before.number().is_some_and(|it| Some(it.saturating_add(1)) == after.number());
        }
        let found = |it: &Visit| sorted(&variables.value(it.call, name, it.start));
        let is_swapped = first.len() > 1
            && recursion.visits.iter().take(30).all(|it| found(it) == sorted(&first));
        let shared = Self { variables, name, choosing, is_written_over, is_swapped };
        (!shared.choosing.is_empty() && !only_counts).then_some(shared)
    }

    /// The positions at which a visit itself, or a helper of it, ran such a line and changed it.
    fn choices(&self, visit: &Visit) -> impl Iterator<Item = usize> {
        let (variables, visits) = (self.variables, &self.variables.recursion.visits);
        let starts =
            [visit.start].into_iter().chain(visit.children.iter().map(|&it| visits[it].end));
        let ends = visit.children.iter().map(|&it| visits[it].start).chain([visit.end]);
        let text = move |at| variables.text(visit.call, self.name, at);
        let own =
            starts.zip(ends).filter(|it| it.0 != NEVER).flat_map(|(start, end)| start + 1..end);
        own.filter(move |&at| {
            self.choosing.contains(&variables.trace.steps[at].line) && text(at) != text(at - 1)
        })
    }

    /// Its texts as a visit found it and as it left it, if they differ.
    fn left_by(&self, visit: &Visit) -> Option<[usize; 2]> {
        let [entry, exit] =
            [visit.start, visit.end - 1].map(|at| self.variables.text(visit.call, self.name, at));
        (entry != exit && entry > 0 && exit > 0).then_some([entry, exit])
    }
}

fn sorted(list: &Value) -> Vec<String> {
    let mut items: Vec<String> = list.items().iter().map(Value::to_string).collect();
    items.sort_unstable();
    items
}

fn place_of(fact: &Fact) -> Option<String> {
    match fact {
        Fact::LeftSet { place, .. } | Fact::LeftIn { item: place, .. } => Some(place.clone()),
        _ => None,
    }
}

/// The first place where a value is not as it was. An entry that is new and false is as good as none.
fn difference(name: &str, before: &Value, after: &Value) -> Option<(Fact, Option<Cell>)> {
    let set = |place: String, value: &Value| Fact::LeftSet {
        place: format!("{name}{place}"),
        value: value.to_string(),
    };
    if let (Value::Map(old), Value::Map(new)) = (before, after) {
        let is_new = |it: &&(Value, Value)| {
            !old.contains(it)
                && (!it.1.is_falsy()
                    || it.1.number().is_some() && new.iter().any(|it| it.1.number() > Some(1)))
        };
        return new
            .iter()
            .find(is_new)
            .map(|(key, value)| (set(format!("[{key}]"), value), key.pair()));
    }
    if after.len() > before.len() {
        let item = after.without(before).into_iter().next()?;
        return Some((
            Fact::LeftIn { variable: name.to_owned(), item: item.to_string() },
            item.pair(),
        ));
    }
    let (Value::List(old), Value::List(new)) = (before, after) else {
        return (after.len() == before.len() && !matches!(after, Value::Set(_)))
            .then(|| (set(String::new(), after), None));
    };
    let (index, (old, new)) = (0..).zip(old.iter().zip(new)).find(|(_, (old, new))| old != new)?;
    Some(match (0..).zip(old.items().iter().zip(new.items())).find(|(_, (old, new))| *old != new) {
        Some((col, (_, value))) if new.len() > 1 => {
            (set(format!("[{index}][{col}]"), &value), Some((index, col)))
        }
        _ => (set(format!("[{index}]"), new), None),
    })
}
