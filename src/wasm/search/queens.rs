//! How N-Queens shows itself, with or without a mistake.

use wasm_bindgen::JsValue;

use super::data::{Attacker, Step};
use super::{Subject, picture::Picture};
use crate::mistakes::Faulty;
use crate::queens::{Attack, Board, attacks_on};
use crate::wasm::to_js;
use crate::{Kind, Queens, Search, Square};

impl Subject for Queens {
    const HAS_QUEENS: bool = true;

    fn show_move(square: &Square) -> JsValue {
        to_js(square)
    }

    fn describe(&self, square: Option<&Square>, step: &mut Step) {
        describe(self.board(), square, step);
    }

    fn picture(search: &Search<Self>) -> JsValue {
        to_js(&Picture::of_strategy(search.problem(), search.last_step().as_ref()))
    }
}

impl Subject for Faulty {
    const HAS_QUEENS: bool = true;

    fn show_move(square: &Square) -> JsValue {
        to_js(square)
    }

    fn describe(&self, square: Option<&Square>, step: &mut Step) {
        describe(&self.board, square, step);
    }

    fn picture(search: &Search<Self>) -> JsValue {
        let placements = search.counts()[Kind::Place].try_into().unwrap_or(usize::MAX);
        to_js(&Picture::of_mistake(search.problem(), search.last_step().as_ref(), placements))
    }
}

fn describe(board: &Board, square: Option<&Square>, step: &mut Step) {
    step.row = square.map(|square| square.row);
    step.col = square.map(|square| square.col);
    step.by = square.filter(|_| step.kind == Kind::Conflict).map(|&square| {
        let attacker = |Attack { from, line, .. }| Attacker {
            row: from.row,
            col: from.col,
            line: line.name(),
        };
        attacks_on(&board.queens, square).map(attacker).collect()
    });
    step.columns = (step.kind == Kind::Solution).then(|| {
        let queen_in = |row| board.queens.iter().find(|queen| queen.row == row);
        (0..board.n).filter_map(queen_in).map(|queen| queen.col).collect()
    });
}
