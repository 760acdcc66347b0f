//! The function that does a program's searching, its calls, and the turns of their loop.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::syntax::Syntax;
use super::trace::{Action, NEVER, Trace};

/// One call of the function. A generator's covers all its resumptions.
#[derive(Default)]
pub struct Visit {
    pub call: usize,
    pub parent: Option<usize>,
    pub depth: usize,
    /// The positions of its own lines.
    pub lines: Vec<usize>,
    pub children: Vec<usize>,
    pub start: usize,
    /// `NEVER` unless it has returned.
    pub end: usize,
    pub turns: Vec<Turn>,
}

impl Visit {
    /// The positions of its own lines, up to its loop if it gets that far.
    pub fn before_loop(&self) -> &[usize] {
        let loop_start = self.turns.first().map_or(NEVER, |turn| turn.span.start);
        &self.lines[..self.lines.partition_point(|&at| at < loop_start)]
    }
}

/// One turn of a visit's loop, from the loop's first line.
pub struct Turn {
    pub span: Range<usize>,
    /// The positions of its own lines, up to where it goes deeper.
    pub lines: Vec<usize>,
    pub child: Option<usize>,
}

/// The steps that a call takes by itself before it goes deeper.
#[derive(Clone, Copy)]
pub struct Edge {
    pub caller: usize,
    /// Where the previous deeper call ended, or else where the caller began.
    pub from: usize,
    pub to: usize,
    /// None if the caller has found an answer without going deeper.
    pub callee: Option<usize>,
    /// How many calls of the search are open above the callee.
    pub depth: usize,
}

#[derive(Default)]
pub struct Recursion {
    pub signature: usize,
    pub visits: Vec<Visit>,
    /// The edge into each visit.
    pub edges: Vec<Edge>,
    /// For each call of any function, the visit that it is or serves.
    pub owners: Vec<Option<usize>>,
    /// The line of the loop over the candidates.
    pub header: Option<usize>,
}

impl Recursion {
    pub fn of(trace: &Trace, syntax: &Syntax) -> Self {
        let Some(signature) = outermost_recursive(trace).or_else(|| meant_to_recur(trace, syntax))
        else {
            return Self { owners: vec![None; trace.calls.len()], ..Self::default() };
        };
        let mut recursion = Self { signature, ..Self::default() };
        recursion.find_visits(trace);
        recursion.edges = recursion.find_edges(trace);
        recursion.header = recursion.find_header(trace, syntax);
        for index in 0..recursion.visits.len() {
            recursion.visits[index].turns = recursion.turns_of(&recursion.visits[index], trace);
        }
        recursion
    }

    pub fn visit_at(&self, trace: &Trace, position: usize) -> Option<usize> {
        self.owners[trace.steps[position].call]
    }

    /// The position of the search's own line that is running, though it may wait for a helper.
    pub fn own_step(&self, trace: &Trace, position: usize) -> usize {
        let Some(visit) = self.visit_at(trace, position) else { return position };
        let Visit { lines, start, .. } = &self.visits[visit];
        lines[..lines.partition_point(|&it| it <= position)].last().copied().unwrap_or(*start)
    }

    pub fn own_line(&self, trace: &Trace, position: usize) -> usize {
        trace.steps[self.own_step(trace, position)].line
    }

    /// Enough of them to choose a variable by.
    pub fn first_edges(&self) -> &[Edge] {
        const TRIED: usize = 300;
        &self.edges[..self.edges.len().min(TRIED)]
    }

    pub fn turns(&self) -> impl Iterator<Item = (&Visit, &Turn)> {
        self.visits.iter().flat_map(|visit| visit.turns.iter().map(move |turn| (visit, turn)))
    }

    fn find_visits(&mut self, trace: &Trace) {
        for (index, call) in trace.calls.iter().enumerate() {
            let parent = self.owners.get(call.parent).copied().flatten();
            self.owners.push(match () {
                () if call.signature != self.signature => parent,
                () if call.first != index => self.owners[call.first],
                () => {
                    let (visit, start) = (self.visits.len(), call.start);
                    let depth = parent.map_or(0, |parent| {
                        self.visits[parent].children.push(visit);
                        self.visits[parent].depth + 1
                    });
                    self.visits.push(Visit {
                        call: index,
                        parent,
                        depth,
                        start,
                        end: NEVER,
                        ..Visit::default()
                    });
                    Some(visit)
                }
            });
        }
        for (position, step) in trace.steps.iter().enumerate() {
            let is_own = trace.calls[step.call].signature == self.signature;
            match (self.owners[step.call].filter(|_| is_own), step.action) {
                (Some(visit), Action::Line) => self.visits[visit].lines.push(position),
                (Some(visit), Action::Return) => self.visits[visit].end = position,
                _ => {}
            }
        }
    }

