//! What a runner logs, in any language, as calls and histories. See docs/recordings.md.

use serde::Deserialize;

/// The end of whatever has not ended.
pub const NEVER: usize = usize::MAX;

#[derive(Deserialize)]
pub struct Batch {
    events: Vec<usize>,
    texts: Vec<String>,
    /// `None` stands wherever input was read.
    pub output: Vec<Option<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Line,
    Call,
    Resume,
    Return,
    Yield,
    Throw,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub action: Action,
    pub line: usize,
    pub call: usize,
}

/// What a variable holds: a text, or a list or the like that others may hold too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    Text(usize),
    Cell(usize),
}

/// A change belongs to the step that made it, and holds from that position on.
#[derive(Clone, Copy)]
pub struct Change<T> {
    pub position: usize,
    pub line: usize,
    pub to: T,
}

pub fn latest<T>(history: &[Change<T>], position: usize) -> Option<&Change<T>> {
    history[..history.partition_point(|it| it.position <= position)].last()
}

pub struct Variable {
    pub name: usize,
    pub history: Vec<Change<Target>>,
}

/// Call 0 is the program itself, and its variables are the globals.
pub struct Call {
    pub start: usize,
    pub end: usize,
    pub parent: usize,
    /// The call that this one resumes, or else itself.
    pub first: usize,
    /// The function's name and its parameters, parted by spaces.
    pub signature: usize,
    pub result: usize,
    pub variables: Vec<Variable>,
    line: usize,
}

pub struct Trace {
    /// Text 0 is empty, and means no value.
    pub texts: Vec<String>,
    /// By position, so the first is no step.
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub cells: Vec<Vec<Change<usize>>>,
    pub prints: Vec<Change<usize>>,
    /// The first time that a variable was read before it was set, with its name.
    pub unset_read: Option<Change<usize>>,
    open: usize,
    /// Generators that have yielded, the latest last.
    paused: Vec<usize>,
}

impl Trace {
    /// A program can forge its own trace, so nothing is trusted: the first event that makes no
    /// sense ends it.
    pub fn new(batches: &mut [Batch]) -> Self {
        let texts = batches.iter_mut().flat_map(|batch| batch.texts.drain(..));
        let mut trace = Self {
            texts: std::iter::once(String::new()).chain(texts).collect(),
            steps: vec![Step { action: Action::Line, line: 0, call: 0 }],
            calls: vec![Call::new(0, 0, 0, 0)],
            cells: Vec::new(),
            prints: Vec::new(),
            unset_read: None,
            open: 0,
            paused: Vec::new(),
        };
        let mut events = batches.iter().flat_map(|batch| batch.events.as_chunks().0);
        events.try_for_each(|&event| trace.take(event));
        trace.stop_at_the_crash();
        trace
    }

    fn take(&mut self, [kind, first, second, third]: [usize; 4]) -> Option<()> {
        let text = |number: usize| (number < self.texts.len()).then_some(number);
        let scope = if third == 1 { 0 } else { self.open };
        match kind {
            0 => self.step(Action::Line, first),
            1 => self.enter(Action::Call, first, text(second)?),
            2 => self.enter(Action::Resume, first, text(second)?),
            3 if self.open > 0 => {
                let action = *[Action::Return, Action::Yield, Action::Throw].get(third)?;
                self.leave(action, first, text(second)?);
            }
            4 => self.assign(scope, text(first)?, Target::Text(text(second)?)),
            5 if second < self.cells.len() => {
                self.assign(scope, text(first)?, Target::Cell(second));
            }
            6 if first <= self.cells.len() => {
                let change = self.change(text(second)?);
                self.cells.resize_with(self.cells.len().max(first + 1), Vec::new);
                note(&mut self.cells[first], change);
            }
            7 => self.prints.push(self.change(text(first)?)),
            8 => self.unset_read = self.unset_read.or(Some(self.change(text(first)?))),
            _ => return None,
        }
        Some(())
    }

    fn step(&mut self, action: Action, line: usize) {
        self.calls[self.open].line = line;
        self.steps.push(Step { action, line, call: self.open });
    }

    fn enter(&mut self, action: Action, line: usize, signature: usize) {
        let mut first = self.calls.len();
        if action == Action::Resume {
            let is_same = |&call: &usize| self.calls[call].signature == signature;
            let paused = self.paused.iter().rposition(is_same);
            first = paused.map_or(first, |index| self.calls[self.paused.remove(index)].first);
        }
        self.calls.push(Call::new(self.steps.len(), self.open, first, signature));
        self.open = self.calls.len() - 1;
        self.step(action, line);
    }

