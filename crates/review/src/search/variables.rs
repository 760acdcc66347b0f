//! The variables that a search can see, and their values at any step.

use std::collections::HashSet;
use std::ops::Range;

use crate::recursion::{Recursion, Visit};
use crate::trace::{Target, Trace, latest};
use crate::value::Value;

const MOST_NAMES: usize = 60;

/// A name and a value are each the number of a text. Text 0 is no value.
pub struct Variables<'a> {
    pub trace: &'a Trace,
    pub recursion: &'a Recursion,
    /// The search's own first, then its callers', then the globals.
    pub names: Vec<usize>,
    /// From the search's first step to just past its last.
    pub span: Range<usize>,
    /// For each visit, the call that began its search.
    callers: Vec<usize>,
}

impl<'a> Variables<'a> {
    pub fn new(trace: &'a Trace, recursion: &'a Recursion) -> Self {
        let visits = &recursion.visits;
        let mut callers: Vec<usize> = Vec::new();
        for visit in visits {
            callers.push(visit.parent.map_or(trace.calls[visit.call].parent, |it| callers[it]));
        }
        let outer = callers.first().map_or(0, |&it| it);
        let calls = visits.iter().map(|it| it.call).chain([outer, trace.calls[outer].parent, 0]);
        let mut seen = HashSet::new();
        let names = calls.flat_map(|call| &trace.calls[call].variables).map(|it| it.name);
        let names = names.filter(|&name| seen.insert(name)).take(MOST_NAMES).collect();
        let end = visits.iter().map(|it| it.end).max().unwrap_or(0).min(trace.last());
        let span = visits.first().map_or(0, |it| it.start)..end + 1;
        Self { trace, recursion, names, span, callers }
    }

    pub fn word(&self, text: usize) -> &'a str {
        &self.trace.texts[text]
    }

    pub fn read(&self, text: usize) -> Value<'a> {
        Value::read(self.word(text))
    }

    /// What a call's own variable holds.
    pub fn own(&self, call: usize, name: usize, position: usize) -> Option<Target> {
        let variable = self.trace.calls[call].variables.iter().find(|it| it.name == name)?;
        Some(latest(&variable.history, position)?.to).filter(|&it| it != Target::Text(0))
    }

    /// What a name means to a call: its own variable, or else one from where the search began.
    pub fn target(&self, call: usize, name: usize, position: usize) -> Option<Target> {
        let outer = self.recursion.owners[call].map_or(call, |visit| self.callers[visit]);
        let scopes = [call, outer, self.trace.calls[outer].parent, 0];
        scopes.into_iter().find_map(|scope| self.own(scope, name, position))
    }

    pub fn text(&self, call: usize, name: usize, position: usize) -> usize {
        self.target(call, name, position).map_or(0, |target| self.trace.text(target, position))
    }

    pub fn value(&self, call: usize, name: usize, position: usize) -> Value<'a> {
        self.read(self.text(call, name, position))
    }

    /// As the search sees it at a position.
    fn text_at(&self, name: usize, position: usize) -> usize {
        self.text(self.call_at(position), name, position)
    }

    pub fn changes_at(&self, name: usize, position: usize) -> bool {
        self.text_at(name, position) != self.text(self.call_at(position), name, position - 1)
    }

    /// As the search first finds it.
    pub fn first_text(&self, name: usize) -> usize {
        self.text_at(name, self.span.start)
    }

    pub fn first(&self, name: usize) -> Value<'a> {
        self.read(self.first_text(name))
    }

    /// Two names with the same target are one list.
    pub fn first_target(&self, name: usize) -> Option<Target> {
        self.target(self.call_at(self.span.start), name, self.span.start)
    }

    pub fn result(&self, visit: &Visit) -> Value<'a> {
        self.read(self.trace.calls[visit.call].result)
    }

    /// The innermost call of the search. Its helpers' variables are passed over.
    fn call_at(&self, position: usize) -> usize {
        let call = self.trace.steps[position].call;
        match self.recursion.owners[call] {
            Some(visit) if self.trace.calls[call].signature != self.recursion.signature => {
                self.recursion.visits[visit].call
            }
            _ => call,
        }
    }

    /// Each value that a name takes in some positions, with the position from which it holds.
    pub fn history(
        &self,
        name: usize,
        positions: Range<usize>,
    ) -> impl Iterator<Item = (usize, usize)> {
        let mut last = 0;
        positions.filter_map(move |position| {
            let text = self.text_at(name, position);
            (text > 0 && std::mem::replace(&mut last, text) != text).then_some((position, text))
        })
    }

    /// Its history at the start of the search, which is enough to choose a variable by.
    pub fn early_history(&self, name: usize) -> impl Iterator<Item = (usize, usize)> {
        const STEPS: usize = 4000;
        self.history(name, self.span.start..self.span.end.min(self.span.start + STEPS))
    }

    pub fn early_values(&self, name: usize) -> impl Iterator<Item = Value<'a>> {
        self.early_history(name).map(|(_, text)| self.read(text))
    }

    pub fn varies(&self, name: usize) -> bool {
        self.early_history(name).nth(1).is_some()
    }

    pub fn parameters(&self) -> Vec<usize> {
        let Some(root) = self.recursion.visits.first() else { return Vec::new() };
        let named = |name| self.names.iter().copied().find(|&it| self.word(it) == name);
        self.trace.parameters(root.call).filter_map(named).collect()
    }
}
