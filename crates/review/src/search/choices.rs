//! The ways in which a variable can show what was chosen on the way from a call to a deeper one.

use super::variables::Variables;
use crate::recursion::Edge;
use crate::value::{Cell, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// What was added to a list, a string or a set.
    Added,
    /// What was written in a grid, or else where.
    Written { shows_place: bool },
    /// The item at the index `first + step × depth`.
    Slot { first: i64, step: i64 },
    /// The last item of a list whose length is kept in this other variable.
    Top { length: usize },
    /// A row, and in this other variable a column. With none, the value is the pair.
    Place { col: Option<usize> },
    /// What the deeper call's list or string lacks.
    Removed,
    /// How much a number changed by, where that is an item of some list.
    Amount,
    /// The caller's own variable, such as its loop's.
    Local,
    /// The deeper call's argument.
    Argument,
}

#[derive(Debug, Default, Clone, PartialEq, Eq, Hash)]
pub enum Choice {
    Took(String),
    /// The variable is as the caller found it.
    Skipped,
    #[default]
    Unknown,
}

impl Edge {
    /// As the deeper call finds it.
    pub fn after(&self, variables: &Variables, name: usize) -> usize {
        match self.callee {
            Some(callee) => variables.text(callee, name, self.to + 1),
            None => variables.text(self.caller, name, self.to),
        }
    }

    /// The values that it had on the way, the latest first.
    fn earlier(&self, variables: &Variables, name: usize) -> impl Iterator<Item = usize> {
        let mut last = self.after(variables, name);
        let texts =
            (self.from..=self.to).rev().map(move |at| variables.text(self.caller, name, at));
        texts.filter(move |&text| text > 0 && std::mem::replace(&mut last, text) != text)
    }

    /// As the caller found it.
    fn at_entry(&self, variables: &Variables, name: usize) -> usize {
        variables.text(self.caller, name, variables.trace.calls[self.caller].start)
    }

    /// How far a number has moved since the caller began.
    pub fn change(&self, variables: &Variables, name: usize) -> Option<i64> {
        let number = |text| variables.word(text).parse::<i64>().ok();
        number(self.after(variables, name))?.checked_sub(number(self.at_entry(variables, name))?)
    }

    /// The one cell of a grid that the caller has just written, and what is now there.
    pub fn written<'a>(&self, variables: &Variables<'a>, name: usize) -> Option<(Cell, &'a str)> {
        let after = self.after(variables, name);
        let before = self
            .earlier(variables, name)
            .next()
            .filter(|_| after != self.at_entry(variables, name))?;
        let [(cell, word)] = variables.read(after).cells_unlike(&variables.read(before))[..] else {
            return None;
        };
        Some((cell, word))
    }

    /// The lowest index at which the caller has just changed a list.
    pub fn changed_index(&self, variables: &Variables, name: usize) -> Option<i64> {
        let before = variables.read(self.earlier(variables, name).next()?).items();
        let after = variables.read(self.after(variables, name)).items();
        (0..after.len()).find(|&at| before.get(at) != after.get(at))?.try_into().ok()
    }

    pub fn place(&self, variables: &Variables, name: usize, col: Option<usize>) -> Option<Cell> {
        let read = |name| variables.read(self.after(variables, name));
        match col {
            Some(col) => read(name).number().zip(read(col).number()),
            None => read(name).pair(),
        }
    }

    pub fn choice(&self, variables: &Variables, name: usize, way: Way) -> Choice {
        let after = self.after(variables, name);
        let item = |index: i64| {
            variables.read(after).items().get(usize::try_from(index).ok()?).map(Value::label)
        };
        let cell = |(row, col): Cell| format!("{row},{col}");
        let number = |name| variables.word(self.after(variables, name)).parse::<i64>().ok();
        let label = match way {
            Way::Added => {
                let earlier = self.earlier(variables, name).map(|it| variables.read(it));
                earlier
                    .min_by_key(Value::len)
                    .and_then(|shortest| variables.read(after).label_beyond(&shortest))
            }
            Way::Removed => {
                let before = self.earlier(variables, name).next();
                before.and_then(|it| variables.read(it).label_beyond(&variables.read(after)))
            }
            Way::Written { shows_place } => self
                .written(variables, name)
                .map(|(at, word)| if shows_place { cell(at) } else { word.to_owned() }),
            Way::Slot { first, step } => {
                i64::try_from(self.depth).ok().and_then(|depth| item(first + step * depth))
            }
            Way::Top { length } => match self.change(variables, length) {
                Some(0) => return Choice::Skipped,
                Some(1) => number(length).and_then(|it| item(it - 1)),
                _ => return Choice::Unknown,
            },
            Way::Place { col } => self.place(variables, name, col).map(cell),
            Way::Amount => self
                .change(variables, name)
                .filter(|&it| it != 0)
                .map(|it| it.unsigned_abs().to_string()),
            Way::Local => {
                let own = variables.own(self.caller, name, self.to);
                own.map(|it| variables.read(variables.trace.text(it, self.to)).label())
            }
            Way::Argument => (after > 0).then(|| variables.read(after).label()),
        };
        match label {
            Some(label) => Choice::Took(label),
            None if after > 0 && after == self.at_entry(variables, name) => Choice::Skipped,
            None => Choice::Unknown,
        }
    }
}

impl Choice {
    pub fn label(&self) -> Option<&str> {
        match self {
            Self::Took(label) => Some(label),
            _ => None,
        }
    }
}