    fn find_edges(&self, trace: &Trace) -> Vec<Edge> {
        // For each visit, and for the program, where its latest deeper call ended.
        let mut resumed = HashMap::new();
        let edge = |visit: &Visit| {
            let (to, direct) = (visit.start - 1, trace.calls[visit.call].parent);
            // A callback between two calls of the search has variables of its own, and no others.
            let is_callback = trace.calls[direct].signature != self.signature;
            let caller =
                visit.parent.filter(|_| is_callback).map_or(direct, |it| self.visits[it].call);
            let since = resumed.insert(visit.parent, visit.end).unwrap_or(0);
            let from = since.max(trace.calls[caller].start).min(to);
            Edge { caller, from, to, callee: Some(visit.call), depth: visit.depth }
        };
        self.visits.iter().map(edge).collect()
    }

    /// The first loop that a visit comes back to after it has gone deeper. If none ever does, the
    /// first that it began.
    fn find_header(&self, trace: &Trace, syntax: &Syntax) -> Option<usize> {
        let loops_in = |positions: &[usize]| -> Vec<usize> {
            let lines = positions.iter().map(|&at| trace.steps[at].line);
            lines.filter(|&line| syntax.line(line).is_loop).collect()
        };
        let around_first_child = |visit: &Visit| {
            let child = &self.visits[*visit.children.first()?];
            let (before, after) =
                visit.lines.split_at(visit.lines.partition_point(|&at| at < child.start));
            // A generator's own line may be a loop over what the deeper call yields.
            let calling = before.last().map(|&at| trace.steps[at].line);
            let mut begun = loops_in(before);
            if begun.iter().any(|&line| Some(line) != calling) {
                begun.retain(|&line| Some(line) != calling);
            }
            let resumed = loops_in(after).into_iter().find(|line| begun.contains(line));
            Some((resumed, begun.first().copied()))
        };
        let mut found = self.visits.iter().filter_map(around_first_child).peekable();
        let first_of_all =
            || self.visits.iter().find_map(|it| loops_in(&it.lines).first().copied());
        let first_begun = found.peek().map_or_else(first_of_all, |it| it.1);
        found.find_map(|(resumed, _)| resumed).or(first_begun)
    }

    fn turns_of(&self, visit: &Visit, trace: &Trace) -> Vec<Turn> {
        let is_header = |&position: &usize| Some(trace.steps[position].line) == self.header;
        let mut turns: Vec<Turn> = Vec::new();
        let mut children = visit.children.iter().copied().peekable();
        let groups =
            visit.lines.chunk_by(|_, next| !is_header(next)).filter(|it| is_header(&it[0]));
        let mut groups = groups.peekable();
        while let Some(lines) = groups.next() {
            let span = lines[0]..groups.peek().map_or(visit.end, |next| next[0]);
            let mut child = None;
            while let Some(next) = children.next_if(|&it| self.visits[it].start < span.end) {
                child = child.or(Some(next).filter(|&it| self.visits[it].start > span.start));
            }
            let deeper = child.map_or(NEVER, |child| self.visits[child].start);
            let lines = lines.iter().copied().take_while(|&at| at < deeper).collect();
            turns.push(Turn { span, lines, child });
        }
        turns
    }
}

/// Of the functions that call themselves, the busiest that runs inside no other.
fn outermost_recursive(trace: &Trace) -> Option<usize> {
    let mut open = vec![0_u32; trace.texts.len()];
    let mut recursive = HashSet::new();
    for step in &trace.steps {
        let signature = trace.calls[step.call].signature;
        match step.action {
            Action::Line => {}
            Action::Call | Action::Resume => open[signature] += 1,
            _ => open[signature] -= 1,
        }
        if open[signature] > 1 && signature > 0 {
            recursive.insert(signature);
        }
    }
    let mut outermost: Vec<Option<usize>> = Vec::new();
    let mut calls: HashMap<usize, usize> = HashMap::new();
    for call in &trace.calls {
        let own = recursive.contains(&call.signature).then_some(call.signature);
        let found = outermost.get(call.parent).copied().flatten().or(own);
        outermost.push(found);
        if let Some(signature) = found {
            *calls.entry(signature).or_default() += 1;
        }
    }
    calls.into_iter().max_by_key(|&(signature, calls)| (calls, signature)).map(|it| it.0)
}

/// A function that has a call of itself, but never gets to make it.
fn meant_to_recur(trace: &Trace, syntax: &Syntax) -> Option<usize> {
    let call = (1..trace.calls.len()).find(|&call| syntax.calls_itself(trace.function(call)))?;
    Some(trace.calls[call].signature)
}
