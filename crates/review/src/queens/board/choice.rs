//! How a call's variable can name the column that it has chosen, with no board anywhere.

use crate::recursion::Edge;
use crate::search::Variables;
use crate::value::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// It is the column.
    Number,
    /// It is a single bit.
    Bit,
    /// It is a mask or a set, and the deeper call's has one column more or less.
    Difference,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Number, Self::Bit, Self::Difference];

    /// Some numbers are a single bit by chance, as half of a Sudoku's digits are.
    pub fn fits(self, variables: &Variables, name: usize) -> bool {
        let edges = || variables.recursion.first_edges().iter().filter(|it| it.depth > 0);
        let unknown = edges().filter(|it| self.column(variables, it, name).is_none());
        unknown.count() * 4 <= edges().count()
    }

    pub fn column(self, variables: &Variables, edge: &Edge, name: usize) -> Option<i64> {
        let own = variables.word(variables.text(edge.caller, name, edge.to));
        let bit = match self {
            Self::Number => return own.parse().ok(),
            Self::Bit => own.parse().ok()?,
            Self::Difference => {
                mask_of(own)? ^ mask_of(variables.word(edge.after(variables, name)))?
            }
        };
        (bit.count_ones() == 1).then(|| bit.trailing_zeros().into())
    }
}

fn mask_of(text: &str) -> Option<i64> {
    let add = |mask: i64, it: Value| Some(mask | 1_i64.checked_shl(it.number()?.try_into().ok()?)?);
    text.parse().ok().or_else(|| Value::read(text).items().into_iter().try_fold(0, add))
}
