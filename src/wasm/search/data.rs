//! The plain data that crosses to JavaScript. Its TypeScript types are written from here.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Kind;
use crate::search::{Fate, OpenCall};

/// One step of a run. Rows and columns count from 0.
#[derive(Serialize, Tsify)]
pub struct Step {
    pub kind: Kind,
    /// How many moves had been made when the step's call began.
    pub depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub col: Option<u8>,
    /// What other problems have in place of `row` and `col`.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub candidate: Option<Move>,
    /// In a conflict: the attacking queens, or the Sudoku cells that hold the digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Vec<Attacker>>,
    /// In a solution of N-Queens: the column of the queen in each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Vec<u8>>,
    /// In a solution of Sudoku: 81 digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<String>,
    /// In a solution of subset sum: the numbers taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subset: Option<Vec<u64>>,
}

impl Step {
    pub fn bare(kind: Kind, depth: usize) -> Self {
        Self {
            kind,
            depth,
            row: None,
            col: None,
            candidate: None,
            by: None,
            columns: None,
            grid: None,
            subset: None,
        }
    }
}

/// A move, in the shape that its problem gives it.
#[derive(Serialize, Tsify)]
pub struct Move(
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "any")]
    pub JsValue,
);

#[derive(Serialize, Tsify)]
pub struct Attacker {
    pub row: u8,
    pub col: u8,
    #[tsify(type = r#""row" | "column" | "diagonal" | "antidiagonal" | "box""#)]
    pub line: &'static str,
}

/// Where a run is. It depends on the position alone, not on the way there.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct State {
    /// How many steps have been taken.
    pub position: u64,
    /// The queens that stand, in the order they were placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Square[]")]
    pub queens: Option<Vec<Move>>,
    /// What other problems have in place of `queens`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
    pub counts: Counts,
    /// The step just taken.
    pub last: Option<Step>,
}

/// How many steps of each kind have been taken.
#[derive(Serialize, Tsify)]
pub struct Counts {
    enter: u64,
    conflict: u64,
    place: u64,
    backtrack: u64,
    solution: u64,
    reject: u64,
    exhausted: u64,
}

impl From<&crate::Counts> for Counts {
    fn from(counts: &crate::Counts) -> Self {
        Self {
            enter: counts[Kind::Enter],
            conflict: counts[Kind::Conflict],
            place: counts[Kind::Place],
            backtrack: counts[Kind::Backtrack],
            solution: counts[Kind::Solution],
            reject: counts[Kind::Reject],
            exhausted: counts[Kind::Exhausted],
        }
    }
}

#[tsify::declare]
pub type Call = OpenCall<Branch>;

#[derive(Serialize, Tsify)]
pub struct Branch {
    /// Its place among the call's candidates, from 1.
    pub number: usize,
    #[serde(rename = "move")]
    pub candidate: Move,
    pub fate: Fate,
}
