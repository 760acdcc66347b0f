//! How Sudoku and subset sum show themselves.

use wasm_bindgen::JsValue;

use super::Subject;
use super::data::{Attacker, Move, Step};
use crate::wasm::to_js;
use crate::{Cell, Guess, Kind, Pick, Search, SubsetSum, Sudoku};

impl Subject for Sudoku {
    fn show_move(guess: &Guess) -> JsValue {
        to_js(guess)
    }

    fn describe(&self, guess: Option<&Guess>, step: &mut Step) {
        step.candidate = guess.map(|guess| Move(to_js(guess)));
        step.grid = (step.kind == Kind::Solution).then(|| self.to_string());
        step.by = guess.filter(|_| step.kind == Kind::Conflict).map(|&guess| {
            let attacker = |(Cell { row, col }, unit): (Cell, usize)| Attacker {
                row,
                col,
                line: ["row", "column", "box"][unit],
            };
            self.clashes(guess).map(attacker).collect()
        });
    }

    /// The 81 digits, with 0 for a blank.
    fn picture(search: &Search<Self>) -> JsValue {
        search.problem().to_string().into()
    }
}

impl Subject for SubsetSum {
    fn show_move(pick: &Pick) -> JsValue {
        to_js(pick)
    }

    fn describe(&self, pick: Option<&Pick>, step: &mut Step) {
        step.candidate = pick.map(|pick| Move(to_js(pick)));
        step.subset = (step.kind == Kind::Solution).then(|| self.taken().collect());
    }

    /// The running sum.
    fn picture(search: &Search<Self>) -> JsValue {
        to_js(&search.problem().sum())
    }
}
