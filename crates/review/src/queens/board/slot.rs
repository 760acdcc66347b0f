//! A variable as its author thinks of it: one name in one function, whichever call is open.

use std::collections::HashSet;

use crate::trace::{Target, Trace, latest};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot {
    /// The function's signature, or 0 for a global.
    pub function: usize,
    pub name: usize,
}

impl Slot {
    /// In the order that they first appear.
    pub fn all(trace: &Trace) -> Vec<Self> {
        let mut seen = HashSet::new();
        let slots = trace.calls.iter().flat_map(|call| {
            call.variables.iter().map(|it| Self { function: call.signature, name: it.name })
        });
        slots.filter(|&slot| seen.insert(slot)).collect()
    }

    /// Its text at each position before `until`, in the innermost call that has it.
    pub fn texts(self, trace: &Trace, until: usize) -> Vec<usize> {
        let mut holders: Vec<Option<(usize, usize)>> = Vec::new();
        for (index, call) in trace.calls.iter().take_while(|it| it.start < until).enumerate() {
            let own = (call.signature == self.function)
                .then(|| call.variables.iter().position(|it| it.name == self.name))
                .flatten();
            let inherited = holders.get(call.parent).copied().flatten();
            holders.push(own.map(|variable| (index, variable)).or(inherited));
        }
        let text_at = |(position, call): (usize, usize)| {
            let outer = |&(call, _): &(usize, usize)| {
                holders[trace.calls[call].parent].filter(|_| call > 0)
            };
            std::iter::successors(holders[call], outer)
                .take(2)
                .filter_map(|(call, at)| latest(&trace.calls[call].variables[at].history, position))
                .map(|change| change.to)
                .find(|&target| target != Target::Text(0))
                .map_or(0, |target| trace.text(target, position))
        };
        trace.steps.iter().take(until).map(|step| step.call).enumerate().map(text_at).collect()
    }
}
