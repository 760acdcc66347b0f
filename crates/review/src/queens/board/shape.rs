//! The ways in which one value can hold a board.

use crate::value::{Cell, Value};
use queenstep::Square;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shape {
    /// Rows of cells, or all the cells in one list. Either `mark` is a queen, or all else is.
    Grid { mark: String, is_queen: bool },
    /// A row and a column for each queen.
    Pairs,
    /// A column for each row.
    Columns,
    /// The squares' numbers, counted along the rows.
    Numbers,
}

/// What the first row and the first column are called.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bases {
    pub row: i64,
    pub col: i64,
}

impl Bases {
    /// The usual two, and then the mixed ones.
    pub const ALL: [Self; 4] = [
        Self { row: 0, col: 0 },
        Self { row: 1, col: 1 },
        Self { row: 0, col: 1 },
        Self { row: 1, col: 0 },
    ];

    pub fn square(self, row: i64, col: i64, n: u8) -> Option<Square> {
        let index = |it: i64, base| u8::try_from(it.checked_sub(base)?).ok().filter(|&it| it < n);
        Some(Square::new(index(row, self.row)?, index(col, self.col)?))
    }
}

impl Shape {
    /// The shapes that a variable with these values might have.
    pub fn guesses(values: &[Value]) -> Vec<Self> {
        const MOST_MARKS: usize = 4;
        let mut shapes = Vec::new();
        if values.iter().any(|value| !pairs(value).is_empty()) {
            shapes.push(Self::Pairs);
        }
        let is_flat = |value: &Value| {
            let is_ordered = matches!(value, Value::List(_) | Value::Text(_));
            is_ordered && value.items().iter().any(|it| it.number().is_some())
        };
        if values.iter().any(is_flat) {
            shapes.extend([Self::Columns, Self::Numbers]);
        }
        let mut marks: Vec<&str> = Vec::new();
        let mut blank = None;
        for value in values.iter().filter(|it| matches!(it, Value::List(_))) {
            let cells = cells(value, 1);
            let count = |word: &&str| cells.iter().filter(|it| it.1 == *word).count();
            blank = blank.or_else(|| cells.iter().map(|it| it.1).take(64).max_by_key(count));
            for (_, word) in &cells {
                if marks.len() <= MOST_MARKS && !marks.contains(word) {
                    marks.push(word);
                }
            }
        }
        let grid = |mark: &str, is_queen| Self::Grid { mark: mark.to_owned(), is_queen };
        marks.retain(|&mark| Some(mark) != blank || mark == "Q");
        shapes.extend(marks.iter().map(|mark| grid(mark, true)));
        shapes.extend(blank.filter(|_| marks.len() > 1).map(|mark| grid(mark, false)));
        shapes
    }

    pub fn queens(&self, value: &Value, bases: Bases, n: u8) -> Vec<Square> {
        let side = i64::from(n);
        let numbers = || value.items().into_iter().map(|it| it.number());
        let places: Vec<Cell> = match self {
            Self::Grid { mark, is_queen } => {
                // C fills its grids with dots one square at a time, which is no search.
                let cells = cells(value, side).into_iter().filter(|it| it.1 != ".");
                cells.filter(|it| (it.1 == mark) == *is_queen).map(|it| it.0).collect()
            }
            Self::Pairs => pairs(value),
            Self::Columns => {
                (0..).zip(numbers()).filter_map(|(row, col)| Some((row, col?))).collect()
            }
            Self::Numbers if numbers().count() > n.into() => Vec::new(),
            Self::Numbers => numbers().flatten().map(|it| (it / side, it % side)).collect(),
        };
        places.into_iter().filter_map(|(row, col)| bases.square(row, col, n)).collect()
    }
}

/// A list of scalars is a grid only if it has `side` × `side` of them. A side of 1 takes any.
fn cells<'a>(grid: &Value<'a>, side: i64) -> Vec<(Cell, &'a str)> {
    let Value::List(items) = grid else { return Vec::new() };
    let is_cell = |it: &Value| it.word().is_some() && it.len() <= 1;
    if !items.iter().all(is_cell) {
        return grid.cells_unlike(&Value::List(Vec::new()));
    }
    let fits = side == 1 || i64::try_from(items.len()) == Ok(side * side);
    let words = (0..).zip(items).filter(|_| fits);
    words.filter_map(|(at, it)| Some(((at / side, at % side), it.word()?))).collect()
}

fn pairs(value: &Value) -> Vec<Cell> {
    let entry = |(key, value): &(Value, Value)| match key.pair() {
        Some(square) => Some(square).filter(|_| !value.is_falsy() && value.word() != Some(".")),
        None => key.number().zip(value.number()),
    };
    match value {
        Value::List(items) | Value::Set(items) => items.iter().filter_map(Value::pair).collect(),
        Value::Map(entries) => entries.iter().filter_map(entry).collect(),
        _ => Vec::new(),
    }
}
