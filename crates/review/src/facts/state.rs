//! Facts about what the search did to its variables.

use super::{Fact, Observation, Run};
use crate::search::AnswerKind;
use crate::trace::Target;
use crate::value::Value;

/// C and C++ let a program read what it has never set.
pub fn read_unset(run: &Run) -> Option<Observation> {
    let read = run.program.trace.unset_read?;
    let fact = Fact::Unset { place: run.program.trace.texts[read.to].clone() };
    Some(run.observation(read.position, fact).on_line(read.line))
}

/// An item of the list of answers changed at the same step as another variable.
pub fn changed_after_storing(run: &Run) -> Option<Observation> {
    let search = run.program.search?;
    let (variables, Some(AnswerKind::Stored(list))) = (search.variables, search.answers.kind)
    else {
        return None;
    };
    let mut before: Vec<Value> = Vec::new();
    for (position, text) in variables.history(list, variables.span.clone()) {
        let items = variables.read(text).items();
        let is_comparable = items.len() == before.len() && !variables.word(text).contains('…');
        let changed = (0..before.len()).find(|&at| is_comparable && before[at] != items[at]);
        let has_changed = |&name: &usize| name != list && variables.changes_at(name, position);
        if let Some(index) = changed.filter(|_| variables.names.iter().any(has_changed)) {
            let (stored, now) = (before[index].to_string(), items[index].to_string());
            let mut earlier = search.answers.all.iter().filter(|it| it.position < position);
            let line = run.line(earlier.rfind(|it| it.text == stored)?.position);
            let fact = Fact::ChangedAfterStoring { stored, changed: run.line(position), now };
            return Some(run.observation(position, fact).on_line(line));
        }
        before = items;
    }
    None
}

/// One step changed the same cell in every row of a grid, whose rows were all alike.
pub fn shared_rows(run: &Run) -> Option<Observation> {
    const CHANGES_TRIED: usize = 4;
    let trace = run.program.trace;
    let variables = trace.calls.iter().take(20).flat_map(|call| &call.variables);
    let mut grids = variables.flat_map(|it| it.history.iter().map(|change| (it.name, change)));
    grids.find_map(|(name, made)| {
        let Target::Cell(cell) = made.to else { return None };
        let changed = trace.cells[cell].windows(2).take(CHANGES_TRIED).find(|pair| {
            let [before, after] = [0, 1].map(|at| Value::read(&trace.texts[pair[at].to]));
            let is_alike = |grid: &Value| {
                let rows = grid.items();
                rows.len() > 1 && rows.windows(2).all(|it| it[0] == it[1] && it[0].len() > 1)
            };
            before.len() == after.len()
                && is_alike(&before)
                && is_alike(&after)
                && before.items()[0].len() == after.items()[0].len()
                && after.cells_unlike(&before).len() == after.len()
        })?[1];
        let fact = Fact::SharedRows { variable: trace.texts[name].clone(), changed: changed.line };
        Some(run.observation(changed.position, fact).on_line(made.line))
    })
}