    fn leave(&mut self, action: Action, line: usize, result: usize) {
        const MOST_PAUSED: usize = 1000;
        self.step(action, line);
        if action == Action::Yield && self.paused.len() < MOST_PAUSED {
            self.paused.push(self.open);
        }
        let call = &mut self.calls[self.open];
        (call.end, call.result, self.open) = (self.steps.len() - 1, result, call.parent);
    }

    fn change<T>(&self, to: T) -> Change<T> {
        Change { position: self.last(), line: self.calls[self.open].line, to }
    }

    fn assign(&mut self, scope: usize, name: usize, target: Target) {
        const MOST_VARIABLES: usize = 200;
        let change = self.change(target);
        let variables = &mut self.calls[scope].variables;
        if let Some(variable) = variables.iter_mut().find(|it| it.name == name) {
            note(&mut variable.history, change);
        } else if target != Target::Text(0) && variables.len() < MOST_VARIABLES {
            variables.push(Variable { name, history: vec![change] });
        }
    }

    /// The calls that an error unwinds are left open, so that the last step is the one that failed.
    fn stop_at_the_crash(&mut self) {
        while let Some(step) = self.steps.pop_if(|step| step.action == Action::Throw) {
            self.calls[step.call].end = NEVER;
        }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// The step that printed the end of `start`. What went to standard error is passed over.
    pub fn step_that_printed(&self, mut start: &str) -> Option<usize> {
        let last = self.prints.iter().find(|print| {
            let text = &self.texts[print.to];
            let has_ended = text.starts_with(start);
            start = start.strip_prefix(text.as_str()).unwrap_or(start);
            has_ended
        });
        last.map(|print| print.position)
    }

    /// The line that made a call.
    pub fn calling_line(&self, call: usize) -> usize {
        let Call { start, parent, .. } = self.calls[call];
        self.steps[..start].iter().rfind(|it| it.call == parent).map_or(0, |it| it.line)
    }

    pub fn function(&self, call: usize) -> &str {
        self.texts[self.calls[call].signature].split(' ').next().unwrap_or_default()
    }

    pub fn parameters(&self, call: usize) -> impl Iterator<Item = &str> {
        self.texts[self.calls[call].signature].split(' ').skip(1)
    }

    fn variable(&self, call: usize, name: &str) -> Option<&Variable> {
        self.calls[call].variables.iter().find(|it| self.texts[it.name] == name)
    }

    pub fn text(&self, target: Target, position: usize) -> usize {
        match target {
            Target::Text(text) => text,
            Target::Cell(cell) => latest(&self.cells[cell], position).map_or(0, |it| it.to),
        }
    }

    /// What a call's variable holds, or failing that a global.
    pub fn value(&self, call: usize, name: &str, position: usize) -> Option<&str> {
        let held = |call| Some(latest(&self.variable(call, name)?.history, position)?.to);
        let target = [call, 0].into_iter().filter_map(held).find(|&it| it != Target::Text(0))?;
        Some(&self.texts[self.text(target, position)])
    }

    /// Such as `solve(board, 2)`. A long argument is given by its name.
    pub fn call_text(&self, call: usize) -> String {
        const LONGEST_ARGUMENT: usize = 12;
        let argument = |name| {
            let value =
                self.variable(call, name).and(self.value(call, name, self.calls[call].start));
            value.filter(|it| it.len() <= LONGEST_ARGUMENT).unwrap_or(name)
        };
        let arguments: Vec<&str> =
            self.parameters(call).filter(|&it| it != "self").map(argument).collect();
        if call == 0 {
            String::new()
        } else {
            format!("{}({})", self.function(call), arguments.join(", "))
        }
    }
}

impl Call {
    fn new(start: usize, parent: usize, first: usize, signature: usize) -> Self {
        let variables = Vec::new();
        Self { start, end: NEVER, parent, first, signature, result: 0, variables, line: 0 }
    }
}

/// Of several changes in one step, the last counts.
fn note<T: PartialEq>(history: &mut Vec<Change<T>>, change: Change<T>) {
    history.pop_if(|last| last.position == change.position);
    if history.last().is_none_or(|last| last.to != change.to) {
        history.push(change);
    }
}
