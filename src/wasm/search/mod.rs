//! The search module: one class, `Run`, over every kind of problem.

mod authored;
mod by_hand;
mod data;
mod engine;
mod picture;
mod puzzles;
mod queens;
mod run;
mod setup;

use wasm_bindgen::JsValue;

use crate::{Problem, Search};

/// A problem that can show itself to JavaScript.
trait Subject: Problem + Sized {
    /// Do steps speak of `row`, `col` and `queens`, or of `move` and `moves`?
    const HAS_QUEENS: bool = false;

    fn show_move(candidate: &Self::Move) -> JsValue;

    /// Fills in what the last step has beyond its kind and depth.
    fn describe(&self, candidate: Option<&Self::Move>, step: &mut data::Step) {
        step.candidate = candidate.map(|it| data::Move(Self::show_move(it)));
    }

    /// What the board panel draws.
    fn picture(_: &Search<Self>) -> JsValue {
        JsValue::NULL
    }
}
