//! What a variable says of each cell of a grid. It is a grid itself, or it lists some cells.

use std::collections::{HashMap, HashSet};

use super::variables::Variables;
use crate::value::{Cell, Value};

/// What C leaves in the part of an array that isn't used, and what means "not marked".
pub const BLANKS: [&str; 9] = ["", "0", "?", "\\0", "false", "False", "None", "null", "undefined"];

/// For each cell in reading order, its words and the positions from which they hold.
pub type Histories<'a> = Vec<Vec<(usize, &'a str)>>;

/// The cells whose words differ, with the new ones. One that has left a list has an empty word.
fn changes<'a>(before: &Value<'a>, after: &Value<'a>, is_grid: bool) -> Vec<(Cell, &'a str)> {
    if is_grid {
        return after.cells_unlike(before);
    }
    let listed =
        |value: &Value| -> HashSet<Cell> { value.items().iter().filter_map(Value::pair).collect() };
    let (before, after) = (listed(before), listed(after));
    let word = |cell| if after.contains(cell) { "True" } else { "" };
    before.symmetric_difference(&after).map(|cell| (*cell, word(cell))).collect()
}

/// The cells that it comes to mark early in the search.
pub fn marked_cells(variables: &Variables, name: usize) -> HashSet<Cell> {
    let first = variables.first(name);
    let is_grid = first.rows().is_some();
    let all = variables.early_values(name).take(40).flat_map(|it| changes(&first, &it, is_grid));
    all.filter(|it| is_grid || !it.1.is_empty()).map(|it| it.0).collect()
}

pub fn histories<'a>(
    variables: &Variables<'a>,
    name: usize,
    cells: &[Cell],
    is_marks: bool,
) -> Histories<'a> {
    let Variables { trace, span, .. } = variables;
    let rows = variables.first(name).rows();
    let indices: HashMap<&Cell, usize> = cells.iter().zip(0..).collect();
    // What fills a grid of marks at the start is no mark, even if it is -1 or a dot.
    let blank = rows.as_ref().and_then(|rows| rows.last()?.last().copied());
    let mut all: Histories = vec![Vec::new(); cells.len()];
    let mut before = Value::List(Vec::new());
    for (position, text) in variables.history(name, span.start..trace.steps.len()) {
        let value = variables.read(text);
        let from = if position == span.start { 0 } else { position };
        for (cell, word) in changes(&before, &value, rows.is_some()) {
            let Some(history) = indices.get(&cell).map(|&index| &mut all[index]) else { continue };
            let word =
                if is_marks && (Some(word) == blank || BLANKS.contains(&word)) { "" } else { word };
            if history.last().map_or("", |last| last.1) != word {
                history.push((from, word));
            }
        }
        before = value;
    }
    all
}
